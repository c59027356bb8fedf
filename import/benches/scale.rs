//! Times each format at 200 and at 2,000 matches, files of odd shapes, and the refusal of files past the limits.
//!
//! `cargo bench -p parlour-import`

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use jiff::{ToSpan, civil::Date};
use parlour_import::latest::{Options, matches, runners};
use parlour_protocol::limits::{IMPORT_BYTES, MATCHES, RUNNERS};
use serde_json::{Value, json};

const RUNS: usize = 5;

struct Game {
    number: usize,
    day: Date,
    home: String,
    away: String,
}

/// A knock-out, in which every side has to be followed from match to match.
fn games(count: usize) -> Vec<Game> {
    let mut sides: std::collections::VecDeque<_> = (0..=count).map(|side| format!("Club {side} FC")).collect();
    let game = |number: usize| {
        let (home, away) = (sides.pop_front().unwrap(), sides.pop_front().unwrap());
        sides.push_back(home.clone());
        Game { number, day: Date::constant(2027, 1, 1) + (number as i64).days(), home, away }
    };
    (1..=count).map(game).collect()
}

fn text(count: usize, above: &str, line: fn(&Game) -> String) -> String {
    format!("{above}{}", games(count).iter().map(line).collect::<String>())
}

fn list(count: usize, item: fn(&Game) -> Value) -> Value {
    games(count).iter().map(item).collect()
}

fn files(count: usize) -> [(&'static str, String); 8] {
    let row = |Game { number, day, home, away }: &Game| format!("{number},{day} 15:00,{home},{away},2-1\n");
    let typed = |Game { day, home, away, .. }: &Game| format!("{day} 15:00 {home} v {away} 2-1\n");
    let event = |Game { day, home, away, .. }: &Game| {
        format!("BEGIN:VEVENT\nDTSTART:{}T150000Z\nSUMMARY:{home} 2-1 {away}\nEND:VEVENT\n", day.strftime("%Y%m%d"))
    };
    let flat =
        |game: &Game| json!({"date": game.day.to_string(), "home": game.home, "away": game.away, "score": "2-1"});
    let openfootball = |game: &Game| json!({"date": game.day.to_string(), "team1": game.home, "team2": game.away, "score": {"ft": [2, 1]}});
    let football_data = |game: &Game| {
        json!({
            "utcDate": format!("{}T15:00:00Z", game.day), "status": "FINISHED", "homeTeam": {"name": game.home},
            "awayTeam": {"name": game.away}, "score": {"fullTime": {"home": 2, "away": 1}},
        })
    };
    let openligadb = |game: &Game| {
        json!({
            "matchID": game.number, "matchDateTimeUTC": format!("{}T15:00:00Z", game.day), "matchIsFinished": true,
            "team1": {"teamName": game.home}, "team2": {"teamName": game.away},
            "matchResults": [{"resultTypeID": 2, "pointsTeam1": 2, "pointsTeam2": 1}],
        })
    };
    [
        ("CSV", text(count, "No,Date,Home,Away,Score\n", row)),
        ("typed lines", text(count, "", typed)),
        ("flat JSON", list(count, flat).to_string()),
        ("iCalendar", text(count, "BEGIN:VCALENDAR\n", event)),
        ("Football.TXT", text(count, "= Cup\n", typed)),
        ("openfootball", json!({"matches": list(count, openfootball)}).to_string()),
        ("football-data.org", json!({"matches": list(count, football_data)}).to_string()),
        ("OpenLigaDB", list(count, openligadb).to_string()),
    ]
}

/// Files within the limits in which one long or wide part could be read again for each row, column or word.
fn odd_shapes() -> [(&'static str, String); 8] {
    let wide = |cell: &str, rows| format!("{}\n", [cell; 499].join(",")).repeat(rows);
    let runners: String = (0..9_000).map(|number| format!("Runner {number},5.5\n")).collect();
    let pairs = list(MATCHES, |game| json!({"team1": game.home, "team2": game.away}));
    [
        ("wide, of numbers", wide("12345", 1_000)),
        ("wide, of names", wide("Zoë", 1_000)),
        ("wide, of dates", wide("13/5/27", 1_000)),
        ("one wide row", format!("{runners}Last,{}", wide("5.5", 1))),
        ("quoted lines", wide(&format!("\"{}\nend\"", "a".repeat(2_000)), 4)),
        ("many scores", format!("Oak {}Ash\n", "6-4 ".repeat(38)).repeat(2 * MATCHES)),
        ("many times", format!("Oak v Ash{}\n", " 1:00 x".repeat(18)).repeat(2 * MATCHES)),
        ("a long round", json!({"rounds": [{"name": "é ".repeat(1 << 20), "matches": pairs}]}).to_string()),
    ]
}

/// The quickest of a few runs, since other work can only slow one down.
fn timed(work: impl Fn()) -> Duration {
    let run = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..RUNS).map(run).min().unwrap()
}

fn compare(name: &str, [small, large]: [Duration; 2]) {
    println!("{name:<20}{small:>10.1?}{large:>10.1?}{:>8.1} times", large.as_secs_f64() / small.as_secs_f64());
}

fn main() {
    let options = Options::default();
    let counts = [MATCHES / 10, MATCHES];
    for ((name, small), (_, large)) in files(counts[0]).into_iter().zip(files(counts[1])) {
        let read = |file: &str, count| assert_eq!(matches(file.as_bytes(), &options).unwrap().matches.len(), count);
        compare(name, [timed(|| read(&small, counts[0])), timed(|| read(&large, counts[1]))]);
    }
    let field = |count| {
        let file = text(count, "Team,Odds\n", |game| format!("Runner {},{}/1\n", game.number, game.number));
        timed(|| assert_eq!(runners(file.as_bytes(), &options).unwrap().runners.len(), count))
    };
    compare("runners", [RUNNERS / 10, RUNNERS].map(field));

    for (name, file) in odd_shapes() {
        let as_matches = timed(|| drop(black_box(matches(file.as_bytes(), &options))));
        let as_runners = timed(|| drop(black_box(runners(file.as_bytes(), &options))));
        println!("{name:<20}{as_matches:>10.1?} as matches{as_runners:>10.1?} as runners");
    }

    for (name, above, part) in [
        ("rows", "", "Oak,Ash\n"),
        ("columns", "", "a,"),
        ("JSON nesting", "", "["),
        ("JSON objects", "[", "{},"),
        ("calendar nesting", "BEGIN:VCALENDAR\n", "BEGIN:X\n"),
        ("Football.TXT lines", "= Cup\n", "Oak v Ash\n"),
    ] {
        let file = format!("{above}{}", part.repeat((IMPORT_BYTES - above.len()) / part.len()));
        let took = timed(|| assert_eq!(matches(file.as_bytes(), &options).unwrap_err().refusal.code, "too_large"));
        println!("{name:<20}{took:>10.1?} to refuse 4 MiB");
    }
}
