//! Perfect play when few layouts are left: list them, and search for the move that wins in the most.

use std::collections::HashMap;

use super::{Field, Known};
use crate::rules::Cell;

const MOST_LAYOUTS: f64 = 400.0;
const MOST_STEPS: u32 = 60_000;

/// A bit for each undecided cell.
type Layout = u64;

pub(super) fn best_move(field: &mut Field, layouts: f64) -> Option<Cell> {
    if layouts > MOST_LAYOUTS || field.undecided > Layout::BITS {
        return None;
    }
    let mut cells: Vec<_> = field.undecided_cells().collect();
    // The frontier first, where a wrong turn shows at once.
    cells.sort_by_key(|&cell| field.clues_on(cell).next().is_none());
    let bits =
        |set: &dyn Fn(Cell) -> bool| cells.iter().enumerate().map(|(bit, &cell)| Layout::from(set(cell)) << bit).sum();
    let around = cells.iter().map(|&cell| bits(&|other| field.topology.around(cell).any(|it| it == other))).collect();
    let mut search = Search { around, known: HashMap::new(), steps_left: MOST_STEPS };
    let mut all = Vec::new();
    search.list(field, &cells, &mut all)?;
    Some(cells[search.best(&all)?.1?])
}

struct Search {
    around: Vec<Layout>,
    known: HashMap<Vec<Layout>, u32>,
    steps_left: u32,
}

impl Search {
    fn step(&mut self) -> Option<()> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        Some(())
    }

    fn list(&mut self, field: &mut Field, cells: &[Cell], all: &mut Vec<Layout>) -> Option<()> {
        self.step()?;
        if field.settle().is_err() || !(0..=field.undecided.into()).contains(&field.mines_left) {
            return Some(());
        }
        let Some(&cell) = cells.iter().find(|&&cell| field.known(cell) == Known::Nothing) else {
            all.push(
                cells
                    .iter()
                    .enumerate()
                    .map(|(bit, &cell)| Layout::from(field.known(cell) == Known::Mine) << bit)
                    .sum(),
            );
            return Some(());
        };
        [false, true].into_iter().try_for_each(|mine| {
            field.supposing(|field| {
                field.decide(cell, mine);
                self.list(field, cells, all)
            })
        })
    }

    /// In how many of `layouts` the best play wins, and the cell that it opens.
    fn best(&mut self, layouts: &[Layout]) -> Option<(u32, Option<usize>)> {
        self.step()?;
        let mut moves = Vec::new();
        for (bit, &around) in self.around.iter().enumerate() {
            let mut numbers =
                layouts.iter().filter(|&layout| layout >> bit & 1 == 0).map(|layout| (layout & around).count_ones());
            let (safe_in, first) = (numbers.clone().count() as u32, numbers.next());
            // A cell that can show only one number tells nothing.
            if numbers.any(|number| Some(number) != first) {
                moves.push((safe_in, bit));
            }
        }
        moves.sort_by_key(|&(safe_in, _)| std::cmp::Reverse(safe_in));
        let mut best = (1, None);
        for (safe_in, bit) in moves {
            if safe_in <= best.0 {
                break;
            }
            let around = self.around[bit];
            let number = |layout: &Layout| (layout & around).count_ones();
            let mut safe: Vec<_> = layouts.iter().copied().filter(|layout| layout >> bit & 1 == 0).collect();
            safe.sort_by_key(number);
            let wins =
                safe.chunk_by(|a, b| number(a) == number(b)).map(|group| self.wins(group)).sum::<Option<u32>>()?;
            if wins > best.0 {
                best = (wins, Some(bit));
            }
            // Opening a safe cell costs nothing, so nothing else can do better.
            if safe_in as usize == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    fn wins(&mut self, layouts: &[Layout]) -> Option<u32> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.best(layouts)?;
        self.known.insert(layouts.to_vec(), wins);
        Some(wins)
    }
}
