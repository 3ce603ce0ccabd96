//! Proofs that a person can follow: small pages, each with one inference from at most two numbers.
//!
//! The position is read as [`Constraints`]. A search finds [`Step`](step::Step)s from them, by the easiest method that
//! reaches a goal, and the steps become [`Page`]s.

mod constraints;
mod counting;
mod groups;
mod notes;
mod page;
mod paging;
mod search;
mod step;
#[cfg(test)]
mod tests;
mod wording;

use self::{constraints::Constraints, search::Search};
use crate::logic::{
    rules::Cell,
    solver::{MineChances, Position},
};

pub use self::page::{Bound, Letter, Mark, Odds, Page, Shading};

/// Nobody would read a longer proof.
const MOST_PAGES: usize = 300;

/// The pages that prove one of `goals`, all of which must be certain. A short proof close to `near` is preferred. There
/// are no pages where there are no goals, or the proof is too long.
pub fn explain(
    position: &Position,
    analysis: &MineChances,
    goals: impl IntoIterator<Item = Cell>,
    near: Option<Cell>,
) -> Vec<Page> {
    let (goals, grid): (Vec<_>, _) = (goals.into_iter().collect(), position.rules.grid());
    let Some(&nearest) = goals.iter().min_by_key(|&&goal| near.map(|near| grid.distance(goal, near))) else {
        return Vec::new();
    };
    let constraints = Constraints::of(position, analysis, nearest);
    let steps = Search::new(&constraints, analysis, grid).prove(goals, near).unwrap_or_default();
    if steps.iter().map(|step| step.pages).sum::<usize>() > MOST_PAGES {
        return Vec::new();
    }
    paging::pages(&constraints, &steps)
}
