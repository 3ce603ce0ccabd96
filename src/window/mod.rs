//! Puts the game together, and opens its window.

#[cfg(not(target_family = "wasm"))]
mod errands;
mod failure;
mod files;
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

use std::num::NonZeroU32;

use bevy::{
    app::PluginGroupBuilder,
    asset::{AssetMetaCheck, io::AssetSourceId},
    prelude::*,
    window::PresentMode,
};

pub use self::platform::open;
#[cfg(feature = "bench")]
pub use self::{pacing::waker, platform::open_with};
use crate::{
    input,
    locale::say,
    play::{self, Launch, Profile},
    screens, skin, view,
};

/// Bevy's plugins, named one by one: the default group would bring lights and log filters into the download.
fn engine(app: &mut App, window: Window) -> PluginGroupBuilder {
    let window = Window {
        title: say!("title").into(),
        name: Some("surefoot".into()),
        desired_maximum_frame_latency: NonZeroU32::new(1),
        ..window
    };
    app.register_asset_source(AssetSourceId::Default, play::asset_source());
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add(bevy::winit::WinitPlugin::default())
        .add(bevy::render::RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(bevy::core_pipeline::CorePipelinePlugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::audio::AudioPlugin::default())
        .add(bevy::state::app::StatesPlugin)
}

/// The same engine with a camera and nothing else. It prints a line once it has drawn a frame.
#[cfg(feature = "bench")]
pub fn open_empty() {
    let mut app = App::new();
    let engine = engine(&mut app, Window { resolution: (1120, 720).into(), ..default() });
    let announce = |frames: Res<bevy::diagnostic::FrameCount>| {
        if frames.0 == 1 {
            println!("drawn");
        }
    };
    app.add_plugins(engine).add_systems(Update, announce).world_mut().spawn((Camera2d, Msaa::Off));
    app.run();
}

fn add_game(app: &mut App, launch: Launch) {
    play::add(app, launch);
    app.add_plugins((skin::plugin, view::plugin, screens::plugin, input::plugin, failure::plugin))
        .add_systems(Update, follow_vsync.run_if(resource_changed::<Profile>));
}

fn follow_vsync(profile: Res<Profile>, window: Single<&mut Window>) {
    let mode = if profile.settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.into_inner().map_unchanged(|window| &mut window.present_mode).set_if_neq(mode);
}
