//! Each page against brute force, which is given only the page's own numbers and what the page before it showed.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{
    logic::{
        generate::scatter,
        rules::{Action, Face, Grid, Guessing, Rules, testing::TestGame},
        solver::{
            analyse,
            tests::{games_under_way, position},
        },
    },
    testing::for_all,
};

/// So many of these cells, at least and at most, are mines.
type Fact = (Vec<Cell>, i32, i32);

fn group_fact(group: &Shading) -> Fact {
    (group.cells.clone(), group.bound.least().unwrap_or(0), group.bound.most().unwrap_or(i32::MAX))
}

fn cell_fact(cell: Cell, is_mine: bool) -> Fact {
    (vec![cell], is_mine.into(), is_mine.into())
}

/// Whether any layout fits. It tries every count of mines among cells that the same facts speak of.
fn can_all_hold(facts: &[Fact]) -> bool {
    let mut facts_on = BTreeMap::<Cell, Vec<usize>>::new();
    for (index, (cells, ..)) in facts.iter().enumerate() {
        cells.iter().for_each(|&cell| facts_on.entry(cell).or_default().push(index));
    }
    let mut sizes = BTreeMap::<_, i32>::new();
    facts_on.into_values().for_each(|indices| *sizes.entry(indices).or_default() += 1);
    let (mut sums, mut room) =
        (BTreeSet::from([vec![0; facts.len()]]), Vec::from_iter(facts.iter().map(|it| it.0.len() as i32)));
    for (indices, size) in sizes {
        indices.iter().for_each(|&index| room[index] -= size);
        let with = |sum: &Vec<i32>, mines| {
            Vec::from_iter((0..facts.len()).map(|it| sum[it] + mines * i32::from(indices.contains(&it))))
        };
        sums = sums.iter().flat_map(|sum| (0..=size).map(|mines| with(sum, mines))).collect();
        sums.retain(|sum| indices.iter().all(|&it| sum[it] <= facts[it].2 && sum[it] + room[it] >= facts[it].1));
    }
    sums.iter().any(|sum| facts.iter().zip(sum).all(|((_, least, most), sum)| (least..=most).contains(&sum)))
}

fn follows(facts: &[Fact], (cells, least, most): Fact) -> bool {
    let otherwise = [(cells.clone(), 0, least - 1), (cells, most.saturating_add(1), i32::MAX)];
    otherwise.into_iter().all(|opposite| !can_all_hold(&[facts, &[opposite]].concat()))
}

fn check(position: &Position, goals: &[Cell], pages: &[Page]) {
    let analysis = analyse(position).unwrap();
    let is_known = |&cell: &Cell| position.faces[cell as usize] == Face::Flag && analysis.chance(cell) == 1.0;
    let count = |cells: Vec<Cell>, mines: i32| {
        let (known, unknown): (Vec<_>, Vec<_>) =
            cells.into_iter().filter(|&it| position.is_covered(it)).partition(is_known);
        (unknown, mines - known.len() as i32, mines - known.len() as i32)
    };
    let (mut marks, mut groups, mut supposed) = (Vec::<(Cell, bool)>::new(), Vec::new(), Vec::new());
    for (index, page) in pages.iter().enumerate() {
        let context =
            || format!("page {index} of {:#?}\n{position}", Vec::from_iter(pages.iter().map(|it| it.text.to_string())));
        let new_marks = page.marks.iter().filter(|mark| mark.is_new).map(|mark| (mark.cell, mark.is_mine));
        let proven = page.safe.iter().map(|&cell| (cell, false)).chain(page.mines.iter().map(|&cell| (cell, true)));
        let claims: Vec<_> = new_marks.chain(proven).collect();

        let number =
            |&clue: &Cell| count(position.rules.topology.around(clue).collect(), position.count(clue).unwrap().into());
        let mut facts: Vec<_> = page.clues.iter().map(number).chain(groups.drain(..)).collect();
        facts.extend(page.uses_counter.then(|| count(position.covered().collect(), position.rules.mines as i32)));
        facts.extend(marks.iter().map(|&(cell, is_mine)| cell_fact(cell, is_mine)));

        if index > 0 && pages[index - 1].is_contradiction {
            marks.truncate(supposed.last().unwrap() + 1);
            let (cell, is_mine) = marks.remove(supposed.pop().unwrap());
            assert_eq!(claims, [(cell, !is_mine)], "{}", context());
        } else if page.clues.is_empty() && claims.len() == 1 && page.focus == [claims[0].0] {
            supposed.push(marks.len());
        } else if page.is_contradiction {
            assert!(!supposed.is_empty() && !can_all_hold(&facts), "{}", context());
        } else {
            let claimed = claims.iter().map(|&(cell, is_mine)| cell_fact(cell, is_mine));
            assert!(
                claimed.chain(page.groups.iter().map(group_fact)).all(|claim| follows(&facts, claim)),
                "{}",
                context()
            );
        }

        // The page draws just what is known, and names just what it draws.
        let old_marks = page.marks.iter().filter(|mark| !mark.is_new).map(|mark| (mark.cell, mark.is_mine));
        assert!(old_marks.eq(marks.iter().copied()), "{}", context());
        assert!(claims.iter().all(|claim| marks.iter().all(|mark| mark.0 != claim.0)), "{}", context());
        assert!(supposed.is_empty() || (page.safe.is_empty() && page.mines.is_empty()), "{}", context());
        let text = page.text.to_string();
        let words = text.split(|it: char| !it.is_alphabetic()).filter_map(|word| word.parse::<char>().ok());
        let is_drawn = |name| page.letters.iter().any(|(_, letter)| letter.char() == name);
        assert!(words.filter(char::is_ascii_uppercase).all(is_drawn) && page.clues.len() <= 2, "{}", context());
        assert!(text.ends_with('.') && text.matches('.').count() == 1 && !text.contains(['{', '-']), "{}", context());
        assert_eq!(
            page.safe.iter().chain(&page.mines).any(|it| goals.contains(it)),
            index + 1 == pages.len(),
            "{}",
            context()
        );

        marks.extend(claims);
        groups.extend(page.groups.iter().map(group_fact));
    }
    assert_eq!(pages.is_empty(), goals.is_empty(), "{position}");
}

fn explained(position: &Position, goals: &[Cell], near: Option<Cell>) -> Vec<Page> {
    let pages = explain(position, &analyse(position).unwrap(), goals.iter().copied(), near);
    check(position, goals, &pages);
    pages
}

fn texts(text: &str, near: Option<Cell>) -> Vec<String> {
    let position = position(text);
    let goals: Vec<_> = analyse(&position).unwrap().safe(&position).collect();
    explained(&position, &goals, near).iter().map(|page| page.text.to_string()).collect()
}

/// Explains the safe cells together and each certain cell alone, with flags on some cells, rightly or not.
fn explain_all(mut position: Position, flags: u32, kinds: &mut BTreeSet<String>) {
    for cell in position.covered().filter(|cell| flags >> (cell % 32) & 1 == 1).collect::<Vec<_>>() {
        position.faces[cell as usize] = Face::Flag;
    }
    let analysis = analyse(&position).unwrap();
    let unflagged_mines = analysis.mines(&position).filter(|&cell| position.faces[cell as usize] != Face::Flag);
    let each = analysis.safe(&position).chain(unflagged_mines).map(|cell| vec![cell]);
    for goals in each.chain([analysis.safe(&position).collect()]) {
        kinds.extend(explained(&position, &goals, Some(flags % 7)).into_iter().map(|page| page.text.id()));
    }
}

#[test]
fn every_page_follows_from_its_own_numbers_and_the_page_before_on_every_grid() {
    let mut kinds = BTreeSet::new();
    for_all(300, (games_under_way(Guessing::Allowed), 0..u32::MAX, 0..u32::MAX), |((_, position), a, b)| {
        explain_all(position, a & b, &mut kinds);
    });
    for kind in ["doubted-flags", "rest-group", "part-at-least", "wholes", "count-safe", "count-mines", "refuted"] {
        assert!(kinds.contains(&format!("step-{kind}")), "{kind}: {kinds:?}");
    }
}

/// Numbers that are scattered leave few easy steps.
#[test]
fn every_page_follows_in_tangles_too() {
    let (rules, mut kinds) = (Rules::plain(Grid::square(7, 7), 15), BTreeSet::new());
    for seed in 0..12 {
        let mines = scatter(&rules, seed, 0, 0);
        let mut played = TestGame::new(rules.clone(), &mines);
        for cell in (0..49).filter(|cell| cell % 3 == 0 && !mines.contains(cell)) {
            played.game.play(&mut played.cells, Action::Open(cell));
        }
        explain_all(Position::of(&played.game, &played.cells), 0, &mut kinds);
    }
    assert!(kinds.contains("step-count-too-many"), "{kinds:?}");
}

#[test]
fn what_no_supposition_settles_goes_case_by_case() {
    let rows = "...F10000 .2.210000 ...100011 .3.11223F ...2..F.. .5.F44F31 .4FF3F320 13.322F21 ...10112F";
    assert!(texts(&format!("9x9/20 {rows}"), None).iter().any(|text| text.starts_with("There are two cases")));
}

#[test]
fn a_chain_passes_a_group_along() {
    assert_eq!(
        texts("6x4/3 ..1000 ..2111 ...1.. ..1111", None),
        [
            "A needs 1 mine in the two cells that it shares with B, and B needs 2 mines, so B’s other two cells hold exactly 1 mine.",
            "B’s shaded cells give C exactly 1 mine, and that is all that C needs, so C’s other cell is safe.",
        ]
    );
}

#[test]
fn a_count_starts_from_the_counter() {
    assert_eq!(
        texts("4x4/2 ..10 ..21 12F1 0111", None),
        [
            "The counter says that 1 mine is left.",
            "A needs 1 mine in these two cells.",
            "The shaded cells take the last mine, so all the other cells are safe.",
        ]
    );
}

#[test]
fn a_proven_flag_needs_no_page_and_any_other_is_left_aside() {
    assert_eq!(texts("3x3/1 1.. 11. ...", None).len(), 2);
    assert_eq!(texts("3x3/1 1F. 11. ...", None), ["A needs no more mines, so its remaining cells are safe."]);
    assert!(texts("7x2/3 F...... 1111111", Some(0)).iter().all(|text| !text.contains("faint")));
    assert!(texts("5x2/2 F.... 11111", Some(0))[0].contains("faint flag"));
}

#[test]
fn the_proof_is_the_one_nearest_to_the_last_move() {
    let position = position("7x2/3 ....... 1111111");
    let goals = [1, 2, 4, 5];
    assert_eq!([7, 13].map(|near| explained(&position, &goals, Some(near)).remove(0).safe), [[2], [4]]);
}

#[test]
fn cells_that_were_proven_safe_stay_ticked() {
    let position = position("7x3/3 ....... 1111111 0000000");
    let last = explained(&position, &[3], None).pop().unwrap();
    assert_eq!(last.text.to_string(), "E needs 1 mine and has only one cell left, so that cell is a mine.");
    assert_eq!(Vec::from_iter(last.marks.iter().map(|mark| (mark.cell, mark.is_mine))), [(2, false), (4, false)]);
}
