//! What a sweepstake asks of its members, and its dates for a calendar.

mod alerts;

use parlour_protocol::{PlayerId, membership::MemberId, sweepstake::DrawCause};

use super::{Event, Stage, Sweep, draft::Supply};
use crate::{CalendarEntry, Prompt};

impl Sweep {
    /// Whether a member could draw a runner now.
    fn may_draw(&self) -> impl Fn(MemberId) -> bool {
        let supply = Some(Supply::of(self)).filter(|supply| self.is_open() && supply.check(0).is_ok());
        move |member| {
            let held = self.field.held_by(member).len() as u32;
            held < self.quota(member) && supply.is_some_and(|supply| !supply.holds_back(held))
        }
    }

    pub(super) fn prompts(&self) -> impl Fn(PlayerId) -> Option<Prompt> {
        let may_draw = self.may_draw();
        move |player| {
            let member = self.roster.member_of(player).filter(|member| may_draw(member.id))?;
            let which = if self.field.held_by(member.id).is_empty() { "your" } else { "another" };
            Some(Prompt::new(format!("Draw {which} {}", self.details.noun()), Some(self.details.closes_at)))
        }
    }

    pub(super) fn reprompted(&self, event: &Event) -> Option<Vec<PlayerId>> {
        // One pick or one newcomer changes what others may do only as the runners run out.
        let is_short = || Supply::of(self).has_just_run_short(self.most_picks());
        match event {
            Event::Membership(event) => {
                self.roster.players_affected_by(event).filter(|moved| moved.is_empty() || !is_short())
            }
            Event::Drawn { cause: DrawCause::Stop, picks, .. } if !is_short() => {
                Some(picks.iter().flat_map(|pick| self.roster.players_of(pick.member)).collect())
            }
            Event::Spun { .. } | Event::SpinsLapsed { .. } | Event::Paid { .. } | Event::Dismissed { .. } => {
                Some(Vec::new())
            }
            _ => None,
        }
    }

    pub(super) fn dates(&self) -> Vec<CalendarEntry> {
        if self.stage == Stage::Void {
            return Vec::new();
        }
        let title = &self.details.title;
        vec![
            CalendarEntry::new("closes", self.details.closes_at, format!("{title}: picks close")),
            CalendarEntry::new("starts", self.details.starts_at, title),
        ]
    }
}
