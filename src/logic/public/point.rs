//! Cells and moves, as a user of the library names them.

use crate::logic::rules::{Action, Cell, Grid};

/// A cell's column and row, both counted from 0 at the top left. The rows of a board with layers run on through all of them.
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
        Some(match self {
            Self::Open(Point { x, y }) => Action::Open(grid.cell(x, y)?),
            Self::Flag(Point { x, y }) => Action::Flag(grid.cell(x, y)?),
            Self::Chord(Point { x, y }) => Action::Chord(grid.cell(x, y)?),
            Self::GoOn => Action::GoOn,
            Self::GiveUp => Action::GiveUp,
        })
    }
}
