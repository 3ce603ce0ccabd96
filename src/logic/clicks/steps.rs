//! The bits that stand for what is unfinished as each chord is decided.
//!
//! A *link* is a bit for an undecided chord that a decided one neighbours, or for all the other undecided chords around
//! an opening. A *saving* is a bit for a mine that has its flag, or for a lone number that is still covered: either
//! saves a later chord one click.

use super::chords::Chords;
use crate::logic::{bits::each, rules::Cell, work};

pub type Bits = u64;
pub const BITS: usize = Bits::BITS as usize;

/// Deciding one chord.
#[derive(Default)]
pub struct Step {
    pub cell: Cell,
    /// The links of each opening that is met here first.
    pub new_openings: Vec<Bits>,
    /// An opening's link, with the link that one of its chords gets here.
    pub split_links: Vec<(Bits, Bits)>,
    pub own_link: Bits,
    pub neighbour_links: Bits,
    pub mines: Bits,
    pub lone_numbers: Bits,
    pub new_lone_numbers: Bits,
    pub after: Unfinished,
}

/// What is unfinished between two steps. Each table is by the index of a bit.
pub struct Unfinished {
    pub links: Bits,
    pub savings: Bits,
    /// The links that are in one chain with a link wherever both are chorded, itself among them.
    pub joined_to: [Bits; BITS],
    /// The savings that a link's chord uses.
    pub used_by: [Bits; BITS],
    /// The savings that every chord uses which uses a saving.
    pub used_with: [Bits; BITS],
}

impl Default for Unfinished {
    fn default() -> Self {
        let joined_to = std::array::from_fn(|index| 1 << index);
        Self { links: 0, savings: 0, joined_to, used_by: [0; BITS], used_with: [Bits::MAX; BITS] }
    }
}

/// Gives bits to things, which go by their indices.
struct BitPool {
    bit_of: Vec<Bits>,
    given: Bits,
}

impl BitPool {
    fn new(things: usize) -> Self {
        Self { bit_of: vec![0; things], given: 0 }
    }

    /// 0 where it has none.
    fn bit(&self, thing: u32) -> Bits {
        self.bit_of[thing as usize]
    }

    /// `None` where none is left.
    fn give(&mut self, thing: u32) -> Option<Bits> {
        if self.bit(thing) == 0 {
            self.bit_of[thing as usize] = Bits::checked_shl(1, self.given.trailing_ones())?;
            self.given |= self.bit(thing);
        }
        Some(self.bit(thing))
    }

    fn take_back(&mut self, thing: u32) {
        self.given &= !std::mem::take(&mut self.bit_of[thing as usize]);
    }
}

struct Planner<'a> {
    chords: &'a Chords,
    /// For the cells, and after those for the openings.
    links: BitPool,
    savings: BitPool,
    is_decided: Vec<bool>,
    /// The chords that have links.
    linked: Vec<Cell>,
    /// The undecided chords that use a saving which has its bit, or did.
    users: Vec<Cell>,
    /// For each mine and lone number, its undecided chords.
    chords_of: Vec<Vec<Cell>>,
    openings: Vec<Opening>,
}

#[derive(Clone, Default)]
struct Opening {
    is_met: bool,
    /// How many of its chords have had no link yet.
    unlinked: u32,
    links: Bits,
}

/// `None` where more is unfinished at once than there are bits.
pub fn of(chords: &Chords, order: &[Cell]) -> Option<Vec<Step>> {
    let span = chords.span();
    let mut planner = Planner {
        chords,
        links: BitPool::new(2 * span),
        savings: BitPool::new(span),
        is_decided: vec![false; span],
        linked: Vec::new(),
        users: Vec::new(),
        chords_of: vec![Vec::new(); span],
        openings: vec![Opening::default(); span],
    };
    for (&cell, chord) in order.iter().map(|cell| (cell, &chords[*cell])) {
        chord.mines.iter().chain(&chord.lone_numbers).for_each(|&it| planner.chords_of[it as usize].push(cell));
        chord.openings.iter().for_each(|&it| planner.openings[it as usize].unlinked += 1);
    }
    let step = |&cell: &Cell| {
        work::charge(1_000);
        let mut step = Step { cell, ..Step::default() };
        planner.pass_links(&mut step)?;
        planner.pass_savings(&mut step)?;
        planner.relate(&mut step.after);
        Some(step)
    };
    order.iter().map(step).collect()
}

impl Planner<'_> {
    /// What stands for an opening among the links.
    fn rest_of(&self, opening: u32) -> u32 {
        self.chords.span() as u32 + opening
    }

    fn pass_links(&mut self, step: &mut Step) -> Option<()> {
        let (cell, chord, mut emptied) = (step.cell, &self.chords[step.cell], Vec::new());
        for other in chord.neighbours.iter().copied().filter(|&it| !self.is_decided[it as usize]).chain([cell]) {
            if self.links.bit(other) == 0 {
                let link = self.links.give(other)?;
                self.linked.push(other);
                for &index in &self.chords[other].openings {
                    step.split_links.push((self.links.bit(self.rest_of(index)), link));
                    let opening = &mut self.openings[index as usize];
                    opening.links |= link;
                    opening.unlinked -= 1;
                    emptied.extend((opening.unlinked == 0).then_some(index));
                }
            }
            step.neighbour_links |= self.links.bit(other);
        }
        step.own_link = self.links.bit(cell);
        for &index in &chord.openings {
            let (rest, opening) = (self.rest_of(index), &mut self.openings[index as usize]);
            if !std::mem::replace(&mut opening.is_met, true) {
                opening.links |= if opening.unlinked > 0 { self.links.give(rest)? } else { 0 };
                step.new_openings.push(opening.links);
            }
            opening.links &= !step.own_link;
        }
        for index in emptied {
            self.openings[index as usize].links &= !self.links.bit(self.rest_of(index));
            self.links.take_back(self.rest_of(index));
        }
        self.is_decided[cell as usize] = true;
        self.links.take_back(cell);
        self.linked.retain(|&it| it != cell);
        Some(())
    }

    fn pass_savings(&mut self, step: &mut Step) -> Option<()> {
        let (chord, before) = (&self.chords[step.cell], self.savings.given);
        for (things, bits) in [(&chord.mines, &mut step.mines), (&chord.lone_numbers, &mut step.lone_numbers)] {
            for &thing in things {
                *bits |= self.savings.give(thing)?;
            }
        }
        step.new_lone_numbers = step.lone_numbers & !before;
        for &thing in chord.mines.iter().chain(&chord.lone_numbers) {
            let left = &mut self.chords_of[thing as usize];
            left.retain(|&it| it != step.cell);
            if left.is_empty() {
                self.savings.take_back(thing);
            } else if self.savings.bit(thing) & before == 0 {
                self.users.extend(left.iter());
            }
        }
        self.users.retain(|&it| it != step.cell);
        self.users.sort_unstable();
        self.users.dedup();
        Some(())
    }

    fn relate(&self, after: &mut Unfinished) {
        (after.links, after.savings) = (self.links.given, self.savings.given);
        for &cell in &self.linked {
            let (link, chord) = (self.links.bit(cell), &self.chords[cell]);
            let around = chord.openings.iter().map(|&it| self.openings[it as usize].links);
            let joined = chord.neighbours.iter().map(|&it| self.links.bit(it)).chain(around);
            after.joined_to[link.trailing_zeros() as usize] = joined.fold(link, |all, it| all | it);
            let rests = chord.openings.iter().flat_map(|&it| each(self.links.bit(self.rest_of(it))));
            rests.for_each(|rest| after.joined_to[rest] |= link);
        }
        for &cell in &self.users {
            let chord = &self.chords[cell];
            let used = chord.mines.iter().chain(&chord.lone_numbers).fold(0, |all, &it| all | self.savings.bit(it));
            each(used).for_each(|saving| after.used_with[saving] &= used);
            each(self.links.bit(cell)).for_each(|link| after.used_by[link] = used);
        }
    }
}
