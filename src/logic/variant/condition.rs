//! One thing that the mines must fit. Numbers, laws, totals and the counter all become these.

use std::sync::Arc;

use super::{
    diagram::{Diagram, Node},
    groups::{GroupFault, GroupReader, Groups},
};
use crate::logic::{
    rules::Cell,
    work::{self, Allowance},
};

/// What the player can see that a condition comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Source {
    Clue(Cell),
    /// An index into the totals, in the order in which they are shown.
    Total(usize),
    /// An index into the laws. Most laws are a condition for each place where they apply.
    Law(usize),
    Counter,
}

#[derive(Debug)]
pub struct Condition {
    pub source: Source,
    /// In ascending order.
    pub cells: Vec<Cell>,
    pub test: Test,
    /// The mine that it is about, for a law on each mine.
    pub subject: Option<Cell>,
}

#[derive(Clone, Debug)]
pub enum Test {
    /// Exactly so many are mines.
    Count(i32),
    Diagram(Arc<Diagram>),
    Groups(Arc<Groups>),
}

/// A condition that is read cell by cell.
pub enum Reader<'a> {
    Diagram(Diagram),
    Groups(GroupReader<'a>),
}

impl Reader<'_> {
    /// Where `node`, or else the first, leads. `layer` counts all the unknown cells of the board before this one.
    #[inline]
    pub fn next(&mut self, node: Option<Node>, layer: usize, is_mine: bool) -> Node {
        match self {
            Self::Diagram(diagram) => diagram.next(node.unwrap_or(diagram.root), is_mine),
            Self::Groups(groups) => groups.next(node, layer, is_mine),
        }
    }
}

impl Condition {
    pub fn new(source: Source, cells: Vec<Cell>, test: Test) -> Self {
        Self { source, cells, test, subject: None }
    }

    pub fn is_met(&self, is_mine: impl Fn(Cell) -> bool) -> bool {
        work::charge(self.cells.len());
        match &self.test {
            Test::Count(mines) => self.cells.iter().filter(|&&cell| is_mine(cell)).count() as i32 == *mines,
            Test::Diagram(diagram) => diagram.accepts(&self.cells, is_mine),
            Test::Groups(groups) => groups.fault(&|cell| Some(is_mine(cell)), None).is_none(),
        }
    }

    fn count(&self, known: &impl Fn(Cell) -> Option<bool>, wanted: Option<bool>) -> i32 {
        work::charge(self.cells.len() / 2);
        self.cells.iter().filter(|&&cell| known(cell) == wanted).count() as i32
    }

    /// Adds to `decided` what it says of its cells that are not known. False where it is broken. A law on groups is
    /// only checked; [`infer_by_trying`](Self::infer_by_trying) gets more from it.
    pub fn infer(&self, known: &[Option<bool>], decided: &mut Vec<(Cell, bool)>) -> bool {
        let of = |cell: Cell| known[cell as usize];
        match &self.test {
            Test::Count(mines) => {
                let (need, room) = (mines - self.count(&of, Some(true)), self.count(&of, None));
                if need == 0 || need == room {
                    decided.extend(self.cells.iter().filter(|&&cell| of(cell).is_none()).map(|&cell| (cell, need > 0)));
                }
                (0..=room).contains(&need)
            }
            Test::Diagram(diagram) => diagram.infer(&self.cells, known, decided),
            Test::Groups(groups) => groups.fault(&of, None).is_none(),
        }
    }

    /// As [`infer`](Self::infer), and for a law on groups also the cells that would break it at once if they held the
    /// other.
    pub fn infer_by_trying(&self, known: &[Option<bool>], decided: &mut Vec<(Cell, bool)>) -> bool {
        let is_whole = self.infer(known, decided);
        if let (Test::Groups(groups), true) = (&self.test, is_whole) {
            decided.extend(groups.forced(known));
        }
        is_whole
    }

    /// Where it is broken, adds to `reason` the known cells that break it, and tells how if it is a law on groups.
    pub fn blame(&self, known: &impl Fn(Cell) -> Option<bool>, reason: &mut Vec<Cell>) -> Option<GroupFault> {
        match &self.test {
            Test::Count(mines) => {
                let has_too_many = self.count(known, Some(true)) > *mines;
                reason.extend(self.cells.iter().filter(|&&cell| known(cell) == Some(has_too_many)));
            }
            Test::Diagram(diagram) => diagram.blame(&self.cells, known, reason),
            Test::Groups(groups) => return groups.fault(known, Some(reason)),
        }
        None
    }

    /// It as a question about those of its cells that are not known. `None` where that is too much work.
    pub fn reader<'a>(&'a self, known: &'a [Option<bool>], allowance: Allowance) -> Option<Reader<'a>> {
        match &self.test {
            Test::Count(mines) => {
                let of = |cell: Cell| known[cell as usize];
                let room = self.count(&of, None);
                let read = |need: &i32, layer: usize, is_mine: bool| {
                    Some(need - i32::from(is_mine)).filter(|need| (0..room - layer as i32).contains(need))
                };
                Diagram::within(allowance, room as usize, mines - self.count(&of, Some(true)), read, |&need| need == 0)
                    .map(Reader::Diagram)
            }
            Test::Diagram(diagram) => Some(Reader::Diagram(diagram.given(&self.cells, known))),
            Test::Groups(groups) => Some(Reader::Groups(GroupReader::new(groups, known))),
        }
    }
}
