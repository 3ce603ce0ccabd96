//! A step of a proof: one inference, what comes of it, and the steps that gave it its groups.

use std::rc::Rc;

use super::{Bound, conditions::Citation, constraints::Number};
use crate::logic::{rules::Cell, variant::Source};

/// Undecided cells, in ascending order, and what is known of their mines.
#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub cells: Vec<Cell>,
    pub bound: Bound,
    /// The number that it is a part of, and is named after.
    pub owner: Number,
}

#[derive(Debug, PartialEq)]
pub enum Inference {
    /// A number decides its own cells, or cannot be met.
    Single(Number),
    /// A number's cells are a group.
    Whole,
    /// The part of a number, or of the premise, that lies among the cells of `toward`.
    Part { toward: Number },
    /// A number less its premises, which lie among its cells.
    Rest(Number),
    /// The counter less its premises. With `true` it is their safe cells that are counted, and not their mines.
    Count(bool),
    /// The premises are the steps from supposing this of the cell to a contradiction.
    Suppose { cell: Cell, is_mine: bool },
    /// Every way to meet a variant's labels, totals or laws agrees.
    Cited(Citation),
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Group(Group),
    Decided { cells: Vec<Cell>, is_mine: bool },
    Contradiction,
}

#[derive(Debug)]
pub struct Step {
    pub inference: Inference,
    pub outcome: Outcome,
    pub premises: Vec<Rc<Step>>,
    /// How hard it is to follow, with its premises. A plain page is 2.
    pub effort: u32,
    /// The most pages that it takes, with its premises.
    pub pages: usize,
}

impl Outcome {
    /// What `bound` says of `cells`, where that is all or nothing.
    pub fn certain(cells: &[Cell], bound: Bound) -> Option<Self> {
        let (least, most, size) = (bound.least(), bound.most(), cells.len() as i32);
        if most.is_some_and(|most| most < 0) || least.is_some_and(|least| least > size) {
            return Some(Self::Contradiction);
        }
        let is_mine = least == Some(size);
        (size > 0 && (is_mine || most == Some(0))).then(|| Self::Decided { cells: cells.into(), is_mine })
    }
}

impl Step {
    pub fn new(inference: Inference, outcome: Outcome, premises: Vec<Rc<Self>>) -> Rc<Self> {
        let (effort, pages) = match (&inference, &outcome) {
            (Inference::Single(_) | Inference::Whole, _) => (2, 1),
            (Inference::Part { .. }, Outcome::Group(Group { bound: Bound::AtLeast(_), .. })) => (4, 1),
            (Inference::Part { .. } | Inference::Rest(_), _) => (3, 1),
            (Inference::Cited(citation), _) => (4 * citation.sources.len().max(1) as u32 - 2, 1),
            (Inference::Count(_) | Inference::Suppose { .. }, _) => (5, 3),
        };
        let mut step = Self { inference, outcome, premises, effort, pages };
        if !step.reads_two_numbers() {
            step.effort += step.premises.iter().map(|premise| premise.effort).sum::<u32>();
            step.pages += step.premises.iter().map(|premise| premise.pages).sum::<usize>();
        }
        Rc::new(step)
    }

    /// Whether its one premise is so plain from a number that the two make one page.
    pub fn reads_two_numbers(&self) -> bool {
        matches!((&self.inference, &self.premises[..]), (Inference::Rest(_), [premise])
            if premise.premises.is_empty() && premise.group().is_some_and(|group| group.bound.most().is_some()))
    }

    pub fn group(&self) -> Option<&Group> {
        if let Outcome::Group(group) = &self.outcome { Some(group) } else { None }
    }

    pub fn decided(&self) -> &[Cell] {
        if let Outcome::Decided { cells, .. } = &self.outcome { cells } else { &[] }
    }

    /// Every number that it or its premises read.
    pub fn numbers(&self) -> Vec<Number> {
        let own = match self.inference {
            Inference::Single(number) | Inference::Rest(number) => Some(number),
            _ => self.group().map(|group| group.owner),
        };
        self.premises.iter().flat_map(|premise| premise.numbers()).chain(own).collect()
    }

    /// What it and its premises cite of a variant.
    pub fn citations(&self) -> Vec<&Citation> {
        let own = if let Inference::Cited(citation) = &self.inference { Some(citation) } else { None };
        self.premises.iter().flat_map(|premise| premise.citations()).chain(own).collect()
    }

    pub fn uses_counter(&self) -> bool {
        match &self.inference {
            Inference::Count(_) => true,
            Inference::Cited(citation) => citation.sources.contains(&Source::Counter),
            _ => self.premises.iter().any(|premise| premise.uses_counter()),
        }
    }
}
