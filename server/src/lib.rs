//! Parlour's server as a library.
