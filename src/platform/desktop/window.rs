//! What the window needs from a desktop: a display, an icon, word of being minimised, and a thread that wakes it on
//! time.

use std::{
    env, panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::NonSendMarker,
    image::ImageType,
    prelude::*,
    window::{OnMonitor, WindowCreated, WindowEvent, WindowFocused, WindowOccluded},
    winit::WINIT_WINDOWS,
};

use super::{
    placement, preferences, requests, sound,
    terminal::{complain, is_watched},
};
use crate::{
    frame_order::FrameSet,
    logic::message::{Phrase, say},
    platform::{
        background::Wake,
        clock::Now,
        messages::PlatformTraits,
        redraw::{self, RedrawRequests, Waker},
    },
};

/// A window manager may take the focus first, and mark the window as minimised a moment later.
const MINIMISING_TAKES: Duration = Duration::from_millis(300);

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

fn is_wayland() -> bool {
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Fails where there is no display, and makes any later failure to open the window a plain message.
pub fn check_display() -> Result<(), Phrase> {
    if cfg!(all(unix, not(target_os = "macos"))) && !is_wayland() && !is_set("DISPLAY") {
        return Err(say!("no-display"));
    }
    explain_startup_panics();
    Ok(())
}

pub fn plugin(app: &mut App) {
    let wake = app.world().resource::<Waker>().0.clone();
    redraw::sleep_between_frames(app, start_alarm(wake));
    app.insert_resource(PlatformTraits { is_mac: cfg!(target_os = "macos"), is_wayland: is_wayland() })
        .add_plugins((placement::plugin, preferences::plugin, requests::plugin, sound::plugin))
        .add_observer(unlink_from_monitor)
        .add_systems(Startup, use_latin_title.run_if(is_wayland))
        .add_systems(PreUpdate, (set_icon, report_minimising).in_set(FrameSet::Receive));
}

/// Bevy 0.19.1 despawns a window with its monitor, and so would quit when a laptop's lid closes.
fn unlink_from_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

/// On Wayland the windowing library may draw the title itself, with a single font.
fn use_latin_title(mut window: Single<&mut Window>) {
    window.title = window.title.replace(|letter: char| !letter.is_ascii(), "").trim().into();
}

/// For the title bar on Windows and X11. Other desktops take the icon from the installed app.
fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) -> Result {
    for created in created.read() {
        let (png, kind) = (include_bytes!("../../../assets/desktop/surefoot.png"), ImageType::Extension("png"));
        let image = Image::from_buffer(png, kind, default(), true, default(), RenderAssetUsages::MAIN_WORLD)?;
        let size = image.size();
        let icon = winit::window::Icon::from_rgba(image.data.unwrap_or_default(), size.x, size.y)?;
        WINIT_WINDOWS
            .with_borrow(|windows| windows.get_window(created.window).map(|it| it.set_window_icon(Some(icon))));
    }
    Ok(())
}

/// Sends the event that only macOS sends by itself. Wayland does not tell at all.
fn report_minimising(
    window: Single<(Entity, &Window)>,
    now: Res<Now>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut events: MessageWriter<WindowEvent>,
    mut redraw: ResMut<RedrawRequests>,
    mut was_minimised: Local<bool>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    if focus_changes.read().any(|change| !change.focused) {
        redraw.frame_at(now.get() + MINIMISING_TAKES);
    }
    let ask = || WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.is_minimized());
    let is_minimised = !window.focused && ask() == Some(true);
    if std::mem::replace(&mut *was_minimised, is_minimised) != is_minimised {
        events.write(WindowOccluded { window: entity, occluded: is_minimised }.into());
    }
}

/// The engine panics where it finds no display or driver, and offers no way to ask first.
fn explain_startup_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match startup_fault(panic.payload_as_str().unwrap_or_default()) {
        Some(reason) => {
            complain(reason);
            std::process::exit(1);
        }
        // The game outlasts a panic on any other thread.
        None if !is_watched() && thread::current().name() == Some("main") => complain(panic),
        None => usual(panic),
    }));
}

fn startup_fault(panic: &str) -> Option<Phrase> {
    let library = panic.split([' ', '"', ':']).find(|word| word.starts_with("lib") && word.contains(".so"));
    match library {
        Some(library) => Some(say!("no-library", library = library)),
        None if panic.contains("event loop") => Some(say!("display-unreachable")),
        None => panic.contains("wgpu surface").then(|| say!("no-driver")),
    }
}

fn start_alarm(wake: Wake) -> impl Fn(Option<Duration>) + Send + Sync {
    let (sender, delays) = mpsc::channel();
    thread::spawn(move || {
        let mut delay = None;
        loop {
            delay = match delays.recv_timeout(delay.unwrap_or(Duration::MAX)) {
                Ok(new) => new,
                Err(RecvTimeoutError::Timeout) => {
                    wake();
                    None
                }
                Err(RecvTimeoutError::Disconnected) => return,
            };
        }
    });
    move |delay| _ = sender.send(delay)
}

#[cfg(test)]
mod tests {
    use bevy::window::HasWindows;

    use super::*;

    #[test]
    fn the_window_outlasts_its_monitor() {
        let mut world = World::new();
        world.add_observer(unlink_from_monitor);
        let monitor = world.spawn(HasWindows::default()).id();
        let window = world.spawn((Window::default(), OnMonitor(monitor))).id();
        world.flush();
        world.despawn(monitor);
        assert!(world.get::<Window>(window).is_some());
    }
}
