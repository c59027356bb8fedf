//! The alerts that a sweepstake raises, and their words.

use parlour_protocol::{
    membership::MemberId,
    reach::AlertKind,
    sweepstake::{DrawCause, RunnerId, latest::Of},
};

use crate::{
    Alert, Recipient, Sending, Timing,
    sweepstake::{Event, Stage, Sweep, prizes},
    words::some_of,
};

/// The topic of the draws that members did not make themselves, and so may not have seen.
const FOR_MEMBERS: &str = "for members";
const CORRECTED: &str = "corrected";
const CALLED_OFF: &str = "called off";
const BACK_ON: &str = "back on";
/// These two topics are followed by a runner's id.
const WITHDRAWN: &str = "withdrawn ";
const REINSTATED: &str = "reinstated ";
/// This topic is followed by the side prize's name.
const AWARDED: &str = "awarded ";
const PLACES_TOLD: [&str; 3] = ["1st", "2nd", "3rd"];

impl Sweep {
    pub(in crate::sweepstake) fn alerts_of(&self, event: &Event) -> Vec<Alert> {
        let at_once = |kind, topic: &str| vec![Alert::new(kind, topic, Timing::AtOnce)];
        match event {
            Event::Noted { event, .. } => self.alerts_of(event),
            Event::Drawn { cause, at, .. } => {
                let topics = ["", FOR_MEMBERS].into_iter().take(if *cause == DrawCause::Stop { 1 } else { 2 });
                topics.map(|topic| Alert::new(AlertKind::Drawn, topic, Timing::Burst { happened_at: *at })).collect()
            }
            Event::Withdrawn { runner, .. } => at_once(AlertKind::Drawn, &format!("{WITHDRAWN}{runner}")),
            Event::Reinstated { runner, .. } => at_once(AlertKind::Drawn, &format!("{REINSTATED}{runner}")),
            Event::Result { .. } => at_once(AlertKind::Result, if self.corrected { CORRECTED } else { "" }),
            Event::Awarded { prize, .. } => at_once(AlertKind::Result, &format!("{AWARDED}{prize}")),
            Event::Voided { .. } => at_once(AlertKind::Result, CALLED_OFF),
            Event::Resumed { .. } => at_once(AlertKind::Result, BACK_ON),
            _ => Vec::new(),
        }
    }

    pub(in crate::sweepstake) fn alert_message(&self, alert: &Sending) -> Option<String> {
        match (alert.kind, alert.to) {
            (AlertKind::Closing, Recipient::Room) => Some(format!(
                "Picks close {}. {}",
                alert.time_left(),
                self.roster.yet_to_pick_sentence(self.may_draw())?
            )),
            (AlertKind::Closing, to) => {
                self.roster.recipient(to).filter(|member| self.may_draw()(*member))?;
                let noun = self.details.noun();
                let article = if noun.starts_with('e') { "an" } else { "a" };
                Some(format!("Picks close {}, and you have {article} {noun} to draw.", alert.time_left()))
            }
            (AlertKind::Drawn, _) if self.stage == Stage::Void => None,
            (AlertKind::Drawn, to) if let Some(runner) = alert.topic.strip_prefix(WITHDRAWN) => {
                self.withdrawal_message(runner.parse().ok()?, to)
            }
            (AlertKind::Drawn, to) if let Some(runner) = alert.topic.strip_prefix(REINSTATED) => {
                let runner = Some(self.field.runner(runner.parse().ok()?)).filter(|runner| !runner.withdrawn)?;
                let holds_it = |member| runner.picks.iter().any(|pick| pick.member == member);
                (to == Recipient::Room || self.roster.recipient(to).is_some_and(holds_it)).then(|| {
                    format!(
                        "{} {} after all.",
                        runner.listing.name,
                        if self.details.of == Of::Horses { "runs" } else { "takes part" }
                    )
                })
            }
            (AlertKind::Drawn, Recipient::Room) if alert.topic != FOR_MEMBERS => self.draws_message(alert),
            (AlertKind::Drawn, to) if alert.topic == FOR_MEMBERS => {
                self.own_draws_message(self.roster.recipient(to)?, alert)
            }
            (AlertKind::Result, Recipient::Room) if let Some(prize) = alert.topic.strip_prefix(AWARDED) => {
                let winners =
                    self.awards.get(prize).and_then(|ids| some_of(ids.iter().map(|id| self.with_holders(*id))));
                let news =
                    winners.map_or_else(|| "has been taken back".to_owned(), |winners| format!("goes to {winners}"));
                (self.stage != Stage::Void).then(|| format!("“{prize}” {news}."))
            }
            (AlertKind::Result, Recipient::Room) => self.outcome_message(alert.topic),
            _ => None,
        }
    }

    /// A member hears of a withdrawal only if they held the runner.
    fn withdrawal_message(&self, id: RunnerId, to: Recipient) -> Option<String> {
        let runner = Some(self.field.runner(id)).filter(|runner| runner.withdrawn)?;
        let reserve = runner.replaced_by.map(|reserve| self.field.runner(reserve));
        let instead = reserve.map_or_else(String::new, |reserve| format!(" {} takes its place.", reserve.listing.name));
        if to == Recipient::Room {
            return Some(format!("{} has been withdrawn.{instead}", runner.listing.name));
        }
        let member = self.roster.recipient(to)?;
        let lost = self.field.struck().iter().filter(|struck| struck.runner == id).map(|struck| &struck.pick);
        let mut picks = lost.chain(reserve.into_iter().flat_map(|reserve| &reserve.picks));
        picks
            .any(|pick| pick.member == member)
            .then(|| format!("Your {} {} has been withdrawn.{instead}", self.details.noun(), runner.listing.name))
    }

    fn outcome_message(&self, topic: &str) -> Option<String> {
        let (is_void, order) = (self.stage == Stage::Void, self.order_message());
        let is_final = self.result.as_ref().is_some_and(|result| result.is_final);
        let news = match (topic, &order) {
            (CALLED_OFF, _) if is_void => "It has been called off.",
            (CALLED_OFF, _) => return None,
            _ if is_void => return None,
            (BACK_ON, _) => "It is on again.",
            (CORRECTED, None) => "The result has been taken back.",
            (CORRECTED, _) if is_final => "The result has been corrected.",
            (CORRECTED, _) => "The result has been corrected, and is provisional.",
            (_, None) => return None,
            _ if is_final => "The result is in.",
            _ => "A provisional result is in.",
        };
        Some(format!("{news}{}", order.unwrap_or_default()))
    }

    fn draws_message(&self, alert: &Sending) -> Option<String> {
        let picks = self.field.runners().flat_map(|(_, runner)| runner.picks.iter().map(move |pick| (pick, runner)));
        let mut picks: Vec<_> = picks.filter(|(pick, _)| alert.during.contains(&pick.at)).collect();
        picks.sort_by_key(|(pick, _)| (pick.at, pick.member));
        let told = picks.iter().map(|(pick, runner)| format!("{} drew {}", pick.name, runner.listing.name));
        Some(format!("{}.", some_of(told)?))
    }

    fn own_draws_message(&self, member: MemberId, alert: &Sending) -> Option<String> {
        let held = self.field.held_by(member).iter().map(|id| self.field.runner(*id));
        let new = held
            .filter(|runner| runner.picks.iter().any(|pick| pick.member == member && alert.during.contains(&pick.at)));
        Some(format!("You have been drawn {}.", some_of(new.map(|runner| runner.listing.name.clone()))?))
    }

    fn with_holders(&self, id: RunnerId) -> String {
        let runner = self.field.runner(id);
        let holders = some_of(runner.picks.iter().map(|pick| pick.name.clone()));
        format!("{} ({})", runner.listing.name, holders.as_deref().unwrap_or("nobody's"))
    }

    fn order_message(&self) -> Option<String> {
        let result = self.result.as_ref()?;
        let (mut text, mut ahead) = (String::new(), 0);
        for runners in &result.places {
            let Some(place) = PLACES_TOLD.get(ahead) else { break };
            text += &format!(" {place}: {}.", some_of(runners.iter().map(|id| self.with_holders(*id)))?);
            ahead += runners.len();
        }
        let winners = prizes::winners(self).map(|pick| pick.name.clone());
        text.extend(some_of(winners).map(|winners| format!(" First prize goes to {winners}.")));
        Some(text)
    }
}
