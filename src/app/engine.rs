//! The parts of Bevy that the game runs on.

use std::num::NonZeroU32;

use bevy::{
    app::PluginGroupBuilder,
    asset::{AssetMetaCheck, UnapprovedPathMode},
    prelude::*,
};

use crate::logic::message::say;

/// Bevy's plugins, named one by one: the default group would bring lights and log filters into the download.
pub(super) fn plugins(window: Window, renderer: impl Plugin) -> PluginGroupBuilder {
    let window = Window {
        title: say!("title").into(),
        name: Some("surefoot".into()),
        desired_maximum_frame_latency: NonZeroU32::new(1),
        ..window
    };
    // A preset that the player opens may lie anywhere.
    let assets =
        AssetPlugin { meta_check: AssetMetaCheck::Never, unapproved_path_mode: UnapprovedPathMode::Allow, ..default() };
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(TaskPoolPlugin::default())
        .add(bevy::diagnostic::FrameCountPlugin)
        .add(bevy::time::TimePlugin)
        .add(TransformPlugin)
        .add(bevy::input::InputPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(bevy::a11y::AccessibilityPlugin)
        .add(bevy::input_focus::InputFocusPlugin)
        .add(assets)
        .add(bevy::winit::WinitPlugin::default())
        .add(renderer)
        .add(ImagePlugin::default())
        .add(bevy::mesh::MeshPlugin)
        .add(bevy::camera::CameraPlugin)
        .add(super::pipeline_2d::plugin)
        .add(bevy::sprite::SpritePlugin)
        .add(bevy::sprite_render::SpriteRenderPlugin)
        .add(bevy::text::TextPlugin)
        .add(bevy::ui::UiPlugin)
        .add(bevy::ui_render::UiRenderPlugin)
        .add(bevy::state::app::StatesPlugin)
}

/// The same engine with a camera and nothing else. It prints a line once it has drawn a frame.
#[cfg(feature = "bench")]
pub fn open_empty() {
    let mut app = App::new();
    let window = Window { resolution: crate::platform::desktop::placement::USUAL_SIZE.into(), ..default() };
    let engine = plugins(window, crate::platform::desktop::graphics::plugin);
    let announce = |frames: Res<bevy::diagnostic::FrameCount>| {
        if frames.0 == 1 {
            println!("drawn");
        }
    };
    app.add_plugins(engine).add_systems(Update, announce).world_mut().spawn((Camera2d, Msaa::Off));
    app.run();
}
