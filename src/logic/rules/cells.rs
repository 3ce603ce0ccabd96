//! What a cell holds, what it shows, and the stores that the rules run on.

use super::{Cell, Status};
use crate::logic::variant::Label;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    Flag,
    Question,
    /// The player supposes a mine, in pencil. To the rules it is no mark at all.
    PencilMine,
    PencilSafe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellState {
    pub mine: bool,
    pub count: u8,
    pub covered: bool,
    pub mark: Mark,
}

/// What the player sees of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Face {
    /// Covered, with no mark.
    Covered,
    /// Covered, with a flag.
    Flag,
    /// Covered, with a question mark.
    Question,
    /// Open, with the number of mines among its neighbours.
    Open(u8),
    /// Open, in a variant whose numbers are not plain counts.
    Label(Label),
    /// Open, with its number hidden, or with none.
    Blank,
    /// A mine that was opened.
    Exploded,
    /// A mine with no flag, shown once the game is lost.
    Mine,
    /// A flag on a safe cell, shown once the game is lost.
    WrongFlag,
}

impl Face {
    /// Whether it shows a number or a label.
    pub(crate) fn is_clue(self) -> bool {
        matches!(self, Self::Open(_) | Self::Label(_))
    }
}

impl CellState {
    pub const FRESH: Self = Self { mine: false, count: 0, covered: true, mark: Mark::None };

    pub fn face(self, status: Status) -> Face {
        let lost = status == Status::Lost;
        match self.mark {
            _ if !self.covered && self.mine => Face::Exploded,
            _ if !self.covered => Face::Open(self.count),
            Mark::Flag if lost && !self.mine => Face::WrongFlag,
            Mark::Flag => Face::Flag,
            _ if lost && self.mine => Face::Mine,
            Mark::Question => Face::Question,
            Mark::None | Mark::PencilMine | Mark::PencilSafe => Face::Covered,
        }
    }
}

/// A store of cells: entities in the game, a plain array wherever there is no world.
pub trait Cells {
    fn get(&self, cell: Cell) -> CellState;
}

/// A store of cells that can be written too.
pub trait CellsMut: Cells {
    fn set(&mut self, cell: Cell, state: CellState);

    fn edit(&mut self, cell: Cell, change: impl FnOnce(&mut CellState)) {
        let mut state = self.get(cell);
        change(&mut state);
        self.set(cell, state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlatCells(Vec<CellState>);

impl FlatCells {
    pub fn new(span: u32) -> Self {
        Self(vec![CellState::FRESH; span as usize])
    }
}

impl Cells for FlatCells {
    #[inline]
    fn get(&self, cell: Cell) -> CellState {
        self.0[cell as usize]
    }
}

impl CellsMut for FlatCells {
    #[inline]
    fn set(&mut self, cell: Cell, state: CellState) {
        self.0[cell as usize] = state;
    }
}
