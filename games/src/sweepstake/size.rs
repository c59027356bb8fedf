//! Keeps the view within its limit. Every pick is in it, and settling adds a row for each, so the space for that is
//! counted when the pick is made: a sweepstake that accepted its picks can always be settled or called off.

use parlour_protocol::{
    Refusal,
    limits::VIEW_BYTES,
    sweepstake::{
        Pick,
        latest::{SidePrize, View},
        limits,
    },
};

use super::{Listing, Sweep};

// Each of these constants is the most that a part of the view takes as JSON, not counting text that people typed.

/// All that does not grow with the picks, such as the terms, the spinners' names and the revealed seeds.
const FIXED_BYTES: usize = 6 << 10;
const RUNNER_BYTES: usize = 250;
/// For a runner's place in one side prize's award.
const AWARDED_BYTES: usize = 4;
const SIDE_PRIZE_BYTES: usize = 16;
const PICK_BYTES: usize = 180;
const SHARE_BYTES: usize = 70;
/// What a pick gains when it is struck out.
const STRUCK_BYTES: usize = 30;

/// The size of a text as JSON. Every escape is two bytes, since the only control characters allowed are breaks and tabs.
fn text_bytes(text: &str) -> usize {
    text.len() + text.bytes().filter(|byte| matches!(byte, b'"' | b'\\' | ..b' ')).count()
}

fn runner_bytes(Listing { name, odds, info }: &Listing) -> usize {
    let info: usize = info.iter().map(|(heading, value)| text_bytes(heading) + text_bytes(value) + 6).sum();
    RUNNER_BYTES + text_bytes(name) + odds.as_ref().map_or(0, |odds| text_bytes(odds.as_str())) + info
}

impl Sweep {
    /// The most that one pick can come to take, with its refund or its prizes.
    pub(super) fn pick_bytes(&self, name: &str, entropy: &str) -> usize {
        let (terms, name) = (&self.details.terms, text_bytes(name));
        let may_win_twice = terms.last_place > 0 && !terms.prizes.is_empty();
        let share = SHARE_BYTES + name;
        let sides: usize =
            self.details.side_prizes.iter().map(|it| share + SIDE_PRIZE_BYTES + text_bytes(&it.name)).sum();
        PICK_BYTES + name + text_bytes(entropy) + sides + share + if may_win_twice { share } else { STRUCK_BYTES }
    }

    /// The most that the view can take, however the race ends.
    fn settled_bytes(&self) -> usize {
        let pick = |pick: &Pick| self.pick_bytes(&pick.name, pick.proof.entropy.as_str());
        let runners =
            self.field.runners().map(|(_, it)| runner_bytes(&it.listing) + it.picks.iter().map(pick).sum::<usize>());
        let struck = self.field.struck().iter().map(|struck| pick(&struck.pick));
        let texts = text_bytes(&self.details.title) + text_bytes(&self.details.intro);
        let award = |it: &SidePrize| 2 * (SIDE_PRIZE_BYTES + text_bytes(&it.name)) + AWARDED_BYTES * self.field.size();
        let awards: usize = self.details.side_prizes.iter().map(award).sum();
        let editions = serde_json::to_vec(&self.roster.editions()).map_or(0, |json| json.len());
        FIXED_BYTES + texts + awards + editions + runners.chain(struck).sum::<usize>()
    }

    pub(super) fn spare_bytes(&self) -> usize {
        VIEW_BYTES.saturating_sub(self.settled_bytes())
    }

    /// How many more picks the room can hold, if their names are short.
    pub(super) fn spare_picks(&self) -> u32 {
        limits::PICKS.saturating_sub(self.field.picks_ever()).min(self.spare_bytes() / self.pick_bytes("", "")) as u32
    }

    /// Refuses a change that would use the space kept for settling.
    pub(super) fn check_growth(&self, after: &Self) -> Result<(), Refusal> {
        if self.field.picks_ever() > 0 && after.settled_bytes() > self.settled_bytes().max(VIEW_BYTES) {
            return Err(Refusal::too_large("This would leave the sweepstake too large to show once it is settled."));
        }
        Ok(())
    }
}

pub(super) fn full(picks: usize) -> Refusal {
    let most = limits::PICKS;
    Refusal::too_large(format!("This sweepstake is full at {picks} picks. One holds {most}, or fewer with long names."))
}

/// A room may still be too large: the first release kept no space for settling, and a deleted account's name may give
/// way to a longer one. The ends of the longest lists are then left to the export.
pub(super) fn cut_to_fit(view: &mut View) {
    while serde_json::to_vec(view).is_ok_and(|json| json.len() > VIEW_BYTES) {
        let cut = if view.payouts.is_empty() && view.refunds.is_empty() {
            view.runners.iter_mut().map(|it| shorten(&mut it.basic.picks)).sum::<usize>() + shorten(&mut view.struck)
        } else {
            shorten(&mut view.refunds) + shorten(&mut view.payouts)
        };
        if cut == 0 {
            return;
        }
        view.cut_short = true;
    }
}

/// Drops the last third, and gives how many that was.
fn shorten<T>(list: &mut Vec<T>) -> usize {
    list.drain(list.len() * 2 / 3..).count()
}
