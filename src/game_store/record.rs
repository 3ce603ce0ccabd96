//! A game that has ended, and the lines that it is stored as.

use serde::{Deserialize, Serialize};

use super::{DailyTry, Ranking};
use crate::{
    content::setup::rules_key,
    logic::{
        formats::checksummed_lines::LineKind,
        message::{Phrase, say},
        problem::Problem,
        replay::{Replay, ReplayHead, Tally},
    },
    platform::{calendar, storage::Write},
};

pub(super) const RECORDS: &str = "games/records";
pub(super) const REPLAYS: &str = "games/replays";
pub(super) const RECORD: LineKind = LineKind { name: "record", version: 1 };
/// The end of a game that went on after it had been counted. It has a record's fields, and is in no table.
pub(super) const CONTINUATION: LineKind = LineKind { name: "continuation", version: 1 };
pub(super) const REPLAY: LineKind = LineKind { name: "replay", version: 1 };

/// How a game counts, from its deal to its record.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Standing {
    #[serde(skip_serializing_if = "Ranking::is_ranked")]
    pub practice: Ranking,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
    /// Whether this game goes on from one that had ended and was taken back, and so adds no record.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub counted: bool,
}

/// A game as it is handed over to be recorded.
#[derive(Clone, Debug)]
pub struct Ending {
    pub id: u64,
    pub replay: Replay,
    pub standing: Standing,
    pub abandoned: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Record {
    /// The game's id, which it has had since its deal. It is random, so that games from any window or machine can be
    /// merged.
    pub id: u64,
    /// When the game ended, in milliseconds since 1970.
    pub ended: i64,
    pub preset: String,
    pub name: String,
    pub rules: String,
    pub assisted: bool,
    pub tally: Tally,
    /// The length of the pointer's path, which older records lack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<f32>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
    #[serde(default)]
    pub standing: Standing,
}

/// The order of two records of one game: the lesser counts.
pub(super) type Precedence = (bool, bool, i64);

/// The file that holds a game's record. Games are spread over many files by their ids, so that adding or finding one
/// touches little.
pub(super) fn records_key(id: u64) -> String {
    format!("{RECORDS}/{:02x}.log", id & 0xff)
}

pub(super) fn replays_key(id: u64) -> String {
    format!("{REPLAYS}/{:03x}.log", id & 0xfff)
}

/// The id that a body begins with, and the rest.
pub(super) fn split_id(body: &str) -> Option<(u64, &str)> {
    body.split_once(' ').and_then(|(id, rest)| Some((id.parse().ok()?, rest)))
}

impl Record {
    pub fn of(Ending { id, replay, standing, abandoned }: &Ending) -> Self {
        let practice = standing.practice.clone();
        let practice = if *abandoned { practice.when_abandoned() } else { practice };
        Self {
            id: *id,
            ended: replay.label.ended,
            preset: replay.label.preset.clone(),
            name: replay.label.name.clone(),
            rules: rules_key(&replay.rules),
            assisted: !practice.is_ranked(),
            tally: Tally::of(replay),
            path: Some(replay.path() as f32).filter(|path| path.is_finite()),
            abandoned: *abandoned,
            standing: Standing { practice, ..standing.clone() },
        }
    }

    pub fn line(&self) -> Write {
        let kind = if self.standing.counted { CONTINUATION } else { RECORD };
        Write::Append(records_key(self.id), kind.line_of(&serde_json::to_string(self).unwrap_or_default()))
    }

    pub fn has_replay(&self) -> bool {
        !self.abandoned && !self.standing.counted
    }

    pub fn replay_line(&self, replay: &Replay) -> Result<Write, Phrase> {
        Ok(Write::Append(replays_key(self.id), REPLAY.line_of(&format!("{} {}", self.id, replay.packed()?))))
    }

    /// Finds this game's replay in the `text` of the file that [`replays_key`] names. A game that ended twice has two
    /// replays there.
    pub(super) fn find_replay(&self, text: &str) -> Result<Replay, Problem> {
        let own = REPLAY.bodies(text).filter_map(split_id).filter(|&(id, _)| id == self.id);
        let found = own.max_by_key(|(_, word)| ReplayHead::unpack(word).is_ok_and(|it| it.label.ended == self.ended));
        Replay::unpack(found.ok_or(say!("replay-lost"))?.1)
    }

    /// Which of two endings of a game counts. A save that was carried to another machine can end twice. Finished comes
    /// first, then ranked, then earlier.
    pub(super) fn precedence(&self) -> Precedence {
        (self.abandoned, self.assisted, self.ended)
    }

    pub fn stnb(&self) -> f64 {
        self.tally.stnb(self.rules.split(' ').next().unwrap_or_default())
    }

    pub fn day(&self) -> chrono::NaiveDate {
        calendar::local_time(self.ended).date_naive()
    }

    pub fn result(&self) -> Phrase {
        match (self.tally.won, self.abandoned) {
            (true, _) => say!("result-won"),
            (false, true) => say!("result-abandoned"),
            (false, false) => say!("result-lost"),
        }
    }

    pub fn day_and_time(&self) -> String {
        calendar::day_and_time(self.ended)
    }
}
