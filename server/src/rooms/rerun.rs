//! Opens a room that follows another, with its settings and its people.

use std::sync::Arc;

use parlour_games::{Notice, Rerun};
use parlour_protocol::{Player, Refusal, RoomId, Seq, again::Again};
use serde_json::Value;

use super::{
    Command, Room, Rooms, Standing,
    open::{Extras, derived_id},
};
use crate::limits::Payer;

impl Rooms {
    /// `equip` is given the new room before its people are, so that a request which is cut short and sent again finishes
    /// the job, and one that is merely sent twice changes nothing.
    pub async fn run_again<Equipping: Future<Output = Result<(), Refusal>>>(
        &self,
        earlier: &Standing,
        (by, payer): (&Player, Payer),
        Again { key, config: changes, .. }: Again,
        equip: impl FnOnce(Standing) -> Equipping,
    ) -> Result<RoomId, Refusal> {
        let (from, player) = (earlier.id, by.id);
        let ask = move |room: &Room| (Arc::clone(&room.kind), room.rules.rerun(from, player));
        let (kind, Some(Rerun { mut config, inheritance, players, .. })) = self.inspect(from, ask).await? else {
            return Err(Refusal::bad_request("A room of this game cannot be run again."));
        };
        let fixed =
            key.map(|key| derived_id(&self.deps.store.secret, &format!("again:{from}:{player}:{}", key.as_str())));
        let id = fixed.unwrap_or_else(|| RoomId(self.deps.chance.bytes()));
        if !self.exists(id).await? {
            if let Value::Object(fields) = &mut config {
                fields.extend(changes);
                fields.retain(|_, value| !value.is_null());
            }
            let extras =
                Extras { others: &players, chat: earlier.options.chat, payer: Some(payer), ..Extras::default() };
            self.open(id, &kind, &config.to_string(), by, extras).await?;
        }
        if self.inspect(id, |room| room.seq == Seq(0)).await? {
            equip(self.standing(id, Some(by)).await?).await?;
        }
        self.execute(id, Command::Notice(Notice::Inherited(inheritance))).await?;
        Ok(id)
    }
}
