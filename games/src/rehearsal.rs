//! Plays a game without a server, for testing rules: a clock that you move, seeded chance, and JSON in and out.

use parlour_protocol::{Player, PlayerId, Refusal, RoomId, Timestamp, parse_naming_field};
use rand::{SeedableRng, rngs::StdRng};
use serde::Serialize;
use serde_json::Value;

use crate::{Context, Game, Notice, Score, Settings};

/// One room, driven as the server would drive it. Every event goes through JSON before it is applied, as it does when
/// a room is loaded.
#[non_exhaustive]
pub struct Rehearsal<G: Game> {
    pub game: G,
    pub now: Timestamp,
    pub settings: Settings,
    /// The public history so far, each entry's `event` alone.
    pub history: Vec<Value>,
    /// Every score asked for so far.
    pub scores: Vec<Score>,
    rng: StdRng,
    /// The events behind the entries of `history`, but for its opening.
    chronicled: Vec<G::Event>,
}

/// The id of every rehearsed room.
pub const ROOM: RoomId = RoomId([7; 15]);

/// The same guest for the same number.
pub fn guest(number: u32) -> Player {
    let mut id = [0; 15];
    id[..4].copy_from_slice(&number.to_be_bytes());
    Player::guest(PlayerId(id))
}

/// [`guest`] of the same number, signed up.
pub fn account(number: u32, name: &str) -> Player {
    Player::account(guest(number).id, name)
}

fn json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's types are JSON")
}

impl<G: Game> Rehearsal<G> {
    pub fn open(config: Value, by: &Player, now: Timestamp, seed: u64) -> Result<Self, Refusal> {
        let (mut rng, settings) = (StdRng::seed_from_u64(seed), Settings::default());
        let config = parse_naming_field(&config.to_string()).map_err(Refusal::bad_config)?;
        let game = G::open(config, by, &mut Context::new(ROOM, now, &mut rng, &settings))?;
        let (history, scores) = (game.opening().into_iter().map(json).collect(), game.opening_scores());
        Ok(Self { game, now, settings, history, scores, rng, chronicled: Vec::new() })
    }

    /// Returns the action's `result`, or null.
    pub fn act(&mut self, by: &Player, action: Value) -> Result<Value, Refusal> {
        self.wait_until(self.now);
        let action = parse_naming_field(&action.to_string()).map_err(Refusal::bad_request)?;
        let decision = self.ask(|game, cx| game.decide(by, action, cx))?;
        self.apply(decision.events);
        Ok(json(decision.outcome))
    }

    /// Moves the clock to `time`, waking the room at each moment that it is due on the way.
    pub fn wait_until(&mut self, time: Timestamp) {
        while let Some(due) = self.game.due().filter(|due| *due <= time) {
            self.now = self.now.max(due);
            let events = self.ask(G::wake);
            assert!(!events.is_empty(), "the room was due and nothing happened");
            self.apply(events);
        }
        self.now = self.now.max(time);
    }

    /// Gives the room some news, after which its history is told afresh.
    pub fn notice(&mut self, notice: &Notice) {
        let events = self.ask(|game, cx| game.notice(notice, cx));
        self.apply(events);
        self.chronicled.iter_mut().for_each(self.game.redactor());
        self.history.truncate(self.history.len().saturating_sub(self.chronicled.len()));
        self.history.extend(self.chronicled.iter().filter_map(G::chronicle).map(json));
    }

    /// Replaces the state with its own snapshot, as loading the room does.
    pub fn reload(&mut self) {
        self.game = serde_json::from_str(&serde_json::to_string(&self.game).expect("a state is JSON"))
            .expect("a snapshot can be read back");
    }

    pub fn view(&self) -> Value {
        json(self.game.view())
    }

    pub fn you(&self, player: &Player) -> Value {
        json(self.game.you(player.id))
    }

    fn ask<T>(&mut self, rule: impl FnOnce(&G, &mut Context) -> T) -> T {
        rule(&self.game, &mut Context::new(ROOM, self.now, &mut self.rng, &self.settings))
    }

    fn apply(&mut self, events: Vec<G::Event>) {
        for event in events {
            let stored = serde_json::to_string(&event).expect("an event is JSON");
            let event = serde_json::from_str(&stored).expect("a stored event can be read back");
            let must_stay = self.game.seen_only_by(&event).map(|_| self.view());
            self.game.apply(&event);
            assert!(
                must_stay.is_none_or(|view| view == self.view()),
                "an event that only some can see changed the view"
            );
            self.scores.extend(self.game.scores(&event));
            if let Some(entry) = G::chronicle(&event) {
                self.history.push(json(entry));
                self.chronicled.push(event);
            }
        }
    }
}
