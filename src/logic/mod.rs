//! Minesweeper without a window: the rules, the generator, the solver, the auto-player and replays.
//!
//! [`Rules`] deal boards. A [`Game`] takes [`Move`]s, and shows a [`Position`]. The solver's [`Analysis`] of that has
//! the safe cells, the mines and the odds. A [`Replay`] is a game as a file, and has its [`Statistics`].
//!
//! ```
//! use surefoot::logic::{Game, Guessing, Move, Point, Rules, Status};
//!
//! let mut game = Game::new(&Rules::new(9, 9, 10)?.with_guessing(Guessing::Never)?, 7)?;
//! game.play(Move::Open(Point::new(4, 4)))?;
//! while game.status() == Status::Playing {
//!     for point in game.position().analyse()?.safe_cells() {
//!         game.play(Move::Open(point))?;
//!     }
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), surefoot::logic::Error>(())
//! ```
//!
//! With `default-features = false`, the crate depends on neither Bevy nor Fluent.

pub(crate) mod autoplay;
pub(crate) mod bits;
pub(crate) mod clicks;
pub(crate) mod explanation;
pub(crate) mod formats;
pub(crate) mod generate;
pub(crate) mod hints;
pub(crate) mod message;
pub(crate) mod preset;
pub(crate) mod problem;
mod public;
pub(crate) mod puzzle;
pub(crate) mod random;
pub(crate) mod replay;
pub(crate) mod rules;
pub(crate) mod solver;
pub(crate) mod variant;
pub(crate) mod work;

pub use self::public::*;
