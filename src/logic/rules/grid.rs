//! A board's size and shape, and the steps from a cell to its neighbours.

use serde::{Deserialize, Serialize};

/// An index into a board: row after row, layer after layer.
pub type Cell = u32;

pub const MAX_SIDE: u32 = 1_000;
pub const MAX_CELLS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Tiling {
    #[default]
    Square,
    /// Hexagons with a corner at the top, and odd rows shifted right.
    Hex,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Neighbours {
    #[default]
    Adjacent,
    Orthogonal,
    Knight,
    Offsets(Vec<(i32, i32)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u32,
    /// The rows of one layer.
    pub height: u32,
    pub layers: u32,
    pub tiling: Tiling,
    pub wrap: bool,
    pub neighbours: Neighbours,
    /// Whether each index is a hole. It is empty on a full board.
    pub holes: Vec<bool>,
}

/// The way from one cell to another: columns right, rows down and layers on.
pub(super) type Offset = [i32; 3];

impl Grid {
    pub fn square(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            layers: 1,
            tiling: Tiling::Square,
            wrap: false,
            neighbours: Neighbours::Adjacent,
            holes: Vec::new(),
        }
    }

    /// Whether it is the grid that every other Minesweeper has.
    pub fn is_plain(&self) -> bool {
        *self == Self::square(self.width, self.height)
    }

    pub fn rows(&self) -> u32 {
        self.height * self.layers
    }

    /// How many indices there are, holes included.
    pub fn span(&self) -> u32 {
        self.width * self.rows()
    }

    /// Roughly how many cells apart two cells are drawn.
    pub fn distance(&self, a: Cell, b: Cell) -> u32 {
        let (a, b) = (self.position(a), self.position(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.holes.get(cell as usize) == Some(&true)
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell < self.span() && !self.is_hole(cell)
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.span()).filter(|&cell| !self.is_hole(cell))
    }

    pub fn cell_count(&self) -> u32 {
        self.span() - self.holes.iter().filter(|&&hole| hole).count() as u32
    }

    /// The cell in column `x` and row `y`, if there is one. `y` counts on through the layers.
    pub fn cell(&self, x: u32, y: u32) -> Option<Cell> {
        (x < self.width && y < self.rows()).then(|| y * self.width + x).filter(|&cell| !self.is_hole(cell))
    }

    pub fn position(&self, cell: Cell) -> (u32, u32) {
        (cell % self.width, cell / self.width)
    }

    /// The cell in the middle of the board, or the nearest to it.
    pub fn centre(&self) -> Cell {
        let (x, y) = (self.width / 2, self.height / 2);
        let distance = |&cell: &Cell| {
            let (column, row) = self.position(cell);
            u64::from(column.abs_diff(x)).pow(2) + u64::from(row.abs_diff(y)).pow(2)
        };
        self.cell(x, y).or_else(|| self.cells().min_by_key(distance)).unwrap_or_default()
    }

    /// Empties `holes` where it marks none, so that equal boards have equal grids.
    pub fn forget_holes_if_none(&mut self) {
        if !self.holes.contains(&true) {
            self.holes = Vec::new();
        }
    }

    /// On plain squares, the straight line of cells from `from` through its side neighbour `to`.
    pub fn line_through(&self, from: Cell, to: Cell) -> Option<impl Iterator<Item = Cell>> {
        let is_plain = self.tiling == Tiling::Square && self.neighbours == Neighbours::Adjacent && self.layers == 1;
        let sides = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0]];
        let step = sides.into_iter().find(|&step| is_plain && self.step(from, step) == Some(to))?;
        Some(std::iter::successors(Some(from), move |&cell| self.step(cell, step)))
    }

    /// Whether a number counts just the cells that it is seen to touch.
    pub fn is_self_evident(&self) -> bool {
        self.neighbours == Neighbours::Adjacent && self.layers == 1 && !self.wrap
    }

    /// Whether it plays and reads the same with rows and columns swapped on screen.
    pub fn can_turn(&self) -> bool {
        self.tiling == Tiling::Square && self.layers == 1 && !matches!(self.neighbours, Neighbours::Offsets(_))
    }

    /// Where `step` leads from `cell`, unless that is off the board.
    pub(super) fn step(&self, cell: Cell, step: Offset) -> Option<Cell> {
        let (x, y) = self.position(cell);
        let along = |from: u32, by: i32, size: u32| {
            let to = i64::from(from) + i64::from(by);
            let to = if self.wrap { to.rem_euclid(size.into()) } else { to };
            u32::try_from(to).ok().filter(|&to| to < size)
        };
        let layer = along(y / self.height, step[2], self.layers)?;
        let row = along(y % self.height, step[1], self.height)?;
        self.cell(along(x, step[0], self.width)?, layer * self.height + row)
    }

    /// The steps that `neighbours` stands for, from a cell in an even row and in an odd one.
    pub(super) fn steps(&self, neighbours: &Neighbours) -> [Vec<Offset>; 2] {
        let block = |reach: i32| {
            let span = move || -reach..=reach;
            span().flat_map(move |z| span().flat_map(move |y| span().map(move |x| [x, y, z])))
        };
        [0, 1].map(|shifted| {
            // How far a step goes within its layer: 1 across an edge, 2 for anything further.
            let flat_distance = |x: i32, y: i32| match self.tiling {
                Tiling::Hex if y != 0 => 1 + i32::from(x != shifted && x != shifted - 1),
                _ => x.abs() + y.abs(),
            };
            match neighbours {
                Neighbours::Offsets(offsets) => offsets.iter().map(|&(x, y)| [x, y, 0]).collect(),
                Neighbours::Knight => block(2).filter(|[x, y, z]| (x * y).abs() == 2 && *z == 0).collect(),
                Neighbours::Orthogonal => block(1).filter(|&[x, y, z]| flat_distance(x, y) + z.abs() == 1).collect(),
                Neighbours::Adjacent => {
                    block(1).filter(|&[x, y, _]| self.tiling == Tiling::Square || flat_distance(x, y) <= 1).collect()
                }
            }
        })
    }
}
