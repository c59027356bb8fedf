//! Judges one turn's commands in memory, on whichever thread their game may use.

use std::sync::Arc;

use parlour_games::{Notice, Settings};
use parlour_protocol::{Refusal, Timestamp};
use parlour_script::{Paced, paced};

use super::{Command, CommandResult, Dependencies, Room, replication::too_late, state::Loaded};
use crate::{
    games::Fault,
    limits::{CHARGED_FROM_BYTES, Payer},
    store::{Commit, Record},
};

/// All that judging needs besides the room and the commands.
pub(super) struct Turn {
    pub now: Timestamp,
    pub available_since: Timestamp,
    pub settings: Arc<Settings>,
    pub deps: Arc<Dependencies>,
    /// The places of the commands that are refused as late, in order.
    pub late: Vec<usize>,
}

pub(super) struct Judged {
    pub commit: Arc<Commit>,
    pub results: Vec<CommandResult>,
    /// False if the view has grown too large.
    pub fits: bool,
}

/// Whether a game in JavaScript may be tried on the thread that has the room's turn.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Haste {
    IfQuick,
    None,
}

impl Turn {
    /// None if the turn was cut short, and the room lost. It must be loaded and judged again, with no haste.
    pub async fn judge(
        self,
        mut loaded: Loaded,
        commands: &[Command],
        haste: Haste,
    ) -> Option<(Loaded, Result<Judged, Fault>)> {
        let Some(scripted) = loaded.room.kind.scripted().map(Arc::clone) else {
            let started = self.deps.clock.instant();
            let judged = self.judge_here(&mut loaded.room, commands);
            loaded.room.note_time_to_judge(self.deps.clock.elapsed(started));
            return Some((loaded, judged));
        };
        // A bot may think for long, which says nothing of how long people's moves take.
        let is_for_bots = commands.iter().all(|command| matches!(command, Command::Notice(Notice::Watched(_))));
        let (pace, now) = (&scripted.pace, self.now);
        let (done, slow) = if haste == Haste::IfQuick && !is_for_bots && pace.is_quick(now) {
            let Paced { done, slow } = paced(true, || self.judge_here(&mut loaded.room, commands));
            (done.map(|judged| (loaded, judged)), slow)
        } else {
            let (commands, tasks) = (commands.to_vec(), self.deps.tasks.clone());
            let work = move || {
                let judged = self.judge_here(&mut loaded.room, &commands);
                Some((loaded, judged))
            };
            Box::pin(pace.offload(&tasks, work)).await
        };
        if let Some(took) = slow.filter(|_| !is_for_bots) {
            pace.was_slow(now, took);
        }
        done
    }

    fn judge_here(&self, room: &mut Room, commands: &[Command]) -> Result<Judged, Fault> {
        let (settings, chance, heard_until) = (&self.settings, &self.deps.chance, room.clock());
        let mut commit = room.begin(self.now);
        Fault::guard("an action or a deadline", || {
            // Before any deadline is applied, so that the game can move it.
            if let Some(outage) = room.outage(heard_until, self.available_since) {
                room.notice(&outage, settings, chance, &mut commit);
            }
            let (mut results, mut last_payer) = (Vec::with_capacity(commands.len()), None);
            for (at, command) in commands.iter().enumerate() {
                let payer = payer_of(command, room);
                results.push(match self.admit(at, payer) {
                    Ok(()) => self.charged(payer, &mut commit, |commit| room.judge(command, settings, chance, commit)),
                    // Deadlines are applied all the same, or a turn of only such actions would leave the room due.
                    Err(refusal) => room.judge(&Command::Tick, settings, chance, &mut commit).and(Err(refusal)),
                });
                last_payer = payer.filter(|_| results[at].is_ok()).or(last_payer);
            }
            let fits = commit.to == commit.from || self.charged(last_payer, &mut commit, |commit| room.finish(commit));
            Judged { commit: Arc::new(commit), results, fits }
        })
    }

    fn admit(&self, at: usize, payer: Option<Payer>) -> Result<(), Refusal> {
        if self.late.binary_search(&at).is_ok() {
            return Err(too_late());
        }
        payer.map_or(Ok(()), |payer| self.deps.limits.check_payer(payer))
    }

    /// Charges `payer` for the time that `work` takes, and for the events that it adds.
    fn charged<T>(&self, payer: Option<Payer>, commit: &mut Commit, work: impl FnOnce(&mut Commit) -> T) -> T {
        let Some(payer) = payer.filter(|_| self.deps.limits.enforced) else { return work(commit) };
        let (before, had) = (self.deps.clock.thread_time(), commit.records.len());
        let done = work(commit);
        let stored = commit.records.iter().skip(had).map(Record::bytes).sum();
        self.deps.limits.charge(payer, self.deps.clock.thread_time() - before, stored);
        done
    }
}

/// None for a command that is too small to be charged for.
fn payer_of(command: &Command, room: &Room) -> Option<Payer> {
    let Command::Act { payer, action, .. } = command else { return None };
    payer.filter(|_| action.get().len() >= CHARGED_FROM_BYTES || room.is_heavy())
}
