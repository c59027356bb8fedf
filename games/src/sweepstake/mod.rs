//! The sweepstake's rules: members each draw a runner by fair chance, and the holders of the first home share a pot.
//!
//! A pick costs time in proportion to the runners, never to the members.

mod decide;
mod details;
mod draft;
mod editing;
mod entry;
mod event;
mod export;
mod field;
mod knockout;
mod members;
mod phase;
mod picking;
mod pots;
mod prizes;
mod reach;
mod rerun;
mod result;
mod review;
mod size;
mod spins;
mod strikes;
mod undoing;
mod view;
mod withdrawing;

#[cfg(test)]
pub(crate) mod tests;

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use parlour_protocol::{
    Player, PlayerId, Refusal, RoomId, Timestamp,
    membership::MemberId,
    review::Guarded,
    sweepstake::{
        Phase, RaceResult, RunnerId,
        latest::{self as wire, Action, Config, Entry, View, You},
    },
};
use serde::{Deserialize, Serialize};

pub use crate::released::Sweepstake;
use crate::{
    Alert, CalendarEntry, Closing, Context, Decision, Game, Invitee, Notice, Prompt, Rerun, Role, Sending,
    fair::Dealer,
    membership::Roster,
    pot::PaidList,
    review::{Journal, review},
};
use details::Details;
use event::Event;
use field::{Field, Listing};
use phase::{Known, Stage};
pub(crate) use pots::DrawPool;
use spins::Spins;
use strikes::Strikes;
use undoing::{CalledOff, Undone};

/// One sweepstake.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sweep {
    details: Details,
    stage: Stage,
    roster: Roster,
    field: Field,
    spins: Spins,
    result: Option<RaceResult>,
    #[serde(flatten)]
    paid: PaidList,
    dealer: Dealer,
    /// Whether the result lists every finisher. None for a result of the first release, which counts as complete.
    #[serde(default)]
    complete: Option<bool>,
    #[serde(default)]
    known: Known,
    /// Removed members whose picks stand.
    #[serde(default)]
    departed: BTreeSet<MemberId>,
    /// The members who have their own number of picks.
    #[serde(default)]
    tickets: BTreeMap<MemberId, u32>,
    /// The runners that are knocked out, in lists that went out together.
    #[serde(default)]
    out_order: Vec<Vec<RunnerId>>,
    /// By the side prize's name.
    #[serde(default)]
    awards: IndexMap<String, Vec<RunnerId>>,
    #[serde(default)]
    journal: Journal,
    #[serde(default)]
    strikes: Strikes,
    #[serde(default)]
    called_off: Option<CalledOff>,
    #[serde(default)]
    undone: Undone,
    /// Whether the latest event changed or took back the order of a result that had been entered.
    #[serde(skip)]
    corrected: bool,
}

impl Game for Sweep {
    type Wire = wire::Sweepstake;
    type Event = Event;

    fn open(config: Config, by: &Player, cx: &mut Context) -> Result<Self, Refusal> {
        let details = Details::new(&config, cx.now)?;
        Ok(Self {
            stage: Stage::Open,
            roster: Roster::open(config.members.unwrap_or_default(), config.max_members, by, cx)?,
            field: Field::new(config.runners, details.pots)?,
            details,
            spins: Spins::default(),
            result: None,
            paid: PaidList::default(),
            dealer: Dealer::new(cx),
            complete: None,
            known: Known::Nothing,
            departed: BTreeSet::new(),
            tickets: BTreeMap::new(),
            out_order: Vec::new(),
            awards: IndexMap::new(),
            journal: Journal::default(),
            strikes: Strikes::default(),
            called_off: None,
            undone: Undone::default(),
            corrected: false,
        })
    }

    fn decide(&self, by: &Player, asked: Guarded<Action>, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let adds_text = matches!(
            asked.action,
            Action::Edit(_) | Action::RenameMember(_) | Action::Withdraw { replacement: Some(_), .. }
        );
        let decision = self.judge(by, asked.action, cx)?;
        if adds_text {
            let mut after = self.clone();
            decision.events.iter().for_each(|event| after.apply(event));
            self.check_growth(&after)?;
        }
        review(self, by, asked.guard, decision, cx.now)
    }

    fn apply(&mut self, event: &Event) {
        self.known = self.known();
        let order = self.result.as_ref().map(|result| result.places.clone());
        event.apply(self, None);
        self.corrected = order.is_some_and(|order| self.result.as_ref().is_none_or(|result| result.places != order));
    }

    fn view(&self) -> View {
        view::public(self)
    }

    fn you(&self, player: PlayerId) -> You {
        view::private(self, player)
    }

    fn title(&self) -> String {
        self.details.title.clone()
    }

    fn chronicle(event: &Event) -> Option<Entry> {
        event.chronicle()
    }

    fn abridge(entry: Entry) -> Option<impl Serialize> {
        entry.abridged()
    }

    fn redactor(&self) -> impl Fn(&mut Event) + Send + 'static {
        let (aliases, undone) = (self.roster.aliases(), self.undone.clone());
        move |event| {
            event.redact(&aliases);
            if undone.includes(event) {
                *event = Event::Undone(Box::new(event.clone()));
            }
        }
    }

    fn opening(&self) -> Option<Entry> {
        Some(entry::opening(self))
    }

    fn due(&self) -> Option<Timestamp> {
        self.deadlines().into_iter().map(|(_, at)| at).chain(self.spins.next_lapse()).min()
    }

    fn wake(&self, cx: &mut Context) -> Vec<Event> {
        if self.is_open() && cx.now < self.details.closes_at {
            return vec![Event::SpinsLapsed { at: cx.now }];
        }
        let mut events = if self.is_open() { self.closing(None, self.details.terms.at_close, cx) } else { Vec::new() };
        events.extend((cx.now >= self.details.starts_at).then_some(Event::Started));
        events
    }

    fn is_finished(&self) -> bool {
        matches!(self.phase(), Phase::Finished | Phase::Void)
    }

    fn deadlines(&self) -> Vec<(&'static str, Timestamp)> {
        let start = ("starts_at", self.details.starts_at);
        match self.phase() {
            Phase::Open => vec![("closes_at", self.details.closes_at), start],
            Phase::Closed => vec![start],
            Phase::Running | Phase::Finished | Phase::Void => Vec::new(),
        }
    }

    fn notice(&self, notice: &Notice, cx: &mut Context) -> Vec<Event> {
        match notice {
            Notice::Restored => vec![self.reveal(0, cx)],
            Notice::Inherited(inheritance) => self.inherit(inheritance, cx).unwrap_or_default(),
            _ => self.roster.notice(notice).into_iter().map(Event::Membership).collect(),
        }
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
        self.reprompted(event)
    }

    fn alerts(&self, event: &Event) -> Vec<Alert> {
        self.alerts_of(event)
    }

    fn closings(&self) -> Vec<Closing> {
        self.is_open().then(|| Closing::new("", self.details.closes_at)).into_iter().collect()
    }

    fn alert_text(&self, alert: &Sending) -> Option<String> {
        self.alert_message(alert)
    }

    fn calendar(&self) -> Vec<CalendarEntry> {
        self.dates()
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
