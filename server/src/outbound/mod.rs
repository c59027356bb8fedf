//! The outbound seam: every HTTP request that the server makes, to URLs that its users give.

mod client;
mod guard;

use std::time::Duration;

use axum::http::{HeaderMap, StatusCode};
pub(crate) use client::HttpClient;
use futures_util::future::BoxFuture;
pub(crate) use guard::Guard;
use parlour_protocol::Refusal;
use url::Url;

/// The time limit for a whole request, with its redirects.
pub(crate) const REQUEST_TIME: Duration = Duration::from_secs(10);

pub(crate) struct Post {
    pub url: Url,
    pub headers: Vec<(&'static str, String)>,
    /// They never follow a redirect to another origin.
    pub secret_headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
    pub follows_redirects: bool,
}

pub(crate) struct Answer {
    pub status: StatusCode,
    pub retry_after: Option<Duration>,
}

pub(crate) struct Get {
    pub url: Url,
    pub headers: HeaderMap,
    /// They never follow a redirect to another origin.
    pub secret_headers: HeaderMap,
    /// A longer body is an error.
    pub most_bytes: usize,
}

pub(crate) struct Download {
    pub answer: Answer,
    pub headers: HeaderMap,
    /// Read only if the status is a success.
    pub body: Vec<u8>,
}

pub(crate) trait Outbound: Send + Sync {
    /// Parses a URL that is about to be saved, and refuses one that plainly cannot be requested.
    fn check(&self, url: &str) -> Result<Url, Refusal>;

    /// Connects only where the [`Guard`] allows, and ends within [`REQUEST_TIME`]. A request that failed may still have
    /// arrived. The error is a sentence for whoever gave the URL, and does not quote it.
    fn post(&self, post: Post) -> BoxFuture<'_, Result<Answer, String>>;

    /// Guarantees what [`Outbound::post`] does. It follows every kind of redirect, and a body that is cut short is an error.
    fn get(&self, get: Get) -> BoxFuture<'_, Result<Download, String>>;
}
