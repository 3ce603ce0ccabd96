//! The steps that a variant adds: from one label, total or law, from two together, and from as many as it takes.

use std::{rc::Rc, sync::Arc};

use super::{
    constraints::Constraints,
    step::{Inference, Outcome, Step},
};
use crate::logic::{
    message::Phrase,
    rules::{Cell, Rules},
    solver::general::{self, PairFinding, Partial},
    variant::{Condition, Source, Test},
    work::Allowance,
};

/// What a step reasons from.
#[derive(Debug, PartialEq)]
pub struct Citation {
    pub sources: Vec<Source>,
    /// The decided cells that it takes for granted.
    pub because: Vec<Cell>,
    /// For a law by itself, what the opposite would do.
    pub breach: Option<Phrase>,
}

/// Plain numbers have steps of their own, in plainer words.
fn is_plain_number(condition: &Condition) -> bool {
    matches!((condition.source, &condition.test), (Source::Clue(_), Test::Count(_)))
}

fn step(citation: Citation, outcome: Outcome) -> Rc<Step> {
    Step::new(Inference::Cited(citation), outcome, Vec::new())
}

/// The safe cells and the mines among `decided`, each where there are any.
fn by_kind(decided: &[(Cell, bool)]) -> impl Iterator<Item = (Vec<Cell>, bool)> {
    let of_kind = |is_mine| {
        let mut cells: Vec<_> = decided.iter().filter(|it| it.1 == is_mine).map(|it| it.0).collect();
        cells.sort_unstable();
        (!cells.is_empty()).then_some((cells, is_mine))
    };
    [false, true].into_iter().filter_map(of_kind)
}

pub fn singles(rules: &Rules, partial: &Partial, allowance: Allowance) -> Vec<Rc<Step>> {
    let (mut steps, known) = (Vec::new(), &partial.known);
    for condition in partial.conditions().filter(|it| !is_plain_number(it)).take_while(|_| !allowance.is_used_up()) {
        // The condition is broken, or would be if any of `cells` were not as `is_mine` says.
        let cite = |cells: &[Cell], is_mine: bool| {
            let (mut because, mut fault) = (Vec::new(), None);
            for turned in cells.iter().map(Some).chain(cells.is_empty().then_some(None)) {
                let known = |cell: Cell| if turned == Some(&cell) { Some(!is_mine) } else { known[cell as usize] };
                fault = condition.blame(&known, &mut because);
            }
            because.retain(|cell| !cells.contains(cell));
            because.sort_unstable();
            because.dedup();
            Citation { sources: vec![condition.source], because, breach: rules.breach(condition, fault) }
        };
        let mut decided = Vec::new();
        if !condition.infer_by_trying(known, &mut decided) {
            steps.push(step(cite(&[], false), Outcome::Contradiction));
            continue;
        }
        // Each cell may break a law on groups in a way of its own.
        let together = if matches!(condition.test, Test::Groups(_)) { 1 } else { usize::MAX };
        for (cells, is_mine) in decided.chunks(together).flat_map(by_kind) {
            steps.push(step(cite(&cells, is_mine), Outcome::Decided { cells, is_mine }));
        }
    }
    steps
}

pub fn pairs(partial: &mut Partial, allowance: Allowance) -> Vec<Rc<Step>> {
    let mut steps = Vec::new();
    partial.forget_turns();
    for (first, second) in partial.pairs().into_iter().take_while(|_| !allowance.is_used_up()) {
        let own = partial.condition(first).clone();
        if is_plain_number(&own) && matches!(second, Source::Clue(_)) {
            continue;
        }
        let mut because = own.cells.clone();
        let finding = partial.pair(first, second, Some(&mut because));
        because.retain(|&cell| partial.known[cell as usize].is_some());
        because.sort_unstable();
        because.dedup();
        let cite = || Citation { sources: vec![own.source, second], because: because.clone(), breach: None };
        match finding {
            Some(PairFinding::Contradiction) => steps.push(step(cite(), Outcome::Contradiction)),
            Some(PairFinding::Decided(decided)) => {
                steps.extend(
                    by_kind(&decided).map(|(cells, is_mine)| step(cite(), Outcome::Decided { cells, is_mine })),
                );
            }
            None => {}
        }
    }
    steps
}

/// One step that proves `goal` from all that it needs at once.
pub fn in_one_step(constraints: &Constraints, partial: &Partial, (goal, is_mine): (Cell, bool)) -> Rc<Step> {
    let rules = &constraints.rules;
    let conditions: Vec<Arc<Condition>> = partial.conditions().cloned().chain([rules.counter_condition()]).collect();
    let distance = |source| match source {
        Source::Law(_) => 0,
        Source::Total(index) => u32::from(!rules.variant.totals[index].cells.contains(&goal)) * 3,
        Source::Clue(cell) => rules.grid().distance(cell, goal),
        Source::Counter => u32::MAX,
    };
    let mut bare = partial.clone();
    bare.return_to(general::Moment { conditions: 0, ..partial.moment() });
    let sources = general::sources_for(&bare, &conditions, (goal, is_mine), distance);
    step(Citation { sources, because: Vec::new(), breach: None }, Outcome::Decided { cells: vec![goal], is_mine })
}
