//! Finds a side that has two of the places which the groups fill, such as both `1A` and `2A`.

use std::collections::{BTreeMap, HashMap, HashSet};

use parlour_protocol::{Refusal, predictor::latest::Group};

use super::{Groups, Slot, name_of};
use crate::predictor::{draw::Draw, refusals::quoted};

/// Within either of these a side can have only one place. Across them it can have more, as when it wins its group and
/// then a second one.
#[derive(PartialEq, Eq, Hash)]
enum Scope<'a> {
    Group(usize),
    Round(&'a str),
}

/// For each side that has two places, the ids of a match for each.
pub(super) fn find(draw: &Draw, slots: &[Slot], tables: &[Group], groups: &Groups) -> BTreeMap<String, [String; 2]> {
    let mut groups_of = HashMap::<&str, HashSet<usize>>::new();
    for (group, table) in tables.iter().enumerate().filter(|_| !slots.is_empty()) {
        table.sides.iter().for_each(|row| _ = groups_of.entry(&row.side).or_default().insert(group));
    }
    let (mut firsts, mut clashes) = (HashMap::new(), BTreeMap::new());
    for slot in slots {
        let qualified = groups.qualified.get(slot.label).filter(|_| slot.side.is_none()).map(String::as_str);
        // A name that is in no group may be a stand-in, such as `TBD`.
        let Some((&name, own)) = name_of(slot.side).or(qualified).and_then(|it| groups_of.get_key_value(it)) else {
            continue;
        };
        let from = slot.groups.iter().filter(|group| own.contains(group)).map(|group| Scope::Group(*group));
        let round = Some(slot.game.round.as_str()).filter(|round| !round.is_empty()).map(Scope::Round);
        for scope in from.chain(round) {
            let first = *firsts.entry((name, scope)).or_insert(slot);
            if !is_same_place(draw, first, slot) {
                clashes.entry(name.to_owned()).or_insert_with(|| [first, slot].map(|slot| slot.game.id.clone()));
            }
        }
    }
    clashes
}

/// `1A` is one place wherever it appears. Each `3ABC` is another, except in the matches of one tie or one group.
fn is_same_place(draw: &Draw, one: &Slot, other: &Slot) -> bool {
    let tie = |slot: &Slot| draw.0.get_index_of(&slot.game.id).map(|place| draw.tie(place));
    let is_same_group = one.game.group.is_some() && one.game.group == other.game.group;
    (one.rank, &one.groups) == (other.rank, &other.groups)
        && (one.groups.len() == 1 || is_same_group || tie(one) == tie(other))
}

impl Groups {
    /// Refuses a change that gives a side a second place. A clash that a file brought stands in the way of nothing.
    pub fn check_change(&self, after: &Self) -> Result<(), Refusal> {
        match after.clashes.iter().find(|(side, _)| !self.clashes.contains_key(*side)) {
            Some((side, ids)) => {
                let [one, other] = ids.each_ref().map(|id| quoted(id));
                let why =
                    format!("{side} cannot take two places, in matches {one} and {other}. Give one to another side.");
                Err(Refusal::bad_config(why))
            }
            None => Ok(()),
        }
    }
}
