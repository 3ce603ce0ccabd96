//! Where the player is pointing on a board, with any device. Drawing reads only this.

use bevy::prelude::*;

use super::{CoveredAreas, PickedBoard, PointerPosition, mouse::MouseState, touch::Fingers};
use crate::{
    board::{BoardSettings, cells::CellReader, component::CellSync, totals},
    frame_order::{DrawSet, UiSet},
    logic::rules::{Cell, Cells, Pressure},
};

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) struct Pointing {
    /// The cell that a button or a finger holds down.
    pub pressing: Option<(Cell, Pressure)>,
    /// The cell under the pointer or last touched, on a grid whose neighbours need showing.
    pub hovering: Option<Cell>,
    /// The index of the total whose figure is under the pointer.
    pub total: Option<usize>,
    /// The keyboard's cursor, while it shows.
    pub cursor: Option<Cell>,
    /// A finger that has rested long enough to act, and is still down.
    pub holding: Option<Vec2>,
}

#[derive(Component, Default)]
pub(crate) struct KeyboardCursor {
    pub cell: Option<Cell>,
    /// Another device was used last.
    pub is_hidden: bool,
}

impl KeyboardCursor {
    pub fn shown(&self) -> Option<Cell> {
        self.cell.filter(|_| !self.is_hidden)
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_devices.before(DrawSet::Invalidate).before(UiSet::Clear));
}

/// Runs on the settled board, so that what sinks is what the next release would open.
fn follow_devices(
    mut boards: Query<(PickedBoard, &MouseState, &Fingers, &mut Pointing)>,
    cells: CellReader,
    pointer: Res<PointerPosition>,
    covered: Res<CoveredAreas>,
    settings: Res<BoardSettings>,
) {
    for (mut picked, mouse, fingers, mut pointing) in
        boards.iter_mut().filter(|(picked, ..)| picked.board.cell_sync == CellSync::UpToDate)
    {
        let (rules, grid) = (picked.board.rules(), picked.board.grid());
        picked.cursor.cell.take_if(|cell| !grid.has(*cell));
        let (under_pointer, cursor) = (picked.pick(pointer.0, &covered), picked.cursor.shown());
        let is_open = |cell| !cells.of(picked.entity).get(cell).covered;
        let by_mouse = under_pointer.zip(mouse.buttons.pressure()).map(|(cell, pressure)| {
            (cell, if settings.open_chords && is_open(cell) { Pressure::Neighbours } else { pressure })
        });
        let by_finger =
            fingers.resting_on().map(|cell| (cell, if is_open(cell) { Pressure::Neighbours } else { Pressure::Cell }));
        pointing.set_if_neq(Pointing {
            pressing: by_mouse.or(by_finger),
            hovering: cursor.or(under_pointer).or(fingers.last_cell).filter(|_| !rules.is_self_evident()),
            total: pointer
                .0
                .and_then(|it| totals::at(rules, picked.viewport.plane(grid), picked.viewport.board_point(it))),
            cursor,
            holding: fingers.held_at(),
        });
    }
}
