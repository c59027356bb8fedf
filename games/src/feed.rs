//! What passes between a game and the server that fetches its results feed.

use parlour_protocol::{Timestamp, import::latest::Matches};
use serde::{Deserialize, Serialize};

/// What a room wants of its feed.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Feeding {
    /// The zone of the file's times, unless the feed names one.
    pub zone: Option<String>,
    /// When news is next worth asking for. The server asks a few times a day in any case.
    pub next: Option<Timestamp>,
    /// Why the latest file changed nothing, as a sentence, if the game would not take it.
    pub trouble: Option<String>,
}

/// What the server tells a room of its feed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum FeedNews {
    /// The feed is new, or has been saved again. `credit` is the line that its source asks to be shown.
    Started {
        credit: Option<String>,
    },
    Read(Box<Matches>),
    /// It could not be fetched, or the importer refused it.
    Failed,
    Stopped,
}
