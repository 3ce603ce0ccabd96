//! A proof's steps in plain words, and the names of the patterns that players know.

use super::{Budget, Knowledge, Position, ProofStep};
use crate::logic::{
    message::{Phrase, say},
    rules::{Cell, Reasoning},
};

/// What `tell` makes of each step, in the position with all that the steps before it have shown.
fn in_turn<T>(
    position: &Position,
    steps: &[ProofStep],
    tell: impl Fn(&Knowledge, &ProofStep) -> T,
) -> impl Iterator<Item = T> {
    let mut field = Knowledge::of(position);
    steps.iter().map(move |step| {
        let told = tell(&field, step);
        step.concluded().for_each(|cell| field.decide(cell, step.mines.binary_search(&cell).is_ok()));
        told
    })
}

/// One sentence for each step, led by its pattern's name where it has one.
pub fn sentences(position: &Position, steps: &[ProofStep]) -> impl Iterator<Item = Phrase> {
    in_turn(position, steps, |field, step| sentence(position, field, step))
}

impl ProofStep {
    pub fn conclusion(&self) -> Phrase {
        match (self.safe.len(), self.mines.len()) {
            (safe, 0) => say!("proof-so-safe", count = safe),
            (0, mines) => say!("proof-so-mines", count = mines),
            _ => say!("proof-so-both"),
        }
    }
}

fn sentence(position: &Position, field: &Knowledge, step: &ProofStep) -> Phrase {
    let number = |clue: Cell| position.count(clue).unwrap_or_default();
    let so = step.conclusion();
    let sentence = match (step.grade(), step.clues.as_slice()) {
        (Reasoning::Counting, []) => say!("proof-total-alone", so = so),
        (Reasoning::Counting, clues) => say!("proof-total", count = clues.len(), total = position.rules.mines, so = so),
        (_, &[clue]) if step.safe.is_empty() => {
            say!("proof-all-mines", number = number(clue), count = step.mines.len())
        }
        (_, &[clue]) => say!("proof-all-safe", number = number(clue), count = step.safe.len()),
        (_, &[a, b]) => {
            let [(small, _), (large, _)] = ordered(field, a, b);
            let (first, second) = (number(small), number(large));
            let shared =
                field.undecided_around(small).filter(|&cell| field.undecided_around(large).any(|it| it == cell));
            let need = field.open_clue(small).map_or(0, |(need, _)| need as u32);
            match (step.mines.is_empty(), shared.count() == field.undecided_around(small).count()) {
                (true, _) => {
                    say!("proof-pair-filled", need = need, count = step.safe.len())
                }
                (false, true) => {
                    say!("proof-pair-short", first = first, second = second, need = need, count = step.mines.len())
                }
                (false, false) => {
                    say!("proof-pair-both", first = first, second = second, need = need, count = step.mines.len())
                }
            }
        }
        (_, clues) => say!("proof-chain", count = clues.len(), so = so),
    };
    match name(field, step) {
        Some(pattern) => say!("proof-named", pattern = pattern, sentence = sentence),
        None => sentence,
    }
}

/// The name of the first pattern that the proof uses.
pub fn pattern(position: &Position, steps: &[ProofStep]) -> Option<&'static str> {
    in_turn(position, steps, name).flatten().next()
}

/// The name of the pattern that two numbers make, less these `mines`.
pub fn pattern_of(position: &Position, mines: impl Iterator<Item = Cell>, clues: [Cell; 2]) -> Option<&'static str> {
    let mut field = Knowledge::of(position);
    mines.for_each(|mine| field.decide(mine, true));
    name(&field, &ProofStep { clues: clues.into(), ..ProofStep::default() })
}

/// The pattern, if it has a name, of each step that two numbers offer once single numbers have done all they can.
pub fn patterns(position: &Position) -> Vec<Option<&'static str>> {
    let mut field = Knowledge::of(position);
    let steps = field
        .settle()
        .ok()
        .and_then(|()| super::proof::steps_available(&field, Reasoning::Pairs, &mut Budget::default()));
    steps.iter().flatten().map(|step| name(&field, step)).collect()
}

/// Two clues with what they still need, the one that needs less or has less room first.
fn ordered(field: &Knowledge, a: Cell, b: Cell) -> [(Cell, i16); 2] {
    let mut clues = [a, b];
    clues.sort_by_key(|&clue| field.open_clue(clue));
    clues.map(|clue| (clue, field.open_clue(clue).map_or(0, |(need, _)| need)))
}

/// The name of a step's pattern, if it has one. Patterns go by what the numbers still need, as players reduce them.
fn name(field: &Knowledge, step: &ProofStep) -> Option<&'static str> {
    let (&[a, b], false) = (step.clues.as_slice(), step.uses_total) else { return None };
    let [(small, less), (large, more)] = ordered(field, a, b);
    let row = field.topology.grid().line_through(small, large)?;
    let onward: Vec<_> = row.skip(2).take(2).map(|cell| field.open_clue(cell).map(|(need, _)| need)).collect();
    match (less, more, onward.as_slice()) {
        (1, 1, _) => Some("1-1"),
        (1, 2, [Some(1), ..]) => Some("1-2-1"),
        (1, 2, [Some(2), Some(1)]) => Some("1-2-2-1"),
        (1, 2, _) => Some("1-2"),
        _ => None,
    }
}
