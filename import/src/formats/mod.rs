//! One small reader for each format that matches are published in. Each gives a [`Listing`], and knows nothing of how
//! matches hang together.

mod calendar;
mod fields;
mod football_data;
mod football_txt;
mod listing;
mod openfootball;
mod openligadb;
mod results;
pub mod table;

pub use listing::{Listed, Listing};
use parlour_protocol::{Refusal, import::latest::Options};
use serde_json::Value;

use crate::{file::File, warnings::Warnings};

/// A file in a format that holds only matches. Any other may be a table.
#[derive(Clone, Copy)]
pub enum Format<'a> {
    Calendar(&'a str),
    FootballTxt(&'a str),
    Openfootball(&'a Value),
    FootballData(&'a Value),
    OpenLigaDb(&'a Value),
}

impl<'a> Format<'a> {
    pub fn recognise(file: &'a File) -> Option<Self> {
        match file {
            File::Text(text) if calendar::recognises(text) => Some(Self::Calendar(text)),
            File::Text(text) if football_txt::recognises(text) => Some(Self::FootballTxt(text)),
            File::Json(json, _) if openligadb::recognises(json) => Some(Self::OpenLigaDb(json)),
            File::Json(json, _) if football_data::recognises(json) => Some(Self::FootballData(json)),
            File::Json(json, _) if openfootball::recognises(json) => Some(Self::Openfootball(json)),
            _ => None,
        }
    }

    /// What the file is, for a message.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Calendar(_) => "a calendar",
            Self::FootballTxt(_) => "a list of matches in Football.TXT",
            Self::Openfootball(_) => "a list of matches from openfootball",
            Self::FootballData(_) => "a list of matches from football-data.org",
            Self::OpenLigaDb(_) => "a list of matches from OpenLigaDB",
        }
    }

    pub fn read(self, options: &Options, warnings: &mut Warnings) -> Result<Listing, Refusal> {
        match self {
            Self::Calendar(text) => calendar::read(text, warnings),
            Self::FootballTxt(text) => football_txt::read(text, warnings),
            Self::Openfootball(json) => openfootball::read(json, warnings),
            Self::FootballData(json) => football_data::read(json, options, warnings),
            Self::OpenLigaDb(json) => openligadb::read(json, options, warnings),
        }
    }
}
