//! The HTTP routes.

use std::time::Duration;

use parlour_protocol::{
    PlayerId, Refusal, RoomId, Seq, Wire,
    http::{self, BoardPage, History, HistoryEntry, Profile},
};
use reqwest::Method;
use serde::{Serialize, de::DeserializeOwned};
use url::Url;

use crate::{
    Error, Result,
    options::{install_tls_provider, site_url},
};

const TIME_OUT: Duration = Duration::from_secs(60);

/// A site's HTTP routes. They need no socket, and unlike a socket's requests they are tried once.
///
/// ```no_run
/// # use parlour_client::{Api, protocol::{RoomId, tictactoe::TicTacToe}};
/// # async fn replay(room: RoomId) -> parlour_client::Result<()> {
/// for entry in Api::new("http://127.0.0.1:8080")?.history::<TicTacToe>(room).await? {
///     println!("{} {:?}", entry.seq, entry.event);
/// }
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
pub struct Api {
    http: reqwest::Client,
    site: Url,
    token: Option<String>,
}

impl Api {
    /// For a visitor to the site whose home page is `url`. [`Client::api`](crate::Client::api) gives a player's.
    pub fn new(url: &str) -> Result<Self> {
        let site = site_url(url)?;
        install_tls_provider();
        // The socket takes no proxy either, and a plain site must work on a machine without root certificates.
        let builder = || reqwest::Client::builder().no_proxy().timeout(TIME_OUT);
        let http = builder().build().or_else(|_| builder().tls_certs_only([]).build());
        Ok(Self { http: http.map_err(|error| Error::unreachable(&site, &error))?, site, token: None })
    }

    #[must_use]
    pub fn token(self, token: impl Into<String>) -> Self {
        Self { token: Some(token.into()), ..self }
    }

    pub(crate) fn at(self, site: Url) -> Self {
        Self { site, ..self }
    }

    pub async fn room<W: Wire>(&self, room: RoomId) -> Result<http::Room<W::View>> {
        self.get(&format!("api/rooms/{room}")).await
    }

    /// A room's whole public history.
    pub async fn history<W: Wire>(&self, room: RoomId) -> Result<Vec<HistoryEntry<W::Entry>>> {
        let (mut entries, mut after) = (Vec::new(), None);
        loop {
            let page = self.history_page::<W>(room, after).await?;
            entries.extend(page.entries);
            match page.next {
                None => return Ok(entries),
                next if next <= after => return Err(Error::protocol("a page of history led back to itself")),
                next => after = next,
            }
        }
    }

    /// The first page of a room's history, or the one that follows `after`.
    pub async fn history_page<W: Wire>(&self, room: RoomId, after: Option<Seq>) -> Result<History<W::Entry>> {
        let after = after.map(|seq| format!("&after={seq}")).unwrap_or_default();
        self.get(&format!("api/rooms/{room}/history?all={}{after}", W::READS_ALL_ENTRIES)).await
    }

    /// `top` entries of a board, after its first `offset`.
    pub async fn board(&self, board: &str, top: u32, offset: u64) -> Result<BoardPage> {
        let board: String = url::form_urlencoded::byte_serialize(board.as_bytes()).collect();
        self.get(&format!("api/boards/{board}?top={top}&offset={offset}")).await
    }

    pub async fn profile(&self, player: PlayerId) -> Result<Profile> {
        self.get(&format!("api/players/{player}")).await
    }

    /// Reads any route that gives JSON, such as `api/me`.
    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        parse(&self.bytes("GET", path, Vec::new()).await?)
    }

    /// Sends JSON to any route. An empty reply reads as `()`.
    pub async fn send<T: DeserializeOwned>(&self, method: &str, path: &str, body: &impl Serialize) -> Result<T> {
        parse(&self.fetch(self.request(method, path)?.json(body)).await?)
    }

    /// Calls any route with bytes both ways, as the imports, `export.csv` and `metrics` need.
    pub async fn bytes(&self, method: &str, path: &str, body: Vec<u8>) -> Result<Vec<u8>> {
        self.fetch(self.request(method, path)?.body(body)).await
    }

    fn request(&self, method: &str, path: &str) -> Result<reqwest::RequestBuilder> {
        // The leading dot keeps any path on this site, and so keeps the token there too.
        let url = self.site.join(&format!("./{}", path.trim_start_matches('/'))).map_err(Error::protocol)?;
        let request = self.http.request(method.parse::<Method>().map_err(Error::protocol)?, url);
        Ok(match &self.token {
            Some(token) => request.bearer_auth(token),
            None => request,
        })
    }

    async fn fetch(&self, request: reqwest::RequestBuilder) -> Result<Vec<u8>> {
        let unreachable = |error| Error::unreachable(&self.site, &error);
        let response = request.send().await.map_err(unreachable)?;
        let status = response.status();
        let body = response.bytes().await.map_err(unreachable)?;
        if status.is_success() {
            return Ok(body.into());
        }
        Err(serde_json::from_slice::<Refusal>(&body)
            .map_or_else(|_| Error::protocol(format!("{} answered {status}", self.site)), Error::Refused))
    }
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(if body.is_empty() { b"null" } else { body }).map_err(Error::protocol)
}
