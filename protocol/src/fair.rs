//! The public half of fair chance: what anyone needs to recompute a draw once its seed is revealed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text;

/// Thirty-two bytes, written in hex: a seed, or the SHA-256 of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, TS)]
#[ts(as = "String")]
pub struct Hex32(
    #[serde(with = "hex")]
    #[schemars(with = "String")]
    pub [u8; 32],
);

impl std::fmt::Display for Hex32 {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// The `fair` part of a view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Fair {
    /// The SHA-256 of the seed now in use.
    pub commitment: Hex32,
    /// The last ten earlier seeds, oldest first.
    pub revealed: Vec<Revealed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Revealed {
    pub commitment: Hex32,
    pub seed: Hex32,
}

/// The record of one draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Proof {
    pub commitment: Hex32,
    pub entropy: Entropy,
    /// Counts the seed's draws from 0, with no gaps.
    pub nonce: u64,
    pub among: u32,
    pub choice: u32,
}

/// The player's own share in a draw: up to 64 bytes of text, kept exactly as sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(try_from = "String")]
#[ts(as = "String")]
pub struct Entropy(String);

impl Entropy {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Entropy {
    type Error = &'static str;

    fn try_from(entropy: String) -> Result<Self, Self::Error> {
        if entropy.len() <= 64 && !entropy.chars().any(text::is_control) {
            Ok(Self(entropy))
        } else {
            Err("entropy is at most 64 bytes of text without control characters")
        }
    }
}
