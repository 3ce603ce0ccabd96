//! Settles whether cells are certain. A layout that fits shows that no cell of it can be proven otherwise, so layouts
//! are kept for as long as they fit.

use super::{
    partial::{Moment, Partial},
    search::{Outcome, Search},
    tally::Tally,
};
use crate::logic::{
    rules::Cell,
    work::{self, Allowance},
};

/// With at most this many undecided cells, a search goes on until it knows.
pub const ALWAYS_SETTLED: usize = 64;
/// There the search and a count take turns, since each is quick where the other is slow. The first turn is this much
/// work, and each is twice the last.
const FIRST_TURN: u64 = 2_000_000;
const MOST_KEPT: usize = 256;

#[derive(Default)]
pub struct Witnesses {
    /// Each with the moment up to which it is known to fit, or `None` if it does not.
    layouts: Vec<(Vec<bool>, Option<Moment>)>,
}

impl Witnesses {
    /// For after the search has gone back, so that layouts may fit again.
    pub fn check_afresh(&mut self) {
        self.layouts.drain(..self.layouts.len().saturating_sub(MOST_KEPT));
        self.layouts.iter_mut().for_each(|(_, fits)| *fits = Some(Moment::FIRST));
    }

    /// For each cell, whether some layout that still fits differs there from `usual`.
    fn doubted(&mut self, partial: &Partial, usual: &[bool]) -> Vec<bool> {
        let mut doubted = vec![false; usual.len()];
        for (layout, fits) in &mut self.layouts {
            *fits = fits.filter(|&since| partial.allows(layout, since)).map(|_| partial.moment());
            if fits.is_some() {
                note_differences(&mut doubted, layout, usual);
            }
        }
        if self.layouts.len() > 2 * MOST_KEPT {
            self.layouts.retain(|(_, fits)| fits.is_some());
        }
        doubted
    }

    /// Tries to prove that `cells` are as in `usual`, a layout that fits, and leaves those that are decided. With
    /// `stops_at_first` it returns as soon as one is. It says whether it has an answer for each cell that it tried.
    pub fn settle(
        &mut self,
        search: &mut Search,
        usual: &[bool],
        cells: &[Cell],
        (dead_ends, stops_at_first): (u32, bool),
        allowance: Allowance,
    ) -> bool {
        let (mut doubted, mut is_sure) = (self.doubted(&search.partial, usual), true);
        let (is_small, mut turn) = (search.partial.undecided_count() <= ALWAYS_SETTLED, FIRST_TURN);
        let (mut search_turn, mut cells) = (allowance.at_most(turn), cells.iter().copied().peekable());
        while let Some(&cell) = cells.peek() {
            let wanted = Some((cell, !usual[cell as usize]));
            let outcome = match doubted[cell as usize] || search.partial.known[cell as usize].is_some() {
                true => None,
                false if is_small => Some(search.find(wanted, u32::MAX, search_turn)),
                false => Some(search.find(wanted, dead_ends, allowance)),
            };
            match outcome {
                Some(Outcome::Found) => {
                    note_differences(&mut doubted, &search.layout, usual);
                    self.layouts.push((search.layout.clone(), Some(search.partial.moment())));
                }
                Some(Outcome::Impossible) if stops_at_first => break,
                Some(Outcome::Impossible) | None => {}
                Some(Outcome::GaveUp) if allowance.is_used_up() => return false,
                Some(Outcome::GaveUp) if is_small => {
                    if let Some(tally) = Tally::of(&search.partial, allowance.at_most(turn)) {
                        tally.decide_certain_cells(&mut search.partial);
                        return true;
                    }
                    turn *= 2;
                    search_turn = allowance.at_most(turn);
                    search.layout.copy_from_slice(usual);
                    continue;
                }
                Some(Outcome::GaveUp) => {
                    is_sure = false;
                    search.layout.copy_from_slice(usual);
                }
            }
            cells.next();
        }
        is_sure
    }
}

fn note_differences(doubted: &mut [bool], layout: &[bool], usual: &[bool]) {
    work::charge(doubted.len() / 4);
    doubted.iter_mut().zip(layout.iter().zip(usual)).for_each(|(doubted, (own, usual))| *doubted |= own != usual);
}
