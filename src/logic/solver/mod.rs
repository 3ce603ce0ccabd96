//! The solver: deductions, chances, proofs and guesses from the open numbers. It never sees the mines or trusts a flag.
//!
//! A [`Knowledge`] holds what is known and makes the easy deductions. What is left falls into
//! components, each counted by a sweep; the counts are then combined with the total of mines.
//!
//! That is the fast path, for plain numbers. Other numbers, laws and totals go to the [`general`] solver.

mod analysis;
mod big;
mod component;
mod counting;
mod deduction;
pub mod fairness;
pub mod general;
mod guess;
mod knowledge;
mod proof;
mod sweep;
mod wording;

#[cfg(test)]
pub mod tests;

use crate::logic::{
    rules::{Cell, Cells, Face, GameState, Rules, Status, Ways},
    work,
};

pub use self::{
    analysis::{MineChances, analyse, is_blocked, is_easy, risk},
    guess::{best_guess, coin_toss, first_move, good_guesses, guess_in},
    knowledge::{Knowledge, Known},
    proof::{ProofStep, prove},
    wording::{pattern, pattern_of, patterns, sentences},
};

/// All that a player can see of a game, which is all that the solver is told.
///
/// ```
/// use surefoot::logic::{Point, Position};
///
/// let analysis = Position::from_text("3x2/1\n1..\n11.")?.analyse()?;
/// assert_eq!(analysis.mines().collect::<Vec<_>>(), [Point::new(1, 0)]);
/// assert_eq!(analysis.chance(Point::new(2, 1)), Some(0.0));
/// # Ok::<(), surefoot::logic::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub(crate) rules: Rules,
    /// What each cell shows. To the solver, a cell with any mark is just a covered cell.
    pub(crate) faces: Vec<Face>,
    /// The counts of the rules' totals. There are none before the deal.
    pub(crate) totals: Vec<u32>,
    within_reach: Option<Vec<bool>>,
}

impl Position {
    /// Whether nothing shows yet, as before a first click.
    pub(crate) fn is_blank(&self) -> bool {
        self.totals.is_empty() && self.covered().count() == self.rules.grid().cell_count() as usize
    }

    /// The position with these faces. `ways` are those of the walker, where there is one.
    pub(crate) fn new(rules: &Rules, faces: Vec<Face>, ways: Option<&Ways>) -> Self {
        let within_reach = ways.map(|ways| (0..rules.grid().span()).map(|cell| ways.reaches(cell)).collect());
        Self { rules: rules.clone(), faces, totals: Vec::new(), within_reach }
    }

    /// The position with these faces, where no game is at hand. A walker can reach all that is open from the start.
    pub(crate) fn showing(rules: &Rules, faces: Vec<Face>) -> Self {
        let is_visited = |cell: Cell| faces[cell as usize].is_clue() || faces[cell as usize] == Face::Blank;
        let ways = rules.walk.as_ref().map(|walk| walk.ways([walk.from], is_visited));
        Self::new(rules, faces, ways.as_ref())
    }

    /// What the player knows of a game. The mines stay hidden even if it is lost. Numbers that the player has walked
    /// over are remembered.
    pub(crate) fn of(game: &GameState, cells: &impl Cells) -> Self {
        work::charge(game.rules().grid().span() as usize);
        let face = |cell| match cells.get(cell).face(Status::Playing) {
            Face::Open(count) => game.face_when_open(cell, count),
            face => face,
        };
        let faces = (0..game.rules().grid().span()).map(face).collect();
        Self { totals: game.totals().into(), ..Self::new(game.rules(), faces, game.ways(cells).as_ref()) }
    }

    /// Whether it says more than plain numbers do.
    pub(crate) fn has_conditions(&self) -> bool {
        self.rules.variant.has_conditions()
    }

    /// A walker's goal, which is known to be safe.
    pub(crate) fn goal(&self) -> Option<Cell> {
        self.rules.walk.as_ref().map(|walk| walk.to)
    }

    /// The covered cells that the player could open next.
    pub(crate) fn openable(&self) -> impl Iterator<Item = Cell> {
        self.covered().filter(|&cell| self.within_reach.as_ref().is_none_or(|reach| reach[cell as usize]))
    }

    pub(crate) fn count(&self, cell: Cell) -> Option<u8> {
        match self.faces[cell as usize] {
            Face::Open(count) => Some(count),
            _ => None,
        }
    }

    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        !matches!(self.faces[cell as usize], Face::Open(_) | Face::Label(_) | Face::Blank | Face::Exploded)
    }

    pub(crate) fn covered(&self) -> impl Iterator<Item = Cell> {
        self.rules.grid().cells().filter(|&cell| self.is_covered(cell))
    }

    /// The open cells that count a covered one, or that are wrong about the cells that they count.
    fn clues(&self) -> impl Iterator<Item = (Cell, u8)> {
        let says_something = |&(cell, count): &(Cell, u8)| {
            count > 0 || self.rules.topology.around(cell).any(|other| self.count(other).is_none())
        };
        self.rules.grid().cells().filter_map(|cell| Some((cell, self.count(cell)?))).filter(says_something)
    }
}

/// The error of a position that no layout of mines fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

/// The steps of work that the solver has left. They are steps and not time, so that a result is the same on any
/// machine.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    counting: u64,
    /// The steps left for comparing numbers two by two, which only very wide neighbourhoods use up.
    pairs: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(60_000_000)
    }
}

impl Budget {
    pub fn of(steps: u64) -> Self {
        Self { counting: steps, pairs: 2 * steps }
    }

    /// Spends steps on counting. `None`, with nothing spent, if that is too much.
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.counting = self.counting.checked_sub(steps as u64)?;
        work::charge(steps);
        Some(())
    }

    /// Counts work that has been done on pairs. `None` once there is no budget left for more.
    fn spend_on_pairs(&mut self, steps: usize) -> Option<()> {
        work::charge(steps);
        self.pairs = self.pairs.saturating_sub(steps as u64);
        (self.pairs > 0).then_some(())
    }
}
