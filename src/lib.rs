//! Surefoot, a Minesweeper on Bevy.
//!
//! Every cell is an entity with `Mine`, `Count`, `Covered` and `Flagged` (`play::cells`). Systems
//! pick the cell under the pointer (`input`), spread a reveal through messages and decide a win or
//! a loss (`play::turn`), and draw and animate the sprites (`view`). `docs/architecture.md` has the map.
//!
//! The stable interfaces are the command line and the file formats; [`run`] is all that is public.

// Parts of the core serve only the window, or only the desktop.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

mod autoplay;
#[cfg(feature = "bench")]
mod bench;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod formats;
mod generate;
mod lessons;
mod link;
mod locale;
mod mods;
#[cfg(feature = "window")]
mod narration;
#[cfg(target_family = "wasm")]
mod page;
mod play;
mod problem;
mod records;
mod replay;
mod rules;
mod setup;
mod shipped;
mod solver;
mod storage;
mod thinking;

mod hints;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod screens;
#[cfg(feature = "window")]
mod skin;
#[cfg(feature = "window")]
mod view;
#[cfg(feature = "window")]
mod window;

/// Runs the game, or the command that the process's arguments name.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        target_family = "wasm" => window::open(),
        _ => cli::run(),
    }
}
