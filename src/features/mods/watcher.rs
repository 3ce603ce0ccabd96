//! Reloads the mods when one of their files is saved.

use bevy::{prelude::*, winit::WinitPlugin};

use crate::{
    content::mods::Mods,
    frame_order::FrameSet,
    platform::{desktop::FileWatcher, redraw::Waker},
};

#[derive(Resource)]
struct ModWatcher(FileWatcher);

pub fn plugin(app: &mut App) {
    // With no event loop there is no frame to wake, and tests reload at moments of their own.
    if app.is_plugin_added::<WinitPlugin>() {
        let wake = app.world().resource::<Waker>().0.clone();
        let watcher = FileWatcher::start(app.world().resource::<Mods>().sources(), move || wake());
        app.insert_resource(ModWatcher(watcher)).add_systems(PreUpdate, reload_saved_mods.in_set(FrameSet::Receive));
    }
}

fn reload_saved_mods(watcher: Res<ModWatcher>, mut mods: ResMut<Mods>) {
    if watcher.0.take_change() {
        mods.reload();
    }
    if mods.is_changed() {
        watcher.0.watch(mods.sources());
    }
}
