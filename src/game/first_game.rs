//! What the game starts from, and its first board: the unfinished game of last time, or a new one.

use bevy::prelude::*;

use super::{
    chosen_game::ChosenGame,
    current::MainQueue,
    play_commands::{Analyse, Playlist, WatchReplay},
    preset_assets::take_loaded_presets,
    profile::Profile,
    start_game::{GameSwitch, IfNoSave},
    states::AppState,
};
use crate::{
    content::{languages::Language, mods::Mods, setup::Options},
    logic::{replay::Replay, solver::Position},
};

/// What the command line or the page's address asks for.
#[derive(Resource, Default)]
pub struct Launch {
    pub options: Options,
    /// Replays to show at once.
    pub replays: Vec<Replay>,
    /// A position to analyse at once.
    pub position: Option<Position>,
    /// In place of the player's setting, until they change that.
    pub language: Option<&'static Language>,
    /// Likewise.
    pub cell_size: Option<u32>,
    /// Where the console view is wanted, what prints it.
    pub print: Option<fn(&str)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(AppState::Running), open_first_game.after(take_loaded_presets));
}

/// With no options, goes on with the game that was on screen last. With some, with the latest that they dealt.
pub fn open_first_game(
    mut launch: ResMut<Launch>,
    mods: Res<Mods>,
    profile: Res<Profile>,
    mut choice: ResMut<ChosenGame>,
    mut switch: ResMut<GameSwitch>,
    mut queue: MainQueue,
) {
    if let Some(position) = launch.options.position().cloned() {
        launch.options = default();
        launch.position = Some(position);
    }
    if let Some(position) = launch.position.clone() {
        queue.push(Analyse::from(position));
    }
    let options = launch.options.clone();
    if options == Options::default() {
        choice.options = profile.usual_game(&mods);
        switch.find_save(|save| !save.is_aside, IfNoSave::Deal);
    } else {
        choice.options = options.clone();
        switch.find_save(
            move |save| save.options.as_ref().is_some_and(|it| it.names_same_game(&options)),
            IfNoSave::Deal,
        );
    }
    if let Some(playlist) = Playlist::of(std::mem::take(&mut launch.replays)) {
        queue.push(WatchReplay(playlist));
    }
}
