//! An organiser's acts as the review sees them: what each does, and whose money or runner it touches.

use std::collections::{BTreeMap, BTreeSet};

use parlour_protocol::{
    membership::MemberId,
    review::{Impact, PickChange},
    sweepstake::{
        DrawCause, RaceResult, RunnerId, StruckFor,
        latest::{Outcome, Tickets},
    },
};

use super::{Event, Sweep, prizes, strikes::Cause};
use crate::{
    membership::{self, Roster},
    review::{Change, ChangeKind, Comparison, Journal, MemberEffect, Note, Reviewed},
    words::first_few,
};

/// How many runners are named in the account of an act.
const RUNNERS_TOLD: usize = 3;

/// The subject of a runner's name, by which an organiser chose it for a result.
fn name_of(runner: RunnerId) -> String {
    format!("name of runner {runner}")
}

impl Reviewed for Sweep {
    fn roster(&self) -> &Roster {
        &self.roster
    }

    fn journal(&self) -> &Journal {
        &self.journal
    }

    fn changes(&self, event: &Event) -> Vec<Change> {
        let amendment = |what: String, subject: &str| Change::new(ChangeKind::Amendment, what, [subject]);
        let about = |id: &RunnerId, what: String| amendment(what, &format!("runner {id}"));
        let change = match event {
            Event::Membership(event) | Event::Departed(event) => return Vec::from_iter(event.reviewed_change()),
            Event::Drawn { cause: DrawCause::Stop, .. } => return Vec::new(),
            Event::Drawn { picks, .. } => {
                let draws = if picks.len() == 1 { "a draw".to_owned() } else { format!("{} draws", picks.len()) };
                Change::new(ChangeKind::Draw, format!("made {draws}"), None::<String>)
            }
            Event::Withdrawn { runner, reserve: None, .. } => about(runner, format!("withdrew {}", self.name(*runner))),
            Event::Withdrawn { runner, reserve: Some(reserve), .. } => {
                about(runner, format!("replaced {} with {}", self.name(*runner), reserve.name))
            }
            Event::Reinstated { runner, .. } => about(runner, format!("reinstated {}", self.name(*runner))),
            Event::Closed { .. } => Change::new(ChangeKind::Routine, "closed the picks", ["closes_at"]),
            Event::Reopened { .. } => amendment("opened the picks again".into(), "closes_at"),
            Event::Result { result, .. } => amendment(self.result_in_words(result), "result"),
            Event::OutSet { runners, out, .. } => {
                let what = format!("marked {} as {}", self.names(runners), if *out { "out" } else { "back in" });
                Change::new(ChangeKind::Routine, what, runners.iter().map(|id| format!("runner {id} out")))
            }
            Event::Awarded { prize, runners, .. } => {
                let what = match runners[..] {
                    [] => format!("took back “{prize}”"),
                    _ => format!("awarded “{prize}” to {}", self.names(runners)),
                };
                amendment(what, &format!("award {prize}"))
            }
            Event::Edited { tickets, .. } if let [Tickets { member, tickets, .. }] = tickets[..] => {
                let number = tickets.unwrap_or(self.details.picks_per_member);
                let what = format!("gave a member {number} {}", if number == 1 { "ticket" } else { "tickets" });
                amendment(what, &format!("tickets {member}"))
            }
            Event::Voided { .. } => amendment(format!("called the {} off", self.details.contest()), "result"),
            Event::Resumed { .. } => amendment(format!("put the {} back on", self.details.contest()), "result"),
            Event::Edited { listings, changed, .. } => {
                let relisted = listings.iter().map(|(id, listing)| match self.name(*id) {
                    was if was == listing.name => about(id, format!("changed the details of {was}")),
                    was => {
                        let what = format!("renamed {was} to {}", listing.name);
                        Change::new(ChangeKind::Amendment, what, [format!("runner {id}"), name_of(*id)])
                    }
                });
                let fields = changed.iter().filter(|field| *field != "runners");
                let set = fields.map(|field| amendment(format!("changed {}", field_in_words(field)), field));
                return set.chain(relisted).collect();
            }
            _ => return Vec::new(),
        };
        vec![change]
    }

    fn depends_on(&self, event: &Event) -> Vec<String> {
        match event {
            Event::Result { result, .. } => result.places.concat().into_iter().map(name_of).collect(),
            Event::OutSet { runners, .. } | Event::Awarded { runners, .. } => {
                runners.iter().copied().map(name_of).collect()
            }
            _ => Vec::new(),
        }
    }

    fn compare(&self, after: &Self, events: &[Event]) -> Comparison {
        let (owed_before, owed_after) = (self.owed(), after.owed());
        let mut picks = BTreeMap::new();
        for (member, change) in events.iter().flat_map(|event| self.pick_changes(after, event)) {
            picks.entry(member).or_insert(change);
        }
        let members: BTreeSet<_> = owed_before.keys().chain(owed_after.keys()).chain(picks.keys()).copied().collect();
        let owed = |owed: &BTreeMap<_, i64>, member| owed.get(&member).copied().unwrap_or(0);
        let touch = |member| {
            MemberEffect::new(
                member,
                owed(&owed_before, member),
                owed(&owed_after, member),
                picks.get(&member).copied(),
            )
        };
        Comparison { effects: members.into_iter().map(touch).collect(), ..Comparison::default() }
    }

    fn noted(note: Note, event: Event) -> Event {
        Event::Noted { note: Box::new(note), event: Box::new(event) }
    }

    fn previewed(impact: Impact) -> Outcome {
        Outcome::Previewed { impact }
    }
}

impl Sweep {
    fn name(&self, runner: RunnerId) -> &str {
        &self.field.runner(runner).listing.name
    }

    fn names(&self, runners: &[RunnerId]) -> String {
        first_few(RUNNERS_TOLD, runners.iter().map(|id| self.name(*id).to_owned())).unwrap_or_default()
    }

    /// Each member's prizes and refunds. No draw is made once there is a prize, so this never tells what one gave.
    fn owed(&self) -> BTreeMap<MemberId, i64> {
        let settlement = prizes::settle(self);
        let mut owed = BTreeMap::new();
        for share in settlement.payouts.iter().chain(&settlement.refunds) {
            *owed.entry(share.pick.member).or_default() += share.amount as i64;
        }
        owed
    }

    fn pick_changes(&self, after: &Self, event: &Event) -> Vec<(MemberId, PickChange)> {
        let holders = |game: &Self, runner: RunnerId, change| {
            Vec::from_iter(game.field.runner(runner).picks.iter().map(|pick| (pick.member, change)))
        };
        match event {
            Event::Membership(membership::Event::Removed { member, .. }) => vec![(*member, PickChange::Removed)],
            Event::Departed(membership::Event::Removed { member, .. }) => vec![(*member, PickChange::Departed)],
            Event::Membership(membership::Event::Restored { member, .. }) => {
                let struck =
                    self.field.struck().iter().any(|it| it.pick.member == *member && it.why == StruckFor::Removed);
                let whole = !struck || self.departed.contains(member) || self.strikes.includes(Cause::Removal(*member));
                vec![(*member, if whole { PickChange::Restored } else { PickChange::Readmitted })]
            }
            Event::Drawn { picks, .. } => picks.iter().map(|pick| (pick.member, PickChange::Drawn)).collect(),
            Event::Withdrawn { runner, reserve: Some(_), .. } => holders(self, *runner, PickChange::Replaced),
            Event::Withdrawn { redrawn, refunded, .. } => {
                let refunded = refunded.iter().map(|member| (*member, PickChange::Refunded));
                redrawn.iter().map(|member| (*member, PickChange::Redrawn)).chain(refunded).collect()
            }
            Event::Reinstated { runner, .. } => holders(after, *runner, PickChange::Returned),
            Event::Edited { renamed, .. } => {
                renamed.iter().flat_map(|renaming| holders(self, renaming.runner, PickChange::Renamed)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn result_in_words(&self, result: &RaceResult) -> String {
        let finishers = result.places.concat();
        let order = if finishers.is_empty() { "no finishers".to_owned() } else { self.names(&finishers) };
        let standing = if result.is_final { "final" } else { "provisional" };
        match &self.result {
            _ if finishers.is_empty() && !result.is_final => "took the result back".to_owned(),
            None => format!("entered a {standing} result ({order})"),
            Some(old) if old.places == result.places && old.is_final != result.is_final => {
                format!("made the result {standing} ({order})")
            }
            Some(_) => format!("corrected the result ({order}; {standing})"),
        }
    }
}

fn field_in_words(field: &str) -> String {
    match field {
        "starts_at" => "the start".to_owned(),
        "closes_at" => "when picks close".to_owned(),
        "of" => "what is drawn".to_owned(),
        "zone" => "the time zone".to_owned(),
        "at_close" => "what happens at the close".to_owned(),
        "non_runner" => "the rule for non-runners".to_owned(),
        "last_place" => "the prize for last place".to_owned(),
        "max_members" => "the limit on members".to_owned(),
        plain => format!("the {}", plain.replace('_', " ")),
    }
}
