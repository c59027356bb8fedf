//! What happens in a sweepstake, and how it is applied.

use parlour_protocol::{
    Timestamp,
    fair::Proof,
    membership::MemberId,
    sweepstake::{
        Allotted, DrawCause, Pick, RaceResult, RunnerId,
        latest::{Renaming, Tickets},
    },
};
use serde::{Deserialize, Serialize};

use super::{CalledOff, Details, Known, Listing, Spins, Stage, Sweep, strikes::Cause};
use crate::{
    fair::Reveal,
    membership::{self, Signature},
    review::Note,
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The first event of an organiser's act, with the account of all of it.
    Noted {
        note: Box<Note>,
        event: Box<Event>,
    },
    /// Never stored. While a history is being served, it wraps each event that a later one undid.
    #[serde(skip)]
    Undone(Box<Event>),
    Membership(membership::Event),
    /// A removal that leaves the member's picks standing.
    Departed(membership::Event),
    Dismissed {
        member: MemberId,
        through: u64,
    },
    Spun {
        member: MemberId,
        at: Timestamp,
    },
    SpinsLapsed {
        at: Timestamp,
    },
    Drawn {
        cause: DrawCause,
        at: Timestamp,
        picks: Vec<Allotted>,
        proofs: Vec<Proof>,
    },
    Withdrawn {
        runner: RunnerId,
        reserve: Option<Listing>,
        redrawn: Vec<MemberId>,
        refunded: Vec<MemberId>,
        by: Signature,
    },
    Reinstated {
        runner: RunnerId,
        by: Signature,
    },
    Closed {
        at: Timestamp,
        by: Option<Signature>,
        /// How often picks had been reopened, which tells this close from the others.
        #[serde(default)]
        reopenings: u32,
    },
    Reopened {
        closes_at: Timestamp,
        by: Signature,
    },
    /// `draws` is how many the seed made, which shows a reader that none was left out.
    Revealed {
        reveal: Reveal,
        draws: u64,
    },
    Started,
    Result {
        result: RaceResult,
        #[serde(default)]
        complete: Option<bool>,
        by: Signature,
    },
    /// The runners are sorted by id, here and in `Awarded`.
    OutSet {
        runners: Vec<RunnerId>,
        out: bool,
        by: Signature,
    },
    Awarded {
        prize: String,
        runners: Vec<RunnerId>,
        by: Signature,
    },
    Voided {
        at: Timestamp,
        by: Signature,
    },
    Resumed {
        at: Timestamp,
        by: Signature,
    },
    Paid {
        member: MemberId,
        paid: bool,
    },
    Edited {
        details: Details,
        listings: Vec<(RunnerId, Listing)>,
        #[serde(default)]
        renamed: Vec<Renaming>,
        #[serde(default)]
        pots: Option<Vec<u32>>,
        #[serde(default)]
        tickets: Vec<Tickets>,
        changed: Vec<String>,
        at: Timestamp,
        by: Signature,
    },
}

impl Event {
    /// `revision` is that of the act which the event begins, if it begins one.
    pub(super) fn apply(&self, game: &mut Sweep, revision: Option<u64>) {
        match self.clone() {
            Self::Noted { note, event } => {
                game.journal.record(&note);
                event.apply(game, Some(note.revision));
            }
            Self::Undone(_) => {}
            Self::Membership(event) => {
                if let membership::Event::Removed { member, .. } = event {
                    let struck = game.field.strike_out(member);
                    game.strikes.record(Cause::Removal(member), struck, revision);
                }
                game.change_membership(&event);
            }
            Self::Departed(event) => {
                if let membership::Event::Removed { member, .. } = event {
                    game.departed.extend((!game.field.held_by(member).is_empty()).then_some(member));
                }
                game.change_membership(&event);
            }
            Self::Dismissed { member, through } => game.journal.dismiss(member, through),
            Self::Spun { member, at } => game.spins.start(member, at),
            Self::SpinsLapsed { at } => game.spins.lapse(at),
            Self::Drawn { cause, at, picks, proofs } => {
                game.strikes.clear();
                for (Allotted { member, name, runner }, proof) in picks.into_iter().zip(proofs) {
                    game.dealer.record(&proof);
                    game.field.hold(runner, Pick { member, name, at, proof });
                    let quota_filled = game.field.held_by(member).len() >= game.quota(member) as usize;
                    if cause == DrawCause::Stop || quota_filled {
                        game.spins.end(member);
                    }
                }
            }
            Self::Withdrawn { runner, reserve, redrawn, .. } => game.change_field(|game| {
                let revision = revision.filter(|_| reserve.is_none());
                let struck = game.field.withdraw(runner, reserve, redrawn);
                game.strikes.record(Cause::Withdrawal(runner), struck, revision);
            }),
            Self::Reinstated { runner, .. } => game.change_field(|game| {
                game.field.reinstate(runner);
                game.undo_strike(Cause::Withdrawal(runner));
            }),
            Self::Reopened { closes_at, .. } => {
                (game.stage, game.known, game.details.closes_at) = (Stage::Open, Known::Nothing, closes_at);
                game.undone.reopenings += 1;
            }
            Self::Closed { at, .. } => game.end_picking(Stage::Closed, at),
            Self::Revealed { reveal, .. } => game.dealer.turn_over(&reveal),
            Self::Started => game.stage = Stage::Running,
            Self::Result { result, complete, .. } => {
                (game.result, game.complete) = (unless_taken_back(result), complete)
            }
            Self::OutSet { runners, out, .. } => {
                game.known = Known::Result;
                game.mark_out(runners, out);
            }
            Self::Awarded { prize, runners, .. } => {
                game.known = Known::Result;
                game.awards.insert(prize, runners);
                game.awards.retain(|_, runners| !runners.is_empty());
            }
            Self::Voided { at, .. } => {
                game.called_off = Some(CalledOff::new(game, revision));
                game.end_picking(Stage::Void, at);
                game.result = None;
            }
            Self::Resumed { at, .. } => game.undo_void(at),
            Self::Paid { member, paid } => game.paid.set(&game.roster, member, paid),
            Self::Edited { details, listings, pots, tickets, at, .. } => {
                game.note_start(at);
                if game.stage == Stage::Running && details.starts_at > at {
                    game.stage = Stage::Closed;
                }
                game.awards.retain(|prize, _| details.side_prizes.iter().any(|it| it.name == *prize));
                game.details = details;
                pots.into_iter().for_each(|pots| game.field.pots = pots);
                for Tickets { member, tickets, .. } in tickets {
                    game.tickets.remove(&member);
                    game.tickets.extend(tickets.map(|tickets| (member, tickets)));
                }
                listings.into_iter().for_each(|(id, listing)| game.field.relist(id, listing));
            }
        }
    }
}

/// None for a provisional result with no places, which is how a mistaken result is taken back.
pub(super) fn unless_taken_back(result: RaceResult) -> Option<RaceResult> {
    Some(result).filter(|result| result.is_final || !result.places.is_empty())
}

impl Sweep {
    fn change_membership(&mut self, event: &membership::Event) {
        self.roster.apply(event);
        self.paid.follow(event);
        match event {
            membership::Event::Named { member, name }
            | membership::Event::Renamed { member, name, .. }
            | membership::Event::Forgotten { member, name } => self.field.rename(*member, name),
            membership::Event::Removed { member, .. } => self.spins.end(*member),
            membership::Event::Restored { member, name, .. } => {
                self.departed.remove(member);
                self.undo_strike(Cause::Removal(*member));
                name.iter().for_each(|name| self.field.rename(*member, name));
            }
            _ => {}
        }
    }

    fn end_picking(&mut self, stage: Stage, at: Timestamp) {
        (self.stage, self.spins) = (stage, Spins::default());
        self.details.closes_at = self.details.closes_at.min(at);
    }
}
