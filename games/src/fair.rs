//! Fair chance: a room commits to a secret seed, draws from it, and reveals it so that anyone can check.
//!
//! A rule draws with [`Dealer::draws`], puts the proofs in its event, and calls [`Dealer::record`] when applying it.

use std::collections::VecDeque;

use hmac::{Hmac, KeyInit, Mac};
use parlour_protocol::fair::{Entropy, Fair, Hex32, Proof, Revealed};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Context;

const REVEALED_IN_VIEW: usize = 10;

/// The SHA-256 of a seed's bytes.
pub fn commitment(seed: &Hex32) -> Hex32 {
    Hex32(Sha256::digest(seed.0).into())
}

/// The number below `among` that this seed, entropy and nonce choose. An `among` of 0 counts as 1.
pub fn choose(seed: &Hex32, entropy: &Entropy, nonce: u64, among: u32) -> u32 {
    let among = u128::from(among.max(1));
    // Numbers from here up would favour the low choices, so they are drawn again.
    let unbiased = (1 << 64) - (1 << 64) % among;
    let mut round = 0_u64;
    loop {
        let mut mac = Hmac::<Sha256>::new_from_slice(&seed.0).expect("HMAC takes a key of any length");
        mac.update(format!("{}:{nonce}:{round}", entropy.as_str()).as_bytes());
        let x = mac.finalize().into_bytes()[..8].iter().fold(0, |x, &byte| x << 8 | u128::from(byte));
        if x < unbiased {
            return (x % among) as u32;
        }
        round += 1;
    }
}

/// A room's live seed and the count of its draws. It holds a secret, so it cannot be printed.
#[derive(Clone, Serialize, Deserialize)]
pub struct Dealer {
    seed: Hex32,
    draws: u64,
    revealed: VecDeque<Revealed>,
}

/// The change from one seed to the next, for an event to hold. Only `revealed` and `commitment()` are public.
#[derive(Clone, Serialize, Deserialize)]
pub struct Reveal {
    pub revealed: Revealed,
    next: Hex32,
}

impl Reveal {
    /// The commitment to the seed that takes over.
    pub fn commitment(&self) -> Hex32 {
        commitment(&self.next)
    }
}

fn new_seed(cx: &mut Context) -> Hex32 {
    let mut seed = [0; 32];
    cx.rng.fill_bytes(&mut seed);
    Hex32(seed)
}

impl Dealer {
    pub fn new(cx: &mut Context) -> Self {
        Self { seed: new_seed(cx), draws: 0, revealed: VecDeque::new() }
    }

    /// The draws that come next: call the result with `among` once for each. Nothing is used up until it is recorded.
    pub fn draws(&self, entropy: &Entropy) -> impl FnMut(u32) -> Proof + use<> {
        let (seed, entropy, mut next) = (self.seed, entropy.clone(), self.draws);
        let commitment = commitment(&seed);
        move |among| {
            let nonce = next;
            next += 1;
            Proof { commitment, entropy: entropy.clone(), nonce, among, choice: choose(&seed, &entropy, nonce, among) }
        }
    }

    /// How many draws the live seed has made.
    pub fn drawn(&self) -> u64 {
        self.draws
    }

    pub fn record(&mut self, proof: &Proof) {
        self.draws = proof.nonce + 1;
    }

    /// Gives up the live seed for a new one, once the result is passed to [`Dealer::turn_over`].
    pub fn reveal(&self, cx: &mut Context) -> Reveal {
        Reveal { revealed: Revealed { commitment: commitment(&self.seed), seed: self.seed }, next: new_seed(cx) }
    }

    pub fn turn_over(&mut self, reveal: &Reveal) {
        if self.revealed.len() == REVEALED_IN_VIEW {
            self.revealed.pop_front();
        }
        self.revealed.push_back(reveal.revealed);
        (self.seed, self.draws) = (reveal.next, 0);
    }

    pub fn view(&self) -> Fair {
        Fair { commitment: commitment(&self.seed), revealed: self.revealed.iter().copied().collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_example_chooses_2_32_37_and_23() {
        let dealer = Dealer { seed: Hex32(std::array::from_fn(|i| i as u8)), draws: 0, revealed: VecDeque::new() };
        let mut draw = dealer.draws(&"abc".to_owned().try_into().unwrap());
        assert_eq!(
            [(); 4].map(|()| draw(39)).map(|proof| (proof.nonce, proof.choice)),
            [(0, 2), (1, 32), (2, 37), (3, 23)]
        );
    }
}
