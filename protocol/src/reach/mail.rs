//! E-mail: members' and accounts' addresses, invitations, and the links that are mailed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Attempt;
use crate::RoomId;

pub const ADDRESSES_AT_ONCE: usize = 500;

/// An e-mail address, and whether the server will write to it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct MailAddress {
    /// Null for an account's own address.
    pub member: Option<u32>,
    pub address: String,
    pub status: AddressStatus,
    /// Whether a message to it is waiting to be sent.
    pub pending: bool,
    pub last: Option<Attempt>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AddressStatus {
    Ready,
    /// Its owner gave it, and has yet to follow the link that they were sent.
    Unconfirmed,
    /// An organiser gave it, and it is outside the domains that they may write to.
    NotAllowed,
    Unsubscribed,
    /// The site sends no mail.
    #[default]
    NoMail,
    /// A status that a later release added.
    #[serde(other)]
    #[schemars(skip)]
    #[ts(skip)]
    Unknown,
}

/// `GET /api/rooms/{room}/addresses`
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Addresses {
    pub addresses: Vec<MailAddress>,
}

/// `PUT /api/rooms/{room}/addresses`. All or nothing.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AddressChanges {
    pub addresses: Vec<AddressChange>,
    /// Sends their link to each member whose address this changes.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub invite: bool,
}

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AddressChange {
    pub member: u32,
    /// Null removes it.
    pub address: Option<String>,
}

/// `POST /api/rooms/{room}/invitations`
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Invitations {
    /// Without it, everyone.
    pub members: Option<Vec<u32>>,
}

/// The reply to [`AddressChanges`] and [`Invitations`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct InvitationsQueued {
    /// How many are being sent their link.
    pub queued: u32,
    /// The members whose address the server may not write to.
    pub skipped: Vec<u32>,
}

/// The body of each route that takes one address.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct OneAddress {
    pub address: String,
}

/// `PUT /api/me/address`
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AccountAddress {
    pub address: String,
    pub password: String,
}

/// `POST /api/mail/reset`
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PasswordReset {
    pub code: String,
    pub new_password: String,
}

/// The reply to `POST /api/mail/reset`: the name with which to log in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct ResetAccount {
    pub name: String,
}

/// The reply to `POST /api/mail/confirm`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Confirmed {
    /// Null for an account's own address.
    pub room: Option<RoomId>,
}
