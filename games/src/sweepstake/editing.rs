//! The action `edit`: changes to the details and the runners, and the pots that follow from them.

use std::collections::BTreeMap;

use parlour_protocol::{
    Player, Refusal,
    sweepstake::{
        NewRunner, RunnerId,
        latest::{Edit, Renaming, RunnerEdit},
    },
    text,
};

use super::{Event, Listing, Sweep, pots};
use crate::{Context, Decision};

impl Sweep {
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

    /// The names that these listings change. It refuses one that another runner would have too.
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
}
