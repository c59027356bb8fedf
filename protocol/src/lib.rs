//! Parlour's wire types.
