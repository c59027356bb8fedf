//! Rules: membership.
