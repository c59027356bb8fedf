//! Which tie is the final.

use std::collections::HashSet;

use parlour_protocol::{
    predictor::{Link, latest::Match},
    text,
};

use super::draw::{Draw, continued, links};

const FINALS: [&str; 4] = ["final", "the final", "grand final", "finale"];

/// The place of the final's first match. The final is the tie marked `final`, the one in a round named Final,
/// or the only one that leads to no other, if both its sides come from others. It is never a play-off of losers.
///
/// Without `needs_final`, the first release's rule holds: the only tie that leads to no other, whatever its sides.
pub(super) fn final_tie(draw: &Draw, needs_final: bool) -> Option<usize> {
    if let Some(marked) = draw.0.values().position(|game| game.is_final) {
        return Some(draw.tie(marked));
    }
    let sources = draw.0.values().flat_map(links).filter_map(|link| draw.0.get_index_of(link.id()));
    let leading_on: HashSet<_> = sources.map(|place| draw.tie(place)).collect();
    let last = draw.0.values().enumerate().filter(|(place, game)| {
        let for_losers = links(game).any(|link| matches!(link, Link::LoserOf(_)));
        continued(game).is_none() && !for_losers && !leading_on.contains(place)
    });
    let last: Vec<_> = last.collect();
    let only = |ties: &[(usize, &Match)]| match ties {
        [(place, game)] if game.group.is_none() => Some(*place),
        _ => None,
    };
    if !needs_final {
        return only(&last);
    }
    let named: Vec<_> = last.iter().copied().filter(|(_, game)| FINALS.contains(&&*text::fold(&game.round))).collect();
    only(&named).or(only(&last).filter(|place| links(&draw.0[*place]).count() == 2))
}
