//! The real side of the outbound seam. The addresses that the guard has judged are the ones that it connects to, so a
//! name cannot resolve one way for the check and another for the request.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, SystemTime},
};

use axum::http::{HeaderMap, StatusCode, header};
use futures_util::future::BoxFuture;
use parlour_protocol::Refusal;
use reqwest::{
    Client, RequestBuilder, Response,
    dns::{Addrs, Name, Resolve, Resolving},
    redirect::Policy,
};
use tokio::{sync::OnceCell, task::spawn_blocking};
use url::Url;

use super::{Answer, Download, Get, Guard, Outbound, Post, REQUEST_TIME, guard::NOT_PERMITTED};

const MOST_REDIRECTS: usize = 5;

pub(crate) struct HttpClient {
    guard: Guard,
    /// Made at the first request and off the event loop, since that reads the system's certificates.
    client: OnceCell<Result<Client, String>>,
}

impl Resolve for Guard {
    fn resolve(&self, name: Name) -> Resolving {
        let guard = self.clone();
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await.map_err(|_| "Its name was not found.")?;
            let permitted: Vec<_> = found.filter(|address| guard.permits(address.ip())).collect();
            if permitted.is_empty() { Err(NOT_PERMITTED.into()) } else { Ok(Box::new(permitted.into_iter()) as Addrs) }
        })
    }
}

impl Outbound for HttpClient {
    fn check(&self, url: &str) -> Result<Url, Refusal> {
        self.guard.check(url)
    }

    fn post(&self, post: Post) -> BoxFuture<'_, Result<Answer, String>> {
        Box::pin(in_time(self.send(post)))
    }

    fn get(&self, get: Get) -> BoxFuture<'_, Result<Download, String>> {
        Box::pin(in_time(self.download(get)))
    }
}

async fn in_time<T>(request: impl Future<Output = Result<T, String>>) -> Result<T, String> {
    let too_slow = |_| format!("It did not answer within {} s.", REQUEST_TIME.as_secs());
    tokio::time::timeout(REQUEST_TIME, request).await.map_err(too_slow)?
}

impl HttpClient {
    pub fn new(guard: Guard) -> Self {
        Self { guard, client: OnceCell::new() }
    }

    fn build(guard: Guard) -> Result<Client, String> {
        // Whichever provider is installed first stays, so a program's own choice is kept.
        #[allow(deprecated, reason = "the other provider needs a C toolchain, and sqlx already brings this one")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let builder = Client::builder()
            .user_agent(concat!("Parlour/", env!("CARGO_PKG_VERSION")))
            // A proxy would resolve the name itself, past the guard.
            .no_proxy()
            .dns_resolver(Arc::new(guard))
            .redirect(Policy::none())
            .pool_max_idle_per_host(4);
        builder.build().map_err(|error| format!("The server cannot make requests: {}", cause(&error)))
    }

    /// An answer's body is never read, so it can be neither large nor slow.
    async fn send(&self, post: Post) -> Result<Answer, String> {
        let request = |client: &Client, url, is_trusted: bool| {
            let headers = post.headers.iter().chain(post.secret_headers.iter().filter(|_| is_trusted));
            headers
                .fold(client.post(url), |request, (name, value)| request.header(*name, value))
                .body(post.body.clone())
        };
        let repeats = |status| {
            post.follows_redirects && matches!(status, StatusCode::TEMPORARY_REDIRECT | StatusCode::PERMANENT_REDIRECT)
        };
        Ok(answer(&self.follow(post.url.clone(), request, repeats).await?))
    }

    async fn download(&self, get: Get) -> Result<Download, String> {
        let request = |client: &Client, url, is_trusted: bool| {
            let secrets = if is_trusted { get.secret_headers.clone() } else { HeaderMap::new() };
            client.get(url).headers(get.headers.clone()).headers(secrets)
        };
        let mut response = self.follow(get.url.clone(), request, |status| status.is_redirection()).await?;
        let mut download =
            Download { answer: answer(&response), headers: response.headers().clone(), body: Vec::new() };
        while download.answer.status.is_success()
            && let Some(chunk) = response.chunk().await.map_err(|_| "Its answer was cut short.")?
        {
            if download.body.len() + chunk.len() > get.most_bytes {
                return Err(format!("Its answer is over {} MiB.", get.most_bytes >> 20));
            }
            download.body.extend(chunk);
        }
        Ok(download)
    }

    /// Makes a request, and again at each redirect that it `follows`. `request` is told whether it is still at the first
    /// origin.
    async fn follow(
        &self,
        mut url: Url,
        request: impl Fn(&Client, Url, bool) -> RequestBuilder,
        follows: impl Fn(StatusCode) -> bool,
    ) -> Result<Response, String> {
        let guard = self.guard.clone();
        let build = async || spawn_blocking(|| Self::build(guard)).await.unwrap_or_else(|error| Err(error.to_string()));
        let client = self.client.get_or_init(build).await.as_ref().map_err(String::clone)?;
        let mut is_trusted = true;
        for _ in 0..=MOST_REDIRECTS {
            // An address in the URL itself never reaches the resolver.
            let checked = self.guard.check(url.as_str()).map_err(|refusal| refusal.message)?;
            let sent = request(client, checked, is_trusted).send().await;
            let response = sent.map_err(|error| format!("It could not be reached. {}", cause(&error.without_url())))?;
            let next = response.headers().get(header::LOCATION).and_then(|next| url.join(next.to_str().ok()?).ok());
            let Some(next) = next.filter(|_| follows(response.status())) else { return Ok(response) };
            is_trusted &= next.origin() == url.origin();
            url = next;
        }
        Err("It redirected too often.".to_owned())
    }
}

fn answer(response: &Response) -> Answer {
    Answer { status: response.status(), retry_after: retry_after(response.headers(), SystemTime::now()) }
}

/// The innermost error, which is the one that says what happened.
fn cause(error: &(dyn Error + 'static)) -> String {
    let text = std::iter::successors(Some(error), |&error| error.source()).last().unwrap_or(error).to_string();
    let mut letters = text.chars().take(200);
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn retry_after(headers: &HeaderMap, now: SystemTime) -> Option<Duration> {
    let text = headers.get(header::RETRY_AFTER)?.to_str().ok()?.trim();
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => httpdate::parse_http_date(text).ok()?.duration_since(now).ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retry_after_is_seconds_or_a_date_and_anything_else_is_no_wait() {
        let wait = |text: &str| {
            let headers = HeaderMap::from_iter([(header::RETRY_AFTER, text.parse().unwrap())]);
            retry_after(&headers, SystemTime::UNIX_EPOCH).map(|wait| wait.as_millis())
        };
        assert_eq!(["7", "1.5", "Thu, 01 Jan 1970 00:01:00 GMT"].map(wait), [Some(7_000), Some(1_500), Some(60_000)]);
        assert_eq!(["-1", "NaN", "1e400", "soon"].map(wait), [None; 4]);
    }

    #[tokio::test]
    async fn a_name_is_judged_by_what_it_resolves_to() {
        let resolve = async |guard: Guard| guard.resolve("localhost".parse().unwrap()).await.map(Iterator::count);
        assert_eq!(resolve(Guard::default()).await.unwrap_err().to_string(), NOT_PERMITTED);
        assert!(resolve(Guard::allowing(vec!["127.0.0.0/8".parse().unwrap()])).await.unwrap() > 0);
    }
}
