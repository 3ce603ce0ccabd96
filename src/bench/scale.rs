//! Measures how time grows with the board, at Intermediate's density, on flat cells and one thread.

use super::{memory, percentile, report, solver::no_guess, timed};
use crate::logic::{
    generate::{Dealer, scatter},
    hints,
    rules::{Action, Cells, GameState, Grid, Rules},
    solver::Position,
};

pub fn run() {
    for side in [100, 316, 1000] {
        let (fair, empty) = (no_guess(side, side, side * side * 40 / 256), Rules::plain(Grid::square(side, side), 0));
        let start = fair.grid().centre();
        let measure = |seed| {
            let (mut open_field, mut mines) = (GameState::flat(&empty, &[]), Vec::new());
            let dealing = timed(|| GameState::flat(&fair, &scatter(&fair, seed, 0, start)));
            let flooding = timed(|| open_field.0.play(&mut open_field.1, Action::Open(start)));
            let generating = timed(|| mines = Dealer::new(&fair, seed, start).finish().expect("a board"));
            // A game half played, with a frontier across the whole board.
            let (mut game, mut cells) = GameState::flat(&fair, &mines);
            for cell in 0..side * side / 2 {
                if !cells.get(cell).mine {
                    game.play(&mut cells, Action::Open(cell));
                }
            }
            [dealing, flooding, timed(|| hints::hint(&fair, &Position::of(&game, &cells))), generating]
        };
        let runs: Vec<_> = (0..5).map(measure).collect();
        let medians =
            [0, 1, 2, 3].map(|index| percentile(&mut runs.iter().map(|run| run[index]).collect::<Vec<_>>(), 0.5));
        report(
            &format!("{side}×{side}: dealing, flooding, a hint, no-guess; peak memory so far"),
            format!("{} | {:.0} MB", medians.join(" | "), memory("self", "VmHWM") / 1e6),
        );
    }
}
