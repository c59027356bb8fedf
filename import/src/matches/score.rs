//! Reads a score as it is written: `2-1`, `2:1 (1:0)`, `1-1 (4-2 pens)`, `6-4 3-6 7-6(5)`, `6-2 5-2 RET` or `W/O`.

use parlour_protocol::predictor::{End, HIGHEST_SCORE, Score, Status};

use crate::words::{Words, key, plain};

const STATUSES: [(Status, Words); 4] = [
    (
        Status::Retired,
        Words("ret retd rtd retired retirement def default defaulted disqualified dq aufgabe abandon ab rit"),
    ),
    (Status::Walkover, Words("wo walkover forfait forfeit awarded")),
    (Status::Void, Words("void cancelled canceled abandoned abd abn annulled abgesagt annule")),
    (
        Status::Played,
        Words(
            "completed complete finished played final ft fulltime aet et afterextratime nv ap dts prol on won win after extra time",
        ),
    ),
];
const SHOOTOUT: Words = Words("p pen pens penalties pso pk pks ie tab dcr rig");
/// What a score's cell may hold before the match is played.
const UNPLAYED: Words = Words("v vs x tba tbc tbd pp postponed scheduled notstarted upcoming");
const DASHES: [char; 7] = ['-', '–', '—', '−', '‑', ':', '/'];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Written {
    /// One for goals or for sets; several for the games of each set.
    pub pairs: Vec<Score>,
    /// The first pair in brackets, which may be anything from the half-time score to a shoot-out.
    pub aside: Option<Score>,
    pub shootout: Option<Score>,
    pub status: Status,
}

pub fn is_unplayed(cell: &str) -> bool {
    key(cell).is_empty() || UNPLAYED.has(&key(cell))
}

pub fn status(cell: &str) -> Option<Status> {
    let key = key(cell);
    STATUSES.iter().find(|(_, words)| words.has(&key)).map(|&(status, _)| status)
}

enum Token {
    /// And whether it is in brackets.
    Pair(Score, bool),
    /// One number in brackets: a tie-break's points, or one side's penalties.
    Single(u32),
    Word(String),
}

pub fn parse(cell: &str) -> Option<Written> {
    if cell.len() > 120 {
        return None;
    }
    let unraised = cell.replace(|c| "⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c), "");
    let text = plain(&unraised).replace("w/o", "wo").replace('.', "");
    let (mut written, mut pairs, mut singles, mut marked) = (Written::default(), Vec::new(), Vec::new(), None);
    for token in tokens(&inner_penalties(&text).unwrap_or(text))? {
        match token {
            Token::Pair(pair, is_aside) => pairs.push((pair, is_aside)),
            Token::Single(number) => singles.push(number),
            Token::Word(word) if SHOOTOUT.has(&word) => marked = Some(pairs.len()),
            Token::Word(word) => {
                written.status = Some(status(&word)?).filter(|&s| s != Status::Played).unwrap_or(written.status)
            }
        }
    }
    if let Some(before) = marked {
        // The mark follows the shoot-out, or else comes just before it. `5-3 pens` alone does not give the score.
        let index = if before == pairs.len() { before.checked_sub(1)? } else { before };
        written.shootout = Some(pairs.remove(Some(index).filter(|&index| index > 0)?).0);
    }
    written.aside = pairs.iter().find(|(_, is_aside)| *is_aside).map(|&(pair, _)| pair);
    written.pairs = pairs.iter().filter(|(_, is_aside)| !is_aside).map(|&(pair, _)| games(pair)).collect();
    if let ([_], [home, away]) = (&written.pairs[..], &singles[..]) {
        written.shootout = Some([*home, *away]);
    }
    (!written.pairs.is_empty() || written.status != Status::Played).then_some(written)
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

fn tokens(mut text: &str) -> Option<Vec<Token>> {
    let (mut tokens, mut is_aside) = (Vec::new(), false);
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
                Some((second, rest)) => {
                    (Token::Pair([first, second], is_aside), rest.strip_prefix(":00").unwrap_or(rest))
                }
                None if is_aside => (Token::Single(first), rest),
                None => return None,
            };
            tokens.push(token);
            text = rest;
        } else if c.is_alphabetic() {
            let (word, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
            tokens.push(Token::Word(word.to_owned()));
            text = rest;
        } else {
            match c {
                '(' | ')' => is_aside = c == '(',
                // Square brackets hold a tie-break that is played for a whole set.
                ' ' | ',' | ';' | '[' | ']' | '*' => {}
                _ => return None,
            }
            text = &text[1..];
        }
    }
    Some(tokens)
}

fn number(text: &str) -> Option<(u32, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok().filter(|&number| number <= HIGHEST_SCORE)?, rest))
}

/// Who has won a set with these games; nobody while it is unfinished.
pub fn set_winner(games: Score) -> Option<End> {
    let (most, least) = (games[0].max(games[1]), games[0].min(games[1]));
    End::ahead(games).filter(|_| (most >= 6 && most - least >= 2) || matches!((most, least), (7, 6) | (13, 12)))
}
