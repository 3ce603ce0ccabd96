//! What a player is told about a position: hints that go one step further a page, and why a game was lost.

mod guess;
#[cfg(test)]
mod tests;
mod verdict;

use crate::logic::{
    explanation::{Page, explain},
    message::say,
    rules::{Cell, Face, FirstClick, Rules},
    solver::{self, MineChances, Position},
};

pub use self::{
    guess::best_guess,
    verdict::{Verdict, is_forced_sooner_or_later, verdict_on_loss},
};

pub fn before_the_first_move(rules: &Rules, start: Option<Cell>) -> Page {
    match (start, rules.first_click) {
        (Some(_), _) => Page::new(say!("hint-marked-start"), start),
        (None, FirstClick::Risky) => Page::new(say!("hint-risky-start"), [solver::first_move(rules)]),
        (None, _) => Page::new(say!("hint-safe-start"), []),
    }
}

/// Says whether a cell is safe, then where to look, and only then which it is. `near` is where the player last played.
pub fn hint(rules: &Rules, position: &Position, near: Option<Cell>) -> Vec<Page> {
    hint_pages(rules, position, near, true)
}

/// As [`hint`], for somebody who sees the safe cells already.
pub fn hint_from_proof(rules: &Rules, position: &Position, near: Option<Cell>) -> Vec<Page> {
    hint_pages(rules, position, near, false)
}

fn hint_pages(rules: &Rules, position: &Position, near: Option<Cell>, nudges: bool) -> Vec<Page> {
    let quick = position.has_conditions().then(|| solver::general::analyse_for_hint(position)).flatten();
    let Ok(analysis) = quick.map_or_else(|| solver::analyse(position), Ok) else { return Vec::new() };
    let is_flagged = |cell: &Cell| position.faces[*cell as usize] == Face::Flag;
    let wrong_flags: Vec<_> = analysis.safe(position).filter(is_flagged).collect();
    if let Some(&any) = wrong_flags.first() {
        let proof = explain(position, &analysis, wrong_flags, near);
        let flag = proof.last().and_then(|page| page.safe.iter().copied().find(is_flagged)).unwrap_or(any);
        return [Page::new(say!("hint-wrong-flag"), [flag])].into_iter().chain(without_page_on(flag, proof)).collect();
    }
    if let Some(goal) = analysis.safe(position).find(|&cell| Some(cell) == position.goal()) {
        return vec![Page::new(say!("hint-goal"), [goal])];
    }
    let flags_around = |cell| position.rules.topology.around(cell).filter(is_flagged).count();
    let is_overflagged = |&cell: &Cell| position.count(cell).is_some_and(|count| flags_around(cell) > count.into());
    let overflagged = position.rules.grid().cells().find(is_overflagged);
    let advice = match analysis.safe(position).next() {
        Some(safe) => safe_cell_pages(position, &analysis, safe, near, nudges),
        None => guess::pages(rules, position, &analysis),
    };
    let warning =
        overflagged.map(|cell| Page::new(say!("hint-too-many-flags"), [cell])).or_else(|| unlawful_flags(position));
    warning.into_iter().chain(advice).collect()
}

fn unlawful_flags(position: &Position) -> Option<Page> {
    let rules = Some(&position.rules).filter(|_| position.has_conditions())?;
    let supposed = |face: &Face| match face {
        Face::Flag | Face::Exploded => Some(true),
        face => (face.is_clue() || *face == Face::Blank).then_some(false),
    };
    let (law, mut cells) = rules.breaches(&Vec::from_iter(position.faces.iter().map(supposed))).into_iter().next()?;
    cells.retain(|&cell| position.faces[cell as usize] == Face::Flag);
    Some(Page {
        laws: vec![law],
        ..Page::new(say!("hint-unlawful-flags", count = cells.len(), law = rules.law_sentence(law)), cells)
    })
}

/// A flag that has just been called wrong needs no page to say that it is not proven.
fn without_page_on(flag: Cell, mut proof: Vec<Page>) -> Vec<Page> {
    if proof.first().is_some_and(|page| page.doubted_flags == [flag]) {
        proof.remove(0);
    }
    proof
}

fn safe_cell_pages(
    position: &Position,
    analysis: &MineChances,
    safe: Cell,
    near: Option<Cell>,
    nudges: bool,
) -> Vec<Page> {
    let proof = explain(position, analysis, analysis.safe(position), near);
    let place = match proof.is_empty() {
        true => Some(Page { safe: vec![safe], ..Page::new(say!("hint-no-proof"), []) }),
        false => nudges.then(|| where_to_look(position, analysis, &proof)),
    };
    nudges.then(|| Page::new(say!("hint-exists"), [])).into_iter().chain(place).chain(proof).collect()
}

/// Points at the beginning of a proof, without giving away its end.
fn where_to_look(position: &Position, analysis: &MineChances, proof: &[Page]) -> Page {
    if proof.iter().any(|page| page.clues.len() > 2) {
        return Page {
            clues: proof.iter().flat_map(|page| page.clues.clone()).collect(),
            ..Page::new(say!("hint-where-many"), [])
        };
    }
    if let Some(count) = proof.iter().position(|page| page.uses_counter) {
        let needs_flags = proof[..count].iter().filter(|page| !page.mines.is_empty()).count() > 2;
        let text = if needs_flags { say!("hint-where-flag-and-count") } else { say!("hint-where-count") };
        return Page { uses_counter: true, ..Page::new(text, []) };
    }
    let cites_anything = |page: &&Page| !(page.clues.is_empty() && page.laws.is_empty() && page.totals.is_empty());
    let first = proof.iter().find(cites_anything).unwrap_or(&proof[0]);
    if first.clues.is_empty() && cites_anything(&first) {
        let text = match first.laws.first() {
            Some(&law) => say!("hint-where-law", law = position.rules.law_sentence(law)),
            None => say!("hint-where-total", count = first.totals.len()),
        };
        return Page { laws: first.laws.clone(), totals: first.totals.clone(), ..Page::new(text, first.focus.clone()) };
    }
    let is_proven_flag = |&cell: &Cell| position.faces[cell as usize] == Face::Flag && analysis.chance(cell) == 1.0;
    let is_reduced = first.clues.iter().any(|&clue| position.rules.topology.around(clue).any(|it| is_proven_flag(&it)));
    let is_decisive =
        first.cells().count() > first.clues.len() + first.groups.iter().map(|it| it.cells.len()).sum::<usize>();
    let pattern = match first.clues[..] {
        [a, b] if is_decisive && first.marks.is_empty() => {
            solver::pattern_of(position, position.covered().filter(is_proven_flag), [a, b])
        }
        _ => None,
    };
    let text = match pattern {
        Some(pattern) if is_reduced => say!("hint-where-reduced-pattern", pattern = pattern),
        Some(pattern) => say!("hint-where-pattern", pattern = pattern),
        None if first.marks.iter().any(|mark| mark.is_pencilled) => {
            say!("hint-where-suppose", count = first.clues.len())
        }
        None => say!("hint-where", count = first.clues.len()),
    };
    let letters = first.clues.iter().filter_map(|&clue| Some((clue, first.letter(clue)?))).collect();
    Page {
        clues: first.clues.clone(),
        letters,
        laws: first.laws.clone(),
        totals: first.totals.clone(),
        ..Page::new(text, [])
    }
}
