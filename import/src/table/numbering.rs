//! Takes the bullets and numbers off a typed list, which are no part of its names.

use std::collections::HashSet;

use super::Table;
use crate::numbers::whole;

impl Table {
    /// Drops the bullets or the numbers (`1.`, `2)`, `3`) from the front of a typed list's lines.
    pub fn unnumber(&mut self, column: usize) {
        let count = self.values(column).count();
        let marked = |cell: &str| {
            let (mark, rest) = cell.split_once(' ')?;
            let number = whole(mark.trim_end_matches([')', ':']));
            let is_mark = matches!(mark, "-" | "*" | "•" | "–") || number.is_some_and(|n| n as usize <= count * 2);
            is_mark.then(|| (number, rest.trim_start_matches(['-', '–', ' ']).to_owned()))
        };
        // `1. FC Köln` and `1. FC Nürnberg` are not numbered.
        let numbers: Vec<_> = self.values(column).filter_map(|cell| marked(cell)?.0).collect();
        let counts = count > 1 && numbers.iter().collect::<HashSet<_>>().len() * 2 > numbers.len();
        if self.mostly(column, |cell| marked(cell).is_some()) && (numbers.is_empty() || counts) {
            for cell in self.rows.iter_mut().filter_map(|row| row.cells.get_mut(column)) {
                *cell = marked(cell).map_or_else(|| cell.clone(), |(_, rest)| rest);
            }
        }
    }
}
