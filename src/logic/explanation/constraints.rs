//! What a position says, as counts of mines in sets of cells. A variant's labels, totals and laws come with them.

use nohash_hasher::IntMap;

use crate::logic::{
    rules::{Cell, Face, Rules},
    solver::{
        MineChances, Position,
        general::{Cause, Partial},
    },
    work,
};

/// On a huge board a proof keeps to this many numbers around its goal.
const MOST_CONSTRAINTS: usize = 1_500;

/// An index into [`Constraints::list`].
pub type Number = usize;

/// So many mines lie in these cells.
pub struct Constraint {
    /// Where it is written.
    pub clue: Cell,
    /// In ascending order, and without those that the player knows.
    pub cells: Vec<Cell>,
    pub mines: i32,
    /// Whether it also counts mines that the player knows.
    pub has_known_mines: bool,
}

pub struct Constraints {
    pub list: Vec<Constraint>,
    on_cell: IntMap<Cell, Vec<Number>>,
    /// The covered cells that the player does not know, and how many mines they hold.
    pub unknown: Vec<Cell>,
    pub mines_left: i32,
    /// The unknown cells that have a flag.
    pub doubted_flags: Vec<Cell>,
    pub rules: Rules,
    /// What each cell shows. Only a variant needs it.
    pub faces: Vec<Face>,
    /// In a variant, all its conditions but the counter, on the cells that the player knows.
    pub variant: Option<Partial>,
}

impl Constraints {
    /// The player knows the mines that went off, and the flags that the numbers prove.
    pub fn of(position: &Position, analysis: &MineChances, centre: Cell) -> Self {
        let (topology, grid, face) =
            (&position.rules.topology, position.rules.grid(), |cell: Cell| position.faces[cell as usize]);
        let is_known_mine =
            |cell: Cell| matches!(face(cell), Face::Exploded | Face::Flag) && analysis.chance(cell) == 1.0;
        let is_unknown =
            |&cell: &Cell| position.is_covered(cell) && !is_known_mine(cell) && Some(cell) != position.goal();
        work::charge(grid.span() as usize * topology.most_neighbours() as usize / 4);

        let says_something =
            |&clue: &Cell| position.count(clue).is_some() && topology.around(clue).any(|it| is_unknown(&it));
        let mut clues: Vec<_> = grid.cells().filter(says_something).collect();
        clues.sort_by_cached_key(|&clue| grid.distance(clue, centre));
        clues.truncate(MOST_CONSTRAINTS);
        clues.sort_unstable();
        let constraint = |clue| {
            let known = topology.around(clue).filter(|&cell| is_known_mine(cell)).count() as i32;
            let mines = position.count(clue).map_or(0, i32::from) - known;
            Constraint {
                clue,
                cells: topology.around(clue).filter(is_unknown).collect(),
                mines,
                has_known_mines: known > 0,
            }
        };
        let list: Vec<_> = clues.into_iter().map(constraint).collect();

        let mut on_cell = IntMap::<_, Vec<_>>::default();
        for (number, constraint) in list.iter().enumerate() {
            constraint.cells.iter().for_each(|&cell| on_cell.entry(cell).or_default().push(number));
        }
        let unknown: Vec<_> = grid.cells().filter(is_unknown).collect();
        let doubted_flags = unknown.iter().copied().filter(|&cell| face(cell) == Face::Flag).collect();
        let mines_left = position.rules.mines as i32 - grid.cells().filter(|&cell| is_known_mine(cell)).count() as i32;
        let variant = position.has_conditions().then(|| {
            let mut partial = position.partial([]);
            grid.cells().filter(|&cell| is_known_mine(cell)).for_each(|cell| partial.decide(cell, true, Cause::Told));
            let mut conditions = position.conditions().0;
            conditions.retain(|condition| condition.cells.iter().any(is_unknown));
            conditions.into_iter().for_each(|condition| partial.add(condition));
            partial
        });
        let faces = if variant.is_some() { position.faces.clone() } else { Vec::new() };
        Self { list, on_cell, unknown, mines_left, doubted_flags, rules: position.rules.clone(), faces, variant }
    }

    /// Whether anything but the counter says something of `cell`.
    pub fn is_counted(&self, cell: Cell) -> bool {
        !self.on(cell).is_empty() || self.variant.as_ref().is_some_and(|it| !it.conditions_on(cell).is_empty())
    }

    /// The numbers that count `cell`.
    pub fn on(&self, cell: Cell) -> &[Number] {
        self.on_cell.get(&cell).map_or(&[], Vec::as_slice)
    }

    /// The numbers that count any of `cells`, each once.
    pub fn on_any(&self, cells: &[Cell]) -> Vec<Number> {
        let mut numbers: Vec<_> = cells.iter().flat_map(|&cell| self.on(cell)).copied().collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}
