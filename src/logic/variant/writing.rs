//! What is written on a board that has been dealt: each cell's label, and the totals.

use serde::{Deserialize, Serialize};

use super::Label;
use crate::logic::{
    random::Random,
    rules::{Cell, Face, Rules},
};

/// It is empty where every safe cell shows its plain count, and there are no totals.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
pub struct Writing {
    cells: Vec<Written>,
    /// The counts of the totals, in their order.
    pub totals: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
enum Written {
    Count,
    Label(Label),
    Silent,
}

impl Writing {
    pub fn new(rules: &Rules, is_mine: impl Fn(Cell) -> bool, silent: &[Cell]) -> Self {
        let count = |cells: &[Cell]| cells.iter().filter(|&&cell| is_mine(cell)).count() as u32;
        let mut writing =
            Self { cells: Vec::new(), totals: rules.variant.totals.iter().map(|it| count(&it.cells)).collect() };
        if !rules.variant.has_plain_numbers() || !silent.is_empty() {
            writing.cells = vec![Written::Count; rules.grid().span() as usize];
            silent.iter().for_each(|&cell| writing.cells[cell as usize] = Written::Silent);
            writing.relabel(rules, is_mine, |_| true);
        }
        writing
    }

    /// What a position shows, where nobody knows the mines.
    pub fn showing(faces: &[Face], totals: &[u32]) -> Self {
        let written = |face: &Face| match *face {
            Face::Label(label) => Written::Label(label),
            Face::Blank => Written::Silent,
            _ => Written::Count,
        };
        Self { cells: faces.iter().map(written).collect(), totals: totals.into() }
    }

    /// Gives the cells that `may_change` their labels among these mines. Where a value has several, the mines choose,
    /// so that a layout needs nothing stored beside it.
    pub fn relabel(&mut self, rules: &Rules, is_mine: impl Fn(Cell) -> bool, may_change: impl Fn(Cell) -> bool) {
        let Some(numbers) = rules.variant.numbers.as_ref().filter(|_| !self.cells.is_empty()) else { return };
        let mines = rules.grid().cells().filter(|&cell| is_mine(cell));
        let mut random =
            Random::for_labels(mines.fold(0_u64, |hash, mine| hash.wrapping_mul(1_000_003) ^ u64::from(mine + 1)));
        for cell in rules.grid().cells().filter(|&cell| may_change(cell) && !is_mine(cell)) {
            let labels = numbers.labels_at(&rules.topology, cell, &is_mine);
            let chosen = labels.get(random.below(labels.len().max(1) as u32) as usize);
            if self.cells[cell as usize] != Written::Silent {
                self.cells[cell as usize] = chosen.map_or(Written::Silent, |&label| Written::Label(label));
            }
        }
    }

    /// What a safe cell shows once it is open. `count` is that of the mines among its neighbours.
    #[inline]
    pub fn face(&self, cell: Cell, count: u8) -> Face {
        match self.cells.get(cell as usize) {
            None | Some(Written::Count) => Face::Open(count),
            Some(&Written::Label(label)) => Face::Label(label),
            Some(Written::Silent) => Face::Blank,
        }
    }
}
