//! The app's states. A turn enters them before the next turn begins, so no system sees one that lags.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::current::{CurrentGame, GameMessages};
use crate::{
    board::{Board, Phase},
    frame_order::{Turn, TurnSet},
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AppState {
    #[default]
    Loading,
    /// An asset could not be loaded.
    Failed,
    Running,
}

/// What the main board is being used for.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// The player's own game, which is timed, saved and recorded.
    #[default]
    Play,
    /// A replay makes the moves.
    Replay,
    /// The player moves, and wrong moves are refused.
    Lesson,
    /// A puzzle is painted on it.
    Editor,
    /// The editor's puzzle is played, and nothing is timed or kept.
    Trial,
    /// A position is painted on it, and the solver says what follows.
    Analyser,
}

impl Mode {
    pub fn is_of_editor(self) -> bool {
        matches!(self, Self::Editor | Self::Trial)
    }

    pub fn apply_to(self, board: &mut Board) {
        board.is_timed = self == Self::Play;
        board.takes_input = self != Self::Replay;
    }
}

pub fn plugin(app: &mut App) {
    let loading = LoadingState::new(AppState::Loading)
        .continue_to_state(AppState::Running)
        .on_failure_continue_to_state(AppState::Failed);
    app.init_state::<AppState>()
        .init_state::<Mode>()
        .init_state::<Phase>()
        .add_loading_state(loading)
        .add_systems(Turn, (follow_phase, enter_states.run_if(is_any_pending)).chain().in_set(TurnSet::EnterStates));
}

/// Keeps the `Phase` state that of the main board. A new or rewound game enters its phase anew, even if it is the same.
fn follow_phase(
    game: CurrentGame,
    mut news: GameMessages,
    phase: Res<State<Phase>>,
    mut next: ResMut<NextState<Phase>>,
) {
    if news.reset().is_some() || *phase != game.board.phase() {
        next.set(game.board.phase());
    }
}

fn is_any_pending(phase: Res<NextState<Phase>>, mode: Res<NextState<Mode>>) -> bool {
    !matches!((&*phase, &*mode), (NextState::Unchanged, NextState::Unchanged))
}

fn enter_states(world: &mut World) {
    world.run_schedule(StateTransition);
}
