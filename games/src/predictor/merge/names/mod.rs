//! Finds the pool's name for each side in a file, and asks only where that is in doubt.
//!
//! A name is sure if it was answered before, differs only in form, gives the initials of just one name, or shortens the
//! name that has its place in the fixtures. With less evidence it is asked about. With none it is a new side, unless
//! the pool is missing enough sides to account for all such names.

mod opponents;
mod spelling;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap, HashSet},
};

use indexmap::{IndexMap, IndexSet};
use parlour_protocol::{
    Refusal,
    predictor::{
        End,
        latest::{Merge, NameReading},
    },
};

use super::rows::{ENDS, Row, is_league};
use crate::predictor::refusals::quoted;
use spelling::{Index, Likeness};

/// Why a name in the file and one in the pool may be one side: in how many matches one stands where the other does, and
/// then how alike they are spelled.
type Evidence = (u32, Likeness);

/// The readings of the names that the pool lacks, and the pool's names that the file lacks.
pub fn read<'a>(
    file: &[Row<'a>],
    pool: &[Row<'a>],
    learned: &'a IndexMap<String, String>,
    merge: &Merge,
) -> Result<(Vec<NameReading>, Vec<String>), Refusal> {
    let (theirs, ours) = (names_in(file), names_in(pool));
    let mut known: HashMap<_, _> = theirs.intersection(&ours).map(|name| (*name, *name)).collect();
    let strange: Vec<_> = theirs.difference(&ours).copied().collect();
    let lacking: Vec<_> = ours.difference(&theirs).copied().collect();
    if lacking.is_empty() {
        return Ok((Vec::new(), Vec::new()));
    }
    let checked = |name: &'a str, means: &str| if means == name { Some(name) } else { ours.get(means).copied() };
    known.extend(strange.iter().filter_map(|&name| Some((name, checked(name, learned.get(name)?)?))));

    let index = Index::new(&unclaimed(&lacking, &known), theirs.union(&ours).copied());
    let mut evidence = BTreeMap::<_, Evidence>::new();
    for &name in strange.iter().filter(|name| !known.contains_key(*name)) {
        evidence.extend(index.alike(name).into_iter().map(|(ours, likeness)| ((name, ours), (0, likeness))));
    }
    known.extend(best(&evidence).into_iter().filter(|pair| evidence[pair].1 >= Likeness::Initials));

    let spare: HashSet<_> = unclaimed(&lacking, &known).into_iter().collect();
    let alike: HashSet<_> = evidence.keys().copied().collect();
    let votes = |known: &_, spare: &_| opponents::votes(file, pool, known, spare, &alike, merge.file.speaks_of);
    for (pair, votes) in votes(&known, &spare) {
        evidence.entry(pair).or_default().0 = votes;
    }
    let field = Field::of(pool);
    let elsewhere = opponents::played_elsewhere(file, pool, &known, &alike);
    evidence.retain(|pair @ (name, ours), (votes, _)| {
        let is_ruled_out = field.out.contains(ours) || !field.is_closed && elsewhere.contains(pair);
        !known.contains_key(name) && spare.contains(ours) && (*votes > 0 || !is_ruled_out)
    });
    let mut likely = HashMap::new();
    for (name, ours) in best(&evidence) {
        match evidence[&(name, ours)] {
            (1.., likeness) if likeness >= Likeness::Shortens => known.insert(name, ours),
            (0, Likeness::Resembles) if !field.is_closed => None,
            _ => likely.insert(name, ours),
        };
    }
    // What is likely of one side suggests its opponent, whose two names may have nothing in common.
    let assumed = known.iter().chain(&likely).map(|(name, ours)| (*name, *ours)).collect();
    let opposed = votes(&assumed, &unclaimed(&lacking, &assumed).into_iter().collect());
    likely.extend(best(&opposed.into_iter().map(|(pair, votes)| (pair, (votes, Likeness::None))).collect()));

    let claimed: HashSet<_> = known.values().chain(likely.values()).copied().collect();
    let hinted: HashSet<_> = evidence.keys().filter(|(_, ours)| !claimed.contains(ours)).map(|pair| pair.0).collect();
    let unexplained = strange.iter().filter(|name| !known.contains_key(*name) && !likely.contains_key(*name)).count();
    let missed = spare.iter().filter(|name| !claimed.contains(*name) && field.expects(name)).count();

    let reading = |&name: &&'a str| {
        let mut reading = NameReading::default();
        let is_open = likely.contains_key(name) || hinted.contains(name) || unexplained <= missed;
        reading.doubtful = !known.contains_key(name) && is_open;
        let means = match merge.names.get(name) {
            Some(answer) => Some(checked(name, answer).ok_or_else(|| no_such_side(answer))?),
            None if reading.doubtful => likely.get(name).copied().filter(|_| merge.suggest),
            None => Some(known.get(name).copied().unwrap_or(name)),
        };
        (reading.name, reading.means) = (name.to_owned(), means.map(str::to_owned));
        Ok(reading)
    };
    let readings = strange.iter().map(reading).collect::<Result<_, Refusal>>()?;
    Ok((readings, lacking.into_iter().map(str::to_owned).collect()))
}

/// How many of the file's names are another spelling of one of the pool's.
pub fn count_respelled(readings: &[NameReading]) -> usize {
    readings.iter().filter(|it| it.means.as_ref().is_some_and(|means| *means != it.name)).count()
}

fn no_such_side(name: &str) -> Refusal {
    Refusal::bad_config(format!("The pool has no side named {}.", quoted(name)))
}

fn names_in<'a>(rows: &[Row<'a>]) -> IndexSet<&'a str> {
    rows.iter().flat_map(|row| row.names).flatten().collect()
}

fn unclaimed<'a>(names: &[&'a str], known: &HashMap<&'a str, &'a str>) -> Vec<&'a str> {
    let claimed: HashSet<_> = known.values().collect();
    names.iter().filter(|name| !claimed.contains(name)).copied().collect()
}

/// Pairs names off from the best evidence down. Two that have the same evidence for one name are both left out.
fn best<'a>(evidence: &BTreeMap<(&'a str, &'a str), Evidence>) -> Vec<(&'a str, &'a str)> {
    let mut ranked: Vec<_> = evidence.iter().collect();
    ranked.sort_by_key(|(_, evidence)| Reverse(**evidence));
    let (mut theirs, mut ours, mut pairs) = (HashMap::new(), HashMap::new(), Vec::new());
    for level in ranked.chunk_by(|one, other| one.1 == other.1) {
        let mut free: Vec<_> = level.iter().map(|(pair, _)| **pair).collect();
        free.retain(|pair| !theirs.contains_key(pair.0) && !ours.contains_key(pair.1));
        for pair in &free {
            *theirs.entry(pair.0).or_insert(0) += 1;
            *ours.entry(pair.1).or_insert(0) += 1;
        }
        pairs.extend(free.into_iter().filter(|pair| theirs[pair.0] == 1 && ours[pair.1] == 1));
    }
    pairs
}

/// Which of the pool's sides a newer file can be expected to name.
struct Field<'a> {
    /// Groups and leagues take no latecomers, as a cup does.
    is_closed: bool,
    to_play: HashSet<&'a str>,
    /// Those who lost their last match in a knock-out.
    out: HashSet<&'a str>,
}

impl<'a> Field<'a> {
    fn of(pool: &[Row<'a>]) -> Self {
        let is_league = is_league(pool);
        let is_closed = is_league || pool.iter().any(|row| row.game.group.is_some());
        let unplayed = pool.iter().filter(|row| row.result.is_none());
        let to_play: HashSet<_> = unplayed.flat_map(|row| row.names).flatten().collect();
        let mut lost_last = HashMap::new();
        for row in pool.iter().filter(|_| !is_league) {
            let winner = row.through.filter(|_| row.game.group.is_none());
            let lost = [winner == Some(End::Away), winner == Some(End::Home)];
            lost_last.extend(ENDS.into_iter().filter_map(|end| Some((row.names[end]?, lost[end]))));
        }
        let out = lost_last.into_iter().filter(|(name, lost)| *lost && !to_play.contains(name));
        Self { is_closed, out: out.map(|(name, _)| name).collect(), to_play }
    }

    fn expects(&self, name: &str) -> bool {
        self.is_closed || self.to_play.contains(name)
    }
}
