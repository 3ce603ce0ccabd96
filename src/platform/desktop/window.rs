//! What the window needs from a desktop: a display, and a thread that wakes it on time.

use std::{
    env,
    io::{self, Write},
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use bevy::prelude::*;

use super::{preferences, requests};
use crate::{
    logic::message::{Phrase, say},
    platform::{
        background::Wake,
        redraw::{self, Waker},
    },
};

/// Fails where there is no display, and makes any later failure to open the window a plain message.
pub fn check_display() -> Result<(), Phrase> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(say!("no-display"));
    }
    explain_startup_panics();
    Ok(())
}

pub fn plugin(app: &mut App) {
    let wake = app.world().resource::<Waker>().0.clone();
    redraw::sleep_between_frames(app, start_alarm(wake));
    app.add_plugins((preferences::plugin, requests::plugin));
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
