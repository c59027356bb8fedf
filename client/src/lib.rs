//! The Rust SDK for Parlour: reconnects, resends and keeps views current.
