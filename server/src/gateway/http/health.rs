//! What the server says about itself: whether it is alive and able to serve, its metrics and its schema.

use axum::{
    Extension, Json,
    http::header,
    response::{IntoResponse, Response},
};
use parlour_protocol::Refusal;

use super::{Failure, State, Visitor, long_answer::long_answer};

pub(super) async fn alive() -> &'static str {
    "ok\n"
}

pub(super) async fn ready(gateway: State) -> Result<&'static str, Failure> {
    gateway.health.trouble().await.map_or(Ok("ok\n"), |cause| Err(Refusal::unavailable(cause).into()))
}

pub(super) async fn metrics(gateway: State) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/plain; version=0.0.4")], gateway.services.stats.prometheus(&gateway.status()))
}

pub(super) async fn schema(gateway: State, visitor: Extension<Visitor>) -> Result<Response, Failure> {
    let games = gateway.services.games.clone();
    long_answer(&gateway, &visitor, async move { Ok(Json(games.schema())) }).await
}
