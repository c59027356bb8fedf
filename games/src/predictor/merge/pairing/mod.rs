//! Finds what each of a file's matches is to the pool: one that it has, a replay or a second leg of one, or new.
//!
//! Matches between the same two sides are paired first (`meetings`), and then those that one or the other has yet to
//! draw (`slots`). Each result can name the sides of a later match, so the two take turns. A question is asked only once
//! nothing more is sure.

mod fit;
mod groups;
mod meetings;
mod slots;
mod ties;

use std::collections::{HashMap, HashSet};

use parlour_protocol::predictor::latest::{MatchQuestion, Merge, Placing, Relation};

use super::{results, rows::Row, when::Clock};
use crate::predictor::tournament::Tournament;
use meetings::Meetings;
use ties::Ties;

/// Each round of a knock-out takes a few turns. What is left after this many waits for the next merge.
const MOST_TURNS: usize = 48;

/// What one of the file's matches is to the pool. Each number is a place in the pool's draw.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Same(Facing),
    Replay(usize),
    SecondLeg(usize),
    New,
    /// Undrawn in the file, and one of several that the pool has played. Which it is could change nothing that matters.
    Outdated,
    /// Left out until a question about it is answered.
    Waiting,
}

/// The pool's match that one of the file's is, and how their sides correspond.
#[derive(Clone, Copy, PartialEq)]
pub struct Facing {
    pub place: usize,
    pub turned: bool,
    /// The pool's ends whose sides give way to the file's.
    pub replaced: [bool; 2],
}

pub struct Paired {
    /// For each of the file's matches.
    pub places: Vec<Place>,
    pub questions: Vec<MatchQuestion>,
    pub clock: Clock,
}

struct Pairing<'a> {
    merge: &'a Merge,
    file: &'a [Row<'a>],
    /// With the names and results that the matches placed so far would give it.
    pool: Vec<Row<'a>>,
    places: Vec<Option<Place>>,
    taken: Vec<bool>,
    /// The pool's matches that an unanswered question may yet claim.
    contested: HashSet<usize>,
    /// Each of the file's rounds that is known to be one of the pool's.
    rounds: HashMap<&'a str, String>,
    ties: Ties<'a>,
    meetings: Meetings<'a>,
    questions: Vec<(usize, MatchQuestion)>,
}

/// The file's matches that are `held` have a name in doubt.
pub fn pair<'a>(
    tournament: &'a Tournament,
    pool: Vec<Row<'a>>,
    file: &'a [Row<'a>],
    held: Vec<bool>,
    merge: &'a Merge,
) -> Paired {
    let mut pairing = Pairing {
        merge,
        file,
        places: held.into_iter().map(|held| held.then_some(Place::Waiting)).collect(),
        taken: vec![false; pool.len()],
        contested: HashSet::new(),
        rounds: HashMap::new(),
        ties: Ties::new(tournament, file, &pool),
        meetings: Meetings::new(file, &pool),
        pool,
        questions: Vec::new(),
    };
    pairing.pair_copies(&tournament.draw);
    let is_finished = (0..MOST_TURNS).any(|_| !pairing.take_turn());
    let (clock, rest) = (pairing.clock(), if is_finished { Place::New } else { Place::Waiting });
    pairing.questions.sort_by_key(|(row, _)| *row);
    Paired {
        places: pairing.places.into_iter().map(|place| place.unwrap_or(rest)).collect(),
        questions: pairing.questions.into_iter().map(|(_, question)| question).collect(),
        clock,
    }
}

impl<'a> Pairing<'a> {
    /// False once there is nothing more to do.
    fn take_turn(&mut self) -> bool {
        self.pair_meetings();
        let offers = self.offers();
        self.fill_sure_slots(&offers)
            || self.continue_ties(&offers)
            || self.ask_about_meetings()
            || self.ask_about_slots(&offers)
    }

    fn unplaced(&self) -> impl Iterator<Item = usize> {
        (0..self.file.len()).filter(|&row| self.places[row].is_none())
    }

    /// Each of the file's matches that is one of the pool's, with the place of that one.
    fn pairs(&self) -> impl Iterator<Item = (&Row<'a>, usize)> {
        let pair = |(row, place): (_, &_)| if let Some(Place::Same(it)) = place { Some((row, it.place)) } else { None };
        self.file.iter().zip(&self.places).filter_map(pair)
    }

    fn clock(&self) -> Clock {
        Clock::of(self.pairs().filter_map(|(theirs, place)| theirs.when.zip(self.pool[place].when)))
    }

    fn is_same_round(&self, theirs: &Row, ours: &Row) -> bool {
        !theirs.round.is_empty() && (theirs.round == ours.round || self.rounds.get(&*theirs.round) == Some(&ours.round))
    }

    fn place(&mut self, row: usize, place: Place) {
        let theirs = &self.file[row];
        self.places[row] = Some(place);
        if let Place::Same(Facing { place, turned, .. }) = place {
            self.taken[place] = true;
            let ours = &mut self.pool[place];
            let mut names = theirs.names;
            names.rotate_left(usize::from(turned));
            ours.names = [names[0].or(ours.names[0]), names[1].or(ours.names[1])];
            let result = results::facing(theirs.result, turned);
            ours.result = results::merged(ours.result, result, self.merge.file.speaks_of);
            self.rounds.entry(&theirs.round).or_insert_with(|| ours.round.clone());
        }
        self.settle_tie(row, place);
    }

    fn placing(&self, place: Place) -> Placing {
        let (is, of) = match place {
            Place::Same(facing) => (Relation::Same, Some(facing.place)),
            Place::Replay(place) => (Relation::Replay, Some(place)),
            Place::SecondLeg(place) => (Relation::SecondLeg, Some(place)),
            Place::New | Place::Outdated | Place::Waiting => (Relation::New, None),
        };
        Placing::new(is, of.map(|place| self.pool[place].game.id.clone()))
    }

    fn is_free(&self, place: Place) -> bool {
        !matches!(place, Place::Same(facing) if self.taken[facing.place])
    }

    /// Asks which of `options` a match is, and places it by the answer, or else as seems `likely` where that is wanted.
    fn ask(&mut self, row: usize, options: &[Place], likely: Option<Place>) {
        let theirs = &self.file[row];
        let chosen = match self.merge.placings.get(&theirs.game.id) {
            Some(answer) => options.iter().copied().find(|option| self.placing(*option) == *answer),
            None => likely.filter(|_| self.merge.suggest),
        };
        let chosen = chosen.filter(|place| self.is_free(*place));
        let mut question = MatchQuestion::default();
        question.row.clone_from(&theirs.game.id);
        [question.home, question.away] = theirs.names.map(|name| name.map(str::to_owned));
        question.options = options.iter().map(|option| self.placing(*option)).collect();
        question.answer = chosen.map(|place| self.placing(place));
        self.questions.push((row, question));
        for option in options.iter().filter(|_| chosen.is_none()) {
            if let Place::Same(facing) = option {
                self.contested.insert(facing.place);
            }
        }
        self.place(row, chosen.unwrap_or(Place::Waiting));
    }
}
