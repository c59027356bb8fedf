//! The HTTP routes, and what every response has in common: its security headers, its time limit and its errors.

mod account;
mod account_export;
mod admin;
mod arena;
mod bots;
mod calendar;
mod caller;
mod failure;
mod feeds;
mod game_pages;
mod health;
mod import;
mod long_answer;
mod mail;
mod manifest;
mod pages;
mod reach;
mod rooms;
mod settings;
mod streaming;
mod tables;
mod upgrade;
mod workbench;

use std::{net::IpAddr, sync::Arc, time::Duration};

use axum::{
    Extension, Router,
    body::Body,
    extract::{DefaultBodyLimit, Request},
    http::{HeaderValue, Method, StatusCode, Uri, header},
    middleware::{self, Next},
    response::{IntoResponse, Redirect, Response},
    routing::{delete, get, post, put},
};
use caller::Visitor;
use failure::Failure;
use hyper::body::Incoming;
use parlour_protocol::{Refusal, code, limits::MESSAGE_BYTES};
use tower_http::cors::{AllowHeaders, Any, CorsLayer};
use tower_service::Service;

use super::Gateway;
use crate::limits::Rate;

/// The time limit for reading a request's body and answering it.
const RESPOND_WITHIN: Duration = Duration::from_secs(30);
const BODY_BYTES: usize = 128 << 10;

macro_rules! policy {
    ($frame_ancestors:literal) => {
        concat!(
            "default-src 'self'; img-src 'self' data: blob: https:; object-src 'none'; base-uri 'self'; ",
            "form-action 'self'; frame-ancestors ",
            $frame_ancestors
        )
    };
}

type State = axum::extract::State<Arc<Gateway>>;

/// The same routes with CORS and without, since only `/api` and the SDK answer other origins.
#[derive(Clone)]
pub(super) struct Routes {
    api: Router,
    pages: Router,
}

pub(super) fn routes(gateway: Arc<Gateway>) -> Routes {
    let pages = Router::new()
        .route("/ws", get(upgrade::websocket))
        .route("/r/{room}", get(pages::room))
        .route("/r/{room}/", get(pages::room))
        .route("/r/{room}/{*page}", get(pages::room))
        .route("/embed/{room}", get(pages::room))
        .route("/games/{kind}/{version}/", get(game_pages::file))
        .route("/games/{kind}/{version}/{*path}", get(game_pages::file))
        .route("/manifest.webmanifest", get(manifest::manifest))
        .route("/unsubscribe/{token}", get(mail::ask_to_unsubscribe).post(mail::unsubscribe))
        .route("/api/rooms/{room}", get(rooms::room))
        .route("/api/rooms/{room}/history", get(rooms::history))
        .route("/api/rooms/{room}/export.csv", get(rooms::export))
        .route("/api/rooms/{room}/calendar.ics", get(calendar::calendar))
        .route("/api/rooms/{room}/again", post(rooms::again).layer(DefaultBodyLimit::max(MESSAGE_BYTES)))
        .route("/api/rooms/{room}/feed", get(feeds::get).put(feeds::set).delete(feeds::remove))
        .route("/api/rooms/{room}/feed/refresh", post(feeds::refresh))
        .route("/api/rooms/{room}/feed/file", get(feeds::file))
        .route("/api/rooms/{room}/reach", get(reach::room))
        .route("/api/rooms/{room}/options", put(reach::set_options))
        .route("/api/rooms/{room}/webhooks", get(reach::webhooks).post(reach::add_webhook))
        .route("/api/rooms/{room}/webhooks/{id}", delete(reach::remove_webhook))
        .route("/api/rooms/{room}/webhooks/{id}/test", post(reach::test_webhook))
        .route("/api/rooms/{room}/push", put(reach::subscribe).delete(reach::unsubscribe))
        .route("/api/rooms/{room}/chat/{id}", delete(reach::remove_message))
        .route("/api/rooms/{room}/chat/muted/{id}", put(reach::mute).delete(reach::unmute))
        .route("/api/rooms/{room}/addresses", get(mail::addresses).put(mail::set_addresses))
        .route("/api/rooms/{room}/invitations", post(mail::invite))
        .route("/api/rooms/{room}/address", put(mail::set_own_address).delete(mail::remove_own_address))
        .route("/api/rooms/{room}/lost-link", post(mail::lost_link))
        .route("/api/games", get(tables::games))
        .route("/api/games/{kind}", get(tables::game))
        .route("/api/tables", get(tables::open_tables))
        .route("/api/codes/{code}", get(tables::find))
        .route("/api/dev", get(workbench::show))
        .route("/api/dev/back", post(workbench::back))
        .route("/api/reach", get(reach::site))
        .route("/api/handover", post(reach::offer_handover))
        .route("/api/handover/claim", post(reach::claim_handover))
        .route("/api/mail/confirm", post(mail::confirm))
        .route("/api/mail/forgot", post(mail::forgot))
        .route("/api/mail/reset", post(mail::reset))
        .route("/api/boards/{board}", get(rooms::board))
        .route("/api/players/{id}", get(account::profile))
        .route("/api/players/{id}/rounds", get(arena::rounds_of))
        .route("/api/arena/{game}", get(arena::live))
        .route("/api/arena/{game}/rounds", get(arena::rounds))
        .route("/api/me/bots", get(bots::list).post(bots::add))
        .route("/api/me/bots/{id}", delete(bots::remove))
        .route("/api/me/bots/{id}/token", post(bots::replace_token))
        .route("/api/me", get(account::me).delete(account::delete))
        .route("/api/me/password", put(account::change_password))
        .route(
            "/api/me/address",
            get(mail::account_address).put(mail::set_account_address).delete(mail::remove_account_address),
        )
        .route("/api/me/export", get(account_export::export))
        .route("/api/import/runners", post(import::runners))
        .route("/api/import/matches", post(import::matches))
        .route("/api/import/feed", post(feeds::import))
        .route("/api/competitions", get(feeds::competitions))
        .route("/api/settings", get(settings::all))
        .route("/api/settings/{scope}", get(settings::scope))
        .route("/api/settings/{scope}/{name}", get(settings::get).put(settings::put).delete(settings::delete))
        .route("/api/admin/status", get(admin::status))
        .route("/api/admin/faults", get(admin::faults))
        .route("/api/admin/games", get(admin::games))
        .route("/api/admin/log", get(admin::log))
        .route("/api/admin/accounts", get(admin::accounts))
        .route("/api/admin/accounts/{id}", post(admin::change_account))
        .route("/api/admin/rooms", get(admin::rooms))
        .route("/api/admin/rooms/{room}", delete(admin::remove_room))
        .route("/api/schema", get(health::schema))
        .route("/healthz", get(health::alive))
        .route("/readyz", get(health::ready))
        .route("/metrics", get(health::metrics))
        .fallback(pages::file_or_page)
        .method_not_allowed_fallback(async || {
            Failure::with_status(
                StatusCode::METHOD_NOT_ALLOWED,
                Refusal::bad_request("This route does not take that method."),
            )
        })
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&gateway), limit))
        .with_state(gateway);
    // Tokens are never cookies, so a page of another origin can do only what its own token allows, as on the socket.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::DELETE])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::RETRY_AFTER, header::CONTENT_DISPOSITION])
        .max_age(Duration::from_hours(2));
    Routes { api: pages.clone().layer(cors), pages }
}

pub(super) async fn respond(
    gateway: &Gateway,
    mut routes: Routes,
    peer: IpAddr,
    request: Request<Incoming>,
) -> Response {
    let mut request = request.map(Body::new);
    if let Some(redirect) = leave_public_path(gateway, &mut request) {
        return redirect.into_response();
    }
    let is_api = request.uri().path().starts_with("/api/");
    let is_framed = ["/embed/", "/games/"].iter().any(|framed| request.uri().path().starts_with(framed));
    let address = gateway.services.limits.address(gateway.client(peer, request.headers()));
    let visitor = Visitor { address, origin: gateway.origin(peer, request.headers()) };
    request.extensions_mut().insert(visitor);
    let is_for_any_origin = is_api || request.uri().path() == "/sdk.js";
    let Ok(mut response) = if is_for_any_origin { routes.api.call(request) } else { routes.pages.call(request) }.await;
    if response.status() == StatusCode::SWITCHING_PROTOCOLS {
        return response;
    }

    let headers = response.headers_mut();
    let mut set = |name, value| _ = headers.entry(name).or_insert(HeaderValue::from_static(value));
    set(header::CONTENT_SECURITY_POLICY, if is_framed { policy!("*") } else { policy!("'none'") });
    if !is_framed {
        set(header::X_FRAME_OPTIONS, "DENY");
    }
    set(header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    // A room's address is its key, so it must not follow a link to another site.
    set(header::REFERRER_POLICY, "no-referrer");
    set(header::CACHE_CONTROL, if is_api { "no-store" } else { "no-cache" });
    response
}

/// Applies the address's rate limit, and a time limit.
async fn limit(
    gateway: State,
    Extension(visitor): Extension<Visitor>,
    request: Request,
    next: Next,
) -> Result<Response, Failure> {
    let is_costly = ["/api/", "/r/", "/embed/", "/games/", "/unsubscribe/"]
        .iter()
        .any(|costly| request.uri().path().starts_with(costly));
    let answer = async {
        if is_costly {
            gateway.services.limits.spend(Rate::Api, &visitor.address, "").await?;
        }
        Ok(next.run(request).await)
    };
    let too_slow =
        |_| Failure::with_status(StatusCode::REQUEST_TIMEOUT, Refusal::unavailable("The request took too long."));
    tokio::time::timeout(RESPOND_WITHIN, answer).await.map_err(too_slow)?
}

/// A proxy may pass the public URL's path on or strip it; this makes the two the same.
fn leave_public_path(gateway: &Gateway, request: &mut Request) -> Option<Redirect> {
    let prefix = gateway.public_url.as_ref().map(|url| url.path.as_str()).filter(|path| !path.is_empty())?;
    // Under the public path `/games`, a game's page seems to start with that path even after a proxy has stripped it.
    if game_pages::is_page_path(request.uri().path()) {
        return None;
    }
    let rest = request.uri().path_and_query()?.as_str().strip_prefix(prefix)?;
    if rest.is_empty() {
        return Some(Redirect::temporary(&format!("{prefix}/")));
    }
    *request.uri_mut() = Some(rest).filter(|rest| rest.starts_with('/'))?.parse::<Uri>().ok()?;
    None
}

fn not_found(what: &str) -> Refusal {
    Refusal::new(code::NOT_FOUND, format!("There is no such {what}."))
}
