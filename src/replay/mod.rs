//! Games as they were played: their files, their figures and their review. No Bevy here.

mod avf;
mod evf;
mod evf_writer;
mod mvf;
mod native;
mod rawvf;
mod recording;
mod review;
mod rmv;
mod statistics;
#[cfg(test)]
pub mod tests;

use serde::{Deserialize, Serialize};

pub use self::{
    review::{Grade, Move, Review},
    statistics::{Figure, Statistics, Tally},
};
use crate::{
    formats::{self, Board},
    locale::say,
    problem::Problem,
    rules::{Cell, Cells, Log, Rules},
};

pub const MAX_REPLAY_BYTES: u64 = 64 << 20;
/// Hours of play. It bounds what a small, tightly packed file can make us hold.
const MAX_EVENTS: usize = 4_000_000;
const EXTENSIONS: [&str; 6] = ["sfr", "evf", "avf", "rmv", "mvf", "rawvf"];

/// A whole game, or as much of one as has been played.
#[derive(Clone, Debug, PartialEq)]
pub struct Tape {
    pub label: Label,
    pub rules: Rules,
    pub log: Log,
}

/// What a tape says beside its rules and events.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Label {
    pub preset: String,
    pub name: String,
    pub theme: Option<String>,
    /// Only another program's file names its player.
    pub player: Option<String>,
    pub seed: u64,
    pub start: Option<Cell>,
    /// The clock where the tape ends.
    pub time_ms: u64,
    /// When it ended, in milliseconds since 1970; 0 where that is not known.
    pub ended: i64,
    pub assisted: bool,
}

pub fn is_replay(name: &str) -> bool {
    EXTENSIONS.contains(&formats::extension(name).as_str())
}

impl Tape {
    /// The extension of `name` chooses the reader, since not every format has a signature.
    pub fn read(name: &str, file: &[u8]) -> Result<Self, Problem> {
        formats::require_within(file.len() as u64, MAX_REPLAY_BYTES)?;
        let recording = match formats::extension(name).as_str() {
            "sfr" => return Self::from_text(&String::from_utf8_lossy(file)),
            "evf" => evf::read(file),
            "avf" => avf::read(file),
            "rmv" => rmv::read(file),
            "mvf" => mvf::read(file),
            "rawvf" => rawvf::read(file),
            _ => Err(say!("replay-unknown-kind", known = EXTENSIONS.join(", ")).into()),
        };
        recording?.play()
    }

    /// In the format that the extension of `name` asks for.
    pub fn write(&self, name: &str) -> Result<Vec<u8>, Problem> {
        match formats::extension(name).as_str() {
            "sfr" => Ok(self.text().trim_start().into()),
            "evf" => evf_writer::write(self),
            _ => write_board(&self.board(), name),
        }
    }

    /// The mines as they lay at the end.
    pub fn board(&self) -> Board {
        let (grid, (_, cells)) = (self.rules.grid(), self.log.replay(&self.rules));
        let start = self.label.start.filter(|&start| !cells.get(start).mine);
        Board { grid: grid.clone(), mines: grid.cells().filter(|&cell| cells.get(cell).mine).collect(), start }
    }
}

pub fn write_board(board: &Board, name: &str) -> Result<Vec<u8>, Problem> {
    match formats::extension(name).as_str() {
        "mbf" => board.mbf(),
        "txt" => Ok(board.text().into()),
        "sfr" | "evf" => Err(say!("convert-no-game").into()),
        _ => Err(say!("convert-unknown-kind").into()),
    }
}
