//! Replays a sweepstake's history to learn what each draw was among, and so which runner it must have given.

use std::collections::BTreeMap;

use parlour_protocol::{
    Seq,
    fair::Proof,
    limits,
    membership::{Change, MemberId},
    sweepstake::{Allotted, DrawCause, Entry, RunnerId, View, latest},
};

use super::{Replay, Seeds, UNKNOWN_ENTRY, ensure};
use crate::sweepstake::DrawPool;

#[derive(Default)]
pub struct SweepstakeReplay {
    /// How many runners there are, reserves included; unknown until the opening or else the first draw.
    size: Option<RunnerId>,
    withdrawn: Vec<RunnerId>,
    /// The copies of each runner, and the picks for each member.
    allowed: Option<(u32, u32)>,
    members: BTreeMap<MemberId, Option<String>>,
    picks: Vec<(RunnerId, MemberId)>,
    /// Each runner's pot. Empty where there is only one.
    pots: Vec<u32>,
    /// The members who have their own number of picks.
    tickets: BTreeMap<MemberId, Option<u32>>,
    has_drawn: bool,
    closed: bool,
    /// Those whom the next entry must draw for.
    redraws_owed: Vec<MemberId>,
    reveal_owed: bool,
}

impl Replay for SweepstakeReplay {
    type Entry = latest::Entry;
    type View = View;

    fn follow(&mut self, seq: Seq, entry: latest::Entry, seeds: &mut Seeds) -> Result<(), String> {
        ensure!(!matches!(entry.happening, latest::Happening::Other { .. }), "{UNKNOWN_ENTRY}");
        // What was undone had no bearing on any draw.
        let Some(entry) = self.follow_seeding(entry)?.abridged() else { return Ok(()) };
        if !matches!(entry, Entry::Drawn { cause: DrawCause::Redraw, .. } | Entry::Revealed { .. }) {
            self.owes_nothing()?;
        }
        match entry {
            Entry::Opened { runners, picks_per_member, terms, commitment, .. } => {
                seeds.open(seq, commitment)?;
                (self.size, self.allowed) = (Some(runners.len() as RunnerId), Some((terms.copies, picks_per_member)));
            }
            Entry::Edited { picks_per_member, terms, .. } => self.allowed = Some((terms.copies, picks_per_member)),
            Entry::Drawn { cause, picks, proofs } => {
                ensure!(picks.len() == proofs.len(), "it has {} picks and {} proofs", picks.len(), proofs.len());
                if cause == DrawCause::Redraw {
                    let owed = std::mem::take(&mut self.redraws_owed);
                    ensure!(picks.iter().map(|pick| pick.member).eq(owed), "these are not the members owed a redraw");
                }
                ensure!(!self.closed || cause == DrawCause::Redraw, "a pick was made after the close");
                self.reveal_owed = self.closed;
                for (pick, proof) in picks.into_iter().zip(proofs) {
                    self.draw(seq, pick, proof, seeds)?;
                }
            }
            Entry::Withdrawn { runner, replacement, redrawn, refunded, .. } => {
                self.withdraw(runner, replacement.is_some(), [&redrawn[..], &refunded].concat())?;
                self.redraws_owed = redrawn;
            }
            Entry::Closed { .. } | Entry::Voided { .. } => (self.reveal_owed, self.closed) = (!self.closed, true),
            Entry::Revealed { revealed, draws, commitment } => {
                seeds.reveal(revealed, draws, commitment)?;
                self.reveal_owed = false;
            }
            Entry::Membership(change) => self.change(change),
            Entry::Started {} | Entry::Result { .. } => {}
        }
        Ok(())
    }

    fn finish(&self, view: Option<View>, seeds: &Seeds) -> Result<(), String> {
        self.owes_nothing()?;
        let Some(view) = view else { return Ok(()) };
        for runner in &view.runners {
            let same = runner.picks.iter().map(|pick| pick.member).eq(self.holders(runner.id));
            ensure!(same, "the room shows other holders of {} than its history does", runner.name);
        }
        seeds.agree_with(&view.fair)
    }
}

impl SweepstakeReplay {
    /// Takes from an entry what it says of pots and tickets, which abridging would lose.
    fn follow_seeding(&mut self, mut entry: latest::Entry) -> Result<latest::Entry, String> {
        if let Some(pots) = entry.pots.take() {
            ensure!(!self.has_drawn, "the pots were changed after the first draw");
            self.pots = pots;
        }
        self.tickets.extend(entry.tickets.iter().map(|it| (it.member, it.tickets)));
        entry.most_tickets = None;
        Ok(entry)
    }

    fn owes_nothing(&self) -> Result<(), String> {
        ensure!(self.redraws_owed.is_empty(), "a draw was skipped: a non-runner's holder was owed a redraw");
        ensure!(!self.reveal_owed, "picks had closed, and the seed was not revealed");
        Ok(())
    }

    fn holders(&self, runner: RunnerId) -> impl Iterator<Item = MemberId> {
        self.picks.iter().filter(move |(held, _)| *held == runner).map(|(_, member)| *member)
    }

    fn draw(&mut self, seq: Seq, pick: Allotted, proof: Proof, seeds: &mut Seeds) -> Result<(), String> {
        let Allotted { member, name, runner } = pick;
        let (copies, quota) = self.allowed.unwrap_or((u32::MAX, u32::MAX));
        // The first draw is among every runner that has not been withdrawn.
        let inferred = proof.among.min(limits::RUNNERS as u32) + self.withdrawn.len() as u32;
        let size = *self.size.get_or_insert(inferred);
        let holders = (0..size).map(|id| (!self.withdrawn.contains(&id)).then_some(0)).collect();
        let mut pool = DrawPool { holders, copies, pots: self.pots.clone() };
        let held: Vec<_> =
            self.picks.iter().filter(|(_, holder)| *holder == member).map(|(runner, _)| *runner).collect();
        self.picks.iter().for_each(|(runner, _)| pool.take(*runner));
        let (free, choice) = (pool.free(&held), proof.choice as usize);
        seeds.draw(seq, proof, free.len())?;
        let drawn = free[choice];
        ensure!(
            runner == drawn,
            "the pick was altered: it gives {name} runner {runner}, but its draw gives runner {drawn}"
        );
        let is_member = self.members.get(&member).is_some_and(|known| known.as_ref() == Some(&name));
        ensure!(is_member, "the pick was altered: there was no member {member} called {name}");
        let quota = self.tickets.get(&member).copied().flatten().unwrap_or(quota);
        ensure!(held.len() < quota as usize, "{name} draws more than the {quota} allowed");
        self.has_drawn = true;
        self.picks.push((runner, member));
        Ok(())
    }

    /// `unseated` are those whom the entry says lost the runner.
    fn withdraw(&mut self, runner: RunnerId, replaced: bool, mut unseated: Vec<MemberId>) -> Result<(), String> {
        let running = self.size.is_none_or(|size| runner < size) && !self.withdrawn.contains(&runner);
        ensure!(running, "runner {runner} was not running");
        self.withdrawn.push(runner);
        if let Some(size) = self.size.as_mut().filter(|_| replaced) {
            self.picks.iter_mut().filter(|(held, _)| *held == runner).for_each(|(held, _)| *held = *size);
            self.pots.extend(self.pots.get(runner as usize).copied());
            *size += 1;
        }
        let mut holders: Vec<_> = self.holders(runner).collect();
        holders.sort_unstable();
        unseated.sort_unstable();
        ensure!(holders == unseated, "those redrawn and refunded are not the holders of runner {runner}");
        self.picks.retain(|(held, _)| *held != runner);
        Ok(())
    }

    fn change(&mut self, change: Change) {
        match change {
            Change::MemberJoined { member, name } => self.members.extend([(member, name)]),
            Change::MemberNamed { member, name } => self.members.extend([(member, Some(name))]),
            Change::MembersAdded { members, .. } => {
                self.members.extend(members.into_iter().map(|added| (added.member, Some(added.name))));
            }
            Change::MemberRemoved { member, .. } => {
                self.members.remove(&member);
                self.picks.retain(|(_, holder)| *holder != member);
            }
            Change::CodeReissued { .. } | Change::OrganiserAdded { .. } => {}
        }
    }
}
