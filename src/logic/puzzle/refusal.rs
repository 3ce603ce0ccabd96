//! Why a puzzle refuses a move. The answer follows from what shows, and so tells nothing of where the mines lie.

use super::assess;
use crate::logic::{
    explanation::{Mark, Page, explain},
    message::say,
    random::Random,
    rules::{Action, Cell, Cells, Deal, GameState},
    solver::{self, Position, fairness},
    work::Allowance,
};

/// The work of looking for an easy proof: well under a millisecond.
const QUICK_STEPS: u64 = 100_000;
/// A layout is pencilled in this far around the cell that it is about.
const PENCILLED_REACH: u32 = 2;

/// Whether a moment's look, at one clue or two at a time, proves all that `action` would open.
pub fn is_plainly_safe(game: &GameState, cells: &impl Cells, action: Action) -> bool {
    let (position, targets) = (Position::of(game, cells), game.targets(cells, action));
    let mut partial = position.partial(position.conditions().0);
    let is_proven = |known: &[Option<bool>]| targets.iter().all(|&cell| known[cell as usize] == Some(false));
    partial.follow_pairs(Allowance::of(QUICK_STEPS), |it| is_proven(&it.known)).is_ok() && is_proven(&partial.known)
}

/// The pages that explain why `action` is not made. There are none where it is proven safe, or where logic alone cannot
/// finish the puzzle, so that a guess must be allowed. `is_known_solvable` spares the work of finding that out.
pub fn refusal(game: &GameState, cells: &impl Cells, action: Action, is_known_solvable: bool) -> Vec<Page> {
    let (rules, position) = (game.rules(), Position::of(game, cells));
    let (Some(deal), Ok(analysis)) = (&rules.puzzle, solver::analyse(&position)) else { return Vec::new() };
    let doubtful = game.targets(cells, action).into_iter().filter(|&cell| analysis.chance(cell) > 0.0);
    let Some(cell) = doubtful.max_by_key(|&cell| analysis.chance(cell) == 1.0) else { return Vec::new() };
    let open = rules.grid().cells().filter(|&cell| !position.is_covered(cell) && !cells.get(cell).mine);
    if !is_known_solvable && !assess(rules, &Deal { given: Some(open.collect()), ..Deal::clone(deal) }).is_solvable {
        return Vec::new();
    }
    if analysis.chance(cell) == 1.0 {
        let proof = explain(&position, &analysis, [cell], Some(cell));
        return [Page::new(say!("refused-mine"), [cell])].into_iter().chain(proof).collect();
    }
    let refused = Page::new(say!("refused-guess"), [cell]);
    let Some(layout) = fairness::layout_with(&position, (cell, true), None, &mut Random::new(0, 0)) else {
        // The player may have found a proof that the solver gave up on.
        let is_right = game.targets(cells, action).iter().all(|&cell| !cells.get(cell).mine);
        return if is_right && !analysis.is_complete { Vec::new() } else { vec![refused] };
    };
    let near = position.covered().filter(|&other| rules.grid().distance(cell, other) <= PENCILLED_REACH);
    let mark = |cell: Cell| Mark { cell, is_mine: layout[cell as usize], is_pencilled: true, is_new: false };
    vec![refused, Page { marks: near.map(mark).collect(), ..Page::new(say!("refused-layout"), [cell]) }]
}
