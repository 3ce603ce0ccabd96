//! Perfect play when few layouts are left: list them, and search for the move that wins in the most.

use std::ops::RangeInclusive;

use nohash_hasher::IntMap;

use crate::logic::{
    rules::Cell,
    solver::{Knowledge, Known},
    work,
};

/// A bit for each of the cells being searched.
type CellBits = u64;
pub(super) const MOST_CELLS: usize = CellBits::BITS as usize;

/// How many guesses are named, and the share of the best one's wins that another must reach.
const MOST_GOOD_MOVES: usize = 4;
const NEARLY_AS_GOOD: f64 = 0.8;

/// The best of `cells` to open, where they hold exactly `mines` mines and no number links them to
/// any other undecided cell. `None` where that takes more than `steps`.
pub(super) fn best_move(field: &mut Knowledge, mut cells: Vec<Cell>, mines: i64, steps: u64) -> Option<Cell> {
    let (mut search, mut all) = EndgameSearch::new(field, &mut cells, mines, steps)?;
    let (_, best) = search.best(&mut all, every_cell(&cells), 0)?;
    let safest = || (0..cells.len()).min_by_key(|bit| all.iter().filter(|&layout| layout >> bit & 1 == 1).count());
    Some(cells[best.or_else(safest)?])
}

/// The best moves, each with its chance of winning. Among equals `first` leads. `None` where that takes more than
/// `steps`.
pub(super) fn good_moves(field: &mut Knowledge, first: Cell, steps: u64) -> Option<Vec<(Cell, f64)>> {
    let (mut cells, mines) = (field.undecided_cells().collect::<Vec<_>>(), field.mines_left);
    let (mut search, mut all) = EndgameSearch::new(field, &mut cells, mines, steps)?;
    let (first, layouts) = (cells.iter().position(|&cell| cell == first)?, all.len() as f64);
    let mut moves = vec![(first, search.wins_by(&mut all, first, every_cell(&cells), 0)?)];
    let mut to_beat = ((f64::from(moves[0].1) * NEARLY_AS_GOOD).ceil() as u32).saturating_sub(1);
    for bit in (0..cells.len()).filter(|&bit| bit != first) {
        let wins = search.wins_by(&mut all, bit, every_cell(&cells), to_beat)?;
        if wins > to_beat {
            moves.push((bit, wins));
            moves[1..].sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
            moves.truncate(MOST_GOOD_MOVES);
            to_beat = moves.get(MOST_GOOD_MOVES - 1).map_or(to_beat, |&(_, wins)| wins);
        }
    }
    moves.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
    let least = f64::from(moves[0].1) * NEARLY_AS_GOOD;
    moves.retain(|&(_, wins)| f64::from(wins) >= least);
    Some(moves.into_iter().map(|(bit, wins)| (cells[bit], f64::from(wins) / layouts)).collect())
}

fn every_cell(cells: &[Cell]) -> CellBits {
    CellBits::MAX >> (CellBits::BITS as usize - cells.len())
}

struct EndgameSearch {
    around: Vec<CellBits>,
    /// Bounds on the wins in each set of layouts searched so far, by a hash of the set. A collision could cost one
    /// move's strength, and never a proof.
    known: IntMap<u64, RangeInclusive<u32>>,
    steps_left: u64,
}

/// Hashes a layout with SplitMix64's finaliser.
fn scramble(layout: CellBits) -> u64 {
    let mixed = (layout ^ layout >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9).wrapping_add(1);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

fn bits(mut set: CellBits) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

impl EndgameSearch {
    /// The search, and every layout of `mines` in `cells`. It puts those in the order of their bits.
    fn new(field: &mut Knowledge, cells: &mut [Cell], mines: i64, steps: u64) -> Option<(Self, Vec<CellBits>)> {
        if !(1..=MOST_CELLS).contains(&cells.len()) {
            return None;
        }
        // The frontier first, where a wrong turn shows at once.
        cells.sort_by_key(|&cell| field.clues_on(cell).next().is_none());
        let bit = |cell| cells.iter().position(|&it| it == cell).map_or(0, |bit| 1 << bit);
        let around = cells.iter().map(|&cell| field.undecided_around(cell).map(bit).sum()).collect();
        let (mut search, mut all) = (Self { around, known: IntMap::default(), steps_left: steps }, Vec::new());
        let outside = (field.mines_left - mines, i64::from(field.undecided) - cells.len() as i64);
        search.list(field, cells, outside, &mut all)?;
        Some((search, all))
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        work::charge(steps);
        self.steps_left = self.steps_left.checked_sub(steps as u64)?;
        Some(())
    }

    /// `outside` is the mines and the undecided cells that lie elsewhere.
    fn list(
        &mut self,
        field: &mut Knowledge,
        cells: &[Cell],
        outside: (i64, i64),
        all: &mut Vec<CellBits>,
    ) -> Option<()> {
        self.spend(cells.len())?;
        if field.settle().is_err() {
            return Some(());
        }
        let (mines, room) = (field.mines_left - outside.0, i64::from(field.undecided) - outside.1);
        let next = cells.iter().copied().find(|&cell| field.known(cell) == Known::Nothing);
        match next.filter(|&cell| field.clues_on(cell).next().is_some()) {
            _ if !(0..=room).contains(&mines) => Some(()),
            Some(cell) => [false, true].into_iter().try_for_each(|mine| {
                field.supposing(|field| {
                    field.decide(cell, mine);
                    self.list(field, cells, outside, all)
                })
            }),
            None => {
                let set = |known| {
                    (0..).zip(cells).map(|(bit, &cell)| CellBits::from(field.known(cell) == known) << bit).sum()
                };
                self.scatter(set(Known::Mine), set(Known::Nothing), mines as u32, all)
            }
        }
    }

    /// Every way to add `mines` to `layout` among the `free` cells.
    fn scatter(&mut self, layout: CellBits, mut free: CellBits, mines: u32, all: &mut Vec<CellBits>) -> Option<()> {
        self.spend(1)?;
        if mines == 0 {
            all.push(layout);
        }
        while mines > 0 && free.count_ones() >= mines {
            let lowest = free & free.wrapping_neg();
            free ^= lowest;
            self.scatter(layout | lowest, free, mines - 1, all)?;
        }
        Some(())
    }

    /// In how many of `layouts` the best play wins, and the cell that it opens. Where that is no more
    /// than `to_beat`, the count may be any from the true one up to `to_beat`.
    fn best(&mut self, layouts: &mut [CellBits], cells: CellBits, to_beat: u32) -> Option<(u32, Option<usize>)> {
        self.spend(layouts.len() * cells.count_ones() as usize)?;
        let (mut moves, mut count, mut living) = ([(0, 0); CellBits::BITS as usize], 0, 0);
        let ever_mined = layouts.iter().fold(0, |any, layout| any | layout);
        // Opening a safe cell costs nothing, so no other move can do better.
        for bit in bits(cells & !ever_mined).chain(bits(cells & ever_mined)) {
            let (mut safe_in, mut numbers) = (0, 0_u64);
            for layout in layouts.iter() {
                let is_safe = !layout >> bit & 1;
                safe_in += is_safe as u32;
                numbers |= is_safe << ((layout & self.around[bit]).count_ones() % CellBits::BITS);
            }
            // A cell that can show only one number tells nothing, now or later.
            if numbers.count_ones() > 1 {
                (moves[count], count, living) = ((safe_in, bit), count + 1, living | 1 << bit);
                if safe_in as usize == layouts.len() {
                    living = cells;
                    break;
                }
            }
        }
        moves[..count].sort_unstable_by_key(|&(safe_in, bit)| (std::cmp::Reverse(safe_in), bit));

        let mut best = (to_beat.max(1), None);
        for &(safe_in, bit) in &moves[..count] {
            if safe_in <= best.0 {
                break;
            }
            let wins = self.wins_by(layouts, bit, living, best.0)?;
            if wins > best.0 {
                best = (wins, Some(bit));
            }
        }
        Some(best)
    }

    /// In how many of `layouts` opening this cell wins, with the best play after it. `to_beat` is as for `best`.
    fn wins_by(&mut self, layouts: &mut [CellBits], bit: usize, cells: CellBits, to_beat: u32) -> Option<u32> {
        let around = self.around[bit];
        let number = |layout: &CellBits| if layout >> bit & 1 == 0 { (layout & around).count_ones() } else { u32::MAX };
        layouts.sort_unstable_by_key(number);
        let safe_in = layouts.partition_point(|layout| layout >> bit & 1 == 0);
        // What the move wins if every group that has not been searched yet wins in full.
        let mut hope = safe_in as u32;
        for group in layouts[..safe_in].chunk_by_mut(|a, b| number(a) == number(b)) {
            if hope <= to_beat {
                break;
            }
            let others = hope - group.len() as u32;
            hope = others + self.wins(group, cells & !(1 << bit), to_beat.saturating_sub(others))?;
        }
        Some(hope)
    }

    fn wins(&mut self, layouts: &mut [CellBits], cells: CellBits, to_beat: u32) -> Option<u32> {
        if layouts.len() == 1 {
            return Some(1);
        }
        let key = layouts.iter().fold(0_u64, |key, &layout| key.wrapping_add(scramble(layout)));
        if let Some(known) =
            self.known.get(&key).filter(|known| known.start() == known.end() || *known.end() <= to_beat)
        {
            return Some(*known.end());
        }
        let (wins, _) = self.best(layouts, cells, to_beat)?;
        self.known.insert(key, if wins > to_beat { wins..=wins } else { 1..=wins });
        Some(wins)
    }
}
