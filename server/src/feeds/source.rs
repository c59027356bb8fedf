//! Turns what an organiser gave into the request to make, and refuses what could never work.

use axum::http::{HeaderMap, HeaderName, HeaderValue};
use parlour_import::latest::Options;
use parlour_protocol::{Refusal, feed::NewFeed};
use url::Url;

use super::{
    Feeds,
    catalogue::{self, Service},
};
use crate::{json, signing::sign};

const MOST_HEADERS: usize = 8;
const HEADER_BYTES: usize = 2_048;
const OPTIONS_BYTES: usize = 2_048;
/// The server's own to set, since they decide where a request goes and how its answer is read.
const RESERVED_HEADERS: [&str; 11] = [
    "accept-encoding",
    "connection",
    "content-length",
    "expect",
    "host",
    "if-modified-since",
    "if-none-match",
    "range",
    "te",
    "transfer-encoding",
    "upgrade",
];

/// A request for a file of results. It holds secrets, so it has no `Debug`.
pub(super) struct Source {
    /// The same for the same URL and headers, or the same competition.
    pub id: String,
    pub url: Url,
    pub headers: HeaderMap,
    pub service: Option<&'static Service>,
    /// The name of a listed competition.
    pub competition: Option<String>,
}

impl Feeds {
    pub(super) fn source(&self, spec: &NewFeed) -> Result<Source, Refusal> {
        let (url, headers, listed) = match (&spec.url, &spec.competition) {
            (Some(url), None) => {
                let headers = spec.headers.iter().flatten().map(|(name, value)| (name.as_str(), value.as_str()));
                // Calendars are published under a scheme of their own, which only tells a browser to subscribe.
                let url = url
                    .trim()
                    .strip_prefix("webcal://")
                    .map_or_else(|| url.trim().to_owned(), |rest| format!("https://{rest}"));
                (url, header_map(headers)?, None)
            }
            (None, Some(id)) if spec.headers.as_ref().is_none_or(|headers| headers.is_empty()) => {
                let unlisted = || Refusal::bad_request("`competition` is not one that this server lists.");
                let listed = catalogue::find(id, &self.settings.current()).ok_or_else(unlisted)?;
                let key = listed.key.iter().map(|(name, key)| (*name, key.as_str()));
                (listed.url.clone(), header_map(key)?, Some(listed))
            }
            _ => return Err(Refusal::bad_request("Give either a `url`, with any `headers`, or a `competition`.")),
        };
        let url = self.outbound.check(&url)?;
        let id = match &spec.competition {
            Some(id) => self.hash(id),
            None => self.hash(&format!("{url} {}", spelled_out(&headers))),
        };
        let service = listed.as_ref().map(|listed| listed.service).or(Service::at(&url));
        Ok(Source { id, url, headers, service, competition: listed.map(|listed| listed.name) })
    }

    /// Names the account that a request counts against, since services limit requests by API key.
    pub(super) fn account_at(&self, service: &Service, source: &Source) -> String {
        self.hash(&format!("{} {}", service.name, spelled_out(&source.headers)))
    }

    fn hash(&self, text: &str) -> String {
        hex::encode(&sign(&self.store.secret, &format!("source:{text}"))[..16])
    }
}

fn spelled_out(headers: &HeaderMap) -> String {
    let mut lines: Vec<_> = headers.iter().map(|(name, value)| (name.as_str(), value.as_bytes())).collect();
    lines.sort_unstable();
    json::text(&lines)
}

fn header_map<'a>(given: impl Iterator<Item = (&'a str, &'a str)>) -> Result<HeaderMap, Refusal> {
    let mut headers = HeaderMap::new();
    for (nth, (name, value)) in given.enumerate() {
        if nth == MOST_HEADERS || name.len() + value.len() > HEADER_BYTES {
            return Err(Refusal::bad_request("`headers` may have at most eight, each of up to 2 KiB."));
        }
        let bad = |why: &str| Refusal::bad_request(format!("In `headers`, {name:?} {why}."));
        let name = HeaderName::try_from(name.trim()).map_err(|_| bad("is not a header's name"))?;
        if RESERVED_HEADERS.contains(&name.as_str()) {
            return Err(bad("is one that the server sets itself"));
        }
        headers.insert(
            name,
            HeaderValue::try_from(value.trim()).map_err(|_| bad("has a character that no header can hold"))?,
        );
    }
    Ok(headers)
}

/// What the importer is told. `usual_zone` is the room's.
pub(super) fn options(spec: &NewFeed, usual_zone: Option<String>) -> Options {
    let mut options = spec.options.clone().unwrap_or_default();
    options.zone = spec.zone.clone().or(options.zone).or(usual_zone);
    options
}

/// Refuses options that are too long, or an unknown zone. Only the importer knows the zones, so it is given a tiny file.
pub(super) fn check_options(spec: &NewFeed) -> Result<(), Refusal> {
    if json::text(&(&spec.zone, &spec.options)).len() > OPTIONS_BYTES {
        return Err(Refusal::bad_request("`zone` and `options` may take 2 KiB together."));
    }
    let mut zone_alone = Options::default();
    zone_alone.zone = options(spec, None).zone;
    let read = parlour_import::latest::matches(b"Home,Away,Date\nOak,Ash,2030-01-15 12:00", &zone_alone);
    read.map(drop).map_err(|failure| failure.refusal)
}
