//! Gives a puzzle the fewest open cells that let logic clear it, and takes away the clues that it can spare.
//!
//! The fewest cells are found as a hitting set. Wherever logic is stuck, opening all that leaves it stuck shows a set
//! of cells of which one must be opened. The smallest choice from all the sets so far either clears the board, or gives
//! another set.

use serde::{Deserialize, Serialize};

use super::solving::{MOST_STEPS, Solving};
use crate::logic::{
    generate::Stage,
    random::Random,
    rules::{Cell, Deal, Reasoning, Rules},
    solver::general::ALWAYS_SETTLED,
    work::{self, Allowance},
};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ClueChange {
    pub deal: Deal,
    /// False where the work ran out, so that a better answer may exist.
    pub is_best: bool,
}

/// The deal with more cells open, so that steps up to `limit` clear it. `None` where that is too much work.
pub fn fewest_openings(rules: &Rules, deal: &Deal, limit: Reasoning) -> Option<ClueChange> {
    let (mut solving, mut given) = (Solving::new(rules, deal)?, deal.given.clone().unwrap_or_default());
    solving.play(&given, limit);
    let mut search = OpeningSearch { stuck: solving.clearing.stage(), solving, limit };
    let mut best = search.greedily()?;
    let is_least = search.improve(&mut best).is_some();
    given.extend(best);
    given.sort_unstable();
    let is_best = is_least && is_judged_exactly(rules, limit);
    Some(ClueChange { deal: Deal { given: Some(given), ..deal.clone() }, is_best })
}

/// On a large board with laws, the quick means may miss a hard step.
fn is_judged_exactly(rules: &Rules, limit: Reasoning) -> bool {
    limit <= Reasoning::Pairs || !rules.variant.has_conditions() || rules.grid().cell_count() as usize <= ALWAYS_SETTLED
}

struct OpeningSearch {
    solving: Solving,
    /// Where logic sticks without help.
    stuck: Stage,
    limit: Reasoning,
}

impl OpeningSearch {
    fn clears(&mut self, opened: &[Cell]) -> bool {
        self.solving.clearing.return_to(self.stuck);
        self.solving.play(opened, self.limit)
    }

    /// Opens whichever cell leads furthest until the board is cleared, and then takes back those that it can do
    /// without.
    fn greedily(&mut self) -> Option<Vec<Cell>> {
        let (mut opened, comparing) = (Vec::new(), Allowance::of(MOST_STEPS / 4));
        while !self.solving.clearing.is_cleared() {
            let (left, stage) = (self.solving.left(), self.solving.clearing.stage());
            let left_after = |&cell: &Cell| {
                self.solving.play(&[cell], self.limit);
                let count = self.solving.left().len();
                self.solving.clearing.return_to(stage);
                (count, cell)
            };
            let best = left.iter().take_while(|_| !comparing.is_used_up()).map(left_after).min();
            let cell = *opened.push_mut(best.map_or(left[left.len() / 2], |(_, cell)| cell));
            self.solving.play(&[cell], self.limit);
            if self.solving.allowance.is_used_up() {
                return None;
            }
        }
        keep_needed(&mut opened, |fewer| self.clears(fewer));
        Some(opened)
    }

    /// Makes `best` as small as it can be. `None` where the work ran out before that was sure.
    fn improve(&mut self, best: &mut Vec<Cell>) -> Option<()> {
        self.solving.allowance = self.solving.allowance.at_most(MOST_STEPS / 4);
        let (mut sets, mut size, allowance) = (Vec::new(), 1, self.solving.allowance);
        while size < best.len() {
            let mut chosen = Vec::new();
            if !choose_from_each(&sets, size, &mut chosen, allowance) {
                size += 1;
            } else if self.clears(&chosen) {
                *best = chosen;
            } else {
                sets.push(self.cells_that_would_finish());
                sets.sort_by_key(Vec::len);
            }
            if allowance.is_used_up() {
                return None;
            }
        }
        Some(())
    }

    /// Opens all that leaves logic stuck, and gives the safe cells that are then left.
    fn cells_that_would_finish(&mut self) -> Vec<Cell> {
        for cell in self.solving.left() {
            let stage = self.solving.clearing.stage();
            if !self.solving.clearing.is_open(cell) && self.solving.play(&[cell], self.limit) {
                self.solving.clearing.return_to(stage);
            }
        }
        self.solving.left()
    }
}

/// Adds cells to `chosen`, up to `size` in all, until it has one of each set. It says whether that could be done.
fn choose_from_each(sets: &[Vec<Cell>], size: usize, chosen: &mut Vec<Cell>, allowance: Allowance) -> bool {
    let missed = || sets.iter().filter(|set| !set.iter().any(|cell| chosen.contains(cell)));
    let Some(smallest) = missed().next() else { return true };
    // Sets that share no cell need one each.
    let (mut taken, mut needed) = (Vec::<Cell>::new(), 0);
    for set in missed() {
        work::charge(set.len() * (1 + chosen.len() + taken.len()));
        if !set.iter().any(|cell| taken.contains(cell)) {
            taken.extend(set);
            needed += 1;
        }
    }
    chosen.len() + needed <= size
        && smallest.iter().take_while(|_| !allowance.is_used_up()).any(|&cell| {
            chosen.push(cell);
            choose_from_each(sets, size, chosen, allowance) || chosen.pop().is_none()
        })
}

/// Drops each cell in turn, the last first, where the rest are `enough`.
fn keep_needed(cells: &mut Vec<Cell>, mut enough: impl FnMut(&[Cell]) -> bool) {
    for index in (0..cells.len()).rev() {
        let cell = cells.remove(index);
        if !enough(cells) {
            cells.insert(index, cell);
        }
    }
}

/// The deal with each open cell covered, and then each number silenced, that steps up to `limit` can do without. `None`
/// where they do not clear it as it is.
pub fn without_spare_clues(rules: &Rules, deal: &Deal, limit: Reasoning) -> Option<ClueChange> {
    let (mut solving, mut given) = (Solving::new(rules, deal)?, deal.given.clone().unwrap_or_default());
    let (mut speaking, mut silent) = (solving.left(), deal.silent.clone());
    speaking.retain(|cell| deal.silent.binary_search(cell).is_err());
    solving.play(&given, limit).then_some(())?;
    // In a shuffled order, so that what is kept does not gather in the last rows.
    for cells in [&mut given, &mut speaking] {
        let count = cells.len();
        Random::new(0, 0).choose(cells, count);
    }
    keep_needed(&mut given, |fewer| {
        solving.cover_all();
        solving.play(fewer, limit)
    });
    for cell in speaking {
        silent.extend((!solving.allowance.is_used_up() && solving.try_silencing(cell, &given, limit)).then_some(cell));
    }
    given.sort_unstable();
    silent.sort_unstable();
    let is_best = !solving.allowance.is_used_up() && is_judged_exactly(rules, limit);
    Some(ClueChange { deal: Deal { mines: deal.mines.clone(), given: Some(given), silent }, is_best })
}
