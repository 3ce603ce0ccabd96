//! The keyboard on the main board: its cursor, the keys that open and flag, and a walker's steps.

use bevy::{input::keyboard::Key, prelude::*};

use super::shortcuts::{key_name, pressed_key};
use crate::{
    board::{BoardSettings, InputQueue, KeyboardCursor, Modifiers, PickedBoard, PickedBoardItem, Queued},
    content::settings::KeyAction,
    frame_order::{InputSchedule, InputSet},
    game::{MainBoard, Profile},
    logic::rules::{Action, Cell, Gesture, LogEvent, Signal, Spot},
};

/// What a key has just done on the board, for a screen reader to tell.
#[derive(Message, Clone, Copy, PartialEq)]
pub enum CursorUsed {
    Moved,
    StoppedAtEdge,
    /// It has asked for a move, which may turn out to do nothing.
    Played,
}

pub fn plugin(app: &mut App) {
    app.add_message::<CursorUsed>().add_systems(InputSchedule, press_board_key.in_set(InputSet::Boards));
}

fn press_board_key(
    input: Res<InputQueue>,
    modifiers: Res<Modifiers>,
    profile: Res<Profile>,
    settings: Res<BoardSettings>,
    mut main: Single<PickedBoard, With<MainBoard>>,
    mut used: MessageWriter<CursorUsed>,
) {
    let Some(key) = pressed_key(&input, &modifiers) else { return };
    // With Shift a walker's arrows aim the cursor instead, for a diagonal step or a flag.
    let walks = main.board.game.walker().is_some() && !modifiers.holds(Key::Shift);
    let step = match profile.settings.action_of(&key_name(key)) {
        Some(KeyAction::Left) => Vec2::NEG_X,
        Some(KeyAction::Right) => Vec2::X,
        Some(KeyAction::Up) => Vec2::NEG_Y,
        Some(KeyAction::Down) => Vec2::Y,
        Some(action @ (KeyAction::Open | KeyAction::Flag)) if !key.repeat => {
            used.write(CursorUsed::Played);
            let gesture = if action == KeyAction::Open { Gesture::Open } else { Gesture::Flag };
            match main.cursor.shown() {
                Some(cell) => play_at(&mut main, cell, gesture, &settings),
                None => _ = used.write(move_cursor(&mut main, Vec2::ZERO, false)),
            }
            return;
        }
        _ => return,
    };
    // A held arrow would run a walker into the first mine.
    if !(walks && key.repeat) {
        used.write(move_cursor(&mut main, step, walks));
    }
}

/// With no other way to chord, the key that opens does so whatever the setting for clicks.
fn play_at(main: &mut PickedBoardItem, cell: Cell, gesture: Gesture, settings: &BoardSettings) {
    main.queue.push(Queued::Note(LogEvent::Pointer { at: Some(Spot::centre(cell)), signal: Signal::Direct(gesture) }));
    match gesture {
        Gesture::Open => main.queue.push(Action::OpenOrChord(cell)),
        _ => main.make_move(gesture, cell, settings),
    }
}

/// Without a walker to start from, the first press only shows the cursor.
fn move_cursor(main: &mut PickedBoardItem, step: Vec2, walks: bool) -> CursorUsed {
    let (grid, before) = (main.board.grid(), main.cursor.shown());
    let step = main.viewport.turn(step).as_ivec2().into();
    let cell = match before.filter(|_| !walks).or(main.board.game.walker()) {
        Some(from) => main.viewport.plane(grid).next_cell(from, step).or(Some(from)),
        None => main.cursor.cell.or_else(|| grid.cells().next()),
    };
    *main.cursor = KeyboardCursor { cell, is_hidden: walks };
    if let Some(cell) = cell {
        let rect = main.viewport.cell_rect(grid, cell);
        main.viewport.reveal(rect);
        if walks {
            main.queue.push(Action::Open(cell));
            return CursorUsed::Played;
        }
    }
    if cell == before { CursorUsed::StoppedAtEdge } else { CursorUsed::Moved }
}
