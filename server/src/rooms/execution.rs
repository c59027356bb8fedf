//! How an actor executes one turn's commands: it judges them in memory, and waits for the writer to store the outcome.

use std::{sync::Arc, time::Duration};

use parlour_protocol::{Refusal, code};

use super::{
    Command, CommandResult, ReplyTo,
    actor::Actor,
    interrupted,
    judging::{Haste, Judged, Turn},
    replication::Route,
    room::view_too_large,
    state::Loaded,
};
use crate::{availability::SHORTEST_OUTAGE, games::Fault, store::NotStored};

const ONE_BY_ONE_FOR: Duration = Duration::from_millis(250);

impl Actor {
    /// Gives each command's result, from this node or from the one that owns the room.
    pub async fn execute(&mut self, commands: &[Command], replies: &[ReplyTo]) -> Vec<CommandResult> {
        let results = match self.route().await {
            Ok(Route::Here) => match self.judge_and_store(commands, replies).await {
                Err(refusal) if [code::TOO_LARGE, code::INTERNAL].contains(&&*refusal.code) => {
                    Ok(Box::pin(self.judge_one_by_one(commands, replies)).await)
                }
                results => results,
            },
            Ok(Route::To(owner)) => Ok(Box::pin(self.forward(owner, commands, replies)).await),
            Err(refusal) => Err(refusal),
        };
        results.unwrap_or_else(|refusal| vec![Err(refusal); commands.len()])
    }

    async fn judge_and_store(
        &mut self,
        commands: &[Command],
        replies: &[ReplyTo],
    ) -> Result<Vec<CommandResult>, Refusal> {
        let mut judged = self.judge(commands, replies, Haste::IfQuick).await?;
        if judged.is_none() {
            let again = async {
                self.take_up_again().await?;
                self.judge(commands, replies, Haste::None).await
            };
            judged = Box::pin(again).await?;
        }
        let (loaded, judged) = judged.ok_or_else(interrupted)?;
        let room = &*loaded.room;
        let report = |fault| self.deps.report(self.id, room.num, room.kind.name, fault);
        let Judged { commit, results, fits } = judged.map_err(report)?;
        if commit.to == commit.from {
            if room.is_due(commit.at) {
                report(Fault("the room is due, but `wake` gives no event".to_owned()));
                self.back_off();
            }
            self.state.put_back(loaded);
            Box::pin(self.verify_unfenced_results()).await?;
            return Ok(results);
        }
        if !fits && commands.iter().any(|command| matches!(command, Command::Act { .. })) {
            return Err(view_too_large());
        }
        let stored = self.deps.writer.commit(Arc::clone(&commit)).await;
        let now = self.deps.clock.now();
        if stored.is_err() || now.since(commit.at) >= SHORTEST_OUTAGE {
            self.deps.availability.interrupted(now);
        }
        if matches!(stored, Err(NotStored::Fenced)) {
            tracing::warn!(room = commit.room.0, epoch = commit.epoch, "a commit was fenced: the room has moved on");
        }
        if stored.is_err() {
            self.unload_after_failure();
            return Err(Refusal::unavailable("The action could not be stored just now. Please try again."));
        }
        self.state.put_back_verified(loaded);
        self.announce(&commit);
        Ok(results)
    }

    /// Takes the room out of its state, and judges the commands. See [`Turn::judge`].
    async fn judge(
        &mut self,
        commands: &[Command],
        replies: &[ReplyTo],
        haste: Haste,
    ) -> Result<Option<(Loaded, Result<Judged, Fault>)>, Refusal> {
        self.recall_receipts(commands).await?;
        self.load_rules().await?;
        let turn = Turn {
            // Found before any is applied, so that a player's own batch does not make the rest of it look late.
            late: (0..commands.len()).filter(|&at| self.is_late(&commands[at], &replies[at])).collect(),
            now: self.deps.clock.now(),
            available_since: self.deps.available_since(),
            settings: self.deps.settings.current(),
            deps: Arc::clone(&self.deps),
        };
        Ok(turn.judge(self.state.take().ok_or_else(interrupted)?, commands, haste).await)
    }

    /// Loads and claims a room that was lost in judging.
    async fn take_up_again(&mut self) -> Result<(), Refusal> {
        self.ensure_loaded().await?;
        if let Route::Here = self.route().await? { Ok(()) } else { Err(interrupted()) }
    }

    /// A round ends under the rules that it began with, which this node may not have in memory.
    async fn load_rules(&self) -> Result<(), Refusal> {
        let room = self.state.room().ok_or_else(interrupted)?;
        if let Some(version) = room.rules.as_table().and_then(|table| table.version())
            && room.kind.scripted().is_some_and(|scripted| !scripted.has(version))
            && Box::pin(self.deps.library.version(&room.kind, version)).await?.is_none()
        {
            let fault = Fault(format!("the database does not have version {version} of its game"));
            return Err(self.deps.report(self.id, room.num, room.kind.name, fault));
        }
        Ok(())
    }

    /// Reads from the log whatever receipts the room has dropped for the players who are about to act.
    async fn recall_receipts(&mut self, commands: &[Command]) -> Result<(), Refusal> {
        let room = self.state.room_mut().ok_or_else(interrupted)?;
        room.trim_receipts();
        for command in commands {
            if let Command::Act { by, .. } = command
                && room.receipts.may_lack(by.id)
            {
                let read = async { self.deps.store.read().await?.receipts_of(room.num, room.seq, by.id).await };
                let stored = Box::pin(read).await?;
                let recalled = room.receipts.recall(by.id, &stored);
                recalled.map_err(|fault| self.deps.report(self.id, room.num, room.kind.name, fault))?;
            }
        }
        Ok(())
    }

    /// Finds which commands made the game panic or the view too large, so that only they are refused. Deadlines
    /// cannot be refused, so they are applied first.
    async fn judge_one_by_one(&mut self, commands: &[Command], replies: &[ReplyTo]) -> Vec<CommandResult> {
        let (mut results, started) = (Vec::new(), self.deps.clock.instant());
        for (command, reply) in [(&Command::Tick, &ReplyTo::Nobody)].into_iter().chain(commands.iter().zip(replies)) {
            let alone = async {
                // Each refusal costs a load. The first command is always judged, so that retries get somewhere.
                if results.len() > 1 && self.deps.clock.elapsed(started) > ONE_BY_ONE_FOR {
                    return Err(Refusal::unavailable("The room is too busy. Please try again."));
                }
                self.take_up_again().await?;
                self.judge_and_store(std::slice::from_ref(command), std::slice::from_ref(reply)).await?.swap_remove(0)
            };
            let result = alone.await;
            if results.is_empty() && result.as_ref().is_err_and(|refusal| refusal.code == code::INTERNAL) {
                self.back_off();
            }
            // A later command must not overtake one that is to be sent again.
            if let Err(refusal) = &result
                && refusal.is_temporary()
            {
                results.resize(commands.len() + 1, Err(refusal.clone()));
                break;
            }
            results.push(result);
        }
        results.split_off(1)
    }
}
