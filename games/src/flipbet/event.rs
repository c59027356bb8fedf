//! What is stored of an account's game.

use parlour_protocol::{
    fair::Proof,
    flipbet::{Flip, Goal},
};
use serde::{Deserialize, Serialize};

use crate::fair::Reveal;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Flipped {
        flip: Flip,
        proof: Proof,
    },
    /// The operator has changed the house's leader.
    GoalMoved(Option<Goal>),
    /// `draws` is how many the seed made, which shows a reader that none was left out.
    Revealed {
        reveal: Reveal,
        draws: u64,
    },
}
