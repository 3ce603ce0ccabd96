//! The choice of a guess, against brute force.

use super::*;
use crate::logic::{
    generate::scatter,
    rules::{
        Action, Cells, GameState, Grid, OnMine,
        testing::{TestGame, grids},
    },
    solver::{Position, analyse},
};

#[test]
fn counting_only_what_changed_agrees_with_counting_it_all() {
    let mut compared = 0;
    for (seed, grid) in (0..100).zip(grids().into_iter().chain([Grid::square(12, 9)]).cycle()) {
        let rules = Rules::plain(grid.clone(), grid.cell_count() / 4);
        let (mut game, mut cells) = GameState::flat(&rules, &scatter(&rules, seed, 0, 0));
        for cell in grid.cells().step_by(7) {
            if !cells.get(cell).mine {
                game.play(&mut cells, Action::Open(cell));
            }
        }
        let (mut field, budget) = (Knowledge::of(&Position::of(&game, &cells)), &mut Budget::default());
        let before = field.count(*budget).unwrap();
        for cell in Vec::from_iter(field.undecided_cells().filter(|&cell| !cells.get(cell).mine)) {
            field.supposing(|field| {
                field.decide(cell, false);
                field.add_clue(cell, cells.get(cell).count);
                field.settle().unwrap();
                let share = Counts::of(field, budget).unwrap().layouts().unwrap().over(before.layouts().unwrap());
                let quick = before.again(field, Some(cell), budget).unwrap().share_of(&before).unwrap();
                assert!((quick / share - 1.0).abs() < 1e-9, "{seed}: {quick} for {share}");
            });
            compared += 1;
        }
    }
    assert!(compared > 500);
}

/// In how many of `layouts` opening `cell` and then playing best wins, found with no pruning and no memory.
fn wins_after(rules: &Rules, layouts: &[Vec<Cell>], cell: Cell) -> usize {
    let number = |mines: &Vec<Cell>| rules.topology.around(cell).filter(|other| mines.contains(other)).count();
    let group = |count| Vec::from_iter(layouts.iter().filter(|it| !it.contains(&cell) && number(it) == count).cloned());
    let groups = (0..9).map(group).filter(|group| !group.is_empty() && group.len() < layouts.len());
    groups.map(|group| rules.grid().cells().map(|next| wins_after(rules, &group, next)).fold(1, usize::max)).sum()
}

#[test]
fn the_endgame_search_plays_as_well_as_brute_force() {
    for (width, height, mines) in [(3, 2, 2), (4, 2, 2), (3, 2, 3), (5, 1, 2)] {
        let rules = Rules::plain(Grid::square(width, height), mines);
        let sets = (0_u32..1 << (width * height)).filter(|set| set.count_ones() == mines);
        let layouts: Vec<_> =
            sets.map(|set| rules.grid().cells().filter(|cell| set >> cell & 1 == 1).collect()).collect();
        let mut field = Knowledge::new(rules.topology.clone(), mines);
        let chosen = endgame::best_move(&mut field, rules.grid().cells().collect(), mines.into(), MOST_STEPS).unwrap();
        let wins: Vec<_> = rules.grid().cells().map(|cell| wins_after(&rules, &layouts, cell)).collect();
        assert_eq!(Some(&wins[chosen as usize]), wins.iter().max());
    }
}

#[test]
fn a_coin_toss_that_nothing_can_decide_is_taken_before_a_safer_guess() {
    let mut played = TestGame::of("*.*......./..*....*../..*......./..*.....*./..*.......", OnMine::Lose);
    for (x, y) in [(0, 1), (1, 1), (0, 2), (1, 2), (1, 3), (1, 4)] {
        played.play(Action::Open, x, y);
    }
    let position = Position::of(&played.game, &played.cells);
    let (analysis, mut field) = (analyse(&position).unwrap(), Knowledge::of(&position));
    assert!(analysis.chance(9) < 0.1 && analysis.chance(0) == 0.5);
    assert_eq!(best_guess(&mut field, &analysis), Some(0));
}

#[test]
fn a_narrow_search_never_promises_more_than_perfect_play_wins() {
    let grid = Rules::plain(Grid::square(4, 3), 3).topology;
    let around: Vec<u64> = (0..12).map(|cell| grid.around(cell).map(|other| 1 << other).sum()).collect();
    let layouts: Vec<_> = (0_u64..1 << 12).filter(|set| set.count_ones() == 3).collect();
    let wins = [1, 2, layout_search::MOST_CELLS].map(|breadth| {
        let mut search = layout_search::LayoutSearch::new(&around, &layouts, crate::logic::work::StepsLeft(MOST_STEPS));
        search.breadth = breadth;
        (0..12).map(|cell| search.wins_of(cell, 0).unwrap()).sum::<u32>()
    });
    assert!(wins.is_sorted() && wins[0] < wins[2], "{wins:?}");
}

#[test]
fn a_guess_gives_way_to_a_safer_cell_that_is_safe_wherever_it_is() {
    let mut swaps = 0;
    for seed in 0..60 {
        let rules = Rules::plain(Grid::square(6, 5), 8);
        let (mut game, mut cells) = GameState::flat(&rules, &scatter(&rules, seed, 0, 0));
        for cell in Vec::from_iter(rules.grid().cells().step_by(4).filter(|&cell| !cells.get(cell).mine)) {
            game.play(&mut cells, Action::Open(cell));
        }
        let position = Position::of(&game, &cells);
        let (analysis, mut field) = (analyse(&position).unwrap(), Knowledge::of(&position));
        let counts = field.count(Budget::default()).unwrap();
        for guess in Vec::from_iter(field.undecided_cells().filter(|&cell| analysis.chance(cell) < 1.0)) {
            let Some(better) = dominating(&mut field, &counts, &analysis, guess, &mut Budget::default()) else {
                continue;
            };
            let either = crate::logic::solver::risk(&position, &analysis, &[guess, better]).unwrap();
            assert!(analysis.chance(better) < analysis.chance(guess) && (either - analysis.chance(guess)).abs() < 1e-9);
            swaps += 1;
        }
    }
    assert!(swaps > 20, "{swaps}");
}
