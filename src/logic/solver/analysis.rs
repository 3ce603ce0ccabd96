//! The chance of a mine in every covered cell.

use super::{Budget, Contradiction, Knowledge, Known, Position, counting::Counts, general};
use crate::logic::rules::{Cell, Reasoning};

#[derive(Clone, Debug, PartialEq)]
pub struct MineChances {
    /// The chance of a mine in each cell. Exactly 0 and exactly 1 are certainties, and are right even where the rest is
    /// not exact.
    pub(super) chances: Vec<f64>,
    /// Whether the chances are exact. Where the budget ran out they are estimates.
    pub exact: bool,
    /// Whether every cell that is certain has been found, as it has wherever the chances are exact.
    pub is_complete: bool,
}

impl MineChances {
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell as usize]
    }

    /// The cells that are certainly safe, and that the player could open next.
    pub fn safe(&self, position: &Position) -> impl Iterator<Item = Cell> {
        position.openable().filter(|&cell| self.chance(cell) == 0.0)
    }

    pub fn mines(&self, position: &Position) -> impl Iterator<Item = Cell> {
        position.covered().filter(|&cell| self.chance(cell) == 1.0)
    }
}

pub fn analyse(position: &Position) -> Result<MineChances, Contradiction> {
    if position.has_conditions() {
        general::analyse(position)
    } else {
        Knowledge::of(position).analyse(Budget::default())
    }
}

/// Whether proven mines cut off every route of a walker's.
pub fn is_blocked(position: &Position) -> bool {
    let Some(walk) = &position.rules.walk else { return false };
    analyse(position).is_ok_and(|analysis| !walk.has_route(|cell| analysis.chance(cell) == 1.0))
}

/// Whether it can be counted within a fraction of a millisecond.
pub fn is_easy(position: &Position) -> bool {
    !position.has_conditions()
        && Knowledge::of(position).count(Budget::of(50_000)).is_ok_and(|counts| counts.layouts().is_some())
}

/// The chance that any of `cells` is a mine. `None` where that is too much work to know.
pub fn risk(position: &Position, analysis: &MineChances, cells: &[Cell]) -> Option<f64> {
    let doubtful: Vec<_> = cells.iter().copied().filter(|&cell| analysis.chance(cell) > 0.0).collect();
    match doubtful[..] {
        [] => Some(0.0),
        _ if doubtful.iter().any(|&cell| analysis.chance(cell) == 1.0) => Some(1.0),
        [cell] => analysis.is_complete.then(|| analysis.chance(cell)),
        _ if position.has_conditions() => {
            let estimate = || 1.0 - doubtful.iter().map(|&cell| 1.0 - analysis.chance(cell)).product::<f64>();
            let counted = analysis.exact.then(|| general::risk(position, &doubtful)).flatten();
            counted.or_else(|| analysis.is_complete.then(|| super::counting::uncertain(estimate())))
        }
        _ => {
            let mut field = Knowledge::of(position);
            let all = field.count(Budget::default()).ok()?.layouts()?;
            doubtful.into_iter().for_each(|cell| field.decide(cell, false));
            let Ok(counts) = field.count(Budget::default()) else { return Some(1.0) };
            Some(super::counting::uncertain(1.0 - counts.layouts()?.over(all)))
        }
    }
}

impl Knowledge {
    /// Counts the layouts. It decides all that is easy first, which cuts the frontier into short pieces.
    pub(super) fn count(&mut self, mut budget: Budget) -> Result<Counts, Contradiction> {
        while self.deduce(Reasoning::Pairs, &mut budget)?.is_some() {}
        Counts::of(self, &mut budget)
    }

    pub fn analyse(&mut self, budget: Budget) -> Result<MineChances, Contradiction> {
        let odds = self.count(budget)?.odds(self);
        let of_known = |known| match known {
            Known::Nothing => odds.interior.unwrap_or_default(),
            Known::Safe => 0.0,
            Known::Mine => 1.0,
        };
        let mut chances: Vec<_> = self.entries.iter().map(|entry| of_known(entry.known)).collect();
        odds.frontier.into_iter().for_each(|(cell, chance)| chances[cell as usize] = chance);
        Ok(MineChances { chances, exact: odds.exact, is_complete: odds.exact })
    }
}
