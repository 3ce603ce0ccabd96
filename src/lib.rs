//! Surefoot, a Minesweeper on Bevy.
//!
//! Every cell is an entity with `Mine`, `Count`, `Covered` and `Flagged` (`play::cells`). Systems
//! pick the cell under the pointer (`input`), spread a reveal through messages and decide a win or
//! a loss (`play::turn`), and draw and animate the sprites (`view`). `docs/architecture.md` has the map.
//!
//! The stable interfaces are the command line and the file formats; [`run`] is all that is public.

// Much of the core serves only the window.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "bench")]
mod bench;
mod cli;
mod formats;
mod generate;
mod locale;
mod mods;
mod play;
mod problem;
mod rules;
mod setup;
mod shipped;
mod storage;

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
    cli::run()
}
