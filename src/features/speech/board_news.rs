//! What there is to say about the board in this frame: a new game, a move, the cursor, or what the player asked.

use bevy::prelude::*;

use super::{Speech, narration::Narrator};
use crate::{
    board::{CellReader, Phase, Pointing, Revealed},
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::{Turn, TurnSet},
    game::{Advice, CurrentGame, GameMessages, MainBoard},
    logic::{
        message::{Phrase, say},
        preset::size_label,
        rules::{Cell, Effect, LogEvent},
        variant::Statement,
    },
    platform::clock::Now,
    ui::{AddShortcut, CursorUsed, Widgets},
};

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Describe {
    /// The cells around the cursor.
    Neighbours,
    Status,
}

player_commands!(AtOnce: Describe);

/// What has happened since the last frame spoke.
#[derive(Resource, Default)]
pub struct Unspoken {
    is_new_game: bool,
    was_reset: bool,
    has_undone: bool,
    /// The last move: what it did, its cell, and all the cells that it opened.
    last_move: Option<(Effect, Cell, Vec<Cell>)>,
    questions: Vec<Describe>,
    /// A key has asked for a move, and its board is still being dealt.
    awaits_move: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Unspoken>()
        .add_shortcut(KeyAction::Around, Describe::Neighbours)
        .add_shortcut(KeyAction::Status, Describe::Status)
        .add_observer(|question: On<Describe>, mut unspoken: ResMut<Unspoken>| unspoken.questions.push(*question))
        .add_systems(Turn, note_turn.in_set(TurnSet::React));
}

fn note_turn(
    mut news: GameMessages,
    game: CurrentGame,
    mut reveals: MessageReader<Revealed>,
    mut unspoken: ResMut<Unspoken>,
) {
    if let Some(reset) = news.reset() {
        unspoken.is_new_game |= reset.is_new_game;
        unspoken.has_undone =
            !reset.is_new_game && matches!(game.board.log.events().last(), Some((_, LogEvent::Undone)));
        unspoken.was_reset = true;
        unspoken.last_move = None;
    }
    let opened =
        reveals.read().filter(|wave| wave.board == game.entity).flat_map(|wave| &wave.cells).copied().collect();
    if let Some(turn) = news.last_turn().filter(|_| game.board.takes_input)
        && let Some(cell) = turn.action.cell()
    {
        unspoken.last_move = Some((turn.effect, cell, opened));
    }
}

pub fn tell_board_news(
    ui: Widgets,
    game: CurrentGame,
    pointing: Single<&Pointing, With<MainBoard>>,
    cells: CellReader,
    advice: Res<Advice>,
    speech: Res<Speech>,
    now: Res<Now>,
    mut cursor_uses: MessageReader<CursorUsed>,
    mut unspoken: ResMut<Unspoken>,
) -> Vec<Phrase> {
    let Unspoken { is_new_game, was_reset, has_undone, last_move, questions, mut awaits_move } =
        std::mem::take(&mut *unspoken);
    let (board, mut said) = (game.board, Vec::new());
    let narrator = Narrator { game: &board.game, cells: &cells.of(game.entity), odds: advice.shown_odds() };
    if is_new_game {
        let (name, size) = (game.title(), size_label(board.rules()).to_string());
        said.push(if name == size {
            say!("speech-sentence", text = size)
        } else {
            say!("speech-new-game", name = name, size = size)
        });
        said.extend(
            game.info
                .setup
                .start
                .filter(|_| board.takes_input && !board.is_under_way())
                .map(|cell| say!("speech-start", place = narrator.place(cell))),
        );
    }
    if is_new_game && board.rules().needs_stating() {
        said.extend(board.rules().statements().iter().map(Statement::in_words));
    }
    if is_new_game && speech.count == 0 {
        let [open, flag, around, help] =
            [KeyAction::Open, KeyAction::Flag, KeyAction::Around, KeyAction::Help].map(|key| ui.key_name(key));
        said.push(say!("speech-welcome", open = open, flag = flag, around = around, help = help));
    }
    if (is_new_game || was_reset) && board.phase() == Phase::Ready && board.log.events().is_empty() {
        let has_given_cells = board.log.has_given_cells();
        said.extend(has_given_cells.then(|| narrator.given_cells()));
    }
    if has_undone {
        said.push(say!("speech-undone"));
        said.extend(narrator.status(board.clock.ms(now.get())));
    }
    if let Some((effect, cell, opened)) = last_move {
        said.extend(narrator.outcome(effect, cell, &opened));
        let broken = board.breaches(narrator.cells).into_iter().find(|(_, marks)| marks.contains(&cell));
        said.extend(broken.map(|(law, _)| say!("speech-breach", law = board.rules().law_sentence(law))));
    }
    let here = pointing.cursor.or(board.game.walker()).filter(|_| !board.is_paused);
    for used in cursor_uses.read() {
        match used {
            CursorUsed::Played if board.canvas.is_some() => {
                said.extend(here.map(|cell| narrator.cell(cell)).unwrap_or_default())
            }
            CursorUsed::Played => awaits_move = true,
            CursorUsed::Moved | CursorUsed::StoppedAtEdge => {
                said.extend((*used == CursorUsed::StoppedAtEdge).then(|| say!("speech-edge")));
                said.extend(here.map(|cell| narrator.cell(cell)).unwrap_or_default());
            }
        }
    }
    for question in questions {
        match question {
            Describe::Neighbours => said.push(here.map_or(say!("speech-no-cursor"), |cell| narrator.neighbours(cell))),
            Describe::Status => said.extend(narrator.status(board.clock.ms(now.get()))),
        }
    }
    unspoken.awaits_move = awaits_move && board.dealing_for.is_some();
    if awaits_move && !unspoken.awaits_move && said.is_empty() && advice.page().is_none() {
        said.push(say!("speech-nothing"));
    }
    said
}
