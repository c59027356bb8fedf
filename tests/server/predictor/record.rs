//! What really happened, read from the public files without the importer, and scored without the rules.

use std::{cmp::Ordering, collections::HashMap, path::Path};

use crate::harness::{Value, json};

type Row = HashMap<String, String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Played,
    Retired,
    Walkover,
}

#[derive(Clone)]
pub struct Played {
    pub sides: [String; 2],
    pub score: [i64; 2],
    pub shootout: Option<[i64; 2]>,
    pub ending: Ending,
    /// The index in `sides` of whoever went through.
    pub through: Option<usize>,
}

fn rows(file: &Path) -> Vec<Row> {
    csv::Reader::from_path(file).unwrap().deserialize().map(Result::unwrap).collect()
}

/// The winner comes first. In these files the last set of a retirement is always unfinished.
pub fn tennis(file: &Path) -> Vec<Played> {
    let read = |row: Row| {
        let ending = match row["score"].as_str() {
            "W/O" => Ending::Walkover,
            text if text.ends_with("RET") => Ending::Retired,
            _ => Ending::Played,
        };
        let sets = row["score"].split(' ').filter_map(|set| set.split('(').next()?.split_once('-'));
        let mut score = [0, 0];
        for (won, lost) in sets.rev().skip(usize::from(ending == Ending::Retired)) {
            let [won, lost]: [i64; 2] = [won, lost].map(|games| games.parse().unwrap());
            score[usize::from(lost > won)] += 1;
        }
        let sides = ["winner_name", "loser_name"].map(|column| row[column].clone());
        Played { sides, score, shootout: None, ending, through: Some(0) }
    };
    rows(file).into_iter().map(read).collect()
}

/// Takes the columns of the two sides, the two scores and the two shoot-out scores.
pub fn football(file: &Path, [sides, goals, penalties]: [[&str; 2]; 3]) -> Vec<Played> {
    let read = |row: Row| {
        let numbers = |columns: [&str; 2]| columns.map(|column| row[column].parse().unwrap_or(0));
        let (score, shootout) = (numbers(goals), Some(numbers(penalties)).filter(|shootout| *shootout != [0, 0]));
        let [home, away] = shootout.unwrap_or(score);
        let through = (home != away).then_some(usize::from(away > home));
        Played { sides: sides.map(|column| row[column].clone()), score, shootout, ending: Ending::Played, through }
    };
    rows(file).into_iter().map(read).collect()
}

impl Played {
    /// The same match with `home` first.
    pub fn seen_from(mut self, home: &str) -> Self {
        if self.sides[0] != home {
            self.sides.reverse();
            self.score.reverse();
            self.shootout.iter_mut().for_each(|shootout| shootout.reverse());
            self.through = self.through.map(|side| 1 - side);
        }
        self
    }

    pub fn result(&self) -> Value {
        let winner = self.through.map(|side| ["home", "away"][side]);
        match self.ending {
            Ending::Played => json!({"score": self.score, "shootout": self.shootout}),
            Ending::Retired => json!({"status": "retired", "score": self.score, "winner": winner}),
            Ending::Walkover => json!({"status": "walkover", "winner": winner}),
        }
    }

    pub fn points(&self, pick: [i64; 2]) -> i64 {
        let (picked, margin) = (pick[0] - pick[1], self.score[0] - self.score[1]);
        match self.ending {
            Ending::Walkover => 0,
            Ending::Retired if picked.cmp(&0) == [Ordering::Greater, Ordering::Less][self.through.unwrap()] => 2,
            Ending::Retired => 0,
            Ending::Played if pick == self.score => 4,
            Ending::Played if picked == margin && margin != 0 => 3,
            Ending::Played if picked.signum() == margin.signum() => 2,
            Ending::Played => 0,
        }
    }
}
