//! The game that every feature plugs into: the main board, what is being played on it, and the player's profile.

mod advice;
mod advice_drawing;
mod choice;
mod current;
mod launch;
mod play_commands;
mod preset_assets;
mod profile;
mod start_game;
mod states;
mod store_client;
#[cfg(test)]
mod tests;
mod theme_choice;

use bevy::prelude::*;

pub use self::{
    advice::{Advice, CloseExplanation, Explain, ExplanationWanted},
    choice::Choice,
    current::{CurrentGame, CurrentGameMut, GameInfo, GameMutItem, GameNews, GameRefItem, MainBoard, MainQueue},
    launch::Launch,
    play_commands::{CancelDeal, Choose, Leave, MakeMove, NewGame, Pause, PickFile, Playlist, SameBoard, Undo, Watch},
    preset_assets::add_asset_sources,
    profile::Profile,
    start_game::{GameSwitch, NextGame, OldGame, WithoutSave},
    states::{AppState, Mode},
    store_client::{GameStoreClient, StoreRestarted},
};

/// Needs the resources `Launch`, `Store` and `Mods`, and the asset sources of [`add_asset_sources`].
pub fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, current::plugin, profile::plugin, store_client::plugin, preset_assets::plugin))
        .add_plugins((choice::plugin, launch::plugin, start_game::plugin, play_commands::plugin, theme_choice::plugin))
        .add_plugins((advice::plugin, advice_drawing::plugin));
}
