//! Membership as it is today, where that is more than the types of the first release can hold.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::MemberId;

/// Makes the caller a member, or gives them the member or the organiser's rights that a personal code stands for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
#[non_exhaustive]
pub struct Join {
    /// The shared code or a personal one.
    pub invite: Option<String>,
    pub name: Option<String>,
    /// An HS256 JWT of `{sub, name, room, exp}`, from a site that vouches for its users.
    pub vouch: Option<String>,
    /// Stops being whichever member this device is now. Without it, a member stays who they are.
    #[serde(default)]
    #[ts(as = "Option<bool>", optional)]
    pub switch: bool,
}

/// Asks whose a code is. It changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Whose {
    pub invite: String,
}

/// Who the caller would become by joining with a code. For the shared code, `member` and `name` are null.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[non_exhaustive]
pub struct Owner {
    pub member: Option<MemberId>,
    pub name: Option<String>,
    pub organiser: bool,
}

/// Organiser: corrects a member's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rename {
    pub member: MemberId,
    pub name: String,
}

impl Rename {
    pub fn new(member: MemberId, name: impl Into<String>) -> Self {
        Self { member, name: name.into() }
    }
}

/// A change of membership in the public history. `by` is the organiser's name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum MemberChange {
    MemberRenamed {
        member: MemberId,
        was: Option<String>,
        name: String,
        by: String,
    },
    MemberRestored {
        member: MemberId,
        name: Option<String>,
        by: String,
    },
    #[serde(untagged)]
    Basic(#[ts(inline)] super::Change),
}

impl MemberChange {
    /// The nearest equivalent among the first release's entries.
    pub fn abridged(self) -> super::Change {
        match self {
            Self::MemberRenamed { member, name, .. } => super::Change::MemberNamed { member, name },
            Self::MemberRestored { member, name, .. } => super::Change::MemberJoined { member, name },
            Self::Basic(change) => change,
        }
    }
}
