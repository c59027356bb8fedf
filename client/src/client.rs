//! The handle that programs hold. It turns calls into requests, and the `driver` sees them through.

use std::sync::{Arc, OnceLock};

use parlour_protocol::{
    Key, Player, RoomId, Timestamp, Wire,
    arena::MatchOptions,
    reach::{PromptedRoom, PromptedRooms, RoomsOptions},
    reply::{Acted, ListedRoom, Opened, Pong, Welcome},
    request::{Act, Create, Credentials, Follow, Match, Request, Rooms},
};
use serde::{
    Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::value::{RawValue, to_raw_value};

use crate::{
    Api, Board, Error, Options, Result, Room, Status,
    driver::{Command, Extended, Handle, Kind},
};

/// One player's connection. Clones share it, and it closes when the last clone, room and board is dropped.
///
/// Requests wait while the connection is down, and may be made from many tasks at once.
#[derive(Clone)]
pub struct Client(pub(crate) Arc<Inner>);

pub(crate) struct Inner {
    pub driver: Handle,
    http: OnceLock<Result<Api>>,
}

impl Client {
    /// Connects as a new guest to the site whose home page is `url`. For anything else, see [`Options`].
    pub async fn connect(url: impl Into<String>) -> Result<Self> {
        Options::new([url]).connect().await
    }

    pub(crate) async fn start(options: Options) -> Result<Self> {
        Ok(Self(Arc::new(Inner { driver: Handle::start(options).await?, http: OnceLock::new() })))
    }

    /// Who is playing. If the token is ended elsewhere, the client goes on as a new guest, unless it was made with
    /// [`Options::keep_player`].
    pub fn player(&self) -> Player {
        self.0.driver.standing().player.clone()
    }

    /// The secret that resumes this player, through [`Options::token`]. It changes on signing up, in and out.
    pub fn token(&self) -> String {
        self.0.driver.standing().token.clone()
    }

    pub fn status(&self) -> Status {
        self.0.driver.standing().status
    }

    /// The server's time, whatever this machine's clock says.
    pub fn now(&self) -> Timestamp {
        self.0.driver.standing().now()
    }

    /// The HTTP routes of the node that the client is connected to, as this player.
    pub fn api(&self) -> Result<Api> {
        let site = self.0.driver.site();
        let api = self.0.http.get_or_init(|| Api::new(site.as_str())).clone()?;
        Ok(api.at(site).token(self.token()))
    }

    /// Turns this guest into an account, which keeps their rooms.
    pub async fn register(&self, name: &str, password: &str) -> Result<Player> {
        let credentials = Credentials { name: name.into(), password: password.into() };
        let kind = Kind::Register(Box::new(credentials.clone()));
        Ok(self.ask::<Welcome>(Request::Register(credentials), kind).await?.player)
    }

    /// Rooms and boards stay followed, and are shown afresh as the account sees them.
    pub async fn login(&self, name: &str, password: &str) -> Result<Player> {
        let credentials = Credentials { name: name.into(), password: password.into() };
        Ok(self.ask::<Welcome>(Request::Login(credentials), Kind::Login).await?.player)
    }

    /// Ends the token, and goes on as a new guest.
    pub async fn logout(&self) -> Result<()> {
        self.ask::<IgnoredAny>(Request::Logout, Kind::Logout).await.map(drop)
    }

    /// Opens a room.
    pub async fn create<W: Wire>(&self, config: &W::Config) -> Result<Opened> {
        self.create_json(W::KIND, config).await
    }

    /// Opens a room of a game that is known only by name. See [`Json`](crate::Json).
    pub async fn create_json(&self, game: &str, config: &impl Serialize) -> Result<Opened> {
        let create = Create { game: game.into(), config: Some(raw(config)?), key: Some(fresh_key()) };
        self.ask(Request::Create(create), Kind::Plain).await
    }

    /// Waits, for as long as it takes, to be seated with a stranger. Dropping the future leaves the queue.
    pub async fn pair<W: Wire>(&self) -> Result<Opened> {
        self.pair_json(W::KIND).await
    }

    /// [`pair`](Self::pair), for a game that is known only by name.
    pub async fn pair_json(&self, game: &str) -> Result<Opened> {
        self.pair_with(game, &MatchOptions::default()).await
    }

    /// [`pair_json`](Self::pair_json), for a table of more than two or to meet bot accounts.
    pub async fn pair_with(&self, game: &str, options: &MatchOptions) -> Result<Opened> {
        self.0.driver.ask(Extended { request: Request::Match(Match { game: game.into() }), options }, Kind::Match).await
    }

    /// Acts exactly once, after this client's earlier actions in the room. `Ok` means that the action is on disk.
    pub async fn act<W: Wire>(&self, room: RoomId, action: &W::Action) -> Result<Acted<W::Outcome>> {
        self.act_with_key::<W>(room, fresh_key(), action).await
    }

    /// [`act`](Self::act) with a key of your own, which stays good for a retry even after this process has died.
    pub async fn act_with_key<W: Wire>(&self, room: RoomId, key: Key, action: &W::Action) -> Result<Acted<W::Outcome>> {
        self.ask(Request::Act(Act { room: room.to_string(), key, action: raw(action)? }), Kind::Act(room)).await
    }

    /// Watches a room until the returned handle is dropped.
    pub async fn watch<W: Wire>(&self, room: RoomId) -> Result<Room<W>> {
        self.0.driver.patiently(Room::watch(self.clone(), room)).await
    }

    /// Follows a board's ten leaders, and this player's two neighbours on each side, until the handle is dropped.
    pub async fn follow(&self, board: &str) -> Result<Board> {
        self.follow_sized(board, 10, 2).await
    }

    /// [`follow`](Self::follow) in another size. A client follows each board in one size, the last asked for.
    pub async fn follow_sized(&self, board: &str, top: u32, around: u32) -> Result<Board> {
        let follow = Follow { board: board.into(), top: Some(top), around: Some(around) };
        self.0.driver.patiently(Board::follow(self.clone(), follow)).await
    }

    /// All of the player's rooms, newest first.
    pub async fn rooms(&self) -> Result<Vec<ListedRoom>> {
        Ok(self.rooms_with_prompts().await?.into_iter().map(|room| room.listed).collect())
    }

    /// [`rooms`](Self::rooms), each with what it is waiting for from the player.
    pub async fn rooms_with_prompts(&self) -> Result<Vec<PromptedRoom>> {
        self.all_rooms(false).await
    }

    pub(crate) async fn all_rooms(&self, prompted: bool) -> Result<Vec<PromptedRoom>> {
        let (mut rooms, mut after) = (Vec::new(), None);
        loop {
            let page = self.rooms_page(after, prompted).await?;
            rooms.extend(page.rooms);
            after = page.next;
            if after.is_none() {
                return Ok(rooms);
            }
        }
    }

    pub(crate) async fn rooms_page(&self, after: Option<String>, prompted: bool) -> Result<PromptedRooms> {
        let mut options = RoomsOptions::default();
        options.prompted = prompted;
        self.ask(Extended { request: Request::Rooms(Rooms { after }), options }, Kind::Plain).await
    }

    /// Makes a round trip, and returns the server's time.
    pub async fn ping(&self) -> Result<Timestamp> {
        Ok(self.ask::<Pong>(Request::Ping, Kind::Plain).await?.now)
    }

    /// Drops the socket and opens another at once, as is wise when the network has changed. Nothing is lost.
    pub fn reconnect(&self) {
        self.0.driver.send(Command::Reconnect);
    }

    async fn ask<T: DeserializeOwned>(&self, request: impl Serialize, kind: Kind) -> Result<T> {
        self.0.driver.patiently(self.0.driver.ask(request, kind)).await
    }
}

impl std::fmt::Debug for Client {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_struct("Client").field("player", &self.player()).field("status", &self.status()).finish()
    }
}

fn raw(value: &impl Serialize) -> Result<Box<RawValue>> {
    to_raw_value(value).map_err(Error::protocol)
}

fn fresh_key() -> Key {
    Key::try_from(format!("{:x}", rand::random::<u64>())).expect("hex digits are printable")
}
