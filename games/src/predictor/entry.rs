//! What the public history says of each event. Picks, defaults, jokers and answers have no entry.

use parlour_protocol::predictor::latest::{Entry, Happening};

use super::EventKind;
use crate::membership::Aliases;

impl EventKind {
    pub fn redact(&mut self, aliases: &Aliases) {
        match self {
            Self::Noted { note, event } => {
                note.redact(aliases);
                event.redact(aliases);
            }
            Self::Predicted { .. }
            | Self::DefaultSet { .. }
            | Self::JokerSet { .. }
            | Self::Answered { .. }
            | Self::Dismissed { .. }
            | Self::Learned(_)
            | Self::Paid { .. }
            | Self::FeedChanged { .. }
            | Self::QuestionsLocked { .. } => {}
            Self::Adjusted { member, name, by, .. } => {
                aliases.rename(*member, name);
                aliases.sign(by);
            }
            Self::MatchesSet { by, .. }
            | Self::MatchesRemoved { by, .. }
            | Self::MatchesRestored { by, .. }
            | Self::Reopened { by, .. }
            | Self::ResultsSet { by, .. }
            | Self::QuestionsSet { by, .. }
            | Self::QuestionsRemoved { by, .. }
            | Self::Settled { by, .. }
            | Self::TeamsSet { by, .. }
            | Self::RulesChanged { by, .. }
            | Self::Edited { by, .. } => aliases.sign(by),
            Self::Locked { by, .. } => by.iter_mut().for_each(|by| aliases.sign(by)),
            Self::Membership(event) => aliases.redact(event),
        }
    }

    pub fn chronicle(&self) -> Option<Entry> {
        let told = match self.clone() {
            Self::Noted { note, event } => {
                let mut entry = event.chronicle()?;
                entry.impact = Some(note.impact);
                return Some(entry);
            }
            Self::Predicted { .. }
            | Self::DefaultSet { .. }
            | Self::JokerSet { .. }
            | Self::Answered { .. }
            | Self::Dismissed { .. }
            | Self::Learned(_)
            | Self::Paid { .. }
            | Self::FeedChanged { .. } => return None,
            Self::QuestionsSet { questions, by } => Happening::QuestionsSet { questions, by: by.into() },
            Self::QuestionsRemoved { questions, by } => Happening::QuestionsRemoved { questions, by: by.into() },
            Self::QuestionsLocked { questions } => Happening::QuestionsLocked { questions },
            Self::Settled { answers, by } => Happening::Settled { answers, by: by.into() },
            Self::Adjusted { member, name, points, reason, by } => {
                Happening::Adjusted { member, name, points, reason, by: by.into() }
            }
            Self::TeamsSet { teams, by } => Happening::TeamsSet { teams, by: by.into() },
            Self::RulesChanged { changed, by, .. } => Happening::RulesChanged { changed, by: by.into() },
            Self::MatchesSet { matches, by, .. } => Happening::MatchesSet { matches, by: by.into() },
            Self::MatchesRemoved { matches, by } => Happening::MatchesRemoved { matches, by: by.into() },
            Self::MatchesRestored { matches, by, .. } => Happening::MatchesRestored { matches, by: by.into() },
            Self::Reopened { matches, by } => Happening::Reopened { matches, by: by.into() },
            Self::Locked { matches, by } => Happening::Locked { matches, by: by.map(Into::into) },
            Self::ResultsSet { results, by } => Happening::ResultsSet { results, by: by.into() },
            Self::Edited { title, intro, zone, away_goals, by } => {
                Happening::Edited { title, intro, zone, away_goals, by: by.into() }
            }
            Self::Membership(event) => Happening::Membership(event.chronicle()?),
        };
        Some(told.into())
    }
}
