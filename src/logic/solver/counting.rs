//! Combines the components' counts with the total of mines, for exact odds and uniform layouts.
//!
//! The components are multiplied together pairwise, as polynomials in their number of mines. Going
//! back down that tree gives each one the weight of everything outside it, with no division.

use std::rc::Rc;

use super::{
    Budget, Contradiction, Knowledge, Known, big::Big, component::Component, deduction::Conclusions,
    sweep::LayoutCounts,
};
use crate::logic::{random::Random, rules::Cell, work};

pub(super) struct Counts {
    counted: Vec<Rc<(Component, LayoutCounts)>>,
    /// Components that were too much work.
    uncounted: Vec<Component>,
    /// How many undecided cells no clue sees.
    interior: u32,
    /// The mines that are left when every counted component has its fewest.
    spare: i64,
    density: f64,
    whole: Option<TotalCount>,
}

/// The count of the whole position. There is none where the budget ran out.
struct TotalCount {
    /// The tallies, then their products two by two, and so on up to one.
    tree: Vec<Vec<Vec<Big>>>,
    /// The interior's layouts for each number of mines that the frontier has beyond its fewest, over
    /// its layouts for the first number that is possible.
    interior_ways: Vec<Big>,
    /// The interior's mines for that first number.
    interior_most: u32,
    total: Big,
}

/// Chances of a mine. Exactly 0 and exactly 1 are certainties, and never come from rounding.
pub(super) struct CountedChances {
    pub frontier: Vec<(Cell, f64)>,
    pub interior: Option<f64>,
    pub exact: bool,
}

/// The nearest that an uncertain cell comes to 0 or 1.
pub(super) fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON)
}

pub(super) fn chance(mined: f64, safe: f64) -> f64 {
    if mined == 0.0 || safe == 0.0 { f64::from(safe == 0.0) } else { uncertain(mined / (mined + safe)) }
}

fn product(a: &[Big], b: &[Big]) -> Vec<Big> {
    let mut product = vec![Big::ZERO; a.len() + b.len() - 1];
    for (start, &a) in a.iter().enumerate() {
        work::charge(b.len());
        product[start..].iter_mut().zip(b).for_each(|(sum, &b)| *sum = *sum + a * b);
    }
    product
}

fn dot(a: &[Big], b: &[Big]) -> Big {
    work::charge(a.len());
    a.iter().zip(b).map(|(&a, &b)| a * b).sum()
}

impl Counts {
    /// Counts the layouts that fit. All that single numbers decide must have been decided.
    pub fn of(field: &mut Knowledge, budget: &mut Budget) -> Result<Self, Contradiction> {
        Self::with(Vec::new(), field.open_clues().collect(), field, budget)
    }

    /// Counts the layouts of a field that differs from the one counted here only by what has been decided since, and by
    /// a new `clue`. Only the components that those touch are counted again.
    pub fn again(&self, field: &mut Knowledge, clue: Option<Cell>, budget: &mut Budget) -> Result<Self, Contradiction> {
        let seen: Vec<_> = clue.into_iter().flat_map(|clue| field.undecided_around(clue)).collect();
        let is_touched = |cell: &Cell| field.known(*cell) != Known::Nothing || seen.contains(cell);
        let (mut kept, mut seeds) = (Vec::with_capacity(self.counted.len() + 4), Vec::from_iter(clue));
        for part in &self.counted {
            work::charge(part.0.cells().len());
            if part.0.cells().iter().any(is_touched) { seeds.extend(&part.0.clues) } else { kept.push(part.clone()) }
        }
        seeds.extend(self.uncounted.iter().flat_map(|component| &component.clues));
        Self::with(kept, seeds, field, budget)
    }

    fn with(
        counted: Vec<Rc<(Component, LayoutCounts)>>,
        seeds: Vec<Cell>,
        field: &mut Knowledge,
        budget: &mut Budget,
    ) -> Result<Self, Contradiction> {
        let mut components = Component::all(field, seeds);
        // The small ones first, so that one huge component cannot use up their budget.
        components.sort_by_key(|component| component.cells().len());
        let density = field.mines_left as f64 / f64::from(field.undecided.max(1));
        let mut counts = Self { counted, uncounted: Vec::new(), interior: 0, spare: 0, density, whole: None };
        for component in components {
            match component.sweep(budget)?.and_then(|sweep| sweep.tally(&component, budget)) {
                Some(tally) => counts.counted.push(Rc::new((component, tally))),
                None => counts.uncounted.push(component),
            }
        }
        let all = counts.parts().map(|(component, _)| component).chain(&counts.uncounted);
        counts.interior = field.undecided - all.map(|component| component.cells().len() as u32).sum::<u32>();
        counts.spare = field.mines_left - counts.parts().map(|(_, tally)| i64::from(tally.least())).sum::<i64>();
        counts.whole = counts.combine(budget);
        let is_empty = counts.spare < 0 || counts.whole.as_ref().is_some_and(|whole| whole.total.is_zero());
        if is_empty { Err(Contradiction) } else { Ok(counts) }
    }

    pub fn parts(&self) -> impl Iterator<Item = &(Component, LayoutCounts)> + Clone {
        self.counted.iter().map(|part| &**part)
    }

    fn combine(&self, budget: &mut Budget) -> Option<TotalCount> {
        let widest: usize = self.parts().map(|(_, tally)| tally.ways().len() - 1).sum();
        if !self.uncounted.is_empty() || self.spare < 0 {
            return None;
        }
        budget.spend(2 * widest * widest)?;
        let leaves = self.parts().map(|(_, tally)| tally.ways().iter().map(|&ways| ways.into()).collect());
        let mut tree = vec![leaves.chain(self.counted.is_empty().then(|| vec![Big::ONE])).collect::<Vec<Vec<Big>>>()];
        while let Some(level) = tree.last().filter(|level| level.len() > 1) {
            tree.push(level.chunks(2).map(|two| product(&two[0], two.get(1).map_or(&[Big::ONE], |b| b))).collect());
        }

        let interior_most = self.spare.min(self.interior.into()) as u32;
        let (mut interior_ways, mut ways) = (vec![Big::ZERO; widest + 1], Big::ONE);
        let first = (self.spare - i64::from(interior_most)) as usize;
        for (slot, mines) in interior_ways.iter_mut().skip(first).zip((0..=interior_most).rev()) {
            *slot = ways;
            ways = ways * Big::from(f64::from(mines) / f64::from(self.interior - mines + 1));
        }
        let total = dot(&tree.last()?[0], &interior_ways);
        Some(TotalCount { tree, interior_ways, interior_most, total })
    }

    /// How many layouts there are.
    pub fn layouts(&self) -> Option<Big> {
        self.whole.as_ref().map(|whole| whole.total * Big::choose(self.interior, whole.interior_most))
    }

    /// Its layouts as a share of those of `wider`.
    pub fn share_of(&self, wider: &Self) -> Option<f64> {
        let (own, other) = (self.whole.as_ref()?, wider.whole.as_ref()?);
        // The two interiors' binomials are ratios of factorials, of which nearly all cancels.
        let factorials = |counts: &Self, mines: u32| [counts.interior, mines, counts.interior - mines];
        let ([cells, mines, safe], theirs) =
            (factorials(self, own.interior_most), factorials(wider, other.interior_most));
        let (mut above, mut below) = (own.total, other.total);
        for (top, bottom) in [(cells, theirs[0]), (theirs[1], mines), (theirs[2], safe)] {
            (bottom + 1..=top).for_each(|factor| above = above * f64::from(factor).into());
            (top + 1..=bottom).for_each(|factor| below = below * f64::from(factor).into());
        }
        Some(above.over(below))
    }

    pub fn odds(&self, field: &Knowledge) -> CountedChances {
        let Some(whole) = &self.whole else { return self.estimate(field) };
        let mut outside = vec![whole.interior_ways.clone()];
        for level in whole.tree.iter().rev().skip(1) {
            let beyond = |index: usize| match (level.get(index ^ 1), &outside[index / 2]) {
                (Some(sibling), above) => (0..level[index].len()).map(|mines| dot(sibling, &above[mines..])).collect(),
                (None, above) => above.clone(),
            };
            outside = (0..level.len()).map(beyond).collect();
        }
        let mut frontier = Vec::new();
        for ((component, tally), outside) in self.parts().zip(outside) {
            // A weight that no layout reaches may be enormous, and must not overflow the sums.
            let weight = |(weight, &ways): (&Big, &f64)| if ways > 0.0 { weight.over(whole.total) } else { 0.0 };
            let weights: Vec<_> = outside.iter().zip(tally.ways()).map(weight).collect();
            tally.weigh(component, &weights, |cells, mined, safe| {
                frontier.extend(cells.iter().map(|&cell| (cell, chance(mined, safe))))
            });
        }
        let share = |cells: &dyn Fn(i64) -> i64| {
            let terms = whole.by_frontier_mines().enumerate().filter(|(_, ways)| !ways.is_zero());
            terms
                .map(|(beyond, ways)| ways * Big::from(cells(self.spare - beyond as i64) as f64))
                .sum::<Big>()
                .over(whole.total)
        };
        let interior = (self.interior > 0)
            .then(|| chance(share(&|mines| mines), share(&|mines| i64::from(self.interior) - mines)));
        CountedChances { frontier, interior, exact: true }
    }

    /// Estimates the chances without the total of mines: each component as if the rest had the usual density. What is
    /// certain then is certain still.
    fn estimate(&self, field: &Knowledge) -> CountedChances {
        let density = self.density.clamp(0.01, 0.99);
        let mut frontier = Vec::new();
        for (component, tally) in self.parts() {
            let powers =
                std::iter::successors(Some(Big::ONE), |&power| Some(power * Big::from(density / (1.0 - density))));
            let total: Big = powers.clone().zip(tally.ways()).map(|(power, &ways)| power * ways.into()).sum();
            let weights: Vec<_> = powers.zip(tally.ways()).map(|(power, _)| power.over(total).min(1.0)).collect();
            tally.weigh(component, &weights, |cells, mined, safe| {
                frontier.extend(cells.iter().map(|&cell| (cell, chance(mined, safe))))
            });
        }
        for &cell in self.uncounted.iter().flat_map(Component::cells) {
            let shares = field
                .clues_on(cell)
                .filter_map(|clue| field.open_clue(clue))
                .map(|(need, room)| f64::from(need) / f64::from(room));
            frontier.push((cell, uncertain(shares.clone().sum::<f64>() / shares.count() as f64)));
        }
        let expected: f64 = frontier.iter().map(|(_, chance)| chance).sum();
        let interior =
            (self.interior > 0).then(|| uncertain((field.mines_left as f64 - expected) / f64::from(self.interior)));
        CountedChances { frontier, interior, exact: false }
    }

    /// The undecided mines of a layout, uniform among all that fit.
    pub fn sample(&self, field: &Knowledge, random: &mut Random) -> Option<Vec<Cell>> {
        let whole = self.whole.as_ref()?;
        let pick = |random: &mut Random, weights: Vec<Big>| {
            let total: Big = weights.iter().copied().sum();
            random.weighted(&weights.iter().map(|weight| weight.over(total)).collect::<Vec<_>>())
        };
        let beyond = pick(random, whole.by_frontier_mines().collect());
        let mut shares = vec![beyond];
        for level in whole.tree.iter().rev().skip(1) {
            let mut split = Vec::new();
            for (two, &share) in level.chunks(2).zip(&shares) {
                let second = two.get(1).map_or(&[Big::ONE][..], |second| second);
                let rest = |first: usize| {
                    share.checked_sub(first).and_then(|rest| second.get(rest)).copied().unwrap_or(Big::ZERO)
                };
                let first = pick(random, two[0].iter().enumerate().map(|(first, &ways)| ways * rest(first)).collect());
                split.extend([first, share - first]);
            }
            shares = split;
        }
        let mut layout = Vec::new();
        for ((component, tally), share) in self.parts().zip(shares) {
            tally.sample(component, tally.least() + share as u32, random, &mut layout);
        }
        layout.extend(random.choose(&mut field.interior().collect::<Vec<_>>(), self.spare as usize - beyond));
        Some(layout)
    }
}

impl TotalCount {
    fn by_frontier_mines(&self) -> impl Iterator<Item = Big> {
        self.tree[self.tree.len() - 1][0]
            .iter()
            .zip(&self.interior_ways)
            .map(|(&frontier, &interior)| frontier * interior)
    }
}

impl Knowledge {
    /// The undecided cells that no clue sees.
    pub(super) fn interior(&self) -> impl Iterator<Item = Cell> {
        self.undecided_cells().filter(|&cell| self.clues_on(cell).next().is_none())
    }
}

impl CountedChances {
    pub fn certain(&self, field: &Knowledge) -> Conclusions {
        let is_certain = |chance: &f64| [0.0, 1.0].contains(chance);
        let interior = self
            .interior
            .filter(is_certain)
            .into_iter()
            .flat_map(|chance| field.interior().map(move |cell| (cell, chance)));
        let frontier = self.frontier.iter().copied().filter(|(_, chance)| is_certain(chance));
        frontier.chain(interior).map(|(cell, chance)| (cell, chance == 1.0)).collect()
    }
}
