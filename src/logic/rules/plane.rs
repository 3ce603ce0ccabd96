//! Where cells lie when a board is drawn, in units of one cell's width.

use std::sync::Arc;

use super::{
    Cell, Grid, Outline, Patch, Spot, Tiling, Wrap,
    polygon::{minus, plus},
};

/// The distance between rows of hexagons, and a hexagon's height.
const HEX_PITCH: f32 = 0.866_025_4;
const HEX_HEIGHT: f32 = 1.0 / HEX_PITCH;

/// How a cell is drawn within the box around it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellShape<'a> {
    Square,
    Hex,
    Polygon(&'a Arc<Outline>),
}

/// A grid laid flat, layer beside layer.
#[derive(Clone, Copy)]
pub struct Plane<'a> {
    grid: &'a Grid,
    layers_across: u32,
}

impl<'a> Plane<'a> {
    /// `layers_across` layers stand side by side before the next row of them begins.
    pub fn new(grid: &'a Grid, layers_across: u32) -> Self {
        Self { grid, layers_across: layers_across.clamp(1, grid.layers) }
    }

    pub fn shape(&self, cell: Cell) -> CellShape<'a> {
        match &self.grid.tiling {
            Tiling::Square => CellShape::Square,
            Tiling::Hex => CellShape::Hex,
            Tiling::Tiles(patch) => CellShape::Polygon(&patch.cells[self.grid.class_of(cell)].outline),
        }
    }

    /// The size of the box around `cell`.
    pub fn cell_size(&self, cell: Cell) -> [f32; 2] {
        match self.shape(cell) {
            CellShape::Square => [1.0; 2],
            CellShape::Hex => [1.0, HEX_HEIGHT],
            CellShape::Polygon(outline) => outline.size,
        }
    }

    /// The distance between rows.
    pub fn pitch(&self) -> f32 {
        self.by_tiling(1.0, HEX_PITCH)
    }

    pub fn layer_size(&self) -> [f32; 2] {
        if let Some(patch) = self.grid.patch() {
            return patch.board_size;
        }
        let below_first = (self.grid.height - 1) as f32 * self.pitch();
        [self.grid.width as f32 + self.shift(self.grid.height.min(2) as i32 - 1), below_first + self.cell_size(0)[1]]
    }

    pub fn size(&self) -> [f32; 2] {
        let (stride, layer) = (self.layer_stride(), self.layer_size());
        let layers = [self.layers_across, self.grid.layers.div_ceil(self.layers_across)];
        [0, 1].map(|axis| (layers[axis] - 1) as f32 * stride[axis] + layer[axis])
    }

    pub fn layer_corner(&self, layer: u32) -> [f32; 2] {
        let [across, down] = self.layer_stride();
        [(layer % self.layers_across) as f32 * across, (layer / self.layers_across) as f32 * down]
    }

    /// The top left of the box around `cell`.
    #[inline]
    pub fn corner(&self, cell: Cell) -> [f32; 2] {
        let (x, y) = self.grid.position(cell);
        if self.grid.layers == 1 && self.grid.patch().is_none() {
            return [x as f32 + self.shift(y as i32), y as f32 * self.pitch()];
        }
        self.corner_in(y / self.grid.height, x as i32, (y % self.grid.height) as i32)
    }

    /// Where the cell's number is drawn.
    pub fn centre(&self, cell: Cell) -> [f32; 2] {
        plus(
            self.corner(cell),
            match self.shape(cell) {
                CellShape::Polygon(outline) => outline.middle,
                _ => self.cell_size(cell).map(|side| side / 2.0),
            },
        )
    }

    /// Whether the layers stand in one column.
    pub fn is_column(&self) -> bool {
        self.layers_across == 1
    }

    /// Whether they stand in one column or in one row.
    pub fn is_line(&self) -> bool {
        self.is_column() || self.layers_across == self.grid.layers
    }

    /// Whether `cell` is a polygon, with `point` in it.
    pub fn tile_covers(&self, cell: Cell, point: [f32; 2]) -> bool {
        matches!(self.shape(cell), CellShape::Polygon(it) if it.polygon.distance(minus(point, self.corner(cell))) <= 1e-4)
    }

    pub fn cell_at(&self, point: [f32; 2]) -> Option<Cell> {
        if self.grid.patch().is_some() {
            return self.cells_within(point, point).find(|&cell| self.tile_covers(cell, point));
        }
        let stride = self.layer_stride();
        let [across, down] = [0, 1].map(|axis| (point[axis] / stride[axis]).floor());
        if across < 0.0 || down < 0.0 || across >= self.layers_across as f32 || down >= self.grid.layers as f32 {
            return None;
        }
        let (x, y) = (point[0] - across * stride[0], point[1] - down * stride[1]);
        let in_row = |row: i32| ((x - self.shift(row)).floor() as i32, row);
        let row = (y / self.pitch()).floor() as i32;
        let distance = |(column, row): (i32, i32)| {
            let [left, top] = self.corner_in(0, column, row);
            (left + 0.5 - x).hypot(top + HEX_HEIGHT / 2.0 - y)
        };
        // The tips of the hexagons above reach into a row's band.
        let above = self.grid.tiling == Tiling::Hex && distance(in_row(row - 1)) < distance(in_row(row));
        let (column, row) = in_row(row - i32::from(above));
        let row = u32::try_from(row).ok().filter(|&row| row < self.grid.height)?;
        let layer = down as u32 * self.layers_across + across as u32;
        self.grid.cell(column.try_into().ok()?, layer * self.grid.height + row)
    }

    pub fn spot_at(&self, point: [f32; 2]) -> Option<Spot> {
        let cell = self.cell_at(point)?;
        let (corner, size) = (self.corner(cell), self.cell_size(cell));
        Some(Spot::new(cell, [0, 1].map(|axis| (point[axis] - corner[axis]) / size[axis])))
    }

    pub fn point_of(&self, spot: Spot) -> [f32; 2] {
        let (corner, size) = (self.corner(spot.cell), self.cell_size(spot.cell));
        [0, 1].map(|axis| corner[axis] + spot.share()[axis] * size[axis])
    }

    /// Every cell that may reach into the rectangle from `low` to `high`.
    pub fn cells_within(self, low: [f32; 2], high: [f32; 2]) -> impl Iterator<Item = Cell> {
        let grid = self.grid;
        // Tiles lie in no straight rows, and are few enough to ask each.
        let is_tiled = grid.patch().is_some();
        let meets = move |&cell: &Cell| {
            let (corner, size) = (self.corner(cell), self.cell_size(cell));
            (0..2).all(|axis| corner[axis] <= high[axis] && corner[axis] + size[axis] >= low[axis])
        };
        let tiles = grid.cells().take(if is_tiled { usize::MAX } else { 0 }).filter(meets);
        tiles.chain((0..if is_tiled { 0 } else { grid.layers }).flat_map(move |layer| {
            let corner = self.layer_corner(layer);
            let range = move |axis: usize, pitch: f32, size: u32| {
                let index = |at: f32| (at - corner[axis]) / pitch;
                (index(low[axis]) - 1.0) as u32..((index(high[axis]) + 1.0) as u32).min(size)
            };
            range(1, self.pitch(), grid.height).flat_map(move |row| {
                range(0, 1.0, grid.width).filter_map(move |x| grid.cell(x, layer * grid.height + row))
            })
        }))
    }

    /// The room that [`echoes`](Self::echoes) need on each side.
    pub fn border(&self) -> f32 {
        let longest_side = |patch: &Patch| patch.cells.iter().flat_map(|cell| cell.outline.size).fold(0.0, f32::max);
        if self.grid.wrap == Wrap::None { 0.0 } else { self.grid.patch().map_or(1.0, longest_side) }
    }

    /// Around a wrapped board: the cells from the far side, each with the corner at which it appears again.
    pub fn echoes(self) -> impl Iterator<Item = (Cell, [f32; 2])> {
        let (grid, width, height) = (self.grid, self.grid.width as i32, self.grid.height as i32);
        let ([across, down, _], repeat) = (grid.wrap.axes(), grid.patch().map_or(1, |patch| patch.cells.len() as i32));
        let (beyond_sides, beyond_ends) = (repeat * i32::from(across), i32::from(down));
        let rows = (-beyond_ends..height + beyond_ends).filter(move |_| across || down);
        let ring = rows.flat_map(move |y| {
            let gap = if (0..height).contains(&y) { width } else { 0 };
            (-beyond_sides..0).chain(gap..width + beyond_sides).map(move |x| (x, y))
        });
        let touches_board = move |&(x, y): &(i32, i32)| {
            let is_on_board =
                |&(right, down): &(i32, i32)| (0..width).contains(&(x + right)) && (0..height).contains(&(y + down));
            grid.patch().is_none_or(|patch| patch.cell(x).touching.iter().any(is_on_board))
        };
        (0..grid.layers).filter(move |_| across || down).flat_map(move |layer| {
            ring.clone().filter(touches_board).filter_map(move |(x, y)| {
                let cell = grid.cell(x.rem_euclid(width) as u32, layer * grid.height + y.rem_euclid(height) as u32)?;
                Some((cell, self.corner_in(layer, x, y)))
            })
        })
    }

    /// The cell that an arrow key leads to: the next one along the row or the column, over any holes.
    pub fn next_cell(&self, cell: Cell, [right, down]: [i32; 2]) -> Option<Cell> {
        let grid = self.grid;
        if grid.patch().is_some() {
            return self.next_tile(cell, [right, down]);
        }
        let (x, y) = grid.position(cell);
        let (layer, row) = (y / grid.height, y % grid.height);
        // Counted through the layers as they are drawn.
        let x = layer % self.layers_across * grid.width + x;
        let y = layer / self.layers_across * grid.height + row;
        let on_plane = |distance: i32| {
            let (x, y) = (x.checked_add_signed(right * distance)?, y.checked_add_signed(down * distance)?);
            (x < self.layers_across * grid.width && y < grid.rows()).then_some((x, y))
        };
        (1..).map_while(on_plane).find_map(|(x, y)| {
            let layer = y / grid.height * self.layers_across + x / grid.width;
            grid.cell(x % grid.width, layer * grid.height + y % grid.height)
        })
    }

    /// Left and right follow the order of the text, and so reach every cell. Up and down go by the picture.
    fn next_tile(&self, cell: Cell, [right, down]: [i32; 2]) -> Option<Cell> {
        if down == 0 {
            let onward = (1..).map_while(|distance| cell.checked_add_signed(right * distance));
            return onward.take_while(|&it| it < self.grid.span()).find(|&it| self.grid.has(it));
        }
        let way = |other: Cell| minus(self.centre(other), self.centre(cell));
        let cost = |other: Cell| way(other)[1].abs() + 2.0 * way(other)[0].abs();
        let ahead = self.grid.cells().filter(|&other| way(other)[1] * down as f32 > 0.3 + way(other)[0].abs() / 2.0);
        ahead.min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    fn corner_in(&self, layer: u32, column: i32, row: i32) -> [f32; 2] {
        let [left, top] = self.layer_corner(layer);
        if let Some(patch) = self.grid.patch() {
            return plus([left, top], patch.corner(column, row));
        }
        [left + column as f32 + self.shift(row), top + row as f32 * self.pitch()]
    }

    fn layer_stride(&self) -> [f32; 2] {
        self.layer_size().map(|side| side + 1.0 + 2.0 * self.border())
    }

    fn shift(&self, row: i32) -> f32 {
        self.by_tiling(0.0, 0.5) * row.rem_euclid(2) as f32
    }

    fn by_tiling(&self, square: f32, hex: f32) -> f32 {
        match self.grid.tiling {
            Tiling::Hex => hex,
            Tiling::Square | Tiling::Tiles(_) => square,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rules::testing;

    #[test]
    fn every_cell_is_found_where_it_is_drawn() {
        for (grid, across) in testing::grids().iter().flat_map(|grid| [(grid, 1), (grid, 2)]) {
            let plane = Plane::new(grid, across);
            for cell in grid.cells() {
                let [x, y] = plane.centre(cell);
                for [dx, dy] in [[0.0, 0.0], [0.45, 0.2], [-0.45, -0.2], [0.0, 0.49], [0.0, -0.49]] {
                    let [dx, dy] = if grid.patch().is_some() { [dx * 0.85, dy * 0.85] } else { [dx, dy] };
                    assert_eq!(plane.cell_at([x + dx, y + dy]), Some(cell), "{grid:?}");
                }
                assert!(plane.cells_within([x, y], [x, y]).any(|near| near == cell));
            }
            let [width, height] = plane.size();
            for outside in [[-0.01, 0.5], [0.5, -0.01], [width + 0.01, 0.5], [0.5, height + 0.01], [1e30, 1e30]] {
                assert_eq!(plane.cell_at(outside), None, "{grid:?}");
            }
        }
    }
}
