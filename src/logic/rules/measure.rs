//! Measures of how much work a board is: 3BV, openings, islands and ZiNi.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Action, Cell, Cells, Deal, FlatCells, GameState, Grid, Mark, Rules};

/// A board cut into the pieces that each take one click without flags: the openings, and the
/// numbers that touch none.
pub struct ThreeBv {
    /// For each cell, the piece that it belongs to. Only an opening's zeros and a lone number have one.
    piece_of: Vec<Option<u32>>,
    pub openings: u32,
    /// 3BV: how many pieces there are.
    pub count: u32,
}

/// The most cells for which ZiNi is worked out. It takes seconds on a much larger board.
const LARGEST_ZINI: u32 = 100_000;
/// ZiNi also takes seconds where the cells times the square of their neighbours are more than this.
const WIDEST_ZINI: u64 = 100_000_000;

/// What the ranking sites say of a size that they rank.
pub struct RankedSize {
    least_three_bv: u32,
    pub stnb_level: f64,
}

impl RankedSize {
    /// `size` is a [`Rules::size_key`].
    pub fn of(size: &str) -> Option<Self> {
        let (least_three_bv, stnb_level) = match size {
            "8x8/10" => (2, 36.0),
            "9x9/10" => (2, 0.0),
            "16x16/40" => (30, 162.0),
            "30x16/99" => (100, 435.0),
            _ => return None,
        };
        Some(Self { least_three_bv, stnb_level })
    }
}

impl Rules {
    /// The same board with nothing that could stop a flood or end the clearing early.
    pub(crate) fn cleared_freely(&self) -> Self {
        Self {
            topology: self.topology.clone(),
            variant: self.variant.clone(),
            ..Self::plain(Grid::square(1, 1), self.mines)
        }
    }

    pub(crate) fn has_zini(&self) -> bool {
        let (span, neighbours) = (self.grid().span(), self.topology.most_neighbours());
        self.has_plain_deals() && span <= LARGEST_ZINI && u64::from(span) * u64::from(neighbours.pow(2)) <= WIDEST_ZINI
    }

    /// Such as `30x16/99`.
    pub(crate) fn size_key(&self) -> String {
        format!("{}x{}/{}", self.grid().width, self.grid().height, self.mines)
    }

    /// The least 3BV that the ranking sites accept, if they rank this board.
    pub(crate) fn least_ranked_three_bv(&self) -> Option<u32> {
        let least = RankedSize::of(&self.size_key())?.least_three_bv;
        (self.grid().is_plain() && self.has_plain_deals() && self.walk.is_none()).then_some(least)
    }

    /// Whether its range of 3BV picks boards more narrowly than the ranking sites do.
    pub(crate) fn picks_three_bv(&self) -> bool {
        self.three_bv
            .is_some_and(|(least, most)| least > self.least_ranked_three_bv().unwrap_or(1) || most < self.safe_cells())
    }
}

impl ThreeBv {
    /// Cells that start open take no click.
    pub fn of(rules: &Rules, deal: &Deal) -> Self {
        let (mut game, mut cells) = GameState::dealt(&rules.cleared_freely(), deal);
        let mut three_bv = Self { piece_of: vec![None; rules.grid().span() as usize], openings: 0, count: 0 };
        for zeros_only in [true, false] {
            three_bv.openings = three_bv.count;
            for cell in rules.grid().cells() {
                let state = cells.get(cell);
                if state.covered && !state.mine && (!zeros_only || game.floods(cell, state)) {
                    let mut zeros = Vec::new();
                    game.play_and_watch(&mut cells, Action::Open(cell), |opened, state| {
                        zeros.extend((state.count == 0).then_some(opened));
                    });
                    for part in zeros.into_iter().filter(|&zero| game.floods(zero, cells.get(zero))).chain([cell]) {
                        three_bv.piece_of[part as usize] = Some(three_bv.count);
                    }
                    three_bv.count += 1;
                }
            }
        }
        three_bv
    }

    pub fn piece_of(&self, cell: Cell) -> Option<u32> {
        self.piece_of[cell as usize]
    }

    /// How many pieces lie wholly open.
    pub fn solved(&self, cells: &impl Cells) -> u32 {
        let mut solved = vec![true; self.count as usize];
        for (cell, piece) in (0..).zip(&self.piece_of) {
            if let Some(piece) = *piece {
                solved[piece as usize] &= !cells.get(cell).covered;
            }
        }
        solved.into_iter().map(u32::from).sum()
    }

    /// How many connected groups the lone numbers form.
    pub fn islands(&self, rules: &Rules) -> u32 {
        let mut unseen: Vec<_> =
            self.piece_of.iter().map(|piece| piece.is_some_and(|it| it >= self.openings)).collect();
        let (mut islands, mut waiting) = (0, Vec::new());
        for cell in rules.grid().cells() {
            islands += u32::from(unseen[cell as usize]);
            waiting.push(cell);
            while let Some(cell) = waiting.pop() {
                if std::mem::take(&mut unseen[cell as usize]) {
                    waiting.extend(rules.topology.around(cell).chain(rules.topology.counted_by(cell)));
                }
            }
        }
        islands
    }

    /// The clicks that ZiNi counts: a greedy line with flags and chords.
    pub fn zini(&self, rules: &Rules, mines: &[Cell]) -> Vec<Action> {
        let (topology, grid) = (&rules.topology, rules.grid());
        let (mut game, mut cells) = GameState::flat(&rules.cleared_freely(), mines);
        let unsolved = |cells: &FlatCells, cell: Cell| self.piece_of[cell as usize].filter(|_| cells.get(cell).covered);
        let lacks_flag = |cells: &FlatCells, cell: Cell| cells.get(cell).mine && cells.get(cell).mark != Mark::Flag;
        // The clicks that opening and chording a cell would save, with ties by column and then by row.
        let rank = |cells: &FlatCells, cell: Cell| {
            let mut cleared: Vec<_> =
                topology.around(cell).chain([cell]).filter_map(|it| unsolved(cells, it)).collect();
            cleared.sort_unstable();
            cleared.dedup();
            let flags = topology.around(cell).filter(|&it| lacks_flag(cells, it)).count();
            let premium = cleared.len().checked_sub(flags + 1 + usize::from(cells.get(cell).covered))?;
            (!cells.get(cell).mine).then_some((premium, Reverse(grid.position(cell)), cell))
        };
        let mut best: BinaryHeap<_> = grid.cells().filter_map(|cell| rank(&cells, cell)).collect();
        let mut by_column = (0..grid.width).flat_map(|x| (0..grid.rows()).filter_map(move |y| grid.cell(x, y)));
        let mut clicks = Vec::new();
        while game.safe_left() > 0 {
            let actions: Vec<_> = match std::iter::from_fn(|| best.pop()).find(|&it| rank(&cells, it.2) == Some(it)) {
                Some((.., cell)) => {
                    let flags = topology.around(cell).filter(|&it| lacks_flag(&cells, it)).map(Action::Flag);
                    let open = cells.get(cell).covered.then_some(Action::Open(cell));
                    open.into_iter().chain(flags).chain([Action::Chord(cell)]).collect()
                }
                None => match by_column.find(|&cell| unsolved(&cells, cell).is_some()) {
                    Some(cell) => vec![Action::Open(cell)],
                    None => break,
                },
            };
            let mut changed = Vec::new();
            for &action in &actions {
                changed.extend(action.cell());
                game.play_and_watch(&mut cells, action, |opened, _| changed.push(opened));
            }
            clicks.extend(actions);
            let mut touched: Vec<_> = changed.iter().flat_map(|&it| topology.counted_by(it).chain([it])).collect();
            touched.sort_unstable();
            touched.dedup();
            best.extend(touched.into_iter().filter_map(|cell| rank(&cells, cell)));
        }
        clicks
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::formats::BoardFile;

    #[test]
    fn boards_measure_as_the_ranking_sites_have_them() {
        for (rows, figures) in [
            (".../.*./...", [8, 0, 1, 5]),
            ("*../.../...", [1, 1, 0, 1]),
            ("..*..", [2, 2, 0, 2]),
            (".*.../**.../...../...**/...*.", [4, 2, 2, 4]),
            ("...*...*/....*.../...*.**./.*.*..*./.*....**/.**...*./*..*..../*.*....*", [31, 2, 2, 24]),
        ] {
            let BoardFile { grid, mines, .. } = BoardFile::from_line(rows).unwrap();
            let rules = Rules::plain(grid, mines.len() as u32);
            let three_bv = ThreeBv::of(&rules, &mines.clone().into());
            assert_eq!(
                [
                    three_bv.count,
                    three_bv.openings,
                    three_bv.islands(&rules),
                    three_bv.zini(&rules, &mines).len() as u32
                ],
                figures
            );
        }
    }
}
