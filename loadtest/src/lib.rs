//! A load generator for Parlour that checks what comes back.
