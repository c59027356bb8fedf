//! How alike two names are by their letters alone.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::predictor::collation::words;

/// Names are looked up by this many of the first letters of each word.
const INDEXED_LETTERS: usize = 3;
/// Words that begin with this many of the same letters resemble each other, as `Czech` and `Czechia` do.
const STEM_LETTERS: usize = 4;
/// A beginning that more names have is too common to look up.
const MOST_LOOKED_UP: usize = 32;
/// A stem that more names have, as `United` is, shows no likeness.
const MOST_SHARING: usize = 3;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    #[default]
    None,
    /// `South Korea` and `Korea Republic`.
    Resembles,
    /// `Man City` and `Manchester City FC`.
    Shortens,
    /// `Mayer F.` and `Florian Mayer`.
    Initials,
    /// But for case, accents, punctuation and the order of words.
    Same,
}

struct Spelling {
    words: Vec<String>,
    /// Without one, the letter in `Barcelona B` is no initial.
    has_full_stop: bool,
}

impl Spelling {
    fn of(name: &str) -> Self {
        let mut words = words(name);
        words.retain(|word| word != "and");
        Self { words, has_full_stop: name.contains('.') }
    }

    /// All of it as one key, and the beginning of each word. A number is kept whole.
    fn keys(&self) -> BTreeSet<String> {
        let beginning = |word: &String| if is_number(word) { word.clone() } else { start(word, INDEXED_LETTERS) };
        self.words.iter().map(beginning).chain([self.sorted().join(" "), self.words.concat()]).collect()
    }

    fn sorted(&self) -> Vec<&str> {
        let mut words: Vec<_> = self.words.iter().map(String::as_str).collect();
        words.sort_unstable();
        words
    }

    fn stems(&self) -> BTreeSet<String> {
        let long = self.words.iter().filter(|word| word.chars().count() >= STEM_LETTERS && !is_number(word));
        long.map(|word| start(word, STEM_LETTERS)).collect()
    }

    fn has_initials_of(&self, whole: &Self) -> bool {
        let (initials, surname): (Vec<_>, Vec<_>) = self.words.iter().partition(|word| word.chars().count() == 1);
        let Some(initial) = initials.first().filter(|_| self.has_full_stop && !surname.is_empty()) else {
            return false;
        };
        surname.iter().all(|word| whole.words.contains(word))
            && whole.words.iter().any(|word| !surname.contains(&word) && word.starts_with(initial.as_str()))
    }

    fn shortens(&self, whole: &Self) -> bool {
        let mut left: Vec<_> = whole.words.iter().collect();
        self.words.iter().all(|word| {
            let is_short_for = |long: &&String| !is_number(word) && (long.starts_with(word) || contracts(word, long));
            let found = left.iter().position(|long| *long == word).or_else(|| left.iter().position(is_short_for));
            found.map(|place| left.swap_remove(place)).is_some()
        })
    }
}

/// The pool's names that a file's may stand for.
pub struct Index<'a> {
    spellings: Vec<(&'a str, Spelling)>,
    by_key: BTreeMap<String, Vec<usize>>,
    /// How many of all the names, in the pool and in the file, have each stem.
    sharing: HashMap<String, usize>,
}

impl<'a> Index<'a> {
    pub fn new<'b>(spare: &[&'a str], all: impl Iterator<Item = &'b str>) -> Self {
        let spellings: Vec<_> = spare.iter().map(|name| (*name, Spelling::of(name))).collect();
        let (mut by_key, mut sharing) = (BTreeMap::<_, Vec<_>>::new(), HashMap::new());
        for (place, (_, spelling)) in spellings.iter().enumerate() {
            spelling.keys().into_iter().for_each(|key| by_key.entry(key).or_default().push(place));
        }
        all.flat_map(|name| Spelling::of(name).stems()).for_each(|stem| *sharing.entry(stem).or_default() += 1);
        Self { spellings, by_key, sharing }
    }

    pub fn alike(&self, name: &str) -> Vec<(&'a str, Likeness)> {
        let theirs = Spelling::of(name);
        let mut lists: Vec<_> = theirs.keys().iter().filter_map(|key| self.by_key.get(key)).collect();
        lists.retain(|list| list.len() <= MOST_LOOKED_UP && !theirs.words.is_empty());
        lists.sort_by_key(|list| list.len());
        let places: BTreeSet<_> = lists.into_iter().flatten().take(2 * MOST_LOOKED_UP).collect();
        let judged = places.into_iter().map(|&place| &self.spellings[place]);
        judged.map(|(name, ours)| (*name, self.likeness(&theirs, ours))).filter(|it| it.1 > Likeness::None).collect()
    }

    fn likeness(&self, one: &Spelling, other: &Spelling) -> Likeness {
        let is_rare = |stem: &String| self.sharing.get(stem).is_some_and(|&names| names <= MOST_SHARING);
        if one.sorted() == other.sorted() || one.words.concat() == other.words.concat() {
            Likeness::Same
        } else if one.has_initials_of(other) || other.has_initials_of(one) {
            Likeness::Initials
        } else if one.shortens(other) || other.shortens(one) {
            Likeness::Shortens
        } else if one.stems().intersection(&other.stems()).any(is_rare) {
            Likeness::Resembles
        } else {
            Likeness::None
        }
    }
}

/// As `Utd` does `United`: it has the first letter and the last, and some between them.
fn contracts(short: &str, long: &str) -> bool {
    let ends = |word: &str| (word.chars().next(), word.chars().next_back());
    let mut left = long.chars();
    ends(short) == ends(long) && short.chars().all(|letter| left.any(|it| it == letter))
}

fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

fn start(word: &str, letters: usize) -> String {
    word.chars().take(letters).collect()
}
