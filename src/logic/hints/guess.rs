//! The hint where no cell is safe: why the numbers cannot help, and which guess is best.

use std::collections::BTreeSet;

use crate::logic::{
    autoplay,
    explanation::{Letter, Mark, Page},
    message::{Phrase, percent, say},
    random::Random,
    rules::{Cell, Face, OnMine, Rules},
    solver::{self, Knowledge, MineChances, Position, fairness},
};

/// A layout is pencilled in over this many cells around the one that it is about.
const MOST_PENCILLED: usize = 60;

/// The cell to guess, and each good guess's chance of winning the game where that can be told.
pub fn best_guess(rules: &Rules, position: &Position, analysis: &MineChances) -> Option<(Cell, Vec<(Cell, f64)>)> {
    let guess = autoplay::next_move(rules, position, analysis)?;
    let mut good =
        (!position.is_blank()).then(|| good_guesses(rules, position, analysis, guess)).flatten().unwrap_or_default();
    let is_flagged = |cell: Cell| position.faces[cell as usize] == Face::Flag;
    good.sort_by(|a, b| b.1.total_cmp(&a.1).then(is_flagged(a.0).cmp(&is_flagged(b.0))));
    Some((good.first().map_or(guess, |&(cell, _)| cell), good))
}

pub fn pages(rules: &Rules, position: &Position, analysis: &MineChances) -> Vec<Page> {
    if position.is_blank() && !rules.starts_open() {
        return vec![super::before_the_first_move(rules, None)];
    }
    let Some((guess, good)) = best_guess(rules, position, analysis) else { return Vec::new() };
    let percent = percent(analysis.chance(guess));
    let best = Page::new(
        if analysis.exact {
            say!("hint-guess", percent = percent)
        } else {
            say!("hint-guess-estimated", percent = percent)
        },
        [guess],
    );
    if !analysis.is_complete {
        return with_flags_doubted(position, say!("hint-gave-up"), vec![best]);
    }
    let toss = solver::coin_toss(position, analysis, guess).filter(|_| rules.walk.is_none());
    let mut pages = Vec::from_iter(two_layouts(position, analysis, guess).into_iter().flatten());
    pages.extend(toss.map(|cells| Page::new(say!("hint-coin-toss"), cells)));
    pages.push(if rules.guessing.moves_mines() { Page::new(say!("hint-guess-rescued"), [guess]) } else { best });
    pages.extend(winning_chances(&good));
    with_flags_doubted(position, say!("hint-none"), pages)
}

/// Begins with `opening`, and then says so if the player has flagged any cell that the pages ring.
fn with_flags_doubted(position: &Position, opening: Phrase, pages: Vec<Page>) -> Vec<Page> {
    let ringed = BTreeSet::from_iter(pages.iter().flat_map(|page| &page.focus).copied());
    let flags: Vec<_> = ringed.into_iter().filter(|&cell| position.faces[cell as usize] == Face::Flag).collect();
    let doubt = (!flags.is_empty()).then(|| Page::new(say!("step-doubted-flags", count = flags.len()), flags.clone()));
    let pages = doubt.into_iter().chain(pages).map(|page| Page { doubted_flags: flags.clone(), ..page });
    [Page::new(opening, [])].into_iter().chain(pages).collect()
}

/// Shows that the numbers allow a mine even in the cell that they speak best of, or in the guess if they count that.
fn two_layouts(position: &Position, analysis: &MineChances, guess: Cell) -> Option<[Page; 2]> {
    let topology = &position.rules.topology;
    let clues_on = |cell| topology.counted_by(cell).filter(|&clue| position.count(clue).is_some());
    let is_counted = |&cell: &Cell| analysis.chance(cell) < 1.0 && clues_on(cell).next().is_some();
    let safest =
        || position.openable().filter(is_counted).min_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)));
    let cell = Some(guess).filter(is_counted).or_else(safest)?;

    let is_proven_flag = |cell: Cell| position.faces[cell as usize] == Face::Flag && analysis.chance(cell) == 1.0;
    let (mut linked, mut seen, mut next) = (vec![cell], BTreeSet::from([cell]), 0);
    while let Some(&cell) = linked.get(next).filter(|_| linked.len() < MOST_PENCILLED) {
        let others = clues_on(cell).flat_map(|clue| topology.around(clue)).filter(|_| analysis.chance(cell) < 1.0);
        linked.extend(others.filter(|&it| position.is_covered(it) && !is_proven_flag(it) && seen.insert(it)));
        next += 1;
    }
    let page = |is_mine, text| {
        let layout = fairness::layout_with(position, (cell, is_mine), None, &mut Random::new(0, 0))?;
        let mark = |&cell: &Cell| Mark { cell, is_mine: layout[cell as usize], is_pencilled: true, is_new: false };
        Some(Page { marks: linked.iter().map(mark).collect(), ..Page::new(text, [cell]) })
    };
    Some([page(false, say!("hint-layout-safe"))?, page(true, say!("hint-layout-mine"))?])
}

/// Each good guess's chance of winning the whole game, where one mine ends it and the search can tell.
fn good_guesses(rules: &Rules, position: &Position, analysis: &MineChances, guess: Cell) -> Option<Vec<(Cell, f64)>> {
    let is_plain =
        rules.walk.is_none() && rules.shows_numbers() && rules.variant.is_plain() && !rules.guessing.moves_mines();
    let can_tell = is_plain && analysis.exact && !matches!(rules.on_mine, OnMine::Lives(_));
    can_tell.then(|| solver::good_guesses(&mut Knowledge::of(position), analysis, guess))?
}

fn winning_chances(guesses: &[(Cell, f64)]) -> Option<Page> {
    let letters: Vec<_> = guesses.iter().enumerate().map(|(index, &(cell, _))| (cell, Letter::nth(index))).collect();
    let each = guesses.iter().zip(&letters).map(|(&(_, chance), (_, letter))| {
        say!("hint-winning-chance", letter = letter.char(), percent = percent(chance))
    });
    let list = each.reduce(|list, next| say!("list", first = list, rest = next))?;
    Some(Page {
        letters,
        ..Page::new(say!("hint-winning-chances", list = list), guesses.iter().map(|&(cell, _)| cell))
    })
}
