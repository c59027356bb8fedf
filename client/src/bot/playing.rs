//! Finds a connected bot's rounds, and plays them.

use std::{
    collections::HashSet,
    convert::Infallible,
    pin::pin,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use futures_util::{
    FutureExt, StreamExt,
    future::{Fuse, FusedFuture},
    stream::FuturesUnordered,
};
use parlour_protocol::{RoomId, arena::MatchOptions, code};
use serde_json::Value;
use tokio::{
    select,
    time::{sleep, timeout},
};

use super::seat::{Seat, wrapped};
use crate::{Client, Error, Json, Result, Room};

/// How often to look for a round that waits for the bot, since the reply to `match` can be lost with its socket.
const LOOK_EVERY: Duration = Duration::from_secs(3);
/// How long after a refused action the function is asked again, if the room has not changed.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// The author's function, from the view and `you` to an action.
pub type Choose<'a> = &'a mut (dyn FnMut(&Value, &Value) -> Result<Option<Value>> + Send);

pub struct Playing<'a, 'f> {
    pub client: &'a Client,
    pub home: &'a str,
    pub game: &'a str,
    pub choose: Mutex<Choose<'f>>,
    pub log: &'a (dyn Fn(&str) + Send + Sync),
}

impl Playing<'_, '_> {
    /// Rounds are played side by side, or two bots could each wait for the other in a different room.
    pub async fn run(&self, options: &MatchOptions) -> Result<Infallible> {
        let (mut entered, mut rounds) = (HashSet::new(), FuturesUnordered::new());
        let mut pairing = pin!(Fuse::terminated());
        let mut looking = pin!(self.waiting_rooms(Duration::ZERO));
        let mut found = Vec::from_iter(self.latest_room().await?);
        loop {
            rounds.extend(found.drain(..).filter(|room| entered.insert(*room)).map(|room| self.visit(room)));
            if rounds.is_empty() && pairing.is_terminated() {
                (self.log)("Waiting for an opponent");
                pairing.set(self.client.pair_with(self.game, options).fuse());
            }
            select! {
                opened = &mut pairing => found.push(opened?.room),
                Some(left) = rounds.next() => {
                    entered.remove(&left?);
                }
                waiting = &mut looking => {
                    found = waiting?;
                    looking.set(self.waiting_rooms(LOOK_EVERY));
                }
            }
        }
    }

    /// The bot's newest room of this game, where a round may still be in play from before a restart.
    async fn latest_room(&self) -> Result<Option<RoomId>> {
        let mut after = None;
        loop {
            let page = self.client.rooms_page(after, false).await?;
            let latest = page.rooms.iter().find(|room| room.listed.game == self.game).map(|room| room.listed.room);
            after = page.next;
            if latest.is_some() || after.is_none() {
                return Ok(latest);
            }
        }
    }

    async fn waiting_rooms(&self, pause: Duration) -> Result<Vec<RoomId>> {
        sleep(pause).await;
        let rooms = self.client.all_rooms(true).await?.into_iter().map(|room| room.listed);
        Ok(rooms.filter(|room| room.game == self.game).map(|room| room.room).collect())
    }

    /// Plays the room's round, if the bot has one in play there, and gives the room's id back.
    async fn visit(&self, id: RoomId) -> Result<RoomId> {
        let visit = async {
            let room = self.client.watch::<Json>(id).await?;
            if Seat::of(self.game, &room.current()?)?.playing {
                (self.log)(&format!("Playing at {}/r/{id}", self.home));
                let outcome = self.play_round(room).await?;
                (self.log)(&format!("Result: {outcome}"));
            }
            Ok(())
        };
        match visit.await {
            Err(Error::Refused(refusal)) if [code::NO_SUCH_ROOM, code::INTERNAL].contains(&&*refusal.code) => {
                (self.log)(&format!("Left {}/r/{id}: {} ({})", self.home, refusal.message, refusal.code));
            }
            outcome => outcome?,
        }
        Ok(id)
    }

    async fn play_round(&self, mut room: Room<Json>) -> Result<&'static str> {
        loop {
            let now = room.current()?;
            let seat = Seat::of(self.game, &now)?;
            if !seat.playing {
                return Ok(seat.outcome);
            }
            let choose = || self.choose.lock().unwrap_or_else(PoisonError::into_inner)(seat.view, &now.you);
            let (mut shown_at, mut patience) = (now.seq, Duration::MAX);
            if let Some(action) = if seat.to_move { choose()? } else { None } {
                match room.act(&wrapped(self.game, action)).await {
                    Ok(acted) => shown_at = acted.seq,
                    Err(Error::Refused(refusal)) => {
                        (self.log)(&format!("Refused: {} ({})", refusal.message, refusal.code));
                        patience = RETRY_AFTER;
                    }
                    Err(error) => return Err(error),
                }
            }
            let changed = room.until(|later| later.seq > now.seq && later.seq >= shown_at);
            timeout(patience, changed).await.ok().transpose()?;
        }
    }
}
