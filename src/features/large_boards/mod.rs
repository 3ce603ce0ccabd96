//! Boards whose cells are too small to play: the first click zooms in, and a small map says where the view is.

mod map;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{Board, TouchMode, Viewport},
    frame_order::{Turn, TurnSet},
    game::{GameMessages, MainBoard, Mode},
    logic::rules::{Effect, LogEvent},
};

/// The least width of a cell that can be played, in logical pixels.
const FOR_A_MOUSE: f32 = 12.0;
const FOR_A_FINGER: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(map::plugin).add_systems(Turn, zoom_to_first_click.in_set(TurnSet::React));
}

/// Only once in a game, so that a player who zooms out again is left alone, and not where it would run under a ghost's board.
fn zoom_to_first_click(
    mut news: GameMessages,
    mut main: Single<(&Board, &mut Viewport), With<MainBoard>>,
    mode: Res<State<Mode>>,
    touch: Res<TouchMode>,
    boards: Query<(), With<Board>>,
    mut has_clicked: Local<bool>,
) {
    *has_clicked &= !news.has_new_game();
    let (board, viewport) = &mut *main;
    let opening = news.last_turn().filter(|turn| turn.effect != Effect::Marked && *mode == Mode::Play);
    let is_by_hand =
        || board.log.events().iter().rev().take(3).any(|(_, event)| matches!(event, LogEvent::Pointer { .. }));
    let Some(cell) = opening.and_then(|turn| turn.action.cell()).filter(|_| is_by_hand()) else { return };
    let is_too_small =
        viewport.cell < viewport.scale() * if touch.has_touch_screen { FOR_A_FINGER } else { FOR_A_MOUSE };
    let is_as_wished = viewport.is_zoomed() || viewport.has_chosen_size() || boards.count() > 1;
    if !std::mem::replace(&mut *has_clicked, true) && is_too_small && !is_as_wished && !board.is_over() {
        viewport.zoom_for_play(board.grid(), cell);
    }
}
