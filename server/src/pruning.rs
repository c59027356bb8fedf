//! Removes old rooms that were never played or are finished, where the operator's settings ask for that. A room that is
//! in play, that waits for a deadline or that is somebody's own is never removed.

use std::time::{Duration, Instant};

use parlour_games::Settings;
use parlour_protocol::{Refusal, Seq, Timestamp, http::Setting};
use tokio::sync::Mutex;

use crate::{
    Games,
    rooms::{Room, delete_room},
    settings::LiveSettings,
    store::{Change, RoomNum, RoomRow, Store, Stored},
    world::{Clock, Tasks},
};

pub(crate) const SCOPE: &str = "prune";
const UNPLAYED: &str = "unplayed_days";
const FINISHED: &str = "finished_days";

/// Each step takes one page of rooms, so that a pass does not crowd out play.
pub(crate) const STEP_EVERY: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_hours(24);
/// A room with more events than this counts as played, without a look at them.
const MOST_UNPLAYED_EVENTS: Seq = Seq(64);

/// Refuses a setting of this scope that would be passed over.
pub(crate) fn check(name: &str, setting: &Setting) -> Result<(), Refusal> {
    if ![UNPLAYED, FINISHED].contains(&name) {
        return Err(Refusal::bad_request(format!("The settings of `{SCOPE}` are `{UNPLAYED}` and `{FINISHED}`.")));
    }
    days(setting).map(drop).ok_or_else(|| {
        Refusal::bad_request(format!(
            "`{name}` must be a whole number of days, from 1 to 65,535. Unset it to keep every room."
        ))
    })
}

/// Text counts too, since that is what `settings set` stores unless it is told a type.
fn days(setting: &Setting) -> Option<u16> {
    let days = match setting {
        Setting::Integer(days) => u16::try_from(*days).ok(),
        Setting::Text(days) => days.trim().parse().ok(),
        _ => None,
    };
    days.filter(|days| *days > 0)
}

/// For how many days each kind of room is kept after its last event. None is for ever.
#[derive(Clone, Copy, Default, PartialEq)]
struct Policy {
    unplayed: Option<u16>,
    finished: Option<u16>,
}

impl Policy {
    fn of(settings: &Settings) -> Self {
        let [unplayed, finished] = [UNPLAYED, FINISHED].map(|name| settings.get(SCOPE, name).and_then(days));
        Self { unplayed, finished }
    }
}

/// One look at every room. Another starts a day after it did, or when the policy changes.
struct Pass {
    policy: Policy,
    started: Instant,
    /// The last room that was looked at. None once they all have been.
    after: Option<RoomNum>,
}

pub(crate) struct Pruning {
    store: Store,
    games: Games,
    settings: LiveSettings,
    clock: Clock,
    tasks: Tasks,
    pass: Mutex<Pass>,
}

impl Pruning {
    pub fn new(store: Store, games: Games, settings: LiveSettings, clock: Clock, tasks: Tasks) -> Self {
        let pass = Mutex::new(Pass { policy: Policy::default(), started: clock.instant(), after: None });
        Self { store, games, settings, clock, tasks, pass }
    }

    pub async fn step(&self) -> Stored<()> {
        let (mut pass, policy) = (self.pass.lock().await, self.policy());
        if policy != pass.policy || (pass.after.is_none() && self.clock.elapsed(pass.started) >= DAY) {
            let after = (policy != Policy::default()).then_some(RoomNum(0));
            *pass = Pass { policy, started: self.clock.instant(), after };
        }
        let Some(after) = pass.after else { return Ok(()) };
        let rooms = self.store.read().await?.rooms_after(after).await?;
        if rooms.is_empty() {
            pass.after = None;
        }
        let mut removed = 0;
        let page = async {
            for row in rooms.iter().take_while(|_| self.policy() == policy) {
                // First, so that a room whose queries fail does not block the rest.
                pass.after = Some(row.num);
                if self.has_expired(row, policy).await? && self.remove(row).await? {
                    removed += 1;
                }
            }
            Ok(())
        };
        let done = page.await;
        if removed > 0 {
            tracing::info!(removed, "pruned old rooms");
        }
        done
    }

    fn policy(&self) -> Policy {
        Policy::of(&self.settings.current())
    }

    /// Asks the cheapest questions first, so that few rooms are loaded.
    async fn has_expired(&self, row: &RoomRow, policy: Policy) -> Stored<bool> {
        let now = self.clock.now();
        let outlived = |days: Option<u16>, since: Timestamp| days.is_some_and(|days| since + DAY * days.into() <= now);
        let may_go = |since| outlived(policy.unplayed, since) || outlived(policy.finished, since);
        let Ok(kind) = self.games.named(&row.game) else { return Ok(false) };
        // Without a history, nothing says when a room was last played.
        if kind.personal || (!kind.keeps_history && row.seq > Seq(0)) || !may_go(row.created_at) {
            return Ok(false);
        }
        let mut db = self.store.read().await?;
        let is_short = row.seq <= MOST_UNPLAYED_EVENTS;
        let latest = db.events(row.num, Seq(if is_short { 0 } else { row.seq.0 - 1 }), row.seq).await?;
        let last_event = latest.last().map_or(row.created_at, |record| record.at);
        // Only a player's action leaves a receipt. Other events come of deadlines and notices.
        let unplayed = is_short && latest.iter().all(|record| record.receipt.is_none());
        let (goes_as_unplayed, goes_if_finished) =
            (unplayed && outlived(policy.unplayed, last_event), outlived(policy.finished, last_event));
        if !goes_as_unplayed && !goes_if_finished {
            return Ok(false);
        }
        let is_over = Room::peek(&mut db, &self.games, &self.tasks, row.id).await?.and_then(|room| {
            room.ask("pruning", |room| room.rules.due().is_none() && (goes_as_unplayed || room.rules.is_finished()))
        });
        // Nothing is known of a room with a fault, so it stays.
        Ok(is_over.unwrap_or(false))
    }

    /// Returns false, and changes nothing, if the room has moved on since `row` was read or has already gone.
    async fn remove(&self, row: &RoomRow) -> Stored<bool> {
        let mut tx = self.store.write().await?;
        if tx.claim_room(row.num).await?.is_none_or(|(_, head)| head != row.seq) {
            return Ok(false);
        }
        delete_room(&mut tx, &self.games, row).await?;
        tx.record_change(Change::RoomRemoved(row.id)).await?;
        tx.commit().await.map(|()| true)
    }
}
