//! The importers' routes. Anyone may send a file, so only a few are held at once, and fewer still are read, off the
//! threads that serve the games. The rest wait their turn within the request's time limit.

use std::sync::Arc;

use axum::{
    Extension, Json,
    extract::{DefaultBodyLimit, FromRequest, Request},
    response::{IntoResponse, Response},
};
use parlour_protocol::{Refusal, code, import::Options, limits::IMPORT_BYTES};
use serde::Serialize;

use super::{
    State,
    caller::Visitor,
    failure::{Failure, Query, Upload, status_of},
};
use crate::limits::Rate;

type Importer<T> = fn(&[u8], &Options) -> Result<T, parlour_import::Failure>;

pub(super) async fn runners(
    gateway: State,
    visitor: Extension<Visitor>,
    Query(options): Query<Options>,
    request: Request,
) -> Result<Response, Failure> {
    import(parlour_import::runners, gateway, &visitor, options, request).await
}

pub(super) async fn matches(
    gateway: State,
    visitor: Extension<Visitor>,
    Query(options): Query<Options>,
    request: Request,
) -> Result<Response, Failure> {
    import(parlour_import::matches, gateway, &visitor, options, request).await
}

async fn import<T: Serialize + 'static>(
    importer: Importer<T>,
    gateway: State,
    visitor: &Visitor,
    options: Options,
    mut request: Request,
) -> Result<Response, Failure> {
    let limits = &gateway.node.limits;
    gateway.node.spend(Rate::Imports, &visitor.address, "").await?;
    let own_turn = Arc::clone(&visitor.address.uploads).acquire_owned().await;
    let memory = Arc::clone(&limits.uploads).acquire_owned().await;
    DefaultBodyLimit::max(IMPORT_BYTES).apply(&mut request);
    let Upload(file) = Upload::from_request(request, &()).await?;
    let thread = Arc::clone(&limits.importers).acquire_owned().await;
    let read = move || {
        // They are held until the work ends, even if the caller has left.
        let _held = (own_turn, memory, thread);
        match importer(&file, &options) {
            Ok(found) => Json(found).into_response(),
            Err(failure) => (status_of(&failure.refusal), Json(failure)).into_response(),
        }
    };
    let broken = |_| Refusal::new(code::INTERNAL, "The file could not be read. Save it as CSV, and try again.").into();
    tokio::task::spawn_blocking(read).await.map_err(broken)
}
