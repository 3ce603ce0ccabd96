//! Puts the game together, and opens its window.

mod engine;
#[cfg(not(target_family = "wasm"))]
mod errands;
mod failure;
mod files;
mod flat;
mod pacing;
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod platform;

#[cfg(not(target_family = "wasm"))]
mod preferences;
#[cfg(not(target_family = "wasm"))]
mod screen_reader;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::PresentMode};

pub use self::platform::open;
#[cfg(feature = "bench")]
pub use self::{engine::open_empty, pacing::waker, platform::open_with};
use crate::{
    input,
    play::{self, Launch, Profile},
    screens, skin, view,
};

fn add_game(app: &mut App, launch: Launch) {
    play::add(app, launch);
    app.add_plugins((skin::plugin, view::plugin, screens::plugin, input::plugin, failure::plugin))
        .add_systems(Update, follow_vsync.run_if(resource_changed::<Profile>));
}

fn follow_vsync(profile: Res<Profile>, window: Single<&mut Window>) {
    let mode = if profile.settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.into_inner().map_unchanged(|window| &mut window.present_mode).set_if_neq(mode);
}
