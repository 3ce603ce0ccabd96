//! Counting the layouts of one connected part of the frontier.
//!
//! Cells that the same clues see are interchangeable, and form a box. A sweep takes the boxes in
//! turn. Its state is what each begun but unfinished clue still needs, and equal states merge, so
//! the cost grows with how many clues are unfinished at once and not with the frontier's length.
//! The result is a layered graph in which every path is a way to fill the boxes.

use std::ops::Range;

use super::{Budget, Contradiction, Field, logic::Conclusions};
use crate::{generate::Random, rules::Cell};

/// Bounds a sweep's memory.
const MOST_EDGES: usize = 1_500_000;
/// Below this, sums of ways times weights can neither overflow nor hide a weight's floor.
const MOST_WAYS: f64 = 1e250;

pub(super) struct Component {
    pub clues: Vec<Cell>,
    /// Each clue's need and room.
    needs: Vec<(u8, u8)>,
    /// Box after box.
    cells: Vec<Cell>,
    /// Indices into `clues`.
    watchers: Vec<u32>,
    /// In the order of the sweep: ranges of `cells` and of `watchers`.
    boxes: Vec<(Range<usize>, Range<usize>)>,
}

impl Component {
    /// The components that hold these clues.
    pub fn all(field: &mut Field, seeds: Vec<Cell>) -> Vec<Self> {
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

    /// Marks each clue that it meets with its index plus one, and each cell with 1.
    fn gather(field: &mut Field, seed: Cell) -> Self {
        let topology = field.topology.clone();
        let (mut clues, mut watchers, mut seen) = (vec![seed], Vec::with_capacity(64), Vec::with_capacity(16));
        field.entries[seed as usize].scratch = 1;
        let mut next = 0;
        while let Some(&clue) = clues.get(next) {
            next += 1;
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

    /// Finishes first the begun clue that has the fewest cells left. It starts from the clue that was
    /// found last, which is at an end of the component.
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

    /// `None` where that is too much work.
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
                    (shifts[clue], taken) = (shift, taken | mask(clue) << shift);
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
            }
            if choices.is_empty() {
                return Err(Contradiction);
            }
            if sweep.edges.len() + choices.len() > MOST_EDGES || budget.spend(8 * choices.len()).is_none() {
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

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// Node 0 is the start and the last node the end.
pub(super) struct Sweep {
    edges: Vec<Edge>,
    /// Where each box's edges begin, and where the last one's end.
    layers: Vec<usize>,
    nodes: u32,
}

impl Sweep {
    fn drop_dead_ends(&mut self) {
        let mut alive = vec![false; self.nodes as usize];
        alive[self.nodes as usize - 1] = true;
        for edge in self.edges.iter().rev() {
            alive[edge.from as usize] |= alive[edge.to as usize];
        }
        let (mut kept, mut read) = (0, 0);
        for end in &mut self.layers[1..] {
            for at in read..*end {
                self.edges[kept] = self.edges[at];
                kept += usize::from(alive[self.edges[at].to as usize]);
            }
            read = std::mem::replace(end, kept);
        }
        self.edges.truncate(kept);
    }

    fn boxes(&self) -> impl DoubleEndedIterator<Item = (usize, &[Edge])> {
        self.layers.windows(2).map(|ends| &self.edges[ends[0]..ends[1]]).enumerate()
    }

    /// What the clues decide without the total.
    pub fn certain(&self, component: &Component) -> Conclusions {
        let mut conclusions = Vec::new();
        for (index, edges) in self.boxes() {
            let (cells, mines) = (component.cells_of(index), edges[0].mines);
            if (mines == 0 || usize::from(mines) == cells.len()) && edges.iter().all(|edge| edge.mines == mines) {
                conclusions.extend(cells.iter().map(|&cell| (cell, mines > 0)));
            }
        }
        conclusions
    }

    pub fn tally(self, component: &Component, budget: &mut Budget) -> Option<Tally> {
        let mut spans = vec![Span { least: u32::MAX, most: 0, at: 0 }; self.nodes as usize];
        spans[0].least = 0;
        let mut work = 0;
        for edge in &self.edges {
            let (from, mines) = (spans[edge.from as usize], u32::from(edge.mines));
            let to = &mut spans[edge.to as usize];
            (to.least, to.most) = (to.least.min(from.least + mines), to.most.max(from.most + mines));
            work += from.len();
        }
        budget.spend(3 * work)?;
        let mut length = 0;
        for span in spans.iter_mut().filter(|span| span.least <= span.most) {
            span.at = length;
            length += span.len();
        }
        let mut ways = vec![0.0; length];
        ways[0] = 1.0;
        for (index, edges) in self.boxes() {
            for edge in edges {
                let (arrangements, (from, to)) =
                    (choose(component.cells_of(index).len(), edge.mines), edge.ranges(&spans));
                from.zip(to).for_each(|(from, to)| ways[to] += ways[from] * arrangements);
            }
        }
        let tally = Tally { sweep: self, spans, ways };
        tally.ways().iter().all(|&ways| ways < MOST_WAYS).then_some(tally)
    }
}

impl Edge {
    /// Where its first node's counts lie, and where they land in its second node's.
    #[inline]
    fn ranges(&self, spans: &[Span]) -> (Range<usize>, Range<usize>) {
        let (from, to) = (spans[self.from as usize], spans[self.to as usize]);
        let landing = to.at + (from.least + u32::from(self.mines) - to.least) as usize;
        (from.at..from.at + from.len(), landing..landing + from.len())
    }
}

/// The numbers of mines with which a node can be reached, and where its counts are kept.
#[derive(Clone, Copy)]
struct Span {
    least: u32,
    most: u32,
    at: usize,
}

impl Span {
    fn len(self) -> usize {
        (self.most - self.least) as usize + 1
    }
}

/// A sweep with, at each node, the number of ways to reach it for each number of mines.
pub(super) struct Tally {
    sweep: Sweep,
    spans: Vec<Span>,
    ways: Vec<f64>,
}

impl Tally {
    fn end(&self) -> Span {
        self.spans[self.spans.len() - 1]
    }

    pub fn least(&self) -> u32 {
        self.end().least
    }

    /// The component's layouts with [`least`](Self::least) mines, with one more, and so on.
    pub fn ways(&self) -> &[f64] {
        &self.ways[self.end().at..]
    }

    /// Sweeps back from a weight for each number of mines. It gives each box's cells, with the weight of
    /// the layouts in which one of them is a mine, and in which it is safe.
    pub fn weigh<'a>(&self, component: &'a Component, outside: &[f64], mut each: impl FnMut(&'a [Cell], f64, f64)) {
        let mut onward = vec![0.0; self.ways.len()];
        onward[self.end().at..].copy_from_slice(outside);
        for (index, edges) in self.sweep.boxes().rev() {
            let cells = component.cells_of(index);
            let (mut mined, mut safe) = (0.0, 0.0);
            for edge in edges {
                let (arrangements, (from, to)) = (choose(cells.len(), edge.mines), edge.ranges(&self.spans));
                let mut through = 0.0;
                for (from, to) in from.zip(to) {
                    onward[from] += onward[to] * arrangements;
                    through += self.ways[from] * onward[to] * arrangements;
                }
                mined += through * f64::from(edge.mines);
                safe += through * (cells.len() - usize::from(edge.mines)) as f64;
            }
            each(cells, mined, safe);
        }
    }

    /// Adds a uniform layout with `mines` mines to `layout`.
    pub fn sample(&self, component: &Component, mut mines: u32, random: &mut Random, layout: &mut Vec<Cell>) {
        let mut node = self.sweep.nodes - 1;
        for (index, edges) in self.sweep.boxes().rev() {
            let mut cells = component.cells_of(index).to_vec();
            let weight = |edge: &Edge| {
                let (from, before) = (self.spans[edge.from as usize], mines.wrapping_sub(edge.mines.into()));
                match edge.to == node && (from.least..=from.most).contains(&before) {
                    true => self.ways[from.at + (before - from.least) as usize] * choose(cells.len(), edge.mines),
                    false => 0.0,
                }
            };
            let edge = edges[random.weighted(&edges.iter().map(weight).collect::<Vec<_>>())];
            layout.extend(random.choose(&mut cells, edge.mines.into()));
            (node, mines) = (edge.from, mines - u32::from(edge.mines));
        }
    }
}

#[inline]
fn choose(cells: usize, mines: u8) -> f64 {
    (0..usize::from(mines).min(cells - usize::from(mines)))
        .fold(1.0, |ways, taken| ways * (cells - taken) as f64 / (taken + 1) as f64)
}
