//! Judges what an organiser notes about members: adjustments, teams, and who has paid.

use std::collections::{BTreeMap, HashMap};

use parlour_protocol::{
    Player, Refusal,
    membership::{Listed, MemberId},
    predictor::latest::{MemberRow, TeamChange},
    text,
};

use super::{
    EventKind, Pool,
    decide::{Judged, event_if},
};
use crate::membership::Signature;

const MOST_ADJUSTED: i64 = 100_000;
const REASON_CHARS: usize = 120;
const TEAM_CHARS: usize = 40;

impl Pool {
    pub(super) fn adjust(&self, by: Signature, member: MemberId, points: i64, reason: &str) -> Judged {
        let name = self.roster.require(member)?.label();
        if points == 0 || !(-MOST_ADJUSTED..=MOST_ADJUSTED).contains(&points) {
            return Err(Refusal::bad_request(format!(
                "`points` must be from -{MOST_ADJUSTED} to {MOST_ADJUSTED}, and not 0."
            )));
        }
        let reason = text::line("The `reason`", reason, REASON_CHARS).map_err(Refusal::bad_request)?;
        if reason.is_empty() {
            return Err(Refusal::bad_request("Give a `reason`, which everyone will see."));
        }
        Ok(event_if(true, EventKind::Adjusted { member, name, points, reason, by }))
    }

    pub(super) fn set_teams(&self, by: Signature, changes: Vec<TeamChange>) -> Judged {
        let asked: BTreeMap<_, _> = changes.into_iter().map(|change| (change.member, change.team)).collect();
        // A team keeps the spelling of those who stay in it.
        let staying =
            self.teams.iter().filter(|(member, _)| !asked.contains_key(member) && self.roster.get(**member).is_some());
        let mut spellings: HashMap<_, _> = staying.map(|(_, team)| (text::fold(team), team.clone())).collect();
        let mut teams = Vec::new();
        for (member, typed) in asked {
            self.roster.require(member)?;
            let typed = text::line("A `team`", &typed.unwrap_or_default(), TEAM_CHARS).map_err(Refusal::bad_request)?;
            let folded = Some(text::fold(&typed)).filter(|folded| !folded.is_empty());
            let team = folded.map(|folded| spellings.entry(folded).or_insert(typed).clone());
            if team.as_ref() != self.teams.get(&member) {
                teams.push(TeamChange::new(member, team));
            }
        }
        Ok(event_if(!teams.is_empty(), EventKind::TeamsSet { teams, by }))
    }

    pub(super) fn set_paid(&self, by: &Player, member: MemberId, paid: bool) -> Judged {
        Ok(event_if(self.paid.judge(&self.roster, by, member, paid)?, EventKind::Paid { member, paid }))
    }

    pub(super) fn member_row(&self, listed: Listed) -> MemberRow {
        let (paid, team) = (self.paid.has(listed.member), self.teams.get(&listed.member).cloned());
        MemberRow::new(listed, paid, team)
    }
}
