//! Makes one name of a side that its file writes in several ways.

use std::collections::{HashMap, HashSet};

use parlour_protocol::{
    Refusal,
    import::latest::{NameNumbers, Options},
    predictor::LABEL_CHARS,
    text::line,
};

use crate::{
    bad_file,
    formats::Listed,
    warnings::{Choice, Warnings},
    wording::quoted,
};

const NAME_NUMBERS: Choice =
    Choice("name_numbers", &[("drop", "Leave the numbers out"), ("keep", "They are part of the names")]);

/// Gives each name, round and group the first spelling that the file has for it.
#[derive(Default)]
pub struct Spellings(HashMap<String, String>);

impl Spellings {
    pub fn of(&mut self, text: &str, by: fn(&str) -> String, row: u32) -> Result<String, Refusal> {
        let text = line("a name", text, LABEL_CHARS).map_err(|cause| bad_file(format!("Row {row}: {cause}")))?;
        Ok(self.0.entry(by(&text)).or_insert(text).clone())
    }
}

/// Drops the count of matches or the ranking from `Oak (3)`, which would make a new side of Oak in every row; and the
/// country from `Oak › ENG`, unless it tells two sides apart.
pub fn drop_suffixes(all: &mut [Listed], options: &Options, warnings: &mut Warnings) {
    if has_changing_numbers(all, options, warnings) {
        for side in all.iter_mut().flat_map(|listed| &mut listed.sides) {
            side.truncate(numbered(side).map_or(side.len(), |(name, _)| name.len()));
        }
    }
    let mut countries = HashMap::<String, HashSet<String>>::new();
    for (name, country) in all.iter().flat_map(|listed| &listed.sides).filter_map(|side| side.split_once(" › ")) {
        countries.entry(name.to_owned()).or_default().insert(country.to_owned());
    }
    for side in all.iter_mut().flat_map(|listed| &mut listed.sides) {
        if let Some((name, _)) = side.split_once(" › ").filter(|(name, _)| countries[*name].len() == 1) {
            side.truncate(name.len());
        }
    }
}

fn numbered(side: &str) -> Option<(&str, u32)> {
    let (name, number) = side.strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim_end(), number.parse().ok()?)).filter(|(name, _)| !name.is_empty())
}

fn has_changing_numbers(all: &[Listed], options: &Options, warnings: &mut Warnings) -> bool {
    if let Some(given) = options.name_numbers {
        return given == NameNumbers::Drop;
    }
    let (mut numbers, mut changed) = (HashMap::<_, Vec<u32>>::new(), None);
    for listed in all {
        let [home, away] = listed.sides.each_ref().map(|side| numbered(side));
        // A club's first and second teams may meet.
        if home.zip(away).is_some_and(|(home, away)| home.0 == away.0) {
            return false;
        }
        for (name, number) in [home, away].into_iter().flatten() {
            let earlier = numbers.entry(name).or_default();
            changed = changed
                .or(earlier.first().filter(|&&first| first != number).map(|&first| (listed.row, name, first, number)));
            earlier.push(number);
        }
    }
    let is_count = |numbers: &Vec<u32>| {
        let mut sorted = numbers.clone();
        sorted.sort_unstable();
        sorted.windows(2).all(|pair| pair[1] - pair[0] == 1)
    };
    let is_everywhere = numbers.values().map(Vec::len).sum::<usize>() == 2 * all.len();
    let Some((row, name, first, later)) = changed else {
        return is_everywhere && numbers.values().all(|numbers| numbers[..] == [1]);
    };
    if !(is_everywhere && numbers.values().all(is_count)) {
        let [first, later] = [first, later].map(|number| quoted(&format!("{name} ({number})")));
        let message =
            format!("{first} and {later} were taken for one side, and such numbers were left out of all names.");
        warnings.guess(NAME_NUMBERS, "drop", row, message);
    }
    true
}
