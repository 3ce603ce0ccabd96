//! Measures how much easier no-guess boards are than random ones.

use super::report;
use crate::logic::{
    generate::{Dealer, scatter},
    rules::{Action, Cell, Cells, FirstClick, GameState, Grid, Guessing, Rules, ThreeBv},
};

fn no_guess(width: u32, height: u32, mines: u32) -> Rules {
    Rules {
        guessing: Guessing::Never,
        first_click: FirstClick::Opening,
        ..Rules::plain(Grid::square(width, height), mines)
    }
}

pub fn bias() {
    for mines in [99, 170] {
        let rules = no_guess(30, 16, mines);
        let start = rules.grid().centre();
        let describe = |method: &str, deal: &dyn Fn(u64) -> Vec<Cell>| {
            let sums = (0..1_000)
                .map(|seed| difficulty(&rules, &deal(seed), start))
                .fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
            report(
                &format!("30×16/{mines}, {method}: mean 3BV, first opening"),
                format!("{:.1}, {:.1}", sums.0 as f64 / 1e3, sums.1 as f64 / 1e3),
            );
        };
        describe("random", &|seed| scatter(&rules, seed, 0, start));
        if mines == 99 {
            describe("uniform no-guess", &|seed| Dealer::new(&rules, seed, start).finish().expect("a board").mines);
        }
        describe("repaired", &|seed| Dealer::with_deals(&rules, seed, start, 0).finish().expect("a board").mines);
    }
}

/// A board's 3BV, and how many cells its first click opens.
fn difficulty(rules: &Rules, mines: &[Cell], start: Cell) -> (u32, u32) {
    let (mut game, mut cells) = GameState::flat(rules, mines);
    game.play(&mut cells, Action::Open(start));
    let opened = rules.grid().cells().filter(|&cell| !cells.get(cell).covered).count();
    (ThreeBv::of(rules, &mines.to_vec().into()).count, opened as u32)
}
