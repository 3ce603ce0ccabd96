//! Plays a puzzle by logic alone: by the generator's quick means, and by the whole solver where those fall short.

use crate::logic::{
    generate::{Clearing, Stage},
    rules::{Cell, Cells, Deal, Face, GameState, Reasoning, Rules},
    solver::{self, MineChances, Position},
    work::Allowance,
};

/// The work that one question about a puzzle may take: a few seconds.
pub(super) const MOST_STEPS: u64 = 1_000_000_000;

pub(super) struct Solving {
    pub clearing: Clearing,
    /// With every safe cell open.
    solved: Position,
    /// Before any cell is open.
    blank: Stage,
    pub allowance: Allowance,
}

impl Solving {
    /// No cell is open yet. The deal must obey the laws. `None` where even reading its numbers is too much work.
    pub fn new(rules: &Rules, deal: &Deal) -> Option<Self> {
        let allowance = Allowance::of(MOST_STEPS);
        let clearing = Clearing::new(rules, deal, Reasoning::Single, allowance)?;
        let (game, cells) = GameState::dealt(rules, deal);
        let face = |cell| game.face_when_open(cell, cells.get(cell).count);
        let mut solved = Position::showing(rules, (0..rules.grid().span()).map(face).collect());
        solved.totals = game.totals().into();
        Some(Self { blank: clearing.stage(), clearing, solved, allowance })
    }

    /// The safe cells that are still covered.
    pub fn left(&self) -> Vec<Cell> {
        let is_left = |&cell: &Cell| !self.clearing.mined[cell as usize] && !self.clearing.is_open(cell);
        self.solved.rules.grid().cells().filter(is_left).collect()
    }

    pub fn cover_all(&mut self) {
        self.clearing.return_to(self.blank);
    }

    /// Opens these cells and then all that steps up to `limit` prove, and says whether that clears the board.
    pub fn play(&mut self, opened: &[Cell], limit: Reasoning) -> bool {
        opened.iter().for_each(|&cell| self.clearing.open(cell));
        while !self.clearing.is_cleared() && self.open_next(limit) {}
        self.clearing.is_cleared()
    }

    /// Opens some cells that steps up to `limit` prove, and says whether there were any.
    pub fn open_next(&mut self, limit: Reasoning) -> bool {
        // For plain numbers the whole solver is exact, and quicker than a search.
        let is_counted = limit == Reasoning::Counting && !self.solved.has_conditions();
        self.clearing.limit = if is_counted { Reasoning::Pairs } else { limit };
        self.clearing.open_next(None, self.allowance)
            || is_counted && !self.allowance.is_used_up() && self.open_by_analysis().is_ok()
    }

    /// Opens every cell that the solver finds safe. If there is none, the error is what it found.
    pub fn open_by_analysis(&mut self) -> Result<(), Option<MineChances>> {
        let mut position = self.solved.clone();
        let covered = (0..).zip(&mut position.faces).filter(|(cell, _)| !self.clearing.is_open(*cell));
        covered.for_each(|(_, face)| *face = Face::Covered);
        let analysis = solver::analyse(&position).map_err(|_| None)?;
        let safe: Vec<_> = analysis.safe(&position).collect();
        safe.iter().for_each(|&cell| self.clearing.open(cell));
        if safe.is_empty() { Err(Some(analysis)) } else { Ok(()) }
    }

    /// Silences a cell, unless the board can then not be cleared from `opened`. It says whether it did.
    pub fn try_silencing(&mut self, cell: Cell, opened: &[Cell], limit: Reasoning) -> bool {
        self.cover_all();
        let face = std::mem::replace(&mut self.solved.faces[cell as usize], Face::Blank);
        let clue = self.clearing.replace_clue(cell, None);
        let is_spare = self.play(opened, limit);
        if !is_spare {
            self.cover_all();
            self.clearing.replace_clue(cell, clue);
            self.solved.faces[cell as usize] = face;
        }
        is_spare
    }
}
