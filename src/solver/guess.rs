//! The cell to open when none is certain.
//!
//! With few layouts left a search finds the best play. Before that, each cell that is nearly as safe
//! as the safest is scored by the chance of surviving both it and the move after it.

use super::{Analysis, Budget, Field, Known, big::Big, counting::Counts, endgame};
use crate::rules::{Cell, FirstClick, Rules};

/// A candidate is at least this safe, against the safest cell.
const NEARLY: f64 = 0.9;
const MOST_CANDIDATES: usize = 24;
const MOST_FROM_INTERIOR: usize = 10;
/// How much the chance of a safe cell next turn counts, beyond being safe.
const PROGRESS: f64 = 0.052;

/// A corner, where an opening is likeliest; or near one, where an opening is promised.
pub fn first_move(rules: &Rules) -> Cell {
    let (topology, grid) = (&rules.topology, rules.grid());
    let inset = if grid.span() > 256 { 3 } else { 2 };
    let inside = grid.cell(inset, inset).filter(|_| rules.first_click == FirstClick::Opening);
    inside.or_else(|| grid.cells().min_by_key(|&cell| topology.around(cell).len())).unwrap_or_default()
}

/// `None` where every undecided cell is a mine. `analysis` is that of `field`, and has no safe cell.
pub fn best_guess(field: &mut Field, analysis: &Analysis) -> Option<Cell> {
    let mut budget = Budget::default();
    let layouts = field.count(budget).ok()?.layouts();
    field.accept(
        field.undecided_cells().filter(|&cell| analysis.chance(cell) == 1.0).map(|cell| (cell, true)).collect(),
    );
    field.settle().ok()?;
    let mut candidates = candidates(field, analysis);
    let safest = candidates.first().copied();
    let Some(layouts) = layouts else { return safest };
    if let Some(cell) = endgame::best_move(field, layouts.over(Big::ONE)).or_else(|| unavoidable(field)) {
        return Some(cell);
    }
    let mut best = (0.0, safest);
    candidates.truncate(MOST_CANDIDATES);
    for cell in candidates {
        let safety = 1.0 - analysis.chance(cell);
        if let Some(score) = score(field, cell, layouts, safety, best.0, &mut budget).filter(|&score| score > best.0) {
            best = (score, Some(cell));
        }
    }
    best.1
}

/// The safest first.
fn candidates(field: &Field, analysis: &Analysis) -> Vec<Cell> {
    let is_seen = |cell: Cell| field.clues_on(cell).next().is_some();
    let (mut cells, mut interior): (Vec<_>, Vec<_>) = field.undecided_cells().partition(|&cell| is_seen(cell));
    // An unseen cell tells most when it has few unseen neighbours: in a corner, or just behind the frontier.
    interior.sort_by_cached_key(|&cell| {
        field.undecided_around(cell).map(|other| if is_seen(other) { 2 } else { 3 }).sum::<u32>()
    });
    cells.extend(interior.into_iter().take(MOST_FROM_INTERIOR));
    cells.sort_by(|&a, &b| analysis.chance(a).total_cmp(&analysis.chance(b)));
    let safest = cells.first().map_or(0.0, |&cell| 1.0 - analysis.chance(cell));
    cells.retain(|&cell| 1.0 - analysis.chance(cell) >= NEARLY * safest);
    cells
}

/// One of two cells that hold one mine, and that no number could ever tell apart. That risk must be
/// taken some time, and the number that it shows may spare another.
fn unavoidable(field: &Field) -> Option<Cell> {
    field.open_clues().filter(|&clue| field.open_clue(clue) == Some((1, 2))).find_map(|clue| {
        let mut two = field.undecided_around(clue);
        let (a, b) = (two.next()?, two.next()?);
        let tellers = |cell| {
            field.topology.counted_by(cell).filter(move |&it| it != a && it != b && field.known(it) != Known::Mine)
        };
        tellers(a).eq(tellers(b)).then_some(a)
    })
}

/// `None` where the cell cannot reach `to_beat`, or can show only one number and so tells nothing.
fn score(field: &mut Field, cell: Cell, layouts: Big, safety: f64, to_beat: f64, budget: &mut Budget) -> Option<f64> {
    let entry = field.entries[cell as usize];
    let least = entry.need.unsigned_abs() as u8;
    let (mut survival, mut progress, mut unseen, mut outcomes) = (0.0, 0.0, safety, 0);
    for count in least..=least + entry.room {
        if (survival + unseen) * (1.0 + PROGRESS * (progress + unseen)) <= to_beat {
            return None;
        }
        if unseen < 1e-9 {
            break;
        }
        budget.spend(field.entries.len())?;
        if let Some((ways, next)) = field.supposing(|field| outlook(field, cell, count, budget)) {
            let share = ways.over(layouts);
            survival += share * next;
            progress += if next == 1.0 { share } else { 0.0 };
            (unseen, outcomes) = (unseen - share, outcomes + 1);
        }
    }
    (outcomes > 1 || progress > 0.0).then_some(survival * (1.0 + PROGRESS * progress))
}

/// If `cell` shows `count`: the layouts that are left, and how safe the next move is.
fn outlook(field: &mut Field, cell: Cell, count: u8, budget: &mut Budget) -> Option<(Big, f64)> {
    field.decide(cell, false);
    let moment = field.moment();
    field.add_clue(cell, count);
    field.settle().ok()?;
    let counts = Counts::of(field, budget).ok()?;
    if field.since(moment).any(|(_, mine)| !mine) {
        return Some((counts.layouts()?, 1.0));
    }
    let odds = counts.odds(field);
    let (mut first, mut second) = (1.0_f64, 1.0_f64);
    for chance in odds.frontier.iter().map(|&(_, chance)| chance).chain(odds.interior).chain(odds.interior) {
        (first, second) = (first.min(chance), second.min(first.max(chance)));
    }
    // With nothing left to open, the game is won.
    let next = if first == 0.0 || first == 1.0 { 1.0 } else { 1.0 - (4.0 * first + second) / 5.0 };
    Some((counts.layouts()?, next))
}
