//! Fields as people type them.

use serde_json::json;

use crate::*;

#[test]
fn a_typed_list_is_split_into_names_and_odds() {
    for list in [
        "Many Clouds 25/1\nSchalke 04 7/2\nAl Co evens",
        "1. Many Clouds (25/1)\n2. Schalke 04 (7/2F)\n3. Al Co (Evs)",
        "1 Many Clouds - 25-1\n2 Schalke 04 - 7-2\n3 Al Co - 1-1",
        "• Many Clouds: $26\n• Schalke 04: $4.50\n• Al Co: $2",
        "Many Clouds 26,0\nSchalke 04 4,5\nAl Co 2,0",
        "Many Clouds 26\nSchalke 04 4.5\nAl Co 2",
        "Many Clouds @ +2500\nSchalke 04 @ +350\nAl Co @ -100",
        "Many Clouds, 25 to 1\nSchalke 04, 7/2 fav\nAl Co, even money",
        "Many Clouds,26\nSchalke 04,4.5\nAl Co,2",
        "1\tMany Clouds\t25/1\n2\tSchalke 04\t7/2\n3\tAl Co\t1/1",
        "Horse Odds\nMany Clouds 25/1\nSchalke 04 7/2\nAl Co evens",
        "Many Clouds\n25/1\nSchalke 04\n7/2\nAl Co\nEVS",
        "Many Clouds\t25-Jan\nSchalke 04\t07-Feb\nAl Co\t01-Jan",
        "The field:\nMany Clouds 25/1\nSchalke 04 7/2\nAl Co evens",
        "Grand National 2015\n\nMany Clouds 25/1\nSchalke 04 7/2\nAl Co evens",
        "Pferd;Quote\nMany Clouds;26,0\nSchalke 04;4,500\nAl Co;2",
        "Hevonen;Kerroin\nMany Clouds;26,0\nSchalke 04;4,5\nAl Co;2",
    ] {
        assert_eq!(priced(&field(list)), ["Many Clouds@26", "Schalke 04@4.5", "Al Co@2"], "{list}");
    }
}

#[test]
fn names_that_look_like_something_else_stay_whole() {
    for names in [
        &["Runner 1", "Runner 2", "Runner 3"][..],
        &["Horse 1", "Horse 2"],
        &["1. FC Köln", "1. FC Nürnberg", "Hannover 96"],
        &["Ace", "Tom, Dick And Harry", "Cob", "Dun", "Country", "=SUM(A1)"],
        &["Solo"],
    ] {
        let found = field(names.join("\n"));
        assert_eq!((priced(&found), found.warnings), (names.iter().map(|name| name.to_string()).collect(), vec![]));
    }
    assert_eq!(priced(&field("Runner 1,26\nRunner 2,11\nRunner 3,5")), ["Runner 1@26", "Runner 2@11", "Runner 3@5"]);
    assert_eq!(priced(&field("Ace, Bay, Cob")), ["Ace", "Bay", "Cob"]);
}

#[test]
fn a_runner_takes_only_the_first_line_of_odds_under_it() {
    let found = field("Many Clouds\n5 - 1\n6 - 1\nBalthazar King\nRocky Creek\nSaint Are");
    let name = &found.runners[0].name;
    assert!(name.starts_with("Many Clouds") && !name.contains('6'), "{name}");
}

#[test]
fn a_first_runner_without_odds_is_not_a_title() {
    let found = field("Ace\nBay\t5/1\nCob\t6/1");
    assert_eq!(priced(&found), ["Ace", "Bay@6", "Cob@7"]);
    assert_warns(&found.warnings, &["no odds", "row 1"]);
    assert_eq!(priced(&field("Ace,SP\nBay,5/1\nCob,6/1")), ["Ace", "Bay@6", "Cob@7"]);
    assert_eq!(priced(&field("Class of 2015\nBay 5/1\nCob 6/1")), ["Class of 2015", "Bay@6", "Cob@7"]);
}

#[test]
fn ages_weights_and_numbers_are_information_and_not_odds() {
    let found = field("No,Name,Horse,Age,Weight\n1,ada,Ace,8,11-9\n2,Member 3,Bay,9,10-1\n");
    assert_eq!(priced(&found), ["Ace", "Bay"]);
    assert_eq!(json!(found.runners[1].info), json!({"No": "2", "Name": "Member 3", "Age": "9", "Weight": "10-1"}));
}

#[test]
fn dates_are_turned_back_into_odds_the_way_that_the_column_suggests() {
    for dates in [["05-Jan", "04-May", "25-Jan", "Jan-33"], ["1-May", "5-Apr", "25-Jan", "Jan-33"]] {
        let rows: String =
            dates.iter().chain(&dates[..1]).zip('A'..).map(|(odds, name)| format!("{name}x,{odds}\n")).collect();
        let found = field(format!("Horse,Odds\n{rows}"));
        assert_eq!(priced(&found), ["Ax@6", "Bx@1.8", "Cx@26", "Dx@34", "Ex@6"]);
        assert_warns(&found.warnings, &["Row 3", dates[1], "4/5"]);
    }
}

#[test]
fn each_doubtful_row_is_named() {
    let found = field("Horse,Odds\nAce,5/1\nBay,25\nCob,NR\nACE,6/1\n,7/1\nDun,42009\nElk,\"2,500\"\nZoÃ«,8/1\n");
    assert_eq!(priced(&found), ["Ace@6", "Bay@25", "Cob", "Dun", "Elk", "ZoÃ«@9"]);
    for words in [
        ["Row 3", "25/1"],
        ["Row 4", "“NR”"],
        ["Row 5", "already in row 2"],
        ["Row 6", "no name"],
        ["Row 7", "date"],
        ["Row 8", "thousands"],
        ["Row 9", "damaged"],
    ] {
        assert_warns(&found.warnings, &words);
    }
}
