//! A component's layouts as a layered graph, in which every path is a way to fill its boxes: what all
//! paths agree on, how many there are, and one drawn at random.

use std::ops::Range;

use super::{Budget, component::Component, deduction::Conclusions};
use crate::logic::{random::Random, rules::Cell, work};

/// Below this, sums of ways times weights can neither overflow nor hide a weight's floor.
const MOST_WAYS: f64 = 1e250;
/// The most counts kept for one component, which bounds their memory.
const MOST_COUNTS: usize = 20_000_000;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The graph of a component's layouts. Node 0 is the start and the last node the end.
pub(super) struct Sweep {
    pub edges: Vec<Edge>,
    /// Where each box's edges begin, and where the last one's end.
    pub layers: Vec<usize>,
    pub nodes: u32,
}

impl Sweep {
    pub fn drop_dead_ends(&mut self) {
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

    pub fn tally(self, component: &Component, budget: &mut Budget) -> Option<LayoutCounts> {
        let mut spans = vec![Span { least: u32::MAX, most: 0, at: 0 }; self.nodes as usize];
        spans[0].least = 0;
        let mut work = 0;
        for edge in &self.edges {
            let (from, mines) = (spans[edge.from as usize], u32::from(edge.mines));
            let to = &mut spans[edge.to as usize];
            to.least = to.least.min(from.least + mines);
            to.most = to.most.max(from.most + mines);
            work += from.len();
        }
        budget.spend(3 * work)?;
        let mut length = 0;
        for span in spans.iter_mut().filter(|span| span.least <= span.most) {
            span.at = length;
            length += span.len();
        }
        if length > MOST_COUNTS {
            return None;
        }
        let mut ways = vec![0.0; length];
        ways[0] = 1.0;
        for (index, edges) in self.boxes() {
            work::charge(edges.len());
            for edge in edges {
                let (arrangements, (from, to)) =
                    (choose(component.cells_of(index).len(), edge.mines), edge.ranges(&spans));
                from.zip(to).for_each(|(from, to)| ways[to] += ways[from] * arrangements);
            }
        }
        let tally = LayoutCounts { sweep: self, spans, ways };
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
pub(super) struct LayoutCounts {
    sweep: Sweep,
    spans: Vec<Span>,
    ways: Vec<f64>,
}

impl LayoutCounts {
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
            work::charge(edges.len());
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
