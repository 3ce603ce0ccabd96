//! Boards whose cells are too small to play: the first click zooms in, and a small map says where the view is.

mod map;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{Board, MoveQueue, TouchMode, Viewport},
    content::settings::KeyAction,
    frame_order::{Turn, TurnSet, UiSet},
    game::{GameMessages, MainBoard, Mode},
    logic::{
        message::say,
        rules::{Action, Effect, LogEvent},
    },
    theme::Icon,
    ui::{Cards, Urgency, Weight, Widgets, Zoom},
};

/// The least width of a cell that can be played, in logical pixels.
const FOR_A_MOUSE: f32 = 12.0;
const FOR_A_FINGER: f32 = 20.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(map::plugin)
        .add_systems(Turn, zoom_in_place_of_blind_tap.run_if(in_state(Mode::Play)).in_set(TurnSet::Interpret))
        .add_systems(Turn, (zoom_to_first_click, zoom_to_resumed_game).chain().in_set(TurnSet::React))
        .add_systems(Update, offer_prompt.run_if(in_state(Mode::Play)).in_set(UiSet::Offer));
}

/// A board that is too far away to show its cells says how to begin.
fn offer_prompt(
    ui: Widgets,
    main: Single<(&Board, &Viewport), With<MainBoard>>,
    boards: Query<(), With<Board>>,
    mut cards: ResMut<Cards>,
) {
    let (board, viewport) = *main;
    let is_any_cell_free = !board.is_dealt() && !board.rules().starts_open();
    if is_any_cell_free && !viewport.shows_sprites() && is_view_free(viewport, &boards) {
        let zoom = ui.keyed_button(say!("zoom-in"), Zoom::In, Weight::Plain, KeyAction::ZoomIn);
        cards.offer(Urgency::FarBoard, ui.card_message(Icon::Info, ui.colors().accent, &say!("far-board")), [zoom]);
    }
}

/// Whether the player has left the view alone, and no ghost's board is there for it to run under.
fn is_view_free(viewport: &Viewport, boards: &Query<(), With<Board>>) -> bool {
    !viewport.is_zoomed() && !viewport.has_chosen_size() && boards.count() == 1
}

fn is_too_small(viewport: &Viewport, touch: &TouchMode) -> bool {
    viewport.cell < viewport.scale() * if touch.has_touch_screen { FOR_A_FINGER } else { FOR_A_MOUSE }
}

/// Whether the latest move came from a mouse or a finger.
fn is_by_hand(board: &Board) -> bool {
    board.log.events().iter().rev().take(3).any(|(_, event)| matches!(event, LogEvent::Pointer { .. }))
}

/// No finger can aim at cells that are too far away to show, and after the first move any may be a mine.
fn zoom_in_place_of_blind_tap(
    mut main: Single<(&Board, &mut Viewport, &mut MoveQueue), With<MainBoard>>,
    touch: Res<TouchMode>,
) {
    let (board, viewport, queue) = &mut *main;
    if touch.has_touch_screen && !viewport.shows_sprites() && board.log.has_begun() && is_by_hand(board) {
        queue.interpret_move(|action| {
            let Some(cell) = action.cell() else { return Some(action) };
            viewport.close_in_on(board.grid(), cell);
            None
        });
    }
}

/// A saved game whose cells are too small to play goes on where its last move was.
fn zoom_to_resumed_game(
    mut news: GameMessages,
    mut main: Single<(&Board, &mut Viewport), With<MainBoard>>,
    touch: Res<TouchMode>,
    boards: Query<(), With<Board>>,
) {
    let (board, viewport) = &mut *main;
    let is_too_far = news.has_new_game() && board.is_under_way() && is_too_small(viewport, &touch);
    if let Some(cell) =
        board.log.last_move().and_then(Action::cell).filter(|_| is_too_far && is_view_free(viewport, &boards))
    {
        viewport.zoom_for_resuming(board.grid(), cell);
    }
}

/// Only once in a game, so that a player who zooms out again is left alone.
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
    let Some(cell) = opening.and_then(|turn| turn.action.cell()).filter(|_| is_by_hand(board)) else { return };
    if !std::mem::replace(&mut *has_clicked, true)
        && is_too_small(viewport, &touch)
        && is_view_free(viewport, &boards)
        && !board.is_over()
    {
        viewport.zoom_for_play(board.grid(), cell);
    }
}
