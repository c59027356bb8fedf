//! Dates, with a time beside them.
#![no_main]

use parlour_fuzz::{matches, table};

libfuzzer_sys::fuzz_target!(|text: &str| matches(&table("Home\tAway\tDate\tTime", text)));
