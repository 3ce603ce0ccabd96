//! Puts the game together, and opens its window.

mod desktop;
mod failure;
mod pacing;

#[cfg(test)]
pub mod testing;

use std::num::NonZeroU32;

use bevy::{
    app::PluginGroupBuilder,
    asset::{AssetMetaCheck, io::AssetSourceId},
    log::{Level, LogPlugin},
    prelude::*,
    window::{PresentMode, WindowResizeConstraints},
};

pub use self::desktop::open;
#[cfg(feature = "bench")]
pub use self::{desktop::open_with, pacing::waker};
use crate::{
    input,
    locale::say,
    play::{self, Launch, Profile},
    screens, skin, view,
};

fn engine(app: &mut App) -> PluginGroupBuilder {
    let window = Window {
        title: say!("title").into(),
        name: Some("surefoot".into()),
        resolution: (1120, 720).into(),
        resize_constraints: WindowResizeConstraints { min_width: 340.0, min_height: 320.0, ..default() },
        desired_maximum_frame_latency: NonZeroU32::new(1),
        ..default()
    };
    app.register_asset_source(AssetSourceId::Default, play::asset_source());
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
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
