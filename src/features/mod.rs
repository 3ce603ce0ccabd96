//! One folder and one plugin for each feature, with its commands, its systems and its screens.
//!
//! No feature names another. Deleting a folder and its lines here leaves a game that builds.

mod analyser;
mod assists;
mod autoplay;
mod console;
mod custom_game;
mod daily;
mod editor;
mod figures;
mod hints;
mod large_boards;
mod lessons;
mod mods;
mod odds;
mod open_files;
mod pencil;
mod playback;
mod presets;
mod puzzles;
mod race;
mod records;
mod refused_step;
mod results;
mod rules_panel;
mod saves;
mod settings;
mod sharing;
mod sound;
mod speech;

use bevy::prelude::*;

/// The benchmark of the store times this system, and so alone needs a feature.
#[cfg(feature = "bench")]
pub use self::saves::keep_saving;

pub fn plugin(app: &mut App) {
    app.add_plugins(analyser::plugin);
    app.add_plugins(assists::plugin);
    app.add_plugins(autoplay::plugin);
    app.add_plugins(console::plugin);
    app.add_plugins(custom_game::plugin);
    app.add_plugins(daily::plugin);
    app.add_plugins(editor::plugin);
    app.add_plugins(figures::plugin);
    app.add_plugins(hints::plugin);
    app.add_plugins(large_boards::plugin);
    app.add_plugins(lessons::plugin);
    app.add_plugins(mods::plugin);
    app.add_plugins(odds::plugin);
    app.add_plugins(open_files::plugin);
    app.add_plugins(pencil::plugin);
    app.add_plugins(playback::plugin);
    app.add_plugins(presets::plugin);
    app.add_plugins(puzzles::plugin);
    app.add_plugins(race::plugin);
    app.add_plugins(records::plugin);
    app.add_plugins(refused_step::plugin);
    app.add_plugins(results::plugin);
    app.add_plugins(rules_panel::plugin);
    app.add_plugins(saves::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(sharing::plugin);
    app.add_plugins(sound::plugin);
    app.add_plugins(speech::plugin);
}
