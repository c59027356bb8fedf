//! Wire types: membership.
