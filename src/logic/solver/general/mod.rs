//! The solver for variants. It knows only [`Condition`]s, and so works for any number, law or total.
//!
//! A search with learning finds the certain cells. The odds of the rest are counted where that is within bounds, and
//! estimated where it is not.

mod estimates;
mod layouts;
mod pairs;
mod partial;
mod search;
mod tally;
mod witnesses;

use std::sync::Arc;

use self::{layouts::mines_left, tally::Tally};
pub use self::{
    layouts::{find_layout, lawful},
    pairs::PairFinding,
    partial::{Cause, Moment, Partial},
    search::{Outcome, Search},
    witnesses::{ALWAYS_SETTLED, Witnesses},
};
use super::{Contradiction, MineChances, Position, counting::uncertain};
use crate::logic::{
    random::Random,
    rules::{Cell, Face},
    variant::{Condition, Source},
    work::Allowance,
};

/// The work of reading a position's numbers. Those past it are left out, which loses deductions and makes none wrong.
const READING: u64 = 300_000_000;
/// The work of finding the certain cells, where few are undecided and otherwise.
const PROVING: [u64; 2] = [2_000_000_000, 100_000_000];
const EASY_STEPS: u64 = 100_000_000;
const DEAD_ENDS: u32 = 1_000;
/// A board of up to this many cells gets the first of these bounds on counting, and any other the second.
const ALWAYS_COUNTED: u32 = 36;
const COUNTING: [u64; 2] = [2_000_000_000, 4_000_000];
const ESTIMATING: u64 = 3_000_000;
/// The work of dropping from a proof the conditions that it can spare.
const SHORTENING: u64 = 6_000_000;

impl Position {
    /// What its numbers, its totals and the laws say, without the counter; and whether that is all of it.
    pub(crate) fn conditions(&self) -> (Vec<Arc<Condition>>, bool) {
        let allowance = Allowance::of(READING);
        let cells = self.rules.grid().cells().take_while(|_| !allowance.is_used_up());
        let clues = cells.filter_map(|cell| self.rules.clue_condition(cell, self.faces[cell as usize]).map(Arc::new));
        let conditions = clues.chain(self.rules.total_conditions(&self.totals)).collect::<Vec<_>>();
        let is_whole = !allowance.is_used_up();
        ([&conditions, self.rules.law_conditions()].concat(), is_whole)
    }

    /// Its open cells, with these conditions.
    pub(crate) fn partial(&self, conditions: impl IntoIterator<Item = Arc<Condition>>) -> Partial {
        let mut partial = Partial::new(self.rules.grid());
        for cell in self.rules.grid().cells().filter(|&cell| !self.is_covered(cell) || Some(cell) == self.goal()) {
            partial.decide(cell, self.faces[cell as usize] == Face::Exploded, Cause::Told);
        }
        conditions.into_iter().for_each(|condition| partial.add(condition));
        partial
    }
}

fn counting_allowance(position: &Position) -> Allowance {
    Allowance::of(COUNTING[usize::from(position.rules.grid().cell_count() > ALWAYS_COUNTED)])
}

fn proving_allowance(partial: &Partial) -> Allowance {
    Allowance::of(PROVING[usize::from(partial.undecided_count() > ALWAYS_SETTLED)])
}

pub fn analyse(position: &Position) -> Result<MineChances, Contradiction> {
    let (rules, (conditions, is_whole)) = (&position.rules, position.conditions());
    let mut partial = position.partial(conditions);
    partial.follow(|_, _| true).map_err(|_| Contradiction)?;
    let allowance = proving_allowance(&partial);
    let (mut search, outcome) = find_layout(rules, partial.clone(), &mut Random::new(0, 0), allowance);
    let first = match outcome {
        Outcome::Impossible => return Err(Contradiction),
        Outcome::Found => Some(search.layout.clone()),
        Outcome::GaveUp => None,
    };
    let mut is_complete = false;
    if let Some(first) = &first {
        let cells: Vec<_> = partial.undecided().collect();
        is_complete = Witnesses::default().settle(&mut search, first, &cells, (DEAD_ENDS, false), allowance);
    }
    // Where the search was cut short, the easy steps must still be there: a board that was dealt by them needs them.
    if !is_complete {
        search.partial.follow_pairs(Allowance::of(EASY_STEPS), |_| false).map_err(|_| Contradiction)?;
    }

    let mut chances: Vec<_> = search.partial.known.iter().map(|&known| f64::from(known == Some(true))).collect();
    let tally = Tally::of(&search.partial, counting_allowance(position)).filter(|_| is_whole);
    if tally.as_ref().is_some_and(|tally| tally.layouts() == 0.0) {
        return Err(Contradiction);
    }
    let mines = mines_left(rules, &search.partial);
    let shares = match (&tally, &first) {
        (Some(tally), _) => tally
            .counts()
            .into_iter()
            .map(|(cell, [safe, mined])| (cell, super::counting::chance(mined, safe)))
            .collect(),
        (None, Some(first)) => {
            let shares = estimates::estimate(&mut search, first, mines, Allowance::of(ESTIMATING));
            shares.into_iter().map(|(cell, share)| (cell, share.clamp(0.01, 0.99))).collect()
        }
        (None, None) => {
            let density = uncertain(mines as f64 / search.partial.undecided_count().max(1) as f64);
            search.partial.undecided().map(|cell| (cell, density)).collect::<Vec<_>>()
        }
    };
    shares.into_iter().for_each(|(cell, chance)| chances[cell as usize] = chance);
    Ok(MineChances { chances, exact: tally.is_some(), is_complete: (is_complete && is_whole) || tally.is_some() })
}

/// Only the cells that single conditions and pairs decide, where that is enough for a hint: some cell is safe, and no
/// flag is left in doubt. It takes a fraction of the time that finding every certain cell can.
pub fn analyse_for_hint(position: &Position) -> Option<MineChances> {
    let mut partial = position.partial(position.conditions().0);
    partial.follow_pairs(Allowance::of(EASY_STEPS), |_| false).ok()?;
    let chances = partial.known.iter().map(|known| known.map_or(0.5, f64::from)).collect();
    let analysis = MineChances { chances, exact: false, is_complete: false };
    let has_doubted_flag = partial.undecided().any(|cell| position.faces[cell as usize] == Face::Flag);
    let has_safe_cell = analysis.safe(position).next().is_some();
    (has_safe_cell && !has_doubted_flag).then_some(analysis)
}

/// The layouts of a position in which these `facts` hold, and one of them. `None` where none is found.
fn with_facts(position: &Position, facts: &[(Cell, bool)], random: &mut Random) -> Option<(Option<Tally>, Vec<bool>)> {
    let mut partial = position.partial(Some(position.conditions()).filter(|(_, is_whole)| *is_whole)?.0);
    facts.iter().for_each(|&(cell, is_mine)| partial.decide(cell, is_mine, Cause::Told));
    let allowance = proving_allowance(&partial);
    let (search, outcome) = find_layout(&position.rules, partial, random, allowance);
    (outcome == Outcome::Found).then(|| (Tally::of(&search.partial, counting_allowance(position)), search.layout))
}

/// A layout that fits with `fact` in it. It is uniform among those where they can be counted.
pub fn layout_with(position: &Position, fact: (Cell, bool), random: &mut Random) -> Option<Vec<bool>> {
    let (tally, mut layout) = with_facts(position, &[fact], random)?;
    if let Some(tally) = tally {
        tally.sample(&mut layout, random);
    }
    Some(layout)
}

/// The chance that any of `cells` is a mine, where the layouts can be counted.
pub fn risk(position: &Position, cells: &[Cell]) -> Option<f64> {
    let (safe, random) = (Vec::from_iter(cells.iter().map(|&cell| (cell, false))), &mut Random::new(0, 0));
    let all = with_facts(position, &[], random)?.0?.layouts();
    let Some((tally, _)) = with_facts(position, &safe, random) else { return Some(1.0) };
    Some(uncertain(1.0 - tally?.layouts() / all))
}

/// The sources that prove `fact`, which must be certain, from the cells that are decided in `bare`. Those that it is
/// soon shown to do without are left out, the furthest first.
pub fn sources_for(
    bare: &Partial,
    conditions: &[Arc<Condition>],
    fact: (Cell, bool),
    distance: impl Fn(Source) -> u32,
) -> Vec<Source> {
    let is_open = |condition: &&Arc<Condition>| condition.cells.iter().any(|&cell| bare.known[cell as usize].is_none());
    let mut sources: Vec<_> = conditions.iter().filter(is_open).map(|it| it.source).collect();
    sources.dedup();
    sources.sort_by_cached_key(|&source| distance(source));
    let allowance = Allowance::of(SHORTENING);
    let proves = |sources: &[Source]| {
        let mut partial = bare.clone();
        conditions.iter().filter(|it| sources.contains(&it.source)).for_each(|it| partial.add(it.clone()));
        Search::new(partial).find(Some((fact.0, !fact.1)), DEAD_ENDS, allowance.at_most(SHORTENING / 8))
            == Outcome::Impossible
    };
    let mut run = sources.len().div_ceil(8).max(1).next_power_of_two();
    while run > 0 {
        for start in (0..sources.len()).step_by(run).rev().take_while(|_| !allowance.is_used_up()) {
            let fewer = [&sources[..start], sources.get(start + run..).unwrap_or_default()].concat();
            if proves(&fewer) {
                sources = fewer;
            }
        }
        run /= 2;
    }
    sources.sort_unstable();
    sources
}
