//! Reading and writing replays, and their figures.

use std::time::Duration;

use super::{Error, Point, Replay, Rules, Statistics};
use crate::logic::work::Allowance;

impl Replay {
    /// The games in a file: one, or several in a set. The extension of its `name` tells its format, since some have no
    /// signature: `sfr`, `evf`, `evfs`, `avf`, `rmv`, `mvf` or `rawvf`.
    ///
    /// # Errors
    ///
    /// If the file is no replay, is damaged or too large, or comes from a newer release.
    pub fn read(name: &str, file: &[u8]) -> Result<Vec<Self>, Error> {
        Self::read_all(name, file).map_err(Error::new)
    }

    /// The contents of a file in the format that the extension of `name` asks for: `sfr` or `evf` for the game, and
    /// `mbf` or `txt` for its board alone. Nothing is written to disk.
    ///
    /// # Errors
    ///
    /// If the extension is another, or its format cannot hold this game. `sfr` holds every variant.
    pub fn write(&self, name: &str) -> Result<Vec<u8>, Error> {
        self.to_file(name).map_err(Error::new)
    }

    /// The rules that it was played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The mines as they lay at the end, row after row.
    pub fn mines(&self) -> Vec<Point> {
        self.board().mines.into_iter().map(|cell| Point::of(self.rules.grid(), cell)).collect()
    }

    /// The fewest clicks that clear its board, with flags and chords. `None` where a second or two cannot prove that.
    pub fn fewest_clicks(&self) -> Option<u32> {
        self.best_line(Allowance::UNLIMITED).filter(|line| line.is_exact).map(|line| line.clicks.len() as u32)
    }

    /// Plays it through, and measures it.
    pub fn statistics(&self) -> Statistics {
        Statistics::of(self)
    }
}

impl Statistics {
    /// Whether the game was won.
    pub fn won(&self) -> bool {
        self.tally.won
    }

    /// The clock at the end.
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.tally.time_ms)
    }

    /// The board's 3BV: the fewest clicks that clear it without flags or chords.
    pub fn three_bv(&self) -> u32 {
        self.tally.bbbv
    }

    /// How much of the 3BV was cleared.
    pub fn three_bv_solved(&self) -> u32 {
        self.tally.bbbv_solved
    }

    /// The 3BV cleared in a second. `None` where no time passed.
    pub fn three_bv_per_second(&self) -> Option<f64> {
        self.tally.rate()
    }

    /// The left, right and double clicks together, wasted ones too.
    pub fn clicks(&self) -> u64 {
        self.tally.clicks()
    }

    /// The 3BV cleared with a click, which players call IOE. `None` where there was no click.
    pub fn efficiency(&self) -> Option<f64> {
        self.tally.efficiency()
    }

    /// How many connected areas of zeros the board has.
    pub fn openings(&self) -> u32 {
        self.openings
    }

    /// How many connected groups the numbers form that touch no opening.
    pub fn islands(&self) -> u32 {
        self.islands
    }

    /// ZiNi: a greedy estimate of the fewest clicks with flags and chords. `None` on a board too large for that.
    pub fn zini(&self) -> Option<u32> {
        self.zini
    }
}
