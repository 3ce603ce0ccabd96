//! What is kept of a player's games: saves, records with their replays, bests and daily boards. No Bevy here.

mod bests;
mod book;
pub mod bundle;
pub mod daily;
mod save;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::{
    bests::{Bests, NewBests},
    book::{Book, Summary, Table},
    save::{SAVES, Save},
};
use crate::{
    formats::sealed::{self, Kind, Unsealed},
    locale::{Phrase, say},
    problem::Problem,
    replay::{Tally, Tape},
    setup::rules_key,
    storage::{Document, Job, Settings, Store},
};

pub const RECORDS: &str = "games/records";
const REPLAYS: &str = "games/replays";
const RECORD: Kind = Kind { name: "record", version: 1 };
const FILED_REPLAY: Kind = Kind { name: "replay", version: 1 };

/// The small files, which are read at every start.
pub struct Papers {
    pub settings: Document<Settings>,
    pub bests: Document<Bests>,
    pub days: Document<daily::Days>,
}

impl Papers {
    pub fn open(store: &Store, notices: &mut Vec<Phrase>) -> Self {
        Self {
            settings: Document::open(store, notices),
            bests: Document::open(store, notices),
            days: Document::open(store, notices),
        }
    }
}

/// One finished game.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Record {
    /// Random, so that games from any window or machine can be merged.
    pub id: u64,
    /// In milliseconds since 1970.
    pub ended: i64,
    pub preset: String,
    pub name: String,
    pub rules: String,
    pub assisted: bool,
    pub tally: Tally,
}

/// Games are spread over many files by their ids, so that adding or finding one touches little.
fn records_key(id: u64) -> String {
    format!("{RECORDS}/{:02x}.log", id & 0xff)
}

pub fn replays_key(id: u64) -> String {
    format!("{REPLAYS}/{:03x}.log", id & 0xfff)
}

impl Record {
    pub fn of(id: u64, tape: &Tape) -> Self {
        let (label, rules) = (tape.label.clone(), rules_key(&tape.rules));
        let (ended, assisted, tally) = (label.ended, label.assisted, Tally::of(tape));
        Self { id, ended, preset: label.preset, name: label.name, rules, assisted, tally }
    }

    pub fn line(&self) -> (String, String) {
        (records_key(self.id), RECORD.seal(&serde_json::to_string(self).unwrap_or_default()))
    }

    /// The replay goes first, so that a record is never there without it.
    pub fn filing(&self, tape: &Tape) -> [Job; 2] {
        let (key, line) = self.line();
        let replay = FILED_REPLAY.seal(&format!("{} {}", self.id, tape.packed()));
        [Job::Append(replays_key(self.id), replay), Job::Append(key, line)]
    }

    pub fn day_and_time(&self) -> String {
        self.date().naive_local().to_string().chars().take("2000-01-01 00:00".len()).collect()
    }

    /// In the player's time zone.
    pub fn date(&self) -> chrono::DateTime<chrono::Local> {
        chrono::DateTime::from_timestamp_millis(self.ended).unwrap_or_default().into()
    }
}

/// The id that a body begins with, and the rest.
fn split_id(body: &str) -> Option<(u64, &str)> {
    body.split_once(' ').and_then(|(id, rest)| Some((id.parse().ok()?, rest)))
}

/// `text` is that of the file that [`replays_key`] names.
pub fn find_replay(text: &str, id: u64) -> Result<Tape, Problem> {
    let found = sealed::lines(text).find_map(|line| match FILED_REPLAY.unseal(line) {
        Unsealed::Body(body) => split_id(body).filter(|&(found, _)| found == id),
        _ => None,
    });
    Tape::unpack(found.ok_or(say!("replay-lost"))?.1)
}
