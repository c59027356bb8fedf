//! What an organiser does besides drawing: members, non-runners, the paid list and corrections.

use std::collections::BTreeMap;

use parlour_protocol::{
    Player, Refusal, Timestamp,
    fair::Entropy,
    limits,
    membership::{self, AddMembers, Listed, MemberId, Whom},
    sweepstake::{
        self as basic, DrawCause, NewRunner, NonRunner, Phase, RunnerId, code,
        latest::{Edit, MemberRow, Renaming, RunnerEdit, Tickets},
    },
    text,
};

use super::{Event, Listing, Stage, Sweep, draft::Draft, pots};
use crate::{
    Context, Decision,
    membership::{Ruling, Signature},
};

impl Sweep {
    pub(super) fn member_row(&self, listed: Listed) -> MemberRow {
        let (member, runners) = (listed.member, self.field.held_by(listed.member).to_vec());
        MemberRow::new(
            basic::MemberRow { paid: self.paid.has(member), runners, listed },
            self.tickets.get(&member).copied(),
        )
    }

    pub(super) fn set_paid(&self, by: &Player, member: MemberId, paid: bool) -> Result<Decision<Self>, Refusal> {
        let changes = self.paid.judge(&self.roster, by, member, paid)?;
        Ok(if changes { Decision::events([Event::Paid { member, paid }]) } else { Decision::nothing() })
    }

    pub(super) fn set_tickets(
        &self,
        by: &Player,
        member: MemberId,
        tickets: Option<u32>,
        now: Timestamp,
    ) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.roster.require(member)?;
        self.require_open()?;
        let allowed = self.field.held_by(member).len().max(1)..=basic::limits::PICKS;
        if !allowed.contains(&(tickets.unwrap_or(self.details.picks_per_member) as usize)) {
            let (least, most) = allowed.into_inner();
            return Err(Refusal::bad_request(format!("`tickets` must be from {least} to {most} for this member.")));
        }
        if self.tickets.get(&member) == tickets.as_ref() {
            return Ok(Decision::nothing());
        }
        Ok(Decision::events([self.ticketing(vec![Tickets::new(member, tickets)], by, now)]))
    }

    /// It is an edit, so that a history which knows only one quota can show that one raised.
    pub(super) fn ticketing(&self, tickets: Vec<Tickets>, by: Signature, at: Timestamp) -> Event {
        let mut details = self.details.clone();
        details.most_tickets = tickets.iter().map(|it| it.tickets).chain([details.most_tickets]).max().flatten();
        let changed = vec!["tickets".to_owned()];
        Event::Edited { details, listings: Vec::new(), renamed: Vec::new(), pots: None, tickets, changed, at, by }
    }

    pub(super) fn add_members(&self, by: &Player, add: AddMembers, cx: &mut Context) -> Result<Ruling, Refusal> {
        self.roster.require_organiser(by)?;
        self.require_not_void()?;
        if self.phase() == Phase::Finished {
            return Err(Refusal::new(membership::code::CLOSED, "The result is final, so nobody can be added."));
        }
        self.roster.add_members(by, add, cx)
    }

    pub(super) fn remove_member(&self, by: &Player, whom: Whom, now: Timestamp) -> Result<Decision<Self>, Refusal> {
        let wrap = if self.is_under_way() || self.started_while_off(now) { Event::Departed } else { Event::Membership };
        Ok(Decision::events(Vec::from_iter(self.roster.remove_member(by, whom)?.events.into_iter().map(wrap))))
    }

    pub(super) fn withdraw(
        &self,
        by: &Player,
        runner: RunnerId,
        replacement: Option<NewRunner>,
        entropy: &Entropy,
        cx: &mut Context,
    ) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        self.require_not_void()?;
        self.require_running(runner)?;
        self.require_not_final()?;
        if self.result.iter().flat_map(|result| &result.places).any(|place| place.contains(&runner)) {
            return Err(Refusal::bad_request("That `runner` is in the result. Correct the result first."));
        }
        if self.out_order.iter().chain(self.awards.values()).any(|runners| runners.contains(&runner)) {
            return Err(Refusal::bad_request("That `runner` is out, or has a side prize. Take that back first."));
        }
        if let Some(replacement) = replacement {
            if self.field.size() >= limits::RUNNERS {
                return Err(Refusal::too_large(format!("A sweepstake has room for {} runners.", limits::RUNNERS)));
            }
            let reserve = Some(Listing::new(self.field.size(), replacement)?);
            return Ok(Decision::events([Event::Withdrawn { runner, reserve, redrawn: vec![], refunded: vec![], by }]));
        }
        if !self.out_order.is_empty() {
            self.require_a_winner(self.knocked_out().len() + 1)?;
        }
        let mut draft = Draft::new(self, entropy);
        draft.withdraw(runner);
        let mut holders: Vec<_> = self.field.runner(runner).picks.iter().map(|pick| pick.member).collect();
        holders.sort_by_key(|member| draft.held(*member));
        let redraws = self.details.terms.non_runner == NonRunner::Redraw && !self.is_under_way();
        let (redrawn, refunded) = holders
            .into_iter()
            .partition(|member| redraws && self.roster.get(*member).is_some_and(|member| draft.draw(member).is_ok()));
        let reveal = (!self.is_open() && !draft.picks.is_empty()).then(|| self.reveal(draft.picks.len(), cx));
        let mut events = vec![Event::Withdrawn { runner, reserve: None, redrawn, refunded, by }];
        events.extend(draft.event(DrawCause::Redraw, cx.now).into_iter().chain(reveal));
        Ok(Decision::events(events))
    }

    pub(super) fn void(&self, by: &Player, cx: &mut Context) -> Result<Decision<Self>, Refusal> {
        let voided = Event::Voided { at: cx.now, by: self.roster.require_organiser(by)? };
        Ok(match self.stage {
            Stage::Void => Decision::nothing(),
            Stage::Open => Decision::events([voided, self.reveal(0, cx)]),
            Stage::Closed | Stage::Running => Decision::events([voided]),
        })
    }

    pub(super) fn edit(&self, by: &Player, mut edit: Edit, cx: &Context) -> Result<Decision<Self>, Refusal> {
        let by = self.roster.require_organiser(by)?;
        let listings = self.relistings(edit.runners.take().unwrap_or_default())?;
        let resized = edit.max_members.filter(|most| *most != self.roster.max_members());
        let resized = resized.map(|most| self.roster.resize(most)).transpose()?;
        let details = self.details.edited(edit, cx.now, self.is_open(), self.field.picks_ever() > 0)?;
        let others = [(!listings.is_empty()).then_some("runners"), resized.as_ref().map(|_| "max_members")];
        let changed: Vec<_> =
            self.details.changes(&details).chain(others.into_iter().flatten()).map(Into::into).collect();
        let renamed = self.renamings(&listings)?;
        let pots = self.reseeding(&listings, details.pots)?;
        let edited = (!changed.is_empty()).then(|| Event::Edited {
            details,
            listings,
            renamed,
            pots,
            tickets: Vec::new(),
            changed,
            at: cx.now,
            by,
        });
        Ok(Decision::events(Vec::from_iter(edited.into_iter().chain(resized.map(Event::Membership)))))
    }

    /// The runners' pots after an edit, if it changes them. Nothing does after the first pick.
    fn reseeding(&self, listings: &[(RunnerId, Listing)], pots: u32) -> Result<Option<Vec<u32>>, Refusal> {
        if self.field.picks_ever() > 0 || listings.is_empty() && pots == self.details.pots {
            return Ok(None);
        }
        let mut all: BTreeMap<_, _> = self.field.runners().map(|(id, runner)| (id, &runner.listing)).collect();
        all.extend(listings.iter().map(|(id, listing)| (*id, listing)));
        let runners = all.iter().map(|(id, listing)| (listing.odds.as_ref(), !self.field.runner(*id).withdrawn));
        let seeded = pots::seed(runners, pots)?;
        Ok(Some(seeded).filter(|seeded| *seeded != self.field.pots))
    }

    /// Refuses a new name that another runner would have too.
    fn renamings(&self, listings: &[(RunnerId, Listing)]) -> Result<Vec<Renaming>, Refusal> {
        let renaming = |(id, listing): &(RunnerId, Listing)| {
            let was = &self.field.runner(*id).listing.name;
            (*was != listing.name).then(|| Renaming::new(*id, was.clone(), listing.name.clone()))
        };
        let renamed: Vec<_> = listings.iter().filter_map(renaming).collect();
        let running = self.field.runners().filter(|(_, runner)| !runner.withdrawn);
        let mut names: BTreeMap<_, _> = running.map(|(id, runner)| (id, text::fold(&runner.listing.name))).collect();
        names.extend(renamed.iter().map(|renaming| (renaming.runner, text::fold(&renaming.name))));
        for Renaming { runner, name, .. } in &renamed {
            if names.iter().any(|(other, folded)| other != runner && Some(folded) == names.get(runner)) {
                return Err(Refusal::bad_config(format!("In `runners[{runner}]`: Another runner is called “{name}”.")));
            }
        }
        Ok(renamed)
    }

    /// The runners that the edits change, as they will be.
    fn relistings(&self, edits: Vec<RunnerEdit>) -> Result<Vec<(RunnerId, Listing)>, Refusal> {
        let mut listings = BTreeMap::new();
        for RunnerEdit { id, name, odds, info, .. } in edits {
            let runner = self.field.require(id).map_err(|why| Refusal::bad_config(format!("In `runners`: {why}")))?;
            let old = listings.remove(&id).unwrap_or_else(|| runner.listing.clone());
            let new = NewRunner::new(name.unwrap_or(old.name), odds.unwrap_or(old.odds), info.unwrap_or(old.info));
            listings.insert(id, Listing::new(id as usize, new)?);
        }
        Ok(listings.into_iter().filter(|(id, listing)| *listing != self.field.runner(*id).listing).collect())
    }

    pub(super) fn require_not_final(&self) -> Result<(), Refusal> {
        if self.phase() == Phase::Finished {
            return Err(Refusal::new(membership::code::CLOSED, "The result is final. Make it provisional first."));
        }
        Ok(())
    }

    pub(super) fn require_not_void(&self) -> Result<(), Refusal> {
        if self.stage == Stage::Void {
            return Err(Refusal::new(
                membership::code::CLOSED,
                format!("The {} has been called off.", self.details.contest()),
            ));
        }
        Ok(())
    }

    /// The name of a runner that has not been withdrawn.
    pub(super) fn require_running(&self, id: RunnerId) -> Result<&str, Refusal> {
        let runner = self.field.require(id)?;
        if runner.withdrawn {
            return Err(Refusal::new(code::NO_SUCH_RUNNER, format!("{} has been withdrawn.", runner.listing.name)));
        }
        Ok(&runner.listing.name)
    }
}
