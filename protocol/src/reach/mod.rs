//! Reaching people who are not looking at the page: prompts, and the routes for webhooks, pushes and e-mail.

mod mail;
mod prompts;
mod web_push;
mod webhooks;

pub use mail::{
    ADDRESSES_AT_ONCE, AccountAddress, AddressChange, AddressChanges, AddressStatus, Addresses, Confirmed, Invitations,
    InvitationsQueued, MailAddress, OneAddress, PasswordReset, ResetAccount,
};
pub use prompts::{PromptedRoom, PromptedRooms, RoomsOptions};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
pub use web_push::{PushEndpoint, PushKeys, PushSubscription};
pub use webhooks::{AddedWebhook, NewWebhook, WEBHOOKS_PER_ROOM, Webhook, WebhookFormat, Webhooks};

use crate::{
    RoomId, Timestamp,
    talk::{ChatMode, Muted},
};

/// Unless an organiser changes them: a day and an hour before picks close.
pub const REMINDER_MINUTES: [u32; 2] = [24 * 60, 60];

/// The request `visibility`: whether anyone can see this socket's page. A socket is visible until it says otherwise.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Visibility {
    pub visible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AlertKind {
    YourTurn,
    Closing,
    Drawn,
    Result,
    Attention,
    /// Somebody pressed "Send a test".
    Test,
    /// A kind that a later release added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

/// What a `json` webhook is posted, and what a push holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct SentAlert {
    /// The same each time that this alert is sent.
    pub id: String,
    pub kind: AlertKind,
    pub room: RoomId,
    pub url: String,
    /// The room's title, a colon, and what has happened.
    pub text: String,
    pub at: Timestamp,
}

impl SentAlert {
    pub fn new(id: String, kind: AlertKind, room: RoomId, url: String, text: String, at: Timestamp) -> Self {
        Self { id, kind, room, url, text, at }
    }
}

/// `GET /api/reach`: what this site can send.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct SiteReach {
    /// The `applicationServerKey` with which to subscribe to pushes, in URL-safe Base64.
    pub push_key: String,
    pub mail: bool,
}

/// `GET /api/rooms/{room}/reach`: the room's options, and what the caller has asked of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct RoomReach {
    pub manages: bool,
    /// Whether the caller plays in the room or manages it, and so may talk and ask for alerts.
    pub belongs: bool,
    /// The member that the caller plays as, in a game that has members.
    pub member: Option<u32>,
    /// How many minutes before picks close each reminder goes.
    pub reminders: Vec<u32>,
    pub chat: ChatMode,
    /// Empty unless the caller manages the room.
    pub muted: Vec<Muted>,
    /// The endpoints of the caller's push subscriptions.
    pub pushes: Vec<String>,
    /// That of the caller's member.
    pub address: Option<MailAddress>,
}

/// `PUT /api/rooms/{room}/options`. What is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct RoomOptions {
    pub reminders: Option<Vec<u32>>,
    pub chat: Option<bool>,
}

/// How one try at a delivery went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Attempt {
    pub at: Timestamp,
    pub ok: bool,
    pub message: String,
}

impl Attempt {
    pub fn new(at: Timestamp, ok: bool, message: String) -> Self {
        Self { at, ok, message }
    }
}

/// The code in a mailed link, or one that hands a player over to an installed app.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LinkCode {
    pub code: String,
}

/// The reply to `POST /api/handover/claim`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct HandedOver {
    pub token: String,
}
