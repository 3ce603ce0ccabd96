//! Saved games: hands each change of the game under way to the store, and asks it for a game to go on with.
//!
//! `game/first_game.rs` chooses the save that a start goes on with, and `game/start_game.rs` puts it on the board.

#[cfg(test)]
mod tests;
mod unfinished;

use bevy::{ecs::system::SystemParam, prelude::*, window::ExitSystems};

use crate::{
    commands::player_commands,
    frame_order::{Turn, TurnSet},
    game::{
        CurrentGame, CurrentGameMut, GameInfo, GameMutItem, GameRefItem, GameStoreClient, GameSwitch, IfNoSave,
        OldGame, StoreRestarted,
    },
    game_store::{Progress, Save, Standing, StoreCommand},
    logic::{message::say, replay::check_length},
    notices::Notices,
    platform::{calendar, clock::Now},
};

/// With no move to save, the running clock and the pointer's trail are saved this often.
const CLOCK_SLACK_MS: u64 = 900;

/// Goes on with the unfinished game that has this id.
#[derive(Event, Clone, Debug, PartialEq)]
struct Resume(u64);

player_commands!(ReplacesGame: Resume);

#[derive(Resource, Default)]
struct SaveProgress {
    /// The game that the store knows to be on screen.
    shown: Option<u64>,
    written: Option<Written>,
}

/// How far the game on the board has been handed to the store.
struct Written {
    id: u64,
    events: usize,
    /// Its actions, and how many moves still stand.
    moves: (usize, usize),
    ms: u64,
    standing: Standing,
    is_too_long: bool,
}

#[derive(SystemParam)]
pub struct GameSaver<'w> {
    progress: ResMut<'w, SaveProgress>,
    store: Res<'w, GameStoreClient>,
    notices: ResMut<'w, Notices>,
    now: Res<'w, Now>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveProgress>()
        .add_plugins(unfinished::plugin)
        .add_observer(resume)
        .add_observer(|_: On<StoreRestarted>, mut progress: ResMut<SaveProgress>| *progress = default())
        .add_systems(Turn, ask_for_save.in_set(TurnSet::FindSave))
        .add_systems(Turn, save_old_game.in_set(TurnSet::StoreOldGame))
        .add_systems(Last, keep_saving.after(ExitSystems));
}

fn resume(resume: On<Resume>, mut switch: ResMut<GameSwitch>) {
    let id = resume.0;
    switch.find_save(move |save| save.id == id, IfNoSave::Stay);
}

/// The game on the board is saved first, since it may be the very one that is wanted.
fn ask_for_save(mut switch: ResMut<GameSwitch>, game: Option<CurrentGameMut>, mut saver: GameSaver) {
    let Some(filter) = switch.take_filter() else { return };
    if let Some(mut game) = game {
        saver.stop_and_save(&mut game);
    }
    saver.store.send(StoreCommand::Resume(filter));
}

fn save_old_game(switch: Res<GameSwitch>, mut game: CurrentGameMut, mut saver: GameSaver) {
    let Some(old_game) = switch.old_game() else { return };
    if old_game == OldGame::Save {
        saver.stop_and_save(&mut game);
    }
    saver.progress.written = None;
}

pub fn keep_saving(game: CurrentGame, switch: Res<GameSwitch>, exits: MessageReader<AppExit>, mut saver: GameSaver) {
    if switch.is_idle() {
        let is_exact = !game.board.clock.is_running() || !exits.is_empty();
        saver.save(&game, if is_exact { 1 } else { CLOCK_SLACK_MS });
    }
}

impl GameSaver<'_> {
    fn stop_and_save(&mut self, game: &mut GameMutItem) {
        game.board.clock.set_running(false, self.now.get());
        self.save(&game.as_ref(), 1);
    }

    /// Saves what has changed. The clock alone counts as a change once it has moved by `slack_ms`.
    fn save(&mut self, game: &GameRefItem, slack_ms: u64) {
        let (board, GameInfo { id, standing, options, .. }) = (game.board, game.info);
        if board.is_timed && self.progress.shown.replace(*id) != Some(*id) {
            self.store.send(StoreCommand::Show(*id));
        }
        if !board.is_under_way() {
            return;
        }
        let (id, log, now) = (*id, &board.log, self.now.get());
        let (moves, ms, length) = ((log.actions(), log.moves()), board.clock.ms(now), check_length(board.rules(), log));
        match (self.progress.written.as_ref().filter(|written| written.id == id), &length) {
            (Some(written), _) if written.is_too_long => return,
            (_, Err(cause)) => self.notices.tell(say!("save-refused", cause = cause.clone())),
            (Some(written), _)
                if written.moves == moves && written.standing == *standing && ms < written.ms + slack_ms =>
            {
                return;
            }
            (Some(&Written { events: before, .. }), _) => {
                let progress = Progress { time_ms: ms, saved: calendar::now_ms(), standing: standing.clone() };
                self.store.send(StoreCommand::Extend { id, before, events: log.events()[before..].into(), progress });
            }
            (None, _) => {
                let save = Save { id, replay: game.replay(now), options: options.clone(), standing: standing.clone() };
                self.store.send(StoreCommand::Save(save.into()));
            }
        }
        self.progress.written = Some(Written {
            id,
            events: log.events().len(),
            moves,
            ms,
            standing: standing.clone(),
            is_too_long: length.is_err(),
        });
    }
}
