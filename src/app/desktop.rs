//! The game in a desktop's window.

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
};

use super::{add_game, engine};
use crate::{
    content::mods::Mods,
    game::{Launch, add_asset_sources},
    logic::{message::say, problem::Problem},
    platform::{
        desktop::{graphics, placement::StoredPlacement, window},
        storage::Store,
    },
};

/// Runs until the window is closed. `extend` may add to the app first.
pub fn open(store: Store, mods: Mods, launch: Launch, extend: impl FnOnce(&mut App)) -> Result<(), Problem> {
    window::check_display()?;
    let mut app = App::new();
    let placement = StoredPlacement::open(&store);
    add_asset_sources(&mut app, &store);
    app.add_plugins(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
        .add_plugins(engine::plugins(placement.window(), graphics::plugin))
        .insert_resource(placement);
    add_game(&mut app, store, mods, launch);
    extend(app.add_plugins(window::plugin));
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("window-failed").into()),
    }
}
