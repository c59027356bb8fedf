//! Group tables, and who they send to the sides that are labelled `1A` or `3ABCDF`. Like the rest of the bracket, it is
//! worked out afresh from the draw.

mod clashes;
mod label;
mod table;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use indexmap::IndexMap;
pub(super) use label::{Qualifier, group_key};
use parlour_protocol::predictor::{
    End, Side,
    latest::{Group, GroupOrder, GroupPlace, GroupRow, Match, Undecided},
};

use super::draw::{Draw, continued};

const MOST_CANDIDATES: usize = 16;

#[derive(Clone, Default)]
pub(super) struct Groups {
    pub tables: Vec<Group>,
    pub best_placed: Vec<GroupRow>,
    pub undecided: Vec<Undecided>,
    /// The sides that have two places, with the ids of a match for each.
    clashes: BTreeMap<String, [String; 2]>,
    /// By label, what it means.
    places: HashMap<String, GroupPlace>,
    /// By label, the side that has earned it.
    qualified: HashMap<String, String>,
}

/// One end of a match, whose label names a place in some groups.
struct Slot<'a> {
    game: &'a Match,
    end: End,
    side: Option<&'a Side>,
    label: &'a str,
    rank: usize,
    /// Indices into the tables.
    groups: Vec<usize>,
}

/// For each rank in a group, from the first, the sides that may have it.
type Finishers<'a> = Vec<Vec<&'a GroupRow>>;

impl Groups {
    pub fn of(draw: &Draw, order: GroupOrder, for_a_win: u32) -> Self {
        let (tables, mut groups) = (tables(draw, order, for_a_win), Self::default());
        let slots = slots(draw, &tables);
        let named = named_sides(&slots, &tables);
        let finishers: Vec<_> = tables.iter().enumerate().map(|(place, it)| finishers(it, named.get(&place))).collect();
        let at = |group: usize, rank: usize| finishers[group].get(rank.wrapping_sub(1)).into_iter().flatten().copied();

        // The slots that several groups compete for are all of one rank, in any tournament that has them.
        let contested_rank = slots.iter().find(|slot| slot.groups.len() > 1).map(|slot| slot.rank);
        let contested: Vec<_> =
            slots.iter().filter(|slot| slot.groups.len() > 1 && Some(slot.rank) == contested_rank).collect();
        let rivals: BTreeSet<_> = contested.iter().flat_map(|slot| &slot.groups).copied().collect();
        let rows = rivals.iter().filter_map(|group| at(*group, contested_rank?).next()).cloned().collect();
        groups.best_placed = table::numbered(table::levels(rows, table::merit));
        let going_through = contested.iter().filter(|slot| continued(slot.game).is_none()).count();
        let worst = groups.best_placed.iter().take(going_through).map(table::merit).min();
        let have_rivals_ended = rivals.iter().all(|group| tables[*group].ended);

        for slot in &slots {
            let mut place = GroupPlace::default();
            (place.rank, place.groups) =
                (slot.rank as u32, slot.groups.iter().map(|it| tables[*it].name.clone()).collect());
            groups.places.insert(slot.label.to_owned(), place);
            let is_contested = slot.groups.len() > 1;
            if !slot.groups.iter().all(|group| tables[*group].ended) || is_contested && !have_rivals_ended {
                continue;
            }
            let has_a_place =
                |group: &usize| is_contested && named.get(group).is_some_and(|it| it.contains_key(&slot.rank));
            let unplaced = slot.groups.iter().filter(|group| !has_a_place(group));
            let mut candidates: Vec<_> = unplaced.flat_map(|group| at(*group, slot.rank)).collect();
            candidates.retain(|row| !is_contested || Some(table::merit(row)) >= worst);
            candidates.sort_by_key(|row| std::cmp::Reverse(table::merit(row)));
            match candidates[..] {
                [only] if !is_contested => _ = groups.qualified.insert(slot.label.to_owned(), only.side.clone()),
                _ if slot.side.is_some() || slot.game.result.is_some() => {}
                _ => {
                    let names = candidates.iter().take(MOST_CANDIDATES).map(|row| row.side.clone()).collect();
                    groups.undecided.push(Undecided::new(slot.game.id.clone(), slot.end, names));
                }
            }
        }
        Self { clashes: clashes::find(draw, &slots, &tables, &groups), tables, ..groups }
    }

    pub fn qualified(&self, label: Option<&str>) -> Option<String> {
        self.qualified.get(label?).cloned()
    }

    pub fn place(&self, label: Option<&str>) -> Option<GroupPlace> {
        self.places.get(label?).cloned()
    }
}

fn tables(draw: &Draw, order: GroupOrder, for_a_win: u32) -> Vec<Group> {
    let mut groups = IndexMap::<&str, Vec<&Match>>::new();
    for game in draw.0.values() {
        game.group.iter().for_each(|group| groups.entry(group).or_default().push(game));
    }
    if groups.is_empty() {
        groups.extend(league(draw).map(|games| ("", games)));
    }
    let table = |(name, games): (&str, Vec<&Match>)| {
        let meetings = games.iter().filter_map(|game| Some((sides(game)?, game.result)));
        let (meetings, mut group) = (meetings.collect::<Vec<_>>(), Group::default());
        group.name = name.to_owned();
        group.ended = meetings.len() == games.len() && meetings.iter().all(|(_, result)| result.is_some());
        group.sides = table::ranked(&meetings, order, for_a_win);
        group
    };
    let mut tables: Vec<_> = groups.into_iter().map(table).collect();
    tables.sort_by(|one, other| (one.name.len(), &one.name).cmp(&(other.name.len(), &other.name)));
    tables
}

/// The matches of a league, which is one group with no name. A knock-out has fewer ties than sides.
fn league(draw: &Draw) -> Option<Vec<&Match>> {
    let games: Vec<_> = draw.0.values().filter(|game| continued(game).is_none() && sides(game).is_some()).collect();
    let names: HashSet<_> = games.iter().filter_map(|game| sides(game)).flatten().collect();
    (games.len() > names.len()).then_some(games)
}

/// Both sides of a match, if both are given by name.
fn sides(game: &Match) -> Option<[&str; 2]> {
    Some([name_of(game.home.as_ref())?, name_of(game.away.as_ref())?])
}

fn name_of(side: Option<&Side>) -> Option<&str> {
    if let Side::Name(name) = side? { Some(name) } else { None }
}

fn slots<'a>(draw: &'a Draw, tables: &[Group]) -> Vec<Slot<'a>> {
    let mut by_key = BTreeMap::<String, Vec<usize>>::new();
    for (place, key) in tables.iter().enumerate().filter_map(|(place, it)| Some((place, group_key(&it.name)?))) {
        by_key.entry(key).or_default().push(place);
    }
    // No label can tell two groups with one key apart.
    by_key.retain(|_, places| places.len() == 1);
    let keys = by_key.keys().cloned().collect();
    let ends = draw.0.values().flat_map(|game| {
        [(game, End::Home, &game.home, &game.home_label), (game, End::Away, &game.away, &game.away_label)]
    });
    let slot = |(game, end, side, label): (&'a Match, End, &'a Option<Side>, &'a Option<String>)| {
        let label = label.as_deref()?;
        let Qualifier { rank, groups } = Qualifier::read(label, &keys)?;
        let groups = groups.iter().map(|key| by_key[key][0]).collect();
        Some(Slot { game, end, side: side.as_ref(), label, rank, groups })
    };
    ends.filter_map(slot).collect()
}

/// For each group, by rank, the sides that an organiser or a file has named for its places.
fn named_sides<'a>(slots: &[Slot<'a>], tables: &[Group]) -> HashMap<usize, BTreeMap<usize, &'a str>> {
    let sides = tables.iter().enumerate().flat_map(|(place, it)| it.sides.iter().map(move |row| (place, &*row.side)));
    let (sides, mut named) = (sides.collect::<HashSet<_>>(), HashMap::<_, BTreeMap<_, _>>::new());
    for (slot, name) in slots.iter().filter_map(|slot| Some((slot, name_of(slot.side)?))) {
        if let Some(group) = slot.groups.iter().find(|group| sides.contains(&(**group, name))) {
            named.entry(*group).or_default().entry(slot.rank).or_insert(name);
        }
    }
    named
}

/// The sides that are not `named` close up around those that are.
fn finishers<'a>(group: &'a Group, named: Option<&BTreeMap<usize, &str>>) -> Finishers<'a> {
    let names: HashSet<_> = named.into_iter().flat_map(|named| named.values().copied()).collect();
    let (placed, rest): (Vec<_>, Vec<_>) = group.sides.iter().partition(|row| names.contains(&*row.side));
    let levels = rest.chunk_by(|one, other| one.rank == other.rank);
    let mut rest = levels.flat_map(|level| level.iter().map(|_| level.iter().copied().take(MOST_CANDIDATES).collect()));
    let at = |rank| match named.and_then(|named| named.get(&rank)) {
        Some(name) => placed.iter().copied().filter(|row| row.side == *name).collect(),
        None => rest.next().unwrap_or_default(),
    };
    (1..=group.sides.len()).map(at).collect()
}
