//! Counts every layout that fits, by reading the undecided cells in turn with all the conditions at once.
//!
//! The counter is not part of the state. Each node keeps its ways by their number of mines instead.

use std::ops::Range;

use super::partial::{Cause, Partial};
use crate::logic::{
    random::Random,
    rules::Cell,
    variant::{DEAD, Diagram, END, Node, Reader, Source, Test},
    work::{self, Allowance},
};

/// With more undecided cells, a count could pass the range of `f64`.
const MOST_CELLS: usize = 1_000;
/// The most counts that are kept, which bounds their memory.
const MOST_COUNTS: usize = 20_000_000;

/// All the layouts of a position.
pub struct Tally {
    cells: Vec<Cell>,
    diagram: Diagram,
    /// The mines that the undecided cells hold. `None` where any number will do, and all count as 0.
    mines: Option<usize>,
    /// For each node, the numbers of mines that the ways from it to the end may have, and where their counts begin.
    spans: Vec<(Range<usize>, usize)>,
    onward: Vec<f64>,
}

/// The diagram of all the conditions but the counter.
fn joined(partial: &Partial, cells: &[Cell], allowance: Allowance) -> Option<Diagram> {
    let mut parts = Vec::new();
    for condition in
        partial.open_conditions().map(|index| partial.condition(index)).filter(|it| it.source != Source::Counter)
    {
        let reader = condition.reader(&partial.known, allowance).filter(|_| !allowance.is_used_up())?;
        let layers: Vec<_> = condition.cells.iter().filter_map(|cell| cells.binary_search(cell).ok()).collect();
        if !matches!(&reader, Reader::Diagram(diagram) if diagram.is_always_true()) {
            parts.push((reader, layers));
        }
    }
    parts.sort_by_key(|(_, layers)| layers[0]);
    // For each layer, the parts that read it, each with the slot of the state that has its node.
    let mut readings: Vec<Vec<(usize, usize)>> = vec![Vec::new(); cells.len()];
    // For each slot, the last layer in which it is taken.
    let mut slots: Vec<usize> = Vec::new();
    for (part, (_, layers)) in parts.iter().enumerate() {
        let slot = slots.iter().position(|&last| last < layers[0]).unwrap_or(slots.len());
        slots.resize(slots.len().max(slot + 1), 0);
        slots[slot] = layers[layers.len() - 1];
        layers.iter().for_each(|&layer| readings[layer].push((part, slot)));
    }
    let read = |state: &Vec<Node>, layer: usize, is_mine| {
        work::charge(24 + state.len() + 2 * readings[layer].len());
        let mut next = state.clone();
        for &(part, slot) in &readings[layer] {
            let (reader, layers) = &mut parts[part];
            next[slot] = match reader.next((layer > layers[0]).then_some(state[slot]), layer, is_mine) {
                DEAD => return None,
                END => DEAD,
                node => node,
            };
        }
        Some(next)
    };
    Diagram::within(allowance, cells.len(), vec![DEAD; slots.len()], read, |_| true)
}

impl Tally {
    /// `None` where that is more work than `allowance`. No condition may be broken already.
    pub fn of(partial: &Partial, allowance: Allowance) -> Option<Self> {
        let cells = Some(Vec::from_iter(partial.undecided())).filter(|cells| cells.len() <= MOST_CELLS)?;
        let found = partial.known.iter().filter(|&&known| known == Some(true)).count();
        let mines = partial.conditions().find_map(|condition| match (condition.source, &condition.test) {
            (Source::Counter, &Test::Count(mines)) => Some((mines as usize).saturating_sub(found)),
            _ => None,
        });
        let diagram = joined(partial, &cells, allowance)?;
        let mut tally = Self { cells, diagram, mines, spans: vec![(0..0, 0), (0..1, 0)], onward: vec![1.0] };
        for node in END + 1..tally.diagram.len() as Node {
            let edges = tally.edges(node);
            let spans =
                edges.iter().map(|&(to, added)| (&tally.spans[to as usize].0, added)).filter(|it| !it.0.is_empty());
            let least = spans.clone().map(|(span, added)| span.start + added).min().unwrap_or(0);
            let end = spans.map(|(span, added)| span.end + added).max().unwrap_or(0).min(mines.unwrap_or(0) + 1);
            tally.spans.push((least..end.max(least), tally.onward.len()));
            for count in least..end {
                tally.onward.push(edges.iter().map(|&(to, added)| tally.ways(to, count.wrapping_sub(added))).sum());
            }
            work::charge(4 + 2 * end.saturating_sub(least));
            if tally.onward.len() > MOST_COUNTS || allowance.is_used_up() {
                return None;
            }
        }
        Some(tally)
    }

    /// Where a node leads for a safe cell and for a mine, each with what that adds to the number of mines.
    fn edges(&self, node: Node) -> [(Node, usize); 2] {
        [false, true].map(|is_mine| (self.diagram.next(node, is_mine), usize::from(is_mine && self.mines.is_some())))
    }

    /// The place in `onward` for the ways from `node` to the end with so many mines, if there may be any.
    #[inline]
    fn place(&self, node: Node, mines: usize) -> Option<usize> {
        let (span, first) = &self.spans[node as usize];
        span.contains(&mines).then(|| first + mines - span.start)
    }

    fn ways(&self, node: Node, mines: usize) -> f64 {
        self.place(node, mines).map_or(0.0, |place| self.onward[place])
    }

    pub fn layouts(&self) -> f64 {
        self.ways(self.diagram.root, self.mines.unwrap_or(0))
    }

    /// Each undecided cell, with the layouts in which it is safe and those in which it is a mine.
    pub fn counts(&self) -> Vec<(Cell, [f64; 2])> {
        work::charge(4 * self.onward.len());
        // The ways from the start to each node that leave so many mines to come.
        let mut reaching = vec![0.0; self.onward.len()];
        self.place(self.diagram.root, self.mines.unwrap_or(0)).into_iter().for_each(|place| reaching[place] = 1.0);
        let of_layer = |(layer, &cell): (usize, &Cell)| {
            let mut layouts = [0.0; 2];
            for node in self.diagram.layer(layer) {
                let (span, first) = self.spans[node as usize].clone();
                for (from, mines) in (first..).zip(span) {
                    for (side, (to, added)) in self.edges(node).into_iter().enumerate() {
                        if let Some(place) = self.place(to, mines.wrapping_sub(added)) {
                            reaching[place] += reaching[from];
                            layouts[side] += reaching[from] * self.onward[place];
                        }
                    }
                }
            }
            (cell, layouts)
        };
        self.cells.iter().enumerate().map(of_layer).collect()
    }

    /// Decides the cells that all the layouts agree on. There must be one.
    pub fn decide_certain_cells(&self, partial: &mut Partial) {
        for (cell, [safe, _]) in self.counts().into_iter().filter(|(_, layouts)| layouts.contains(&0.0)) {
            partial.decide(cell, safe == 0.0, Cause::Told);
        }
    }

    /// Sets the undecided cells of `layout` as in one that is uniform among all. There must be one.
    pub fn sample(&self, layout: &mut [bool], random: &mut Random) {
        let (mut node, mut mines) = (self.diagram.root, self.mines.unwrap_or(0));
        for &cell in &self.cells {
            let edges = self.edges(node).map(|(to, added)| (to, mines.wrapping_sub(added)));
            let side = random.weighted(&edges.map(|(to, mines)| self.ways(to, mines)));
            layout[cell as usize] = side == 1;
            (node, mines) = edges[side];
        }
    }
}
