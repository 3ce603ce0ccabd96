//! The numbers that could be chorded, less those that some best line does without.

use std::collections::VecDeque;

use crate::logic::{
    rules::{Cell, Cells, FlatCells, GameState, Mark},
    work,
};

/// A number with more neighbours than this is kept untested.
const MOST_TESTED_NEIGHBOURS: usize = 12;
const OPEN_ALREADY: u32 = 0;

/// What chording one number takes and gives.
#[derive(Clone, Default)]
pub struct Chord {
    /// The mines that must be flagged first.
    pub mines: Vec<Cell>,
    /// The covered numbers that it opens and no opening does, itself among them.
    pub lone_numbers: Vec<Cell>,
    /// The openings that it borders, by their indices. All that is open already counts as one opening.
    pub openings: Vec<u32>,
    /// The other chords whose numbers it opens, and which open its own.
    pub neighbours: Vec<Cell>,
}

/// By cell.
pub struct Chords {
    of: Vec<Option<Chord>>,
    /// For a mine, how many of the chords need it flagged.
    users: Vec<u32>,
}

/// The index of the opening of each covered zero. Every index is below the number of cells, where there is a number.
fn openings(game: &GameState, cells: &FlatCells) -> Vec<Option<u32>> {
    let (topology, mut last) = (&game.rules().topology, OPEN_ALREADY);
    let mut opening_of = vec![None; topology.grid().span() as usize];
    let mut waiting = Vec::new();
    for first in topology.grid().cells() {
        waiting.push(first);
        while let Some(cell) = waiting.pop() {
            let state = cells.get(cell);
            if state.covered && !state.mine && state.count == 0 && opening_of[cell as usize].is_none() {
                last += u32::from(cell == first);
                opening_of[cell as usize] = Some(last);
                waiting.extend(topology.around(cell));
            }
        }
    }
    opening_of
}

fn count_missing(wanted: &[u32], among: &[u32]) -> usize {
    wanted.iter().filter(|it| !among.contains(it)).count()
}

impl Chord {
    /// Whether chording either opens the other's number.
    fn is_linked(&self, cell: Cell, other: &Self) -> bool {
        self.neighbours.contains(&cell) || self.openings.iter().any(|it| other.openings.contains(it))
    }
}

impl std::ops::Index<Cell> for Chords {
    type Output = Chord;

    fn index(&self, cell: Cell) -> &Chord {
        static NONE: Chord =
            Chord { mines: Vec::new(), lone_numbers: Vec::new(), openings: Vec::new(), neighbours: Vec::new() };
        self.of[cell as usize].as_ref().unwrap_or(&NONE)
    }
}

impl Chords {
    pub fn of(game: &GameState, cells: &FlatCells) -> Self {
        let (topology, grid) = (&game.rules().topology, game.rules().grid());
        work::charge(grid.span() as usize * topology.most_neighbours() as usize * 8);
        let is_number = |&cell: &Cell| grid.has(cell) && !cells.get(cell).mine && cells.get(cell).count > 0;
        let opening_of = openings(game, cells);
        let is_lone = |cell: Cell| {
            is_number(&cell)
                && cells.get(cell).covered
                && topology.around(cell).all(|it| opening_of[it as usize].is_none())
        };
        let is_lone: Vec<_> = (0..grid.span()).map(is_lone).collect();
        let chord = |cell: Cell| {
            let around = || topology.around(cell);
            let mut openings: Vec<_> = around().filter_map(|it| opening_of[it as usize]).collect();
            openings.extend((!cells.get(cell).covered).then_some(OPEN_ALREADY));
            openings.sort_unstable();
            openings.dedup();
            Chord {
                mines: around().filter(|&it| cells.get(it).mine && cells.get(it).mark != Mark::Flag).collect(),
                lone_numbers: around().chain([cell]).filter(|&it| is_lone[it as usize]).collect(),
                openings,
                neighbours: around().filter(is_number).collect(),
            }
        };
        let of: Vec<_> = (0..grid.span()).map(|cell| is_number(&cell).then(|| chord(cell))).collect();
        let mut users = vec![0; of.len()];
        of.iter().flatten().flat_map(|chord| &chord.mines).for_each(|&mine| users[mine as usize] += 1);
        Self { of, users }
    }

    pub fn span(&self) -> usize {
        self.of.len()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..).zip(&self.of).filter_map(|(cell, chord)| chord.as_ref().map(|_| cell))
    }

    /// Drops each chord that never saves a click, or never more than another would, until none is left to drop.
    pub fn drop_needless(&mut self) {
        let mut waiting: VecDeque<_> = self.cells().collect();
        let mut is_waiting = vec![true; self.span()];
        while let Some(cell) = waiting.pop_front() {
            is_waiting[cell as usize] = false;
            work::charge(self[cell].neighbours.len().pow(2));
            if !self.never_saves(cell) && !self.has_equal(cell) {
                continue;
            }
            let Some(dropped) = self.of[cell as usize].take() else { continue };
            dropped.mines.iter().for_each(|&mine| self.users[mine as usize] -= 1);
            for &other in &dropped.neighbours {
                self.of[other as usize].iter_mut().for_each(|chord| chord.neighbours.retain(|&it| it != cell));
                if !std::mem::replace(&mut is_waiting[other as usize], true) {
                    waiting.push_back(other);
                }
            }
        }
    }

    fn own_mines(&self, chord: &Chord) -> impl Iterator<Item = Cell> {
        chord.mines.iter().copied().filter(|&mine| self.users[mine as usize] == 1)
    }

    /// Leaving a chord out saves its click and its own flags. That costs a click for each lone number that only it
    /// opens, and for each chain beyond the first that only it joins.
    fn never_saves(&self, cell: Cell) -> bool {
        let chord = &self[cell];
        if chord.neighbours.len() > MOST_TESTED_NEIGHBOURS {
            return false;
        }
        let apart =
            chord.neighbours.iter().filter(|&&it| self[it].openings.iter().all(|it| !chord.openings.contains(it)));
        let apart: Vec<_> = apart.copied().collect();
        let spare = (2 + self.own_mines(chord).count()).checked_sub(chord.openings.len());
        spare.is_some_and(|spare| !self.can_lose_more(spare, &apart, &mut Vec::new(), &chord.lone_numbers))
    }

    /// Whether `chosen` and some of `others`, all in different chains, outnumber `spare` with the numbers they leave.
    fn can_lose_more(&self, spare: usize, others: &[Cell], chosen: &mut Vec<Cell>, numbers: &[Cell]) -> bool {
        let left = numbers.iter().filter(|it| chosen.iter().all(|&chord| !self[chord].lone_numbers.contains(it)));
        chosen.len() + left.count() > spare
            || others.iter().enumerate().any(|(index, &other)| {
                if chosen.iter().any(|&it| self[it].is_linked(other, &self[other])) {
                    return false;
                }
                chosen.push(other);
                let can = self.can_lose_more(spare, &others[index + 1..], chosen, numbers);
                chosen.pop();
                can
            })
    }

    /// Whether a neighbour can take its place in any line at no greater cost.
    fn has_equal(&self, cell: Cell) -> bool {
        let (chord, saved) = (&self[cell], self.own_mines(&self[cell]).count());
        chord.neighbours.iter().any(|&rival| {
            let other = &self[rival];
            let lost = count_missing(&other.mines, &chord.mines)
                + count_missing(&chord.lone_numbers, &other.lone_numbers)
                + count_missing(&chord.openings, &other.openings);
            let cut = chord.neighbours.iter().filter(|&&it| it != rival && !other.is_linked(it, &self[it]));
            lost <= saved && lost + cut.count() <= saved
        })
    }
}
