//! Minesweeper itself, written once for any store of cells and any grid. No Bevy here.

mod cells;
mod clock;
mod game;
mod grid;
mod log;
mod mouse;
mod plane;
mod topology;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::{
    cells::{CellState, Cells, Face, FlatCells, Mark},
    clock::Clock,
    game::{Action, Effect, Game, Status},
    grid::{Cell, Grid, MAX_CELLS, MAX_SIDE, Tiling},
    log::{Event, Log},
    mouse::{Button, Gesture, Mouse, Pressure},
    plane::Plane,
    topology::Topology,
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
    /// `None` leaves it to the player's setting.
    pub marks: Option<Marks>,
}

impl Rules {
    pub fn plain(grid: Grid, mines: u32) -> Self {
        Self {
            topology: Arc::new(Topology::new(grid)),
            mines,
            first_click: FirstClick::default(),
            on_mine: OnMine::default(),
            marks: None,
        }
    }

    pub fn grid(&self) -> &Grid {
        self.topology.grid()
    }
}
