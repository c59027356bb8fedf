//! Asks a room's game what a delivery says to one receiver, as things stand now.

use parlour_games::{Invitee, Recipient, Sending};
use parlour_protocol::{Timestamp, reach::AlertKind};

use crate::{
    rooms::Room,
    store::{Delivery, Destination, Medium, Subject},
};

pub(super) struct Words {
    pub title: String,
    /// Empty for a message that only gives a member their link.
    pub text: String,
    /// For mail to a member.
    pub invitee: Option<Invitee>,
}

/// None for the address of a member who has been removed, or one whose giver no longer plays as that member. Otherwise
/// whoever had a leaked link could leave their address, and be mailed the link that replaces it.
pub(super) fn recipient(room: &Room, to: &Destination) -> Option<Recipient> {
    let is_theirs = |member: &u32| to.player.is_none_or(|giver| room.rules.member(giver) == Some(*member));
    match to.medium {
        Medium::Webhook(_) => Some(Recipient::Room),
        Medium::Push => to.player.map(Recipient::Player),
        Medium::Mail => {
            to.member.filter(|member| is_theirs(member) && room.rules.invitee(*member).is_some()).map(Recipient::Member)
        }
    }
}

/// False for a reminder of a close that has passed, moved or been called off.
pub(super) fn is_current(room: &Room, alert: &Delivery, now: Timestamp) -> bool {
    let is_its_closing = |closing: &parlour_games::Closing| closing.topic == alert.topic && closing.at == alert.ends;
    alert.subject != Subject::Alert(AlertKind::Closing)
        || now < alert.ends && room.rules.closings().iter().any(is_its_closing)
}

pub(super) fn text(room: &Room, alert: &Delivery, to: Recipient, now: Timestamp) -> Option<String> {
    let Subject::Alert(kind) = alert.subject else { return Some(String::new()) };
    room.rules.alert_text(&Sending::new(kind, &alert.topic, alert.starts..=alert.ends, to, now))
}

/// None if the delivery has become stale.
pub(super) fn words(room: &Room, delivery: &Delivery, to: &Destination, now: Timestamp) -> Option<Words> {
    let to = recipient(room, to)?;
    let text = text(room, delivery, to, now).filter(|_| is_current(room, delivery, now))?;
    let invitee = if let Recipient::Member(member) = to { room.rules.invitee(member) } else { None };
    Some(Words { title: room.rules.title(), text, invitee })
}

/// At most `most` UTF-16 units of `text`, ending in an ellipsis if any were left out.
pub(super) fn shorten(text: &str, most: usize) -> String {
    fit(text, most, |c| c.to_string())
}

/// Escapes each character of `text`, and cuts it between two of them so that it has at most `most` UTF-16 units.
pub(super) fn fit(text: &str, most: usize, escape: impl Fn(char) -> String) -> String {
    let (mut fitted, mut length, mut cut_at) = (String::new(), 0, 0);
    for escaped in text.chars().map(escape) {
        length += escaped.encode_utf16().count();
        if length > most {
            fitted.truncate(cut_at);
            return fitted + "…";
        }
        fitted += &escaped;
        if length < most {
            cut_at = fitted.len();
        }
    }
    fitted
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_only_if_it_must_be_and_never_inside_an_escape() {
        assert_eq!([shorten("abcd", 4), shorten("abcde", 4), shorten("ab🐎c", 4)], ["abcd", "abc…", "ab…"]);
        let escape = |c: char| if c == '<' { "&lt;".to_owned() } else { c.to_string() };
        assert_eq!([fit("a<", 5, escape), fit("a<b", 5, escape), fit("<<", 6, escape)], ["a&lt;", "a…", "&lt;…"]);
    }
}
