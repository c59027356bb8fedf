//! Scores, with the shoot-out and the status beside them.
#![no_main]

use parlour_fuzz::{matches, table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for sides in ["Home\tAway", "Winner\tLoser"] {
        matches(&table(&format!("{sides}\tScore\tPens\tStatus\tRegular"), text));
    }
});
