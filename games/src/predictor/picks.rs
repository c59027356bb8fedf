//! A member's picks as a snapshot stores them: one character for each match.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Picks by place in the draw. A pick of up to 8 a side is stored in one byte.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(super) struct Picks(pub Arc<Vec<Option<[u16; 2]>>>);

const NO_PICK: char = '#';
const NIL_NIL: u32 = NO_PICK as u32 + 1;
/// No character has these numbers, so the highest scores step over them.
const SURROGATES: std::ops::Range<u32> = 0xd800..0xe000;

impl Picks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// A score becomes one number by Szudzik's pairing, which numbers all the low scores before any higher one.
impl From<Picks> for String {
    fn from(picks: Picks) -> Self {
        let letter = |pick: Option<[u16; 2]>| {
            let [home, away] = pick?.map(u32::from);
            let number = NIL_NIL + if home < away { away * away + home } else { home * home + home + away };
            char::from_u32(if number < SURROGATES.start { number } else { number + SURROGATES.len() as u32 })
        };
        picks.0.iter().map(|pick| letter(*pick).unwrap_or(NO_PICK)).collect()
    }
}

impl From<String> for Picks {
    fn from(letters: String) -> Self {
        let pick = |letter| {
            let number = u32::from(letter);
            let number = if number < SURROGATES.start { number } else { number - SURROGATES.len() as u32 };
            let number = number.checked_sub(NIL_NIL)?;
            let high = number.isqrt();
            let rest = number - high * high;
            Some(if rest < high { [rest, high] } else { [high, rest - high] }.map(|number| number as u16))
        };
        Self(Arc::new(letters.chars().map(pick).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_score_survives_a_snapshot() {
        let scores = (0..=999).flat_map(|home| (0..=999).map(move |away| Some([home, away])));
        let picks = Picks(Arc::new(scores.chain([None]).collect()));
        assert_eq!(Picks::from(String::from(picks.clone())).0, picks.0);
        assert_eq!(String::from(Picks(Arc::new(vec![Some([0, 0]), None, Some([3, 1]), Some([8, 8])]))), "$#1t");
    }
}
