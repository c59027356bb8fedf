//! What a pool cannot do for itself, and so asks of its organisers.

use parlour_protocol::predictor::latest::FeedTrouble;

use super::Pool;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Chore {
    Feed,
    Places,
    Questions,
}

impl Chore {
    /// The topic of the chore's alert. It is stored, so it must not change.
    pub fn topic(self) -> &'static str {
        match self {
            Self::Feed => "feed",
            Self::Places => "places",
            Self::Questions => "questions",
        }
    }

    pub fn prompt(self) -> &'static str {
        match self {
            Self::Feed => "Check the results feed",
            Self::Places => "Say who goes through",
            Self::Questions => "Settle the questions",
        }
    }
}

impl Pool {
    pub(super) fn chores(&self) -> Vec<Chore> {
        let chores = [
            (Chore::Feed, self.feed.trouble.is_some() || self.feed.count_waiting() > 0),
            // A feed brings the draw by itself.
            (Chore::Places, !self.feed.is_on && !self.tournament.bracket.groups.undecided.is_empty()),
            (Chore::Questions, self.is_played_out() && !self.has_ended()),
        ];
        chores.into_iter().filter_map(|(chore, waits)| waits.then_some(chore)).collect()
    }

    /// The text of a chore's alert, or None once the chore is done.
    pub(super) fn chore_message(&self, topic: &str) -> Option<String> {
        let what = match (self.chores().into_iter().find(|chore| chore.topic() == topic)?, self.feed.trouble) {
            (Chore::Feed, None) => "The results feed has something that needs an answer.",
            (Chore::Feed, Some(trouble)) => in_words(trouble),
            (Chore::Places, _) => "The groups do not decide who goes where in the next round.",
            (Chore::Questions, _) => "The matches are over. The pool ends once its questions are settled.",
        };
        Some(format!("{what} An organiser can see to it under Organise."))
    }
}

pub(super) fn in_words(trouble: FeedTrouble) -> &'static str {
    match trouble {
        FeedTrouble::Shrunk => "The results feed has less in it than before, so nothing was changed.",
        FeedTrouble::Foreign => "The results feed seems to be of another competition, so nothing was changed.",
        _ => "The results feed cannot be read, so nothing was changed.",
    }
}
