//! However a table is saved or pasted, it gives the same rows, or a message that names the row and the cause.

use parlour_import::runners;
use parlour_protocol::{import::Role, limits::IMPORT_BYTES};
use serde_json::json;

use crate::*;

const FIELD: [&str; 3] = ["Zoë’s Pride@26", "Red, White@4.5", "Plain@2"];
const TABS: &str = "Horse\tOdds\nZoë’s Pride\t25/1\nRed, White\t4.5\nPlain\tevens\n";

#[test]
fn separators_quotes_and_line_ends_make_no_difference() {
    for file in [
        TABS,
        &TABS.replace('\n', "\r\n"),
        &TABS.replace('\n', "\r"),
        &TABS.replace('\t', "    "),
        &TABS.replace('\t', ";").replace("4.5", "4,5"),
        &format!("sep=;\n{}", TABS.replace('\t', ";")),
        &format!("```\n{TABS}```"),
        "Horse,Odds\nZoë’s Pride,25/1\n\"Red, White\",4.5\nPlain,evens",
        "\"Horse\", \"Odds\"\n\"Zoë’s Pride\", \"25/1\"\n\"Red, White\", \"4.5\"\n\"Plain\", \"evens\"",
        "Horse,Odds,\nZoë’s Pride,=\"25/1\",\n,,\n\n\"Red,\nWhite\",4.5e0,\nPlain,evens,\n,,\n",
        "| Horse | Odds |\n|:--|--:|\n| Zoë’s Pride | 25/1 |\n| Red, White | 4.5 |\n| Plain | evens |",
        "ODDS \t horse\n２５/１\tZoe\u{308}’s\u{a0}Pride\n4.5\t\u{1b}[1mRed, White\u{1b}[0m\nevens\tPlain\u{200b}\0",
        &format!("Runners\n\n# Exported: 2015-04-11\nSource:\tthe paper\tpage 3\n{TABS}"),
        "Horse\tOdds\nZoë’s Pride\t25/1\nHorse\tOdds\nRed, White\t4.5\nPlain\tevens\nTotal\t32.5",
    ] {
        assert_eq!(priced(&field(file)), FIELD, "{file}");
    }
}

#[test]
fn every_usual_encoding_gives_the_same_names() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let marked = format!("\u{feff}{TABS}");
    for text in [TABS, &marked] {
        for file in [text.as_bytes().to_vec(), utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)] {
            let found = field(file);
            assert_eq!((priced(&found), found.warnings), (FIELD.map(String::from).to_vec(), vec![]));
        }
    }
    let windows = field(encoding_rs::WINDOWS_1252.encode(TABS).0);
    assert_eq!(priced(&windows), FIELD);
    assert_warns(&windows.warnings, &["Windows-1252"]);
}

#[test]
fn rows_are_numbered_as_the_file_has_them() {
    let found = field("Title\r\n\r\nHorse,Odds\r\n\r\n\"Two\r\nLines\",5/1\r\n\r\nLate,soon\r\n");
    assert_warns(&found.warnings, &["Row 8", "“soon”"]);
    assert_eq!(found.layout.heading_row, 3);
}

#[test]
fn a_stray_comma_or_quote_is_refused_with_its_row() {
    let read = |file: &str| runners(file.as_bytes(), &Options::default());
    assert_refused(read("Horse,Odds\nAce,5.5\nBay,65,9\n"), "bad_file", &["Row 3", "comma"]);
    assert_refused(read("Horse,Odds\n\"Ace,5/1\nBay,6/1\n"), "bad_file", &["Row 2", "quotation mark"]);
    assert_refused(read("Ace\n\"Bay\nCob\n\"Dun\nElk"), "bad_file", &["Row 2", "quotation mark"]);
}

#[test]
fn several_cells_of_a_row_may_hold_line_breaks_unless_one_is_left_open() {
    let found = field("Horse,Jockey,Odds\n\"Two\nLines\",\"Two\nLines\",5/1\nBay,Lee,6/1\n");
    assert_eq!(priced(&found), ["Two Lines@6", "Bay@7"]);
    let open = "Horse,Jockey\n\"Two\nLines\",\"Two\nLines";
    assert_refused(runners(open.as_bytes(), &Options::default()), "bad_file", &["Row 2", "quotation mark"]);
}

#[test]
fn what_is_no_table_is_refused_with_what_to_do() {
    for (file, words) in [
        (&b""[..], "no rows"),
        (b"Horse,Odds\n", "below its headings"),
        (b"Horse,Ace,Bay\nOdds,5/1,6/1", "Turn the table"),
        (b"%PDF-1.7\nstream", "Save it as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01", "Save it as CSV"),
        (b"<html><table>", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old xls"),
        (b"PK\x03\x04 cut short", "xlsx"),
    ] {
        assert_refused(runners(file, &Options::default()), "bad_file", &[words]);
    }
}

#[test]
fn a_table_past_the_limits_is_refused() {
    let names = |count: u32| (0..count).map(|number| format!("Runner {number}\n")).collect::<String>();
    assert_eq!(field(names(1_000)).runners.len(), 1_000);
    for (file, words) in [
        (names(1_001), "1000 runners"),
        (names(10_001), "10000 rows"),
        ("a,".repeat(501), "500 columns"),
        ("a".repeat(IMPORT_BYTES + 1), "4 MiB"),
    ] {
        assert_refused(runners(file.as_bytes(), &Options::default()), "too_large", &[words]);
    }
}

#[test]
fn a_failure_shows_the_columns_so_that_the_organiser_can_point() {
    let file = "Kod,Cena\n101,3.5\n102,7.5\n";
    let failure = runners(file.as_bytes(), &Options::default()).unwrap_err();
    assert_eq!(failure.refusal.code, "unknown_columns");
    assert_eq!(
        json!(failure.layout.unwrap().columns[1]),
        json!({"number": 2, "heading": "Cena", "samples": ["3.5", "7.5"], "role": null})
    );

    let found = field_with(file, json!({"columns": "name:1,odds:cena"}));
    assert_eq!(
        (priced(&found), found.layout.columns[1].role),
        (vec!["101@3.5".into(), "102@7.5".into()], Some(Role::Odds))
    );
    assert_eq!(priced(&field_with(file, json!({"columns": "name:1,odds:0", "heading_row": 0}))), ["Kod", "101", "102"]);
    for columns in ["name:3", "name:Horse", "nmae:1", "name", "name:1,odds:1"] {
        assert_refused(runners(file.as_bytes(), &options(json!({"columns": columns}))), "bad_request", &["`columns`"]);
    }
}
