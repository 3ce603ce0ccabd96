//! Counts every layout that fits, by reading the undecided cells in turn with all the conditions' diagrams at once.

use super::partial::Partial;
use crate::logic::{
    random::Random,
    rules::Cell,
    solver::big::Big,
    variant::{DEAD, Diagram, END},
    work::{self, Allowance},
};

/// All the layouts of a position.
pub struct Tally {
    cells: Vec<Cell>,
    diagram: Diagram,
    /// For each node, the ways from it to the end.
    onward: Vec<Big>,
}

/// One condition's part in reading one cell.
struct Reading<'a> {
    diagram: &'a Diagram,
    /// Where its node is kept in the state, which is `DEAD` while no condition has that place.
    slot: usize,
    is_first: bool,
}

impl Tally {
    /// `None` where that is more work than `allowance`, or no layout fits.
    pub fn of(partial: &Partial, allowance: Allowance) -> Option<Self> {
        let cells: Vec<_> = partial.undecided().collect();
        let mut parts = Vec::new();
        for condition in partial.open_conditions().map(|index| partial.condition(index)) {
            let diagram = condition.diagram(&partial.known, allowance).filter(|_| !allowance.is_used_up())?;
            let layers: Vec<_> = condition.cells.iter().filter_map(|cell| cells.binary_search(cell).ok()).collect();
            if !diagram.is_always_true() {
                parts.push((diagram, layers));
            }
        }
        parts.sort_by_key(|(_, layers)| layers[0]);
        let mut readings: Vec<Vec<Reading>> = cells.iter().map(|_| Vec::new()).collect();
        // For each slot, the last layer in which it is taken.
        let mut slots: Vec<usize> = Vec::new();
        for (diagram, layers) in &parts {
            let slot = slots.iter().position(|&last| last < layers[0]).unwrap_or(slots.len());
            slots.resize(slots.len().max(slot + 1), 0);
            slots[slot] = layers[layers.len() - 1];
            layers.iter().for_each(|&layer| readings[layer].push(Reading { diagram, slot, is_first: layer == layers[0] }));
        }
        let read = |state: &Vec<u32>, layer: usize, is_mine| {
            work::charge(16 + state.len() + 2 * readings[layer].len());
            let mut next = state.clone();
            for &Reading { diagram, slot, is_first } in &readings[layer] {
                next[slot] = match diagram.next(if is_first { diagram.root } else { state[slot] }, is_mine) {
                    DEAD => return None,
                    END => DEAD,
                    node => node,
                };
            }
            Some(next)
        };
        let diagram = Diagram::within(allowance, cells.len(), vec![DEAD; slots.len()], read, |_| true)?;
        let mut onward = vec![Big::ZERO, Big::ONE];
        for node in END + 1..diagram.len() as u32 {
            onward.push([false, true].map(|is_mine| onward[diagram.next(node, is_mine) as usize]).into_iter().sum());
        }
        (diagram.root != DEAD).then_some(Self { cells, diagram, onward })
    }

    pub fn layouts(&self) -> Big {
        self.onward[self.diagram.root as usize]
    }

    /// Each undecided cell, with the shares of the layouts in which it is safe and in which it is a mine.
    pub fn shares(&self) -> Vec<(Cell, [f64; 2])> {
        let mut reaching = vec![Big::ZERO; self.onward.len()];
        reaching[self.diagram.root as usize] = Big::ONE;
        let of_layer = |(layer, &cell): (usize, &Cell)| {
            let mut ways = [Big::ZERO; 2];
            for (node, is_mine) in self.diagram.layer(layer).flat_map(|node| [(node, false), (node, true)]) {
                let (from, to) = (reaching[node as usize], self.diagram.next(node, is_mine) as usize);
                reaching[to] = reaching[to] + from;
                ways[usize::from(is_mine)] = ways[usize::from(is_mine)] + from * self.onward[to];
            }
            (cell, ways.map(|ways| ways.over(self.layouts())))
        };
        self.cells.iter().enumerate().map(of_layer).collect()
    }

    /// Sets the undecided cells of `layout` as in one that is uniform among all.
    pub fn sample(&self, layout: &mut [bool], random: &mut Random) {
        let mut node = self.diagram.root;
        for &cell in &self.cells {
            let share = |is_mine| self.onward[self.diagram.next(node, is_mine) as usize].over(self.onward[node as usize]);
            layout[cell as usize] = random.weighted(&[false, true].map(share)) == 1;
            node = self.diagram.next(node, layout[cell as usize]);
        }
    }
}
