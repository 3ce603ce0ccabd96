//! Surefoot, a Minesweeper on Bevy.
//!
//! Every cell is an entity with `Mine`, `Count`, `Covered` and `Flagged` (`play::cells`). Systems
//! pick the cell under the pointer (`input`), spread a reveal through messages and decide a win or
//! a loss (`play::turn`), and draw and animate the sprites (`view`). `docs/architecture.md` has the map.
//!
//! The stable interfaces are the command line and the file formats; [`run`] is all that is public.

// Much of the core serves only the window.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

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

#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod screens;
#[cfg(feature = "game")]
mod skin;
#[cfg(feature = "game")]
mod view;
#[cfg(feature = "game")]
mod window;

/// Runs the game, or the command that the process's arguments name.
pub fn run() -> std::process::ExitCode {
    cli::run()
}
