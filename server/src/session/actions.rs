//! Hands an `act` to its room. In a cluster it goes with its socket's [`Watermark`], which may have to be found first.

use std::sync::Arc;

use parlour_protocol::{Player, PlayerId, Refusal, Seq, limits, request::Act};

use super::{Input, Session};
use crate::{
    rooms::{self, Command, Message, ReplyTo, Room, Watermark},
    socket::Reply,
};

impl<R: Input> Session<R> {
    pub(super) fn can_act_at_once(&self, room: &str) -> bool {
        self.services.freezes.is_none() || self.watermarks.get(room).is_some_and(|mark| !mark.needs_renewal())
    }

    pub(super) fn act(&self, Act { room, key, action }: Act, by: Player, reply: Reply) {
        let (arrived_at, watermark) = (self.arrived_at(), self.watermarks.get(room.as_str()).cloned());
        match (rooms::parse_id(&room), self.services.limits.reserve_action(action.get().len())) {
            (Ok(room), Ok(memory)) => {
                let reply = ReplyTo::Socket { reply: reply.with_memory(memory), arrived_at, watermark };
                let act = Command::Act { payer: Some(self.address.payer(by.id)), by, key, action };
                self.services.rooms.send(room, Message::Command(act, reply));
            }
            (Err(refusal), _) | (_, Err(refusal)) => reply.refuse(refusal),
        }
    }

    /// Reads the room's `seq`, and takes it for the watermark if the client then shows that it is still there.
    pub(super) async fn renew_watermark(&mut self, room: &str, player: PlayerId) -> Result<(), Refusal> {
        let needed = move |room: &Room| room.needs_watermark(player).then_some(room.seq);
        let seq = match self.services.rooms.read(rooms::parse_id(room)?, Some(player), needed).await? {
            Some(seq) if self.is_still_there().await => seq,
            _ => Seq(0),
        };
        if self.watermarks.len() >= limits::SUBSCRIPTIONS && !self.watermarks.contains_key(room) {
            self.watermarks.pop_first();
        }
        let watermark: &Arc<Watermark> = self.watermarks.entry(room.into()).or_default();
        watermark.renew(seq);
        Ok(())
    }
}
