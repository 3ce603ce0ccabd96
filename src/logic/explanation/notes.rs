//! The cells that a search has decided, each with its step, so that a proof can be traced back from its end.

use std::{collections::BTreeSet, rc::Rc};

use nohash_hasher::IntMap;

use super::{
    Bound,
    constraints::{Constraints, Number},
    step::{Group, Inference, Outcome, Step},
};
use crate::logic::{
    rules::Cell,
    solver::general::{Cause, Moment, Partial},
    work,
};

/// The index of the note that decided a cell, and the cell.
type Reason = (usize, Cell);

struct Note {
    cells: Vec<Cell>,
    /// `None` for what is only supposed.
    step: Option<Rc<Step>>,
    /// How `variant` stood before it.
    before: Option<Moment>,
}

pub struct Notes<'a> {
    pub constraints: &'a Constraints,
    notes: Vec<Note>,
    /// Whether each is a mine, and the index of its note.
    decided: IntMap<Cell, (bool, usize)>,
    /// A variant's conditions, with these cells decided too.
    pub variant: Option<Partial>,
}

impl<'a> Notes<'a> {
    pub fn new(constraints: &'a Constraints) -> Self {
        Self { constraints, notes: Vec::new(), decided: IntMap::default(), variant: constraints.variant.clone() }
    }

    pub fn len(&self) -> usize {
        self.notes.len()
    }

    /// `None` for a cell that is undecided.
    pub fn is_mine(&self, cell: Cell) -> Option<bool> {
        self.decided.get(&cell).map(|&(is_mine, _)| is_mine)
    }

    /// A number's undecided cells, and the mines that it still needs.
    pub fn group_of(&self, number: Number) -> Group {
        let constraint = &self.constraints.list[number];
        work::charge(8 + constraint.cells.len());
        let found = constraint.cells.iter().filter(|&&cell| self.is_mine(cell) == Some(true)).count() as i32;
        let cells = constraint.cells.iter().copied().filter(|&cell| self.is_mine(cell).is_none()).collect();
        Group { cells, bound: Bound::Exactly(constraint.mines - found), owner: number }
    }

    /// The undecided cells of the whole board.
    pub fn undecided(&self) -> impl Iterator<Item = Cell> {
        work::charge(self.constraints.unknown.len());
        self.constraints.unknown.iter().copied().filter(|&cell| self.is_mine(cell).is_none())
    }

    /// How many of the undecided cells are mines, or with `false` are safe.
    pub fn left(&self, is_mine: bool) -> i32 {
        let Constraints { mines_left, unknown, .. } = self.constraints;
        let at_first = if is_mine { *mines_left } else { unknown.len() as i32 - mines_left };
        at_first - self.decided.values().filter(|&&(kind, _)| kind == is_mine).count() as i32
    }

    /// What a number decides alone.
    pub fn single(&self, number: Number) -> Option<Rc<Step>> {
        let Group { cells, bound, .. } = self.group_of(number);
        Some(Step::new(Inference::Single(number), Outcome::certain(&cells, bound)?, Vec::new()))
    }

    pub fn decide(&mut self, cells: &[Cell], is_mine: bool, step: Option<Rc<Step>>) {
        self.decided.extend(cells.iter().map(|&cell| (cell, (is_mine, self.notes.len()))));
        self.notes.push(Note { cells: cells.into(), step, before: self.variant.as_ref().map(Partial::moment) });
        if let Some(partial) = &mut self.variant {
            cells.iter().for_each(|&cell| partial.decide(cell, is_mine, Cause::Told));
        }
    }

    /// Notes what a step decides. It was found when there were `found_at` notes, and is dropped if later ones outdate
    /// it.
    pub fn accept(&mut self, step: Rc<Step>, found_at: usize) {
        let step = match step.inference {
            Inference::Single(number) => self.single(number),
            _ if step.decided().iter().any(|&cell| self.is_mine(cell).is_some()) => None,
            _ => self.reasons(&step, self.len()).iter().all(|&(note, _)| note < found_at).then_some(step),
        };
        if let Some(step) = step
            && let Outcome::Decided { cells, is_mine } = &step.outcome
        {
            self.decide(cells, *is_mine, Some(step.clone()));
        }
    }

    pub fn forget_from(&mut self, first: usize) {
        if let (Some(partial), Some(before)) = (&mut self.variant, self.notes.get(first).and_then(|note| note.before)) {
            partial.return_to(before);
        }
        for cell in self.notes.drain(first..).flat_map(|note| note.cells) {
            self.decided.remove(&cell);
        }
    }

    /// What the first `notes` notes decided, and `step` takes for granted.
    fn reasons(&self, step: &Step, notes: usize) -> Vec<Reason> {
        let cells: Vec<_> = match step.uses_counter() {
            true => self.notes.iter().flat_map(|note| &note.cells).collect(),
            false => {
                let counted = step.numbers().into_iter().flat_map(|number| &self.constraints.list[number].cells);
                counted.chain(step.citations().into_iter().flat_map(|citation| &citation.because)).collect()
            }
        };
        work::charge(4 * cells.len());
        // A number that fills its cells with mines finds again any that were known, and likewise with safe cells.
        let found_again = match (&step.inference, &step.outcome) {
            (Inference::Single(_), &Outcome::Decided { is_mine, .. }) => Some(is_mine),
            _ => None,
        };
        let reason = |&cell: &Cell| {
            let &(is_mine, note) = self.decided.get(&cell)?;
            (note < notes && Some(is_mine) != found_again).then_some((note, cell))
        };
        cells.into_iter().filter_map(reason).collect()
    }

    /// The steps that `last` rests on, back to the note `first`, and then itself.
    pub fn trace(&self, last: Rc<Step>, first: usize) -> Vec<Rc<Step>> {
        let mut wanted = BTreeSet::from_iter(self.reasons(&last, self.len()));
        let mut steps = vec![last];
        while let Some((note, _)) = wanted.pop_last().filter(|&(note, _)| note >= first) {
            while wanted.last().is_some_and(|&(other, _)| other == note) {
                wanted.pop_last();
            }
            let Some(step) = &self.notes[note].step else { continue };
            if let Inference::Single(number) = step.inference {
                for cell in &self.constraints.list[number].cells {
                    self.decided.get(cell).map(|&(_, note)| wanted.remove(&(note, *cell)));
                }
            }
            wanted.extend(self.reasons(step, note));
            steps.push(step.clone());
        }
        steps.reverse();
        steps
    }
}
