//! Workbooks: sheets, typed cells, and archives made to exhaust the reader.

use std::io::{Cursor, Write};

use parlour_import::runners;
use serde_json::json;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::*;

/// Cells are text, or a number after `=`, or a number shown as a date after `@`.
fn sheet(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| match text.split_at_checked(1) {
        Some(("=", number)) => format!("<c><v>{number}</v></c>"),
        Some(("@", days)) => format!(r#"<c s="1"><v>{days}</v></c>"#),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    rows.iter().map(|cells| format!("<row>{}</row>", cells.iter().map(cell).collect::<String>())).collect()
}

fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: &str| {
        archive.start_file(path, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut listed, mut related) = (String::new(), String::new());
    for (index, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{index}" r:id="r{index}"/>"#);
        related += &format!(r#"<Relationship Id="r{index}" Type="{kind}/worksheet" Target="worksheets/{index}.xml"/>"#);
        add(&format!("xl/worksheets/{index}.xml"), &format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"));
    }
    add(
        "_rels/.rels",
        &format!(
            r#"<Relationships><Relationship Id="r" Type="{kind}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#
        ),
    );
    add("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{kind}"><sheets>{listed}</sheets></workbook>"#));
    add("xl/_rels/workbook.xml.rels", &format!("<Relationships>{related}</Relationships>"));
    add("xl/styles.xml", r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>"#);
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_sheet_with_the_table_is_found_and_another_can_be_chosen() {
    let notes = sheet(&[&["Pay by Friday"], &["Bring cake"], &["No swaps"]]);
    let [first, second] = ["Ace", "Bay"].map(|name| sheet(&[&["Horse", "Odds"], &[name, "=4.300000000000001"]]));
    let file = workbook(&[("Notes", &notes), ("Aintree", &first), ("Ayr", &second)]);
    let found = field(&file);
    assert_eq!(
        (found.runners[0].odds.as_ref().unwrap().as_str(), found.layout.sheet.as_deref()),
        ("4.3", Some("Aintree"))
    );
    assert_eq!(found.layout.sheets, ["Notes", "Aintree", "Ayr"]);
    assert_eq!(found.warnings, ["The sheet “Aintree” was read, and not “Ayr”."]);
    assert_eq!(priced(&field_with(&file, json!({"sheet": "ayr"}))), ["Bay@4.3"]);
    assert_refused(runners(&file, &options(json!({"sheet": "Ascot"}))), "bad_request", &["“Ascot”", "“Aintree”"]);
}

#[test]
fn odds_that_became_dates_are_recovered_and_named() {
    // 5 January 2015, 11 February 2015 and 1 January 1933.
    let rows =
        sheet(&[&["Horse", "Odds"], &["Ace", "@42009"], &["Bay", "@42046"], &["Cob", "@12055"], &["Dun", "100/1"]]);
    let found = field(workbook(&[("Card", &rows)]));
    assert_eq!(priced(&found), ["Ace@6", "Bay@6.5", "Cob@34", "Dun@101"]);
    assert_warns(&found.warnings, &["Row 2", "2015-01-05", "5/1"]);
}

#[test]
fn cells_of_dates_and_times_give_the_start() {
    let rows = sheet(&[
        &["Date", "Time", "Home", "Away", "Score"],
        &["@44885", "@0.6666666666666666", "Ayr", "Bath", "@0.08402777777777777"],
        &["@44886.541666666664", "", "Cork", "Derby"],
    ]);
    let found = tournament(workbook(&[("Fixtures", &rows)]));
    assert_eq!(
        found.matches.iter().map(|game| game.starts_at.unwrap().0).collect::<Vec<_>>(),
        [1_668_960_000_000, 1_669_035_600_000]
    );
    assert_eq!(played(&found), ["Ayr 2-1 Bath", "Cork v Derby"]);
}

#[test]
fn a_cell_in_the_far_corner_is_refused() {
    let rows = sheet(&[&["Horse"], &["Ace"]]) + r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    assert_refused(runners(&workbook(&[("Card", &rows)]), &Options::default()), "too_large", &["Row 1048576"]);
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused_whatever_size_it_declares() {
    let mut file = workbook(&[("Card", &" ".repeat(65 << 20))]);
    assert_refused(runners(&file, &Options::default()), "too_large", &["unpacks", "64 MiB"]);

    let directory = file.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    for declared_size in [22, directory + 24] {
        file[declared_size..][..4].copy_from_slice(&100_u32.to_le_bytes());
    }
    let refusal = runners(&file, &Options::default()).unwrap_err().refusal;
    assert!(refusal.code == "too_large" || refusal.message.contains("not a readable xlsx"), "{refusal:?}");
}
