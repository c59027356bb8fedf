//! The form that every reader gives: matches as their file has them, in its order.

use parlour_protocol::{
    Refusal,
    import::latest::{Progress, SpeaksOf},
    limits::MATCHES,
    predictor::{MatchResult, latest::Sport},
};

use crate::{
    date::{Conventions, Stated},
    notation::line::First,
};

#[derive(Default)]
pub struct Listing {
    pub matches: Vec<Listed>,
    pub dates: Conventions,
    pub sport: Option<Sport>,
    /// Whether a heading such as `Matchday` suggests that the rounds are a league's.
    pub has_matchdays: bool,
    /// What the format has room for, even where no match uses it.
    pub speaks_of: SpeaksOf,
}

#[derive(Default)]
pub struct Listed {
    /// A table's row, a text's line, or a place in a JSON list.
    pub row: u32,
    pub number: Option<u32>,
    pub round: String,
    pub leg: Option<u32>,
    pub group: String,
    pub when: Stated,
    /// Names, or what stands in for them.
    pub sides: [String; 2],
    pub first: First,
    /// Whether the second side ends a line of free text, and so may have a ground or a competition after its name.
    pub is_open_ended: bool,
    /// With the first of the `sides` as the home side.
    pub result: Option<MatchResult>,
    /// Counts only where there is no result.
    pub progress: Option<Progress>,
}

impl Listing {
    /// Leaves room for rows that turn out to be repeats or byes.
    pub const MOST_ROWS: usize = 2 * MATCHES;

    /// For a format that is made for football, and has a place for every part of a result.
    pub fn of_football() -> Self {
        let mut listing = Self { sport: Some(Sport::Football), ..Self::default() };
        let SpeaksOf { results, shootouts, regular, .. } = &mut listing.speaks_of;
        (*results, *shootouts, *regular, listing.dates.is_exact) = (true, true, true, true);
        listing
    }

    pub fn too_long() -> Refusal {
        Refusal::too_large(format!("A pool may have at most {MATCHES} matches."))
    }

    pub fn push(&mut self, listed: Listed) -> Result<(), Refusal> {
        self.matches.push(listed);
        if self.matches.len() > Self::MOST_ROWS { Err(Self::too_long()) } else { Ok(()) }
    }
}
