//! A room in memory: its game, its place in the log and its receipts. It judges commands and builds the commit that
//! stores them, and does no I/O.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bytes::Bytes;

use parlour_games::{Context, Notice, Score, Settings, table::engine::Listing};
use parlour_protocol::{Key, Player, PlayerId, Refusal, RoomId, Seq, Timestamp, limits::VIEW_BYTES, reply::Acted};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Command, CommandResult, not_yours,
    outreach::{Outreach, Seated, raise},
    receipts::{Incomplete, Receipt, Receipts, fingerprint},
    weight,
};
use crate::{
    games::{Effects, Fault, Kind, Reach, Rules},
    json,
    store::{Commit, Record, RoomNum, Seat, StoredRoom, entrant},
    world::Chance,
};

/// A snapshot is taken once the log since the last is as long as that was, and at least this long. So loading reads
/// a bounded amount, and an event's share of the snapshots does not grow with the room.
const SNAPSHOT_AFTER_BYTES: usize = 16 << 10;

pub(crate) struct Room {
    pub id: RoomId,
    pub num: RoomNum,
    pub kind: Arc<Kind>,
    pub rules: Box<dyn Rules>,
    pub seq: Seq,
    pub epoch: i64,
    /// The public view at `seq`, as JSON.
    pub view: Arc<str>,
    /// Who may see a difference from the state that watchers were last shown.
    pub reach: Reach,
    /// Met while reading the game, and not yet reported.
    pub fault: OnceLock<Fault>,
    /// Made when it is first asked for, and again after any event that everyone can see. None if the game has none.
    pub(super) export: OnceLock<Option<Bytes>>,
    pub(super) receipts: Receipts,
    pub(super) created_by: PlayerId,
    outreach: Outreach,
    title: String,
    /// For a table, as it is stored.
    listing: Option<Listing>,
    clock: Timestamp,
    snapshot_bytes: usize,
    bytes_since_snapshot: usize,
    /// For how many more turns it counts as heavy, whatever its size.
    slow_for: u8,
}

#[derive(Serialize, Deserialize)]
struct Snapshot<R, G> {
    clock: Timestamp,
    receipts: R,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    incomplete: Option<Incomplete>,
    game: G,
}

/// The snapshot of a room that has just been opened.
pub(super) fn first_snapshot(rules: &dyn Rules, clock: Timestamp, seated: &[PlayerId]) -> String {
    json::text(&Snapshot { clock, receipts: Receipts::seating(seated), incomplete: None, game: rules.state() })
}

pub(crate) fn view_too_large() -> Refusal {
    Refusal::too_large("This would make the room too large to show: its view has to fit in a message of 1 MiB.")
}

pub(super) fn fits(view: &str) -> bool {
    view.len() <= VIEW_BYTES
}

impl Room {
    /// The room at its snapshot. [`Room::replay`] brings it up to date.
    pub fn restore(stored: StoredRoom, kind: Arc<Kind>) -> Result<Self, Fault> {
        let mut snapshot: Snapshot<Receipts, &RawValue> = Fault::read("snapshot", &stored.snapshot)?;
        snapshot.receipts.incomplete = snapshot.incomplete;
        Ok(Self {
            id: stored.row.id,
            num: stored.row.num,
            rules: kind.restore(snapshot.game.get())?,
            fault: OnceLock::new(),
            export: OnceLock::new(),
            kind,
            seq: stored.snapshot_seq,
            epoch: stored.epoch,
            view: "".into(),
            reach: Reach::Anyone,
            created_by: stored.row.created_by,
            outreach: Outreach::default(),
            title: stored.row.title,
            listing: None,
            clock: snapshot.clock,
            receipts: snapshot.receipts,
            snapshot_bytes: stored.snapshot.len(),
            bytes_since_snapshot: 0,
            slow_for: 0,
        })
    }

    /// Applies stored events, which must lead from the room's `seq` to `until`. After an error the room is of no use.
    pub fn replay(&mut self, records: &[Record], until: Seq) -> Result<(), Fault> {
        let gap = |seq: Seq| Fault(format!("the stored log has a gap after event {seq}"));
        Fault::guard("loading", || {
            for record in records {
                if record.seq != self.seq.next() {
                    return Err(gap(self.seq));
                }
                let reach = self.rules.replay(&record.event);
                self.reach.widen(reach.map_err(|fault| Fault(format!("{fault}, in event {}", record.seq)))?);
                if let Some(receipt) = &record.receipt {
                    let (player, receipt) = Fault::read("receipt", receipt)?;
                    self.receipts.keep(player, receipt);
                }
                (self.seq, self.clock) = (record.seq, record.at);
                self.bytes_since_snapshot += record.bytes();
            }
            // Another node has stored these, with prompts of its own working out.
            self.outreach = Outreach::default();
            self.trim_receipts();
            self.refresh_view();
            self.title = self.rules.title();
            self.listing = self.rules.as_table().map(|table| table.listing());
            if self.seq == until { Ok(()) } else { Err(gap(self.seq)) }
        })?
    }

    /// Asks the game something that changes nothing, so that a panic in it need cost nobody else anything.
    pub fn ask<T>(&self, during: &str, question: impl FnOnce(&Self) -> T) -> Option<T> {
        Fault::guard(during, || question(self)).map_err(|fault| self.fault.set(fault)).ok()
    }

    /// Replaces `json` with what the player sees besides the view, or with null if the game fails to say.
    pub fn you(&self, player: PlayerId, json: &mut Vec<u8>) {
        json.clear();
        if self.ask("`you`", |room| room.rules.you(player, json)).is_none() {
            *json = b"null".into();
        }
    }

    /// Only the log can bring dropped receipts back, so a game that has none keeps them all.
    pub fn trim_receipts(&mut self) {
        if self.kind.keeps_history {
            self.receipts.trim();
        }
    }

    pub fn is_heavy(&self) -> bool {
        self.slow_for > 0 || self.snapshot_bytes + self.bytes_since_snapshot + self.view.len() >= weight::HEAVY
    }

    pub fn note_time_to_judge(&mut self, took: Duration) {
        self.slow_for =
            if took >= weight::SLOW_TURN { weight::STAYS_HEAVY_FOR } else { self.slow_for.saturating_sub(1) };
    }

    pub fn is_due(&self, time: Timestamp) -> bool {
        self.rules.due().is_some_and(|due| due <= time)
    }

    pub fn admit(&self, viewer: Option<PlayerId>) -> Result<(), Refusal> {
        if self.kind.personal && viewer != Some(self.created_by) { Err(not_yours()) } else { Ok(()) }
    }

    /// Whether the player opened the room or has changed it.
    pub fn seats(&self, player: PlayerId) -> bool {
        self.players().has(player)
    }

    fn players(&self) -> Seated<'_> {
        Seated { creator: self.created_by, receipts: &self.receipts }
    }

    /// See [`Seated::prompts`].
    pub(super) fn prompts(&self) -> (String, Vec<Seat>) {
        self.players().prompts(&*self.rules)
    }

    /// Whether the player has acted so often that their next action needs a [`Watermark`](super::Watermark) above 0.
    pub fn needs_watermark(&self, player: PlayerId) -> bool {
        self.receipts.is_filling_up(player)
    }

    /// Changes whenever someone takes a seat.
    pub fn seated(&self) -> usize {
        self.receipts.players()
    }

    /// The time up to which the room has heard of every outage.
    pub fn clock(&self) -> Timestamp {
        self.clock
    }

    /// The notice of an outage that ended after `heard_until`. Only a room that waits for a deadline is told.
    pub fn outage(&self, heard_until: Timestamp, available_since: Timestamp) -> Option<Notice> {
        (available_since > heard_until && self.rules.due().is_some())
            .then_some(Notice::Outage { until: available_since })
    }

    /// Whether the notice would change the room. Asking needs no claim on it.
    pub fn heeds(&self, notice: &Notice, settings: &Settings, mut chance: &Chance) -> bool {
        let cx = &mut Context::new(self.id, self.clock, &mut chance, settings);
        self.ask("`notice`", |room| room.rules.heeds(notice, cx)).unwrap_or(false)
    }

    /// An empty commit that starts where the room is now.
    pub fn begin(&mut self, now: Timestamp) -> Commit {
        self.clock = self.clock.max(now);
        Commit {
            room: self.num,
            game: self.kind.name,
            epoch: self.epoch,
            from: self.seq,
            to: self.seq,
            at: self.clock,
            due: None,
            records: Vec::new(),
            snapshot: None,
            title: None,
            placings: None,
            listing: None,
            seats: Vec::new(),
            prompts: None,
            alerts: Vec::new(),
            board: String::new(),
            scores: Vec::new(),
            tallies: Vec::new(),
        }
    }

    /// Judges a command, after any deadline that has passed, and adds what came of it to `commit`.
    pub fn judge(
        &mut self,
        command: &Command,
        settings: &Settings,
        mut chance: &Chance,
        commit: &mut Commit,
    ) -> CommandResult {
        let cx = &mut Context::new(self.id, self.clock, &mut chance, settings);
        let effects = self.rules.wake(cx);
        self.record(effects, commit);
        match command {
            Command::Act { by, key, action, .. } => return self.act(by, key, action, cx, commit),
            Command::Notice(notice) => self.notice(notice, settings, chance, commit),
            Command::Tick => self.notice(&Notice::SettingsChanged, settings, chance, commit),
        }
        Ok(Acted { seq: self.seq, result: None })
    }

    /// Gives the game a notice, leaving its deadlines for later.
    pub fn notice(&mut self, notice: &Notice, settings: &Settings, mut chance: &Chance, commit: &mut Commit) {
        let effects = self.rules.notice(notice, &mut Context::new(self.id, self.clock, &mut chance, settings));
        self.record(effects, commit);
    }

    fn act(
        &mut self,
        by: &Player,
        key: &Key,
        action: &RawValue,
        cx: &mut Context,
        commit: &mut Commit,
    ) -> CommandResult {
        self.admit(Some(by.id))?;
        let fingerprint = fingerprint(action);
        if let Some(result) = self.receipts.repeat(by.id, key, fingerprint) {
            return result;
        }
        let mut effects = self.rules.act(by, action.get(), cx)?;
        let (result, changed) = (effects.outcome.take(), !effects.events.is_empty());
        self.record(effects, commit);
        if let Some(last) = commit.records.last_mut().filter(|_| changed) {
            if !self.seats(by.id) {
                commit.seats.push((by.id, None));
            }
            let receipt = Receipt(key.clone(), fingerprint, self.seq, result.clone());
            last.receipt = Some(json::text(&(by.id, &receipt)));
            self.receipts.keep(by.id, receipt);
        }
        Ok(Acted { seq: self.seq, result })
    }

    fn record(&mut self, effects: Effects, commit: &mut Commit) {
        for (place, alert) in effects.alerts {
            raise(alert, self.seq.0 + 1 + place as u64, commit);
        }
        for event in effects.events {
            self.seq = self.seq.next();
            commit.records.push(Record { seq: self.seq, at: self.clock, event, receipt: None });
        }
        commit.to = self.seq;
        commit.placings = commit.placings.take().or_else(|| effects.placings.as_ref().map(json::text));
        self.reach.widen(effects.reach);
        self.outreach.reprompt.widen(effects.reprompt);
        for score in effects.scores {
            match score {
                Score::Tally(player, name) => commit.tallies.push((player, name)),
                score => commit.scores.extend(entrant::change(score)),
            }
        }
    }

    /// Completes a commit that has events, and makes the new view. Returns false if that has grown too large.
    pub fn finish(&mut self, commit: &mut Commit) -> bool {
        commit.due = self.rules.due();
        self.outreach.finish(&*self.rules, &Seated { creator: self.created_by, receipts: &self.receipts }, commit);
        let title = self.rules.title();
        if title != self.title {
            commit.title = Some(title.clone());
            self.title = title;
        }
        let listing = self.rules.as_table().map(|table| table.listing());
        if listing != self.listing {
            (commit.listing, self.listing) = (listing.clone(), listing);
        }
        if !commit.scores.is_empty() {
            match self.kind.board_of(self.id) {
                Some(board) => commit.board = board,
                None => commit.scores.clear(),
            }
        }
        self.bytes_since_snapshot += commit.records.iter().map(Record::bytes).sum::<usize>();
        if !self.kind.keeps_history || self.bytes_since_snapshot >= self.snapshot_bytes.max(SNAPSHOT_AFTER_BYTES) {
            let snapshot = self.snapshot();
            (self.snapshot_bytes, self.bytes_since_snapshot) = (snapshot.len(), 0);
            commit.snapshot = Some(snapshot);
        }
        if !self.kind.keeps_history {
            commit.records.clear();
        }
        let before = self.view.len();
        self.refresh_view();
        fits(&self.view) || self.view.len() <= before
    }

    fn refresh_view(&mut self) {
        if matches!(self.reach, Reach::Anyone) {
            (self.view, self.export) = (self.rules.view().into(), OnceLock::new());
        }
    }

    pub fn snapshot(&self) -> String {
        json::text(&Snapshot {
            clock: self.clock,
            receipts: &self.receipts,
            incomplete: self.receipts.incomplete.clone(),
            game: self.rules.state(),
        })
    }
}
