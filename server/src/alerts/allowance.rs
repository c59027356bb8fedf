//! Whom the site may write to, and how often, so that it is no relay for strangers.

use std::time::Duration;

use parlour_games::Settings;
use parlour_protocol::{Refusal, Timestamp, http::Setting, reach::AddressStatus};
use serde_json::Value;

use crate::store::{Conn, Receiver, Stored, Subject};

pub(crate) const MAIL_SCOPE: &str = "mail";
const DOMAINS: &str = "domains";
const PER_HOUR: &str = "per_hour";

const HOUR: Duration = Duration::from_hours(1);
const USUAL_PER_HOUR: i64 = 2_000;
/// The most that one address is sent in an hour.
const PER_ADDRESS: i64 = 20;
/// The hourly limit on messages that anyone can have sent to an address. Confirmations and lost links share one count,
/// and resets have another.
const REQUESTS_PER_ADDRESS: i64 = 3;

/// Refuses a setting of this scope that would be passed over.
pub(crate) fn check_mail_setting(name: &str, setting: &Setting) -> Result<(), Refusal> {
    let is_domain = |domain: &String| domain.chars().all(|c| c.is_alphanumeric() || matches!(c, '.' | '-'));
    match name {
        DOMAINS if domains(setting).is_some_and(|domains| domains.iter().all(is_domain)) => Ok(()),
        DOMAINS => Err(Refusal::bad_request("`domains` must list whole domains, as in: example.org, example.com")),
        PER_HOUR if per_hour(setting).is_some() => Ok(()),
        PER_HOUR => Err(Refusal::bad_request("`per_hour` must be a whole number of messages, from 1 up.")),
        _ => Err(Refusal::bad_request(format!("The settings of `{MAIL_SCOPE}` are `{DOMAINS}` and `{PER_HOUR}`."))),
    }
}

/// From text with any usual separator, or from a JSON array.
fn domains(setting: &Setting) -> Option<Vec<String>> {
    let texts = match setting {
        Setting::Text(text) | Setting::Json(Value::String(text)) => vec![text.as_str()],
        Setting::Json(Value::Array(items)) => items.iter().map(Value::as_str).collect::<Option<_>>()?,
        _ => return None,
    };
    let words = texts.into_iter().flat_map(|text| text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';')));
    Some(words.map(|word| word.trim_start_matches('@').to_lowercase()).filter(|word| !word.is_empty()).collect())
}

fn per_hour(setting: &Setting) -> Option<i64> {
    let count = match setting {
        Setting::Integer(count) => Some(*count),
        Setting::Text(count) => count.trim().parse().ok(),
        _ => None,
    };
    count.filter(|count| *count > 0)
}

/// The mail settings, read once for any number of addresses.
pub(super) struct Allowance {
    has_mail: bool,
    domains: Vec<String>,
    per_hour: i64,
}

/// The hourly limit that a message has met.
pub(super) enum Exceeded {
    /// It holds for everything else that the room has to send, too.
    RoomOrSite,
    Other,
}

pub(super) fn hour_of(time: Timestamp) -> i64 {
    time.0.div_euclid(HOUR.as_millis() as i64)
}

pub(super) fn next_hour(time: Timestamp) -> Timestamp {
    Timestamp(hour_of(time) * HOUR.as_millis() as i64) + HOUR
}

/// Counts a request to write to a mailbox, and returns whether it may be met.
pub(super) async fn spend_request(tx: &mut Conn, mailbox: &str, subject: Subject, now: Timestamp) -> Stored<bool> {
    let kind = if subject == Subject::Reset { "resets" } else { "requests" };
    Ok(tx.count_mail(hour_of(now), &format!("{kind}:{mailbox}")).await? <= REQUESTS_PER_ADDRESS)
}

impl Allowance {
    pub fn of(settings: &Settings, has_mail: bool) -> Self {
        Self {
            has_mail,
            domains: settings.get(MAIL_SCOPE, DOMAINS).and_then(domains).unwrap_or_default(),
            per_hour: settings.get(MAIL_SCOPE, PER_HOUR).and_then(per_hour).unwrap_or(USUAL_PER_HOUR),
        }
    }

    pub fn status(&self, address: &Receiver) -> AddressStatus {
        match address.to.player {
            _ if !self.has_mail => AddressStatus::NoMail,
            Some(_) if !address.confirmed => AddressStatus::Unconfirmed,
            _ if !self.vouches_for(address) => AddressStatus::NotAllowed,
            _ if address.unsubscribed => AddressStatus::Unsubscribed,
            _ => AddressStatus::Ready,
        }
    }

    fn vouches_for(&self, address: &Receiver) -> bool {
        let domain = address.to.target.rsplit('@').next();
        address.confirmed || address.in_administrators_room || self.domains.iter().any(|it| Some(it.as_str()) == domain)
    }

    pub fn permits(&self, address: &Receiver, subject: Subject) -> bool {
        match (subject, self.status(address)) {
            (Subject::Confirmation, status) => status == AddressStatus::Unconfirmed,
            (Subject::LostLink, AddressStatus::Unsubscribed) => true,
            (_, status) => status == AddressStatus::Ready,
        }
    }

    /// Counts a message against each of its limits. After an `Exceeded`, the transaction must be dropped.
    pub async fn spend(
        &self,
        tx: &mut Conn,
        to: &Receiver,
        subject: Subject,
        now: Timestamp,
    ) -> Stored<Option<Exceeded>> {
        let share = |parts: i64| (self.per_hour / parts).max(1);
        let site = ("site".to_owned(), self.per_hour, Exceeded::RoomOrSite);
        let mut limits = match (subject, to.to.room) {
            // Strangers can ask for these, so they must not use up the site's allowance.
            (Subject::Confirmation, _) => vec![site, ("confirmations".to_owned(), share(4), Exceeded::Other)],
            (_, Some((_, room))) => vec![site, (format!("room:{room}"), share(2), Exceeded::RoomOrSite)],
            // A busy hour must not lock anyone out of their account.
            (_, None) => Vec::new(),
        };
        if !limits.is_empty() {
            limits.push((format!("mailbox:{}", to.to.keys), PER_ADDRESS, Exceeded::Other));
        }
        for (name, most, exceeded) in limits {
            if tx.count_mail(hour_of(now), &name).await? > most {
                return Ok(Some(exceeded));
            }
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn domains_are_read_as_people_list_them_and_a_pattern_is_refused() {
        let text = |text: &str| Setting::Text(text.to_owned());
        for setting in [
            text("Example.org, @example.com"),
            text("example.org;example.com\n"),
            Setting::Json(json!(["example.org", "example.com"])),
        ] {
            assert_eq!(domains(&setting).unwrap(), ["example.org", "example.com"]);
            assert!(check_mail_setting(DOMAINS, &setting).is_ok());
        }
        for setting in [text("*.example.org"), text("ada@example.org"), Setting::Integer(1)] {
            assert!(check_mail_setting(DOMAINS, &setting).is_err());
        }
    }
}
