//! Plays a game without a server, for testing rules: a clock that you move, seeded chance, and JSON in and out.

use parlour_protocol::{Player, PlayerId, Refusal, RoomId, Timestamp, Wire, parse_naming_field, reach::AlertKind};
use rand::{SeedableRng, rngs::StdRng};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::{
    Alert, Closing, Context, Game, Notice, Prompt, Recipient, Score, Sending, Settings, Timing, apply_deadlines,
};

/// How many players' prompts are compared before and after each event.
const CHECKED_PLAYERS: usize = 16;

/// One room, driven as the server would drive it. Every event goes through JSON before it is applied, as it does when
/// a room is loaded.
#[non_exhaustive]
pub struct Rehearsal<G: Game> {
    pub game: G,
    pub now: Timestamp,
    pub settings: Settings,
    /// The public history so far, as it is served without `all=true`: each entry's `event` alone.
    pub history: Vec<Value>,
    /// Every score asked for so far.
    pub scores: Vec<Score>,
    /// Every alert raised so far.
    pub alerts: Vec<Alert>,
    /// The first few players to have acted, whose prompts are checked.
    players: Vec<PlayerId>,
    rng: StdRng,
    /// The entry that heads the whole history, or null.
    opening: Value,
    /// The events that have an entry in the history.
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

fn through_json<T: Serialize + DeserializeOwned>(stored: &T) -> T {
    let text = serde_json::to_string(stored).expect("states and events are JSON");
    serde_json::from_str(&text).expect("what was stored can be read back")
}

impl<G: Game> Rehearsal<G> {
    pub fn open(config: Value, by: &Player, now: Timestamp, seed: u64) -> Result<Self, Refusal> {
        let (mut rng, settings) = (StdRng::seed_from_u64(seed), Settings::default());
        let config = parse_naming_field(&config.to_string()).map_err(Refusal::bad_config)?;
        let game = G::open(config, by, &mut Context::new(ROOM, now, &mut rng, &settings))?;
        let history = game.opening().and_then(G::abridge).into_iter().map(json).collect();
        let (scores, opening) = (game.opening_scores(), json(game.opening()));
        Ok(Self {
            game,
            now,
            settings,
            history,
            scores,
            alerts: Vec::new(),
            players: vec![by.id],
            rng,
            opening,
            chronicled: Vec::new(),
        })
    }

    /// Returns the action's `result`, or null.
    pub fn act(&mut self, by: &Player, action: Value) -> Result<Value, Refusal> {
        self.wait_until(self.now);
        let action = parse_naming_field(&action.to_string()).map_err(Refusal::bad_request)?;
        let decision = self.ask(|game, cx| game.decide(by, action, cx))?;
        if self.players.len() < CHECKED_PLAYERS && !self.players.contains(&by.id) {
            self.players.push(by.id);
        }
        self.apply(decision.events);
        Ok(json(decision.outcome))
    }

    /// Moves the clock to `time` as on a running server, which wakes the room whenever it is due on the way.
    pub fn wait_until(&mut self, time: Timestamp) {
        while let Some(due) = self.game.due().filter(|due| *due <= time) {
            self.now = self.now.max(due);
            let Self { game, now, settings, rng, history, scores, alerts, players, chronicled, .. } = self;
            let cx = &mut Context::new(ROOM, *now, rng, settings);
            let woke = apply_deadlines(game, cx, |game, event| {
                apply(game, &event, players, (history, scores, alerts, chronicled))
            });
            assert!(woke, "the room was due and nothing happened");
        }
        self.now = self.now.max(time);
    }

    /// Moves the clock to `time` as on a server that was down until then. A room that waits for a deadline hears of the
    /// outage, and is woken at `time` for all that it missed.
    pub fn outage_until(&mut self, time: Timestamp) {
        self.now = self.now.max(time);
        if self.game.due().is_some() {
            self.notice(&Notice::Outage { until: self.now });
        }
        self.wait_until(self.now);
    }

    /// Gives the room some news, after which its history is told afresh.
    pub fn notice(&mut self, notice: &Notice) {
        let events = self.ask(|game, cx| game.notice(notice, cx));
        self.apply(events);
        self.retell();
    }

    /// Tells `history` afresh, as the server does at each request: a later act can change what is said of an earlier.
    pub(crate) fn retell(&mut self) {
        self.history.truncate(usize::from(!self.opening.is_null()));
        self.history.extend(self.entries().into_iter().filter_map(G::abridge).map(json));
    }

    /// The history as it is served with `all=true`.
    pub fn whole_history(&self) -> Vec<Value> {
        let opening = Some(self.opening.clone()).filter(|opening| !opening.is_null());
        opening.into_iter().chain(self.entries().into_iter().map(json)).collect()
    }

    fn entries(&self) -> Vec<<G::Wire as Wire>::Entry> {
        let mut events: Vec<G::Event> = self.chronicled.iter().map(through_json).collect();
        events.iter_mut().for_each(self.game.redactor());
        events.iter().filter_map(G::chronicle).collect()
    }

    /// Replaces the state with its own snapshot, as loading the room does.
    pub fn reload(&mut self) {
        self.game = through_json(&self.game);
    }

    pub fn view(&self) -> Value {
        json(self.game.view())
    }

    pub fn you(&self, player: &Player) -> Value {
        json(self.game.you(player.id))
    }

    /// The text of the player's prompt.
    pub fn prompt(&self, player: &Player) -> Option<String> {
        Some(self.game.prompter()?(player.id)?.text.into_owned())
    }

    /// What the alerts raised so far would now say to `to`, each as if it were sent alone.
    pub fn told(&self, to: Recipient) -> Vec<String> {
        let word = |Alert { kind, topic, timing }: &Alert| {
            let at = if let Timing::Burst { happened_at } = timing { *happened_at } else { self.now };
            self.game.alert_text(&Sending::new(*kind, topic, at..=at, to, self.now))
        };
        self.alerts.iter().filter_map(word).collect()
    }

    /// What a reminder of each closing would now say to `to`.
    pub fn reminders(&self, to: Recipient) -> Vec<String> {
        let word = |Closing { topic, at }: &Closing| {
            self.game.alert_text(&Sending::new(AlertKind::Closing, topic, self.now..=*at, to, self.now))
        };
        self.game.closings().iter().filter_map(word).collect()
    }

    fn ask<T>(&mut self, rule: impl FnOnce(&G, &mut Context) -> T) -> T {
        rule(&self.game, &mut Context::new(ROOM, self.now, &mut self.rng, &self.settings))
    }

    fn apply(&mut self, events: Vec<G::Event>) {
        for event in events {
            let Self { game, history, scores, alerts, players, chronicled, .. } = self;
            apply(game, &event, players, (history, scores, alerts, chronicled));
        }
    }
}

/// A rehearsal's `history`, `scores`, `alerts` and `chronicled`, borrowed apart from its game.
type Records<'a, Event> = (&'a mut Vec<Value>, &'a mut Vec<Score>, &'a mut Vec<Alert>, &'a mut Vec<Event>);

fn prompts(game: &impl Game, players: &[PlayerId]) -> Vec<Option<Prompt>> {
    game.prompter().map_or_else(Vec::new, |prompt| players.iter().copied().map(prompt).collect())
}

fn apply<G: Game>(
    game: &mut G,
    event: &G::Event,
    players: &[PlayerId],
    (history, scores, alerts, chronicled): Records<G::Event>,
) {
    let event = through_json(event);
    let (prompted, closings) = (prompts(game, players), game.closings());
    let must_stay = game.seen_only_by(&event).map(|_| json(game.view()));
    game.apply(&event);
    assert!(must_stay.is_none_or(|view| view == json(game.view())), "an event that only some can see changed the view");
    if let Some(listed) = game.reprompts(&event) {
        let mut changed = players.iter().zip(prompted).zip(prompts(game, players)).filter(|((_, old), new)| old != new);
        assert!(
            changed.all(|((player, _), _)| listed.contains(player)),
            "an event changed a prompt that it did not list"
        );
        assert!(closings == game.closings(), "an event that listed its prompts changed the closings");
    }
    scores.extend(game.scores(&event));
    alerts.extend(game.alerts(&event));
    if let Some(entry) = G::chronicle(&event) {
        history.extend(G::abridge(entry).map(json));
        chronicled.push(event);
    }
}
