//! Who is seated with whom. It is pure, so nodes that know of the same people choose the same groups.

use std::collections::{BTreeMap, BTreeSet};

use parlour_protocol::{Player, PlayerId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::rating::Contender;

/// The gap in rating points that a seeker accepts at once, and how much it widens for each second of waiting.
const FIRST_GAP: i64 = 100;
const GAP_PER_SECOND: i64 = 400;
/// Points added to a gap. Without the first, pairs that end their rounds together would meet each other for ever.
const FOR_EACH_RECENT_MEETING: i64 = 250;
const FOR_THE_SAME_OWNER: i64 = 1_000;
/// A seeker is compared with only so many of those who have waited longest, so a long queue costs no more than its length.
const COMPARED: usize = 64;

/// Someone who waits for a game, or has lately been seated and may ask again.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Seeker {
    /// Unique across all nodes.
    pub id: u64,
    pub game: String,
    pub seats: u32,
    pub player: Player,
    pub owner: Option<PlayerId>,
    /// None for a guest.
    pub rating: Option<i64>,
    /// Whether to be seated with bot accounts. A bot account always is.
    pub wants_bots: bool,
    /// The seeker's last opponents.
    pub met: Vec<PlayerId>,
    pub since: Timestamp,
    pub is_waiting: bool,
}

impl Seeker {
    pub fn contender(&self) -> Option<Contender> {
        (!self.player.guest).then_some(Contender { player: self.player.id, owner: self.owner })
    }

    /// The same for all who ask for the same kind of round.
    pub fn pool(&self) -> (&str, u32, bool) {
        (&self.game, self.seats, self.wants_bots)
    }

    /// A person who asks for bots chooses them, and is nobody's choice.
    pub fn can_be_chosen(&self) -> bool {
        self.wants_bots == self.player.id.is_bot()
    }

    fn gap_to(&self, other: &Self) -> i64 {
        let Some(((own, theirs), (me, they))) =
            self.rating.zip(other.rating).zip(self.contender().zip(other.contender()))
        else {
            return 0;
        };
        let meetings = self.met.iter().filter(|met| **met == they.player).count() as i64;
        (own - theirs).abs()
            + meetings * FOR_EACH_RECENT_MEETING
            + i64::from(me.is_related_to(they)) * FOR_THE_SAME_OWNER
    }
}

/// The groups to seat now. The first of each is the one who chose the rest.
pub(super) fn choose<'a>(seekers: impl IntoIterator<Item = &'a Seeker>, now: Timestamp) -> Vec<Vec<&'a Seeker>> {
    let mut pools = BTreeMap::<_, Vec<_>>::new();
    for seeker in seekers {
        pools.entry(seeker.pool()).or_default().push(seeker);
    }
    pools.into_values().flat_map(|pool| choose_in(pool, now)).collect()
}

fn choose_in(mut pool: Vec<&Seeker>, now: Timestamp) -> Vec<Vec<&Seeker>> {
    pool.sort_by_key(|seeker| (!seeker.is_waiting, seeker.since, seeker.id));
    let mut known = BTreeSet::new();
    pool.retain(|seeker| known.insert(seeker.player.id));
    let (waiting, expected): (Vec<_>, Vec<_>) = pool.into_iter().partition(|seeker| seeker.is_waiting);
    // By their places in the queue.
    let mut free: BTreeMap<_, _> = waiting.iter().copied().enumerate().filter(|(_, it)| it.can_be_chosen()).collect();
    let mut groups = Vec::new();
    for (place, &first) in waiting.iter().enumerate() {
        if first.can_be_chosen() && !free.contains_key(&place) {
            continue;
        }
        let mut others: Vec<_> =
            free.iter().filter(|(at, _)| **at != place).take(COMPARED).map(|(at, it)| (*at, *it)).collect();
        others.sort_by_key(|(_, other)| first.gap_to(other));
        others.truncate(first.seats as usize - 1);
        let gap = others.last().map_or(0, |(_, furthest)| first.gap_to(furthest));
        let accepted = FIRST_GAP + GAP_PER_SECOND * now.since(first.since).as_millis() as i64 / 1_000;
        let may_do_better = || expected.iter().any(|other| other.can_be_chosen() && first.gap_to(other) < gap);
        if others.len() + 1 == first.seats as usize && (gap <= accepted || !may_do_better()) {
            others.insert(0, (place, first));
            others.iter().for_each(|(at, _)| _ = free.remove(at));
            groups.push(others.into_iter().map(|(_, seeker)| seeker).collect());
        }
    }
    groups
}

#[cfg(test)]
mod tests {
    use super::*;

    fn person(number: u8, rating: i64) -> Seeker {
        let player = Player::account(PlayerId([number; 15]), "someone");
        let (id, game, since, rating) = (number.into(), "game".to_owned(), Timestamp(number.into()), Some(rating));
        Seeker {
            id,
            game,
            seats: 2,
            player,
            owner: None,
            rating,
            wants_bots: false,
            met: vec![],
            since,
            is_waiting: true,
        }
    }

    fn bot(number: u8, owner: u8) -> Seeker {
        let player = Player::account(PlayerId([number; 15]).for_bot(), "a bot");
        Seeker { player, owner: Some(PlayerId([owner; 15])), wants_bots: true, ..person(number, 1_500) }
    }

    fn groups(seekers: &[Seeker], millis: i64) -> Vec<Vec<u64>> {
        choose(seekers, Timestamp(millis)).iter().map(|group| group.iter().map(|it| it.id).collect()).collect()
    }

    #[test]
    fn the_nearest_are_seated_together_and_the_last_two_at_once_however_far_apart() {
        let seekers = [person(1, 1_000), person(2, 2_500), person(3, 1_050), person(4, 1_800)];
        assert_eq!(groups(&seekers, 5), [[1, 3], [2, 4]]);
    }

    #[test]
    fn a_wide_gap_waits_a_few_seconds_for_somebody_nearer_who_may_come_back() {
        let seekers = [person(1, 1_000), person(2, 1_900), Seeker { is_waiting: false, ..person(3, 1_400) }];
        assert!(groups(&seekers, 1_900).is_empty());
        assert_eq!(groups(&seekers, 2_100), [[1, 2]]);
    }

    #[test]
    fn a_guest_takes_whoever_has_waited_longest_and_nobody_meets_themselves() {
        let guest = Seeker { player: Player::guest(PlayerId([1; 15])), rating: None, ..person(1, 0) };
        let again = Seeker { id: 9, ..guest.clone() };
        assert_eq!(groups(&[guest, again, person(2, 3_000), person(3, 1_500)], 5), [[1, 2]]);
    }

    #[test]
    fn a_fresh_opponent_comes_before_the_last_one_and_a_bot_of_the_same_owner() {
        let first = Seeker { met: vec![bot(2, 12).player.id], ..bot(1, 11) };
        assert_eq!(groups(&[first, bot(2, 12), bot(3, 11), bot(4, 14)], 5), [[1, 4], [2, 3]]);
    }

    #[test]
    fn only_a_person_who_asks_for_bots_meets_them_and_a_table_waits_until_it_is_full() {
        let challenger = |number| Seeker { wants_bots: true, ..person(number, 1_500) };
        assert_eq!(groups(&[person(1, 1_500), challenger(2), challenger(3), bot(4, 9)], 5), [[2, 4]]);
        let of_three = [1, 2, 3, 4].map(|number| Seeker { seats: 3, ..person(number, 1_500) });
        assert!(groups(&[of_three[0].clone(), of_three[1].clone(), person(5, 1_500)], 5).is_empty());
        assert_eq!(groups(&of_three, 5), [[1, 2, 3]]);
    }
}
