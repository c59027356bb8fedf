//! What a pick earns.

use parlour_protocol::{
    Refusal, limits,
    predictor::{
        Counts, End, LABEL_CHARS, Score, Status,
        latest::{HIGHEST_POINTS, Match, Predict, Scoring},
    },
    text,
};

use super::turning;

/// The most for any kind of point, and for any weight.
const MOST: u32 = 1_000;

pub(super) fn checked(mut scoring: Scoring) -> Result<Scoring, Refusal> {
    if scoring.weights.len() > limits::MATCHES {
        return Err(Refusal::bad_config("`weights` names more rounds than a pool can have."));
    }
    let round = |name: &str| text::line("A round in `weights`", name, LABEL_CHARS).map_err(Refusal::bad_config);
    scoring.weights =
        scoring.weights.iter().map(|(name, weight)| Ok((round(name)?, *weight))).collect::<Result<_, _>>()?;
    let kinds = [("exact", scoring.exact), ("margin", scoring.margin), ("outcome", scoring.outcome)];
    let weights = scoring.weights.values().map(|weight| ("weights", *weight));
    if let Some((field, _)) = kinds.into_iter().chain(weights).find(|(_, number)| *number > MOST) {
        return Err(Refusal::bad_config(format!("`{field}` in `scoring` may be at most {MOST}.")));
    }
    if scoring.within > HIGHEST_POINTS {
        return Err(Refusal::bad_config(format!("`within` in `scoring` may be at most {HIGHEST_POINTS}.")));
    }
    Ok(scoring)
}

/// Everything about a match that its points depend on. Points are worked out again only when this changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Verdict {
    /// Missing where only the winner counts, as after a retirement.
    score: Option<Score>,
    winner: Option<End>,
    weight: u32,
    /// The side whose name sorts first, which places the A–Z and Z–A defaults.
    pub first: Option<End>,
}

impl Verdict {
    /// Nothing for a match in which no pick can earn.
    pub fn of(game: &Match, first: Option<End>, scoring: &Scoring, predict: Predict) -> Option<Self> {
        let result = game.result?;
        let (score, winner) = match result.status {
            Status::Played => {
                let score = result.regular.filter(|_| scoring.counts == Counts::Regular).or(result.score)?;
                ((predict == Predict::Score).then_some(score), End::ahead(score))
            }
            Status::Retired => (None, Some(result.winner?)),
            Status::Walkover | Status::Void => return None,
        };
        Some(Self { score, winner, weight: scoring.weights.get(&game.round).copied().unwrap_or(1), first })
    }

    /// The same verdict with the sides the other way round.
    pub fn turned(self) -> Self {
        let (winner, first) = (self.winner.map(turning::end), self.first.map(turning::end));
        Self { score: self.score.map(turning::score), winner, first, ..self }
    }

    pub fn is_exact(&self, pick: Score) -> bool {
        self.score == Some(pick)
    }

    pub fn earns(&self, pick: Score, scoring: &Scoring) -> i64 {
        if End::ahead(pick) != self.winner {
            return 0;
        }
        let mut best = scoring.outcome;
        if let Some(score) = self.score {
            if self.winner.is_some()
                && pick[0].abs_diff(pick[1]).abs_diff(score[0].abs_diff(score[1])) <= scoring.within
            {
                best = best.max(scoring.margin);
            }
            if pick == score {
                best = best.max(scoring.exact);
            }
        }
        i64::from(best) * i64::from(self.weight)
    }
}
