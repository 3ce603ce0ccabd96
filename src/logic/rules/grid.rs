//! A board's size and shape, and the steps from a cell to its neighbours.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Patch, patch::PatchCell};

/// An index into a board: row after row, layer after layer.
pub type Cell = u32;

pub const MAX_SIDE: u32 = 1_000;
pub const MAX_CELLS: u32 = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Tiling {
    #[default]
    Square,
    /// Hexagons with a corner at the top, and odd rows shifted right.
    Hex,
    /// Polygons. A row lists the cells of each repeat of the patch in turn.
    Tiles(Arc<Patch>),
}

/// Which edges of a board meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    #[default]
    None,
    /// Left and right.
    Horizontal,
    /// Top and bottom.
    Vertical,
    /// Both, and the first and the last layer.
    All,
}

impl Wrap {
    /// Whether columns, rows and layers wrap.
    pub fn axes(self) -> [bool; 3] {
        [Self::Horizontal, Self::Vertical, Self::All].map(|axis| self == axis || self == Self::All)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Neighbours {
    #[default]
    Adjacent,
    Orthogonal,
    Knight,
    Offsets(Vec<(i32, i32)>),
    /// For each cell of a patch of tiles, the cells of that patch by their places in it.
    Listed(Vec<Vec<u32>>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: u32,
    /// The rows of one layer.
    pub height: u32,
    pub layers: u32,
    pub tiling: Tiling,
    pub wrap: Wrap,
    pub neighbours: Neighbours,
    /// Whether each index is a hole. It is empty on a full board.
    pub holes: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    Row,
    Column,
}

/// The way from one cell to another: columns right, rows down and layers on.
pub type Offset = [i32; 3];

impl Grid {
    pub fn square(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            layers: 1,
            tiling: Tiling::Square,
            wrap: Wrap::None,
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
        if let Some(patch) = self.patch() {
            let [a, b] = [a, b].map(|cell| self.position(cell)).map(|(x, y)| patch.corner(x as i32, y as i32));
            return (a[0] - b[0]).abs().max((a[1] - b[1]).abs()) as u32;
        }
        let (a, b) = (self.position(a), self.position(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1))
    }

    pub fn patch(&self) -> Option<&Patch> {
        if let Tiling::Tiles(patch) = &self.tiling { Some(patch) } else { None }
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
        self.neighbours == Neighbours::Adjacent && self.layers == 1 && self.wrap == Wrap::None && self.patch().is_none()
    }

    /// Whether it plays and reads the same with rows and columns swapped on screen.
    pub fn can_turn(&self) -> bool {
        self.tiling == Tiling::Square && self.layers == 1 && !matches!(self.neighbours, Neighbours::Offsets(_))
    }

    /// Where `step` leads from `cell`, unless that is off the board.
    pub fn step(&self, cell: Cell, step: Offset) -> Option<Cell> {
        let (x, y) = self.position(cell);
        let along = |axis: usize, from: u32, size: u32| {
            let to = i64::from(from) + i64::from(step[axis]);
            let to = if self.wrap.axes()[axis] { to.rem_euclid(size.into()) } else { to };
            u32::try_from(to).ok().filter(|&to| to < size)
        };
        let layer = along(2, y / self.height, self.layers)?;
        let row = along(1, y % self.height, self.height)?;
        self.cell(along(0, x, self.width)?, layer * self.height + row)
    }

    /// Which of the lists of [`steps`](Self::steps) is this cell's.
    pub fn class_of(&self, cell: Cell) -> usize {
        let (x, y) = self.position(cell);
        self.patch().map_or((y % self.height % 2) as usize, |patch| x as usize % patch.cells.len())
    }

    /// The places that touch `cell` within its layer, in their order around it. `None` is a hole, or off the board.
    pub fn ring(&self, cell: Cell) -> Vec<Option<Cell>> {
        let (class, shifted) = (self.class_of(cell), self.class_of(cell) as i32);
        let place = |&(x, y): &(i32, i32)| self.step(cell, [x, y, 0]).filter(|&to| to != cell);
        let steps: &[_] = match &self.tiling {
            Tiling::Square => &[(-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)],
            Tiling::Hex => &[(shifted - 1, -1), (shifted, -1), (1, 0), (shifted, 1), (shifted - 1, 1), (-1, 0)],
            Tiling::Tiles(patch) => return patch.cells[class].ring.iter().map(|step| place(&(*step)?)).collect(),
        };
        steps.iter().map(place).collect()
    }

    /// The straight lines from `cell`, each up to a hole or the edge, or all the way round. The opposite of a line
    /// comes half of the list later. Tiles have none.
    pub fn lines_from(&self, cell: Cell) -> Vec<Vec<Cell>> {
        let places: &[usize] = match self.tiling {
            Tiling::Square => &[1, 3, 5, 7],
            Tiling::Hex => &[0, 1, 2, 3, 4, 5],
            Tiling::Tiles(_) => &[],
        };
        let line = |&place: &usize| {
            let next = |&from: &Cell| self.ring(from)[place].filter(|&to| to != cell);
            std::iter::successors(next(&cell), next).collect()
        };
        places.iter().map(line).collect()
    }

    /// Whether some side of `cell` has no cell beyond it, within its layer.
    pub fn is_at_edge(&self, cell: Cell) -> bool {
        let class = self.class_of(cell);
        let mut sides = self.steps(&Neighbours::Orthogonal).swap_remove(class).into_iter().filter(|step| step[2] == 0);
        self.patch().is_some_and(|patch| patch.cells[class].has_open_side)
            || sides.any(|it| self.step(cell, it).is_none())
    }

    /// The cells of each row, from the top, or of each column of each layer, from the left. `None` is a hole.
    pub fn lines(&self, line: Line) -> Vec<Vec<Option<Cell>>> {
        let row = |y| (0..self.width).map(|x| self.cell(x, y)).collect();
        let column = |index: u32| {
            let (x, top) = (index % self.width, index / self.width * self.height);
            (top..top + self.height).map(|y| self.cell(x, y)).collect()
        };
        match line {
            Line::Row => (0..self.rows()).map(row).collect(),
            Line::Column => (0..self.width * self.layers).map(column).collect(),
        }
    }

    /// The steps that `neighbours` stands for: from a cell in an even row and in an odd one, or from each cell of a
    /// patch.
    pub fn steps(&self, neighbours: &Neighbours) -> Vec<Vec<Offset>> {
        if let Some(patch) = self.patch() {
            return (0..).zip(&patch.cells).map(|(place, cell)| tile_steps(place, cell, neighbours)).collect();
        }
        let block = |reach: i32| {
            let span = move || -reach..=reach;
            span().flat_map(move |z| span().flat_map(move |y| span().map(move |x| [x, y, z])))
        };
        Vec::from([0, 1].map(|shifted| {
            // How far a step goes within its layer: 1 across an edge, 2 for anything further.
            let flat_distance = |x: i32, y: i32| match self.tiling {
                Tiling::Hex if y != 0 => 1 + i32::from(x != shifted && x != shifted - 1),
                _ => x.abs() + y.abs(),
            };
            match neighbours {
                Neighbours::Offsets(offsets) => offsets.iter().map(|&(x, y)| [x, y, 0]).collect(),
                Neighbours::Listed(_) => Vec::new(),
                Neighbours::Knight => block(2).filter(|[x, y, z]| (x * y).abs() == 2 && *z == 0).collect(),
                Neighbours::Orthogonal => block(1).filter(|&[x, y, z]| flat_distance(x, y) + z.abs() == 1).collect(),
                Neighbours::Adjacent => {
                    block(1).filter(|&[x, y, _]| self.tiling == Tiling::Square || flat_distance(x, y) <= 1).collect()
                }
            }
        }))
    }
}

fn tile_steps(place: i32, cell: &PatchCell, neighbours: &Neighbours) -> Vec<Offset> {
    let in_layer = |steps: &[(i32, i32)], z| steps.iter().map(|&(x, y)| [x, y, z]).collect::<Vec<_>>();
    let through_layers = vec![[0, 0, -1], [0, 0, 1]];
    match neighbours {
        Neighbours::Adjacent => [[-1, 0, 1].map(|z| in_layer(&cell.touching, z)).concat(), through_layers].concat(),
        Neighbours::Orthogonal => [in_layer(&cell.beside, 0), through_layers].concat(),
        Neighbours::Offsets(offsets) => in_layer(offsets, 0),
        Neighbours::Listed(lists) => lists[place as usize].iter().map(|&other| [other as i32 - place, 0, 0]).collect(),
        Neighbours::Knight => Vec::new(),
    }
}
