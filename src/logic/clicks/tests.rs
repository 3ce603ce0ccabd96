//! The fewest clicks against trying every choice of chords, and against trying every click.

use std::collections::BTreeSet;

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    logic::{
        generate::scatter,
        rules::{Grid, Status, testing::boards},
    },
    testing::seeded,
};

fn played(game: &GameState, cells: &FlatCells, clicks: &[Action]) -> (GameState, FlatCells) {
    let (mut game, mut cells) = (game.clone(), cells.clone());
    clicks.iter().for_each(|&click| _ = game.play(&mut cells, click));
    (game, cells)
}

/// By a search through every click that is no mistake.
fn fewest_by_clicking(game: GameState, cells: FlatCells) -> usize {
    let grid = game.rules().grid().clone();
    let (mut level, mut seen, mut clicks) = (vec![(game, cells)], BTreeSet::new(), 0);
    while level.iter().all(|(game, _)| game.status() != Status::Won) {
        let after = level.iter().flat_map(|(game, cells)| {
            let click = |cell| if cells.get(cell).mine { Action::Flag(cell) } else { Action::OpenOrChord(cell) };
            grid.cells().map(move |cell| played(game, cells, &[click(cell)]))
        });
        let key = |cells: &FlatCells| {
            Vec::from_iter(grid.cells().map(|it| cells.get(it).covered && cells.get(it).mark != Mark::Flag))
        };
        level = after.filter(|(_, cells)| seen.insert(key(cells))).collect();
        clicks += 1;
    }
    clicks
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_search_through_every_click_is_shorter(mines in 1..5_u32, seed: u64, before in vec(0..12_u32, 0..4)) {
        let rules = Rules::plain(Grid::square(4, 3), mines);
        let (game, cells) = GameState::flat(&rules, &scatter(&rules, seed, 0, 0));
        let click = |&cell: &Cell| if cells.get(cell).mine { Action::Flag(cell) } else { Action::OpenOrChord(cell) };
        let (game, cells) = played(&game, &cells, &Vec::from_iter(before.iter().map(click)));
        let line = BestLine::from_position(game.clone(), cells.clone(), Allowance::UNLIMITED).unwrap();
        prop_assert_eq!(played(&game, &cells, &line.clicks).0.status(), Status::Won);
        prop_assert_eq!(line.clicks.len(), fewest_by_clicking(game, cells));
    }

    #[test]
    fn a_line_clears_any_grid_and_no_chord_more_or_less_shortens_it((rules, mines) in boards(1..9)) {
        let (line, rules) = (BestLine::within(&rules, &mines, Allowance::UNLIMITED).unwrap(), rules.cleared_freely());
        let (game, cells) = GameState::flat(&rules, &mines);
        prop_assert_eq!(played(&game, &cells, &line.clicks).0.status(), Status::Won);
        prop_assert_eq!(line.is_exact, !rules.topology.is_lopsided());
        let chorded = line.clicks.iter().filter(|click| matches!(click, Action::Chord(_))).filter_map(|it| it.cell());
        let (chorded, numbers) = (BTreeSet::from_iter(chorded), Vec::from_iter(Chords::of(&game, &cells).cells()));
        for (&a, &b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))).filter(|_| line.is_exact) {
            let other = Vec::from_iter(&chorded ^ &BTreeSet::from([a, b]));
            prop_assert!(clicks_with(game.clone(), cells.clone(), &other).len() >= line.clicks.len());
        }
    }
}

#[test]
fn neither_the_order_nor_dropping_needless_chords_changes_the_count() {
    for seed in 0..40 {
        let rules = Rules::plain(Grid::square(12, 7), 10 + seed as u32 / 3);
        let mines = scatter(&rules, seed, 0, 0);
        let (game, cells) = GameState::flat(&rules, &mines);
        let all = Chords::of(&game, &cells);
        let by_rows = steps::of(&all, &Vec::from_iter(all.cells())).unwrap();
        let slow = clicks_with(game, cells, &sweep::best_chords(&by_rows, Allowance::UNLIMITED).0);
        assert_eq!(BestLine::within(&rules, &mines, Allowance::UNLIMITED).unwrap().clicks.len(), slow.len(), "{seed}");
    }
}

#[test]
fn past_its_allowance_or_on_a_wide_board_a_line_is_inexact_and_no_longer_than_zini() {
    for (width, height, mines) in [(30, 24, 160), (90, 90, 1_600)] {
        let rules = Rules::plain(Grid::square(width, height), mines);
        let mines = scatter(&rules, 1, 0, 0);
        let (line, (game, cells)) =
            (BestLine::within(&rules, &mines, Allowance::of(0)).unwrap(), GameState::flat(&rules, &mines));
        assert!(!line.is_exact && played(&game, &cells, &line.clicks).0.status() == Status::Won);
        assert!(line.clicks.len() <= ThreeBv::of(&rules, &mines.clone().into()).zini(&rules, &mines).len());
    }
}
