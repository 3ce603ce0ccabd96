//! The library's whole interface. All that is `pub` here is a promise, and checks its input before the rest sees it.
//!
//! The types that come from other modules keep their fields and their other methods `pub(crate)`.

mod error;
mod game;
mod point;
mod position;
mod replay;
mod rules;

pub use self::{
    error::Error,
    game::Game,
    point::{Move, Point},
    position::Analysis,
};
pub use super::{
    autoplay::AutoplayResult,
    replay::{Replay, Statistics},
    rules::{Face, FirstClick, Guessing, Rules, Status},
    solver::Position,
    variant::Label,
};
