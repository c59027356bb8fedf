//! What a game says to people who are not looking at it: prompts, alerts, and dates for a calendar.

use std::{borrow::Cow, ops::RangeInclusive, time::Duration};

use parlour_protocol::{PlayerId, Timestamp, reach::AlertKind};

/// What a room is waiting for from one player.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Prompt {
    /// A few words, such as "Your turn".
    pub text: Cow<'static, str>,
    pub by: Option<Timestamp>,
}

impl Prompt {
    pub fn new(text: impl Into<Cow<'static, str>>, by: Option<Timestamp>) -> Self {
        Self { text: text.into(), by }
    }
}

/// A note that there is something to tell. It holds no words: those are [asked for](crate::Game::alert_text) at each
/// sending, so they are never out of date.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Alert {
    pub kind: AlertKind,
    /// Whatever the game needs in order to word it later, such as the name of a round. It is stored, up to 512 bytes.
    pub topic: String,
    pub timing: Timing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Timing {
    AtOnce,
    /// It waits a few seconds, and becomes one alert with those of the same kind and topic that follow.
    Burst {
        happened_at: Timestamp,
    },
    /// For this player alone, after 30 s, and only once no visible page of theirs shows the room.
    WhenAway(PlayerId),
}

impl Alert {
    pub fn new(kind: AlertKind, topic: impl Into<String>, timing: Timing) -> Self {
        Self { kind, topic: topic.into(), timing }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Recipient {
    /// The room's channels, which are as public as its view.
    Room,
    /// One player's phone.
    Player(PlayerId),
    /// One member's mailbox.
    Member(u32),
}

/// An alert that is about to be sent to one recipient.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sending<'a> {
    pub kind: AlertKind,
    pub topic: &'a str,
    /// For a burst, when the first and the last of it happened. For a reminder, it ends when picks close.
    pub during: RangeInclusive<Timestamp>,
    pub to: Recipient,
    pub now: Timestamp,
}

impl<'a> Sending<'a> {
    pub fn new(
        kind: AlertKind,
        topic: &'a str,
        during: RangeInclusive<Timestamp>,
        to: Recipient,
        now: Timestamp,
    ) -> Self {
        Self { kind, topic, during, to, now }
    }

    /// How long a reminder's recipient has left, as in "in 24 hours".
    pub(crate) fn time_left(&self) -> String {
        let left = self.during.end().since(self.now);
        let rounded = |unit: Duration| (left + unit / 2).as_secs() / unit.as_secs();
        match (rounded(Duration::from_mins(1)), rounded(Duration::from_hours(1))) {
            (..=1, _) => "in a minute".to_owned(),
            (58..=62, _) => "in an hour".to_owned(),
            (minutes @ ..=100, _) => format!("in {minutes} minutes"),
            (_, hours @ ..=47) => format!("in {hours} hours"),
            _ => format!("in {} days", rounded(Duration::from_hours(24))),
        }
    }
}

/// A time by which people must have picked. The server raises a `closing` alert with this topic ahead of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Closing {
    pub topic: String,
    pub at: Timestamp,
}

impl Closing {
    pub fn new(topic: impl Into<String>, at: Timestamp) -> Self {
        Self { topic: topic.into(), at }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CalendarEntry {
    /// Stays the same when the time moves, and is unique within the room.
    pub id: String,
    pub at: Timestamp,
    pub summary: String,
}

impl CalendarEntry {
    pub fn new(id: impl Into<String>, at: Timestamp, summary: impl Into<String>) -> Self {
        Self { id: id.into(), at, summary: summary.into() }
    }
}

/// What someone is to a room, and what the room calls them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Role {
    Spectator,
    Player(String),
    Organiser(String),
}

/// What is needed to send a member their personal link. The code is a secret, so it cannot be printed.
#[derive(Clone)]
#[non_exhaustive]
pub struct Invitee {
    pub name: String,
    pub code: String,
}

impl Invitee {
    pub fn new(name: String, code: String) -> Self {
        Self { name, code }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_rounded_as_people_say_it() {
        for (seconds, said) in [
            (20, "in a minute"),
            (600, "in 10 minutes"),
            (3_590, "in an hour"),
            (5_400, "in 90 minutes"),
            (86_390, "in 24 hours"),
            (259_000, "in 3 days"),
        ] {
            let during = Timestamp(0)..=Timestamp(seconds * 1_000);
            assert_eq!(Sending::new(AlertKind::Closing, "", during, Recipient::Room, Timestamp(0)).time_left(), said);
        }
    }
}
