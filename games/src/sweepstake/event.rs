//! What happens in a sweepstake, how it is applied, and what the public history says of it.

use parlour_protocol::{
    Timestamp,
    fair::Proof,
    membership::MemberId,
    sweepstake::{Allotted, DrawCause, Entry, Pick, RaceResult, RunnerId},
};
use serde::{Deserialize, Serialize};

use super::{Details, Listing, Spins, Stage, Sweepstake};
use crate::{
    fair::Reveal,
    membership::{self, Aliases, Signature},
};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Membership(membership::Event),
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
    Closed {
        at: Timestamp,
        by: Option<Signature>,
    },
    /// `draws` is how many the seed made, which shows a reader that none was left out.
    Revealed {
        reveal: Reveal,
        draws: u64,
    },
    Started,
    Result {
        result: RaceResult,
        by: Signature,
    },
    Voided {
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
        changed: Vec<String>,
        at: Timestamp,
        by: Signature,
    },
}

impl Event {
    pub(super) fn happen_to(&self, game: &mut Sweepstake) {
        match self.clone() {
            Self::Membership(event) => game.change_membership(&event),
            Self::Spun { member, at } => game.spins.start(member, at),
            Self::SpinsLapsed { at } => game.spins.lapse(at),
            Self::Drawn { cause, at, picks, proofs } => {
                for (Allotted { member, name, runner }, proof) in picks.into_iter().zip(proofs) {
                    game.dealer.record(&proof);
                    game.field.hold(runner, Pick { member, name, at, proof });
                    let quota_filled = game.field.held_by(member).len() >= game.details.picks_per_member as usize;
                    if cause == DrawCause::Stop || quota_filled {
                        game.spins.end(member);
                    }
                }
            }
            Self::Withdrawn { runner, reserve, redrawn, .. } => game.field.withdraw(runner, reserve, redrawn),
            Self::Closed { at, .. } => game.end_picking(Stage::Closed, at),
            Self::Revealed { reveal, .. } => game.dealer.turn_over(&reveal),
            Self::Started => game.stage = Stage::Running,
            // A provisional result with no places takes a mistaken one back.
            Self::Result { result, .. } => game.result = Some(result).filter(|it| it.is_final || !it.places.is_empty()),
            Self::Voided { at, .. } => {
                game.end_picking(Stage::Void, at);
                game.result = None;
            }
            Self::Paid { member, paid: true } => _ = game.paid.insert(member),
            Self::Paid { member, paid: false } => _ = game.paid.remove(&member),
            Self::Edited { details, listings, at, .. } => {
                if game.stage == Stage::Running && details.starts_at > at {
                    game.stage = Stage::Closed;
                }
                game.details = details;
                listings.into_iter().for_each(|(id, listing)| game.field.relist(id, listing));
            }
        }
    }

    pub(super) fn redact(&mut self, aliases: &Aliases) {
        match self {
            Self::Membership(event) => aliases.redact(event),
            Self::Drawn { picks, .. } => picks.iter_mut().for_each(|pick| aliases.rename(pick.member, &mut pick.name)),
            Self::Withdrawn { by, .. }
            | Self::Result { by, .. }
            | Self::Voided { by, .. }
            | Self::Edited { by, .. } => aliases.sign(by),
            Self::Closed { by, .. } => by.iter_mut().for_each(|by| aliases.sign(by)),
            Self::Spun { .. }
            | Self::SpinsLapsed { .. }
            | Self::Revealed { .. }
            | Self::Started
            | Self::Paid { .. } => {}
        }
    }

    pub(super) fn chronicle(&self) -> Option<Entry> {
        Some(match self.clone() {
            Self::Spun { .. } | Self::SpinsLapsed { .. } | Self::Paid { .. } => return None,
            Self::Membership(event) => Entry::Membership(event.chronicle()?),
            Self::Drawn { cause, picks, proofs, .. } => Entry::Drawn { cause, picks, proofs },
            Self::Withdrawn { runner, reserve, redrawn, refunded, by } => {
                let replacement = reserve.map(|reserve| reserve.name);
                Entry::Withdrawn { runner, replacement, redrawn, refunded, by: by.into() }
            }
            Self::Closed { by, .. } => Entry::Closed { by: by.map(Into::into) },
            Self::Revealed { reveal, draws } => {
                Entry::Revealed { revealed: reveal.revealed, draws, commitment: reveal.commitment() }
            }
            Self::Started => Entry::Started {},
            Self::Result { result, by } => Entry::Result { result, by: by.into() },
            Self::Voided { by, .. } => Entry::Voided { by: by.into() },
            Self::Edited {
                details: Details { closes_at, starts_at, picks_per_member, terms, .. },
                changed,
                by,
                ..
            } => Entry::Edited { changed, closes_at, starts_at, picks_per_member, terms, by: by.into() },
        })
    }
}

impl Sweepstake {
    fn change_membership(&mut self, event: &membership::Event) {
        self.roster.apply(event);
        match event {
            membership::Event::Named { member, name } | membership::Event::Forgotten { member, name } => {
                self.field.rename(*member, name)
            }
            membership::Event::Removed { member, .. } => {
                self.field.strike_out(*member);
                self.spins.end(*member);
                self.paid.remove(member);
            }
            _ => {}
        }
    }

    fn end_picking(&mut self, stage: Stage, at: Timestamp) {
        (self.stage, self.spins) = (stage, Spins::default());
        self.details.closes_at = self.details.closes_at.min(at);
    }
}
