//! The best guess when few layouts are left: lists them, and has them searched.

use super::layout_search::{CellBits, LayoutSearch, MOST_CELLS};
use crate::logic::{
    rules::Cell,
    solver::{Knowledge, Known},
    work::StepsLeft,
};

/// How many guesses are named, and the share of the best one's wins that another must reach.
const MOST_GOOD_MOVES: usize = 4;
const NEARLY_AS_GOOD: f64 = 0.8;

/// The best of `cells` to open, where they hold exactly `mines` mines and no number links them to
/// any other undecided cell. With many layouts, only the safest later guesses are tried. `None` where that takes more than `steps`.
pub(super) fn best_move(field: &mut Knowledge, mut cells: Vec<Cell>, mines: i64, steps: u64) -> Option<Cell> {
    let mut search = search_of(field, &mut cells, mines, steps)?;
    search.breadth = match search.layout_count() {
        ..1_000 => MOST_CELLS,
        1_000..5_000 => 3,
        _ => 2,
    };
    Some(cells[search.best_cell()?])
}

/// The best moves, each with its chance of winning. Among equals `first` leads. `None` where that takes more than
/// `steps`.
pub(super) fn good_moves(field: &mut Knowledge, first: Cell, steps: u64) -> Option<Vec<(Cell, f64)>> {
    let (mut cells, mines) = (field.undecided_cells().collect::<Vec<_>>(), field.mines_left);
    let mut search = search_of(field, &mut cells, mines, steps)?;
    let (first, layouts) = (cells.iter().position(|&cell| cell == first)?, search.layout_count() as f64);
    let mut moves = vec![(first, search.wins_of(first, 0)?)];
    let mut to_beat = ((f64::from(moves[0].1) * NEARLY_AS_GOOD).ceil() as u32).saturating_sub(1);
    for bit in (0..cells.len()).filter(|&bit| bit != first) {
        let wins = search.wins_of(bit, to_beat)?;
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

/// The search through every layout of `mines` in `cells`. It puts those in the order of their bits.
fn search_of(field: &mut Knowledge, cells: &mut [Cell], mines: i64, steps: u64) -> Option<LayoutSearch> {
    if !(1..=MOST_CELLS).contains(&cells.len()) {
        return None;
    }
    // The frontier first, where a wrong turn shows at once.
    cells.sort_by_key(|&cell| field.clues_on(cell).next().is_none());
    let bit = |cell| cells.iter().position(|&it| it == cell).map_or(0, |bit| 1 << bit);
    let around: Vec<_> = cells.iter().map(|&cell| field.undecided_around(cell).map(bit).sum()).collect();
    let mut layouts = LayoutList { all: Vec::new(), steps_left: StepsLeft(steps) };
    layouts.list(field, cells, (field.mines_left - mines, i64::from(field.undecided) - cells.len() as i64))?;
    Some(LayoutSearch::new(&around, &layouts.all, layouts.steps_left))
}

struct LayoutList {
    all: Vec<CellBits>,
    steps_left: StepsLeft,
}

impl LayoutList {
    /// `outside` is the mines and the undecided cells that lie elsewhere.
    fn list(&mut self, field: &mut Knowledge, cells: &[Cell], outside: (i64, i64)) -> Option<()> {
        self.steps_left.spend(cells.len())?;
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
                    self.list(field, cells, outside)
                })
            }),
            None => {
                let set = |known| {
                    (0..).zip(cells).map(|(bit, &cell)| CellBits::from(field.known(cell) == known) << bit).sum()
                };
                self.scatter(set(Known::Mine), set(Known::Nothing), mines as u32)
            }
        }
    }

    /// Every way to add `mines` to `layout` among the `free` cells.
    fn scatter(&mut self, layout: CellBits, mut free: CellBits, mines: u32) -> Option<()> {
        self.steps_left.spend(1)?;
        if mines == 0 {
            self.all.push(layout);
        }
        while mines > 0 && free.count_ones() >= mines {
            let lowest = free & free.wrapping_neg();
            free ^= lowest;
            self.scatter(layout | lowest, free, mines - 1)?;
        }
        Some(())
    }
}
