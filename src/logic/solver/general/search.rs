//! Searches for a layout that fits, and learns from each dead end a set of cells that cannot be so together.
//!
//! This is conflict-driven clause learning, with the conditions in the place of clauses. It is ours and no crate's
//! because a seed's board follows from the order of its steps, which must therefore never change.

use super::partial::{Broken, Cause, Moment, Partial};
use crate::logic::{
    random::Random,
    rules::Cell,
    work::{self, Allowance},
};

/// The search starts afresh after this many dead ends, times a number from Luby's sequence.
const RESTART: u32 = 64;
/// At a fresh start with more than this many lessons, the longer half is forgotten.
const MOST_LESSONS: usize = 3_000;
/// On a board of more cells, the laws on groups are checked after several choices and not after each.
const CELLS_PER_GROUP_CHECK: usize = 128;

/// A cell, and whether it is a mine.
type Fact = (Cell, bool);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The layout is in [`Search::layout`].
    Found,
    Impossible,
    GaveUp,
}

/// Facts of which at least one holds. The first two are watched.
#[derive(Clone)]
struct Lesson {
    facts: Vec<Fact>,
    /// It follows from what was there at this moment.
    rests_on: Moment,
}

#[derive(Clone)]
pub struct Search {
    /// Between searches it holds only what is certain.
    pub partial: Partial,
    /// What each cell is tried as first: what it last was. After a search that succeeds, this is the layout.
    pub layout: Vec<bool>,
    lessons: Vec<Lesson>,
    /// For each fact, the lessons that watch it.
    watchers: Vec<Vec<u32>>,
    /// How much of the trail the lessons have seen.
    seen: usize,
    /// The length of the trail before each choice.
    choices: Vec<usize>,
    /// The cells, the next to choose last. A cell stands where `rank` says, and its other entries are stale.
    order: Vec<Cell>,
    rank: Vec<usize>,
    /// No undecided cell stands at or after this place of `order`.
    next: usize,
    is_blamed: Vec<bool>,
    is_contradictory: bool,
}

fn slot((cell, is_mine): Fact) -> usize {
    2 * cell as usize + usize::from(is_mine)
}

/// 1, 1, 2, 1, 1, 2, 4, and so on, for `index` from 1.
fn luby(index: u32) -> u32 {
    if (index + 1).is_power_of_two() { index.div_ceil(2) } else { luby(index + 1 - (1 << index.ilog2())) }
}

impl Search {
    pub fn new(partial: Partial) -> Self {
        let span = partial.known.len();
        Self {
            partial,
            layout: vec![false; span],
            lessons: Vec::new(),
            watchers: vec![Vec::new(); 2 * span],
            seen: 0,
            choices: Vec::new(),
            order: (0..span as Cell).rev().collect(),
            rank: (0..span).rev().collect(),
            next: span,
            is_blamed: vec![false; span],
            is_contradictory: false,
        }
    }

    /// Has the next search take the cells in a random order, and try so many `mines` at random among the undecided.
    pub fn scatter(&mut self, mines: usize, random: &mut Random) {
        let mut cells: Vec<_> = self.partial.undecided().collect();
        work::charge(12 * cells.len());
        let count = cells.len();
        for (index, &cell) in random.choose(&mut cells, count).iter().enumerate() {
            self.layout[cell as usize] = index < mines;
        }
        random.choose(&mut cells, count).iter().for_each(|&cell| self.put_first(cell));
    }

    /// Makes `cell` the next to be chosen.
    pub fn put_first(&mut self, cell: Cell) {
        if self.order.len() > 8 * self.rank.len() {
            self.order =
                (0..).zip(&self.order).filter(|&(at, &it)| self.rank[it as usize] == at).map(|(_, &it)| it).collect();
            self.order.iter().enumerate().for_each(|(at, &it)| self.rank[it as usize] = at);
        }
        self.rank[cell as usize] = self.order.len();
        self.order.push(cell);
        self.next = self.order.len();
    }

    /// Forgets the cells and the conditions since `moment`, and all that was learned from them.
    pub fn return_to(&mut self, moment: Moment) {
        self.partial.return_to(moment);
        self.seen = 0;
        self.next = self.order.len();
        self.keep_lessons(|it| it.rests_on.decided <= moment.decided && it.rests_on.conditions <= moment.conditions);
    }

    fn keep_lessons(&mut self, is_kept: impl Fn(&Lesson) -> bool) {
        work::charge(self.watchers.len() + 8 * self.lessons.len());
        self.lessons.retain(is_kept);
        self.watchers.iter_mut().for_each(Vec::clear);
        for (index, lesson) in (0..).zip(&self.lessons) {
            lesson.facts[..2].iter().for_each(|&fact| self.watchers[slot(fact)].push(index));
        }
    }

    /// Looks for a layout, with `wanted` in it if that is given. It gives up after so many `dead_ends`. A `wanted` fact
    /// that is impossible leaves its cell decided.
    pub fn find(&mut self, wanted: Option<Fact>, dead_ends: u32, allowance: Allowance) -> Outcome {
        let (mut met, mut restarts, mut restart_at) = (0, 1, RESTART);
        let outcome = loop {
            if self.is_contradictory {
                break Outcome::Impossible;
            }
            if let Err(culprits) = self.follow() {
                self.learn(culprits);
                met += 1;
                continue;
            }
            let of_wanted = wanted.map(|(cell, is_mine)| self.partial.known[cell as usize].map(|it| it == is_mine));
            let choice = match of_wanted {
                Some(Some(false)) => break Outcome::Impossible,
                _ if met > dead_ends || allowance.is_used_up() => break Outcome::GaveUp,
                _ if met >= restart_at => {
                    restarts += 1;
                    restart_at = met + RESTART * luby(restarts);
                    self.start_afresh();
                    continue;
                }
                Some(None) => wanted,
                _ => self.next_cell().map(|cell| (cell, self.layout[cell as usize])),
            };
            let Some((cell, is_mine)) = choice else {
                self.layout.iter_mut().zip(&self.partial.known).for_each(|(it, known)| *it = *known == Some(true));
                break Outcome::Found;
            };
            self.choices.push(self.partial.trail.len());
            self.partial.decide(cell, is_mine, Cause::Told);
        };
        self.start_afresh();
        outcome
    }

    fn start_afresh(&mut self) {
        self.undo_choices_from(0);
        if self.lessons.len() > MOST_LESSONS {
            let mut lengths: Vec<_> = self.lessons.iter().map(|lesson| lesson.facts.len()).collect();
            let middle = *lengths.select_nth_unstable(self.lessons.len() / 2).1;
            self.keep_lessons(|lesson| lesson.facts.len() < middle);
        }
    }

    fn next_cell(&mut self) -> Option<Cell> {
        while let Some(at) = self.next.checked_sub(1) {
            let cell = self.order[at];
            if self.rank[cell as usize] == at && self.partial.known[cell as usize].is_none() {
                return Some(cell);
            }
            self.next = at;
        }
        None
    }

    fn undo_choices_from(&mut self, choice: usize) {
        let Some(&decided) = self.choices.get(choice) else { return };
        for &cell in &self.partial.trail[decided..] {
            self.layout[cell as usize] = self.partial.known[cell as usize] == Some(true);
            self.next = self.next.max(self.rank[cell as usize] + 1);
        }
        self.partial.return_to(Moment { decided, ..self.partial.moment() });
        self.choices.truncate(choice);
        self.seen = self.seen.min(decided);
    }

    /// Decides all that follows. The error is decided cells that cannot be so together.
    fn follow(&mut self) -> Result<(), Vec<Cell>> {
        let checked = loop {
            self.follow_lessons()?;
            let followed = self.partial.follow(|_, _| true);
            if followed.is_err() || self.seen == self.partial.trail.len() {
                break followed;
            }
        };
        let interval = self.rank.len().div_ceil(CELLS_PER_GROUP_CHECK);
        let checks_groups = self.choices.len().is_multiple_of(interval) || self.partial.undecided_count() == 0;
        checked.and_then(|()| if checks_groups { self.partial.check_groups(|_, _| true) } else { Ok(()) }).map_err(
            |Broken(index)| {
                let mut culprits = Vec::new();
                self.partial.condition(index).blame(&|cell| self.partial.known[cell as usize], &mut culprits);
                culprits
            },
        )
    }

    fn follow_lessons(&mut self) -> Result<(), Vec<Cell>> {
        while let Some(&cell) = self.partial.trail.get(self.seen) {
            self.seen += 1;
            let failed = (cell, self.partial.known[cell as usize] != Some(true));
            let mut at = 0;
            while let Some(&index) = self.watchers[slot(failed)].get(at) {
                work::charge(4);
                let (facts, known) = (&mut self.lessons[index as usize].facts, &self.partial.known);
                let holds = |(cell, is_mine): Fact| known[cell as usize].map(|it| it == is_mine);
                if facts[0] == failed {
                    facts.swap(0, 1);
                }
                let first = facts[0];
                at += 1;
                if holds(first) == Some(true) {
                    continue;
                }
                match (2..facts.len()).find(|&other| holds(facts[other]) != Some(false)) {
                    Some(other) => {
                        facts.swap(1, other);
                        self.watchers[slot(facts[1])].push(index);
                        at -= 1;
                        self.watchers[slot(failed)].swap_remove(at);
                    }
                    None if holds(first).is_some() => return Err(facts.iter().map(|&(cell, _)| cell).collect()),
                    None => self.partial.decide(first.0, first.1, Cause::Learned(index)),
                }
            }
        }
        Ok(())
    }

    fn place(&self, cell: Cell) -> usize {
        self.partial.history[cell as usize].0 as usize
    }

    /// How many choices had been made when `cell` was decided.
    fn depth(&self, cell: Cell) -> usize {
        self.choices.partition_point(|&decided| decided <= self.place(cell))
    }

    /// Adds to `cells` those that decided `cell`.
    fn causes(&self, cell: Cell, cells: &mut Vec<Cell>) {
        match self.partial.history[cell as usize].1 {
            Cause::Told => {}
            Cause::Learned(index) => cells.extend(self.lessons[index as usize].facts.iter().map(|&(cell, _)| cell)),
            Cause::Condition(index) => {
                let place = self.place(cell);
                let if_it_were_not = |other: Cell| match self.partial.known[other as usize]? {
                    is_mine if other == cell => Some(!is_mine),
                    is_mine => (self.place(other) < place).then_some(is_mine),
                };
                self.partial.condition(index).blame(&if_it_were_not, cells);
            }
        }
    }

    /// Replaces `culprits` by their causes until only one comes after the last choice, and goes back to where the
    /// others decide that one.
    fn learn(&mut self, mut culprits: Vec<Cell>) {
        let depth = culprits.iter().map(|&cell| self.depth(cell)).max().unwrap_or(0);
        if depth == 0 {
            self.is_contradictory = true;
            return;
        }
        let (last_choice, certain) = (self.choices[depth - 1], self.choices[0]);
        let (mut blamed, mut recent, mut at) = (Vec::new(), 0, self.partial.trail.len());
        let turning_point = loop {
            work::charge(4 * culprits.len());
            for cell in culprits.drain(..) {
                if self.place(cell) >= certain && !std::mem::replace(&mut self.is_blamed[cell as usize], true) {
                    blamed.push(cell);
                    recent += usize::from(self.place(cell) >= last_choice);
                }
            }
            at =
                self.partial.trail[..at].iter().rposition(|&cell| self.is_blamed[cell as usize]).unwrap_or(last_choice);
            recent -= 1;
            if recent == 0 {
                break self.partial.trail[at];
            }
            self.causes(self.partial.trail[at], &mut culprits);
        };
        let opposite = |cell: Cell| (cell, self.partial.known[cell as usize] != Some(true));
        let mut earlier: Vec<_> = blamed.iter().copied().filter(|&cell| self.place(cell) < last_choice).collect();
        earlier.sort_unstable_by_key(|&cell| std::cmp::Reverse(self.place(cell)));
        let facts: Vec<_> = [turning_point].iter().chain(&earlier).map(|&cell| opposite(cell)).collect();
        let back_to = earlier.first().map_or(0, |&cell| self.depth(cell));

        blamed.sort_unstable_by_key(|&cell| self.rank[cell as usize]);
        for cell in blamed {
            self.is_blamed[cell as usize] = false;
            self.put_first(cell);
        }
        self.undo_choices_from(back_to);
        let (index, (cell, is_mine)) = (self.lessons.len() as u32, facts[0]);
        self.partial.decide(cell, is_mine, if earlier.is_empty() { Cause::Told } else { Cause::Learned(index) });
        if !earlier.is_empty() {
            facts[..2].iter().for_each(|&fact| self.watchers[slot(fact)].push(index));
            self.lessons.push(Lesson { facts, rests_on: Moment { decided: certain, ..self.partial.moment() } });
        }
    }
}
