//! A layout that is partly decided, the conditions on it, and what each of them decides by itself.

use std::{collections::VecDeque, sync::Arc};

use crate::logic::{
    rules::{Cell, Grid},
    variant::{Condition, Test},
    work,
};

/// Why a cell is decided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// It shows, or is supposed.
    Told,
    /// An index into the conditions.
    Condition(u32),
    /// An index into what a search has learned.
    Learned(u32),
}

#[derive(Clone)]
struct Watched {
    condition: Arc<Condition>,
    /// Among its cells, how many are mines and how many undecided.
    mines: i32,
    room: i32,
    is_waiting: bool,
}

#[derive(Clone)]
pub struct Partial {
    /// Whether each cell is a mine. A hole is safe.
    pub known: Vec<Option<bool>>,
    /// The decided cells, in the order in which they were decided.
    pub trail: Vec<Cell>,
    /// For each decided cell, its place in `trail` and its cause.
    pub history: Vec<(u32, Cause)>,
    watched: Vec<Watched>,
    /// For each cell, the conditions on it.
    watchers: Vec<Vec<u32>>,
    /// The conditions to look at again: the quick ones, and the laws on groups.
    waiting: [VecDeque<u32>; 2],
    undecided_at_first: usize,
    found: Vec<(Cell, bool)>,
}

/// A moment to return to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    pub decided: usize,
    pub conditions: usize,
}

/// The index of a condition that the decided cells break.
pub struct Broken(pub u32);

impl Partial {
    pub fn new(grid: &Grid) -> Self {
        let span = grid.span() as usize;
        work::charge(4 * span);
        Self {
            known: (0..grid.span()).map(|cell| grid.is_hole(cell).then_some(false)).collect(),
            trail: Vec::with_capacity(span),
            history: vec![(0, Cause::Told); span],
            watched: Vec::new(),
            watchers: vec![Vec::new(); span],
            waiting: Default::default(),
            undecided_at_first: grid.cell_count() as usize,
            found: Vec::new(),
        }
    }

    pub fn add(&mut self, condition: Arc<Condition>) {
        work::charge(10 + 4 * condition.cells.len());
        let index = self.watched.len() as u32;
        let count = |wanted| condition.cells.iter().filter(|&&cell| self.known[cell as usize] == wanted).count() as i32;
        let (mines, room) = (count(Some(true)), count(None));
        condition.cells.iter().for_each(|&cell| self.watchers[cell as usize].push(index));
        self.waiting[usize::from(matches!(condition.test, Test::Groups(_)))].push_back(index);
        self.watched.push(Watched { condition, mines, room, is_waiting: true });
    }

    pub fn condition(&self, index: u32) -> &Arc<Condition> {
        &self.watched[index as usize].condition
    }

    pub fn conditions(&self) -> impl Iterator<Item = &Arc<Condition>> {
        self.watched.iter().map(|it| &it.condition)
    }

    /// The conditions that have undecided cells.
    pub fn open_conditions(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.watched).filter(|(_, it)| it.room > 0).map(|(index, _)| index)
    }

    pub fn conditions_on(&self, cell: Cell) -> &[u32] {
        &self.watchers[cell as usize]
    }

    pub fn undecided_count(&self) -> usize {
        self.undecided_at_first - self.trail.len()
    }

    pub fn undecided(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.known).filter(|(_, known)| known.is_none()).map(|(cell, _)| cell)
    }

    /// It does nothing to a cell that is decided already.
    #[inline]
    pub fn decide(&mut self, cell: Cell, is_mine: bool, cause: Cause) {
        if self.known[cell as usize].is_some() {
            return;
        }
        self.known[cell as usize] = Some(is_mine);
        self.history[cell as usize] = (self.trail.len() as u32, cause);
        self.trail.push(cell);
        work::charge(6 + 2 * self.watchers[cell as usize].len());
        for &index in &self.watchers[cell as usize] {
            let watched = &mut self.watched[index as usize];
            watched.mines += i32::from(is_mine);
            watched.room -= 1;
            let (queue, may_say_more) = match watched.condition.test {
                Test::Count(mines) => (0, watched.mines >= mines || watched.mines + watched.room <= mines),
                Test::Diagram(_) => (0, true),
                Test::Groups(_) => (1, true),
            };
            // A condition has said all that it can in the round in which it decides a cell.
            if may_say_more && !watched.is_waiting && (queue == 1 || cause != Cause::Condition(index)) {
                watched.is_waiting = true;
                self.waiting[queue].push_back(index);
            }
        }
    }

    /// Decides all that follows from the quick conditions that are `wanted`, one at a time. It forgets the others'
    /// turns.
    pub fn follow(&mut self, wanted: impl Fn(u32, &Condition) -> bool) -> Result<(), Broken> {
        self.follow_queue(0, wanted)
    }

    /// Checks the laws on groups that are `wanted`.
    pub fn check_groups(&mut self, wanted: impl Fn(u32, &Condition) -> bool) -> Result<(), Broken> {
        self.follow_queue(1, wanted)
    }

    fn follow_queue(&mut self, queue: usize, wanted: impl Fn(u32, &Condition) -> bool) -> Result<(), Broken> {
        while let Some(index) = self.waiting[queue].pop_front() {
            let watched = &mut self.watched[index as usize];
            watched.is_waiting = false;
            if !wanted(index, &watched.condition) {
                continue;
            }
            if !watched.condition.infer(&self.known, &mut self.found) {
                self.found.clear();
                return Err(Broken(index));
            }
            while let Some((cell, is_mine)) = self.found.pop() {
                self.decide(cell, is_mine, Cause::Condition(index));
            }
        }
        Ok(())
    }

    /// Decides all that follows from one condition at a time, laws on groups included.
    pub fn follow_singles(&mut self) -> Result<(), Broken> {
        loop {
            self.follow(|_, _| true)?;
            let Some(index) = self.waiting[1].pop_front() else { return Ok(()) };
            self.watched[index as usize].is_waiting = false;
            let mut found = Vec::new();
            if !self.condition(index).infer_by_trying(&self.known, &mut found) {
                return Err(Broken(index));
            }
            found.into_iter().for_each(|(cell, is_mine)| self.decide(cell, is_mine, Cause::Condition(index)));
        }
    }

    pub fn moment(&self) -> Moment {
        Moment { decided: self.trail.len(), conditions: self.watched.len() }
    }

    /// Forgets all that was added since `moment`, at which no condition may have been waiting.
    pub fn return_to(&mut self, moment: Moment) {
        self.forget_turns();
        while self.watched.len() > moment.conditions
            && let Some(watched) = self.watched.pop()
        {
            watched.condition.cells.iter().for_each(|&cell| _ = self.watchers[cell as usize].pop());
        }
        for cell in self.trail.drain(moment.decided..) {
            let is_mine = self.known[cell as usize].take() == Some(true);
            for &index in &self.watchers[cell as usize] {
                self.watched[index as usize].mines -= i32::from(is_mine);
                self.watched[index as usize].room += 1;
            }
        }
    }

    /// Lets no condition wait to be looked at.
    pub fn forget_turns(&mut self) {
        for index in self.waiting.iter_mut().flat_map(|queue| queue.drain(..)) {
            self.watched[index as usize].is_waiting = false;
        }
    }

    /// Whether a whole layout fits what is decided, and the conditions from this index on.
    pub fn allows(&self, mined: &[bool], since: Moment) -> bool {
        self.trail[since.decided..].iter().all(|&cell| self.known[cell as usize] == Some(mined[cell as usize]))
            && self.watched[since.conditions..].iter().all(|it| it.condition.is_met(|cell| mined[cell as usize]))
    }
}

impl Moment {
    pub const FIRST: Self = Self { decided: 0, conditions: 0 };
}
