//! Reads the looser ways to write a match, which could also be one name.

use super::{First, Line, MOST_WORDS, is_goals, split_lead};
use crate::words::is_name;

impl Line {
    /// Also reads `Arsenal 2 Chelsea 1`, `Chelsea 1 @ Arsenal 2`, `Arsenal-Chelsea` and `Arsenal : Chelsea`. A name may
    /// look like these, so they count only among other matches.
    pub fn parse_loosely(cell: &str) -> Option<Self> {
        let strict = Self::parse(cell);
        if strict.as_ref().is_some_and(|line| line.first != First::Away || !line.score.is_empty()) {
            return strict;
        }
        let (lead, rest) = split_lead(cell);
        let line = |sides: [&str; 2], score, first| {
            let sides = sides.map(|side| side.trim().to_owned());
            sides.iter().all(|side| is_name(side)).then(|| Self {
                sides,
                score,
                when: lead.to_owned(),
                first,
                ..Self::default()
            })
        };
        let with_goals = || {
            let words: Vec<_> = rest.split(' ').take(MOST_WORDS).map(|word| word.trim_end_matches(',')).collect();
            // `Arsenal P Chelsea P` is postponed.
            let (last, words) = words.split_last().filter(|(last, _)| is_goals(last) || **last == "P")?;
            let is_alike = |word: &str| if *last == "P" { word == "P" } else { is_goals(word) };
            let at = (1..words.len().saturating_sub(1)).rfind(|&at| is_alike(words[at]))?;
            let is_away = matches!(words[at + 1], "@" | "at");
            let sides = [words[..at].join(" "), words[at + 1 + usize::from(is_away)..].join(" ")];
            line(
                [&sides[0], &sides[1]],
                format!("{}-{last}", words[at]),
                if is_away { First::Away } else { First::Home },
            )
        };
        with_goals().or(strict).or_else(|| {
            let mark = [" V ", " : ", "–", "-"].into_iter().find(|mark| rest.matches(mark).count() == 1)?;
            // `Son Heung-min` is one name.
            let (one, other) = rest.split_once(mark).filter(|(_, other)| !other.starts_with(char::is_lowercase))?;
            let scored =
                Self::joined(&[one], "", &other.split_whitespace().take(MOST_WORDS).collect::<Vec<_>>(), First::Home)?;
            line([one, &scored.sides[1]], scored.score, First::Home)
        })
    }
}
