//! Who has paid their stake. Only organisers are told.

use std::collections::BTreeSet;

use parlour_protocol::{Player, Refusal, membership::MemberId};
use serde::{Deserialize, Serialize};

use crate::membership::{Event, Roster};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct PaidList {
    paid: BTreeSet<MemberId>,
    paid_and_removed: BTreeSet<MemberId>,
}

impl PaidList {
    pub fn has(&self, member: MemberId) -> bool {
        self.paid.contains(&member) || self.paid_and_removed.contains(&member)
    }

    /// How many members have paid, not counting removed ones.
    pub fn count(&self) -> u32 {
        self.paid.len() as u32
    }

    /// Checks a `set_paid`, and tells whether it changes anything.
    pub fn judge(&self, roster: &Roster, by: &Player, member: MemberId, paid: bool) -> Result<bool, Refusal> {
        roster.require_organiser(by)?;
        if roster.former(member).is_none() {
            roster.require(member)?;
        }
        Ok(self.has(member) != paid)
    }

    pub fn set(&mut self, roster: &Roster, member: MemberId, paid: bool) {
        let list = if roster.get(member).is_some() { &mut self.paid } else { &mut self.paid_and_removed };
        _ = if paid { list.insert(member) } else { list.remove(&member) };
    }

    pub fn follow(&mut self, event: &Event) {
        match event {
            Event::Removed { member, .. } => self.paid_and_removed.extend(self.paid.take(member)),
            Event::Restored { member, .. } => self.paid.extend(self.paid_and_removed.take(member)),
            _ => {}
        }
    }
}
