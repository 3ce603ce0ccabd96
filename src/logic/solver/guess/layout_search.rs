//! Searches a list of layouts for the move that wins in the most of them.

use std::ops::Range;

use nohash_hasher::IntMap;

use crate::logic::{
    bits,
    work::{self, StepsLeft},
};

/// A bit for each of the cells being searched.
pub(super) type CellBits = u64;
pub(super) const MOST_CELLS: usize = CellBits::BITS as usize;
/// What a mine shows: a bit that no number has.
const MINE: u8 = 0x80;
/// How many cells' bytes make a word, and the lowest bit of each.
const CELLS_IN_WORD: usize = 8;
const ONES: u64 = u64::MAX / 0xff;

/// An index into the list of layouts.
type LayoutIndex = u32;

/// What each cell would show. It is a row of bytes so that many cells are compared at once.
struct Layout {
    shown: [u8; MOST_CELLS],
    mines: CellBits,
    hash: u64,
}

/// What a set of layouts says of each cell.
struct Survey {
    safe_in: [u32; MOST_CELLS],
    /// The cells that can show several numbers. Any other tells nothing, now or later.
    telling: CellBits,
}

/// What is known of the wins in a set of layouts.
#[derive(Clone, Copy)]
struct Wins {
    at_most: u32,
    is_exact: bool,
}

pub(super) struct LayoutSearch {
    layouts: Vec<Layout>,
    cells: CellBits,
    /// By a hash of the set. A collision could cost one move's strength, and never a proof.
    known: IntMap<u64, Wins>,
    /// The sets being searched, one after another.
    sets: Vec<LayoutIndex>,
    steps_left: StepsLeft,
    /// How many of the safest guesses are tried after the first move. With all of them, the play is perfect.
    pub breadth: usize,
}

/// A set of layouts, as a part of `sets`.
#[derive(Clone, Copy, Default)]
struct LayoutSet {
    start: u32,
    len: u32,
    hash: u64,
}

impl LayoutSet {
    fn members(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

/// Hashes a layout with SplitMix64's finaliser.
fn scramble(layout: CellBits) -> u64 {
    let mixed = (layout ^ layout >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9).wrapping_add(1);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

impl LayoutSearch {
    /// `around` has the cells that each cell counts. Each method gives `None` once the steps are spent.
    pub fn new(around: &[CellBits], mines: &[CellBits], steps_left: StepsLeft) -> Self {
        work::charge(mines.len() * around.len());
        let layout = |&mines: &CellBits| {
            let mut shown = [MINE; MOST_CELLS];
            for (bit, around) in around.iter().enumerate().filter(|(bit, _)| mines >> bit & 1 == 0) {
                shown[bit] = (mines & around).count_ones() as u8;
            }
            Layout { shown, mines, hash: scramble(mines) }
        };
        Self {
            layouts: mines.iter().map(layout).collect(),
            cells: CellBits::MAX >> (MOST_CELLS - around.len()),
            known: IntMap::default(),
            sets: (0..mines.len() as LayoutIndex).collect(),
            steps_left,
            breadth: MOST_CELLS,
        }
    }

    pub fn layout_count(&self) -> usize {
        self.layouts.len()
    }

    fn whole(&self) -> LayoutSet {
        LayoutSet { start: 0, len: self.layouts.len() as u32, hash: 0 }
    }

    /// The best cell to open. Where no play wins more than one layout, that is the safest.
    pub fn best_cell(&mut self) -> Option<usize> {
        let (_, best) = self.best(self.whole(), self.cells, 0, MOST_CELLS)?;
        let Survey { safe_in, .. } = self.survey(self.whole(), self.cells)?;
        best.or_else(|| bits::each(self.cells).min_by_key(|&bit| std::cmp::Reverse(safe_in[bit])))
    }

    /// In how many layouts opening this cell wins. Where that is no more than `to_beat`, the count may be any from the
    /// true one up to `to_beat`.
    pub fn wins_of(&mut self, bit: usize, to_beat: u32) -> Option<u32> {
        self.wins_by(self.whole(), bit, self.cells, to_beat)
    }

    fn survey(&mut self, set: LayoutSet, cells: CellBits) -> Option<Survey> {
        self.steps_left.spend((2 * set.len + cells.count_ones()) as usize)?;
        let mut survey = Survey { safe_in: [set.len; MOST_CELLS], telling: 0 };
        let members = &self.sets[set.members()];
        for first in (0..MOST_CELLS).step_by(CELLS_IN_WORD).filter(|first| (cells >> first) as u8 != 0) {
            // The bits that some number has, and those that every number has.
            let (mut in_some, mut in_all) = (0, u64::MAX);
            for some in members.chunks(u8::MAX.into()) {
                let mut mined = 0_u64;
                for &index in some {
                    let shown =
                        u64::from_le_bytes(self.layouts[index as usize].shown.as_chunks().0[first / CELLS_IN_WORD]);
                    let mines = shown >> 7 & ONES;
                    (mined, in_some, in_all) = (mined + mines, in_some | shown, in_all & (shown | (mines * 0xff)));
                }
                let safe_in = &mut survey.safe_in[first..first + CELLS_IN_WORD];
                (0..CELLS_IN_WORD).for_each(|at| safe_in[at] -= u32::from((mined >> (8 * at)) as u8));
            }
            let differing = in_some & !in_all;
            (0..CELLS_IN_WORD).for_each(|at| {
                survey.telling |= CellBits::from((differing >> (8 * at)) as u8 & !MINE != 0) << (first + at)
            });
        }
        Some(Survey { telling: survey.telling & cells, ..survey })
    }

    /// The wins of the best of so many `tries`, and the cell that it opens. `to_beat` is as for `wins_of`.
    fn best(
        &mut self,
        set: LayoutSet,
        cells: CellBits,
        to_beat: u32,
        mut tries: usize,
    ) -> Option<(u32, Option<usize>)> {
        let Survey { safe_in, telling } = self.survey(set, cells)?;
        let (mut best, mut untried) = ((to_beat.max(1), None), telling);
        while tries > 0
            && let Some(bit) = bits::each(untried).min_by_key(|&bit| std::cmp::Reverse(safe_in[bit]))
            && safe_in[bit] > best.0
        {
            let tried = telling & !untried;
            untried &= !(1 << bit);
            // A guess that would prove an earlier one safe can do no better than it.
            if tried != 0 && tried & self.safe_with(set, bit)? != 0 {
                continue;
            }
            let wins = self.wins_by(set, bit, telling, best.0)?;
            if wins > best.0 {
                best = (wins, Some(bit));
            }
            // Opening a safe cell costs nothing, so no other move can do better.
            tries = if safe_in[bit] == set.len { 0 } else { tries - 1 };
        }
        Some(best)
    }

    /// The cells that are safe wherever this one is.
    fn safe_with(&mut self, set: LayoutSet, bit: usize) -> Option<CellBits> {
        self.steps_left.spend(set.len as usize / 2)?;
        let layouts = self.sets[set.members()].iter().map(|&index| self.layouts[index as usize].mines);
        Some(!layouts.fold(0, |any, mines| any | if mines >> bit & 1 == 0 { mines } else { 0 }))
    }

    fn wins_by(&mut self, set: LayoutSet, bit: usize, cells: CellBits, to_beat: u32) -> Option<u32> {
        let (before, cells) = (self.sets.len(), cells & !(1 << bit));
        let groups = self.split(set, bit)?;
        // What the move wins if each group that has not been searched yet wins all that it might.
        let mut hope: u32 = groups.iter().map(|group| group.len).sum();
        for &group in &groups {
            if hope > to_beat {
                hope -= group.len - self.first_estimate(group, cells)?.at_most;
            }
        }
        for &group in &groups {
            if hope <= to_beat {
                break;
            }
            let known = self.first_estimate(group, cells)?;
            if !known.is_exact {
                let others = hope - known.at_most;
                let needed = to_beat.saturating_sub(others);
                let (wins, _) = self.best(group, cells, needed, self.breadth)?;
                self.known.insert(group.hash, Wins { at_most: wins, is_exact: wins > needed });
                hope = others + wins;
            }
        }
        self.sets.truncate(before);
        Some(hope)
    }

    /// The layouts in which the cell is safe, grouped by its number. They are added to `sets`.
    fn split(&mut self, set: LayoutSet, bit: usize) -> Option<Vec<LayoutSet>> {
        self.steps_left.spend(set.len as usize + 16)?;
        let mut groups = Vec::with_capacity(9);
        for Layout { shown, hash, .. } in self.sets[set.members()].iter().map(|&it| &self.layouts[it as usize]) {
            if shown[bit] != MINE {
                let number = usize::from(shown[bit]);
                groups.resize(groups.len().max(number + 1), LayoutSet::default());
                groups[number].len += 1;
                groups[number].hash = groups[number].hash.wrapping_add(*hash);
            }
        }
        for group in &mut groups {
            self.sets.resize(self.sets.len() + group.len as usize, 0);
            group.start = self.sets.len() as u32;
        }
        for member in set.members() {
            let index = self.sets[member];
            if let Some(group) = groups.get_mut(usize::from(self.layouts[index as usize].shown[bit])) {
                group.start -= 1;
                self.sets[group.start as usize] = index;
            }
        }
        groups.retain(|group| group.len > 0);
        Some(groups)
    }

    /// What is known without a search: no play wins more layouts than its first move survives.
    fn first_estimate(&mut self, set: LayoutSet, cells: CellBits) -> Option<Wins> {
        if set.len == 1 {
            return Some(Wins { at_most: 1, is_exact: true });
        } else if let Some(&known) = self.known.get(&set.hash) {
            return Some(known);
        }
        let Survey { safe_in, telling } = self.survey(set, cells)?;
        let at_most = bits::each(telling).map(|bit| safe_in[bit]).fold(1, u32::max);
        let wins = Wins { at_most, is_exact: at_most == 1 || set.len == 2 };
        self.known.insert(set.hash, wins);
        Some(wins)
    }
}
