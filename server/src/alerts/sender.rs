//! Sends the deliveries that are due. A receiver is leased to one task on one node, so it gets one thing at a time, and
//! whatever a dead node was sending is taken up when its lease ends.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use parking_lot::Mutex;
use parlour_protocol::{Refusal, Timestamp, code, reach::Attempt};
use tokio::sync::Notify;

use super::{
    Couriers,
    allowance::{self, Exceeded},
    couriers::{Outcome, Parcel, Tried},
    words,
};
use crate::{
    rooms::Rooms,
    store::{Conn, Delivery, Medium, Receiver, Store, Stored, Subject},
    world::{Clock, Tasks},
};

/// How long a receiver is leased for, which is longer than any courier takes.
const LEASE: Duration = Duration::from_secs(30);
const FIRST_RETRY: Duration = Duration::from_secs(5);
const LONGEST_RETRY: Duration = Duration::from_hours(1);
const LONGEST_PAUSE: Duration = Duration::from_hours(24);
const GIVE_UP_AFTER: Duration = Duration::from_hours(72);
/// How long a request that is under way may hold up a shutdown.
const GRACE: Duration = Duration::from_secs(1);
/// Lets the receivers that finish together share the next query.
const BETWEEN_ROUNDS: Duration = Duration::from_millis(20);

/// The lane of every address, which all go through one relay. A URL's lane is its origin.
pub(super) const MAIL_LANE: &str = "mail";
const PER_LANE: usize = 64;
const MAIL_AT_ONCE: usize = 4;
const AT_ONCE: usize = 1_024;

pub(crate) struct Sender {
    pub store: Store,
    pub rooms: Rooms,
    pub couriers: Arc<Couriers>,
    pub clock: Clock,
    pub tasks: Tasks,
    /// Notified when there may be more to send.
    pub queued: Arc<Notify>,
    /// How many are being sent in each lane, so that a service which hangs takes only its own share.
    pub busy: Mutex<BTreeMap<String, usize>>,
    /// Held while a push is encrypted and signed, so that a thousand of them take one core and not all.
    pub sealing: tokio::sync::Mutex<()>,
}

/// A place in a lane, which is given up when this is dropped.
struct Place(Arc<Sender>, String);

impl Drop for Place {
    fn drop(&mut self) {
        let mut busy = self.0.busy.lock();
        busy.entry(self.1.clone()).and_modify(|count| *count -= 1);
        busy.retain(|_, count| *count > 0);
    }
}

/// What became of a delivery.
enum Step {
    Tried(Tried),
    Stale,
    /// The room could not be asked for the words.
    Unworded(Duration),
    OverLimit(Exceeded),
}

fn back_off(failures: u32) -> Duration {
    FIRST_RETRY.saturating_mul(3_u32.saturating_pow(failures - 1)).min(LONGEST_RETRY)
}

impl Sender {
    pub async fn send_due(self: Arc<Self>) -> Stored<()> {
        let due = self.store.read().await?.receivers_due(self.clock.now(), PER_LANE).await?;
        let due: Vec<_> = due.into_iter().filter_map(|(id, lane)| Some((id, self.take_place(lane)?))).collect();
        if due.is_empty() || self.tasks.stopping.is_cancelled() {
            return Ok(());
        }
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        let leased =
            tx.lease_receivers(&Vec::from_iter(due.iter().map(|(id, _)| id.as_str())), now, now + LEASE).await?;
        tx.commit().await?;
        let leased = BTreeSet::from_iter(leased);
        for (id, place) in due.into_iter().filter(|(id, _)| leased.contains(id)) {
            let sender = Arc::clone(&self);
            self.tasks.spawn_in_flight(async move {
                let served = sender.serve(&id, now + LEASE).await;
                drop(place);
                // After a failed query, the lease runs out and the delivery is tried again.
                if served.is_ok() {
                    sender.queued.notify_one();
                }
            });
        }
        self.clock.sleep(BETWEEN_ROUNDS).await;
        Ok(())
    }

    fn take_place(self: &Arc<Self>, lane: String) -> Option<Place> {
        let most = match lane.as_str() {
            // Left for a node that has a relay.
            MAIL_LANE if !self.couriers.has_mail() => 0,
            MAIL_LANE => MAIL_AT_ONCE,
            _ => PER_LANE,
        };
        let mut busy = self.busy.lock();
        if busy.get(&lane).copied().unwrap_or(0) >= most || busy.values().sum::<usize>() >= AT_ONCE {
            return None;
        }
        *busy.entry(lane.clone()).or_default() += 1;
        Some(Place(Arc::clone(self), lane))
    }

    /// Tries the receiver's oldest delivery, and ends the lease.
    async fn serve(&self, id: &str, lease: Timestamp) -> Stored<()> {
        let mut db = self.store.read().await?;
        let found = db.receiver(id).await?.zip(db.next_delivery(id, self.clock.now()).await?);
        drop(db);
        let step = match &found {
            Some((receiver, delivery)) => Some(self.attempt(receiver, delivery).await?),
            None => None,
        };
        let (mut tx, now) = (self.store.write().await?, self.clock.now());
        let pause = if let Some(Step::Tried(tried)) = &step { tried.pause } else { Duration::ZERO };
        tx.release_receiver(id, lease, now + pause.min(LONGEST_PAUSE)).await?;
        if let Some(((receiver, delivery), step)) = found.zip(step) {
            record(&mut tx, &receiver, &delivery, step, now).await?;
        }
        tx.commit().await
    }

    async fn attempt(&self, receiver: &Receiver, delivery: &Delivery) -> Stored<Step> {
        let parcel = match self.pack(receiver, delivery).await {
            Ok(Some(parcel)) => parcel,
            Err(refusal) if refusal.is_temporary() => return Ok(Step::Unworded(Duration::from_secs(1))),
            Err(refusal) if refusal.code != code::NO_SUCH_ROOM => return Ok(Step::Unworded(Duration::from_mins(5))),
            _ => return Ok(Step::Stale),
        };
        if receiver.to.medium == Medium::Mail && delivery.tries == 0 {
            let mut tx = self.store.write().await?;
            match self.couriers.allowance().spend(&mut tx, receiver, delivery.subject, self.clock.now()).await? {
                Some(exceeded) => return Ok(Step::OverLimit(exceeded)),
                None => tx.commit().await?,
            }
        }
        let stopped = async {
            self.tasks.stopping.cancelled().await;
            self.clock.sleep(GRACE).await;
        };
        Ok(Step::Tried(tokio::select! {
            biased;
            tried = self.couriers.deliver(receiver, parcel) => tried,
            () = stopped => Tried::new(Outcome::Failed, "The server was restarting."),
        }))
    }

    /// None if there is no longer anything to send.
    async fn pack(&self, receiver: &Receiver, delivery: &Delivery) -> Result<Option<Parcel>, Refusal> {
        let now = self.clock.now();
        if now.since(delivery.starts) > GIVE_UP_AFTER || !self.couriers.reaches(receiver, delivery.subject) {
            return Ok(None);
        }
        Ok(match (delivery.subject, receiver.to.player, receiver.to.room) {
            (Subject::Confirmation, ..) => Some(self.couriers.confirmation(receiver, delivery)),
            (Subject::Reset, Some(player), _) => {
                let account = self.store.read().await?.account(player).await?;
                account.and_then(|account| self.couriers.reset(receiver, delivery, &account, now))
            }
            (.., Some((_, room))) => {
                let (asked, to) = (delivery.clone(), receiver.to.clone());
                let words = self.rooms.inspect(room, move |room| words::words(room, &asked, &to, now)).await?;
                let (couriers, to, asked) = (Arc::clone(&self.couriers), receiver.clone(), delivery.clone());
                let wrap = async move { words.and_then(|words| couriers.about_room(&to, &asked, room, words)) };
                if receiver.to.medium == Medium::Push {
                    let _turn = self.sealing.lock().await;
                    self.tasks.offload(wrap).await
                } else {
                    wrap.await
                }
            }
            _ => None,
        })
    }

    pub async fn forget_old_counts(&self) -> Stored<()> {
        let mut tx = self.store.write().await?;
        tx.forget_mail_counts(allowance::hour_of(self.clock.now()) - 1).await?;
        tx.commit().await
    }
}

async fn record(tx: &mut Conn, receiver: &Receiver, delivery: &Delivery, step: Step, now: Timestamp) -> Stored<()> {
    let (id, tries) = (receiver.id.as_str(), delivery.tries);
    match step {
        Step::Stale => tx.finish_delivery(id, &delivery.id).await,
        Step::Unworded(wait) => tx.retry_delivery(id, &delivery.id, tries, now + wait).await,
        Step::OverLimit(exceeded) => {
            let message = "It waits for the next hour, since the limit on mail for this one has been reached.";
            tx.note_attempt(id, &Attempt::new(now, false, message.to_owned())).await?;
            if let (Exceeded::RoomOrSite, Some((room, _))) = (exceeded, receiver.to.room) {
                tx.postpone_mail(room, allowance::next_hour(now)).await?;
            }
            tx.retry_delivery(id, &delivery.id, tries, allowance::next_hour(now)).await
        }
        Step::Tried(tried) => {
            tx.note_attempt(id, &tried.attempt(now)).await?;
            match tried.outcome {
                Outcome::Delivered | Outcome::Refused => tx.finish_delivery(id, &delivery.id).await,
                Outcome::Failed => tx.retry_delivery(id, &delivery.id, tries + 1, now + back_off(tries + 1)).await,
                Outcome::Gone if receiver.to.medium == Medium::Push => tx.remove_receiver(id).await,
                Outcome::Gone => tx.switch_off(id).await,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_wait_is_three_times_the_last_up_to_an_hour() {
        assert_eq!([1, 2, 3, 6, 7, 100].map(|failures| back_off(failures).as_secs()), [5, 15, 45, 1_215, 3_600, 3_600]);
    }
}
