//! The game that every feature plugs into: the main board, what is being played on it, and the player's profile.

mod advice;
mod advice_drawing;
mod background;
mod canvas;
mod chosen_game;
mod current;
mod first_game;
mod play_commands;
mod preset_assets;
mod profile;
mod start_game;
mod states;
mod store_client;
#[cfg(test)]
mod tests;
mod theme_choice;
mod undo_history;

use bevy::prelude::*;

pub use self::{
    advice::{Advice, CloseExplanation, Explain, ExplainAgain, ExplanationWanted},
    canvas::Canvas,
    chosen_game::ChosenGame,
    current::{CurrentGame, CurrentGameMut, GameInfo, GameMessages, GameMutItem, GameRefItem, MainBoard, MainQueue},
    first_game::Launch,
    play_commands::{
        Analyse, CancelDeal, ChooseGame, MakeMove, NewGame, Paste, Pause, PickFile, Playlist, Redo, ReturnToGame,
        SameBoard, Undo, WatchReplay,
    },
    preset_assets::add_asset_sources,
    profile::Profile,
    start_game::{GameSwitch, IfNoSave, NextGame, OldGame},
    states::{AppState, Mode},
    store_client::{BestTimeSet, GameStoreClient, StoreRestarted},
    undo_history::UndoHistory,
};

// A page reads its address between these two.
#[cfg(target_family = "wasm")]
pub use self::{first_game::open_first_game, preset_assets::take_loaded_presets};

/// Needs the resources `Launch`, `Store` and `Mods`, and the asset sources of [`add_asset_sources`].
pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, current::plugin, profile::plugin, store_client::plugin, preset_assets::plugin))
        .add_plugins((
            chosen_game::plugin,
            first_game::plugin,
            start_game::plugin,
            play_commands::plugin,
            theme_choice::plugin,
            background::plugin,
        ))
        .add_plugins((advice::plugin, advice_drawing::plugin));
}
