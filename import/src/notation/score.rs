//! Reads a score as it is written: `2-1`, `2:1 (1:0)`, `1-1 (4-2 pens)`, `6-4 3-6 7-6(5)`, `6-2 5-2 RET` or `W/O`.

use parlour_protocol::predictor::{End, Score, Status, latest::HIGHEST_POINTS};

use super::status::{self, EXTRA_TIME};
use crate::words::{Words, plain, words};

const SHOOTOUT: Words = Words("p pen pens penalties pso pk pks ie tab dcr rig");
/// Marks of a pair that is no part of the result.
const BESIDE: Words = Words("agg aggregate ht hz");
/// No score is longer.
pub const LONGEST_BYTES: usize = 120;
/// A tie-break's points, as in `7-6⁵`.
const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
const DASHES: [char; 7] = ['-', '–', '—', '−', '‑', ':', '/'];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    /// One for goals or for sets; several for the games of each set.
    pub pairs: Vec<Score>,
    /// The pairs in brackets, which may be anything from the half-time score to a shoot-out.
    pub asides: Vec<Score>,
    /// The score after 90 minutes, where the brackets are said to hold the one after extra time.
    ninety: Option<Score>,
    pub shootout: Option<Score>,
    pub is_after_extra_time: bool,
    pub status: Status,
}

impl Written {
    pub fn of(score: Score) -> Self {
        Self { pairs: vec![score], ..Self::default() }
    }

    /// Takes the pair in brackets for the score after extra time, and the other for the one after 90 minutes.
    pub fn end_in_brackets(&mut self) {
        if let ([score], [later]) = (&mut self.pairs[..], &self.asides[..]) {
            self.ninety = Some(std::mem::replace(score, *later));
            self.asides.clear();
        }
    }

    /// The pair in brackets after a draw, if it could be the score after extra time as well as a shoot-out.
    pub fn after_draw(&self) -> Option<Score> {
        let (&[[home, away]], &[later]) = (&self.pairs[..], &self.asides[..]) else { return None };
        (home == away && later != [home, away] && later[0].min(later[1]) >= home).then_some(later)
    }

    /// Puts the other side's goals first.
    pub fn turn(&mut self) {
        let all = self.pairs.iter_mut().chain(&mut self.asides).chain(&mut self.ninety).chain(&mut self.shootout);
        all.for_each(|pair| pair.reverse());
    }

    /// The pair in brackets that may be the score after 90 minutes, and whether it must be.
    pub fn regular(&self) -> Option<(Score, bool)> {
        let [score] = self.pairs[..] else { return None };
        let is_within = |inner: Score, outer: Score| inner[0] <= outer[0] && inner[1] <= outer[1];
        match self.asides[..] {
            _ if self.ninety.is_some() => self.ninety.map(|ninety| (ninety, true)),
            _ if !self.is_after_extra_time => None,
            // Some put the half-time score first, and some last.
            [one, other, ..] => Some((if is_within(one, other) { other } else { one }, true)),
            [only @ [home, away]] if home == away => Some((only, home == score[0].min(score[1]))),
            _ => None,
        }
        .filter(|&(regular, _)| is_within(regular, score))
    }
}

enum Token<'a> {
    Pair(Pair),
    /// One number in brackets: a tie-break's points, or one side's penalties.
    Single(u32),
    /// With the part of the text that it is in.
    Word(&'a str, usize),
}

#[derive(Clone, Copy)]
struct Pair {
    score: Score,
    is_aside: bool,
    /// Brackets and commas begin a new part.
    part: usize,
}

/// A word that says what a pair beside it is.
#[derive(Clone, Copy)]
struct Mark {
    /// How many pairs come before it.
    after: usize,
    part: usize,
}

pub fn parse(cell: &str) -> Option<Written> {
    if cell.len() > LONGEST_BYTES {
        return None;
    }
    let text = normalised(cell);
    let (mut written, mut pairs, mut singles) = (Written::default(), Vec::new(), Vec::new());
    let (mut kicks, mut extra_time, mut beside) = (None, None, Vec::new());
    for token in tokens(&text)? {
        match token {
            Token::Pair(pair) => pairs.push(pair),
            Token::Single(number) => singles.push(number),
            Token::Word(word, part) if SHOOTOUT.has(word) => kicks = Some(Mark { after: pairs.len(), part }),
            Token::Word(word, part) if BESIDE.has(word) => beside.push(Mark { after: pairs.len(), part }),
            Token::Word(word, part) if EXTRA_TIME.has(word) => extra_time = Some(Mark { after: pairs.len(), part }),
            Token::Word(word, _) => {
                written.status = Some(status::ended(word)?).filter(|&s| s != Status::Played).unwrap_or(written.status)
            }
        }
    }
    let mut taken: Vec<_> = beside.iter().map(|&mark| marked(&pairs, mark)).collect::<Option<_>>()?;
    if let Some(mark) = kicks {
        let index = marked(&pairs, mark)?;
        let is_level = |index: usize| pairs[index].score[0] == pairs[index].score[1];
        // A shoot-out is never level, nor followed by `aet`: `4-2 pen. 1-0 a.e.t.`, but `1-1 pens (4-2)`.
        let index = match index {
            1.. if index == mark.after
                && (is_level(index) || extra_time.is_some_and(|mark| mark.after == index + 1)) =>
            {
                index - 1
            }
            _ if is_level(index) && index + 1 < pairs.len() => index + 1,
            _ => index,
        };
        written.shootout = Some(pairs[index].score);
        taken.push(index);
    }
    for (_, pair) in pairs.iter().enumerate().filter(|(index, _)| !taken.contains(index)) {
        // `4-2 pen. (1-1, 0-1)` has its score in the brackets.
        if pair.is_aside && !(written.shootout.is_some() && written.pairs.is_empty()) {
            written.asides.push(pair.score);
        } else {
            written.pairs.push(games(pair.score));
        }
    }
    if let ([_], [home, away]) = (&written.pairs[..], &singles[..]) {
        written.shootout = Some([*home, *away]);
    }
    written.is_after_extra_time = extra_time.is_some();
    // `1-1 (2-1 aet)`
    let is_marked_aside = |mark: Mark| pairs.get(1).is_some_and(|pair| pair.is_aside && pair.part == mark.part);
    if extra_time.is_some_and(is_marked_aside) && written.after_draw().is_some() {
        written.end_in_brackets();
    }
    (!written.pairs.is_empty() || written.status != Status::Played).then_some(written)
}

/// The goals, or the first set's games, of a cell that is a score.
pub fn first_pair(cell: &str) -> Option<Score> {
    parse(cell)?.pairs.first().copied()
}

/// Whether a score could have this among its words: it has no letters but those of marks such as `aet` and `ret`.
pub fn could_hold(word: &str) -> bool {
    let is_mark = |word: &str| SHOOTOUT.has(word) || BESIDE.has(word) || status::ended(word).is_some();
    words(&normalised(word)).all(is_mark)
}

/// The text in lower case, without dots and superscripts, and with one spelling for a walkover and a shoot-out.
fn normalised(cell: &str) -> String {
    let mut text = if cell.is_ascii() { plain(cell) } else { plain(&cell.replace(SUPERSCRIPTS, "")) };
    if text.contains("w/o") {
        text = text.replace("w/o", "wo");
    }
    text.retain(|c| c != '.');
    inner_penalties(&text).unwrap_or(text)
}

/// The pair that follows the mark in its part of the text, or else the one before it.
fn marked(pairs: &[Pair], Mark { after, part }: Mark) -> Option<usize> {
    if pairs.get(after).is_some_and(|pair| pair.part == part) { Some(after) } else { after.checked_sub(1) }
}

/// Copied from a web page, a tie-break's raised points run into its games: `7-6(2)` arrives as `7-62` or `77-62`.
fn games(pair: Score) -> Score {
    let tens = pair.map(|number| if number >= 60 { number / 10 } else { number });
    if matches!(tens, [7, 6] | [6, 7]) && pair != [70, 68] && pair != [68, 70] { tens } else { pair }
}

/// Rewrites `1 (4) - 1 (2)` and `1 (4) - (2) 1` as `1-1 (4-2 p)`.
fn inner_penalties(text: &str) -> Option<String> {
    let side = |text: &str| {
        let (before, rest) = text.split_once('(')?;
        let (kicks, after) = rest.split_once(')')?;
        Some((format!("{before}{after}").trim().parse::<u32>().ok()?, kicks.parse::<u32>().ok()?))
    };
    let (home, away) = text.split_once(DASHES)?;
    let ((home, home_kicks), (away, away_kicks)) = (side(home)?, side(away)?);
    Some(format!("{home}-{away} ({home_kicks}-{away_kicks} p)"))
}

fn tokens(mut text: &str) -> Option<Vec<Token<'_>>> {
    let (mut tokens, mut is_aside, mut part) = (Vec::new(), false, 0);
    while let Some(c) = text.chars().next() {
        if let Some((first, rest)) = number(text) {
            let second = rest.trim_start().strip_prefix(DASHES).and_then(|rest| number(rest.trim_start()));
            let (token, rest) = match second {
                // `15:00` is a kick-off, but `02:01` and `02:01:00` are what a spreadsheet makes of `2:1`.
                Some(_)
                    if first >= 10
                        && rest.starts_with(':')
                        && rest.bytes().skip(1).take_while(u8::is_ascii_digit).count() == 2
                        && tokens.is_empty() =>
                {
                    return None;
                }
                Some((second, rest)) => (
                    Token::Pair(Pair { score: [first, second], is_aside, part }),
                    rest.strip_prefix(":00").unwrap_or(rest),
                ),
                None if is_aside => (Token::Single(first), rest),
                None => return None,
            };
            tokens.push(token);
            text = rest;
        } else if c.is_alphabetic() {
            let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
            tokens.push(Token::Word(word, part));
            text = rest;
        } else {
            match c {
                '(' | ')' => (is_aside, part) = (c == '(', part + 1),
                ',' | ';' => part += 1,
                // Square brackets hold a tie-break that is played for a whole set.
                ' ' | '[' | ']' | '*' => {}
                _ => return None,
            }
            text = &text[1..];
        }
    }
    Some(tokens)
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok().filter(|&number| number <= HIGHEST_POINTS)?, rest))
}

/// Who has won a set with these games; nobody while it is unfinished.
pub fn set_winner(games: Score) -> Option<End> {
    let (most, least) = (games[0].max(games[1]), games[0].min(games[1]));
    End::ahead(games).filter(|_| (most >= 6 && most - least >= 2) || matches!((most, least), (7, 6) | (13, 12)))
}
