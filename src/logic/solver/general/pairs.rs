//! What a number or a total decides together with one more number, total or law.
//!
//! It tries each way to fill the cells that the two share, as a person would, and keeps what all the ways agree on.

use super::partial::{Broken, Cause, Partial};
use crate::logic::{
    rules::Cell,
    variant::{Condition, Source},
    work::{self, Allowance},
};

/// The most tries for one pair. Nobody would go through more.
const MOST_TRIES: u32 = 200;

/// What two sources say together.
#[derive(Debug, PartialEq)]
pub enum PairFinding {
    Decided(Vec<(Cell, bool)>),
    Contradiction,
}

impl Partial {
    /// Decides all that single conditions and pairs decide, or only until that `is_enough`.
    pub fn follow_pairs(&mut self, allowance: Allowance, is_enough: impl Fn(&Self) -> bool) -> Result<(), Broken> {
        self.follow_singles()?;
        while !is_enough(self) {
            let before = self.moment();
            for (first, second) in self.pairs().into_iter().take_while(|_| !allowance.is_used_up()) {
                match self.pair(first, second, None) {
                    Some(PairFinding::Contradiction) => return Err(Broken(first)),
                    Some(PairFinding::Decided(cells)) => {
                        cells.into_iter().for_each(|(cell, is_mine)| self.decide(cell, is_mine, Cause::Told));
                        self.follow_singles()?;
                    }
                    None => {}
                }
            }
            if self.moment() == before {
                break;
            }
        }
        Ok(())
    }

    /// Each number and total that has undecided cells, as an index, with each other source that shares one of them.
    pub fn pairs(&self) -> Vec<(u32, Source)> {
        let mut pairs = Vec::new();
        for first in self.open_conditions() {
            let own = self.condition(first);
            if !matches!(own.source, Source::Clue(_) | Source::Total(_)) {
                continue;
            }
            let undecided = own.cells.iter().filter(|&&cell| self.known[cell as usize].is_none());
            let from = pairs.len();
            for &other in undecided.flat_map(|&cell| self.conditions_on(cell)) {
                let source = self.condition(other).source;
                let is_new = source != Source::Counter && (matches!(source, Source::Law(_)) || other > first);
                if is_new && !pairs[from..].contains(&(first, source)) {
                    pairs.push((first, source));
                }
            }
            work::charge(4 * own.cells.len() + (pairs.len() - from).pow(2));
        }
        pairs
    }

    /// `None` where the two decide nothing. No condition may be waiting. The cells of the conditions that played a part
    /// are added to `used`.
    pub fn pair(&mut self, first: u32, second: Source, used: Option<&mut Vec<Cell>>) -> Option<PairFinding> {
        let is_shared = |&cell: &Cell| {
            self.known[cell as usize].is_none()
                && self.conditions_on(cell).iter().any(|&it| self.condition(it).source == second)
        };
        let shared = self.condition(first).cells.iter().copied().filter(is_shared).collect();
        let mut trial = Trial { first, second, shared, since: self.trail.len(), agreed: None, tries: 0, used };
        trial.try_each_way(self);
        match trial.agreed {
            _ if trial.tries > MOST_TRIES => None,
            None => Some(PairFinding::Contradiction),
            Some(agreed) => (!agreed.is_empty()).then_some(PairFinding::Decided(agreed)),
        }
    }
}

struct Trial<'a> {
    first: u32,
    second: Source,
    shared: Vec<Cell>,
    /// How many cells were decided before the trial.
    since: usize,
    /// What all the ways so far agree on. `None` before the first.
    agreed: Option<Vec<(Cell, bool)>>,
    tries: u32,
    used: Option<&'a mut Vec<Cell>>,
}

impl Trial<'_> {
    fn try_each_way(&mut self, partial: &mut Partial) {
        let holds = |&(cell, is_mine): &(Cell, bool)| partial.known[cell as usize] == Some(is_mine);
        // No way that goes on from here could disagree.
        if self.agreed.as_ref().is_some_and(|agreed| agreed.iter().all(holds)) {
            return;
        }
        let Some(&cell) = self.shared.iter().find(|&&cell| partial.known[cell as usize].is_none()) else {
            let decided = || {
                partial.trail[self.since..].iter().map(|&it| (it, partial.known[it as usize] == Some(true))).collect()
            };
            return self.agreed.get_or_insert_with(decided).retain(holds);
        };
        for is_mine in [false, true] {
            self.tries += 1;
            if self.tries > MOST_TRIES || self.agreed.as_ref().is_some_and(Vec::is_empty) {
                return;
            }
            let (moment, first, second) = (partial.moment(), self.first, self.second);
            let wanted = |index: u32, condition: &Condition| index == first || condition.source == second;
            partial.decide(cell, is_mine, Cause::Told);
            let followed = partial.follow(wanted).and_then(|()| partial.check_groups(wanted));
            if let Some(used) = &mut self.used {
                for &cell in &partial.trail[moment.decided..] {
                    if let Cause::Condition(index) = partial.history[cell as usize].1 {
                        used.extend(&partial.condition(index).cells);
                    }
                }
                if let Err(Broken(index)) = followed {
                    partial.condition(index).blame(&|cell| partial.known[cell as usize], used);
                }
            }
            if followed.is_ok() {
                self.try_each_way(partial);
            }
            partial.return_to(moment);
        }
    }
}
