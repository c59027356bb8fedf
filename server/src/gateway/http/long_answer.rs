//! Answers that take long to make. They are made off the event loop, a few at a time, and charged to the caller's address.

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use futures_util::future::BoxFuture;
use parlour_protocol::Refusal;
use tokio::sync::Semaphore;

use super::{Failure, Visitor};
use crate::gateway::Gateway;

pub(super) async fn long_answer(
    gateway: &Gateway,
    visitor: &Visitor,
    make: impl Future<Output = Result<impl IntoResponse, Refusal>> + Send + 'static,
) -> Result<Response, Failure> {
    let make = Box::pin(async { make.await.map(IntoResponse::into_response) });
    answer_in_turn(gateway, visitor, &gateway.services.limits.long_answers, make).await
}

/// Like [`long_answer`], for work that has `places` of its own to wait for.
pub(super) async fn answer_in_turn(
    gateway: &Gateway,
    visitor: &Visitor,
    places: &Arc<Semaphore>,
    make: BoxFuture<'static, Result<Response, Refusal>>,
) -> Result<Response, Failure> {
    let (services, address) = (Arc::clone(&gateway.services), Arc::clone(&visitor.address));
    let turn = Arc::clone(places).acquire_owned().await;
    services.limits.check_reader(&address)?;
    let work = async move {
        let (_turn, before) = (turn, services.clock.thread_time());
        let answer = make.await;
        services.limits.charge_reader(&address, services.clock.thread_time() - before);
        answer
    };
    Ok(gateway.services.tasks.offload(work).await?)
}
