//! Wire types: flipbet.
