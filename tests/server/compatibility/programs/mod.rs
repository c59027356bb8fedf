//! Programs written against the release still compile, play and read.

mod later_acts;
mod schema;

use std::{collections::BTreeMap, fs, path::Path};

pub use schema::without_comments;
use sha2::{Digest, Sha256};

use super::frozen::Frozen;
use crate::harness::*;

/// What both programs say of the rooms that they have played.
const PLAYED: [&str; 7] = [
    "entry 7: round 2 began",
    "entry 2: revealed after 1",
    "revision 1",
    "The Cup is finished with a pot of 600",
    "runner 3 is Reserve",
    "the champion is Oak",
    "Friend has 4 points",
];

#[tokio::test]
async fn both_programs_play_and_read_every_game() {
    let site = Site::start(Backend::Sqlite).await;
    for program in Frozen::both() {
        program.assert_printed(&program.run(&["play", &site.url()]).await, &PLAYED);
    }
}

#[tokio::test]
async fn the_rust_program_rehearses_and_serves_its_own_game_beside_the_stock_games() {
    let (program, folder) = (Frozen::rust(), tempfile::tempdir().unwrap());
    let printed = program.run(&["embed", folder.path().join("game.db").to_str().unwrap()]).await;
    program.assert_printed(&printed, &["entry 1: added 2", "predictor has boards named pool", "verified 3 draws"]);
    program.assert_printed(&printed, &PLAYED);
}

#[test]
fn the_programs_have_not_been_edited() {
    let root = Path::new(ROOT).join("tests/frozen");
    let sums = fs::read_to_string(root.join("SHA256SUMS")).unwrap();
    let then: BTreeMap<_, _> =
        sums.lines().map(|line| line.split_once("  ").unwrap()).map(|(sum, name)| (root.join(name), sum)).collect();
    for file in ["rust", "typescript"].iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap()) {
        let path = file.unwrap().path();
        let sum: String = Sha256::digest(fs::read(&path).unwrap()).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(then.get(&path), Some(&&*sum), "{} is frozen: mend what broke it instead", path.display());
    }
}
