//! Coin tosses that are there already, or that a few more mines would make.
//!
//! A trap is two sets of cells, of which either holds the mines and the other none, and which no number
//! could tell apart. Its risk must be taken some time, so a guess that meets or spoils it is cheaper than it looks.

use std::collections::{BTreeMap, BTreeSet};

use crate::logic::{
    rules::Cell,
    solver::{Knowledge, Known},
    work::{self, Allowance},
};

/// Beyond this many missing mines a trap is too unlikely to count.
const MOST_WALLS: usize = 3;

/// Cells that could become a coin toss which no number can settle.
pub(super) struct Trap {
    /// The cells of the coin toss: either the first half are mines, or the second.
    pub cells: Vec<Cell>,
    /// Undecided cells that could tell the halves apart, and so must be mines.
    pub walls: Vec<Cell>,
}

impl Trap {
    /// The trap on these cells. `None` where a safe cell tells the halves apart, or too many others might.
    fn of(field: &Knowledge, cells: &[Cell]) -> Option<Self> {
        let (mut walls, half) = (Vec::new(), cells.len() / 2);
        let counts = |teller, side: &[Cell]| {
            side.iter().filter(|&&it| field.topology.around(teller).any(|seen| seen == it)).count()
        };
        work::charge(cells.len() * field.topology.most_neighbours().pow(2) as usize / 4);
        for teller in cells.iter().flat_map(|&cell| field.topology.counted_by(cell)) {
            let known = field.known(teller);
            if known == Known::Mine || cells.contains(&teller) || walls.contains(&teller) {
                continue;
            }
            if counts(teller, &cells[..half]) != counts(teller, &cells[half..]) {
                if known == Known::Safe || walls.len() == MOST_WALLS {
                    return None;
                }
                walls.push(teller);
            }
        }
        Some(Self { cells: cells.into(), walls })
    }

    /// The pairs, and the blocks of four, whose first cell is among `cells`.
    pub fn all(field: &Knowledge, cells: &[Cell], allowance: Allowance) -> Vec<Self> {
        let (mut traps, mut later) = (Vec::new(), Vec::new());
        let touch = |a, b| field.topology.around(a).any(|it| it == b);
        for &first in cells.iter().take_while(|_| !allowance.is_used_up()) {
            later.clear();
            later.extend(field.undecided_around(first).filter(|&other| other > first));
            traps.extend(later.iter().filter_map(|&second| Self::of(field, &[first, second])));
            if let &[beside, .., below, opposite] = &later[..]
                && touch(beside, below)
                && touch(beside, opposite)
                && touch(below, opposite)
            {
                traps.extend(Self::of(field, &[first, opposite, beside, below]));
            }
        }
        traps
    }

    /// Each cell with whether it is a mine, where the trap has closed with its mines in the first half.
    pub fn sprung(&self) -> impl Iterator<Item = (Cell, bool)> {
        let halves = self.cells.iter().enumerate().map(|(index, &cell)| (cell, 2 * index < self.cells.len()));
        halves.chain(self.walls.iter().map(|&wall| (wall, true)))
    }
}

/// A cell of a chain of pairs with one mine each, whose two layouts no number could ever tell apart.
pub(super) fn unavoidable(field: &Knowledge) -> Option<Cell> {
    let mut seen = BTreeSet::new();
    let mut firsts = field.open_clues().filter_map(|clue| pair(field, clue)).map(|[first, _]| first);
    firsts.find(|&first| !seen.contains(&first) && is_on_blind_chain(field, first, &mut seen))
}

/// The two cells among which a clue has one mine.
fn pair(field: &Knowledge, clue: Cell) -> Option<[Cell; 2]> {
    let mut two = field.undecided_around(clue).filter(|_| field.open_clue(clue) == Some((1, 2)));
    Some([two.next()?, two.next()?])
}

/// Whether `first` lies on such a chain. The cells that pairs link it to are added to `seen`.
pub(super) fn is_on_blind_chain(field: &Knowledge, first: Cell, seen: &mut BTreeSet<Cell>) -> bool {
    let (mut sides, mut waiting) = (BTreeMap::from([(first, 1)]), vec![(first, 1)]);
    while let Some((cell, side)) = waiting.pop() {
        for other in field.clues_on(cell).filter_map(|clue| pair(field, clue)).flatten() {
            sides.entry(other).or_insert_with(|| waiting.push_mut((other, -side)).1);
        }
    }
    seen.extend(sides.keys());
    let side = |cell| sides.get(&cell).copied().unwrap_or(0);
    let is_blind = |teller| {
        field.known(teller) == Known::Mine
            || side(teller) != 0
            || field.topology.around(teller).map(side).sum::<i32>() == 0
    };
    sides.values().sum::<i32>() == 0 && sides.keys().flat_map(|&cell| field.topology.counted_by(cell)).all(is_blind)
}
