//! The importers' routes. Anyone may send a file, so only a few are in memory at once, and fewer still are read, off the
//! event loop. The rest wait their turn within the request's time limit.

use std::panic::{AssertUnwindSafe, catch_unwind};

use axum::{
    Extension, Json,
    extract::{DefaultBodyLimit, FromRequest, Request},
    response::{IntoResponse, Response},
};
use parlour_import::latest::{self, Options};
use parlour_protocol::{
    Refusal, code,
    import::{Matches, Runners},
    limits::IMPORT_BYTES,
};
use serde::{Deserialize, Serialize};

use super::{
    State,
    caller::Visitor,
    failure::{Failure, Query, Upload, status_of},
    long_answer::answer_in_turn,
};
use crate::limits::Rate;

type Importer<T> = fn(&[u8], &Options) -> Result<T, parlour_import::Failure>;

#[derive(Deserialize)]
pub(super) struct Extent {
    /// Without it, the reply contains only what clients of the first release can read.
    #[serde(default)]
    all: bool,
}

pub(super) async fn runners(
    gateway: State,
    visitor: Extension<Visitor>,
    Query(options): Query<Options>,
    Query(extent): Query<Extent>,
    request: Request,
) -> Result<Response, Failure> {
    import::<_, Runners>(latest::runners, gateway, &visitor, options, extent, request).await
}

pub(super) async fn matches(
    gateway: State,
    visitor: Extension<Visitor>,
    Query(options): Query<Options>,
    Query(extent): Query<Extent>,
    request: Request,
) -> Result<Response, Failure> {
    import::<_, Matches>(latest::matches, gateway, &visitor, options, extent, request).await
}

async fn import<All: Serialize + 'static, Basic: Serialize + From<All>>(
    importer: Importer<All>,
    gateway: State,
    visitor: &Visitor,
    options: Options,
    extent: Extent,
    mut request: Request,
) -> Result<Response, Failure> {
    let limits = &gateway.services.limits;
    limits.spend(Rate::Imports, &visitor.address, "").await?;
    let memory = limits.reserve_upload(&visitor.address).await;
    DefaultBodyLimit::max(IMPORT_BYTES).apply(&mut request);
    let Upload(file) = Upload::from_request(request, &()).await?;
    let read = async move {
        // The memory stays reserved until the work ends, even if the caller has left.
        let _held = memory;
        let broken = |_| Refusal::new(code::INTERNAL, "The file could not be read. Save it as CSV, and try again.");
        Ok(match catch_unwind(AssertUnwindSafe(|| importer(&file, &options))).map_err(broken)? {
            Ok(found) if extent.all => Json(found).into_response(),
            Ok(found) => Json(Basic::from(found)).into_response(),
            Err(failure) => (status_of(&failure.refusal), Json(failure)).into_response(),
        })
    };
    answer_in_turn(&gateway, visitor, &limits.importers, Box::pin(read)).await
}
