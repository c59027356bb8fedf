//! A room's webhooks, which post its alerts to a channel or a program.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Attempt;

pub const WEBHOOKS_PER_ROOM: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WebhookFormat {
    #[default]
    Json,
    Slack,
    Teams,
    Discord,
    /// A format that a later release added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

/// `POST /api/rooms/{room}/webhooks`
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct NewWebhook {
    pub url: String,
    pub format: WebhookFormat,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct AddedWebhook {
    pub id: String,
    /// The key of a `json` webhook's signatures, as `whsec_` and Base64.
    pub secret: String,
}

/// `GET /api/rooms/{room}/webhooks`
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Webhooks {
    pub webhooks: Vec<Webhook>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Webhook {
    pub id: String,
    pub host: String,
    pub format: WebhookFormat,
    pub last: Option<Attempt>,
    /// Its service said that it is gone. A test that succeeds switches it on again.
    pub off: bool,
}
