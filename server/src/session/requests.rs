//! What each request does. An `act` or a `match` is handed on and answered later; any other is finished before the
//! next is read, so that requests take effect in the order sent.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use parlour_protocol::{
    Player, Refusal, RoomId,
    arena::MatchOptions,
    limits,
    reach::{PromptedRooms, RoomsOptions},
    reply::{Opened, Pong},
    request::{self, Create, Follow},
    talk::{Say, Signal, WatchOptions},
};
use tokio::sync::oneshot;

use super::{Input, Session, envelope::Request, identity::hello_first};
use crate::{
    boards::Follower,
    limits::Rate,
    pairing::cancelled,
    rooms::{self, Message, Watch, open::Extras},
    socket::{Patches, Reply},
    store::RoomNum,
};

const ROOMS_PER_PAGE: usize = 50;

impl<R: Input> Session<R> {
    /// Returns what is left to do of a request that must be waited for. That is boxed, so that an idle session does not
    /// keep the space.
    pub(super) fn handle(&mut self, request: Request, reply: Reply) -> Option<BoxFuture<'_, ()>> {
        match (request, &self.identity) {
            (Request::Act(act), Some(identity)) if self.can_act_at_once(&act.room) => {
                self.act(act, identity.player.clone(), reply);
                None
            }
            (request, _) => Some(Box::pin(self.handle_in_turn(request, reply))),
        }
    }

    async fn handle_in_turn(&mut self, request: Request, reply: Reply) {
        let player = self.identity.as_ref().map(|identity| identity.player.clone());
        match (request, player) {
            (Request::Hello(hello, options), _) => reply.send(self.hello(hello, options).await),
            (_, None) => reply.refuse(hello_first()),
            (Request::Act(act), Some(player)) => match self.renew_watermark(&act.room, player.id).await {
                Ok(()) => self.act(act, player, reply),
                Err(refusal) => reply.refuse(refusal),
            },
            (Request::Register(new), _) => reply.send(self.register(new).await),
            (Request::Login(claim), _) => reply.send(self.login(claim).await),
            (Request::Logout, _) => reply.send(self.logout().await),
            (Request::Create(create), Some(player)) => reply.send(self.create(create, &player).await),
            (Request::Watch(watch, options), Some(player)) => self.watch(watch, options, &player, reply).await,
            (Request::Unwatch(unwatch), _) => {
                self.unwatch(&unwatch.room);
                reply.send(Ok(()));
            }
            (Request::Follow(follow), Some(player)) => self.follow(follow, &player, reply).await,
            (Request::Unfollow(unfollow), _) => {
                self.unfollow(&unfollow.board);
                reply.send(Ok(()));
            }
            (Request::Rooms(rooms, options), Some(player)) => {
                reply.send(self.rooms(rooms.after, options, &player).await)
            }
            (Request::Match(wanted, options), Some(player)) => {
                self.join_queue(wanted.game, options, player, reply).await
            }
            (Request::Unmatch, _) => {
                self.leave_queue(cancelled()).await;
                reply.send(Ok(()));
            }
            (Request::Say(say), Some(player)) => reply.send(self.say(say, &player).await),
            (Request::Signal(signal), Some(player)) => reply.send(self.signal(signal, &player).await),
            (Request::Visibility(page), _) => {
                self.outbox.set_visible(page.visible);
                reply.send(Ok(()));
            }
            (Request::Ping, _) => reply.send(Ok(Pong { now: self.services.clock.now() })),
        }
    }

    async fn create(&self, Create { game, config, key }: Create, by: &Player) -> Result<Opened, Refusal> {
        let kind = self.services.games.offered(&game)?;
        let fixed = self.services.rooms.fixed_id(&kind, by, key.as_ref());
        if let Some(room) = fixed
            && self.services.rooms.exists(room).await?
        {
            return Ok(self.origin.opened(room));
        }
        self.services.limits.spend(Rate::Rooms, &self.address, "").await?;
        let room = fixed.unwrap_or_else(|| RoomId(self.services.chance.bytes()));
        let (config, payer) = (config.as_deref().map_or("{}", |config| config.get()), self.address.payer(by.id));
        self.services.rooms.open(room, &kind, config, by, Extras { payer: Some(payer), ..Extras::default() }).await?;
        Ok(self.origin.opened(room))
    }

    fn check_subscriptions(&self, is_new: bool) -> Result<(), Refusal> {
        if is_new && self.watching.len() + self.following.len() >= limits::SUBSCRIPTIONS {
            return Err(Refusal::too_large("One socket may follow at most 100 rooms and boards. Unwatch some first."));
        }
        Ok(())
    }

    async fn watch(&mut self, watch: request::Watch, options: WatchOptions, player: &Player, reply: Reply) {
        let room = match rooms::parse_id(&watch.room) {
            Ok(room) => room,
            Err(refusal) => return reply.refuse(refusal),
        };
        let is_new = !self.watching.contains(&room);
        if let Err(refusal) = self.check_subscriptions(is_new) {
            return reply.refuse(refusal);
        }
        // Noted first, so that the room is told even if the socket breaks while it waits.
        if is_new {
            self.watching.reserve_exact(1);
            self.watching.push(room);
        }
        self.services.talk.stop_listening(room, self.outbox.id());
        let (done, watching) = oneshot::channel();
        let patches = Patches { view: watch.patches == Some(true), you: options.you_patches };
        self.services.rooms.send(room, Message::Watch(Watch { reply, player: player.id, patches, done }));
        match watching.await {
            Ok(num) if options.talk => self.services.talk.listen(room, num, &self.outbox),
            Err(_) if is_new => _ = self.watching.pop(),
            _ => {}
        }
    }

    async fn say(&self, say: Say, by: &Player) -> Result<(), Refusal> {
        self.services.limits.spend(Rate::Messages, &self.address, &by.id.to_string()).await?;
        self.services.talk.say(say, by).await
    }

    async fn signal(&self, signal: Signal, by: &Player) -> Result<(), Refusal> {
        self.services.limits.spend(Rate::Signals, &self.address, &by.id.to_string()).await?;
        self.services.talk.signal(signal, by, self.outbox.id()).await
    }

    fn unwatch(&mut self, room: &str) {
        if let Ok(room) = room.parse() {
            self.watching.retain(|watched| *watched != room);
            self.stop_watching(room);
        }
    }

    async fn follow(&mut self, Follow { board, top, around }: Follow, player: &Player, reply: Reply) {
        let (top, around) = (top.unwrap_or(10), around.unwrap_or(2));
        let found = async {
            if top > limits::BOARD_TOP || around > limits::BOARD_AROUND {
                let (field, most) =
                    if top > limits::BOARD_TOP { ("top", limits::BOARD_TOP) } else { ("around", limits::BOARD_AROUND) };
                return Err(Refusal::bad_request(format!("`{field}` may be at most {most}.")));
            }
            self.check_subscriptions(self.following.iter().all(|followed| **followed != *board))?;
            self.services.boards.load(&board).await
        };
        match found.await {
            Ok(board) => {
                self.unfollow(&board.name);
                reply.send(Ok(()));
                self.following.push(Arc::clone(&board.name));
                self.outbox.open_board(Arc::clone(&board.name));
                board.follow(Follower::new(Arc::clone(&self.outbox), player.id, top, around));
            }
            Err(refusal) => reply.refuse(refusal),
        }
    }

    fn unfollow(&mut self, board: &str) {
        self.following.retain(|followed| **followed != *board);
        self.services.boards.unfollow(board, self.outbox.id());
        self.outbox.close_board(board);
    }

    async fn rooms(
        &self,
        after: Option<String>,
        options: RoomsOptions,
        player: &Player,
    ) -> Result<PromptedRooms, Refusal> {
        let before = after.map_or(Ok(i64::MAX), |after| after.parse());
        let before = before.map_err(|_| Refusal::bad_request("`after` must be the `next` of an earlier reply."))?;
        let mut rooms = self
            .services
            .rooms
            .of_player(player.id, RoomNum(before), ROOMS_PER_PAGE as i64 + 1, options.prompted)
            .await?;
        let mut page = PromptedRooms::default();
        page.next = (rooms.len() > ROOMS_PER_PAGE).then(|| rooms[ROOMS_PER_PAGE - 1].0.0.to_string());
        rooms.truncate(ROOMS_PER_PAGE);
        page.rooms = rooms.into_iter().map(|(_, room)| room).collect();
        Ok(page)
    }

    /// A socket waits for one opponent at a time, so a second `match` cancels the first.
    async fn join_queue(&mut self, game: String, options: MatchOptions, player: Player, reply: Reply) {
        let allowed = async {
            let wish = self.services.pairing.wish(game, options, player).await?;
            self.services.limits.spend(Rate::Rooms, &self.address, "").await.map(|_| wish)
        };
        match allowed.await {
            Ok(wish) => {
                let met = self.ticket.as_ref().map(|last| last.met()).unwrap_or_default();
                self.leave_queue(cancelled()).await;
                self.ticket = Some(self.services.pairing.join(wish, met, self.origin.clone(), reply));
            }
            Err(refusal) => reply.refuse(refusal),
        }
    }

    pub(super) async fn leave_queue(&mut self, why: Refusal) {
        if let Some(ticket) = &self.ticket {
            self.services.pairing.leave(Arc::clone(ticket), why).await;
        }
        self.ticket = None;
    }
}
