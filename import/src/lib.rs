//! Reads runners and matches from tables as people save them: CSV, TSV, xlsx or pasted text.
//!
//! Columns are found by their headings and contents. A doubt is a warning or a refusal that names its row or column,
//! never a silent guess.
//!
//! ```
//! let field = parlour_import::runners(b"Horse;Odds\nMany Clouds;25/1", &Default::default()).unwrap();
//! assert_eq!(field.runners[0].name, "Many Clouds");
//! ```

mod date;
mod matches;
mod roles;
mod runners;
mod table;
mod warnings;
mod words;

pub use matches::matches;
pub use parlour_protocol::import::{Failure, Options};
pub use runners::runners;

use parlour_protocol::{Refusal, import::code};

fn bad_file(message: impl Into<String>) -> Refusal {
    Refusal::new(code::BAD_FILE, message)
}
