//! Compares a pool before and after an act: whose points move, and whose picks it touches.
//!
//! A match or a question that was not locked before the act is secret throughout, even if the act locks it. Otherwise previewing a
//! result would tell the organiser everybody's pick.

use parlour_protocol::{membership::MemberId, predictor::latest::Question, review::PickChange};

use super::sides_of;
use crate::{
    membership,
    predictor::{Event, EventKind, Pool, bonus::Bonus, tournament::Tournament},
    review::{Comparison, MemberEffect},
};

/// A match whose picks the act touches.
struct Touched<'a> {
    /// The tournament that has the match; the later one, if both do and the act locks it.
    within: &'a Tournament,
    place: usize,
    change: PickChange,
    secret: bool,
}

impl Touched<'_> {
    fn was_picked_by(&self, member: MemberId) -> bool {
        let sheet = self.within.sheet(member);
        sheet.pick(self.place).or_else(|| self.within.fixed(sheet, self.place)).is_some()
    }
}

pub(super) fn compare(before: &Pool, after: &Pool, events: &[Event]) -> Comparison {
    let (old, new) = (&before.tournament, &after.tournament);
    let points = |member| (old.sheet(member).points, new.sheet(member).points);
    let alone = |member: MemberId, pick| {
        let (before, after) = points(member);
        Comparison { effects: vec![MemberEffect::new(member, before, after, Some(pick))], ..Comparison::default() }
    };
    let (turned, restoring) = match events.first().map(|event| &event.0) {
        Some(EventKind::Membership(membership::Event::Removed { member, .. })) => {
            return alone(*member, PickChange::Removed);
        }
        Some(EventKind::Membership(membership::Event::Restored { member, .. })) => {
            return alone(*member, PickChange::Restored);
        }
        Some(EventKind::MatchesSet { turned, .. }) => (&turned[..], false),
        other => (&[][..], matches!(other, Some(EventKind::MatchesRestored { .. }))),
    };

    let touched = touched_matches(old, new, turned, restoring);
    let mut comparison = Comparison::default();
    let resided = touched.iter().filter(|it| matches!(it.change, PickChange::Turned | PickChange::Renamed));
    comparison.subjects.extend(resided.map(|it| sides_of(&it.within.draw.0[it.place].id)));
    let questions = touched_questions(&old.bonus, &new.bonus);
    for member in after.roster.members().map(|member| member.id) {
        let (before, after) = points(member);
        let mut effect = MemberEffect::new(member, before, after, None);
        for question in &questions {
            comparison.secret_picks += u32::from(question.touch(old, new, &mut effect));
        }
        for game in touched.iter().filter(|game| game.was_picked_by(member)) {
            if game.secret {
                effect.after -= game.within.earned(game.within.sheet(member), game.place).unwrap_or(0);
                effect.secret_pick.get_or_insert(game.change);
                comparison.secret_picks += 1;
            } else {
                effect.pick.get_or_insert(game.change);
            }
        }
        comparison.effects.push(effect);
    }
    // Who would win the pot would tell something of their picks.
    if comparison.secret_picks == 0 && (before.pays_out() || after.pays_out()) {
        for effect in &mut comparison.effects {
            effect.prize =
                Some([before, after].map(|pool| pool.table().prize(effect.member))).filter(|[was, is]| was != is);
        }
    }
    comparison
}

/// A question that the act changes, as it is asked before and after.
struct TouchedQuestion<'a> {
    old: Option<&'a Question>,
    new: Option<&'a Question>,
    secret: bool,
}

fn touched_questions<'a>(old: &'a Bonus, new: &'a Bonus) -> Vec<TouchedQuestion<'a>> {
    let ids = old.questions().chain(new.questions().filter(|it| old.get(&it.id).is_none())).map(|it| &it.id);
    let touched = |id: &String| {
        let secret = !old.get_or_removed(id).is_some_and(|question| question.locked);
        TouchedQuestion { old: old.get(id), new: new.get(id), secret }
    };
    ids.map(touched).filter(|it| it.old != it.new).collect()
}

impl TouchedQuestion<'_> {
    /// Notes what becomes of the member's answer, and tells whether it counts as a secret one.
    fn touch(&self, old: &Tournament, new: &Tournament, effect: &mut MemberEffect) -> bool {
        let (old_sheet, new_sheet) = (old.sheet(effect.member), new.sheet(effect.member));
        let was = self.old.filter(|question| Bonus::answer(question, old_sheet).is_some());
        let is = self.new.filter(|question| Bonus::answer(question, new_sheet).is_some());
        let change = match (was, is) {
            (Some(_), None) => Some(PickChange::Deleted),
            (None, Some(_)) => Some(PickChange::Returned),
            (Some(was), Some(is)) if was.text != is.text => Some(PickChange::Renamed),
            (Some(was), Some(is)) if was.locked != is.locked => {
                Some(if is.locked { PickChange::Locked } else { PickChange::Reopened })
            }
            _ => None,
        };
        if !self.secret {
            effect.pick = effect.pick.or(change);
            return false;
        }
        effect.after -= self.new.and_then(|question| Bonus::earned(question, new_sheet)).unwrap_or(0);
        effect.secret_pick = effect.secret_pick.or(change);
        // Everyone who has answered counts, or taking a choice away would tell how many had chosen it.
        self.old.or(self.new).is_some_and(|question| new_sheet.answers.contains_key(&question.id))
    }
}

fn touched_matches<'a>(
    old: &'a Tournament,
    new: &'a Tournament,
    turned: &[String],
    restoring: bool,
) -> Vec<Touched<'a>> {
    let mut touched = Vec::new();
    for (place, id) in old.draw.0.keys().enumerate() {
        let secret = !old.is_locked(place);
        let Some(now) = new.draw.0.get_index_of(id) else {
            touched.push(Touched { within: old, place, change: PickChange::Deleted, secret });
            continue;
        };
        let change = match (secret, new.is_locked(now)) {
            _ if turned.contains(id) => PickChange::Turned,
            _ if loses_a_side(old, place, new, now) => PickChange::Renamed,
            (true, true) => PickChange::Locked,
            (false, false) => PickChange::Reopened,
            _ => continue,
        };
        let (within, place) = if secret { (new, now) } else { (old, place) };
        touched.push(Touched { within, place, change, secret });
    }
    for (place, id) in new.draw.0.keys().enumerate().filter(|(_, id)| !old.draw.0.contains_key(*id)) {
        let change = if restoring { PickChange::Returned } else { PickChange::Locked };
        touched.push(Touched { within: new, place, change, secret: !(restoring && old.bin.was_locked(id)) });
    }
    touched
}

/// Whether a side that members could have picked by is another now. One that merely becomes known is not.
fn loses_a_side(old: &Tournament, place: usize, new: &Tournament, now: usize) -> bool {
    let ends = |tournament: &'_ Tournament, place: usize| {
        let (game, pairing) = (&tournament.draw.0[place], &tournament.bracket.pairings[place]);
        [(pairing.home.clone(), game.home.clone()), (pairing.away.clone(), game.away.clone())]
    };
    ends(old, place).into_iter().zip(ends(new, now)).any(|(was, is)| match was {
        (Some(_), _) => was.0 != is.0,
        (None, side) => side.is_some() && side != is.1,
    })
}
