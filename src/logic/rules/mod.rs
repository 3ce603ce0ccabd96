//! The rules of Minesweeper: grids, cells, turns and the log of a game, written once for any store of cells.

mod action;
mod cells;
mod clock;
mod deal;
mod game;
mod grid;
mod log;
mod measure;
mod mouse;
mod patch;
mod plane;
mod polygon;
mod topology;
mod walk;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

use crate::logic::variant::Variant;

pub use self::{
    action::{Action, Effect, Forfeit},
    cells::{CellState, Cells, CellsMut, Face, FlatCells, Mark},
    clock::Clock,
    deal::Deal,
    game::{GameState, Status, Surroundings},
    grid::{Cell, Grid, Line, MAX_CELLS, MAX_SIDE, Neighbours, Tiling, Wrap},
    log::{Log, LogEvent, Spot},
    measure::{RankedSize, ThreeBv},
    mouse::{ClickButton, Gesture, Mouse, Pressure, Signal},
    patch::{Corner, Outline, Patch},
    plane::{CellShape, Plane},
    topology::Topology,
    walk::{Walk, Ways},
};

/// What the first cell opened is sure to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub enum FirstClick {
    /// It is no mine.
    #[default]
    Safe,
    /// Neither it nor any of its neighbours is a mine.
    Opening,
    /// It may be a mine.
    Risky,
    /// The board is dealt at once, with some cells open to start from.
    Given,
}

impl FirstClick {
    /// What it becomes on a board that needs no guess.
    pub(crate) fn without_guessing(self) -> Self {
        if self == Self::Given { self } else { Self::Opening }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum OnMine {
    #[default]
    Lose,
    SecondChance,
    Lives(u32),
}

/// What the rules promise about guessing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
#[non_exhaustive]
pub enum Guessing {
    /// The mines lie at random, and a game may need a guess.
    #[default]
    Allowed,
    /// Logic alone clears the board.
    Never,
    /// When no cell is provably safe, any cell that could be safe is.
    Rescued,
    /// As `Rescued`, and while some cell is provably safe, any cell that could be a mine is.
    Punished,
}

impl Guessing {
    pub(crate) fn moves_mines(self) -> bool {
        matches!(self, Self::Rescued | Self::Punished)
    }
}

/// How hard a step of logic is, the easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Reasoning {
    /// One number at a time.
    Single,
    Pairs,
    /// Three numbers or more together.
    Chains,
    /// Any use of the total of mines.
    Counting,
}

impl Reasoning {
    pub const ALL: [Self; 4] = [Self::Single, Self::Pairs, Self::Chains, Self::Counting];

    /// As a flag and JSON spell it.
    pub const fn word(self) -> &'static str {
        ["single", "pairs", "chains", "counting"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Clues {
    #[default]
    Lasting,
    /// A number shows only where the walker stands.
    Underfoot,
    Hidden,
}

/// What a right click places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Marks {
    Flags,
    FlagsAndQuestions,
    Nothing,
}

/// The rules of one kind of game: its board, its number of mines and its variant. They are cheap to clone.
///
/// ```
/// use surefoot::logic::{Guessing, Point, Rules};
///
/// let rules = Rules::new(30, 16, 99)?.with_guessing(Guessing::Never)?;
/// let mines = rules.deal(7, Point::new(15, 8))?;
/// assert_eq!(mines.len(), 99);
/// # Ok::<(), surefoot::logic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub(crate) topology: Arc<Topology>,
    pub(crate) mines: u32,
    pub(crate) first_click: FirstClick,
    pub(crate) on_mine: OnMine,
    pub(crate) guessing: Guessing,
    /// The hardest step that a no-guess board must need. `None` takes any.
    pub(crate) reasoning: Option<Reasoning>,
    /// The least and the most 3BV that a dealt board may have. The most is no more than its safe cells.
    pub(crate) three_bv: Option<(u32, u32)>,
    /// The start and the goal of a crossing. `None` where the goal is to open every safe cell.
    pub(crate) walk: Option<Walk>,
    pub(crate) clues: Clues,
    pub(crate) time_limit: Option<Duration>,
    /// What a right click places. `None` leaves it to the player's setting.
    pub(crate) marks: Option<Marks>,
    pub(crate) variant: Arc<Variant>,
    /// A puzzle's one board. `None` where boards are dealt.
    pub(crate) puzzle: Option<Arc<Deal>>,
}

impl Rules {
    pub(crate) fn plain(grid: Grid, mines: u32) -> Self {
        Self {
            topology: Arc::new(Topology::new(grid)),
            mines,
            first_click: FirstClick::default(),
            on_mine: OnMine::default(),
            guessing: Guessing::default(),
            reasoning: None,
            three_bv: None,
            walk: None,
            clues: Clues::default(),
            time_limit: None,
            marks: None,
            variant: Arc::default(),
            puzzle: None,
        }
    }

    /// These rules without their promises about a deal.
    pub(crate) fn with_given_mines(&self) -> Self {
        let mut rules = Self { first_click: FirstClick::Risky, reasoning: None, three_bv: None, ..self.clone() };
        if rules.guessing == Guessing::Never {
            rules.guessing = Guessing::Allowed;
        }
        rules.walk.iter_mut().for_each(|walk| walk.sure_route = false);
        rules
    }

    /// Whether the board is dealt before the first move, and has open cells then.
    pub(crate) fn starts_open(&self) -> bool {
        self.walk.is_some() || self.first_click == FirstClick::Given
    }

    /// Whether a board is its mines and no more, and its numbers are plain, as other programs know the game.
    pub(crate) fn has_plain_deals(&self) -> bool {
        self.variant.is_plain() && self.first_click != FirstClick::Given
    }

    /// Whether numbers ever show. Without them nothing can be proven, so no board is free of guesses.
    pub(crate) fn shows_numbers(&self) -> bool {
        self.clues != Clues::Hidden
    }

    pub(crate) fn has_flags(&self) -> bool {
        self.marks != Some(Marks::Nothing)
    }

    pub(crate) fn safe_cells(&self) -> u32 {
        self.grid().cell_count() - self.mines
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.topology.grid()
    }
}

impl Marks {
    pub fn with_questions_if(questions: bool) -> Self {
        if questions { Self::FlagsAndQuestions } else { Self::Flags }
    }
}
