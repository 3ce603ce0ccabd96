//! A yes-or-no question about some cells, as a layered graph with a layer for each cell in turn.
//!
//! A node has one edge for a safe cell and one for a mine, and the answer is yes for the paths that reach the end. Any
//! rule that can be read cell by cell with a small state becomes one, and then the solver needs to know no more of it.

use std::{hash::Hash, ops::Range};

use rustc_hash::FxHashMap;

use crate::logic::{
    rules::Cell,
    work::{self, Allowance},
};

pub type Node = u32;

/// Where an edge leads that no layout may take.
pub const DEAD: Node = 0;
pub const END: Node = 1;

#[derive(Clone, Debug)]
pub struct Diagram {
    /// Where each node leads for a safe cell, and for a mine. No two of a layer lead alike.
    edges: Vec<[Node; 2]>,
    /// The nodes of each layer. Later layers have lower numbers.
    layers: Vec<Range<Node>>,
    pub root: Node,
}

impl Diagram {
    /// Reads `layers` cells from the state `start`. `read` takes a state, a layer and whether that is a mine, and gives
    /// the next state, or `None` for no. `None` where `allowance` runs out.
    pub fn within<State: Hash + Eq>(
        allowance: Allowance,
        layers: usize,
        start: State,
        mut read: impl FnMut(&State, usize, bool) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) -> Option<Self> {
        let (mut states, mut next) = (vec![(start, 0)], FxHashMap::default());
        // For each layer, the edges of its states, as indices into the next layer's.
        let mut unmerged: Vec<Vec<[Option<u32>; 2]>> = Vec::with_capacity(layers);
        for layer in 0..layers {
            let mut edges = vec![[None; 2]; states.len()];
            for (state, index) in states.drain(..) {
                work::charge(24);
                if allowance.is_used_up() {
                    return None;
                }
                edges[index as usize] = [false, true].map(|is_mine| {
                    let new = next.len() as u32;
                    read(&state, layer, is_mine).map(|state| *next.entry(state).or_insert(new))
                });
            }
            unmerged.push(edges);
            // In the order of their numbers, which does not depend on the hash.
            states.extend(next.drain());
            states.sort_unstable_by_key(|&(_, index)| index);
        }
        Some(Self::merged(unmerged, states.iter().map(|(state, _)| if accepts(state) { END } else { DEAD }).collect()))
    }

    /// As [`within`](Self::within), for a rule whose states the limits of a preset keep few.
    pub fn new<State: Hash + Eq>(
        layers: usize,
        start: State,
        read: impl FnMut(&State, usize, bool) -> Option<State>,
        accepts: impl Fn(&State) -> bool,
    ) -> Self {
        Self::within(Allowance::UNLIMITED, layers, start, read, accepts).expect("the allowance has no end")
    }

    /// Merges the states that lead alike, from the last layer back. `nodes` are those of the last states.
    fn merged(unmerged: Vec<Vec<[Option<u32>; 2]>>, mut nodes: Vec<Node>) -> Self {
        let mut diagram = Self { edges: vec![[DEAD; 2]; 2], layers: Vec::with_capacity(unmerged.len()), root: DEAD };
        let mut known = FxHashMap::default();
        for layer in unmerged.into_iter().rev() {
            let first = diagram.edges.len() as Node;
            known.clear();
            let node = |edges: [Option<u32>; 2]| match edges.map(|to| to.map_or(DEAD, |to| nodes[to as usize])) {
                [DEAD, DEAD] => DEAD,
                edges => *known.entry(edges).or_insert_with(|| {
                    diagram.edges.push(edges);
                    diagram.edges.len() as Node - 1
                }),
            };
            nodes = layer.into_iter().map(node).collect();
            diagram.layers.push(first..diagram.edges.len() as Node);
        }
        diagram.layers.reverse();
        Self { root: nodes[0], ..diagram }
    }

    pub fn len(&self) -> usize {
        self.edges.len()
    }

    pub fn layer(&self, index: usize) -> Range<Node> {
        self.layers[index].clone()
    }

    #[inline]
    pub fn next(&self, node: Node, is_mine: bool) -> Node {
        self.edges[node as usize][usize::from(is_mine)]
    }

    /// Whether the answer is yes whatever the cells hold.
    pub fn is_always_true(&self) -> bool {
        self.root != DEAD && !self.edges[2..].as_flattened().contains(&DEAD)
    }

    pub fn accepts(&self, cells: &[Cell], is_mine: impl Fn(Cell) -> bool) -> bool {
        cells.iter().fold(self.root, |node, &cell| self.next(node, is_mine(cell))) == END
    }

    /// The same question about only those of `cells` that are not known.
    pub fn given(&self, cells: &[Cell], known: &[Option<bool>]) -> Self {
        let skip = |from: usize, node: Node| {
            cells[from..].iter().map_while(|&cell| known[cell as usize]).fold(node, |node, it| self.next(node, it))
        };
        let free: Vec<_> = (0..cells.len()).filter(|&at| known[cells[at] as usize].is_none()).collect();
        let read = |&node: &Node, layer: usize, is_mine| Some(skip(free[layer] + 1, self.next(node, is_mine)));
        Self::new(free.len(), skip(0, self.root), read, |&node| node == END)
    }

    /// Runs `job` with a mark for each node, which is 1 where the node can still reach the end, and otherwise 0.
    #[inline]
    fn with_living<T>(
        &self,
        cells: &[Cell],
        known: &impl Fn(Cell) -> Option<bool>,
        job: impl FnOnce(&mut [u8]) -> T,
    ) -> T {
        work::charge(8 + self.edges.len());
        let (mut few, mut many) = ([0; 96], Vec::new());
        let marks = few.get_mut(..self.edges.len()).unwrap_or_else(|| {
            many.resize(self.edges.len(), 0);
            &mut many
        });
        marks[END as usize] = 1;
        for (nodes, &cell) in self.layers.iter().zip(cells).rev() {
            let [safe, mine] = [true, false].map(|other| u8::from(known(cell) != Some(other)));
            for node in nodes.start as usize..nodes.end as usize {
                let [if_safe, if_mine] = self.edges[node];
                marks[node] = marks[if_safe as usize] & safe | marks[if_mine as usize] & mine;
            }
        }
        job(marks)
    }

    /// Adds to `decided` all the cells that every way to say yes agrees on. False where there is no way.
    pub fn infer(&self, cells: &[Cell], known: &[Option<bool>], decided: &mut Vec<(Cell, bool)>) -> bool {
        const REACHED: u8 = 3;
        self.with_living(cells, &|cell| known[cell as usize], |marks| {
            if marks[self.root as usize] == 0 {
                return false;
            }
            marks[self.root as usize] = REACHED;
            for (nodes, &cell) in self.layers.iter().zip(cells) {
                let (known, mut is_possible) = (known[cell as usize], [false; 2]);
                for node in nodes.start as usize..nodes.end as usize {
                    if marks[node] != REACHED {
                        continue;
                    }
                    for (side, to) in self.edges[node].into_iter().enumerate() {
                        if marks[to as usize] != 0 && known != Some(side == 0) {
                            marks[to as usize] = REACHED;
                            is_possible[side] = true;
                        }
                    }
                }
                if known.is_none() && is_possible[0] != is_possible[1] {
                    decided.push((cell, is_possible[1]));
                }
            }
            true
        })
    }

    /// Where the answer must be no, adds to `reason` known cells that make it so, with none to spare.
    pub fn blame(&self, cells: &[Cell], known: &impl Fn(Cell) -> Option<bool>, reason: &mut Vec<Cell>) {
        const REACHED: u8 = 2;
        self.with_living(cells, known, |marks| {
            marks[self.root as usize] |= REACHED;
            for (nodes, &cell) in self.layers.iter().zip(cells) {
                // A cell is needed only if its other value would open a way from where the needed ones so far lead.
                let opens_way = |node, is_mine: bool| {
                    marks[node as usize] & REACHED != 0 && marks[self.next(node, !is_mine) as usize] & 1 != 0
                };
                let needed = known(cell).filter(|&is_mine| nodes.clone().any(|node| opens_way(node, is_mine)));
                reason.extend(needed.map(|_| cell));
                for node in nodes.clone() {
                    for is_mine in [false, true].into_iter().filter(|&it| needed != Some(!it)) {
                        marks[self.next(node, is_mine) as usize] |= marks[node as usize] & REACHED;
                    }
                }
            }
        });
    }
}
