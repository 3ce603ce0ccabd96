//! Puzzles: boards that are laid by hand. This module reads and writes their rows, judges them, refuses guesses in
//! them, and helps to make them.

mod assessment;
mod clues;
mod draft;
mod layout;
mod refusal;
mod solving;
mod tametsi;
#[cfg(test)]
mod tests;

pub use self::{
    assessment::{Assessment, assess},
    clues::{ClueChange, fewest_openings, without_spare_clues},
    draft::{Brush, Draft, MAX_DRAFT_CELLS, REGION_COLORS},
    layout::{Layout, LayoutMark},
    refusal::{is_plainly_safe, refusal},
    tametsi::read_tametsi,
};
