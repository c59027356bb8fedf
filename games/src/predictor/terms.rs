//! The rules of a pool that an organiser may change as it goes.

use parlour_protocol::{
    Refusal,
    predictor::latest::{Config, Edit, GroupOrder, TieBreak},
};
use serde::{Deserialize, Serialize};

use crate::pot;

const MOST_JOKERS: u32 = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub jokers: u32,
    pub tie_breaks: Vec<TieBreak>,
    /// None unless an organiser has said.
    pub more_to_come: Option<bool>,
    pub stake: u64,
    pub currency: Option<String>,
    pub prizes: Vec<u32>,
    pub last_place: u32,
}

impl Default for Terms {
    fn default() -> Self {
        let prizes = vec![100];
        Self { jokers: 0, tie_breaks: Vec::new(), more_to_come: None, stake: 0, currency: None, prizes, last_place: 0 }
    }
}

impl Terms {
    pub fn new(config: &Config) -> Result<Self, Refusal> {
        let mut edit = Edit::default();
        (edit.jokers, edit.tie_breaks) = (config.jokers, config.tie_breaks.clone());
        (edit.more_to_come, edit.stake, edit.currency) = (config.more_to_come, config.stake, config.currency.clone());
        (edit.prizes, edit.last_place) = (config.prizes.clone(), config.last_place);
        Self::default().edited(&edit)
    }

    pub fn edited(&self, edit: &Edit) -> Result<Self, Refusal> {
        let mut terms = Self {
            jokers: edit.jokers.unwrap_or(self.jokers),
            tie_breaks: edit.tie_breaks.as_ref().unwrap_or(&self.tie_breaks).clone(),
            more_to_come: edit.more_to_come.or(self.more_to_come),
            stake: edit.stake.unwrap_or(self.stake),
            currency: edit.currency.as_ref().or(self.currency.as_ref()).cloned(),
            prizes: edit.prizes.as_ref().unwrap_or(&self.prizes).clone(),
            last_place: edit.last_place.unwrap_or(self.last_place),
        };
        if terms.jokers > MOST_JOKERS {
            return Err(Refusal::bad_config(format!("`jokers` may be at most {MOST_JOKERS}.")));
        }
        use TieBreak::{Exact, RoundWins};
        if !matches!(terms.tie_breaks[..], [] | [RoundWins | Exact] | [RoundWins, Exact] | [Exact, RoundWins]) {
            return Err(Refusal::bad_config("`tie_breaks` may have `round_wins` and `exact`, each once."));
        }
        pot::check(terms.stake, &mut terms.currency, &terms.prizes, terms.last_place, 0)?;
        Ok(terms)
    }

    /// The names of the fields in which `other` differs.
    pub fn changes(&self, other: &Self) -> impl Iterator<Item = &'static str> + use<> {
        let fields = [
            ("jokers", self.jokers != other.jokers),
            ("tie_breaks", self.tie_breaks != other.tie_breaks),
            ("more_to_come", self.more_to_come != other.more_to_come),
            ("stake", self.stake != other.stake),
            ("currency", self.currency != other.currency),
            ("prizes", self.prizes != other.prizes),
            ("last_place", self.last_place != other.last_place),
        ];
        fields.into_iter().filter_map(|(field, changed)| changed.then_some(field))
    }
}

pub(super) fn group_order(asked: GroupOrder) -> Result<GroupOrder, Refusal> {
    let unknown = || Refusal::bad_config("`group_order` must be difference or head_to_head.");
    Some(asked).filter(|order| *order != GroupOrder::Other).ok_or_else(unknown)
}
