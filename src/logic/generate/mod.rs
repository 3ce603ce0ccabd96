//! The generator, which lays the mines: at random, so that no guess is needed, or so that a field can be crossed. The
//! same rules, seed and first cell always give the same board.

mod clearing;
mod crossing;
mod dealer;
mod trial;
mod variants;

pub use self::{
    clearing::{Clearing, Stage},
    dealer::{Dealer, MOST_USUAL_NEIGHBOURS},
    variants::impossible_law,
};
use crate::logic::{
    message::{Phrase, say},
    random::Random,
    rules::{Cell, FirstClick, Rules, Walk},
};

/// The cells that may hold a mine when the game begins at `start`, in ascending order.
fn candidates(rules: &Rules, start: Cell) -> Vec<Cell> {
    let mut spared = Vec::new();
    if let Some(walk) = &rules.walk {
        spared.extend([walk.from, walk.to]);
    }
    if matches!(rules.first_click, FirstClick::Safe | FirstClick::Opening) {
        spared.push(start);
    }
    if rules.first_click == FirstClick::Opening {
        spared.extend(rules.topology.around(start));
    }
    rules.grid().cells().filter(|cell| !spared.contains(cell)).collect()
}

/// The cells that may hold a mine when a promised route must be kept clear outright.
pub fn candidates_beside_route(rules: &Rules, walk: &Walk) -> Vec<Cell> {
    let route = std::collections::HashSet::<Cell>::from_iter(walk.shortest_route());
    let mut free = candidates(rules, walk.from);
    free.retain(|cell| !(walk.sure_route && route.contains(cell)));
    free
}

/// Where a game begins when nobody has chosen: the centre, or where the walker stands.
pub fn usual_start(rules: &Rules) -> Cell {
    rules.walk.as_ref().map_or_else(|| rules.grid().centre(), |walk| walk.from)
}

/// The cell in column `x` and row `y`, if a game can begin there.
pub fn start_at(rules: &Rules, x: u64, y: u64) -> Result<Cell, Phrase> {
    let grid = rules.grid();
    let cell = x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| grid.cell(x, y));
    if let Some(walk) = rules.walk.as_ref().filter(|walk| cell != Some(walk.from)) {
        let (x, y) = grid.position(walk.from);
        return Err(say!("start-is-walkers", x = x, y = y));
    }
    cell.ok_or_else(|| say!("start-off-board", x = grid.width - 1, y = grid.rows() - 1))
}

/// Deal number `deal` of a seed: uniform among the layouts that the first click allows.
pub fn scatter(rules: &Rules, seed: u64, deal: u64, start: Cell) -> Vec<Cell> {
    Random::new(seed, deal).choose(&mut candidates(rules, start), rules.mines as usize).to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rules::Grid;

    #[test]
    fn every_cell_that_is_not_spared_is_a_mine_equally_often() {
        for (first_click, spared) in [(FirstClick::Risky, 0), (FirstClick::Safe, 1), (FirstClick::Opening, 6)] {
            let rules = Rules { first_click, ..Rules::plain(Grid::square(7, 4), 9) };
            let mut tally = [0.0; 28];
            for mine in (0..8_000).flat_map(|seed| scatter(&rules, seed, 0, 7)) {
                tally[mine as usize] += 1.0 / 8_000.0;
            }
            let mined: Vec<f64> = tally.into_iter().filter(|&share| share > 0.0).collect();
            assert_eq!(mined.len(), 28 - spared);
            assert_eq!(tally[7] == 0.0, spared > 0);
            assert!(mined.iter().all(|share| (share - 9.0 / mined.len() as f64).abs() < 0.025));
        }
    }
}
