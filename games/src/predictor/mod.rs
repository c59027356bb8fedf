//! The score predictor: members pick scores, matches lock, and results earn points.
//!
//! Until a match locks, a pick leaves its sheet only through its owner's `you`. Everything else reads picks through
//! `Tournament::fixed`, which knows none for an open match.

mod bin;
mod bonus;
mod bracket;
mod champion;
mod chores;
mod collation;
mod decide;
mod draw;
mod ending;
mod entry;
mod event;
mod export;
mod groups;
mod legs;
mod members;
mod merge;
mod organising;
mod picks;
mod points;
mod provenance;
mod queries;
mod reach;
mod refusals;
mod rerun;
mod review;
mod sheet;
mod sport;
mod standings;
mod table;
mod tally;
mod terms;
mod tournament;
mod turning;
mod view;

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use parlour_protocol::{
    Player, PlayerId, Refusal, RoomId, Timestamp,
    membership::MemberId,
    predictor::latest::{self as wire, Action, Config, Entry, Predict, View, You},
    review::Guarded,
};
use serde::{Deserialize, Serialize};

pub use crate::released::Predictor;
use crate::{
    Alert, Board, CalendarEntry, Closing, Context, Decision, Feeding, Game, Invitee, Notice, Prompt, Rerun, Role,
    Score, Sending, input,
    membership::Roster,
    pot::PaidList,
    review::{Journal, review},
};
use bracket::TieRules;
use chores::Chore;
use event::{Event, EventKind};
use merge::{Feed, Learned};
use provenance::Provenance;
use sport::Sport;
use table::Table;
use terms::Terms;
use tournament::Tournament;

/// One pool.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pool {
    title: String,
    intro: String,
    roster: Roster,
    tournament: Tournament,
    #[serde(default)]
    zone: Option<String>,
    #[serde(default)]
    journal: Journal,
    #[serde(default)]
    provenance: Provenance,
    #[serde(default)]
    learned: Learned,
    #[serde(default)]
    terms: Terms,
    #[serde(default)]
    teams: Arc<BTreeMap<MemberId, String>>,
    #[serde(default)]
    paid: PaidList,
    #[serde(default)]
    feed: Feed,
    /// The chores that the latest event added, each of which raises an alert.
    #[serde(skip)]
    new_chores: Vec<Chore>,
    /// Worked out when first asked for, and again after any event that everyone can see.
    #[serde(skip)]
    table: OnceLock<Arc<Table>>,
}

impl Game for Pool {
    type Wire = wire::Predictor;
    type Event = Event;

    const BOARD: Board = Board::PerRoom { prefix: "pool" };

    fn open(config: Config, by: &Player, cx: &mut Context) -> Result<Self, Refusal> {
        let sport = Sport::new(config.sport, config.best_of)?;
        let terms = Terms::new(&config)?;
        let scoring = points::checked(config.scoring.unwrap_or_default())?;
        let predict = config.predict.unwrap_or_default();
        if predict == Predict::Other {
            return Err(Refusal::bad_config("`predict` must be score or winner."));
        }
        let group_order = terms::group_order(config.group_order.unwrap_or_default())?;
        let ties = TieRules { away_goals: config.away_goals.unwrap_or_default(), needs_final: true, group_order };
        let mut tournament = Tournament::new(sport, scoring, predict, ties);
        tournament.bonus.set(&tournament.bonus.admit(config.questions.unwrap_or_default(), cx.now)?, Vec::new());
        let matches = config.matches.into_iter().map(|change| tournament.draw.merged(change)).collect();
        tournament.set_matches(&tournament.draw.admit(matches, sport)?, &[]);
        tournament.lock(&tournament.overdue(&tournament.draw, cx.now));
        Ok(Self {
            title: organising::title(config.title.as_deref().unwrap_or("Score predictor"))?,
            intro: organising::intro(&config.intro.unwrap_or_default())?,
            roster: Roster::open(config.members.unwrap_or_default(), config.max_members, by, cx)?,
            tournament,
            zone: config.zone.as_deref().map(input::zone).transpose()?,
            journal: Journal::default(),
            provenance: Provenance::at_opening(),
            learned: Learned::default(),
            terms,
            teams: Arc::default(),
            paid: PaidList::default(),
            feed: Feed::default(),
            new_chores: Vec::new(),
            table: OnceLock::new(),
        })
    }

    fn decide(&self, by: &Player, asked: Guarded<Action>, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        review(self, by, asked.guard, self.judge(by, asked.action, cx)?, cx.now)
    }

    fn apply(&mut self, event: &Event) {
        self.new_chores.clear();
        if event.0.owner().is_some() {
            return event.0.apply(self);
        }
        let before = self.chores();
        event.0.apply(self);
        self.table.take();
        self.new_chores = self.chores().into_iter().filter(|chore| !before.contains(chore)).collect();
    }

    fn view(&self) -> View {
        view::of(self)
    }

    fn you(&self, player: PlayerId) -> You {
        view::you(self, player)
    }

    fn seen_only_by(&self, event: &Event) -> Option<Vec<PlayerId>> {
        let member = self.roster.get(event.0.owner()?)?;
        Some(self.roster.players_of(member.id))
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn chronicle(event: &Event) -> Option<Entry> {
        event.0.chronicle()
    }

    fn abridge(entry: Entry) -> Option<impl Serialize> {
        entry.abridged()
    }

    fn redactor(&self) -> impl Fn(&mut Event) + Send + 'static {
        let aliases = self.roster.aliases();
        move |event| event.0.redact(&aliases)
    }

    fn opening(&self) -> Option<Entry> {
        Some(wire::Happening::Opened { matches: self.tournament.draw.clone().into() }.into())
    }

    fn due(&self) -> Option<Timestamp> {
        self.tournament.locks_at().into_iter().chain(self.tournament.bonus.locks_at()).min()
    }

    fn wake(&self, cx: &mut Context) -> Vec<Event> {
        let (matches, questions) = (self.tournament.started(cx.now), self.tournament.bonus.overdue(cx.now));
        let matches = (!matches.is_empty()).then_some(EventKind::Locked { matches, by: None });
        let questions = (!questions.is_empty()).then_some(EventKind::QuestionsLocked { questions });
        matches.into_iter().chain(questions).map(Event).collect()
    }

    fn is_finished(&self) -> bool {
        self.has_ended()
    }

    fn deadlines(&self) -> Vec<(&'static str, Timestamp)> {
        self.tournament.locks_at().map(|due| ("locks_at", due)).into_iter().collect()
    }

    fn notice(&self, notice: &Notice, cx: &mut Context) -> Vec<Event> {
        match notice {
            Notice::Feed(news) => self.follow_feed(news, cx.now),
            Notice::Inherited(inheritance) => self.inherit(inheritance, cx).unwrap_or_default(),
            _ => self.roster.notice(notice).into_iter().map(Event::membership).collect(),
        }
    }

    fn scores(&self, event: &Event) -> Vec<Score> {
        event.0.scores(self)
    }

    fn member(&self, player: PlayerId) -> Option<u32> {
        self.roster.member_of(player).map(|member| member.id.0)
    }

    fn invitee(&self, member: u32) -> Option<Invitee> {
        self.roster.invitee(member)
    }

    fn role(&self, player: PlayerId) -> Option<Role> {
        Some(self.roster.role(player))
    }

    fn prompter(&self) -> Option<impl Fn(PlayerId) -> Option<Prompt>> {
        Some(self.prompts())
    }

    fn reprompts(&self, event: &Event) -> Option<Vec<PlayerId>> {
        self.reprompted(&event.0)
    }

    fn alerts(&self, event: &Event) -> Vec<Alert> {
        self.alerts_of(&event.0)
    }

    fn closings(&self) -> Vec<Closing> {
        self.first_locks()
    }

    fn alert_text(&self, alert: &Sending) -> Option<String> {
        self.alert_message(alert)
    }

    fn calendar(&self) -> Vec<CalendarEntry> {
        self.dates()
    }

    fn feeding(&self, now: Timestamp) -> Option<Feeding> {
        Some(self.feed_schedule(now))
    }

    fn rerun(&self, room: RoomId, by: PlayerId) -> Option<Rerun> {
        self.carry_over(room, by)
    }

    fn reserves_name(folded: &str) -> bool {
        crate::membership::is_stand_in(folded)
    }

    fn export(&self) -> Option<Vec<Vec<String>>> {
        Some(export::rows(self))
    }
}
