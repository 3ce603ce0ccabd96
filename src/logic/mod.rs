//! Minesweeper without a window.

pub(crate) mod autoplay;
pub(crate) mod formats;
pub(crate) mod generate;
pub(crate) mod hints;
pub(crate) mod message;
pub(crate) mod preset;
pub(crate) mod problem;
mod public;
pub(crate) mod random;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod work;

pub use self::public::*;
