//! Fetches a source, no more often than its service allows, and keeps the file for every room that follows it.

use std::{io::Read, panic::catch_unwind, sync::Arc, time::Duration};

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{
    Compression,
    bufread::{ZlibDecoder, ZlibEncoder},
};
use parlour_import::latest::Options;
use parlour_protocol::{
    Refusal, Timestamp, code, feed::code::BAD_SOURCE, import::latest::Matches, limits::IMPORT_BYTES,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Feeds, Source};
use crate::{
    json,
    outbound::{Download, Get},
    store::Stored,
};

/// A listed competition is fetched at most this often, since all rooms share it and the operator's key.
const LISTED_FRESH_FOR: Duration = Duration::from_mins(1);
const LONGEST_RETRY_AFTER: Duration = Duration::from_hours(24);

/// How a source's latest fetch went.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Fetched {
    /// Why it failed, as a sentence.
    pub failure: Option<String>,
    /// The source is not asked again until this time.
    pub rests_until: Option<Timestamp>,
    /// This field and the next two describe the latest file that the source gave.
    pub digest: String,
    etag: Option<String>,
    last_modified: Option<String>,
}

impl Fetched {
    pub fn failed(why: String) -> Self {
        Self { failure: Some(why), ..Self::default() }
    }

    fn conditions(&self) -> HeaderMap {
        let conditions = [(header::IF_NONE_MATCH, &self.etag), (header::IF_MODIFIED_SINCE, &self.last_modified)];
        conditions
            .into_iter()
            .filter_map(|(name, value)| Some((name, HeaderValue::try_from(value.as_ref()?).ok()?)))
            .collect()
    }

    /// Records how a download went, and returns the file if it is a new one.
    fn note(&mut self, download: Result<Download, String>, now: Timestamp) -> Option<Vec<u8>> {
        (self.failure, self.rests_until) = (None, None);
        let Download { answer, headers, body } = download.map_err(|why| self.failure = Some(why)).ok()?;
        if answer.status == StatusCode::NOT_MODIFIED && !self.digest.is_empty() {
            return None;
        }
        if !answer.status.is_success() {
            self.failure = Some(format!("It answered {}.", answer.status));
            self.rests_until = answer.retry_after.map(|wait| now + wait.min(LONGEST_RETRY_AFTER));
            return None;
        }
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok()).map(str::to_owned);
        (self.etag, self.last_modified) = (text(header::ETAG), text(header::LAST_MODIFIED));
        let digest = hex::encode(Sha256::digest(&body));
        (std::mem::replace(&mut self.digest, digest) != self.digest).then_some(body)
    }
}

/// A file as it is stored. It is compressed, since on SQLite every move waits while it is written.
fn pack(file: &[u8]) -> String {
    let mut packed = Vec::new();
    ZlibEncoder::new(file, Compression::default()).read_to_end(&mut packed).expect("memory can be read");
    STANDARD.encode(packed)
}

fn unpack(stored: &str) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    ZlibDecoder::new(STANDARD.decode(stored).ok()?.as_slice()).read_to_end(&mut file).ok().map(|_| file)
}

impl Feeds {
    /// Call it with the source leased. None if its service has been asked too lately.
    pub(super) async fn fetch(&self, source: &Source) -> Stored<Option<Fetched>> {
        let stored = self.store.read().await?.source_fetched(&source.id).await?;
        let (mut fetched, now): (Fetched, _) =
            (stored.as_deref().and_then(json::stored).unwrap_or_default(), self.clock.now());
        if fetched.rests_until.is_some_and(|until| now < until) {
            return Ok(Some(fetched));
        }
        if let Some(service) = source.service {
            let mut tx = self.store.write().await?;
            if !tx.take_turn(&self.account_at(service, source), now, now + service.pause).await? {
                return Ok(None);
            }
            tx.commit().await?;
        }
        let (url, secret_headers) = (source.url.clone(), source.headers.clone());
        let get = Get { url, headers: fetched.conditions(), secret_headers, most_bytes: IMPORT_BYTES };
        let download = self.outbound.get(get).await;
        let (store, id, is_listed) = (self.store.clone(), source.id.clone(), source.competition.is_some());
        let keep = async move {
            let body = fetched.note(download, now).map(|body| pack(&body));
            if is_listed {
                fetched.rests_until = fetched.rests_until.max(Some(now + LISTED_FRESH_FOR));
            }
            let mut tx = store.write().await?;
            tx.set_source(&id, json::text(&fetched), body.as_deref()).await?;
            tx.commit().await.map(|()| Some(fetched))
        };
        self.tasks.offload(keep).await
    }

    /// Imports the file that a source last gave, in its turn with the files that people upload.
    pub(super) async fn read(&self, source: &str, options: Options) -> Result<Matches, Refusal> {
        let turn = Arc::clone(&self.limits.importers).acquire_owned().await;
        let (store, source) = (self.store.clone(), source.to_owned());
        let import = async move {
            let _held = turn;
            let body = store.read().await?.source_body(&source).await?;
            let body = body.ok_or_else(|| Refusal::new(BAD_SOURCE, "The feed has not given a file yet."))?;
            let read = catch_unwind(|| parlour_import::latest::matches(&unpack(&body).unwrap_or_default(), &options));
            read.map_err(|_| Refusal::new(code::INTERNAL, "The file could not be read."))?
                .map_err(|failure| failure.refusal)
        };
        self.tasks.offload(import).await
    }
}
