//! Surefoot, a Minesweeper on Bevy, and the parts of it that other programs can use.
//!
//! - [`logic`] is Minesweeper without a window: rules, the generator, the solver, the auto-player and replays. With
//!   `default-features = false` it brings no Bevy.
//! - `board` has `BoardPlugin`, which puts playable boards into any Bevy app. It needs the `window` feature.
//! - [`run`] is the game and its commands.
//!
//! `docs/architecture.md` shows how the rest is laid out.

// Parts of the Bevy-free code serve only the window, or only the desktop.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

// From the bottom up. A module uses only those before it, which `tests/product/layers.rs` checks.
pub mod logic;

// What all the Bevy code shares.
#[cfg(feature = "window")]
mod commands;
#[cfg(feature = "window")]
mod frame_order;
#[cfg(feature = "window")]
mod notices;

mod platform;

mod content;

mod game_store;

#[cfg(feature = "window")]
mod solver_jobs;
#[cfg(feature = "window")]
mod theme;

#[cfg(feature = "window")]
pub mod board;

#[cfg(feature = "window")]
mod game;
#[cfg(feature = "window")]
mod ui;

#[cfg(feature = "window")]
mod features;

// The ways in.
#[cfg(feature = "window")]
mod app;
#[cfg(feature = "bench")]
mod bench;
#[cfg(not(target_family = "wasm"))]
mod cli;
#[cfg(any(test, feature = "fuzz"))]
#[doc(hidden)]
pub mod fuzz;

#[cfg(test)]
mod testing;

/// Runs the game, or the command that the process's arguments name.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        all(target_family = "wasm", feature = "window") => app::open(),
        target_family = "wasm" => std::process::ExitCode::FAILURE,
        _ => cli::run(),
    }
}
