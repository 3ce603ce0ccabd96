//! Plays a variant's layout by logic alone, and can take back what it was given.

use std::sync::Arc;

use crate::logic::{
    rules::{Cell, Deal, Reasoning, Rules},
    solver::general::{ALWAYS_SETTLED, Cause, Moment, Partial, Search, Witnesses},
    variant::{Condition, Writing},
    work::{self, Allowance},
};

/// Where many cells are undecided, a proof that meets more dead ends than this does not count. It is far fewer than a
/// hint may meet, so that a hint finds whatever a deal did.
const DEAD_ENDS: u32 = 40;

pub struct Clearing {
    rules: Rules,
    /// The hardest step that it takes.
    pub limit: Reasoning,
    pub mined: Vec<bool>,
    /// What each safe cell says once it is open.
    clues: Vec<Option<Arc<Condition>>>,
    search: Search,
    witnesses: Witnesses,
    is_open: Vec<bool>,
    opened: Vec<Cell>,
    has_counter: bool,
}

/// A point of a clearing at which logic was stuck.
#[derive(Clone, Copy)]
pub struct Stage {
    moment: Moment,
    opened: usize,
    has_counter: bool,
}

impl Clearing {
    /// `None` where reading the board's numbers takes more than `allowance`.
    pub fn new(rules: &Rules, deal: &Deal, limit: Reasoning, allowance: Allowance) -> Option<Self> {
        let (grid, mined) = (rules.grid(), deal.mined(rules.grid().span()));
        let writing = Writing::new(rules, |cell| mined[cell as usize], &deal.silent);
        let clue = |cell: Cell| {
            let count = rules.topology.around(cell).filter(|&other| mined[other as usize]).count() as u8;
            let speaks = grid.has(cell) && !mined[cell as usize] && rules.shows_numbers();
            (!allowance.is_used_up())
                .then(|| speaks.then(|| rules.clue_condition(cell, writing.face(cell, count)))?.map(Arc::new))
        };
        let clues = (0..grid.span()).map(clue).collect::<Option<_>>()?;
        let mut partial = Partial::new(grid);
        rules
            .law_conditions()
            .iter()
            .cloned()
            .chain(rules.total_conditions(&writing.totals))
            .for_each(|it| partial.add(it));
        if let Some(walk) = &rules.walk {
            partial.decide(walk.to, false, Cause::Told);
        }
        let mut search = Search::new(partial);
        search.layout.clone_from(&mined);
        let (is_open, witnesses) = (vec![false; mined.len()], Witnesses::default());
        Some(Self {
            rules: rules.clone(),
            limit,
            mined,
            clues,
            search,
            witnesses,
            is_open,
            opened: Vec::new(),
            has_counter: false,
        })
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.is_open[cell as usize]
    }

    pub fn is_cleared(&self) -> bool {
        self.rules
            .walk
            .as_ref()
            .map_or(self.opened.len() as u32 == self.rules.safe_cells(), |walk| self.is_open(walk.to))
    }

    /// The share of the safe cells that are open.
    pub fn progress(&self) -> f32 {
        self.opened.len() as f32 / self.rules.safe_cells() as f32
    }

    pub fn open(&mut self, cell: Cell) {
        assert!(!self.mined[cell as usize], "the solver called a mine safe");
        if !std::mem::replace(&mut self.is_open[cell as usize], true) {
            self.opened.push(cell);
            self.search.partial.decide(cell, false, Cause::Told);
            if let Some(clue) = &self.clues[cell as usize] {
                self.search.partial.add(clue.clone());
            }
        }
    }

    /// Changes what a cell says, which must not be open, and gives what it said.
    pub fn replace_clue(&mut self, cell: Cell, clue: Option<Arc<Condition>>) -> Option<Arc<Condition>> {
        std::mem::replace(&mut self.clues[cell as usize], clue)
    }

    pub fn stage(&self) -> Stage {
        Stage { moment: self.search.partial.moment(), opened: self.opened.len(), has_counter: self.has_counter }
    }

    pub fn return_to(&mut self, stage: Stage) {
        self.search.return_to(stage.moment);
        self.witnesses.check_afresh();
        self.opened.drain(stage.opened..).for_each(|cell| self.is_open[cell as usize] = false);
        self.has_counter = stage.has_counter;
    }

    /// Opens all that logic can, but stops as soon as `goal` is open.
    pub fn play(&mut self, goal: Option<Cell>, allowance: Allowance) {
        while !self.is_cleared() && goal.is_none_or(|goal| !self.is_open(goal)) && self.open_next(goal, allowance) {}
    }

    /// Deduces until some cells open, and says whether any did.
    pub fn open_next(&mut self, goal: Option<Cell>, allowance: Allowance) -> bool {
        while !allowance.is_used_up() {
            let before = self.search.partial.moment();
            if self.open_proven() {
                return true;
            }
            self.deduce(goal, allowance);
            if self.search.partial.moment() == before {
                break;
            }
        }
        false
    }

    fn is_within_reach(&self, cell: Cell) -> bool {
        self.rules.walk.as_ref().is_none_or(|walk| walk.steps.counted_by(cell).any(|from| self.is_open(from)))
    }

    /// Says whether there was any.
    fn open_proven(&mut self) -> bool {
        let partial = &self.search.partial;
        work::charge(partial.trail.len());
        let is_new = |&cell: &Cell| {
            partial.known[cell as usize] == Some(false) && !self.is_open(cell) && self.is_within_reach(cell)
        };
        let proven: Vec<_> = partial.trail.iter().copied().filter(is_new).collect();
        proven.iter().for_each(|&cell| self.open(cell));
        !proven.is_empty()
    }

    /// Decides something, by the quickest means that can.
    fn deduce(&mut self, goal: Option<Cell>, allowance: Allowance) {
        let partial = &mut self.search.partial;
        let before = partial.moment();
        // On a large board the counter says nothing until the end, and would only slow each search.
        if self.limit == Reasoning::Counting && !self.has_counter && partial.undecided_count() <= ALWAYS_SETTLED {
            partial.add(self.rules.counter_condition());
            self.has_counter = true;
        }
        let has_safe_cell =
            |partial: &Partial| partial.trail[before.decided..].iter().any(|&it| !self.mined[it as usize]);
        // The layout fits, so nothing can be broken.
        _ = match self.limit {
            Reasoning::Single => partial.follow_singles(),
            Reasoning::Pairs => partial.follow_pairs(allowance, has_safe_cell),
            Reasoning::Chains | Reasoning::Counting => partial.follow(|_, _| true),
        };
        if self.limit <= Reasoning::Pairs || partial.moment() != before {
            return;
        }
        // The cells beside the latest numbers are the likeliest to be certain.
        let latest = self.opened.iter().rev().take(3).filter_map(|&cell| self.clues[cell as usize].as_ref());
        let likely = goal.into_iter().chain(latest.flat_map(|clue| clue.cells.iter().copied()));
        let is_seen = |cell: Cell| self.has_counter || !partial.conditions_on(cell).is_empty();
        let cells: Vec<_> =
            likely.chain(partial.undecided()).filter(|&it| !self.mined[it as usize] && is_seen(it)).collect();
        self.search.layout.clone_from(&self.mined);
        self.witnesses.settle(&mut self.search, &self.mined, &cells, (DEAD_ENDS, true), allowance);
    }
}
