//! Whether one way to decide the first chords is sure to do as well as another, whatever is chorded later.

use super::steps::{BITS, Bits, Unfinished};
use crate::logic::bits::each;

/// All of a line that bears on its future.
#[derive(Clone, Copy)]
pub struct Prospect<'a> {
    pub cost: i32,
    pub savings: Bits,
    /// Each chain is the links by which it can go on.
    pub chains: &'a [Bits],
}

impl Prospect<'_> {
    /// Each saving or chain that only `other` has may win it a click. That is offset where it cannot be had without
    /// using a saving that only this one has.
    pub fn dominates(self, other: Self, open: &Unfinished) -> bool {
        let (mut lead, mut spare) = (other.cost - self.cost, self.savings & !other.savings);
        for saving in each(other.savings & !self.savings) {
            lead -= i32::from(!take_one(&mut spare, open.used_with[saving]));
            if lead < 0 {
                return false;
            }
        }
        let mut matched: Bits = 0;
        other.chains.iter().all(|&chain| {
            let mut best = (i32::MAX, 0, spare);
            for (index, &own) in self.chains.iter().enumerate().filter(|(_, own)| *own & chain != 0) {
                let ((loss, left), bit) = (clicks_won_by(chain & !own, spare, open), 1 << (index % BITS));
                best = best.min((loss + i32::from(matched & bit != 0), bit, left));
            }
            if best.0 > 0 {
                let (loss, left) = clicks_won_by(chain, spare, open);
                best = best.min((loss, 0, left));
            }
            (lead, matched, spare) = (lead - best.0, matched | best.1, best.2);
            lead >= 0
        })
    }
}

/// Takes from `set` one of the bits that are `wanted`, and says whether it had any.
fn take_one(set: &mut Bits, wanted: Bits) -> bool {
    let found = *set & wanted;
    *set ^= found & found.wrapping_neg();
    found != 0
}

/// The most clicks that a chain can win by these links, with the `spare` savings that are left. Links that are all
/// joined to one another win one click between them.
fn clicks_won_by(mut links: Bits, mut spare: Bits, open: &Unfinished) -> (i32, Bits) {
    let mut won = 0;
    while links != 0 {
        let (mut joined, mut used) = (links, Bits::MAX);
        while joined != 0 {
            let link = joined.trailing_zeros() as usize;
            links &= !(1 << link);
            joined &= open.joined_to[link] & links;
            used &= open.used_by[link];
        }
        won += i32::from(!take_one(&mut spare, used));
    }
    (won, spare)
}

const SAMPLES: usize = 32;
/// The lowest bit of each byte, and the highest.
const ONES: u128 = u128::MAX / 0xff;
const TOPS: u128 = ONES << 7;
/// Added to each cost, so that it stays between 0 and 127.
const BIAS: i32 = 64;

/// What a line would cost in each of some futures, a byte for each.
pub type Costs = [u128; 2];

fn set(costs: &mut Costs, future: usize) {
    costs[future / 16] |= 1 << (future % 16 * 8);
}

/// Some ways in which the later chords could be decided. A line that costs more in any of them is not compared further,
/// which settles nine pairs in ten. A mistake here could only keep a line too many.
pub struct SampleFutures {
    /// By the index of a bit, 1 for each future that has that link, or uses that saving.
    links: [Costs; BITS],
    savings: [Costs; BITS],
}

impl SampleFutures {
    pub const NONE: Self = Self { links: [[0; 2]; BITS], savings: [[0; 2]; BITS] };

    pub fn of(open: &Unfinished) -> Self {
        let (mut futures, mut state) = (Self::NONE, 1_u64);
        let mut half = || {
            state = state.wrapping_mul(0x5851_f42d_4c95_7f2d).wrapping_add(1);
            state ^ state >> 32
        };
        for future in 0..SAMPLES {
            let (mut free, mut used) = (open.links & half() & if future % 2 == 0 { half() } else { Bits::MAX }, 0);
            while let Some(link) = each(free).next() {
                free &= !open.joined_to[link];
                set(&mut futures.links[link], future);
                used |= open.used_by[link];
            }
            each(open.savings & half() & half()).for_each(|saving| used |= open.used_with[saving]);
            each(used).for_each(|saving| set(&mut futures.savings[saving], future));
        }
        futures
    }

    pub fn costs_of(&self, line: Prospect, least: i32) -> Costs {
        let mut costs = [ONES * (BIAS + line.cost - least).min(127) as u128; 2];
        let mut lower = |by: &Costs| costs = [costs[0].wrapping_sub(by[0]), costs[1].wrapping_sub(by[1])];
        each(line.savings).for_each(|saving| lower(&self.savings[saving]));
        line.chains.iter().for_each(|&chain| each(chain).for_each(|link| lower(&self.links[link])));
        costs
    }
}

/// A byte's highest bit outlasts the subtraction only where the other cost is no less.
#[inline]
pub fn never_costs_more(own: &Costs, other: &Costs) -> bool {
    (other[0] | TOPS).wrapping_sub(own[0]) & (other[1] | TOPS).wrapping_sub(own[1]) & TOPS == TOPS
}
