//! Settles each listed match by itself, before anything is known of how the matches hang together.

use std::collections::HashSet;

use jiff::SignedDuration;
use parlour_protocol::{
    Refusal,
    import::latest::{FirstSide, Options, Progress},
    predictor::{End, MatchResult, Status, latest::HIGHEST_POINTS},
    text::fold,
};

use super::{
    names::{self, Spellings},
    trimmings,
};
use crate::{
    bad_file,
    date::{self, When},
    formats::{Listed, Listing},
    notation::{
        line::First,
        side::Entry,
        stage::{Round, Stage, group_name, is_group, is_league, round_name},
    },
    warnings::Warnings,
    wording::quoted,
    words::key,
};

/// In a file without rounds, two sides that meet again later than this are not finishing one tie.
const REMATCH_WITHIN: SignedDuration = SignedDuration::from_hours(60 * 24);

#[derive(Clone, Debug)]
pub struct Fixture {
    pub row: u32,
    pub number: Option<u32>,
    /// Empty where the file gives none.
    pub round: String,
    /// The key of the round, the same for both its legs.
    pub tie_round: String,
    pub stage: Option<Stage>,
    pub leg: Option<u32>,
    /// The file calls it a replay.
    pub is_replay: bool,
    /// The file says that its loser plays on.
    pub is_league: bool,
    /// Its round is called a matchday, as a league's would be, though some cups' are too.
    pub is_matchday: bool,
    pub group: Option<String>,
    pub when: When,
    pub sides: [Entry; 2],
    pub result: Option<MatchResult>,
    pub progress: Option<Progress>,
    /// The file puts the winner first, so the order of the sides must not be shown.
    pub is_winner_first: bool,
}

impl Fixture {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sides.iter().filter_map(Entry::name)
    }

    /// The result, if the match was played to its end.
    pub fn played(&self) -> Option<MatchResult> {
        self.result.filter(|result| result.status == Status::Played)
    }

    /// The winner's name and the loser's.
    pub fn decided(&self) -> Option<[&str; 2]> {
        let (home, away) = (self.sides[0].name()?, self.sides[1].name()?);
        Some(if self.result?.won_by()? == End::Home { [home, away] } else { [away, home] })
    }

    /// Whether `later` is in the same round, or in a file without rounds is soon enough, to finish this match's tie.
    pub fn is_tied_to(&self, later: &Self) -> bool {
        let dates = self.when.date.zip(later.when.date);
        let is_soon = dates.is_none_or(|(first, second)| second.duration_since(first) <= REMATCH_WITHIN);
        (self.tie_round == later.tie_round || later.tie_round.contains("replay"))
            && (!later.round.is_empty() || is_soon)
    }
}

/// The fixtures in the file's order, and the zone in which their times were read.
pub fn read(
    mut listing: Listing,
    options: &Options,
    warnings: &mut Warnings,
) -> Result<(Vec<Fixture>, Option<String>), Refusal> {
    trimmings::remove(&mut listing.matches, warnings);
    names::drop_suffixes(&mut listing.matches, options, warnings);
    let stated: Vec<_> = listing.matches.iter().map(|listed| (listed.row, &listed.when)).collect();
    let (whens, zone) = date::settle(&stated, &listing.dates, options, warnings)?;
    let (mut names, mut labels, mut fixtures) = (Spellings::default(), Spellings::default(), Vec::new());
    let mut checked = HashSet::new();
    for (listed, when) in listing.matches.into_iter().zip(whens) {
        let Listed { row, number, round, leg, group, mut sides, first, result, progress, .. } = listed;
        let mut result = result.filter(|result| check(result).map_err(|cause| warnings.no_result(row, cause)).is_ok());
        let first = match (first, options.first_side) {
            (First::Home, Some(FirstSide::Away)) => First::Away,
            (first, _) => first,
        };
        if first == First::Away {
            sides.reverse();
            result = result.map(mirrored);
        }
        let is_one_missing = sides.iter().filter(|side| side.is_empty()).count() == 1 && !listing.dates.is_exact;
        let [home, away] = sides.map(|side| names.of(&side, |name| fold(name).replace('’', "'"), row));
        let sides = [home?, away?].map(|side| Entry::parse(&side, result.is_some()));
        for name in sides.iter().filter_map(Entry::name).filter(|&name| checked.insert(name.to_owned())) {
            warnings.check_name(row, name);
        }
        if sides.contains(&Entry::Bye) {
            continue;
        }
        if let (Some(name), true) = (sides[0].name(), sides[0] == sides[1]) {
            return Err(bad_file(format!("Row {row}: {} is on both sides.", quoted(name))));
        }
        let is_drawn = sides.iter().all(|side| side.name().is_some());
        if is_one_missing || (result.is_some() && !is_drawn) {
            warnings.row(row, "one side is missing, so it was left undrawn and the match has no result.");
        }
        let (parts, stage) =
            (Round::parse(&round), Stage::parse(&round).or((!group.is_empty()).then_some(Stage::Groups)));
        let group = Some(group_name(if is_group(&round) { &round } else { &group }));
        let group = group.filter(|group| !group.is_empty() && !stage.is_some_and(Stage::is_knockout));
        let name = if round.is_empty() && group.is_some() { Stage::Groups.name() } else { round_name(&round) };
        fixtures.push(Fixture {
            row,
            number,
            round: labels.of(&name, key, row)?,
            tie_round: key(&round_name(parts.name)),
            stage,
            leg: leg.or(parts.leg),
            is_replay: parts.is_replay,
            is_league: group.is_some()
                || stage == Some(Stage::Groups)
                || (is_league(&round) && !stage.is_some_and(Stage::is_knockout)),
            is_matchday: listing.has_matchdays,
            group: group.map(|group| labels.of(&group, key, row)).transpose()?,
            when,
            result: result.filter(|_| is_drawn),
            progress: progress.filter(|_| result.is_none()),
            sides,
            is_winner_first: first == First::Winner,
        });
    }
    label_group_places(&mut fixtures);
    Ok((fixtures, zone))
}

/// The same result with the sides swapped.
pub fn mirrored(result: MatchResult) -> MatchResult {
    let [score, regular, shootout] =
        [result.score, result.regular, result.shootout].map(|score| score.map(|[home, away]| [away, home]));
    let winner = result.winner.map(|end| if end == End::Home { End::Away } else { End::Home });
    MatchResult { score, regular, shootout, winner, ..result }
}

fn check(result: &MatchResult) -> Result<(), String> {
    if [result.score, result.regular, result.shootout]
        .into_iter()
        .flatten()
        .flatten()
        .any(|goals| goals > HIGHEST_POINTS)
    {
        return Err(format!("a score may be at most {HIGHEST_POINTS}"));
    }
    match (result.score, result.regular, result.shootout) {
        (Some(score), Some(regular), _) if regular[0] > score[0] || regular[1] > score[1] => {
            Err("the score after 90 minutes is higher than the final one".to_owned())
        }
        (_, _, Some([home, away])) if home == away => Err("the shoot-out has no winner".to_owned()),
        _ => Ok(()),
    }
}

/// In any language, a side of an unplayed knock-out match is a place in a group if it played in none, and ends in a
/// group's letter.
fn label_group_places(fixtures: &mut [Fixture]) {
    let last_word = |text: &str| text.rsplit(' ').next().unwrap_or_default().to_owned();
    let groups: HashSet<_> = fixtures.iter().filter_map(|fixture| fixture.group.as_deref()).map(last_word).collect();
    let grouped = fixtures.iter().filter(|fixture| fixture.group.is_some());
    let teams: HashSet<_> = grouped.flat_map(Fixture::names).map(str::to_owned).collect();
    for fixture in fixtures.iter_mut().filter(|fixture| fixture.group.is_none() && fixture.result.is_none()) {
        for side in &mut fixture.sides {
            let is_place = |name: &&str| {
                name.contains(' ')
                    && !teams.contains(*name)
                    && last_word(name).split('/').all(|word| groups.contains(word))
            };
            if let Some(label) = side.name().filter(is_place) {
                *side = Entry::Label(label.to_owned());
            }
        }
    }
}
