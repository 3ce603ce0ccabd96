//! Games as they were played: their files, their figures and their review.

mod avf;
mod evf;
mod evf_writer;
mod evfs;
mod figures;
mod ghost;
mod limits;
mod mvf;
mod native;
mod progress;
mod rawvf;
mod recording;
mod review;
mod rmv;
mod statistics;
#[cfg(test)]
pub mod tests;
mod waste;

use serde::{Deserialize, Serialize};

pub use self::{
    figures::{Figure, Statistic},
    limits::check_length,
    native::{ReplayHead, append_events, pack_events},
    progress::{Progress, Split},
    recording::player_name,
    review::{Cost, Grade, Review, ReviewedMove, Reviews},
    statistics::{Statistics, Tally},
    waste::{ClickReview, Waste},
};
use crate::logic::{
    formats::{self, BoardFile, FileKind, ReplayFormat},
    message::say,
    problem::Problem,
    rules::{Cell, Cells, Deal, Log, Rules},
};

/// The record of a whole game, or of as much of one as has been played.
///
/// ```
/// use surefoot::logic::{Game, Move, Point, Replay, Rules};
///
/// let mut game = Game::with_mines(&Rules::new(3, 3, 1)?, &[Point::new(0, 0)])?;
/// game.play(Move::Open(Point::new(2, 2)))?;
/// let file = game.replay().expect("the mines are laid").write("game.evf")?;
///
/// let statistics = Replay::read("game.evf", &file)?[0].statistics();
/// assert!(statistics.won());
/// assert_eq!((statistics.three_bv(), statistics.clicks()), (1, 1));
/// # Ok::<(), surefoot::logic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub(crate) label: ReplayLabel,
    pub(crate) rules: Rules,
    pub(crate) log: Log,
}

/// What a replay says beside its rules and events.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ReplayLabel {
    pub preset: String,
    pub name: String,
    pub theme: Option<String>,
    /// The player's name, where they gave one.
    pub player: Option<String>,
    pub seed: u64,
    pub start: Option<Cell>,
    /// The clock where the replay ends.
    pub time_ms: u64,
    /// When it ended, in milliseconds since 1970; 0 where that is not known.
    pub ended: i64,
    pub assisted: bool,
    /// Its moves were chosen with the mines known, so that none was a guess.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub knew_mines: bool,
    /// The pointer's path in another program's file, whose places may be finer than a log's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub path: Option<f64>,
}

impl Replay {
    /// The games in a file, of which there is at least one.
    pub(crate) fn read_all(name: &str, file: &[u8]) -> Result<Vec<Self>, Problem> {
        let recording = match FileKind::of(name, file) {
            FileKind::Replay(ReplayFormat::Sfr) => return Ok(vec![Self::from_text(&formats::decode_any(file))?]),
            FileKind::Replay(ReplayFormat::Evfs) => return evfs::read(file),
            FileKind::Replay(ReplayFormat::Evf) => evf::read(file),
            FileKind::Replay(ReplayFormat::Avf) => avf::read(file),
            FileKind::Replay(ReplayFormat::Rmv) => rmv::read(file),
            FileKind::Replay(ReplayFormat::Mvf) => mvf::read(file),
            FileKind::Replay(ReplayFormat::Rawvf) => rawvf::read(file),
            FileKind::TextBoard => Err(say!("replay-unknown-kind", known = formats::replay_extensions()).into()),
            other => Err(other.misplaced().into()),
        };
        Ok(vec![recording?.play()?])
    }

    /// The replay as a file, in the format that the extension of `name` asks for.
    pub(crate) fn to_file(&self, name: &str) -> Result<Vec<u8>, Problem> {
        match FileKind::of(name, &[]) {
            FileKind::Replay(ReplayFormat::Sfr) => Ok(self.text()?.trim_start().into()),
            FileKind::Replay(ReplayFormat::Evf) => evf_writer::write(self),
            _ => write_board(&self.board(), name),
        }
    }

    /// Its deal, with the mines as they lay at the end.
    pub(crate) fn last_deal(&self) -> Deal {
        Deal { mines: self.board().mines, ..self.log.deal.clone().unwrap_or_default() }
    }

    /// The mines as they lay at the end.
    pub(crate) fn board(&self) -> BoardFile {
        let (grid, (_, cells)) = (self.rules.grid(), self.log.replay(&self.rules));
        let start = self.label.start.filter(|&start| !cells.get(start).mine);
        BoardFile { grid: grid.clone(), mines: grid.cells().filter(|&cell| cells.get(cell).mine).collect(), start }
    }
}

pub fn write_board(board: &BoardFile, name: &str) -> Result<Vec<u8>, Problem> {
    match FileKind::of(name, &[]) {
        FileKind::BinaryBoard => board.mbf(),
        FileKind::TextBoard if formats::extension(name) == "txt" => Ok(board.text().into()),
        FileKind::Replay(ReplayFormat::Sfr | ReplayFormat::Evf) => Err(say!("convert-no-game").into()),
        _ => Err(say!("convert-unknown-kind").into()),
    }
}
