//! The rules of Minesweeper: grids, cells, turns and the log of a game, written once for any store of cells.

mod action;
mod cells;
mod clock;
mod game;
mod grid;
mod log;
mod measure;
mod mouse;
mod plane;
mod topology;
mod walk;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{sync::Arc, time::Duration};

use serde::{Deserialize, Serialize};

pub use self::{
    action::{Action, Effect, Forfeit},
    cells::{CellState, Cells, Face, FlatCells, Mark},
    clock::Clock,
    game::{GameState, Status, Surroundings},
    grid::{Cell, Grid, MAX_CELLS, MAX_SIDE, Neighbours, Tiling},
    log::{Log, LogEvent, Spot},
    measure::ThreeBv,
    mouse::{ClickButton, Gesture, Mouse, Pressure, Signal},
    plane::Plane,
    topology::Topology,
    walk::{Walk, Ways},
};

/// What the first cell opened is sure to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum FirstClick {
    #[default]
    Safe,
    Opening,
    Risky,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum OnMine {
    #[default]
    Lose,
    SecondChance,
    Lives(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Guessing {
    #[default]
    Allowed,
    /// Logic alone clears the board.
    Never,
    /// When no cell is provably safe, any cell that could be safe is.
    Rescued,
    /// That, and while some cell is provably safe, any cell that could be a mine is.
    Punished,
}

impl Guessing {
    pub fn moves_mines(self) -> bool {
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

/// The rules of one kind of game, known to be playable.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub topology: Arc<Topology>,
    pub mines: u32,
    pub first_click: FirstClick,
    pub on_mine: OnMine,
    pub guessing: Guessing,
    /// The hardest step that a no-guess board must need. `None` takes any.
    pub reasoning: Option<Reasoning>,
    /// The start and the goal of a crossing. `None` where the goal is to open every safe cell.
    pub walk: Option<Walk>,
    pub clues: Clues,
    pub time_limit: Option<Duration>,
    /// What a right click places. `None` leaves it to the player's setting.
    pub marks: Option<Marks>,
}

impl Rules {
    pub fn plain(grid: Grid, mines: u32) -> Self {
        Self {
            topology: Arc::new(Topology::new(grid)),
            mines,
            first_click: FirstClick::default(),
            on_mine: OnMine::default(),
            guessing: Guessing::default(),
            reasoning: None,
            walk: None,
            clues: Clues::default(),
            time_limit: None,
            marks: None,
        }
    }

    /// Whether numbers ever show. Without them nothing can be proven, so no board is free of guesses.
    pub fn shows_numbers(&self) -> bool {
        self.clues != Clues::Hidden
    }

    pub fn safe_cells(&self) -> u32 {
        self.grid().cell_count() - self.mines
    }

    pub fn grid(&self) -> &Grid {
        self.topology.grid()
    }
}

impl Marks {
    pub fn with_questions_if(questions: bool) -> Self {
        if questions { Self::FlagsAndQuestions } else { Self::Flags }
    }
}
