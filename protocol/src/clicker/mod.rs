//! Wire types: clicker.
