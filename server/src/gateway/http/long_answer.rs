//! Answers that take long to make. They are made off the event loop, a few at a time, and charged to the caller's address.

use std::{sync::Arc, time::Duration};

use axum::response::{IntoResponse, Response};
use parlour_protocol::Refusal;

use super::{Failure, Visitor};
use crate::gateway::Gateway;

pub(super) async fn long_answer(
    gateway: &Gateway,
    visitor: &Visitor,
    make: impl Future<Output = Result<impl IntoResponse, Refusal>> + Send + 'static,
) -> Result<Response, Failure> {
    let services = Arc::clone(&gateway.services);
    let (turn, address) =
        (Arc::clone(&services.limits.long_answers).acquire_owned().await, Arc::clone(&visitor.address));
    services.limits.charge_reader(&address, Duration::ZERO)?;
    let work = async move {
        let (_turn, before) = (turn, services.clock.thread_time());
        let answer = make.await.map(IntoResponse::into_response);
        let _ = services.limits.charge_reader(&address, services.clock.thread_time() - before);
        answer
    };
    Ok(gateway.services.tasks.offload(work).await?)
}
