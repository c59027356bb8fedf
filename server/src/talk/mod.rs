//! Chat and signals, which pass beside a room's game and never wait for its owner. A message is stored by whichever node
//! it arrives at. Each node then reads what is new from SQL, so all [listeners](channel) get one order.

mod channel;
mod moderation;

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use channel::Channel;
use parking_lot::Mutex;
use parlour_protocol::{
    Player, PlayerId, Refusal, RoomId, code,
    talk::{ChatMessage, ChatMode, MESSAGE_CHARS, SIGNAL_BYTES, Say, Signal},
    text,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    cluster::Cluster,
    rooms::{Rooms, Standing, parse_id},
    socket::{MANY_SOCKETS, Outbox, SocketId},
    store::{RoomNum, Store, Stored},
    world::{Clock, Tasks},
};

/// How soon a listener hears of a message if word of it was lost, or a command removed it.
pub(crate) const AUDIT_EVERY: Duration = Duration::from_secs(1);
const AUDITED_AT_ONCE: usize = 5_000;

pub(crate) struct Talk {
    pub store: Store,
    pub rooms: Rooms,
    pub cluster: Option<Arc<Cluster>>,
    pub clock: Clock,
    pub tasks: Tasks,
    /// The rooms that someone on this node listens to.
    pub channels: Mutex<BTreeMap<RoomId, Arc<Channel>>>,
}

/// To the other nodes that have the room loaded.
#[derive(Serialize, Deserialize)]
pub(crate) enum PeerTalk {
    ChatChanged,
    Signal { player: PlayerId, data: Box<RawValue> },
}

/// Whom a mute is for: a member on all their devices or, in a game without members, one player.
fn speaker(standing: &Standing, player: PlayerId) -> String {
    standing.member.map_or_else(|| player.to_string(), |member| member.to_string())
}

impl Talk {
    /// Sends the socket the room's latest messages, and then whatever follows. It must already watch the room.
    pub fn listen(&self, id: RoomId, room: RoomNum, outbox: &Arc<Outbox>) {
        let mut channels = self.channels.lock();
        let channel = channels.entry(id).or_insert_with(|| Arc::new(Channel::new(id, room)));
        channel.add(Arc::clone(outbox));
        self.catch_up(channel);
    }

    pub fn stop_listening(&self, id: RoomId, socket: SocketId) {
        let mut channels = self.channels.lock();
        if channels.get(&id).is_some_and(|channel| channel.remove(socket)) {
            channels.remove(&id);
        }
    }

    pub async fn say(&self, Say { room, key, text, .. }: Say, by: &Player) -> Result<(), Refusal> {
        let standing = self.rooms.standing(parse_id(&room)?, Some(by)).await?;
        let name = standing.check_belongs()?.to_owned();
        if text.trim().chars().count() > MESSAGE_CHARS {
            return Err(Refusal::too_large(format!("A message may have at most {MESSAGE_CHARS} characters.")));
        }
        let text = text::paragraphs("A message", &text, MESSAGE_CHARS).map_err(Refusal::bad_request)?;
        if text::fold(&text).is_empty() {
            return Err(Refusal::bad_request("A message needs some text."));
        }
        // Found before the transaction, which is kept short, and given only if the key is new.
        let allowed = self.check_unmuted(&standing, by.id).await.and(match standing.options.chat {
            ChatMode::On => Ok(()),
            ChatMode::Reactions => Err(Refusal::forbidden("Players who were paired can only send reactions.")),
            _ => Err(Refusal::forbidden("Chat has been turned off in this room.")),
        });
        let mut tx = self.store.write().await?;
        let id = tx.advance_chat(standing.room).await?.unsigned_abs();
        match tx.said(standing.room, by.id, &key).await? {
            Some(Some(first)) if first != text => {
                return Err(Refusal::new(
                    code::KEY_REUSED,
                    "This key was used for another message. Give each its own.",
                ));
            }
            Some(_) => return Ok(()),
            None => allowed?,
        }
        tx.add_message(standing.room, &key, &ChatMessage::new(id, by.id, name, text, self.clock.now())).await?;
        tx.commit().await?;
        self.announce(standing.id);
        Ok(())
    }

    pub async fn signal(&self, Signal { room, data, .. }: Signal, by: &Player, from: SocketId) -> Result<(), Refusal> {
        let id = parse_id(&room)?;
        if data.get().len() > SIGNAL_BYTES {
            return Err(Refusal::too_large("A signal's `data` may have at most 1 KiB."));
        }
        let (channel, now) = (self.channel(id), self.clock.instant());
        if !channel.as_ref().is_some_and(|channel| channel.may_signal(by.id, now)) {
            let standing = self.rooms.standing(id, Some(by)).await?;
            standing.check_belongs()?;
            self.check_unmuted(&standing, by.id).await?;
            channel.iter().for_each(|channel| channel.allow_signals(by.id, now));
        }
        self.pass_signal(id, by.id, &data, Some(from), now);
        self.cluster
            .iter()
            .for_each(|cluster| cluster.publish(id, &PeerTalk::Signal { player: by.id, data: data.clone() }));
        Ok(())
    }

    async fn check_unmuted(&self, standing: &Standing, player: PlayerId) -> Result<(), Refusal> {
        if standing.is_personal {
            return Err(Refusal::forbidden("There is nobody else in this room to talk to."));
        }
        if !standing.manages && self.store.read().await?.is_muted(standing.room, &speaker(standing, player)).await? {
            return Err(Refusal::forbidden("You have been muted in this room."));
        }
        Ok(())
    }

    pub fn hear_peer(&self, id: RoomId, talk: PeerTalk) {
        match talk {
            PeerTalk::ChatChanged => self.channel(id).iter().for_each(|channel| self.chat_changed(channel)),
            PeerTalk::Signal { player, data } => self.pass_signal(id, player, &data, None, self.clock.instant()),
        }
    }

    /// Finds the listeners who are behind, since pub/sub loses messages and slow readers are passed over.
    pub async fn audit(&self) -> Stored<()> {
        let channels: Vec<_> = self.channels.lock().values().cloned().collect();
        for channels in channels.chunks(AUDITED_AT_ONCE) {
            let known: Vec<_> = channels.iter().map(|channel| (channel.room, channel.oldest_version())).collect();
            let mut behind = self.store.read().await?.chats_past(&known).await?;
            behind.sort_unstable_by_key(|room| room.0);
            for (channel, (room, version)) in channels.iter().zip(known) {
                if version == channel::NOTHING_YET || behind.binary_search_by_key(&room.0, |room| room.0).is_ok() {
                    self.catch_up(channel);
                }
            }
        }
        Ok(())
    }

    /// Call after committing a change to the room's chat.
    pub fn announce(&self, id: RoomId) {
        self.cluster.iter().for_each(|cluster| cluster.publish(id, &PeerTalk::ChatChanged));
        self.channel(id).iter().for_each(|channel| self.chat_changed(channel));
    }

    fn chat_changed(&self, channel: &Arc<Channel>) {
        channel.forget_who_may_signal();
        self.catch_up(channel);
    }

    fn channel(&self, id: RoomId) -> Option<Arc<Channel>> {
        self.channels.lock().get(&id).cloned()
    }

    fn catch_up(&self, channel: &Arc<Channel>) {
        if channel.needs_a_reader() {
            self.tasks.spawn(Arc::clone(channel).catch_up(self.store.clone(), self.tasks.clone()));
        }
    }

    fn pass_signal(&self, id: RoomId, player: PlayerId, data: &RawValue, but: Option<SocketId>, now: Instant) {
        let Some(told) = self.channel(id).map(|channel| channel.signal(player, data, but, now)) else { return };
        let (are_many, tasks) = (told.len() >= MANY_SOCKETS, self.tasks.clone());
        let flush = async move { told.iter().for_each(|outbox| outbox.flush()) };
        self.tasks.spawn(async move { tasks.offload_if(are_many, flush).await });
    }
}
