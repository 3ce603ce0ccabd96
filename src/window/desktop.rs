//! What the window needs from a desktop: a display, threads to wake it, and files to watch.

use std::{
    env,
    io::{self, Write},
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
};

use super::{
    errands,
    pacing::{self, Alarm},
    preferences, screen_reader,
};
use crate::{
    content::mods::Mods,
    logic::{
        message::{Phrase, say},
        problem::Problem,
    },
    platform::desktop::FileWatcher,
    play::{Launch, Stage, Step},
    view::Console,
};

pub fn open(launch: Launch, console: bool) -> Result<(), Problem> {
    open_with(launch, |app| {
        if console {
            // Whoever was reading may have gone, and the game goes on.
            app.insert_resource(Console::new(|block| _ = writeln!(io::stdout(), "{block}")));
        }
    })
}

pub fn open_with(launch: Launch, extend: impl FnOnce(&mut App)) -> Result<(), Problem> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(say!("no-display").into());
    }
    explain_startup_panics();
    let mut app = App::new();
    let resize_constraints = WindowResizeConstraints { min_width: 340.0, min_height: 320.0, ..default() };
    let engine =
        super::engine::plugins(&mut app, Window { resolution: (1120, 720).into(), resize_constraints, ..default() });
    app.add_plugins((
        LogPlugin { level: Level::ERROR, filter: String::new(), ..default() },
        engine,
        pacing::plugin,
        errands::plugin,
        preferences::plugin,
        screen_reader::plugin,
    ));
    let wake = pacing::waker(&app);
    app.insert_resource(ModWatcher(FileWatcher::start(launch.mods.sources(), wake.clone())))
        .insert_resource(alarm(wake))
        .add_systems(PreUpdate, reload_saved_mods.before(Step::Input).run_if(in_state(Stage::Running)));
    extend(&mut app);
    super::add_game(&mut app, launch);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("window-failed").into()),
    }
}

/// The engine panics where it finds no display or driver, and offers no way to ask first.
fn explain_startup_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match startup_fault(panic.payload_as_str().unwrap_or_default()) {
        Some(reason) => {
            _ = writeln!(io::stderr(), "{reason}");
            std::process::exit(1);
        }
        None => usual(panic),
    }));
}

fn startup_fault(panic: &str) -> Option<Phrase> {
    let library = panic.split([' ', '"', ':']).find(|word| word.starts_with("lib") && word.contains(".so"));
    match library {
        Some(library) => Some(say!("no-library", library = library)),
        None if panic.contains("event loop") => Some(say!("display-unreachable")),
        None => {
            ["Unable to find a GPU", "wgpu surface"].iter().any(|sign| panic.contains(sign)).then(|| say!("no-driver"))
        }
    }
}

fn alarm(wake: impl Fn() + Send + 'static) -> Alarm {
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
    Alarm(Box::new(move |delay| _ = sender.send(delay)))
}

#[derive(Resource)]
struct ModWatcher(FileWatcher);

fn reload_saved_mods(watcher: Res<ModWatcher>, mut mods: ResMut<Mods>) {
    if watcher.0.take_change() {
        mods.reload();
    }
    if mods.is_changed() {
        watcher.0.watch(mods.sources());
    }
}
