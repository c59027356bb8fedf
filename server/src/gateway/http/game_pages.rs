//! A game's own page and its files. Each is served in a sandbox, so that none has the site's origin even outside a frame.

use axum::{
    Extension,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use bytes::Bytes;
use http_range_header::parse_range_header;
use serde::Deserialize;

use super::{Failure, State, Visitor, failure::Path, not_found};
use crate::{gateway::web_app::content_type, origin::Origin};

const INDEX: &str = "index.html";
/// What a page imports to reach its table.
const BRIDGE: &str = "parlour.js";
/// The web app's folder that holds [`BRIDGE`], and the page for a game that has none.
const STOCK: &str = "frame";

#[derive(Deserialize)]
pub(super) struct GameFile {
    kind: String,
    version: String,
    path: Option<String>,
}

/// Whether the path is under `/games/KIND/VERSION/`. A version is 12 hex digits, or `built-in` for a game in Rust.
pub(super) fn is_page_path(path: &str) -> bool {
    let ["", "games", _, version, _] = path.splitn(5, '/').collect::<Vec<_>>()[..] else { return false };
    version == "built-in" || version.len() == 12 && version.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(super) async fn file(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    request: HeaderMap,
    Path(GameFile { kind, version, path }): Path<GameFile>,
) -> Result<Response, Failure> {
    let (kind, path) = (gateway.services.games.named(&kind)?, path.as_deref().unwrap_or(INDEX));
    let book = gateway.library.version(&kind, &version).await?.ok_or_else(|| not_found("version"))?;
    let stock = |name| gateway.web_app.file(&format!("{STOCK}/{name}"), &request);
    let response = match book.page_file(path) {
        _ if path.rsplit('/').next() == Some(BRIDGE) => stock(BRIDGE),
        Some(contents) => Some(own_file(path, Bytes::from_owner(contents), kind.scripted().is_some(), &request)),
        None if path == INDEX => stock(INDEX),
        None => None,
    };
    // A sandboxed page's origin is null, so even its own modules are another origin's.
    let shared =
        [(header::CONTENT_SECURITY_POLICY, policy(&visitor.origin)), (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*".into())];
    Ok((shared, response.ok_or_else(|| not_found("file"))?).into_response())
}

/// The page's Content Security Policy. It names the site's address beside `'self'`, which not every browser matches
/// in a sandbox.
fn policy(Origin(site): &Origin) -> String {
    format!(
        "sandbox allow-scripts allow-forms allow-pointer-lock; form-action 'none'; \
         default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval' {site}/games/"
    )
}

fn own_file(path: &str, contents: Bytes, is_versioned: bool, request: &HeaderMap) -> Response {
    let cache = if is_versioned { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers =
        [(header::CONTENT_TYPE, content_type(path)), (header::CACHE_CONTROL, cache), (header::ACCEPT_RANGES, "bytes")];
    // Safari plays sound only from a server that answers for a range.
    let asked =
        request.get(header::RANGE).map(HeaderValue::to_str).and_then(|range| parse_range_header(range.ok()?).ok());
    match asked.and_then(|asked| asked.validate(contents.len() as u64).ok()).as_deref() {
        Some([range]) if !contents.is_empty() => {
            let (first, last) = (*range.start() as usize, *range.end() as usize);
            let part = [(header::CONTENT_RANGE, format!("bytes {first}-{last}/{}", contents.len()))];
            (StatusCode::PARTIAL_CONTENT, headers, part, contents.slice(first..=last)).into_response()
        }
        _ => (headers, contents).into_response(),
    }
}
