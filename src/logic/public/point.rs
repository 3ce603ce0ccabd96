//! Cells and moves, as a user of the library names them.

use std::cmp::Ordering;

use super::Error;
use crate::logic::{
    message::say,
    rules::{Action, Cell, Grid, Rules},
};

/// A cell's column and row, both counted from 0 at the top left. The rows of a board with layers run on through all
/// of them. Points are ordered row after row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Ord for Point {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Point {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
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
    /// `None` for a flag under rules that have none.
    pub(crate) fn action(self, rules: &Rules) -> Result<Option<Action>, Error> {
        let grid = rules.grid();
        Ok(match self {
            Self::Open(point) => Some(Action::Open(point.cell(grid)?)),
            Self::Flag(point) => Some(Action::Flag(point.cell(grid)?)).filter(|_| rules.has_flags()),
            Self::Chord(point) => Some(Action::Chord(point.cell(grid)?)),
            Self::GoOn => Some(Action::GoOn),
            Self::GiveUp => Some(Action::GiveUp),
        })
    }
}
