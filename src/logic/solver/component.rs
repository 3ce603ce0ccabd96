//! One connected part of the frontier, and the sweep through it.
//!
//! Cells that the same clues see are interchangeable, and form a box. A sweep takes the boxes in
//! turn. Its state is what each begun but unfinished clue still needs, and equal states merge, so
//! the cost grows with how many clues are unfinished at once and not with the frontier's length.

use std::ops::Range;

use super::{
    Budget, Contradiction, Knowledge,
    sweep::{Edge, Sweep},
};
use crate::logic::{rules::Cell, work};

/// The most edges in a sweep, which bounds its memory.
const MOST_EDGES: usize = 1_500_000;

pub(super) struct Component {
    pub clues: Vec<Cell>,
    /// For each clue, the mines that it lacks and the undecided cells that it counts.
    needs: Vec<(u8, u8)>,
    /// The undecided cells, box after box.
    cells: Vec<Cell>,
    /// The clues that see each box, as indices into `clues`.
    watchers: Vec<u32>,
    /// Each box as a range of `cells` and a range of `watchers`, in the order of the sweep.
    boxes: Vec<(Range<usize>, Range<usize>)>,
}

impl Component {
    /// The components that hold these clues.
    pub fn all(field: &mut Knowledge, seeds: Vec<Cell>) -> Vec<Self> {
        let mut components = Vec::new();
        for seed in seeds {
            if field.entries[seed as usize].scratch == 0 && field.open_clue(seed).is_some() {
                components.push(Self::gather(field, seed));
            }
        }
        for &cell in components.iter().flat_map(|component| component.clues.iter().chain(&component.cells)) {
            field.entries[cell as usize].scratch = 0;
        }
        components
    }

    /// Collects the component around the clue `seed`. It marks each clue that it meets with its index plus one, and
    /// each cell with 1.
    fn gather(field: &mut Knowledge, seed: Cell) -> Self {
        let topology = field.topology.clone();
        let (mut clues, mut watchers, mut seen) = (vec![seed], Vec::with_capacity(64), Vec::with_capacity(16));
        field.entries[seed as usize].scratch = 1;
        let mut next = 0;
        while let Some(&clue) = clues.get(next) {
            next += 1;
            work::charge(8 * topology.most_neighbours() as usize);
            for cell in topology.around(clue) {
                let entry = &mut field.entries[cell as usize];
                if entry.known != super::Known::Nothing || std::mem::replace(&mut entry.scratch, 1) != 0 {
                    continue;
                }
                let first = watchers.len();
                for watcher in topology.counted_by(cell) {
                    let entry = &mut field.entries[watcher as usize];
                    if entry.is_clue {
                        if entry.scratch == 0 {
                            clues.push(watcher);
                            entry.scratch = clues.len() as u32;
                        }
                        watchers.push(entry.scratch - 1);
                    }
                }
                seen.push((cell, first..watchers.len()));
            }
        }
        seen.sort_by(|a, b| watchers[a.1.clone()].cmp(&watchers[b.1.clone()]));
        let (mut cells, mut boxes) = (Vec::with_capacity(seen.len()), Vec::with_capacity(seen.len()));
        for alike in seen.chunk_by(|a, b| watchers[a.1.clone()] == watchers[b.1.clone()]) {
            boxes.push((cells.len()..cells.len() + alike.len(), alike[0].1.clone()));
            cells.extend(alike.iter().map(|(cell, _)| cell));
        }
        let entries = clues.iter().map(|&clue| field.entries[clue as usize]);
        let needs = entries.map(|entry| (entry.need as u8, entry.room)).collect();
        let mut component = Self { clues, needs, cells, watchers, boxes };
        component.order_boxes();
        component
    }

    /// Orders the boxes for a narrow sweep, which finishes first the begun clue that has the fewest cells left. It
    /// starts from the clue that was found last, which is at an end of the component.
    fn order_boxes(&mut self) {
        if self.boxes.len() <= 3 {
            return;
        }
        let mut on_clue: Vec<(u32, u32)> = Vec::with_capacity(self.watchers.len());
        for index in 0..self.boxes.len() {
            on_clue.extend(self.watchers_of(index).map(|clue| (clue as u32, index as u32)));
        }
        on_clue.sort_unstable();
        let mut left: Vec<u8> = self.needs.iter().map(|&(_, room)| room).collect();
        let (mut placed, mut order) = (vec![false; self.boxes.len()], Vec::with_capacity(self.boxes.len()));
        let (mut begun, mut next) = (Vec::new(), Some(self.clues.len() - 1));
        while let Some(clue) = next {
            work::charge(begun.len());
            let first = on_clue.partition_point(|&(it, _)| (it as usize) < clue);
            for &(_, index) in on_clue[first..].iter().take_while(|&&(it, _)| it as usize == clue) {
                let index = index as usize;
                if !std::mem::replace(&mut placed[index], true) {
                    order.push(self.boxes[index].clone());
                    for watcher in self.watchers_of(index) {
                        if left[watcher] == self.needs[watcher].1 {
                            begun.push(watcher);
                        }
                        left[watcher] -= self.cells_of(index).len() as u8;
                    }
                }
            }
            begun.retain(|&clue| left[clue] > 0);
            next = begun.iter().copied().min_by_key(|&clue| left[clue]);
        }
        self.boxes = order;
    }

    fn watchers_of(&self, index: usize) -> impl Iterator<Item = usize> {
        self.watchers[self.boxes[index].1.clone()].iter().map(|&clue| clue as usize)
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn cells_of(&self, index: usize) -> &[Cell] {
        &self.cells[self.boxes[index].0.clone()]
    }

    /// Builds the graph of the component's layouts. `None` where that is too much work.
    pub fn sweep(&self, budget: &mut Budget) -> Result<Option<Sweep>, Contradiction> {
        // A state packs the needs into one word, in which each unfinished clue borrows a few bits.
        let (mut shifts, mut taken) = (vec![0; self.clues.len()], 0_u128);
        let mut left: Vec<u8> = self.needs.iter().map(|&(_, room)| room).collect();
        let mask = |clue: usize| (u128::from(self.needs[clue].0) + 1).next_power_of_two().max(2) - 1;
        let (mut states, mut first_node, mut choices) = (vec![0_u128], 0, Vec::new());
        let mut sweep = Sweep { edges: Vec::with_capacity(8 * self.boxes.len()), layers: vec![0], nodes: 1 };
        for index in 0..self.boxes.len() {
            let size = self.cells_of(index).len() as u8;
            let (mut begun, mut each) = (0, 0);
            for clue in self.watchers_of(index) {
                let (need, room) = self.needs[clue];
                if left[clue] == room {
                    let mut free = (0..=mask(clue).leading_zeros()).filter(|shift| taken & (mask(clue) << shift) == 0);
                    let Some(shift) = free.next() else { return Ok(None) };
                    shifts[clue] = shift;
                    taken |= mask(clue) << shift;
                    begun |= u128::from(need) << shift;
                }
                left[clue] -= size;
                each |= 1 << shifts[clue];
            }
            for (node, state) in (first_node..).zip(states.drain(..).map(|state| state | begun)) {
                let (mut least, mut most) = (0, size);
                for clue in self.watchers_of(index) {
                    let need = ((state >> shifts[clue]) & mask(clue)) as u8;
                    (least, most) = (least.max(need.saturating_sub(left[clue])), most.min(need));
                }
                choices.extend((least..=most).map(|mines| (state - each * u128::from(mines), node, mines)));
                if sweep.edges.len() + choices.len() > MOST_EDGES {
                    work::charge(choices.len());
                    return Ok(None);
                }
            }
            if choices.is_empty() {
                return Err(Contradiction);
            }
            if budget.spend(8 * choices.len()).is_none() {
                return Ok(None);
            }
            choices.sort_unstable();
            first_node = sweep.nodes;
            for (state, from, mines) in choices.drain(..) {
                if states.last() != Some(&state) {
                    states.push(state);
                    sweep.nodes += 1;
                }
                sweep.edges.push(Edge { from, to: sweep.nodes - 1, mines });
            }
            sweep.layers.push(sweep.edges.len());
            for clue in self.watchers_of(index).filter(|&clue| left[clue] == 0) {
                taken &= !(mask(clue) << shifts[clue]);
            }
        }
        sweep.drop_dead_ends();
        Ok(Some(sweep))
    }
}
