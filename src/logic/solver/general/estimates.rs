//! Estimates the odds where the layouts cannot be counted: from several that a search finds, each stirred by swapping a
//! mine with a safe cell wherever that still fits.

use super::search::{Outcome, Search};
use crate::logic::{
    random::Random,
    rules::Cell,
    variant::Source,
    work::{self, Allowance},
};

const MOST_STARTS: u32 = 24;
const DEAD_ENDS: u32 = 50;
/// How often a start is looked at, each time after as many tries at a swap as there are undecided cells.
const LOOKS: u32 = 12;

/// The share of mines in each undecided cell. `first` is a layout that fits, with `mines` among the undecided cells.
pub fn estimate(search: &mut Search, first: &[bool], mines: usize, allowance: Allowance) -> Vec<(Cell, f64)> {
    let (cells, mut random) = (search.partial.undecided().collect::<Vec<_>>(), Random::new(0, 0));
    let (mut tally, mut looks, mut layout) = (vec![0.0; cells.len()], 0.0, first.to_vec());
    for start in 0..MOST_STARTS {
        if start > 0 && allowance.is_used_up() {
            break;
        }
        search.scatter(mines, &mut random);
        if search.find(None, DEAD_ENDS, allowance) == Outcome::Found {
            layout.clone_from(&search.layout);
        }
        for look in 0..LOOKS {
            stir(search, &mut layout, &cells, &mut random, allowance);
            // The first looks still show the habits of the search.
            if look >= LOOKS / 3 {
                looks += 1.0;
                tally.iter_mut().zip(&cells).for_each(|(sum, &cell)| *sum += f64::from(layout[cell as usize]));
            }
        }
    }
    // Cells that only the counter looks at are all alike.
    let is_unseen = |cell: Cell| search.partial.conditions_on(cell).len() <= 1;
    let unseen: Vec<f64> =
        cells.iter().zip(&tally).filter(|&(&cell, _)| is_unseen(cell)).map(|(_, &sum)| sum).collect();
    let usual = unseen.iter().sum::<f64>() / unseen.len().max(1) as f64;
    cells.iter().zip(tally).map(|(&cell, sum)| (cell, if is_unseen(cell) { usual } else { sum } / looks)).collect()
}

fn stir(search: &Search, layout: &mut [bool], cells: &[Cell], random: &mut Random, allowance: Allowance) {
    for _ in cells.iter().take_while(|_| !allowance.is_used_up()) {
        work::charge(10);
        let two = [(); 2].map(|()| cells[random.below(cells.len() as u32) as usize]);
        if layout[two[0] as usize] == layout[two[1] as usize] {
            continue;
        }
        layout.swap(two[0] as usize, two[1] as usize);
        let mut conditions =
            two.iter().flat_map(|&cell| search.partial.conditions_on(cell)).map(|&it| search.partial.condition(it));
        if !conditions.all(|it| it.source == Source::Counter || it.is_met(|cell| layout[cell as usize])) {
            layout.swap(two[0] as usize, two[1] as usize);
        }
    }
}
