//! Finds a proof by the easiest methods that work. Each round notes what one method decides, and the next round starts
//! again from the easiest, until a step reaches the aim.

use std::rc::Rc;

use super::{
    conditions,
    constraints::Constraints,
    counting,
    groups::GroupSearch,
    notes::Notes,
    step::{Inference, Outcome, Step},
};
use crate::logic::{
    rules::{Cell, Grid},
    solver::MineChances,
    work::Allowance,
};

/// The work that one proof may take.
const ALLOWANCE: u64 = 100_000_000;
/// In a variant, whose steps cost more, and which has a last resort.
const VARIANT_ALLOWANCE: u64 = 8_000_000;
/// After the first proof, this many more rounds look for a nearer one.
const FURTHER_ROUNDS: u32 = 3;
/// How many ends of a round are traced back and compared, and how many cells are tried as a supposition.
const CANDIDATES: usize = 16;
/// The longest supposition that is told in place of a pair of a variant's conditions.
const MOST_PAGES_FOR_A_PAIR: usize = 7;
/// How deep suppositions may lie within one another.
const MOST_SUPPOSED: usize = 24;

/// The easiest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Method {
    Singles,
    Pairs,
    /// Of groups, and counts from the counter.
    Chains,
    Supposing,
    /// Suppositions within suppositions, which settle anything.
    Cases,
}

const METHODS: [Method; 5] = [Method::Singles, Method::Pairs, Method::Chains, Method::Supposing, Method::Cases];

pub struct Search<'a> {
    notes: Notes<'a>,
    analysis: &'a MineChances,
    grid: &'a Grid,
    /// In ascending order.
    goals: Vec<Cell>,
    near: Option<Cell>,
    /// While any cell is supposed, the aim is a contradiction.
    supposed: Vec<Cell>,
    may_suppose: bool,
    allowance: Allowance,
}

impl<'a> Search<'a> {
    pub fn new(constraints: &'a Constraints, analysis: &'a MineChances, grid: &'a Grid) -> Self {
        let allowance = Allowance::of(if constraints.variant.is_some() { VARIANT_ALLOWANCE } else { ALLOWANCE });
        let notes = Notes::new(constraints);
        Self {
            notes,
            analysis,
            grid,
            goals: Vec::new(),
            near: None,
            supposed: Vec::new(),
            may_suppose: true,
            allowance,
        }
    }

    /// The steps of a proof, of which only the last decides a goal.
    pub fn prove(self, mut goals: Vec<Cell>, near: Option<Cell>, hardest: Method) -> Option<Vec<Rc<Step>>> {
        goals.sort_unstable();
        Self { goals, near, may_suppose: hardest >= Method::Supposing, ..self }.reach_aim(hardest)
    }

    fn reach_aim(&mut self, mut hardest: Method) -> Option<Vec<Rc<Step>>> {
        let (first, mut method, mut further_rounds) = (self.notes.len(), Some(Method::Singles), FURTHER_ROUNDS);
        let mut best: Option<(u32, Vec<Rc<Step>>)> = None;
        while let Some(current) = method.filter(|&it| it <= hardest && !self.allowance.is_used_up()) {
            let (mut ends, mut others): (Vec<_>, Vec<_>) =
                self.find(current).into_iter().partition(|step| self.distance_if_end(step).is_some());
            ends.sort_by_cached_key(|end| self.distance_if_end(end).map(|distance| distance + end.effort));
            for end in ends.into_iter().take(CANDIDATES) {
                let (distance, steps) = (self.distance_if_end(&end)?, self.notes.trace(end, first));
                let cost = distance + steps.iter().map(|step| step.effort).sum::<u32>();
                best = best.filter(|&(least, _)| least <= cost).or(Some((cost, steps)));
                hardest = if current > Method::Pairs { Method::Pairs } else { current };
            }
            if best.is_some() && (further_rounds == 0 || !self.supposed.is_empty()) {
                break;
            }
            further_rounds -= u32::from(best.is_some());

            // What a hard step decides would lengthen any later step beside it, so only the easiest is kept.
            others.sort_by_key(|step| step.effort);
            let (found_at, kept) = (self.notes.len(), if current > Method::Chains { 1 } else { others.len() });
            others.into_iter().take(kept).for_each(|step| self.notes.accept(step, found_at));
            method = METHODS.get(if self.notes.len() > found_at { 0 } else { current as usize + 1 }).copied();
        }
        best.map(|(_, steps)| steps)
    }

    /// Where the step reaches the aim, how far that is from where the player last played.
    fn distance_if_end(&self, step: &Step) -> Option<u32> {
        if !self.supposed.is_empty() {
            return (step.outcome == Outcome::Contradiction).then_some(0);
        }
        let goals = step.decided().iter().filter(|cell| self.goals.binary_search(cell).is_ok());
        goals.map(|&goal| self.near.map_or(0, |near| self.grid.distance(goal, near))).min()
    }

    fn find(&mut self, method: Method) -> Vec<Rc<Step>> {
        match method {
            Method::Singles => {
                let Constraints { list, rules, .. } = self.notes.constraints;
                let cited =
                    self.notes.variant.iter().flat_map(|partial| conditions::singles(rules, partial, self.allowance));
                (0..list.len()).filter_map(|it| self.notes.single(it)).chain(cited).collect()
            }
            Method::Pairs => {
                let plain = GroupSearch::run(&self.notes, false, self.allowance).findings;
                let cited = self.notes.variant.as_mut().map(|partial| conditions::pairs(partial, self.allowance));
                plain.into_iter().chain(cited.map(|steps| self.spelled_out(steps)).unwrap_or_default()).collect()
            }
            Method::Chains => {
                let GroupSearch { mut findings, groups, .. } = GroupSearch::run(&self.notes, true, self.allowance);
                findings.extend(counting::counts(&self.notes, &groups));
                findings
            }
            Method::Supposing => {
                let suppositions = self.suppositions();
                let mut refuted = |hardest| -> Vec<_> {
                    suppositions.iter().filter_map(|&supposition| self.refute(supposition, hardest)).collect()
                };
                Some(refuted(Method::Singles)).filter(|it| !it.is_empty()).unwrap_or_else(|| refuted(Method::Chains))
            }
            Method::Cases => Vec::from_iter(self.suppositions().first().and_then(|&it| self.refute(it, Method::Cases))),
        }
    }

    /// A short supposition shows why, where a pair only says that every way agrees. So those take the pairs' place if
    /// there are any.
    fn spelled_out(&mut self, pairs: Vec<Rc<Step>>) -> Vec<Rc<Step>> {
        if !self.may_suppose || !self.supposed.is_empty() {
            return pairs;
        }
        let mut cells: Vec<_> = pairs.iter().flat_map(|step| step.decided()).copied().collect();
        let centre = self.near.or(self.goals.first().copied()).unwrap_or_default();
        cells.sort_by_key(|&cell| (self.goals.binary_search(&cell).is_err(), self.grid.distance(cell, centre), cell));
        cells.dedup();
        cells.truncate(CANDIDATES / 2);
        let refuted = cells
            .into_iter()
            .filter_map(|cell| self.refute((cell, self.analysis.chance(cell) == 0.0), Method::Singles));
        let short: Vec<_> = refuted.filter(|step| step.pages <= MOST_PAGES_FOR_A_PAIR).collect();
        if short.is_empty() { pairs } else { short }
    }

    /// Cells, each with whether to suppose a mine there, that must lead to a contradiction. The likeliest to help come
    /// first.
    fn suppositions(&self) -> Vec<(Cell, bool)> {
        let is_counted = |&cell: &Cell| self.notes.constraints.is_counted(cell);
        let mut cells: Vec<_> = self.notes.undecided().collect();
        if let Some(&last) = self.supposed.last() {
            // Within a wrong supposition, every further one fails.
            cells.retain(is_counted);
            cells.sort_by_key(|&cell| self.grid.distance(cell, last));
            return cells.into_iter().flat_map(|cell| [(cell, true), (cell, false)]).take(2 * CANDIDATES).collect();
        }
        let centre = self.near.or(self.goals.first().copied()).unwrap_or_default();
        cells.retain(|&cell| [0.0, 1.0].contains(&self.analysis.chance(cell)));
        cells.sort_by_key(|cell| {
            (!is_counted(cell), self.goals.binary_search(cell).is_err(), self.grid.distance(*cell, centre))
        });
        // Cells that no number counts are all alike.
        cells.dedup_by(|a, b| !is_counted(a) && !is_counted(b));
        cells.into_iter().map(|cell| (cell, self.analysis.chance(cell) == 0.0)).take(CANDIDATES).collect()
    }

    /// The step that decides a cell by following the opposite to a contradiction.
    fn refute(&mut self, (cell, is_mine): (Cell, bool), hardest: Method) -> Option<Rc<Step>> {
        if self.supposed.len() == MOST_SUPPOSED {
            return None;
        }
        let before = self.notes.len();
        self.notes.decide(&[cell], is_mine, None);
        self.supposed.push(cell);
        let steps = self.reach_aim(hardest);
        self.supposed.pop();
        self.notes.forget_from(before);
        let outcome = Outcome::Decided { cells: vec![cell], is_mine: !is_mine };
        Some(Step::new(Inference::Suppose { cell, is_mine }, outcome, steps?))
    }
}
