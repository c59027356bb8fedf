//! Reads a shoot-out that is told in words, as in `Ash win 4-2 on pens`, where the winner's goals come first wherever
//! the winner is listed.

use parlour_protocol::predictor::Score;

use super::score;
use crate::words::{Words, plain, words};

const SHOOTOUT: Words =
    Words("pens penalties pso pks shootout elfmeterschiessen tirs penaltis penales rigori strafschoppen");
const LOST: Words = Words("lost lose loses out beaten verliert perd pierde perde verliest");

pub fn is_mentioned(remark: &str) -> bool {
    let mut text = plain(remark);
    for (phrase, word) in [("shoot-out", "shootout"), ("penalty kicks", "pens")] {
        if text.contains(phrase) {
            text = text.replace(phrase, word);
        }
    }
    words(&text).any(|word| word.len() > 2 && SHOOTOUT.has(word))
}

/// The goals in the order of `sides`. None unless the remark names one side and one score that has a winner.
pub fn told(remark: &str, sides: &[String; 2]) -> Option<Score> {
    let spaced =
        |text: &str| format!(" {} ", plain(text).split(|c: char| !c.is_alphanumeric()).collect::<Vec<_>>().join(" "));
    let (mut rest, names) = (spaced(remark), sides.each_ref().map(|side| spaced(side)));
    // Where one name holds the other, the longer is looked for first.
    let order = if names[0].len() >= names[1].len() { [0, 1] } else { [1, 0] };
    let mut named = Vec::new();
    for index in order {
        if rest.contains(&names[index]) {
            rest = rest.replace(&names[index], " ");
            named.push(index);
        }
    }
    let tight = remark.replace(" - ", "-").replace(" – ", "-");
    let parts = tight.split([' ', '(', ')', '[', ']', ',', ';']);
    let pairs = parts.filter_map(score::first_pair);
    let pairs: Vec<_> = pairs.filter(|[one, other]| one != other).collect();
    let (&[side], &[[one, other]]) = (&named[..], &pairs[..]) else { return None };
    let has_first_won = (side == 0) != words(&rest).any(|word| LOST.has(word));
    Some(if has_first_won { [one.max(other), one.min(other)] } else { [one.min(other), one.max(other)] })
}
