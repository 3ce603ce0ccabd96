//! Cells and moves, as a user of the library names them.

use super::Error;
use crate::logic::{
    message::say,
    rules::{Action, Cell, Grid},
};

/// A cell's column and row, both counted from 0 at the top left. The rows of a board with layers run on through all
/// of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Point {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    pub(crate) fn of(grid: &Grid, cell: Cell) -> Self {
        let (x, y) = grid.position(cell);
        Self { x, y }
    }

    /// Its cell in `grid`, or the error of a point that is none.
    pub(super) fn cell(self, grid: &Grid) -> Result<Cell, Error> {
        grid.cell(self.x, self.y).ok_or_else(|| Error::new(say!("preset-end-off-board", x = self.x, y = self.y)))
    }
}

/// Something that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Opens a covered cell that has no flag. A walker steps there.
    Open(Point),
    /// Places a flag, or takes it away.
    Flag(Point),
    /// Opens the cells around a number that has all its flags.
    Chord(Point),
    /// Takes a second chance, which covers the mine again.
    GoOn,
    /// Declines a second chance.
    GiveUp,
}

impl Move {
    /// `None` where its point is not a cell of `grid`.
    pub(crate) fn action(self, grid: &Grid) -> Option<Action> {
        self.checked_action(grid).ok()
    }

    pub(super) fn checked_action(self, grid: &Grid) -> Result<Action, Error> {
        Ok(match self {
            Self::Open(point) => Action::Open(point.cell(grid)?),
            Self::Flag(point) => Action::Flag(point.cell(grid)?),
            Self::Chord(point) => Action::Chord(point.cell(grid)?),
            Self::GoOn => Action::GoOn,
            Self::GiveUp => Action::GiveUp,
        })
    }
}
