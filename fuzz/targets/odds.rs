//! Odds alone, in a column, and at the end of a typed line.
#![no_main]

use parlour_fuzz::{runners, table};
use parlour_protocol::sweepstake::Odds;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(odds) = text.parse::<Odds>() {
        assert!(odds.decimal() > 1.0 && !odds.fraction().starts_with('0'));
        assert_eq!(odds.as_str().parse(), Ok(odds));
    }
    runners(&table("Horse\tJockey\tOdds", text));
    runners(format!("Ace {text}").as_bytes());
});
