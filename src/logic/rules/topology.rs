//! Who neighbours whom. Everything else sees only cell indices and these lists.

use std::{collections::HashMap, sync::Arc};

use super::grid::{Cell, Grid, Neighbours, Offset};

#[derive(Debug)]
pub struct Topology {
    grid: Grid,
    counts: Links,
    /// The reverse of `counts`. Only a lopsided neighbourhood needs it spelled out.
    counted_by: Option<Links>,
    most_neighbours: u32,
}

impl PartialEq for Topology {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Topology {}

impl Topology {
    pub fn new(grid: Grid) -> Self {
        let counts = Links::new(&grid, &grid.steps(&grid.neighbours));
        let counted_by = match &grid.neighbours {
            Neighbours::Offsets(offsets) => {
                let reverse: Vec<_> = offsets.iter().map(|&(x, y)| (-x, -y)).collect();
                let lopsided = reverse.iter().any(|step| !offsets.contains(step));
                lopsided.then(|| Links::new(&grid, &grid.steps(&Neighbours::Offsets(reverse))))
            }
            Neighbours::Listed(lists) => {
                let mut reverse = vec![Vec::new(); lists.len()];
                let links = (0..).zip(lists).flat_map(|(from, list)| list.iter().map(move |&to| (from, to as usize)));
                links.clone().for_each(|(from, to)| reverse[to].push(from));
                let lopsided = links.clone().any(|(from, to)| !lists[to].contains(&from));
                lopsided.then(|| Links::new(&grid, &grid.steps(&Neighbours::Listed(reverse))))
            }
            _ => None,
        };
        let most_neighbours = counts.patterns.iter().map(|pattern| pattern.len() as u32).max().unwrap_or(0);
        Self { grid, counts, counted_by, most_neighbours }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cells that the number in `cell` counts, in ascending order.
    #[inline]
    pub fn around(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.counts.of(cell)
    }

    /// The cells whose numbers count `cell`.
    #[inline]
    pub fn counted_by(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        self.counted_by.as_ref().unwrap_or(&self.counts).of(cell)
    }

    /// Whether some cell counts one that does not count it.
    pub fn is_lopsided(&self) -> bool {
        self.counted_by.is_some()
    }

    pub fn most_neighbours(&self) -> u32 {
        self.most_neighbours
    }
}

/// Neighbour lists as differences of indices. Cells that lie alike share one list, so a million
/// cells cost four bytes each.
#[derive(Debug)]
struct Links {
    pattern_of: Vec<u32>,
    patterns: Vec<Arc<[i32]>>,
}

impl Links {
    fn new(grid: &Grid, steps: &[Vec<Offset>]) -> Self {
        let reach = steps.iter().flatten().map(|step| step[0].unsigned_abs()).max().unwrap_or(0);
        let mut links = Self { pattern_of: Vec::with_capacity(grid.span() as usize), patterns: Vec::new() };
        let mut known = HashMap::<Arc<[i32]>, u32>::new();
        let (mut pattern, mut current) = (Vec::new(), 0);
        for cell in 0..grid.span() {
            let (x, _) = grid.position(cell);
            let like_the_last = grid.holes.is_empty() && grid.patch().is_none() && x > reach && x + reach < grid.width;
            if !like_the_last {
                pattern.clear();
                if !grid.is_hole(cell) {
                    let steps = &steps[grid.class_of(cell)];
                    let others = steps.iter().filter_map(|&step| grid.step(cell, step));
                    pattern.extend(others.filter(|&to| to != cell).map(|to| to as i32 - cell as i32));
                    pattern.sort_unstable();
                    pattern.dedup();
                }
                current = known.get(pattern.as_slice()).copied().unwrap_or_else(|| {
                    let new = links.patterns.len() as u32;
                    known.insert(links.patterns.push_mut(pattern.as_slice().into()).clone(), new);
                    new
                });
            }
            links.pattern_of.push(current);
        }
        links
    }

    #[inline]
    fn of(&self, cell: Cell) -> impl ExactSizeIterator<Item = Cell> + Clone {
        let pattern = &self.patterns[self.pattern_of[cell as usize] as usize];
        pattern.iter().map(move |&difference| cell.wrapping_add_signed(difference))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rules::{Tiling, Wrap, testing};

    fn around(grid: Grid, x: u32, y: u32) -> Vec<(u32, u32)> {
        let topology = Topology::new(grid.clone());
        topology.around(grid.cell(x, y).unwrap()).map(|cell| grid.position(cell)).collect()
    }

    #[test]
    fn neighbours_follow_the_grid() {
        let plain = || Grid::square(5, 4);
        assert_eq!(around(plain(), 4, 0), [(3, 0), (3, 1), (4, 1)]);
        let hex = || Grid { tiling: Tiling::Hex, ..plain() };
        assert_eq!(around(hex(), 2, 1), [(2, 0), (3, 0), (1, 1), (3, 1), (2, 2), (3, 2)]);
        assert_eq!(around(hex(), 2, 2), [(1, 1), (2, 1), (1, 2), (3, 2), (1, 3), (2, 3)]);
        let torus = Grid { wrap: Wrap::All, neighbours: Neighbours::Orthogonal, ..plain() };
        assert_eq!(around(torus, 0, 0), [(1, 0), (4, 0), (0, 1), (0, 3)]);
        assert_eq!(around(Grid { neighbours: Neighbours::Knight, ..plain() }, 0, 0), [(2, 1), (1, 2)]);
        assert_eq!(around(Grid { layers: 3, ..plain() }, 1, 5).len(), 26);
    }

    #[test]
    fn a_cell_counts_once_and_never_itself() {
        assert_eq!(around(Grid { wrap: Wrap::All, ..Grid::square(2, 1) }, 0, 0), [(1, 0)]);
    }

    #[test]
    fn shared_lists_equal_lists_made_cell_by_cell_and_reverse_exactly() {
        for grid in testing::grids() {
            let mut spelled_out = grid.clone();
            spelled_out.holes.resize(grid.span() as usize, false);
            let (shared, general) = (Topology::new(grid.clone()), Topology::new(spelled_out));
            for cell in grid.cells() {
                assert!(shared.around(cell).eq(general.around(cell)));
                let counters = grid.cells().filter(|&other| shared.around(other).any(|to| to == cell));
                assert!(shared.counted_by(cell).eq(counters), "{grid:?}");
            }
        }
    }
}
