//! Minesweeper boards for any Bevy app.
//!
//! A board is an entity with a [`Board`]. [`BoardPlugin`] gives it an entity for each cell, with [`Mine`], [`Count`],
//! [`Covered`], [`Flagged`] and a [`Place`]. Those components are the state of the game. Any system can read them, and
//! only the rules write them: to make a move, write a [`PlayMove`].
//!
//! In an app with a window and a `Camera2d`, boards are drawn in their [`BoardArea`] and played by mouse and touch, as
//! in `examples/two_boards.rs`. They also run with no window at all:
//!
//! ```
//! use bevy::prelude::*;
//! use surefoot::{
//!     board::{Board, BoardPlugin, Covered, Phase, Place, PlayMove},
//!     logic::{Move, Point, Rules},
//! };
//!
//! let mut app = App::new();
//! app.add_plugins((MinimalPlugins, BoardPlugin));
//! let board = app.world_mut().spawn(Board::new(Rules::new(9, 9, 0)?)).id();
//! app.world_mut().write_message(PlayMove::new(board, Move::Open(Point::new(4, 4))));
//! app.update();
//!
//! let world = app.world_mut();
//! let mut cells = world.query::<(&Place, &Covered)>();
//! assert_eq!(cells.iter(world).filter(|(place, covered)| place.board() == board && !covered.get()).count(), 81);
//! assert_eq!(world.get::<Board>(board).unwrap().phase(), Phase::Won);
//! # Ok::<(), surefoot::logic::Error>(())
//! ```

mod cells;
mod component;
mod dealing;
mod drawing;
mod picking;
mod queue;
mod rulings;
mod screen;
#[cfg(test)]
mod tests;
mod totals;
mod turn;
mod viewport;

use bevy::prelude::*;

use crate::{frame_order, notices::Notices, platform, solver_jobs, theme};

pub use self::{
    cells::{BoardReset, Count, Covered, Flagged, Mine, Place},
    component::{Board, Phase},
    queue::PlayMove,
    turn::{Revealed, TurnEnded},
    viewport::BoardArea,
};

pub(crate) use self::{
    cells::CellReader,
    dealing::DealSearch,
    drawing::{BoardPainter, Depth, Scene, redraw_boards},
    picking::{
        CoveredAreas, Fingers, InputQueue, KeyboardCursor, Modifiers, MouseState, Paint, PickedBoard, PickedBoardItem,
        PointerPosition, Pointing, TAP_SLOP, TouchMode, wheel_distance,
    },
    queue::{MoveQueue, Queued, TurnProgress},
    screen::{Screen, measure_screen},
    viewport::Viewport,
};

/// Plays, draws and picks every entity that has a [`Board`]. Add it after Bevy's own plugins.
///
/// Moves are made in `PreUpdate`, so systems in `Update` see the cells and the messages of this frame's turns.
pub struct BoardPlugin;

impl Plugin for BoardPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Notices>()
            .init_resource::<BoardSettings>()
            .add_plugins((frame_order::plugin, platform::redraw::plugin, platform::messages::plugin))
            .add_plugins((solver_jobs::plugin, theme::plugin))
            .add_plugins((queue::plugin, cells::plugin, dealing::plugin, rulings::plugin, turn::plugin))
            .add_plugins((screen::plugin, viewport::plugin, picking::plugin, drawing::plugin));
    }
}

/// Those of the player's settings that a board needs.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct BoardSettings {
    pub swapped_buttons: bool,
    pub open_chords: bool,
    pub question_marks: bool,
    pub hold_ms: u32,
    pub reduced_motion: bool,
}

impl BoardSettings {
    pub fn of(settings: &crate::content::settings::Settings, reduced_motion: bool) -> Self {
        let &crate::content::settings::Settings { swapped_buttons, open_chords, question_marks, hold_ms, .. } =
            settings;
        Self { swapped_buttons, open_chords, question_marks, hold_ms, reduced_motion }
    }
}

impl Default for BoardSettings {
    fn default() -> Self {
        Self::of(&default(), false)
    }
}
