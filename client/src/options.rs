//! How a client connects.

use std::time::Duration;

use url::Url;

use crate::{Client, Error, Result};

/// The choices behind [`Client::connect`].
///
/// ```no_run
/// # async fn resume(token: String) -> parlour_client::Result<()> {
/// let nodes = ["https://a.example.org/games", "https://b.example.org/games"];
/// let client = parlour_client::Options::new(nodes).token(token).connect().await?;
/// # Ok(())
/// # }
/// ```
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(crate) urls: Vec<String>,
    pub(crate) token: Option<String>,
    pub(crate) keep_player: bool,
    pub(crate) patches: bool,
    pub(crate) patience: Duration,
    pub(crate) heartbeat: Duration,
}

impl Options {
    /// `urls` are the home pages of one site's nodes. The client starts with the first, and moves on at each drop.
    pub fn new(urls: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            urls: urls.into_iter().map(Into::into).collect(),
            token: None,
            keep_player: false,
            patches: true,
            patience: Duration::from_secs(60),
            heartbeat: Duration::from_secs(10),
        }
    }

    /// Plays as whoever an earlier [`Client::token`] was, rather than as a new guest.
    pub fn token(self, token: impl Into<String>) -> Self {
        Self { token: Some(token.into()), ..self }
    }

    /// Stops the client if its token is ended, where the default is to go on as a new guest. Every call then fails with
    /// the server's refusal.
    pub fn keep_player(self) -> Self {
        Self { keep_player: true, ..self }
    }

    /// Whether the server may send only what changed in a view. It may, unless told otherwise.
    pub fn patches(self, patches: bool) -> Self {
        Self { patches, ..self }
    }

    /// How long a request goes on being retried before it is [`Error::TimedOut`]: a minute, unless given.
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// The silence after which the client pings; after as long again it reconnects. Ten seconds, unless given.
    pub fn heartbeat(self, heartbeat: Duration) -> Self {
        Self { heartbeat: heartbeat.clamp(Duration::from_millis(10), Duration::from_secs(3600)), ..self }
    }

    /// Tries each address once. After this has succeeded, the client reconnects for as long as it lives.
    ///
    /// A token that has ended is refused as `bad_token`.
    pub async fn connect(self) -> Result<Client> {
        Client::start(self).await
    }
}

/// Reads a site's address into a URL that routes can be joined to. Its socket's address will do too.
pub(crate) fn site_url(text: &str) -> Result<Url> {
    let home = match text.strip_prefix("ws") {
        Some(rest) => format!("http{}", rest.strip_suffix("/ws").unwrap_or(rest)),
        None => text.to_owned(),
    };
    let url = Url::parse(&home).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let mut url = url.ok_or_else(|| Error::BadUrl(text.to_owned()))?;
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

/// Must come before any connection is made.
pub(crate) fn install_tls_provider() {
    // Whichever provider is installed first stays, so a program's own choice is kept.
    if rustls::crypto::CryptoProvider::get_default().is_none() {
        #[allow(deprecated, reason = "the other provider needs a C toolchain, and the server already brings this one")]
        let _ = rustls::crypto::ring::default_provider().install_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_keeps_its_sub_path_however_it_is_written() {
        for text in ["https://example.org/games", "https://example.org/games/", "wss://example.org/games/ws"] {
            assert_eq!(site_url(text).unwrap().as_str(), "https://example.org/games/");
        }
        assert!(matches!(site_url("localhost:8080"), Err(Error::BadUrl(_))));
    }
}
