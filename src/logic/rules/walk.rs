//! The goal of crossing the field, one step at a time.

use std::{collections::VecDeque, sync::Arc};

use super::{Cell, Topology};

#[derive(Clone, Debug, PartialEq)]
pub struct Walk {
    pub from: Cell,
    pub to: Cell,
    /// Where one step can lead.
    pub steps: Arc<Topology>,
    /// Whether only fields that can be crossed are dealt.
    pub sure_route: bool,
    /// The walker may also move to any cell that they have visited.
    pub jump_back: bool,
}

/// For each cell that can be reached, the cell before it on a shortest way there.
pub struct Ways(Vec<Option<Cell>>);

impl Walk {
    /// The shortest ways from any of `starts`. A way may end on any cell, but leads on only from those that are
    /// `passable`.
    pub fn ways(&self, starts: impl IntoIterator<Item = Cell>, passable: impl Fn(Cell) -> bool) -> Ways {
        let (mut before, mut waiting) = (vec![None; self.steps.grid().span() as usize], VecDeque::from_iter(starts));
        waiting.iter().for_each(|&start| before[start as usize] = Some(start));
        while let Some(cell) = waiting.pop_front() {
            for next in self.steps.around(cell) {
                if before[next as usize].is_none() {
                    before[next as usize] = Some(cell);
                    if passable(next) {
                        waiting.push_back(next);
                    }
                }
            }
        }
        Ways(before)
    }

    /// Whether the goal can be reached from the start without treading on a mine.
    pub fn has_route(&self, is_mine: impl Fn(Cell) -> bool) -> bool {
        !is_mine(self.to) && self.ways([self.from], |cell| !is_mine(cell)).reaches(self.to)
    }

    /// Whether the start or the goal is one of `cells`.
    pub fn has_an_end_among(&self, cells: &[Cell]) -> bool {
        cells.contains(&self.from) || cells.contains(&self.to)
    }

    /// A shortest route from the start to the goal on a field without mines. Empty if there is none.
    pub fn shortest_route(&self) -> Vec<Cell> {
        self.ways([self.from], |_| true).route_to(self.to)
    }
}

impl Ways {
    pub fn reaches(&self, cell: Cell) -> bool {
        self.0[cell as usize].is_some()
    }

    /// The cells of the way from its start to `cell`, both included.
    pub fn route_to(&self, cell: Cell) -> Vec<Cell> {
        let back = |&cell: &Cell| self.0[cell as usize].filter(|&before| before != cell);
        let mut route: Vec<_> = std::iter::successors(Some(cell).filter(|&cell| self.reaches(cell)), back).collect();
        route.reverse();
        route
    }
}
