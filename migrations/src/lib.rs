//! Parlour's database schema, embedded.
