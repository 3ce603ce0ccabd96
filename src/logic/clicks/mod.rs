//! The fewest clicks that clear a board whose mines are known. `docs/solver.md` has the method.
//!
//! A line of play is a choice of numbers to chord. It costs a click for each chord, for each mine beside one, for each
//! chain of chords that open one another, and for each piece of 3BV that no chord opens.

mod chords;
mod dominance;
mod order;
mod steps;
mod sweep;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::chords::Chords;
use crate::logic::{
    rules::{Action, Cell, Cells, FlatCells, GameState, Mark, Rules, ThreeBv},
    work::Allowance,
};

/// The work for one board: a second or two.
const ALLOWANCE: u64 = 500_000_000;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct BestLine {
    pub clicks: Vec<Action>,
    /// False where a shorter line may exist.
    pub is_exact: bool,
}

impl BestLine {
    /// `None` where the rules have no [ZiNi](Rules::has_zini) either.
    pub fn within(rules: &Rules, mines: &[Cell], allowance: Allowance) -> Option<Self> {
        let rules = rules.has_zini().then(|| rules.cleared_freely())?;
        let (game, cells) = GameState::flat(&rules, mines);
        let found = Self::from_position(game, cells, allowance.at_most(ALLOWANCE));
        if found.as_ref().is_some_and(|line| line.is_exact) {
            return found;
        }
        let greedy = Self { clicks: ThreeBv::of(&rules, &mines.to_vec().into()).zini(&rules, mines), is_exact: false };
        found.into_iter().chain([greedy]).min_by_key(|line| line.clicks.len())
    }

    /// The rest of a game that is [cleared freely](Rules::cleared_freely), and has flags only on mines. `None` where
    /// the board is too wide for the search, or some cell counts one that does not count it.
    pub fn from_position(game: GameState, cells: FlatCells, allowance: Allowance) -> Option<Self> {
        let mut chords = (!game.rules().topology.is_lopsided()).then(|| Chords::of(&game, &cells))?;
        chords.drop_needless();
        let steps = steps::of(&chords, &order::of(&chords, game.rules().grid())?)?;
        let (chosen, is_exact) = sweep::best_chords(&steps, allowance);
        Some(Self { clicks: clicks_with(game, cells, &chosen), is_exact })
    }
}

/// The clicks that clear the board by chording the `chosen` numbers, one chain after another.
fn clicks_with(mut game: GameState, mut cells: FlatCells, chosen: &[Cell]) -> Vec<Action> {
    let topology = game.rules().topology.clone();
    let mut is_chosen = vec![false; topology.grid().span() as usize];
    chosen.iter().for_each(|&cell| is_chosen[cell as usize] = true);
    let is_unopened = |cells: &FlatCells, cell: Cell| cells.get(cell).covered && !cells.get(cell).mine;
    let zeros: Vec<_> = topology.grid().cells().filter(|&cell| cells.get(cell).count == 0).collect();
    let mut starts = chosen.iter().rev().copied().chain(zeros).chain(topology.grid().cells());
    let mut ready: Vec<_> = chosen.iter().copied().filter(|&cell| !cells.get(cell).covered).collect();
    let mut clicks = Vec::new();
    loop {
        let made = clicks.len();
        match ready.pop() {
            Some(cell) if topology.around(cell).any(|it| is_unopened(&cells, it)) => {
                let bare = topology.around(cell).filter(|&it| cells.get(it).mine && cells.get(it).mark != Mark::Flag);
                clicks.extend(bare.map(Action::Flag).chain([Action::Chord(cell)]));
            }
            Some(_) => {}
            None if let Some(cell) = starts.find(|&it| is_unopened(&cells, it)) => clicks.push(Action::Open(cell)),
            None => return clicks,
        }
        for &click in &clicks[made..] {
            game.play_and_watch(&mut cells, click, |opened, _| {
                ready.extend(is_chosen[opened as usize].then_some(opened))
            });
        }
    }
}
