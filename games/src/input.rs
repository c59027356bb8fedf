//! Checks on input that several games take.

use parlour_protocol::{Refusal, Timestamp, code, limits, text};

/// A person's name, trimmed. It is safe to show, but may be blank.
pub(crate) fn name(typed: &str) -> Result<String, Refusal> {
    text::line("A name", typed, limits::NAME_CHARS).map_err(|why| Refusal::new(code::BAD_NAME, why))
}

/// Whether a time is from 1970 to 9999. Any other is surely in the wrong unit.
pub(crate) fn is_valid_time(time: Timestamp) -> bool {
    (Timestamp(0)..=Timestamp::LATEST).contains(&time)
}

/// A time zone's IANA name, in its standard spelling.
pub(crate) fn zone(name: &str) -> Result<String, Refusal> {
    let known = jiff::tz::TimeZone::get(name).ok().and_then(|zone| zone.iana_name().map(str::to_owned));
    known.ok_or_else(|| Refusal::bad_config("`zone` is not the name of a time zone, such as Europe/London."))
}
