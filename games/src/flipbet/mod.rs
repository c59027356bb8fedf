//! Rules: flipbet.
