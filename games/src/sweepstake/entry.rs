//! What the public history says of each event.

use parlour_protocol::sweepstake::{
    Entry as Basic,
    latest::{Entry, Happening},
};

use super::{Details, Event, Sweep};
use crate::membership::Aliases;

impl Event {
    pub(super) fn redact(&mut self, aliases: &Aliases) {
        match self {
            Self::Noted { note, event } => {
                note.redact(aliases);
                event.redact(aliases);
            }
            Self::Undone(event) => event.redact(aliases),
            Self::Membership(event) | Self::Departed(event) => aliases.redact(event),
            Self::Drawn { picks, .. } => picks.iter_mut().for_each(|pick| aliases.rename(pick.member, &mut pick.name)),
            Self::Withdrawn { by, .. }
            | Self::Reinstated { by, .. }
            | Self::Reopened { by, .. }
            | Self::Result { by, .. }
            | Self::OutSet { by, .. }
            | Self::Awarded { by, .. }
            | Self::Voided { by, .. }
            | Self::Resumed { by, .. }
            | Self::Edited { by, .. } => aliases.sign(by),
            Self::Closed { by, .. } => by.iter_mut().for_each(|by| aliases.sign(by)),
            Self::Spun { .. }
            | Self::SpinsLapsed { .. }
            | Self::Dismissed { .. }
            | Self::Revealed { .. }
            | Self::Started
            | Self::Paid { .. } => {}
        }
    }

    pub(super) fn chronicle(&self) -> Option<Entry> {
        let basic = |entry| Entry::from(Happening::Basic(entry));
        let with = |mut entry: Entry, add: &dyn Fn(&mut Entry)| {
            add(&mut entry);
            entry
        };
        Some(match self.clone() {
            Self::Spun { .. } | Self::SpinsLapsed { .. } | Self::Paid { .. } | Self::Dismissed { .. } => return None,
            Self::Noted { note, event } => with(event.chronicle()?, &|entry| entry.impact = Some(note.impact.clone())),
            Self::Undone(event) => with(event.chronicle()?, &|entry| entry.undone = true),
            Self::Membership(event) => Happening::Membership(event.chronicle()?).into(),
            Self::Departed(event) => with(Self::Membership(event).chronicle()?, &|entry| entry.picks_stand = true),
            Self::Drawn { cause, picks, proofs, .. } => basic(Basic::Drawn { cause, picks, proofs }),
            Self::Withdrawn { runner, reserve, redrawn, refunded, by } => {
                let replacement = reserve.map(|reserve| reserve.name);
                basic(Basic::Withdrawn { runner, replacement, redrawn, refunded, by: by.into() })
            }
            Self::Reinstated { runner, by } => Happening::Reinstated { runner, by: by.into() }.into(),
            Self::Closed { by, .. } => basic(Basic::Closed { by: by.map(Into::into) }),
            Self::Reopened { closes_at, by } => Happening::Reopened { closes_at, by: by.into() }.into(),
            Self::Revealed { reveal, draws } => {
                basic(Basic::Revealed { revealed: reveal.revealed, draws, commitment: reveal.commitment() })
            }
            Self::Started => basic(Basic::Started {}),
            Self::Result { result, complete, by } => {
                with(basic(Basic::Result { result, by: by.into() }), &|entry| entry.complete = complete)
            }
            Self::OutSet { runners, out, by } => Happening::OutSet { runners, out, by: by.into() }.into(),
            Self::Awarded { prize, runners, by } => Happening::Awarded { prize, runners, by: by.into() }.into(),
            Self::Voided { by, .. } => basic(Basic::Voided { by: by.into() }),
            Self::Resumed { by, .. } => Happening::Resumed { by: by.into() }.into(),
            Self::Edited { details, renamed, pots, tickets, changed, by, .. } => {
                let Details { closes_at, starts_at, picks_per_member, terms, most_tickets, .. } = details;
                let edited = Basic::Edited { changed, closes_at, starts_at, picks_per_member, terms, by: by.into() };
                let mut entry = basic(edited);
                (entry.renamed, entry.pots, entry.tickets, entry.most_tickets) = (renamed, pots, tickets, most_tickets);
                entry
            }
        })
    }
}

pub(super) fn opening(game: &Sweep) -> Entry {
    let Details { title, closes_at, starts_at, picks_per_member, terms, .. } = game.details.clone();
    let runners = game.field.runners().map(|(_, runner)| runner.listing.name.clone()).collect();
    let commitment = game.dealer.view().commitment;
    let opened = Basic::Opened { title, runners, closes_at, starts_at, picks_per_member, terms, commitment };
    let mut entry = Entry::from(Happening::Basic(opened));
    entry.pots = Some(game.field.pots.clone()).filter(|pots| !pots.is_empty());
    entry
}
