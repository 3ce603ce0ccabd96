//! The solver against brute force, which shares no code with it.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{collection::vec, prelude::*};

use super::*;
use crate::{
    logic::{
        formats::PositionReader,
        generate::scatter,
        random::Random,
        rules::{
            Action, Grid, Guessing, OnMine, Reasoning, Rules,
            testing::{TestGame, boards},
        },
    },
    testing::for_all,
};

type Facts = BTreeMap<Cell, bool>;

/// Every set of mines among the unknown cells that fits these clues, and perhaps the total.
fn layouts(position: &Position, clues: &[Cell], with_total: bool, known: &Facts) -> (Vec<Cell>, Vec<u32>) {
    let around = |clue| position.rules.topology.around(clue);
    let is_relevant = |&cell: &Cell| with_total || clues.iter().any(|&clue| around(clue).any(|it| it == cell));
    let cells: Vec<_> = position.covered().filter(|cell| !known.contains_key(cell)).filter(is_relevant).collect();
    let rule = |over: Vec<Cell>, number: u32| {
        let mask: u32 = cells.iter().enumerate().map(|(bit, cell)| u32::from(over.contains(cell)) << bit).sum();
        (mask, number - over.iter().filter(|cell| known.get(cell) == Some(&true)).count() as u32)
    };
    let mut rules: Vec<_> =
        clues.iter().map(|&clue| rule(around(clue).collect(), position.count(clue).unwrap().into())).collect();
    if with_total {
        rules.push(rule(position.covered().collect(), position.rules.mines));
    }
    let mut fitting = vec![0_u32];
    for bit in 0..cells.len() {
        let may_fit = |set: &u32| {
            rules.iter().all(|&(mask, need)| {
                (set & mask).count_ones() <= need
                    && (set & mask).count_ones() + (mask >> (bit + 1)).count_ones() >= need
            })
        };
        fitting = fitting.iter().flat_map(|set| [*set, set | 1 << bit]).filter(may_fit).collect();
    }
    (cells, fitting)
}

fn follows(position: &Position, clues: &[Cell], with_total: bool, known: &Facts) -> Facts {
    let (cells, fitting) = layouts(position, clues, with_total, known);
    let mined_in = |bit: usize| fitting.iter().filter(|&set| set >> bit & 1 == 1).count();
    let verdicts = cells.iter().enumerate().map(|(bit, &cell)| (cell, mined_in(bit)));
    verdicts.filter(|(_, count)| [0, fitting.len()].contains(count)).map(|(cell, count)| (cell, count > 0)).collect()
}

fn open_cells(position: &Position) -> Vec<Cell> {
    position.rules.grid().cells().filter(|&cell| position.count(cell).is_some()).collect()
}

fn by_grade(position: &Position, grade: Reasoning, known: &Facts) -> Facts {
    let mut open = open_cells(position);
    open.retain(|&clue| position.rules.topology.around(clue).any(|cell| position.is_covered(cell)));
    let sets: Vec<Vec<Cell>> = match grade {
        Reasoning::Single => open.iter().map(|&clue| vec![clue]).collect(),
        Reasoning::Pairs => {
            open.iter().flat_map(|&a| open.iter().filter(move |&&b| a < b).map(move |&b| vec![a, b])).collect()
        }
        _ => vec![open],
    };
    sets.iter().flat_map(|clues| follows(position, clues, grade == Reasoning::Counting, known)).collect()
}

/// The hardest reasoning that the board needs, when it is played by the easiest step that works. `None` if it needs a
/// guess.
pub fn hardest_step(rules: &Rules, mines: &[Cell], start: Cell) -> Option<Reasoning> {
    let (mut played, mut known, mut hardest) =
        (TestGame::new(rules.clone(), mines), Facts::from([(start, false)]), Reasoning::Single);
    loop {
        for (&cell, _) in known.iter().filter(|(_, mine)| !**mine) {
            played.game.play(&mut played.cells, Action::Open(cell));
        }
        if played.game.status().is_over() {
            return (played.game.safe_left() == 0).then_some(hardest);
        }
        let position = Position::of(&played.game, &played.cells);
        let mut found = Reasoning::ALL.into_iter().map(|grade| (grade, by_grade(&position, grade, &known)));
        let (grade, facts) = found.find(|(_, facts)| !facts.is_empty())?;
        hardest = hardest.max(grade);
        known.extend(facts);
    }
}

/// Random games with a few safe cells opened here and there.
pub fn games_under_way(guessing: Guessing) -> impl Strategy<Value = (TestGame, Position)> {
    (boards(4..7), vec(0..24_u32, 3..10)).prop_filter_map("the game is over", move |((rules, mines), opened)| {
        let mut played = TestGame::new(Rules { guessing, on_mine: OnMine::Lose, ..rules.clone() }, &mines);
        for cell in opened.into_iter().filter(|cell| rules.grid().has(*cell) && !mines.contains(cell)) {
            played.game.play(&mut played.cells, Action::Open(cell));
        }
        let position = Position::of(&played.game, &played.cells);
        (played.game.status() == Status::Playing).then_some((played, position))
    })
}

pub fn position(text: &str) -> Position {
    let mut reader = PositionReader::new(1);
    let mut read = text.split(' ').enumerate().filter_map(|(index, line)| reader.push(index + 1, line).unwrap());
    let read = read.next().unwrap();
    let rules = Rules::plain(read.grid.clone(), read.mines as u32);
    read.under(&rules).unwrap()
}

#[test]
fn chances_equal_brute_force_on_every_grid() {
    for_all(400, games_under_way(Guessing::Allowed), |(_, position)| {
        let (analysis, (cells, fitting)) =
            (analyse(&position).unwrap(), layouts(&position, &open_cells(&position), true, &Facts::new()));
        assert!(analysis.exact);
        for (bit, &cell) in cells.iter().enumerate() {
            let wanted = fitting.iter().filter(|&set| set >> bit & 1 == 1).count() as f64 / fitting.len() as f64;
            let tolerance = if [0.0, 1.0].contains(&wanted) { 0.0 } else { 1e-12 };
            assert!((analysis.chance(cell) - wanted).abs() <= tolerance, "{position:?}");
        }
    });
}

#[test]
fn flags_are_not_trusted_and_impossible_positions_are_found_out() {
    assert_eq!(analyse(&position("3x2/1 1F. ?..")), analyse(&position("3x2/1 1.. ...")));
    for impossible in ["2x1/1 2.", "3x1/0 .1.", "3x2/2 1.1 1.1", "4x1/1 1.0.", "3x1/1 10."] {
        assert_eq!(analyse(&position(impossible)), Err(Contradiction), "{impossible}");
    }
}

#[test]
fn counts_beyond_a_floats_range_stay_exact() {
    let rules = Rules::plain(Grid::square(120, 100), 2_500);
    let mines = scatter(&rules, 1, 0, 0);
    let mut played = TestGame::new(rules, &mines);
    for cell in (0..12_000).step_by(37).filter(|cell| !mines.contains(cell)) {
        played.game.play(&mut played.cells, Action::Open(cell));
    }
    let position = Position::of(&played.game, &played.cells);
    let analysis = analyse(&position).unwrap();
    assert!(
        analysis.exact && (position.covered().map(|cell| analysis.chance(cell)).sum::<f64>() - 2_500.0).abs() < 1e-6
    );
}

#[test]
fn a_ragged_frontier_past_the_budget_is_estimated_and_never_wrong() {
    let rules = Rules::plain(Grid::square(50, 50), 600);
    let mines = scatter(&rules, 1, 0, 0);
    let mut played = TestGame::new(rules, &mines);
    for cell in (0..2_500).filter(|cell| cell % 2 == 0 && cell / 50 % 2 == 0 && !mines.contains(cell)) {
        played.game.play(&mut played.cells, Action::Open(cell));
    }
    let position = Position::of(&played.game, &played.cells);
    let analysis = Knowledge::of(&position).analyse(Budget::of(20_000)).unwrap();
    assert!(!analysis.exact && analysis.safe(&position).count() > 0);
    assert!(
        analysis.safe(&position).all(|cell| !mines.contains(&cell))
            && analysis.mines(&position).all(|cell| mines.contains(&cell))
    );
}

#[test]
fn proofs_follow_cite_nothing_spare_and_are_of_the_easiest_grade() {
    let mut grades_seen = BTreeSet::new();
    for_all(500, games_under_way(Guessing::Allowed), |(_, position)| {
        let analysis = analyse(&position).unwrap();
        let steps = prove(&position, analysis.safe(&position));
        assert_eq!(steps.is_empty(), analysis.safe(&position).next().is_none());
        let mut known = Facts::new();
        for (index, step) in steps.iter().enumerate() {
            let claims: Facts = step.concluded().map(|cell| (cell, step.mines.contains(&cell))).collect();
            let proves = |clues: &[Cell], total| {
                let facts = follows(&position, clues, total, &known);
                claims.iter().all(|(cell, mine)| facts.get(cell) == Some(mine))
            };
            assert!(
                proves(&step.clues, step.uses_total) && !(step.uses_total && proves(&step.clues, false)),
                "{position:?}"
            );
            for spare in &step.clues {
                assert!(!proves(&Vec::from_iter(step.clues.iter().copied().filter(|it| it != spare)), step.uses_total));
            }
            assert_eq!(step.safe.is_empty(), index + 1 < steps.len());
            assert!(sentences(&position, &steps).nth(index).unwrap().to_string().ends_with('.'));
            known.extend(claims);
        }
        let finds_safe_cell = |&grade: &Reasoning| {
            let mut known = Facts::new();
            while !known.values().any(|mine| !mine) {
                let facts =
                    Reasoning::ALL.into_iter().filter(|&it| it <= grade).flat_map(|it| by_grade(&position, it, &known));
                let facts: Facts = facts.collect();
                if facts.is_empty() {
                    return false;
                }
                known.extend(facts);
            }
            true
        };
        assert_eq!(
            steps.iter().map(ProofStep::grade).max(),
            Reasoning::ALL.into_iter().find(finds_safe_cell),
            "{position:?}"
        );
        grades_seen.extend(steps.iter().map(ProofStep::grade));
    });
    assert_eq!(grades_seen.len(), 4);
}

#[test]
fn steps_are_put_in_plain_words_and_patterns_are_named() {
    let told = |text: &str| {
        let position = position(text);
        let analysis = analyse(&position).unwrap();
        let steps = prove(&position, analysis.safe(&position));
        (sentences(&position, &steps).last().unwrap().to_string(), pattern(&position, &steps))
    };
    assert_eq!(told("4x3/2 001. 111. ....").1, Some("1-1"));
    assert_eq!(told("3x3/1 1.. 11. ...").0, "This 1 already touches its mine, so its other neighbours are safe.");
    assert_eq!(told("5x3/4 -121- ..... .....").1, Some("1-2-1"));
    assert_eq!(told("6x3/4 -1221- ...... ......").1, Some("1-2-2-1"));
    assert_eq!(told("4x3/4 -12- .... ....").1, Some("1-2"));
}

#[test]
fn every_rescue_and_punishment_agrees_with_brute_force() {
    let mut random = Random::new(7, 0);
    for guessing in [Guessing::Rescued, Guessing::Punished] {
        for_all(80, games_under_way(guessing), |(mut played, position)| {
            let certain = follows(&position, &open_cells(&position), true, &Facts::new());
            for cell in position.covered() {
                let ruling =
                    fairness::judge(played.game.clone(), played.cells.clone(), Action::Open(cell), &mut random);
                let mut cells = played.cells.clone();
                played.game.toggle_mines(&mut cells, &ruling.toggled);
                let wanted = match (certain.get(&cell), certain.values().any(|mine| !mine)) {
                    (Some(&mine), _) => mine,
                    (None, false) => false,
                    (None, true) => guessing == Guessing::Punished || played.cells.get(cell).mine,
                };
                assert_eq!((cells.get(cell).mine, Position::of(&played.game, &cells)), (wanted, position.clone()));
                assert_eq!(
                    position.covered().filter(|&cell| cells.get(cell).mine).count(),
                    position.rules.mines as usize
                );
            }
        });
    }
}

#[test]
fn a_layout_that_keeps_to_the_old_one_is_uniform_too() {
    let (position, mut random) = (position("7x2/3 .1..... ..2...."), Random::new(8, 0));
    let (_, fitting) = layouts(&position, &open_cells(&position), true, &Facts::from([(0, false)]));
    let (rules, mut tally) = (Rules::plain(Grid::square(7, 2), 3), BTreeMap::new());
    for _ in 0..300 * fitting.len() {
        let old = fairness::layout_with(&position, (0, true), None, &mut random).unwrap();
        let old = TestGame::new(rules.clone(), &Vec::from_iter((0..14).filter(|&cell| old[cell as usize]))).cells;
        *tally.entry(fairness::layout_with(&position, (0, false), Some(&old), &mut random).unwrap()).or_insert(0) += 1;
    }
    assert!(tally.len() == fitting.len() && tally.values().all(|count| (230..370).contains(count)), "{tally:?}");
}

#[test]
fn a_ruling_on_a_large_board_moves_few_mines() {
    let rules = Rules { guessing: Guessing::Rescued, ..Rules::plain(Grid::square(200, 200), 16_000) };
    let mines = scatter(&rules, 1, 0, 0);
    let TestGame { game, cells } = TestGame::new(rules, &mines);
    assert_eq!(fairness::judge(game, cells, Action::Open(mines[0]), &mut Random::new(1, 0)).toggled.len(), 2);
}

#[test]
fn a_chord_is_rescued_as_its_cells_would_be() {
    let rules = Rules { guessing: Guessing::Rescued, ..Rules::plain(Grid::square(2, 2), 1) };
    let mut played = TestGame::new(rules, &[0]);
    played.play(Action::Open, 1, 1).play(Action::Flag, 1, 0);
    let ruling = fairness::judge(played.game.clone(), played.cells.clone(), Action::Chord(3), &mut Random::new(1, 0));
    assert_eq!(ruling.toggled, [0, 1]);
}

#[test]
fn a_new_layout_is_uniform_among_those_that_fit() {
    let (position, mut random) = (position("7x2/4 .1...1. ...2..."), Random::new(8, 0));
    let (_, fitting) = layouts(&position, &open_cells(&position), true, &Facts::from([(0, false)]));
    let mut tally = BTreeMap::new();
    for _ in 0..300 * fitting.len() {
        *tally.entry(fairness::layout_with(&position, (0, false), None, &mut random).unwrap()).or_insert(0) += 1;
    }
    assert!(tally.len() == fitting.len() && tally.values().all(|count| (230..370).contains(count)), "{tally:?}");
}
