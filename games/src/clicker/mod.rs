//! Rules: clicker.
