//! The choice of a guess: the cell to open when none is certain.
//!
//! A coin toss that cannot be avoided comes first, since its number may spare another guess. With few
//! layouts left a search finds the best play. Before that, the cells that are nearly safest are scored.

mod endgame;
mod layout_search;
mod outlook;
#[cfg(test)]
mod tests;
mod traps;

use std::collections::BTreeSet;

use self::{outlook::is_dead, traps::Trap};
use super::{Budget, Knowledge, Known, MineChances, Position, big::Big, counting::Counts};
use crate::logic::{
    rules::{Cell, FirstClick, Rules},
    work::Allowance,
};

/// The work that choosing one guess may take. Past it, the best so far is taken.
const ALLOWANCE: u64 = 200_000_000;

/// The limits of the search for the best play. Four times as many layouts would take Expert below 250 games a second.
const MOST_LAYOUTS: f64 = 25_000.0;
const MOST_STEPS: u64 = 20_000_000;
/// Those of a chance of winning, whose search must try every guess.
const MOST_LAYOUTS_FOR_CHANCES: f64 = 4_000.0;
const MOST_STEPS_FOR_CHANCES: u64 = 8_000_000;
/// A candidate is at least this safe, against the safest cell.
const NEARLY: f64 = 0.82;
const MOST_CANDIDATES: usize = 40;
const MOST_FROM_INTERIOR: usize = 20;
/// How much of the risk of the traps that a guess spoils counts in its favour.
const TRAP_WEIGHT: f64 = 0.9;
/// Chances closer than this are equal but for rounding.
const ROUNDING: f64 = 1e-9;

/// The best first cell: a corner, where an opening is likeliest; or near one, where an opening is promised.
pub fn first_move(rules: &Rules) -> Cell {
    let (topology, grid) = (&rules.topology, rules.grid());
    let inset = if grid.span() > 256 { 3 } else { 2 };
    let inside = grid.cell(inset, inset).filter(|_| rules.first_click == FirstClick::Opening);
    inside.or_else(|| grid.cells().min_by_key(|&cell| topology.around(cell).len())).unwrap_or_default()
}

/// The cell to guess in a position that has no safe cell, or `None` where only mines are left. Under a variant's
/// conditions it is simply the safest.
pub fn guess_in(position: &Position, analysis: &MineChances) -> Option<Cell> {
    if !position.has_conditions() {
        return best_guess(&mut Knowledge::of(position), analysis);
    }
    position
        .covered()
        .filter(|&cell| analysis.chance(cell) < 1.0)
        .min_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)))
}

/// The cells of the coin toss that `cell` is part of, if no number could ever settle it, so that waiting gains nothing.
pub fn coin_toss(position: &Position, analysis: &MineChances, cell: Cell) -> Option<Vec<Cell>> {
    if (analysis.chance(cell) - 0.5).abs() > ROUNDING || position.has_conditions() {
        return None;
    }
    let (mut field, mut chain) = (Knowledge::of(position), BTreeSet::new());
    let certain = position.covered().filter(|&cell| [0.0, 1.0].contains(&analysis.chance(cell)));
    certain.for_each(|cell| field.decide(cell, analysis.chance(cell) == 1.0));
    if traps::is_on_blind_chain(&field, cell, &mut chain) {
        return Some(chain.into_iter().collect());
    }
    // With no safe cell left to open, the last two layouts are a coin toss whatever their shape.
    let layouts =
        analysis.safe(position).next().is_none().then(|| field.count(Budget::default()).ok()?.layouts())??;
    (layouts.over(Big::ONE) < 2.5).then(|| field.undecided_cells().collect())
}

/// The best guesses, `guess` first among its equals, each with its chance of winning the game by perfect play.
/// `None` where too many layouts are left to search. `analysis` is that of `field`.
pub fn good_guesses(field: &mut Knowledge, analysis: &MineChances, guess: Cell) -> Option<Vec<(Cell, f64)>> {
    accept_certain_mines(field, analysis);
    let layouts = field.count(Budget::default()).ok()?.layouts()?;
    (layouts.over(Big::ONE) <= MOST_LAYOUTS_FOR_CHANCES)
        .then(|| endgame::good_moves(field, guess, MOST_STEPS_FOR_CHANCES))?
}

fn accept_certain_mines(field: &mut Knowledge, analysis: &MineChances) {
    field.accept(
        field.undecided_cells().filter(|&cell| analysis.chance(cell) == 1.0).map(|cell| (cell, true)).collect(),
    );
}

/// The best cell to guess, or `None` where every undecided cell is a mine. `analysis` is that of `field`, and has no
/// safe cell.
pub fn best_guess(field: &mut Knowledge, analysis: &MineChances) -> Option<Cell> {
    accept_certain_mines(field, analysis);
    let (counts, mut budget) = (field.count(Budget::default()).ok()?, Budget::default());
    let candidates = candidates(field, analysis);
    let safest = *candidates.first()?;
    let Some(layouts) = counts.layouts() else { return Some(safest) };
    let allowance = Allowance::of(ALLOWANCE);
    if let Some(cell) = traps::unavoidable(field).or_else(|| search(field, &counts, layouts, allowance)) {
        return Some(cell);
    }
    let spoiled = match weigh_traps(field, &counts, analysis, &candidates, &mut budget, allowance) {
        Ok(spoiled) => spoiled,
        Err(forced) => return Some(forced),
    };
    let mut best = (0.0, safest);
    for (cell, spoiled) in candidates.into_iter().zip(spoiled).take_while(|_| !allowance.is_used_up()) {
        let (chance, safety) = (analysis.chance(cell), 1.0 - analysis.chance(cell));
        let bonus = 1.0 + TRAP_WEIGHT * spoiled.min(chance).min(safety) / safety;
        let score = outlook::score(field, &counts, (cell, safety), best.0 / bonus, &mut budget).unwrap_or(0.0) * bonus;
        if score > best.0 + ROUNDING {
            best = (score, cell);
        }
    }
    let safer = (!allowance.is_used_up()).then(|| dominating(field, &counts, analysis, best.1, &mut budget));
    Some(safer.flatten().unwrap_or(best.1))
}

/// A safer cell that is safe wherever `guess` is. Opening it first risks nothing more, and may spare the guess.
fn dominating(
    field: &mut Knowledge,
    counts: &Counts,
    analysis: &MineChances,
    guess: Cell,
    budget: &mut Budget,
) -> Option<Cell> {
    let decided: Vec<_> = field.supposing(|field| {
        let checkpoint = field.checkpoint();
        field.decide(guess, false);
        field.settle().ok()?;
        let counted = counts.again(field, None, budget).ok()?.odds(field).certain(field);
        Some(field.since(checkpoint).chain(counted).collect())
    })?;
    let safe = decided.into_iter().filter(|&(cell, is_mine)| !is_mine && !is_dead(field, cell)).map(|(cell, _)| cell);
    safe.filter(|&cell| analysis.chance(cell) < analysis.chance(guess) - ROUNDING)
        .min_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)))
}

/// The best play in a walled-off region with a fixed number of mines, or else in all that is left.
fn search(field: &mut Knowledge, counts: &Counts, layouts: Big, allowance: Allowance) -> Option<Cell> {
    let is_small = |cells: &[Cell]| cells.len() <= layout_search::MOST_CELLS;
    for (component, tally) in counts.parts().filter(|(it, _)| is_small(it.cells()) && !allowance.is_used_up()) {
        let (cells, topology) = (component.cells(), &field.topology);
        let mut neighbours = cells.iter().flat_map(|&cell| topology.around(cell).chain(topology.counted_by(cell)));
        let is_alone = matches!(tally.ways(), &[ways] if ways <= MOST_LAYOUTS)
            && neighbours.all(|other| field.known(other) != Known::Nothing || cells.contains(&other));
        drop(neighbours);
        if is_alone && let Some(cell) = endgame::best_move(field, cells.into(), tally.least().into(), MOST_STEPS) {
            return Some(cell);
        }
    }
    let cells = (layouts.over(Big::ONE) <= MOST_LAYOUTS).then(|| field.undecided_cells().collect())?;
    endgame::best_move(field, cells, field.mines_left, MOST_STEPS)
}

/// The cells worth scoring, the safest first. One whose number is plain already is among them only where all are such.
fn candidates(field: &Knowledge, analysis: &MineChances) -> Vec<Cell> {
    let mut is_seen = vec![false; field.entries.len()];
    field.open_clues().flat_map(|clue| field.undecided_around(clue)).for_each(|cell| is_seen[cell as usize] = true);
    let (mut cells, mut interior): (Vec<_>, Vec<_>) = field.undecided_cells().partition(|&cell| is_seen[cell as usize]);
    if !interior.is_empty() || cells.iter().any(|&cell| !is_dead(field, cell)) {
        cells.retain(|&cell| !is_dead(field, cell));
    }
    let safest = cells.iter().chain(interior.first()).map(|&cell| 1.0 - analysis.chance(cell)).fold(0.0, f64::max);
    let is_near = |cell: &Cell| 1.0 - analysis.chance(*cell) >= NEARLY * safest;
    cells.retain(is_near);
    if interior.first().is_some_and(is_near) {
        // An unseen cell tells most when it has few unseen neighbours: in a corner, or just behind the frontier.
        let obscurity = |other: Cell| if is_seen[other as usize] { 1 } else { 3 };
        interior.sort_by_cached_key(|&cell| field.undecided_around(cell).map(obscurity).sum::<u32>());
        cells.extend(interior.into_iter().take(MOST_FROM_INTERIOR));
    }
    cells.sort_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)));
    cells.truncate(MOST_CANDIDATES);
    cells
}

/// For each candidate, the risk of the traps that opening it would spoil. The error is a cell to open
/// at once: one that is a mine only where it is in a trap, and so costs nothing that could be saved.
fn weigh_traps(
    field: &mut Knowledge,
    counts: &Counts,
    analysis: &MineChances,
    candidates: &[Cell],
    budget: &mut Budget,
    allowance: Allowance,
) -> Result<Vec<f64>, Cell> {
    let frontier = counts.parts().flat_map(|(component, _)| component.cells()).copied();
    let mut near: Vec<_> =
        candidates.iter().flat_map(|&cell| field.undecided_around(cell).chain([cell])).chain(frontier).collect();
    near.sort_unstable();
    near.dedup();
    // Blocks of four overlap one another and the pairs, so only a cell's likeliest counts.
    let mut risks = vec![(0.0, 0.0_f64); candidates.len()];
    for trap in Trap::all(field, &near, allowance).into_iter().take_while(|_| !allowance.is_used_up()) {
        let safest = trap.cells.iter().copied().min_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)));
        let (safest, chance) = safest.map(|cell| (cell, analysis.chance(cell))).unwrap_or_default();
        let may_be_forced = trap.walls.iter().all(|&wall| analysis.chance(wall) >= chance - ROUNDING);
        if !may_be_forced && !trap.sprung().any(|(cell, _)| candidates.contains(&cell)) {
            continue;
        }
        let risk = field.supposing(|field| {
            trap.sprung().for_each(|(cell, mine)| field.decide(cell, mine));
            field.settle().ok()?;
            counts.again(field, None, budget).ok()?.share_of(counts)
        });
        let Some(risk) = risk else { continue };
        if risk >= chance * (1.0 - ROUNDING) {
            return Err(safest);
        }
        for (cell, (sum, block)) in candidates.iter().zip(&mut risks) {
            match trap.cells.contains(cell) {
                true if trap.cells.len() > 2 => *block = block.max(risk),
                is_in if is_in || trap.walls.contains(cell) => *sum += risk,
                _ => {}
            }
        }
    }
    Ok(risks.into_iter().map(|(sum, block)| sum + block).collect())
}
