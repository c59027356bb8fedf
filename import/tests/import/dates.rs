//! Dates, times and zones. Day and month are never swapped silently.

use parlour_import::matches;
use serde_json::json;

use crate::*;

/// 1 July 2015, 16:00 in London.
const START: i64 = 1_435_762_800_000;

fn dated(dates: &[&str]) -> String {
    let rows = dates.iter().enumerate().map(|(index, date)| format!("{date}\tHosts {index}\tGuests {index}\n"));
    format!("Date\tHome\tAway\n{}", rows.collect::<String>())
}

fn days(found: &Matches) -> Vec<&str> {
    found.matches.iter().map(|game| game.date.as_deref().unwrap_or("none")).collect()
}

#[test]
fn every_usual_spelling_gives_the_same_day() {
    for date in [
        "2015-07-01",
        "2015/7/1",
        "20150701",
        "42186",
        "1 July 2015",
        "Wed 1st Jul 2015",
        "July 1, 2015",
        "01-Jul-15",
        "1. Juli 2015",
        "mercredi 1er juillet 2015",
        "1 de julio de 2015",
        "1 luglio 2015",
        "2015-07-01 00:00:00",
        "01.07.2015",
        "2015-07-01 TBC",
    ] {
        let found = tournament(dated(&[date]));
        assert_eq!((days(&found), found.matches[0].starts_at), (vec!["2015-07-01"], None), "{date}");
    }
}

#[test]
fn every_usual_spelling_gives_the_same_start() {
    let london = json!({"zone": "Europe/London"});
    let start = |file: &str| tournament_with(file, london.clone()).matches[0].starts_at.map(|start| start.0);
    for time in [
        "16:00",
        "16:00:00",
        "16.00",
        "16h00",
        "16h",
        "4pm",
        "4:00 PM",
        "16:00 Uhr",
        "15:00 UTC",
        "18:00+03:00",
        "17:00 (CEST)",
    ] {
        assert_eq!(start(&dated(&[&format!("1 July 2015 {time}")])), Some(START), "{time}");
        assert_eq!(start(&format!("Date;Time;Home;Away\n2015-07-01;{time};Ayr;Bath")), Some(START), "{time}");
    }
    for moment in ["2015-07-01T15:00:00.000Z", "16:00 1 Jul 2015", "42186.6666667", "1435762800", "1435762800000"] {
        assert_eq!(start(&dated(&[moment])), Some(START), "{moment}");
    }
    assert_eq!(start("Date (UTC);Home;Away\n2015-07-01 15:00;Ayr;Bath"), Some(START));
}

#[test]
fn the_rest_of_the_column_settles_day_and_month() {
    assert_eq!(days(&tournament(dated(&["01/07/2015", "29/06/2015"]))), ["2015-06-29", "2015-07-01"]);
    assert_eq!(days(&tournament(dated(&["7/1/15", "6/29/15"]))), ["2015-06-29", "2015-07-01"]);
}

#[test]
fn an_unsettled_date_is_refused_until_the_organiser_says() {
    let file = dated(&["07/07/2015", "01/07/2015"]);
    assert_refused(matches(file.as_bytes(), &Options::default()), "ambiguous_dates", &["Row 3", "01/07/2015"]);
    assert_eq!(days(&tournament_with(&file, json!({"order": "day_first"})))[0], "2015-07-01");
    assert_eq!(days(&tournament_with(&file, json!({"order": "month_first"})))[0], "2015-01-07");
}

#[test]
fn dates_that_contradict_each_other_are_refused_by_row() {
    let read = |dates: &[&str], given| matches(dated(dates).as_bytes(), &options(given));
    assert_refused(read(&["29/06/2015", "06/30/2015"], json!({})), "bad_file", &["Row 2", "row 3"]);
    assert_refused(read(&["29/06/2015"], json!({"order": "month_first"})), "bad_file", &["Row 2", "month"]);
    assert_refused(read(&["30/06/2015", "2015-01-07", "2015-02-07"], json!({})), "bad_file", &["Row 3", "swapped"]);
}

#[test]
fn a_date_that_cannot_be_read_is_named() {
    let found = tournament(dated(&["2015-07-01", "31/02/2015", "2 July", "TBC"]));
    assert_eq!((days(&found), found.warnings.len()), (vec!["2015-07-01", "none", "none", "none"], 2));
    assert_warns(&found.warnings, &["Row 3", "not a date"]);
    assert_warns(&found.warnings, &["Row 4", "no year"]);
}

#[test]
fn a_zone_that_is_missing_wrong_or_changing_is_reported() {
    let file = dated(&["2015-10-25 01:30"]);
    assert_warns(&tournament_with(&file, json!({})).warnings, &["UTC"]);
    assert_warns(&tournament_with(&file, json!({"zone": "Europe/London"})).warnings, &["Row 2", "clocks change"]);
    assert_refused(matches(file.as_bytes(), &options(json!({"zone": "Europe/Lundon"}))), "bad_request", &["Lundon"]);
    for zone in ["+01:00", " 01:00", "UTC+1"] {
        assert_eq!(
            tournament_with(dated(&["2015-07-01 16:00"]), json!({"zone": zone})).matches[0].starts_at.unwrap().0,
            START
        );
    }
}
