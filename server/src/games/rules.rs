//! A room's game behind one object-safe trait, with JSON going in and out.

use parlour_games::{
    Alert, CalendarEntry, Closing, Context, Feeding, Game, Invitee, Notice, Placing, Prompt, Rerun, Role, Score,
    Sending, apply_deadlines, table::engine::Hosted,
};
use parlour_protocol::{Player, PlayerId, Refusal, RoomId, Timestamp, Wire, code};
use serde_json::value::RawValue;

use super::Fault;
use crate::json::{self, raw};

/// What came of an action, a deadline or a notice. It has been applied to the game, and is not yet stored.
#[derive(Default)]
pub(crate) struct Effects {
    pub events: Vec<String>,
    pub scores: Vec<Score>,
    pub placings: Option<Vec<Placing>>,
    pub outcome: Option<Box<RawValue>>,
    pub reach: Reach,
    /// Whose prompts may have changed.
    pub reprompt: Reach,
    /// Each with the place in `events` of the event that raised it.
    pub alerts: Vec<(usize, Alert)>,
}

/// Who may see a difference after some events.
pub(crate) enum Reach {
    Only(Vec<PlayerId>),
    Anyone,
}

impl Default for Reach {
    fn default() -> Self {
        Self::Only(Vec::new())
    }
}

impl Reach {
    pub fn widen(&mut self, other: Self) {
        match (&mut *self, other) {
            (Self::Only(players), Self::Only(more)) => players.extend(more),
            _ => *self = Self::Anyone,
        }
    }
}

/// Gives a stored event's public account, if it has one.
pub(crate) type Chronicler = Box<dyn Fn(&str) -> Result<Option<Box<RawValue>>, Fault> + Send>;

/// Each method is the [`Game`]'s of the same name. The first four also apply the events.
pub(crate) trait Rules: Send + Sync {
    fn act(&mut self, by: &Player, action: &str, cx: &mut Context) -> Result<Effects, Refusal>;
    /// Applies every deadline that has passed.
    fn wake(&mut self, cx: &mut Context) -> Effects;
    fn notice(&mut self, notice: &Notice, cx: &mut Context) -> Effects;
    /// Applies a stored event.
    fn replay(&mut self, event: &str) -> Result<Reach, Fault>;

    /// Whether [`notice`](Rules::notice) would change anything.
    fn heeds(&self, notice: &Notice, cx: &mut Context) -> bool;
    fn state(&self) -> Box<RawValue>;
    fn view(&self) -> String;
    /// Appends to `json`, which one watcher after another can use.
    fn you(&self, player: PlayerId, json: &mut Vec<u8>);
    fn title(&self) -> String;
    /// Tells the history as the room now would, away from the room. Without `all`, it is abridged.
    fn chronicler(&self, all: bool) -> Chronicler;
    fn opening(&self, all: bool) -> Option<Box<RawValue>>;
    fn opening_scores(&self) -> Vec<Score>;
    fn due(&self) -> Option<Timestamp>;
    fn is_finished(&self) -> bool;
    fn deadlines(&self) -> Vec<(&'static str, Timestamp)>;
    fn member(&self, player: PlayerId) -> Option<u32>;
    fn export(&self) -> Option<Vec<Vec<String>>>;
    fn invitee(&self, member: u32) -> Option<Invitee>;
    fn role(&self, player: PlayerId) -> Option<Role>;
    fn has_prompts(&self) -> bool;
    fn prompts(&self, players: Vec<PlayerId>) -> Vec<(PlayerId, Option<Prompt>)>;
    fn closings(&self) -> Vec<Closing>;
    fn alert_text(&self, alert: &Sending) -> Option<String>;
    fn calendar(&self) -> Vec<CalendarEntry>;
    fn feeding(&self, now: Timestamp) -> Option<Feeding>;
    fn rerun(&self, room: RoomId, by: PlayerId) -> Option<Rerun>;
    fn as_table(&self) -> Option<&dyn Hosted>;
}

fn tell<G: Game>(entry: <G::Wire as Wire>::Entry, all: bool) -> Option<Box<RawValue>> {
    if all { Some(raw(&entry)) } else { G::abridge(entry).as_ref().map(raw) }
}

fn apply<G: Game>(game: &mut G, event: &G::Event) -> Reach {
    let reach = game.seen_only_by(event).map_or(Reach::Anyone, Reach::Only);
    game.apply(event);
    reach
}

impl Effects {
    fn apply<G: Game>(&mut self, game: &mut G, event: &G::Event) {
        self.reach.widen(apply(game, event));
        self.scores.extend(game.scores(event));
        self.placings = self.placings.take().or_else(|| game.placings(event));
        self.reprompt.widen(game.reprompts(event).map_or(Reach::Anyone, Reach::Only));
        self.alerts.extend(game.alerts(event).into_iter().map(|alert| (self.events.len(), alert)));
        self.events.push(json::text(event));
    }
}

fn apply_all<G: Game>(game: &mut G, events: Vec<G::Event>) -> Effects {
    let mut effects = Effects::default();
    events.iter().for_each(|event| effects.apply(game, event));
    effects
}

impl<G: Game> Rules for G {
    fn act(&mut self, by: &Player, action: &str, cx: &mut Context) -> Result<Effects, Refusal> {
        let action = json::object(action).map_err(|why| Refusal::bad_request(format!("In `action`, {why}.")))?;
        // Deciding changes nothing, so a panic in it need fail only this action.
        let decision = Fault::guard("`decide`", || self.decide(by, action, cx)).unwrap_or_else(|_| {
            Err(Refusal::new(code::INTERNAL, "The game failed on this action, and nothing was changed."))
        })?;
        Ok(Effects { outcome: decision.outcome.as_ref().map(raw), ..apply_all(self, decision.events) })
    }

    fn wake(&mut self, cx: &mut Context) -> Effects {
        let mut effects = Effects::default();
        apply_deadlines(self, cx, |game, event| effects.apply(game, &event));
        effects
    }

    fn notice(&mut self, notice: &Notice, cx: &mut Context) -> Effects {
        let events = Game::notice(self, notice, cx);
        apply_all(self, events)
    }

    fn replay(&mut self, event: &str) -> Result<Reach, Fault> {
        Fault::read("event", event).map(|event| apply(self, &event))
    }

    fn heeds(&self, notice: &Notice, cx: &mut Context) -> bool {
        !Game::notice(self, notice, cx).is_empty()
    }

    fn state(&self) -> Box<RawValue> {
        raw(self)
    }

    fn view(&self) -> String {
        json::text(&Game::view(self))
    }

    fn you(&self, player: PlayerId, json: &mut Vec<u8>) {
        serde_json::to_writer(json, &Game::you(self, player)).expect("a game's types can be written as JSON");
    }

    fn title(&self) -> String {
        let title = Game::title(self);
        if title.contains('\0') { title.replace('\0', "") } else { title }
    }

    fn chronicler(&self, all: bool) -> Chronicler {
        let redact = self.redactor();
        Box::new(move |stored| {
            let mut event = Fault::read("event", stored)?;
            Fault::guard("`chronicle`", || {
                redact(&mut event);
                G::chronicle(&event).and_then(|entry| tell::<G>(entry, all))
            })
        })
    }

    fn opening(&self, all: bool) -> Option<Box<RawValue>> {
        tell::<G>(Game::opening(self)?, all)
    }

    fn opening_scores(&self) -> Vec<Score> {
        Game::opening_scores(self)
    }

    fn due(&self) -> Option<Timestamp> {
        Game::due(self)
    }

    fn is_finished(&self) -> bool {
        Game::is_finished(self)
    }

    fn deadlines(&self) -> Vec<(&'static str, Timestamp)> {
        Game::deadlines(self)
    }

    fn member(&self, player: PlayerId) -> Option<u32> {
        Game::member(self, player)
    }

    fn export(&self) -> Option<Vec<Vec<String>>> {
        Game::export(self)
    }

    fn invitee(&self, member: u32) -> Option<Invitee> {
        Game::invitee(self, member)
    }

    fn role(&self, player: PlayerId) -> Option<Role> {
        Game::role(self, player)
    }

    fn has_prompts(&self) -> bool {
        self.prompter().is_some()
    }

    fn prompts(&self, players: Vec<PlayerId>) -> Vec<(PlayerId, Option<Prompt>)> {
        let prompter = self.prompter();
        players.into_iter().map(|player| (player, prompter.as_ref().and_then(|prompt| prompt(player)))).collect()
    }

    fn closings(&self) -> Vec<Closing> {
        Game::closings(self)
    }

    fn alert_text(&self, alert: &Sending) -> Option<String> {
        Game::alert_text(self, alert)
    }

    fn calendar(&self) -> Vec<CalendarEntry> {
        Game::calendar(self)
    }

    fn feeding(&self, now: Timestamp) -> Option<Feeding> {
        Game::feeding(self, now)
    }

    fn rerun(&self, room: RoomId, by: PlayerId) -> Option<Rerun> {
        Game::rerun(self, room, by)
    }

    fn as_table(&self) -> Option<&dyn Hosted> {
        Game::as_table(self)
    }
}
