//! Rescuing and punishing guesses, by laying the hidden mines again.

use serde::{Deserialize, Serialize};

use super::{Budget, Knowledge, Known, Position, analyse};
use crate::logic::{
    random::Random,
    rules::{Action, Cell, Cells, FlatCells, GameState, Guessing},
    work::{self, Allowance},
};

/// How many layouts are tried for one that keeps a promised route.
const ROUTE_TRIES: u32 = 200;
/// The work that judging one move may take.
const ALLOWANCE: u64 = 400_000_000;
/// The largest board whose hidden mines are all laid afresh. On a larger one, mines that no number sees stay where they
/// can, so that a ruling stays small enough to store.
const LARGEST_LAID_AFRESH: u32 = 10_000;

#[derive(Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Ruling {
    /// The cells that become mines, or stop being mines, before the move is made.
    pub toggled: Vec<Cell>,
    /// The solver's budget ran out, so some cell was left as it lay.
    pub undecided: bool,
}

/// Judges a move on a copy of the game. A chord is its cells opened one by one, the proven ones first.
pub fn judge(mut game: GameState, mut cells: FlatCells, action: Action, random: &mut Random) -> Ruling {
    let (original, guessing) = (cells.clone(), game.rules().guessing);
    let (mut targets, mut undecided) = (game.targets(&cells, action), false);
    let allowance = Allowance::of(ALLOWANCE);
    while game.status().takes_moves() && !targets.is_empty() {
        if allowance.is_used_up() {
            undecided = true;
            break;
        }
        let position = Position::of(&game, &cells);
        let Ok(analysis) = analyse(&position) else { break };
        let cell = targets.remove(targets.iter().position(|&cell| analysis.chance(cell) == 0.0).unwrap_or(0));
        let has_safe_cell = analysis.safe(&position).next().is_some();
        // A layout that already suits is uniform among those that suit, so it can stay.
        let must_be_mine = match (has_safe_cell, guessing) {
            _ if [0.0, 1.0].contains(&analysis.chance(cell)) => None,
            (false, _) => Some(false),
            (true, Guessing::Punished) => Some(true),
            (true, _) => None,
        };
        if let Some(mine) = must_be_mine.filter(|&mine| mine != cells.get(cell).mine) {
            let walk = game.rules().walk.as_ref().filter(|walk| walk.sure_route);
            let old = (game.rules().grid().span() > LARGEST_LAID_AFRESH).then_some(&cells);
            let tries = (0..ROUTE_TRIES).take_while(|_| analysis.is_complete && !allowance.is_used_up());
            let mut layouts = tries.map_while(|_| layout_with(&position, (cell, mine), old, random));
            match layouts.find(|layout| walk.is_none_or(|walk| walk.has_route(|cell| layout[cell as usize]))) {
                Some(layout) => {
                    let moved = position.covered().filter(|&cell| layout[cell as usize] != cells.get(cell).mine);
                    let moved: Vec<_> = moved.collect();
                    game.toggle_mines(&mut cells, &moved);
                }
                None => undecided = true,
            }
        }
        game.play(&mut cells, Action::Open(cell));
        targets.retain(|&cell| cells.get(cell).covered);
    }
    let toggled = game.rules().grid().cells().filter(|&cell| cells.get(cell).mine != original.get(cell).mine).collect();
    Ruling { toggled, undecided }
}

/// Whether each cell is a mine, in a layout uniform among those that fit with `cell` as given.
/// With an `old` layout, itself uniform, the cells that no number sees differ from it as little as they can.
pub fn layout_with(
    position: &Position,
    (cell, mine): (Cell, bool),
    old: Option<&FlatCells>,
    random: &mut Random,
) -> Option<Vec<bool>> {
    work::charge(4 * position.faces.len());
    if position.has_conditions() {
        return super::general::layout_with(position, (cell, mine), random);
    }
    let mut field = Knowledge::of(position);
    field.decide(cell, mine);
    let sampled = field.count(Budget::default()).ok()?.sample(&field, random)?;
    let mut layout: Vec<_> = field.entries.iter().map(|entry| entry.known == Known::Mine).collect();
    sampled.into_iter().for_each(|mine| layout[mine as usize] = true);
    if let Some(old) = old {
        let wanted = field.interior().filter(|&cell| layout[cell as usize]).count();
        let (mut mines, mut safe): (Vec<_>, Vec<_>) = field.interior().partition(|&cell| old.get(cell).mine);
        field.interior().for_each(|cell| layout[cell as usize] = old.get(cell).mine);
        let change = wanted.abs_diff(mines.len());
        let toggled = random.choose(if wanted > mines.len() { &mut safe } else { &mut mines }, change);
        toggled.iter().for_each(|&cell| layout[cell as usize] ^= true);
    }
    Some(layout)
}
