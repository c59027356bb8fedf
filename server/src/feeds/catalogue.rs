//! The services that publish results, and the competitions that are offered from each.

use std::time::Duration;

use parlour_games::Settings;
use parlour_protocol::{Timestamp, feed::Competition};
use url::Url;

const SCOPE: &str = "feeds";
/// From this month on, the season that is offered is the one that begins this year.
const NEW_SEASON: i8 = 6;

pub(super) struct Service {
    /// It begins the ids of its competitions, and the names of its settings.
    pub name: &'static str,
    host: &'static str,
    /// The header that takes the operator's key, if it needs one.
    key_header: Option<&'static str>,
    pub credit: &'static str,
    /// The least time between two requests with one key.
    pub pause: Duration,
    path: fn(&str, Option<i16>) -> String,
    /// Each one's code, its name, and whether it has a season that runs from one year into the next.
    competitions: &'static [(&'static str, &'static str, bool)],
}

const SERVICES: [Service; 2] = [
    Service {
        name: "football_data",
        host: "api.football-data.org",
        key_header: Some("x-auth-token"),
        credit: "Football data provided by the Football-Data.org API",
        // A free key has ten requests a minute.
        pause: Duration::from_secs(7),
        path: |code, season| {
            format!(
                "v4/competitions/{code}/matches{}",
                season.map(|year| format!("?season={year}")).unwrap_or_default()
            )
        },
        competitions: &[
            ("PL", "Premier League", true),
            ("ELC", "Championship", true),
            ("CL", "Champions League", true),
            ("PD", "La Liga", true),
            ("SA", "Serie A", true),
            ("FL1", "Ligue 1", true),
            ("DED", "Eredivisie", true),
            ("PPL", "Primeira Liga", true),
            ("WC", "World Cup", false),
            ("EC", "European Championship", false),
        ],
    },
    Service {
        name: "openligadb",
        host: "api.openligadb.de",
        key_header: None,
        credit: "Results from OpenLigaDB",
        pause: Duration::from_secs(1),
        path: |code, season| format!("getmatchdata/{code}/{}", season.unwrap_or_default()),
        // Anyone may add a league there, and only these keep their codes from one season to the next.
        competitions: &[("bl1", "Bundesliga", true), ("bl2", "2. Bundesliga", true), ("bl3", "3. Liga", true)],
    },
];

/// A competition, and how to ask for it.
pub(super) struct Listed {
    pub name: String,
    pub service: &'static Service,
    pub url: String,
    pub key: Option<(&'static str, String)>,
}

impl Service {
    pub fn at(url: &Url) -> Option<&'static Self> {
        SERVICES.iter().find(|service| url.host_str() == Some(service.host))
    }
}

/// The competitions on offer: those that need no key, and those for which the operator has set one.
pub(super) fn competitions(settings: &Settings, now: Timestamp) -> Vec<Competition> {
    let today = jiff::Timestamp::from_millisecond(now.0).unwrap_or_default().to_zoned_datetime(jiff::tz::TimeZone::UTC);
    let season = today.year() - i16::from(today.month() < NEW_SEASON);
    let ids = SERVICES.iter().flat_map(|service| {
        service.competitions.iter().map(move |(code, _, is_yearly)| match is_yearly {
            true => format!("{}/{code}/{season}", service.name),
            false => format!("{}/{code}", service.name),
        })
    });
    let offered = |id: String| {
        let (listed, mut competition) = (find(&id, settings)?, Competition::default());
        (competition.id, competition.name, competition.credit) = (id, listed.name, listed.service.credit.to_owned());
        Some(competition)
    };
    ids.filter_map(offered).collect()
}

/// An id stays good when a later season is offered.
pub(super) fn find(id: &str, settings: &Settings) -> Option<Listed> {
    let mut parts = id.splitn(3, '/');
    let (service, code) = (parts.next()?, parts.next()?);
    let service = SERVICES.iter().find(|it| it.name == service)?;
    let (_, name, is_yearly) = service.competitions.iter().find(|(own, ..)| *own == code)?;
    let season = match (parts.next(), is_yearly) {
        (Some(year), true) => Some(year.parse().ok().filter(|year| (2000..2100).contains(year))?),
        (None, false) => None,
        _ => return None,
    };
    let setting =
        |suffix| settings.text(SCOPE, &format!("{}_{suffix}", service.name)).map(str::trim).filter(|it| !it.is_empty());
    let key = match service.key_header {
        Some(header) => Some((header, setting("key")?.to_owned())),
        None => None,
    };
    let root =
        setting("url").map_or_else(|| format!("https://{}", service.host), |url| url.trim_end_matches('/').into());
    let name = season.map_or_else(|| (*name).to_owned(), |year: i16| format!("{name} {year}/{:02}", (year + 1) % 100));
    Some(Listed { name, service, url: format!("{root}/{}", (service.path)(code, season)), key })
}

#[cfg(test)]
mod tests {
    use parlour_protocol::http::Setting;

    use super::*;

    #[test]
    fn the_season_on_offer_changes_in_june_and_an_earlier_one_is_still_found() {
        let first = |day: &str| {
            let now = Timestamp(day.parse::<jiff::Timestamp>().unwrap().as_millisecond());
            let Competition { id, name, .. } = competitions(&Settings::default(), now).remove(0);
            (id, name)
        };
        assert_eq!(first("2027-05-31T23:00Z"), ("openligadb/bl1/2026".into(), "Bundesliga 2026/27".into()));
        assert_eq!(first("2027-06-01T00:00Z").0, "openligadb/bl1/2027");
        let url = find("openligadb/bl1/2022", &Settings::default()).unwrap().url;
        assert_eq!(url, "https://api.openligadb.de/getmatchdata/bl1/2022");
    }

    #[test]
    fn the_operators_key_goes_only_with_a_listed_competition() {
        let mut settings = Settings::default();
        assert!(find("football_data/PL/2026", &settings).is_none());
        settings.set(SCOPE, "football_data_key", Setting::Text("k".into()));
        let listed = find("football_data/PL/2026", &settings).unwrap();
        assert_eq!(listed.url, "https://api.football-data.org/v4/competitions/PL/matches?season=2026");
        assert_eq!(listed.key, Some(("x-auth-token", "k".into())));
        for id in ["football_data/XX/2026", "football_data/PL", "football_data/WC/2026", "football_data/PL/2026/../x"] {
            assert!(find(id, &settings).is_none(), "{id}");
        }
    }
}
