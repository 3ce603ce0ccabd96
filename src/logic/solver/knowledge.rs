//! What is known of each cell, kept up to date clue by clue, with a way back to any earlier moment.

use std::sync::Arc;

use super::{Contradiction, Position};
use crate::logic::{
    rules::{Cell, Face, Reasoning, Topology},
    work,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Known {
    #[default]
    Nothing,
    Safe,
    Mine,
}

#[derive(Clone, Copy, Default)]
pub(super) struct CellKnowledge {
    /// The cell's number, if it is a clue, less the known mines that it counts.
    pub need: i16,
    /// How many undecided cells it counts.
    pub room: u8,
    pub known: Known,
    pub is_clue: bool,
    /// A bit for each list in `changed` that holds it.
    listed: u8,
    /// A mark that a search may leave on the cell. It is zero between searches.
    pub scratch: u32,
}

/// What the solver knows of a minefield: the numbers that it has been given, and the cells that it has decided.
#[derive(Clone)]
pub struct Knowledge {
    pub(super) topology: Arc<Topology>,
    pub(super) entries: Vec<CellKnowledge>,
    pub(super) mines_left: i64,
    pub(super) undecided: u32,
    /// The decided cells, in the order in which they were decided.
    decided: Vec<Cell>,
    clues: Vec<(Cell, u8)>,
    /// The clues that each grade of local reasoning has yet to look at again.
    changed: [Vec<Cell>; 3],
}

#[derive(Clone, Copy)]
pub struct Checkpoint {
    decided: usize,
    clues: usize,
}

impl Knowledge {
    pub fn new(topology: Arc<Topology>, mines: u32) -> Self {
        let grid = topology.grid();
        work::charge(grid.span() as usize);
        let entry = |cell| CellKnowledge {
            room: topology.around(cell).len() as u8,
            known: if grid.is_hole(cell) { Known::Safe } else { Known::Nothing },
            ..CellKnowledge::default()
        };
        let (entries, undecided) = ((0..grid.span()).map(entry).collect(), grid.cell_count());
        Self {
            topology,
            entries,
            mines_left: mines.into(),
            undecided,
            decided: vec![],
            clues: vec![],
            changed: Default::default(),
        }
    }

    /// A field that knows which cells are open, but none of their numbers.
    pub(super) fn without_clues(position: &Position) -> Self {
        let mut field = Self::new(position.rules.topology.clone(), position.rules.mines);
        for cell in position.rules.grid().cells().filter(|&cell| !position.is_covered(cell)) {
            field.decide(cell, position.faces[cell as usize] == Face::Exploded);
        }
        if let Some(goal) = position.goal() {
            field.decide(goal, false);
        }
        field
    }

    pub fn of(position: &Position) -> Self {
        let mut field = Self::without_clues(position);
        position.clues().for_each(|(cell, count)| field.add_clue(cell, count));
        field
    }

    /// Becomes like `other`, without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        self.entries.copy_from_slice(&other.entries);
        self.mines_left = other.mines_left;
        self.undecided = other.undecided;
        self.decided.clone_from(&other.decided);
        self.clues.clone_from(&other.clues);
        self.changed.clone_from(&other.changed);
    }

    #[inline]
    pub fn known(&self, cell: Cell) -> Known {
        self.entries[cell as usize].known
    }

    pub fn decided(&self) -> &[Cell] {
        &self.decided
    }

    /// The mines that a clue still lacks, and the undecided cells that it counts; `None` unless it has such cells.
    #[inline]
    pub fn open_clue(&self, cell: Cell) -> Option<(i16, u8)> {
        let entry = self.entries[cell as usize];
        (entry.is_clue && entry.room > 0).then_some((entry.need, entry.room))
    }

    /// How many clues there are, open or not, which is what listing the open ones costs.
    pub(super) fn clue_count(&self) -> usize {
        self.clues.len()
    }

    pub(super) fn open_clues(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().map(|&(cell, _)| cell).filter(|&cell| self.open_clue(cell).is_some())
    }

    #[inline]
    pub fn undecided_around(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.topology.around(cell).filter(|&other| self.known(other) == Known::Nothing)
    }

    /// The clues that count `cell`.
    #[inline]
    pub(super) fn clues_on(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.topology.counted_by(cell).filter(|&other| self.entries[other as usize].is_clue)
    }

    pub(super) fn undecided_cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.entries).filter(|(_, entry)| entry.known == Known::Nothing).map(|(cell, _)| cell)
    }

    /// Records that `cell` is a mine, or safe. It does nothing to a cell that is decided already.
    #[inline]
    pub fn decide(&mut self, cell: Cell, mine: bool) {
        if self.known(cell) != Known::Nothing {
            return;
        }
        self.entries[cell as usize].known = if mine { Known::Mine } else { Known::Safe };
        work::charge(1 + self.topology.most_neighbours() as usize / 2);
        self.decided.push(cell);
        self.undecided -= 1;
        self.mines_left -= i64::from(mine);
        for counter in self.topology.counted_by(cell) {
            let entry = &mut self.entries[counter as usize];
            entry.room -= 1;
            entry.need -= i16::from(mine);
            Self::list(&mut self.changed[0], entry, counter, 0);
        }
    }

    #[inline]
    pub fn add_clue(&mut self, cell: Cell, count: u8) {
        self.clues.push((cell, count));
        self.entries[cell as usize].is_clue = true;
        self.correct_clue(cell, count.into());
    }

    /// Makes the number in `cell` larger `by` this much, for a generator that moves undecided mines.
    #[inline]
    pub fn correct_clue(&mut self, cell: Cell, by: i16) {
        let entry = &mut self.entries[cell as usize];
        if entry.is_clue {
            entry.need += by;
            Self::list(&mut self.changed[0], entry, cell, 0);
        }
    }

    /// Decides a known mine anew as safe, for a generator that takes it away.
    pub fn unmine(&mut self, cell: Cell) {
        self.undecide(cell);
        self.decide(cell, false);
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { decided: self.decided.len(), clues: self.clues.len() }
    }

    /// What has been decided since `checkpoint`, each with whether it is a mine.
    pub(super) fn since(&self, checkpoint: Checkpoint) -> impl Iterator<Item = (Cell, bool)> {
        self.decided[checkpoint.decided..].iter().map(|&cell| (cell, self.known(cell) == Known::Mine))
    }

    pub fn return_to(&mut self, checkpoint: Checkpoint) {
        while self.clues.len() > checkpoint.clues
            && let Some((cell, count)) = self.clues.pop()
        {
            self.entries[cell as usize].is_clue = false;
            self.entries[cell as usize].need -= i16::from(count);
        }
        while self.decided.len() > checkpoint.decided
            && let Some(cell) = self.decided.pop()
        {
            self.undecide(cell);
        }
    }

    /// Runs `trial`, and then forgets all that it added.
    pub(super) fn supposing<T>(&mut self, trial: impl FnOnce(&mut Self) -> T) -> T {
        let checkpoint = self.checkpoint();
        let result = trial(self);
        self.return_to(checkpoint);
        result
    }

    fn undecide(&mut self, cell: Cell) {
        let mine = std::mem::take(&mut self.entries[cell as usize].known) == Known::Mine;
        self.undecided += 1;
        self.mines_left += i64::from(mine);
        for counter in self.topology.counted_by(cell) {
            self.entries[counter as usize].room += 1;
            self.entries[counter as usize].need += i16::from(mine);
        }
    }

    /// The next clue for `grade` to look at. It then waits for the grade after that.
    #[inline]
    pub(super) fn next_changed(&mut self, grade: Reasoning) -> Result<Option<Cell>, Contradiction> {
        let grade = grade as usize;
        while let Some(cell) = self.changed[grade].pop() {
            let entry = &mut self.entries[cell as usize];
            entry.listed &= !(1 << grade);
            if entry.is_clue && !(0..=i16::from(entry.room)).contains(&entry.need) {
                return Err(Contradiction);
            }
            if entry.is_clue && entry.room > 0 {
                let is_finished = entry.need == 0 || entry.need == i16::from(entry.room);
                if let Some(next) = self.changed.get_mut(grade + 1).filter(|_| !is_finished) {
                    Self::list(next, entry, cell, grade + 1);
                }
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    pub(super) fn look_again(&mut self, cell: Cell, grade: Reasoning) {
        Self::list(&mut self.changed[grade as usize], &mut self.entries[cell as usize], cell, grade as usize);
    }

    #[inline]
    fn list(changed: &mut Vec<Cell>, entry: &mut CellKnowledge, cell: Cell, grade: usize) {
        if entry.is_clue && entry.listed & (1 << grade) == 0 {
            entry.listed |= 1 << grade;
            changed.push(cell);
        }
    }
}
