//! The table: seats, a host, a code, bots, clocks and rematches, around any game's [`Rules`].
//!
//! Each call to the rules is stored as what it changed, with every view that follows from it. So loading a room, following
//! it on another node and reading its history run no rules, and new rules cannot rewrite a round.

mod bots;
mod calls;
#[doc(hidden)]
pub mod engine;
mod event;
mod host;
mod playing;
mod ranking;
mod reach;
mod round;
mod rules;
mod seating;
mod splice;
mod view;

use std::{collections::VecDeque, sync::Arc};

use engine::{Call, Hosted, Rulebook, Source, Stop};
use event::{Event, EventKind};
use host::Host;
use parlour_protocol::{
    Player, PlayerId, Refusal, Timestamp,
    table::{self as wire, Action, Config, Entry, STATE_BYTES, View, You},
};
use rand::seq::IndexedRandom;
use round::Round;
use rules::BuiltIn;
pub use rules::{Play, Rules};
use seating::Chair;
use serde::{Deserialize, Serialize};

use crate::{Alert, Context, Decision, Game, Notice, Placing, Prompt, Role, Score, Sending};

/// Without the characters that are mistaken for others.
const CODE_ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const CODE_LENGTH: usize = 6;
/// Thirty days, which is slow enough for a game by post.
#[doc(hidden)]
pub const MOST_MOVE_SECONDS: u32 = 30 * 24 * 60 * 60;
/// The clock between strangers, so that nobody is left waiting for one who has gone.
pub(crate) const PAIRED_MOVE_SECONDS: u32 = 60;

/// The [`Game`] that is played by the rules `R`.
pub type Table<R> = TableFrom<BuiltIn<R>>;

/// One table, whose rules come from `S`.
#[derive(Serialize, Deserialize)]
#[serde(bound = "S: Default")]
pub struct TableFrom<S> {
    title: String,
    code: String,
    max_seats: u32,
    /// The config's clock. None leaves it to the game, and 0 is no clock.
    move_seconds: Option<u32>,
    is_public: bool,
    is_quick: bool,
    /// The config's `options`, as JSON.
    options: String,
    host: Host,
    chairs: Vec<Chair>,
    /// None in the lobby.
    round: Option<Round>,
    /// The neutral names of those who sat here, and have since deleted their accounts.
    forgotten: Vec<(PlayerId, String)>,
    /// Those who may not sit here again, oldest first.
    #[serde(default, skip_serializing_if = "VecDeque::is_empty")]
    kicked: VecDeque<PlayerId>,
    #[serde(skip)]
    source: S,
}

type Judged = Result<Vec<EventKind>, Refusal>;

impl<S: Source> TableFrom<S> {
    #[doc(hidden)]
    pub fn open_from(source: S, config: Config, by: &Player, cx: &mut Context) -> Result<Self, Refusal> {
        let book = source.rulebook(None).ok_or_else(calls::rules_not_loaded)?;
        let game = &book.about().listed;
        let max_seats = config.seats.unwrap_or(game.max_seats);
        if !(game.min_seats..=game.max_seats).contains(&max_seats) {
            return Err(Refusal::bad_config(format!("`seats` must be from {} to {}.", game.min_seats, game.max_seats)));
        }
        if config.move_seconds.is_some_and(|seconds| seconds > MOST_MOVE_SECONDS) {
            return Err(Refusal::bad_config(format!("`move_seconds` must be from 0 to {MOST_MOVE_SECONDS}.")));
        }
        let options = config.options.as_ref().map_or_else(|| "{}".to_owned(), ToString::to_string);
        if options.len() > STATE_BYTES {
            return Err(Refusal::bad_config("`options` may take at most 256 KiB."));
        }
        let is_quick = config.quick.unwrap_or_default();
        let mut table = Self {
            title: game.title.clone(),
            code: (0..CODE_LENGTH).filter_map(|_| CODE_ALPHABET.choose(cx.rng)).copied().map(char::from).collect(),
            max_seats,
            move_seconds: config.move_seconds,
            is_public: config.public.unwrap_or_default(),
            is_quick,
            options,
            host: Host::new((!is_quick).then_some(by.id)),
            chairs: Vec::new(),
            round: None,
            forgotten: Vec::new(),
            kicked: VecDeque::new(),
            source,
        };
        // Otherwise the host would learn of a bad option only once everyone had sat down.
        if config.options.is_some()
            && let Err(Stop::Refused(refusal)) =
                book.run(Call::Setup { options: &table.options }, &mut calls::scene("", None, (max_seats, 1), cx))
        {
            return Err(Refusal::bad_config(refusal.message));
        }
        if is_quick {
            table.sit(by, None, cx)?.into_iter().for_each(|event| event.apply(&mut table));
        }
        Ok(table)
    }

    /// For a table that has just been read from its snapshot.
    #[doc(hidden)]
    #[must_use]
    pub fn with_source(self, source: S) -> Self {
        Self { source, ..self }
    }

    /// The round, while it is being played.
    fn in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.result.is_none())
    }
}

fn wrapped(events: Vec<EventKind>) -> Vec<Event> {
    events.into_iter().map(Event).collect()
}

impl<S: Source> Game for TableFrom<S> {
    type Wire = wire::Table<S>;
    type Event = Event;

    const TALLIES: &'static [&'static str] = &["won", "lost", "drawn"];
    const RATED: bool = true;

    fn open(config: Config, by: &Player, cx: &mut Context) -> Result<Self, Refusal> {
        Self::open_from(S::default(), config, by, cx)
    }

    fn decide(&self, by: &Player, action: Action, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let events = match action {
            Action::Sit { name } => self.sit(by, name.as_deref(), cx),
            Action::Stand {} => self.stand(by, cx),
            Action::AddBot {} => self.as_host(by, || self.add_bot(cx)),
            Action::Kick { seat } => self.as_host(by, || self.kick(by, seat, cx)),
            Action::Start {} => self.as_host(by, || self.start(by, cx)),
            Action::Play { action } => self.play(by, &action, cx),
            Action::Resign {} => self.resign(by, cx),
            Action::Rematch {} => self.rematch(by, cx),
            _ => Err(Refusal::bad_request("These rules do not know that action.")),
        };
        Ok(Decision::events(wrapped(events?)))
    }

    fn apply(&mut self, event: &Event) {
        event.0.apply(self);
    }

    fn view(&self) -> View {
        self.public_view()
    }

    fn you(&self, player: PlayerId) -> You {
        self.private_view(player)
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn chronicle(event: &Event) -> Option<Entry> {
        event.0.chronicle()
    }

    fn redactor(&self) -> impl Fn(&mut Event) + Send + 'static {
        let forgotten = self.forgotten.clone();
        move |event| event.0.redact(&forgotten)
    }

    /// The opening names nobody, since a name may have to be forgotten. A quick table's creator is in its first `started`.
    fn opening(&self) -> Option<Entry> {
        Some(Entry::Opened {
            seated: self.chairs.len() as u32,
            max_seats: self.max_seats,
            move_seconds: self.move_seconds,
        })
    }

    fn due(&self) -> Option<Timestamp> {
        let round = self.in_play()?;
        round.move_by().into_iter().chain(round.wakes_at()).min()
    }

    fn wake(&self, cx: &mut Context) -> Vec<Event> {
        wrapped(self.handle_deadline(cx).unwrap_or_default())
    }

    fn deadlines(&self) -> Vec<(&'static str, Timestamp)> {
        self.in_play().and_then(Round::move_by).map(|time| ("move_by", time)).into_iter().collect()
    }

    fn is_finished(&self) -> bool {
        self.round.is_some() && self.in_play().is_none()
    }

    fn notice(&self, notice: &Notice, cx: &mut Context) -> Vec<Event> {
        wrapped(match notice {
            Notice::Renamed(player) => self.follow_name(player),
            Notice::Deleted { player, name } => self.forget(*player, name),
            Notice::Outage { until } => self.in_play().and_then(|round| round.extension(*until)).into_iter().collect(),
            Notice::Watched(attendance) => {
                self.host.follow(attendance).into_iter().chain(self.move_a_bot(cx).unwrap_or_default()).collect()
            }
            Notice::Rewound { state } => self.rewind(state.as_deref(), cx).unwrap_or_default(),
            _ => Vec::new(),
        })
    }

    fn scores(&self, event: &Event) -> Vec<Score> {
        self.tallies(&event.0)
    }

    fn placings(&self, event: &Event) -> Option<Vec<Placing>> {
        let EventKind::Finished(result) = &event.0 else { return None };
        Some(self.round.as_ref().filter(|round| round.number == 1)?.placings(result, &self.chairs))
    }

    fn role(&self, player: PlayerId) -> Option<Role> {
        Some(self.role_of(player))
    }

    fn prompter(&self) -> Option<impl Fn(PlayerId) -> Option<Prompt>> {
        Some(|player| Some(Prompt::new("Your turn", self.awaited(player)?.by)))
    }

    fn alerts(&self, event: &Event) -> Vec<Alert> {
        self.alerts_of(&event.0)
    }

    fn alert_text(&self, alert: &Sending) -> Option<String> {
        self.alert_message(alert)
    }

    fn pairing() -> Option<(Config, Action)> {
        let mut config = Config::default();
        config.quick = Some(true);
        Some((config, Action::Sit { name: None }))
    }

    fn as_table(&self) -> Option<&dyn Hosted> {
        Some(self)
    }

    fn rulebook() -> Option<Arc<dyn Rulebook>> {
        S::default().rulebook(None)
    }
}
