//! Surefoot, a Minesweeper on Bevy.
//!
//! Every cell is an entity with `Mine`, `Count`, `Covered` and `Flagged` (`play/cells.rs`). Those
//! components are the state of the game, and these systems work on them:
//!
//! | Job | Systems | In |
//! |---|---|---|
//! | Picking | `route_input`, which asks `pick` for the cell at each event | `input/` |
//! | Spreading a reveal, through `Revealed` messages | `apply_action`, `propagate_reveal` | `play/turn.rs` |
//! | Winning and losing, as `Phase` states | `conclude` | `play/turn.rs` |
//! | Sprites and animation | `draw_board`, `start_animations` | `view/` |
//! | Loading the presets of `assets/presets` | `shelve_shipped_presets` | `play/presets.rs` |
//!
//! The stable interfaces are the command line and the file formats; [`run`] is all that is public.

// Parts of the core serve only the window, or only the desktop.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

// From the bottom up. A module uses only those before it, which `tests/product/layers.rs` checks.

pub mod logic;

mod platform;

mod content;

mod game_store;
#[cfg(feature = "window")]
mod thinking;

// The game as entities, systems and states. Bevy begins here.
#[cfg(feature = "window")]
mod play;

// What shows, and what the player does to it.
#[cfg(feature = "window")]
mod skin;
#[cfg(feature = "window")]
mod view;

#[cfg(feature = "window")]
mod screens;

#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod window;

// The ways in.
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
            all(target_family = "wasm", feature = "window") => window::open(),
    target_family = "wasm" => std::process::ExitCode::FAILURE,
            _ => cli::run(),
        }
}
