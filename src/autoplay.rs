//! The auto-player. It sees what a person would, and the rules are its referee.

use crate::{
    generate::{Dealer, Random},
    locale::Phrase,
    rules::{Action, Cell, Cells, Game, Reasoning, Rules, Status},
    setup::Setup,
    solver::{self, Analysis, Budget, Field, Known, Position, fairness},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    pub won: bool,
    /// After the first click.
    pub guesses: u32,
}

/// The cell to open in a position. `None` where only mines are left.
pub fn next_move(rules: &Rules, position: &Position, analysis: &Analysis) -> Option<Cell> {
    if position.covered().count() == rules.grid().cell_count() as usize {
        return Some(solver::first_move(rules));
    }
    analysis.safe(position).next().or_else(|| solver::best_guess(&mut Field::of(position), analysis))
}

pub fn play(setup: &Setup, seed: u64) -> Result<Played, Phrase> {
    let start = setup.start.unwrap_or_else(|| solver::first_move(&setup.rules));
    let mines = match &setup.layout {
        Some(mines) => mines.to_vec(),
        None => Dealer::new(&setup.rules, seed, start).finish()?,
    };
    Ok(play_layout(&setup.rules, &mines, start, seed))
}

/// A second chance is declined, since taking every one would always win.
pub fn play_layout(rules: &Rules, mines: &[Cell], start: Cell, seed: u64) -> Played {
    let (mut game, mut cells) = Game::flat(rules, mines);
    let mut field = Field::new(rules.topology.clone(), rules.mines);
    let (mut random, mut followed, mut guesses) = (Random::for_rulings(seed), 0, 0);
    let mut next = Some(start);
    while let Some(cell) = next.take().filter(|_| game.status().takes_moves()) {
        if rules.guessing.moves_mines() && game.status() == Status::Playing && field.known(cell) != Known::Safe {
            let ruling = fairness::judge(game.clone(), cells.clone(), Action::Open(cell), &mut random);
            game.toggle_mines(&mut cells, &ruling.toggled);
        }
        let mut wave = game.begin(&mut cells, Action::Open(cell));
        while !wave.is_empty() {
            for (&cell, state) in wave.iter().map(|cell| (cell, cells.get(*cell))) {
                field.decide(cell, state.mine);
                if !state.mine {
                    field.add_clue(cell, state.count);
                }
            }
            wave = game.spread(&mut cells, &wave);
        }
        game.settle(&mut cells);
        while game.status() == Status::Playing && next.is_none() {
            if let Some(&cell) = field.decided().get(followed) {
                followed += 1;
                next = Some(cell).filter(|&cell| field.known(cell) == Known::Safe && cells.get(cell).covered);
            } else if !matches!(field.deduce(Reasoning::Counting, &mut Budget::default()), Ok(Some(_))) {
                guesses += 1;
                next = field
                    .analyse(Budget::default())
                    .ok()
                    .and_then(|analysis| solver::best_guess(&mut field, &analysis));
                break;
            }
        }
    }
    Played { won: game.status() == Status::Won, guesses }
}

/// Wilson's interval, which holds the true rate of wins 19 times in 20.
pub fn confidence_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-spread, spread].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        generate::scatter,
        rules::{Grid, Guessing},
    };

    fn wins(rules: &Rules, games: u64) -> usize {
        (0..games).filter(|&seed| play_layout(rules, &scatter(rules, seed, 0, 0), 0, seed).won).count()
    }

    #[test]
    fn it_wins_nine_beginner_games_in_ten_and_every_game_that_rescues_it() {
        assert!((890..940).contains(&wins(&Rules::plain(Grid::square(9, 9), 10), 1_000)));
        for guessing in [Guessing::Rescued, Guessing::Punished] {
            assert_eq!(wins(&Rules { guessing, ..Rules::plain(Grid::square(8, 6), 16) }, 40), 40);
        }
    }

    #[test]
    fn the_interval_is_wilsons() {
        assert_eq!(confidence_interval(40, 100).map(|end| (end * 1e3).round()), [309.0, 498.0]);
    }
}
