//! Counts from the counter: separate groups that take all the mines that are left leave every other cell safe. Groups
//! that take all the safe cells likewise leave only mines.

use std::{cmp::Reverse, collections::HashMap, rc::Rc};

use super::{
    Bound,
    notes::Notes,
    step::{Inference, Outcome, Step},
};
use crate::logic::{
    rules::Cell,
    work::{self, Allowance},
};

/// A bit for each cell that a number counts.
type CellBits = u128;

/// The work that choosing one set of groups may take.
const ALLOWANCE: u64 = 2_000_000;

/// The counts that decide cells, or end in a contradiction. `groups` begin with the numbers' own.
pub fn counts(notes: &Notes, groups: &[Rc<Step>]) -> Vec<Rc<Step>> {
    let Some(order) = linked_order(notes, groups) else { return Vec::new() };
    let count = |counts_safe_cells: bool, fewest_cells| {
        let left = notes.left(!counts_safe_cells);
        let packing =
            (left <= order.len() as i32).then(|| Packing::new(groups, &order, counts_safe_cells, fewest_cells));
        let (taken, premises) = if left <= 0 { (0, Vec::new()) } else { packing?.best_groups()? };
        let is_shaded = |cell: &Cell| premises.iter().filter_map(|it| it.group()).any(|it| it.cells.contains(cell));
        let rest: Vec<_> = (taken >= left).then(|| notes.undecided().filter(|cell| !is_shaded(cell)).collect())?;
        let bound = if counts_safe_cells {
            Bound::AtLeast(rest.len() as i32 + taken - left)
        } else {
            Bound::AtMost(left - taken)
        };
        Some(
            Outcome::certain(&rest, bound)
                .map(|outcome| Step::new(Inference::Count(counts_safe_cells), outcome, premises)),
        )
    };
    // The easiest groups may cover every cell, and so say nothing.
    [false, true].into_iter().filter_map(|kind| count(kind, false)?.or_else(|| count(kind, true)?)).collect()
}

/// The groups' cells, with those that a number links close together. `None` where they are too many.
fn linked_order(notes: &Notes, groups: &[Rc<Step>]) -> Option<Vec<Cell>> {
    let mut order = Vec::new();
    for &first in groups.iter().filter_map(|step| step.group()?.cells.first()) {
        let mut next = order.len();
        order.extend((!order.contains(&first)).then_some(first));
        while let Some(&cell) = order.get(next) {
            for other in notes.constraints.on(cell).iter().flat_map(|&number| notes.group_of(number).cells) {
                order.extend((!order.contains(&other)).then_some(other));
            }
            next += 1;
            if order.len() > CellBits::BITS as usize {
                return None;
            }
        }
    }
    Some(order)
}

/// How much a set of groups takes, and then how little it costs.
type Worth = (i32, Reverse<u32>);

/// The search for the separate groups that take the most.
struct Packing<'a> {
    /// Each group's cells and worth, by the first of its cells.
    starting_at: Vec<Vec<(CellBits, Worth, &'a Rc<Step>)>>,
    /// For each set of free cells, the most that they are worth, and the index of the group that begins that.
    best: HashMap<CellBits, (Worth, Option<usize>)>,
    allowance: Allowance,
}

impl<'a> Packing<'a> {
    fn new(groups: &'a [Rc<Step>], order: &[Cell], counts_safe_cells: bool, fewest_cells: bool) -> Self {
        let mut starting_at = vec![Vec::new(); order.len()];
        for (step, group) in groups.iter().filter_map(|step| Some((step, step.group()?))) {
            let size = group.cells.len() as i32;
            let taken =
                if counts_safe_cells { group.bound.most().map(|most| size - most) } else { group.bound.least() };
            let places = group.cells.iter().filter_map(|cell| order.iter().position(|it| it == cell));
            let bits: CellBits = places.map(|place| 1 << place).sum();
            let cost = step.effort + if fewest_cells { 100 * size as u32 } else { 0 };
            if let Some(taken @ 1..) = taken {
                starting_at[bits.trailing_zeros() as usize].push((bits, (taken, Reverse(cost)), step));
            }
        }
        Self { starting_at, best: HashMap::new(), allowance: Allowance::of(ALLOWANCE) }
    }

    /// How much the best groups take, and those groups, the hardest first.
    fn best_groups(mut self) -> Option<(i32, Vec<Rc<Step>>)> {
        let mut free = (0..self.starting_at.len()).map(|place| 1 << place).sum();
        let ((taken, _), mut groups) = (self.worth(free)?, Vec::new());
        while let Some(&(_, choice)) = self.best.get(&free) {
            let group = choice.map(|index| self.starting_at[free.trailing_zeros() as usize][index]);
            free &= group.map_or(free - 1, |(bits, ..)| !bits);
            groups.extend(group.map(|(.., step)| step.clone()));
        }
        groups.sort_by_key(|step| Reverse(step.effort));
        Some((taken, groups))
    }

    fn worth(&mut self, free: CellBits) -> Option<Worth> {
        if free == 0 {
            return Some((0, Reverse(0)));
        }
        if let Some(&(worth, _)) = self.best.get(&free) {
            return Some(worth);
        }
        let first = free.trailing_zeros() as usize;
        work::charge(20 + 5 * self.starting_at[first].len());
        if self.allowance.is_used_up() {
            return None;
        }
        let mut best = (self.worth(free & (free - 1))?, None);
        for index in 0..self.starting_at[first].len() {
            let (bits, (taken, Reverse(cost)), _) = self.starting_at[first][index];
            if bits & free == bits {
                let (more, Reverse(further)) = self.worth(free & !bits)?;
                best = best.max(((taken + more, Reverse(cost + further)), Some(index)));
            }
        }
        self.best.insert(free, best);
        Some(best.0)
    }
}
