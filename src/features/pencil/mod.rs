//! The pencil. While it is out, opening ticks a cell and flagging pencils a mine in, and nothing is risked.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{Board, BoardPainter, Depth},
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::{DrawSet, Turn, TurnSet, UiSet},
    game::{Advice, CurrentGame, ExplanationWanted, GameMessages, MainQueue, MakeMove},
    logic::{
        message::say,
        rules::{Action, Cells, Face, Mark},
    },
    theme::{Icon, Tile},
    ui::{AddShortcut, Cards, Dialog, Menu, MenuPlace, Shortcuts, Slot, Slots, Urgency, Weight, Widgets},
};

#[derive(Event, Clone, Debug, PartialEq)]
struct TogglePencil;

player_commands!(InTurn: TogglePencil);

#[derive(Resource, Default)]
struct Pencil {
    is_out: bool,
}

/// The pencil and a hint each put the other away, since a hint's card would hide the sign that the pencil is out.
pub fn plugin(app: &mut App) {
    app.init_resource::<Pencil>()
        .add_shortcut(KeyAction::Pencil, TogglePencil)
        .add_observer(
            |_: On<TogglePencil>, game: CurrentGame, mut pencil: ResMut<Pencil>, mut advice: ResMut<Advice>| {
                pencil.is_out = !pencil.is_out && can_pencil(game.board);
                if pencil.is_out {
                    advice.close();
                }
            },
        )
        .add_observer(|_: On<ExplanationWanted>, mut pencil: ResMut<Pencil>| pencil.is_out = false)
        .add_systems(Turn, pencil_instead.in_set(TurnSet::Interpret))
        .add_systems(Turn, put_away.in_set(TurnSet::React))
        .add_systems(Update, (offer_controls, offer_menu_line.run_if(in_state(Dialog::Menu))).in_set(UiSet::Offer))
        .add_systems(Update, draw_marks.in_set(DrawSet::Assists));
}

/// A walker's clicks are steps, and a lesson checks each move.
fn can_pencil(board: &Board) -> bool {
    (board.is_timed || board.rules().puzzle.is_some())
        && board.takes_moves()
        && board.is_dealt()
        && board.rules().walk.is_none()
        && board.rules().has_flags()
}

fn pencil_instead(pencil: Res<Pencil>, mut queue: MainQueue) {
    if pencil.is_out {
        queue.interpret_move(|action| match action {
            Action::Open(cell) | Action::OpenOrChord(cell) => Some(Action::PencilSafe(cell)),
            Action::Flag(cell) | Action::CycleMark(cell) => Some(Action::PencilMine(cell)),
            Action::Chord(_) => None,
            other => Some(other),
        });
    }
}

fn put_away(mut news: GameMessages, game: CurrentGame, mut pencil: ResMut<Pencil>) {
    if (news.has_new_game() || game.board.is_over()) && pencil.is_out {
        pencil.is_out = false;
    }
}

fn offer_controls(
    ui: Widgets,
    game: CurrentGame,
    pencil: Res<Pencil>,
    mut slots: ResMut<Slots>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let button =
        ui.keyed_icon(Icon::Pencil, say!("pencil"), TogglePencil, Weight::strong_if(pencil.is_out), KeyAction::Pencil);
    if game.board.canvas.is_none() && game.board.rules().walk.is_none() {
        slots.fill(Slot::PencilButton, button.enabled_if(can_pencil(game.board)));
    }
    if pencil.is_out {
        let erase =
            ui.keyed_button(say!("pencil-erase"), MakeMove(Action::ErasePencil), Weight::Plain, KeyAction::HintBack);
        let done = ui.keyed_button(say!("pencil-done"), TogglePencil, Weight::Strong, KeyAction::Pencil);
        cards.offer(
            Urgency::Pencil,
            ui.card_message(Icon::Pencil, ui.colors().accent, &say!("pencil-on")),
            [erase, done],
        );
        shortcuts.offer(Urgency::Pencil, KeyAction::HintBack, MakeMove(Action::ErasePencil));
        shortcuts.offer(Urgency::Pencil, KeyAction::Decline, TogglePencil);
    }
}

fn offer_menu_line(game: CurrentGame, pencil: Res<Pencil>, mut menu: ResMut<Menu>) {
    let label = if pencil.is_out { say!("pencil-off") } else { say!("pencil") };
    menu.offer(MenuPlace::Pencil, label, TogglePencil).with_key(KeyAction::Pencil).enabled = can_pencil(game.board);
}

/// A hint has pencil marks of its own, so the player's give way while it shows.
fn draw_marks(game: CurrentGame, advice: Res<Advice>, mut painter: BoardPainter) {
    let shows =
        advice.page().is_none() && !game.board.is_paused && !game.board.is_over() && game.board.log.has_pencil_marks();
    let Some(mut scene) = painter.overlay(game.entity).filter(|_| shows) else { return };
    for cell in scene.visible_cells() {
        if let (Face::Covered, mark @ (Mark::PencilMine | Mark::PencilSafe)) =
            (scene.face(cell), scene.cells.get(cell).mark)
        {
            scene.put(cell, Tile::Pencilled { is_mine: mark == Mark::PencilMine }, Depth::Pencil);
        }
    }
}
