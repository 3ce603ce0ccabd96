//! The auto-player. It sees only what a person would, and plays by the same rules.

use crate::logic::{
    random::Random,
    rules::{Action, Cell, Cells, Deal, Face, FirstClick, FlatCells, GameState, Reasoning, Rules, Status},
    solver::{self, Budget, Knowledge, Known, MineChances, Position, fairness},
};

/// How a game of the auto-player's went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AutoplayResult {
    /// Whether it won.
    pub won: bool,
    /// How many guesses it made after the first click.
    pub guesses: u32,
}

pub fn first_move(rules: &Rules) -> Cell {
    rules.walk.as_ref().map_or_else(|| solver::first_move(rules), |walk| walk.from)
}

/// The cell to open in a position. `None` where only mines are left.
pub fn next_move(rules: &Rules, position: &Position, analysis: &MineChances) -> Option<Cell> {
    if position.is_blank() && rules.first_click != FirstClick::Given {
        return Some(first_move(rules));
    }
    let Some(walk) = &rules.walk else {
        return analysis.safe(position).next().or_else(|| solver::guess_in(position, analysis));
    };
    // A walker takes the safest step, and of those the nearest to the goal.
    let from_goal = walk.ways([walk.to], |cell| analysis.chance(cell) < 1.0);
    let cost = |cell| ((analysis.chance(cell) * 1e9).ceil() as u64, from_goal.route_to(cell).len().wrapping_sub(1));
    position.openable().filter(|&cell| analysis.chance(cell) < 1.0).min_by_key(|&cell| cost(cell))
}

/// The moves that open `cell`: one, or a walker's steps to it.
pub fn moves_to(game: &GameState, cells: &impl Cells, cell: Cell) -> Vec<Action> {
    game.ways(cells).map_or(vec![cell], |ways| ways.route_to(cell)).into_iter().map(Action::Open).collect()
}

/// The next moves of a game that is watched: flag the proven mines, and open what is safe or else the best guess.
pub fn plan(game: &GameState, cells: &FlatCells, marked_start: Option<Cell>) -> Vec<Action> {
    let (rules, position) = (game.rules(), Position::of(game, cells));
    let Ok(analysis) = solver::analyse(&position) else { return Vec::new() };
    let is_flagged = |cell: &Cell| position.faces[*cell as usize] == Face::Flag;
    let may_flag = rules.has_flags();
    let mut plan: Vec<_> =
        analysis.mines(&position).filter(|cell| may_flag && !is_flagged(cell)).map(Action::Flag).collect();
    let mut opens: Vec<_> = marked_start.into_iter().chain(analysis.safe(&position)).collect();
    if opens.is_empty() || game.walker().is_some() {
        opens = Vec::from_iter(next_move(rules, &position, &analysis));
    }
    for cell in opens {
        if is_flagged(&cell) {
            plan.push(Action::Flag(cell));
        }
        plan.extend(moves_to(game, cells, cell));
    }
    plan
}

/// Plays a game by analysing the whole position before each move, for rules that differ in what shows or limit moves.
fn play_by_sight(
    mut game: GameState,
    mut cells: FlatCells,
    start: Option<Cell>,
    random: &mut Random,
) -> AutoplayResult {
    let (mut guesses, mut next) = (0, Vec::from_iter(start));
    loop {
        for cell in next {
            for action in moves_to(&game, &cells, cell) {
                apply_ruling(&mut game, &mut cells, action, random);
                game.play(&mut cells, action);
            }
        }
        let position = Position::of(&game, &cells);
        let Some(Ok(analysis)) = game.status().takes_moves().then(|| solver::analyse(&position)) else { break };
        let Some(best) = next_move(game.rules(), &position, &analysis) else { break };
        let is_guess = analysis.chance(best) > 0.0;
        guesses += u32::from(is_guess);
        next = if is_guess || game.walker().is_some() { vec![best] } else { analysis.safe(&position).collect() };
    }
    AutoplayResult { won: game.status() == Status::Won, guesses }
}

/// Moves the mines before an action, where the rules rescue or punish guesses. One stream serves the whole game, so the
/// mines may move otherwise than in a player's game with the same seed and moves.
fn apply_ruling(game: &mut GameState, cells: &mut FlatCells, action: Action, random: &mut Random) {
    if game.rules().guessing.moves_mines() {
        let ruling = fairness::judge(game.clone(), cells.clone(), action, random);
        game.toggle_mines(cells, &ruling.toggled);
    }
}

/// Plays a game on this board to its end. A second chance is declined, since taking every one would always win.
pub fn play_layout(rules: &Rules, deal: &Deal, start: Cell, seed: u64) -> AutoplayResult {
    let (mut game, mut cells) = GameState::dealt(rules, deal);
    let mut field = Knowledge::new(rules.topology.clone(), rules.mines);
    let (mut random, mut followed, mut guesses) = (Random::for_rulings(seed, 0), 0, 0);
    if rules.walk.is_some() || !rules.shows_numbers() || !rules.has_plain_deals() {
        return play_by_sight(game, cells, Some(start).filter(|_| deal.given.is_none()), &mut random);
    }
    let mut next = Some(start);
    while let Some(cell) = next.take().filter(|_| game.status().takes_moves()) {
        if field.known(cell) != Known::Safe {
            apply_ruling(&mut game, &mut cells, Action::Open(cell), &mut random);
        }
        game.play_and_watch(&mut cells, Action::Open(cell), |cell, state| {
            field.decide(cell, state.mine);
            if !state.mine {
                field.add_clue(cell, state.count);
            }
        });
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
    AutoplayResult { won: game.status() == Status::Won, guesses }
}

/// Wilson's interval, which holds the true rate of wins 19 times in 20.
pub fn confidence_interval(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (wins, games) = (wins as f64, games as f64);
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [-spread, spread].map(|side| (wins + Z * Z / 2.0 + side) / (games + Z * Z));
    // Rounding must not keep an end from the rate itself.
    [if wins == 0.0 { 0.0 } else { low }, if wins == games { 1.0 } else { high }]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{
        generate::scatter,
        rules::{Grid, Guessing},
    };

    fn wins(rules: &Rules, games: u64) -> usize {
        (0..games).filter(|&seed| play_layout(rules, &scatter(rules, seed, 0, 0).into(), 0, seed).won).count()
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
        assert!(
            (1..1_000)
                .all(|games| confidence_interval(games, games)[1] == 1.0 && confidence_interval(0, games)[0] == 0.0)
        );
    }
}
