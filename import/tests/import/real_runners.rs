//! Real fields give their known values.

use serde_json::json;

use crate::*;

#[test]
fn the_grand_national_card_has_its_39_horses_and_their_chances() {
    let Some(file) = shared("grand-national-2015-card.csv") else { return };
    let found = field(file);
    let runners = priced(&found);
    assert_eq!(runners.len(), 39);
    assert_eq!(
        [&runners[0], &runners[16], &runners[30]],
        ["Across The Bay@65.9", "Many Clouds@41.8", "Shutthefrontdoor@9.5"]
    );
    let book: f64 = found.runners.iter().map(|runner| runner.decimal.unwrap().recip()).sum();
    assert!((book - 1.05153).abs() < 1e-5);
    assert_eq!(found.warnings, [""; 0]);
}

#[test]
fn an_exchanges_file_gives_its_starting_prices_and_hides_who_won() {
    let Some(file) = shared("grand-national-2015-betfair.csv") else { return };
    let found = field(&file);
    let winner = found.runners.iter().find(|runner| runner.name == "Many Clouds").unwrap();
    assert_eq!(found.runners.len(), 39);
    assert!((winner.decimal.unwrap() - 35.887_363).abs() < 1e-5);
    assert!(["WIN_LOSE", "IPMIN", "IPMAX"].iter().all(|telling| !winner.info.contains_key(*telling)));
    assert_warns(&found.warnings, &["BSP", "PPWAP"]);

    let pointed = field_with(&file, json!({"columns": "odds:PPWAP"}));
    let winner = pointed.runners.iter().find(|runner| runner.name == "Many Clouds").unwrap();
    assert_eq!((winner.decimal.unwrap() * 10.0).round(), 418.0);
}

#[test]
fn a_result_gives_the_field_without_the_places() {
    let Some(file) = shared("grand-national-2015-result.csv") else { return };
    let found = field(file);
    assert_eq!(
        priced(&found)[..5],
        ["Many Clouds@26", "Saint Are@26", "Monbeg Dude@41", "Alvarado@21", "Shutthefrontdoor@7"]
    );
    assert_eq!((found.runners.len(), found.runners.iter().filter(|runner| runner.odds.is_none()).count()), (39, 21));
    assert!(found.runners.iter().all(|runner| runner.info.is_empty()));
    assert_warns(&found.warnings, &["finishing order"]);
}

#[test]
fn a_race_with_forty_columns_gives_horses_and_not_weights_or_comments() {
    let Some(file) = shared("yarmouth-2020-race.csv") else { return };
    let found = field(file);
    let second = &found.runners[1];
    assert_eq!((found.runners.len(), priced(&found)[0].as_str()), (10, "Lalania (GB)@17"));
    assert_eq!((second.name.as_str(), second.odds.as_ref().unwrap().as_str()), ("Narak (GB)", "100/30F"));
    assert_eq!([&second.info["Jockey"], &second.info["Wgt"]], ["James Doyle", "9-6"]);
    assert!(["Pos", "Comment", "Btn", "Time", "Prize"].iter().all(|telling| !second.info.contains_key(*telling)));
}

#[test]
fn a_song_contest_is_named_by_its_one_full_column_unless_the_organiser_points() {
    let Some(file) = shared("eurovision-2015-odds.csv") else { return };
    let found = field(&file);
    let runners = priced(&found);
    assert_eq!(
        (runners.len(), runners[0].as_str(), runners[26].as_str()),
        (27, "Måns Zelmerlöw@2.1", "Ann Sophie@251")
    );
    assert_warns(&found.warnings, &["performer", "song", "country_name"]);

    let countries = field_with(&file, json!({"columns": "name:country_name"}));
    assert_eq!(priced(&countries)[..3], ["Sweden@2.1", "Russia@3.75", "Italy@5"]);
    assert_warns(&countries.warnings, &["Row 16", "no name"]);
}

#[test]
fn a_bare_list_keeps_its_first_name_and_reports_its_damaged_ones() {
    let Some(file) = shared("grand-national-2023-names.csv") else { return };
    let found = field(file);
    let runners = priced(&found);
    assert_eq!((runners.len(), runners[0].as_str(), runners[39].as_str()), (40, "Any Second Now", "Born By The Sea"));
    assert_eq!(found.warnings.len(), 3);
    assert_warns(&found.warnings, &["Row 25", "damaged"]);
}
