//! What passes between a table, whatever runs its rules, and the server. Authors need none of it.

use std::sync::Arc;

use parlour_protocol::{
    PlayerId, Refusal, RoomId, Timestamp,
    arena::MOST_PAIRED_SEATS,
    library::TableGame,
    table::{Kind, code},
};
use rand::CryptoRng;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value, value::RawValue};

/// One version of a game's rules. A call depends only on what it is given, so it may be made again.
pub trait Rulebook: Send + Sync {
    fn about(&self) -> &About;

    fn run(&self, call: Call, scene: &mut Scene) -> Result<Step, Stop>;

    /// The bot's action for the scene's seat, if it has one. It is not given the scene's state.
    fn bot(&self, view: &RawValue, you: Option<&RawValue>, scene: &mut Scene) -> Result<Option<Value>, Stop>;

    /// Tells the author of a mistake that the table has found.
    fn complain(&self, _room: RoomId, _message: &str) {}

    /// A file of the game's page.
    fn page_file(&self, path: &str) -> Option<Arc<[u8]>>;
}

/// Where a table finds its rules.
pub trait Source: Kind + Default + Send + Sync {
    /// The newest version, unless one is named.
    fn rulebook(&self, version: Option<&str>) -> Option<Arc<dyn Rulebook>>;
}

/// What a version of a game says about itself.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct About {
    pub listed: TableGame,
    /// The players' actions, where they are known by name.
    pub actions: Option<Vec<String>>,
}

impl About {
    /// Works out `pairs` and `icon`. `has_file` tells whether the game's page has a file of that name.
    pub fn new(mut listed: TableGame, actions: Option<Vec<String>>, has_file: impl Fn(&str) -> bool) -> Self {
        listed.pairs = listed.max_seats >= 2 && listed.min_seats <= MOST_PAIRED_SEATS;
        listed.icon = ["icon.svg", "icon.png"].into_iter().find(|icon| has_file(icon)).map(Into::into);
        Self { listed, actions }
    }
}

/// Which of the rules' functions to run.
#[derive(Clone, Copy)]
pub enum Call<'a> {
    Setup {
        options: &'a str,
    },
    Action {
        name: &'a str,
        action: &'a Value,
        is_hosts: bool,
    },
    Joined,
    Timeout,
    Left,
    Wake,
    /// Changes nothing, and gives the state's views under these rules.
    Reload,
}

impl Call<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Setup { .. } => "setup",
            Self::Action { .. } => "action",
            Self::Joined => "joined",
            Self::Timeout => "timeout",
            Self::Left => "left",
            Self::Wake => "wake",
            Self::Reload => "reload",
        }
    }
}

/// What a call to the rules is given.
pub struct Scene<'a> {
    pub room: RoomId,
    /// The rules' state, as JSON. Empty before the setup.
    pub state: &'a str,
    pub seat: Option<u32>,
    pub seats: u32,
    pub round: u32,
    pub now: Timestamp,
    pub rng: &'a mut dyn CryptoRng,
    /// What the rules write to their console is added here.
    pub logs: Vec<String>,
}

/// The round after a call, with everything that is shown of it, so that nothing but a call ever runs the rules.
pub struct Step {
    pub state: String,
    pub view: Box<RawValue>,
    /// One for each seat, or none at all.
    pub yous: Vec<Box<RawValue>>,
    /// None if every seat may act.
    pub turn: Option<Vec<u32>>,
    pub due: Option<Timestamp>,
    pub finish: Option<Finish>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finish {
    pub winners: Option<Vec<u32>>,
    pub scores: Option<Vec<Number>>,
}

/// Why a call changed nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Refused(Refusal),
    Failed(Failure),
    /// The rules leave this to the table.
    Unhandled,
}

/// A mistake in the rules. Its `Display` is for their author; a player is told [`Stop::refusal`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{}{cause}", .place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default())]
pub struct Failure {
    /// The file and the line, as `rules.js:12`.
    pub place: Option<String>,
    pub cause: String,
    /// The rules worded the cause, so it may hold a secret.
    pub is_private: bool,
}

impl Failure {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: None, cause: cause.into(), is_private: false }
    }
}

impl Stop {
    /// What a player is told.
    pub fn refusal(self) -> Refusal {
        match self {
            Self::Refused(refusal) => refusal,
            Self::Unhandled => Refusal::bad_request("The game has no such action."),
            Self::Failed(Failure { place, cause, is_private }) => {
                let at = place.map(|place| format!(" at {place}")).unwrap_or_default();
                let cause = if is_private { String::new() } else { format!(" {cause}") };
                Refusal::new(code::GAME_FAILED, format!("The game's rules failed{at}, and nothing was changed.{cause}"))
            }
        }
    }
}

/// What a server asks of a table, and of no other game.
pub trait Hosted {
    fn listing(&self) -> Listing;

    fn seating(&self) -> Seating;

    /// When to send [`Notice::Watched`](crate::Notice::Watched), if anyone is watching then.
    fn watched_due(&self, attendance: &Attendance) -> Option<Timestamp>;

    /// The version of the rules that its next call may need, besides the newest.
    fn version(&self) -> Option<&str>;

    /// The rules' state, for their author.
    fn state(&self) -> Option<&str>;
}

/// How strangers can find a table.
#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    pub code: Option<String>,
    /// For a public table with a free seat: how many are taken, and how many there are.
    pub vacancy: Option<[u32; 2]>,
}

/// The people whose presence matters to a table.
#[derive(Clone, Default, PartialEq)]
pub struct Seating {
    /// None for a bot.
    pub seats: Vec<Option<PlayerId>>,
    pub host: Option<PlayerId>,
}

/// Which of those in a table's [`Seating`] are connected. Someone who has only just left is in neither list.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Attendance {
    pub here: Vec<PlayerId>,
    pub long_gone: Vec<PlayerId>,
}
