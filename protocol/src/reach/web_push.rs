//! Subscribing a browser to Web Push.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// `PUT /api/rooms/{room}/push`: a browser's `PushSubscription`, as its `toJSON` gives it.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PushSubscription {
    pub endpoint: String,
    pub keys: PushKeys,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

/// `DELETE /api/rooms/{room}/push`
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct PushEndpoint {
    pub endpoint: String,
}
