//! The game as an ECS: cell entities, the turn, and the states. It runs without a window.

mod archive;
mod cells;
mod coach;
mod dealing;
mod driver;
mod moves;
mod pace;
mod presets;
mod profile;
mod round;
mod saves;
mod school;
mod table;
mod thinker;
mod turn;
mod viewer;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use crate::{
    content::{languages::Language, mods::Mods, setup::Options},
    platform::storage::Store,
};

#[cfg(feature = "bench")]
pub use self::saves::keep_saving;
pub use self::{
    archive::{Archive, Filing},
    cells::EcsCells,
    coach::{Coach, Help},
    driver::{Request, Requests},
    pace::{Pace, Pacing, Waker},
    presets::{Choice, asset_source},
    profile::{Profile, System},
    round::{Now, Purpose, Round},
    saves::Saves,
    school::{School, Study},
    table::{Dealt, Rewound},
    thinker::Thinker,
    turn::{Revealed, TurnEnded},
    viewer::{Playlist, Transport, Viewer},
};

/// What the game starts from.
pub struct Launch {
    pub store: Store,
    pub mods: Mods,
    pub options: Options,
    /// Replays to show at once.
    pub playlist: Option<Playlist>,
    /// In place of the player's setting, until they change that.
    pub language: Option<&'static Language>,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Stage {
    #[default]
    Loading,
    /// An asset could not be loaded.
    Failed,
    /// Waiting to hear from the store whether there is a game to go on with.
    Restoring,
    Running,
}

/// Follows the rules' own status once a frame. Within a frame only that status is up to date.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    #[default]
    Ready,
    Playing,
    Paused,
    Asking,
    Won,
    Lost,
}

/// The order of `PreUpdate`. States change right after it, so `Update` draws what this frame did.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Devices become requests and commands.
    Input,
    /// Menus and files become requests.
    Command,
    /// Requests are carried out, one turn each.
    Play,
    /// What a turn means beyond the board.
    Record,
}

/// Needs Bevy's states and assets, the latter reading from [`asset_source`].
pub fn add(app: &mut App, Launch { store, mods, mut options, playlist, language }: Launch) {
    let profile = Profile { language, ..Profile::open(store) };
    profile.speak();
    let wake = app.world().get_resource::<Waker>().map_or_else(|| std::sync::Arc::new(|| {}) as _, |it| it.0.clone());
    let (archive, mut saves) = (Archive::open(profile.store.clone(), wake.clone()), Saves::default());
    saves.ask(&archive, table::wanted_at_launch(options.clone()), saves::Otherwise::Deal);
    app.insert_resource(Thinker::new(wake)).insert_resource(archive).insert_resource(saves);
    if options == Options::default() {
        options = profile.usual_game(&mods);
    }
    let steps = (Step::Input, Step::Command, Step::Play, Step::Record);
    app.init_state::<Stage>()
        .init_state::<Phase>()
        .init_resource::<Now>()
        .init_resource::<Pace>()
        .insert_resource(profile)
        .insert_resource(mods)
        .insert_resource(Choice { options, problem: None, dealt: None })
        .configure_sets(PreUpdate, steps.chain().run_if(in_state(Stage::Running)))
        .add_loading_state(
            LoadingState::new(Stage::Loading)
                .continue_to_state(Stage::Restoring)
                .on_failure_continue_to_state(Stage::Failed),
        )
        .add_systems(Update, run_once_restored.run_if(in_state(Stage::Restoring)))
        .add_plugins((cells::plugin, turn::plugin, driver::plugin, presets::plugin, profile::plugin, coach::plugin))
        .add_plugins((archive::plugin, saves::plugin, viewer::plugin, school::plugin, thinker::plugin));
    app.world_mut().resource_mut::<Requests>().extend(playlist.map(Request::Watch));
}

fn run_once_restored(saves: Res<Saves>, mut stage: ResMut<NextState<Stage>>, mut pace: ResMut<Pace>) {
    if saves.has_answer() {
        stage.set(Stage::Running);
        pace.next_frame();
    }
}
