//! Chat and signals, which pass beside a room's game and never wait for its owner. A message is stored by whichever node
//! it arrives at. Each node then reads what is new from SQL, so all [listeners](channel) get one order.

mod channel;
mod moderation;
mod signals;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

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
    socket::{Outbox, SocketId},
    store::{RoomNum, Store, Stored},
    world::{Clock, Tasks},
};

/// How soon a listener hears of a change that was not announced here, as when pub/sub lost it or a command made it.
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
    MutesChanged,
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
        // Judged before the transaction, to keep that short. A message that was stored earlier is confirmed all the same.
        let allowed = self.check_unmuted(&standing, by.id).await.and(match standing.options.chat {
            ChatMode::On => Ok(()),
            ChatMode::Reactions => Err(Refusal::forbidden("Players who were paired can only send reactions.")),
            _ => Err(Refusal::forbidden("Chat has been turned off in this room.")),
        });
        let mut tx = self.store.write().await?;
        let id = tx.advance_chat(standing.room).await?.unsigned_abs();
        let message = ChatMessage::new(id, by.id, name, text, self.clock.now());
        if allowed.is_ok() && tx.add_message(standing.room, &key, &message).await? {
            tx.commit().await?;
            self.announce(standing.id, PeerTalk::ChatChanged);
            return Ok(());
        }
        match tx.said(standing.room, by.id, &key).await? {
            Some(Some(first)) if first != message.text => {
                Err(Refusal::new(code::KEY_REUSED, "This key was used for another message. Give each its own."))
            }
            Some(_) => Ok(()),
            None => allowed,
        }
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
        if let Some(channel) = self.channel(id) {
            channel.signal(by.id, &data, Some(from), now, &self.tasks);
        }
        if let Some(cluster) = &self.cluster {
            cluster.publish(id, &PeerTalk::Signal { player: by.id, data });
        }
        Ok(())
    }

    async fn check_unmuted(&self, standing: &Standing, player: PlayerId) -> Result<(), Refusal> {
        if standing.is_personal {
            return Err(Refusal::forbidden("There is nobody else in this room to talk to."));
        }
        let may_be_muted = standing.options.has_mutes && !standing.manages;
        if may_be_muted && self.store.read().await?.is_muted(standing.room, &speaker(standing, player)).await? {
            return Err(Refusal::forbidden("You have been muted in this room."));
        }
        Ok(())
    }

    /// Acts on news of a room, from this node or another.
    pub fn hear(&self, id: RoomId, talk: PeerTalk) {
        let Some(channel) = self.channel(id) else { return };
        match talk {
            PeerTalk::ChatChanged => self.catch_up(&channel),
            PeerTalk::MutesChanged => {
                channel.forget_who_may_signal();
                self.catch_up(&channel);
            }
            PeerTalk::Signal { player, data } => channel.signal(player, &data, None, self.clock.instant(), &self.tasks),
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

    /// Tells every node, this one included, of a change that has been committed.
    fn announce(&self, id: RoomId, change: PeerTalk) {
        self.cluster.iter().for_each(|cluster| cluster.publish(id, &change));
        self.hear(id, change);
    }

    fn channel(&self, id: RoomId) -> Option<Arc<Channel>> {
        self.channels.lock().get(&id).cloned()
    }

    fn catch_up(&self, channel: &Arc<Channel>) {
        if channel.needs_a_reader() {
            self.tasks.spawn(Arc::clone(channel).catch_up(self.store.clone(), self.clock.clone(), self.tasks.clone()));
        }
    }
}
