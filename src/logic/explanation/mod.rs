//! Proofs that a person can follow: small pages, each with one inference from at most two numbers.
//!
//! The position is read as [`Constraints`]. A search finds [`Step`](step::Step)s from them, by the easiest method that
//! reaches a goal, and the steps become [`Page`]s.

mod conditions;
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

use std::{collections::BTreeSet, rc::Rc};

use self::{
    constraints::Constraints,
    search::{Method, Search},
    step::{Outcome, Step},
};
use crate::logic::{
    message::{Phrase, say},
    rules::{Cell, Face},
    solver::{self, MineChances, Position, ProofStep},
    variant::Source,
};

pub use self::page::{Bound, Letter, Mark, Odds, Page, Shading};

/// Nobody would read a longer proof.
const MOST_PAGES: usize = 300;
/// In a variant, a longer proof is replaced by one page that cites all of it.
const MOST_VARIANT_PAGES: usize = 60;

/// The pages that prove one of `goals`, all of which must be certain. A short proof close to `near` is preferred. There
/// are no pages where there are no goals, or the proof is too long.
pub fn explain(
    position: &Position,
    analysis: &MineChances,
    goals: impl IntoIterator<Item = Cell>,
    near: Option<Cell>,
) -> Vec<Page> {
    let found = find_steps(position, analysis, goals.into_iter().collect(), near, Method::Cases);
    found.map_or(Vec::new(), |(constraints, steps)| paging::pages(&constraints, &steps))
}

fn find_steps(
    position: &Position,
    analysis: &MineChances,
    goals: Vec<Cell>,
    near: Option<Cell>,
    hardest: Method,
) -> Option<(Constraints, Vec<Rc<Step>>)> {
    let grid = position.rules.grid();
    let nearest = *goals.iter().min_by_key(|&&goal| near.map(|near| grid.distance(goal, near)))?;
    let constraints = Constraints::of(position, analysis, nearest);
    let most_pages = if constraints.variant.is_some() { MOST_VARIANT_PAGES } else { MOST_PAGES };
    let steps = Search::new(&constraints, analysis, grid).prove(goals, near, hardest);
    let steps = steps.filter(|steps| steps.iter().map(|step| step.pages).sum::<usize>() <= most_pages).or_else(|| {
        let goal = (nearest, analysis.chance(nearest) == 1.0);
        Some(vec![conditions::in_one_step(&constraints, constraints.variant.as_ref()?, goal)])
    });
    Some((constraints, steps?))
}

/// The proof that grades a move: its hardest step is as easy as it can be. Flags play no part in it.
pub fn graded_proof(
    position: &Position,
    analysis: &MineChances,
    goals: impl IntoIterator<Item = Cell>,
) -> Vec<ProofStep> {
    if !position.has_conditions() {
        return solver::prove(position, goals);
    }
    let mut position = position.clone();
    position.faces.iter_mut().filter(|face| **face == Face::Flag).for_each(|face| *face = Face::Covered);
    let Some((constraints, steps)) = find_steps(&position, analysis, goals.into_iter().collect(), None, Method::Pairs)
    else {
        return Vec::new();
    };
    // A number's step may have left out cells that it finds again.
    let mut notes = notes::Notes::new(&constraints);
    let graded = |step: Rc<Step>| {
        let step = if let step::Inference::Single(number) = step.inference { notes.single(number)? } else { step };
        let Outcome::Decided { cells, is_mine } = &step.outcome else { return None };
        notes.decide(cells, *is_mine, None);
        let numbers = step.numbers().into_iter().map(|number| Source::Clue(constraints.list[number].clue));
        let sources =
            BTreeSet::from_iter(numbers.chain(step.citations().into_iter().flat_map(|it| it.sources.clone())));
        Some(ProofStep::citing(sources, cells.iter().map(|&cell| (cell, *is_mine)).collect()))
    };
    steps.into_iter().filter_map(graded).collect()
}

/// One sentence for each step of a [`graded_proof`].
pub fn graded_sentences(position: &Position, steps: &[ProofStep]) -> Vec<Phrase> {
    if !position.has_conditions() {
        return solver::sentences(position, steps).collect();
    }
    let sentence = |step: &ProofStep| {
        say!(
            "proof-cited",
            sources = wording::sources(&position.rules, &step.sources(), |_| None),
            so = step.conclusion()
        )
    };
    steps.iter().map(sentence).collect()
}
