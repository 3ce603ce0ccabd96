//! Deduction by grades: one number, two together, a whole component, and the total of mines.
//!
//! Each grade is complete, so what a position allows does not depend on the order of the steps.

use super::{Budget, Contradiction, Knowledge, component::Component, counting::Counts};
use crate::logic::{
    rules::{Cell, Reasoning},
    work,
};

/// Cells, each with whether it is a mine.
pub(super) type Conclusions = Vec<(Cell, bool)>;

impl Knowledge {
    /// Decides what it can by the easiest grade that decides anything, up to `hardest`, and names that grade.
    pub fn deduce(&mut self, hardest: Reasoning, budget: &mut Budget) -> Result<Option<Reasoning>, Contradiction> {
        let before = self.undecided;
        for grade in Reasoning::ALL.into_iter().take_while(|&grade| grade <= hardest) {
            match grade {
                Reasoning::Single => self.settle()?,
                Reasoning::Pairs => self.deduce_from_a_pair(budget)?,
                Reasoning::Chains => self.deduce_from_a_component(budget)?,
                Reasoning::Counting => self.deduce_from_the_total(budget)?,
            }
            if self.undecided < before {
                return Ok(Some(grade));
            }
        }
        Ok(None)
    }

    /// Decides all that single numbers decide.
    #[inline]
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        let topology = self.topology.clone();
        while let Some(clue) = self.next_changed(Reasoning::Single)? {
            if let Some(mine) = self.single(clue) {
                topology.around(clue).for_each(|cell| self.decide(cell, mine));
            }
        }
        Ok(())
    }

    /// Whether the clue's undecided cells are all mines or all safe, where it alone says so.
    #[inline]
    pub(super) fn single(&self, clue: Cell) -> Option<bool> {
        self.open_clue(clue).filter(|&(need, room)| need == 0 || need == i16::from(room)).map(|(need, _)| need > 0)
    }

    /// The other clues that share undecided cells with `clue`, each with how many. `None` once the budget has run out.
    pub(super) fn partners(&self, clue: Cell, partners: &mut Vec<(Cell, i16)>, budget: &mut Budget) -> Option<()> {
        budget.spend_on_pairs(0)?;
        partners.clear();
        for other in self.undecided_around(clue).flat_map(|cell| self.clues_on(cell)).filter(|&other| other != clue) {
            match partners.iter_mut().find(|(known, _)| *known == other) {
                Some((_, shared)) => *shared += 1,
                None => partners.push((other, 1)),
            }
        }
        let looks = usize::from(self.entries[clue as usize].room) * self.topology.most_neighbours() as usize;
        budget.spend_on_pairs(looks * (8 + partners.len()) / 32 + partners.len())
    }

    /// What two clues decide together. It all follows from how many mines their shared cells can hold.
    pub(super) fn pair(&self, a: Cell, (b, shared): (Cell, i16)) -> Result<Conclusions, Contradiction> {
        let [(need_a, own_a), (need_b, own_b)] = [a, b].map(|clue| {
            let entry = self.entries[clue as usize];
            (entry.need, i16::from(entry.room) - shared)
        });
        let (least, most) = (0.max(need_a - own_a).max(need_b - own_b), shared.min(need_a).min(need_b));
        if least > most {
            return Err(Contradiction);
        }
        let verdict = |size: i16, least: i16, most: i16| (size > 0 && (most == 0 || least == size)).then_some(most > 0);
        let parts = [
            (a, b, false, verdict(own_a, need_a - most, need_a - least)),
            (b, a, false, verdict(own_b, need_b - most, need_b - least)),
            (a, b, true, verdict(shared, least, most)),
        ];
        let mut conclusions = Vec::new();
        for (clue, other, is_shared, verdict) in parts {
            if let Some(mine) = verdict {
                let in_part = |&cell: &Cell| self.topology.around(other).any(|it| it == cell) == is_shared;
                conclusions.extend(self.undecided_around(clue).filter(in_part).map(|cell| (cell, mine)));
            }
        }
        Ok(conclusions)
    }

    fn deduce_from_a_pair(&mut self, budget: &mut Budget) -> Result<(), Contradiction> {
        let mut partners = Vec::new();
        while let Some(clue) = self.next_changed(Reasoning::Pairs)? {
            if self.partners(clue, &mut partners, budget).is_none() {
                break;
            }
            for &partner in &partners {
                let conclusions = self.pair(clue, partner)?;
                if !conclusions.is_empty() {
                    self.look_again(clue, Reasoning::Pairs);
                    self.accept(conclusions);
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    fn deduce_from_a_component(&mut self, budget: &mut Budget) -> Result<(), Contradiction> {
        let mut seeds = Vec::new();
        while let Some(clue) = self.next_changed(Reasoning::Chains)? {
            seeds.push(clue);
        }
        for component in Component::all(self, seeds) {
            if let Some(sweep) = component.sweep(budget)? {
                self.accept(sweep.certain(&component));
            }
        }
        Ok(())
    }

    fn deduce_from_the_total(&mut self, budget: &mut Budget) -> Result<(), Contradiction> {
        // While the cells that no clue sees could take up any slack, the total says nothing.
        work::charge(self.clue_count());
        let frontier: i64 = self.open_clues().map(|clue| i64::from(self.entries[clue as usize].room)).sum();
        if self.mines_left > frontier && self.mines_left < i64::from(self.undecided) - frontier {
            return Ok(());
        }
        let conclusions = Counts::of(self, budget)?.odds(self).certain(self);
        self.accept(conclusions);
        Ok(())
    }

    pub(super) fn accept(&mut self, conclusions: Conclusions) {
        conclusions.into_iter().for_each(|(cell, mine)| self.decide(cell, mine));
    }
}
