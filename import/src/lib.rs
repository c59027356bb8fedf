//! Reads runners and matches from files as people have them: CSV, TSV, xlsx, JSON or pasted text, and for matches also
//! iCalendar, Football.TXT and the JSON of openfootball, football-data.org and OpenLigaDB.
//!
//! Formats and columns are found by their contents. A doubt is a warning or a refusal that names its row or column,
//! never a silent guess.
//!
//! ```
//! let field = parlour_import::latest::runners(b"Horse;Odds\nMany Clouds;25/1", &Default::default()).unwrap();
//! assert_eq!(field.runners[0].name, "Many Clouds");
//! ```

mod date;
mod file;
mod formats;
mod matches;
mod notation;
mod numbers;
mod roles;
mod runners;
mod table;
mod warnings;
mod wording;
mod words;

pub use parlour_protocol::import::{Failure, Options};
use parlour_protocol::{
    Refusal,
    import::{Matches, Runners, code},
};

/// The importers with every option, whose replies hold labels, second legs, and each guess with what changes it.
pub mod latest {
    pub use parlour_protocol::import::latest::{Failure, Options};

    pub use crate::{matches::matches, runners::runners};
}

/// Reads the runners in a file's bytes, in the file's order. [`latest::runners`] says more.
pub fn runners(bytes: &[u8], options: &Options) -> Result<Runners, Failure> {
    latest::runners(bytes, &options.clone().into()).map(Into::into)
}

/// Reads the matches in a file's bytes, in playing order. [`latest::matches`] says more.
pub fn matches(bytes: &[u8], options: &Options) -> Result<Matches, Failure> {
    latest::matches(bytes, &options.clone().into()).map(Into::into)
}

fn bad_file(message: impl Into<String>) -> Refusal {
    Refusal::new(code::BAD_FILE, message)
}
