//! Puts Bevy and the game's plugins together, and opens the window.

#[cfg(not(target_family = "wasm"))]
mod desktop;
mod engine;
mod failure_screen;
mod pipeline_2d;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::desktop::open;
#[cfg(feature = "bench")]
pub use self::engine::open_empty;
#[cfg(target_family = "wasm")]
pub use self::web::open;

use bevy::{
    camera::CompositingSpace,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use crate::{
    board::BoardPlugin,
    content::mods::Mods,
    game::{AppState, GameInfo, Launch},
    platform::{blending::blends_in_srgb, redraw::RedrawRequests, storage::Store},
};

/// Shaders and glyphs take a few frames to reach the graphics card. A browser has them in the second.
const WARM_UP_FRAMES: u32 = if cfg!(target_family = "wasm") { 4 } else { 12 };

/// Adds all of the game to an app that has Bevy's plugins.
fn add_game(app: &mut App, store: Store, mods: Mods, launch: Launch) {
    app.insert_resource(store)
        .insert_resource(mods)
        .insert_resource(launch)
        .add_plugins((
            BoardPlugin,
            crate::game::plugin,
            crate::ui::plugin,
            crate::features::plugin,
            failure_screen::plugin,
        ))
        .add_observer(|_: On<Add, GameInfo>, commands: Commands| spawn_camera(commands))
        .add_systems(OnEnter(AppState::Failed), spawn_camera)
        .add_systems(Update, warm_up);
}

/// The camera comes with the first thing to show, since drawing an empty window would only slow the loading.
fn spawn_camera(mut commands: Commands) {
    commands
        .spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled))
        .insert_if(CompositingSpace::Srgb, blends_in_srgb);
}

fn warm_up(cameras: Query<(), With<Camera>>, mut frames_drawn: Local<u32>, mut redraw: ResMut<RedrawRequests>) {
    if *frames_drawn < WARM_UP_FRAMES {
        *frames_drawn += u32::from(!cameras.is_empty());
        redraw.next_frame();
    }
}
