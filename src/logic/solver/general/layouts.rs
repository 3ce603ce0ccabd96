//! Finds some layout that fits, with the right number of mines.

use super::{
    partial::{Cause, Partial},
    search::{Outcome, Search},
    tally::Tally,
    witnesses::ALWAYS_SETTLED,
};
use crate::logic::{
    random::Random,
    rules::{Cell, Rules},
    variant::Source,
    work::{self, Allowance},
};

/// The dead ends that the first search may meet. Each later one may meet twice as many.
const FIRST_DEAD_ENDS: u32 = 100;
const DEAD_ENDS_OF_A_STEP: u32 = 30;

/// The search that knows the counter too, and whether it found a layout. `partial` must be without the counter.
///
/// A search that minds the counter is complete, but poor at meeting it on a large or tight board. So between such
/// searches, one that ignores the counter changes a layout a little at a time, towards the right number. On a small
/// board a count of all the layouts gets its turn too.
pub fn find_layout(rules: &Rules, partial: Partial, random: &mut Random, allowance: Allowance) -> (Search, Outcome) {
    let mut loose = Search::new(partial);
    let mut strict = loose.clone();
    strict.partial.add(rules.counter_condition());
    let mut dead_ends = FIRST_DEAD_ENDS;
    loop {
        let before = work::spent();
        strict.scatter(mines_left(rules, &strict.partial), random);
        let outcome = strict.find(None, dead_ends, allowance);
        if outcome != Outcome::GaveUp || allowance.is_used_up() {
            return (strict, outcome);
        }
        loose.scatter(mines_left(rules, &loose.partial), random);
        if loose.find(None, dead_ends, allowance) == Outcome::Found
            && let Some(layout) = drift(rules, &mut loose, random, dead_ends, allowance)
        {
            strict.layout = layout;
            let outcome = strict.find(None, dead_ends, allowance);
            return (strict, outcome);
        }
        let as_much_again = allowance.at_most(work::spent() - before);
        if strict.partial.undecided_count() <= ALWAYS_SETTLED
            && let Some(tally) = Tally::of(&strict.partial, as_much_again)
        {
            if tally.layouts() == 0.0 {
                return (strict, Outcome::Impossible);
            }
            strict.layout = strict.partial.known.iter().map(|&known| known == Some(true)).collect();
            tally.sample(&mut strict.layout, random);
            return (strict, Outcome::Found);
        }
        dead_ends = dead_ends.saturating_mul(2);
    }
}

pub fn mines_left(rules: &Rules, partial: &Partial) -> usize {
    (rules.mines as usize).saturating_sub(partial.known.iter().filter(|&&known| known == Some(true)).count())
}

/// Turns one cell at a time, lets the search mend the rest, and keeps what is no further from the right number. It
/// gives up after so many steps that come no nearer.
fn drift(
    rules: &Rules,
    search: &mut Search,
    random: &mut Random,
    patience: u32,
    allowance: Allowance,
) -> Option<Vec<bool>> {
    let surplus = |layout: &[bool]| layout.iter().filter(|&&is_mine| is_mine).count() as i32 - rules.mines as i32;
    let (mut layout, mut idle) = (search.layout.clone(), 0);
    while surplus(&layout) != 0 {
        work::charge(3 * layout.len());
        let is_mine = surplus(&layout) < 0;
        let cells: Vec<Cell> = search.partial.undecided().filter(|&cell| layout[cell as usize] != is_mine).collect();
        idle += 1;
        if idle > patience || cells.is_empty() || allowance.is_used_up() {
            return None;
        }
        let cell = cells[random.below(cells.len() as u32) as usize];
        search.layout.clone_from(&layout);
        let outcome = search.find(Some((cell, is_mine)), DEAD_ENDS_OF_A_STEP, allowance);
        let (before, after) = (surplus(&layout).abs(), surplus(&search.layout).abs());
        if outcome == Outcome::Found && after <= before {
            layout.clone_from(&search.layout);
            idle *= u32::from(after == before);
        }
    }
    Some(layout)
}

/// The laws of `rules`, or only the first so many, on a board where the `safe` cells are so.
pub fn lawful(rules: &Rules, laws: usize, safe: &[Cell]) -> Partial {
    let mut partial = Partial::new(rules.grid());
    safe.iter().for_each(|&cell| partial.decide(cell, false, Cause::Told));
    rules.law_conditions().iter().filter(|it| it.source < Source::Law(laws)).for_each(|it| partial.add(it.clone()));
    partial
}
