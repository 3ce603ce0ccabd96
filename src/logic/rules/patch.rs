//! The polygons that a board of `Tiles` repeats, and which of them touch.

use std::sync::Arc;

use super::polygon::{Polygon, Position2, cross, length, minus, plus, times};
use crate::logic::message::{Phrase, say};

const MAX_CORNERS: usize = 32;
const MAX_COORDINATE: f32 = 100_000.0;
const MAX_TOUCHING: usize = 120;
/// The most repeats whose boxes may meet the patch's own.
const MAX_NEAR_REPEATS: usize = 80;
/// The longest side of a cell's box, and of the board, in the units of the plane.
const MAX_CELL_SIDE: f32 = 16.0;
const MAX_BOARD_SIDE: f32 = 2_000.0;
/// The width of a square whose number would just fit a cell, against the largest circle in that cell.
const SQUARE_PER_CIRCLE: f32 = 1.12;

/// A point as a preset's file has it.
pub type Corner = (f32, f32);

/// A patch, scaled so that a number in its usual cell is as large as on a square of width 1.
#[derive(Debug)]
pub struct Patch {
    /// `across`, `down` and `cells`, as they were written.
    pub written: (Corner, Corner, Vec<Vec<Corner>>),
    across: Position2,
    down: Position2,
    pub cells: Vec<PatchCell>,
    /// The top left of the box around all its repeats, and that box's size.
    origin: Position2,
    pub board_size: Position2,
}

#[derive(Debug)]
pub struct PatchCell {
    corner: Position2,
    pub outline: Arc<Outline>,
    /// The steps to the cells that touch it, in columns and rows, in their order around it.
    pub touching: Vec<(i32, i32)>,
    /// The same, with `None` wherever a gap or the edge of the board parts one from the next.
    pub ring: Vec<Option<(i32, i32)>>,
    /// Those of them that share a stretch of its edge.
    pub beside: Vec<(i32, i32)>,
    /// Some of its edge is shared with no cell, even in the middle of the board.
    pub has_open_side: bool,
}

/// A cell's shape, from the top left of the box around it.
#[derive(Debug, PartialEq)]
pub struct Outline {
    pub polygon: Polygon,
    pub size: Position2,
    /// The centre and the width of the square in which its number or flag is drawn.
    pub middle: Position2,
    pub room: f32,
}

impl PartialEq for Patch {
    fn eq(&self, other: &Self) -> bool {
        self.written == other.written
    }
}

/// Its numbers are all finite.
impl Eq for Patch {}

/// Why a patch is refused, with the index of the cell to blame.
pub type PatchFault = (Option<usize>, Phrase);

fn polygon_of(corners: &[Corner]) -> Result<Polygon, Phrase> {
    let mut corners: Vec<_> = corners.iter().map(|&(x, y)| [x, y]).collect();
    // Drawing programs end an outline with its first corner again.
    corners.dedup();
    corners.pop_if({
        let (first, count) = (corners.first().copied(), corners.len());
        move |last| count > 1 && Some(*last) == first
    });
    if !(3..=MAX_CORNERS).contains(&corners.len()) {
        return Err(say!("tiles-corners", limit = MAX_CORNERS));
    }
    if !corners.as_flattened().iter().all(|part| part.abs() <= MAX_COORDINATE) {
        return Err(say!("tiles-coordinate", limit = MAX_COORDINATE as u32));
    }
    let polygon = Polygon(corners);
    if polygon.crosses_itself() {
        return Err(say!("tiles-crossed"));
    }
    let [low, high] = polygon.bounds();
    let is_flat = -polygon.distance(polygon.middle()) <= length(minus(high, low)) / 500.0;
    if is_flat || polygon.edge_lengths().any(|edge| edge == 0.0) { Err(say!("tiles-flat")) } else { Ok(polygon) }
}

impl Patch {
    /// The patch for a board of so many `repeats` across and down. On an axis that `wraps`, the last meets the first.
    pub fn new(
        written: (Corner, Corner, Vec<Vec<Corner>>),
        repeats: [u32; 2],
        wraps: [bool; 2],
    ) -> Result<Self, PatchFault> {
        let checked =
            written.2.iter().enumerate().map(|(index, it)| polygon_of(it).map_err(|cause| (Some(index), cause)));
        let polygons = checked.collect::<Result<Vec<_>, _>>()?;
        let [across, down] = [written.0, written.1].map(|(x, y)| [x, y]);
        if ![across, down].as_flattened().iter().all(|part| part.abs() <= MAX_COORDINATE) {
            return Err((None, say!("tiles-coordinate", limit = MAX_COORDINATE as u32)));
        }
        if cross(across, down).abs() <= length(across) * length(down) / 1e3 {
            return Err((None, say!("tiles-parallel")));
        }

        let room = |polygon: &Polygon| -2.0 * SQUARE_PER_CIRCLE * polygon.distance(polygon.middle());
        let mut rooms: Vec<_> = polygons.iter().map(room).collect();
        rooms.sort_by(f32::total_cmp);
        let scale = rooms.get(rooms.len().saturating_sub(1) / 2).ok_or((None, say!("tiles-none")))?.recip();
        let polygons: Vec<_> = polygons.iter().map(|polygon| polygon.mapped(|point| times(point, scale))).collect();
        let mut cells: Vec<PatchCell> = Vec::new();
        for (index, polygon) in polygons.iter().enumerate() {
            let [corner, far] = polygon.bounds();
            let (polygon, size) = (polygon.mapped(|point| minus(point, corner)), minus(far, corner));
            if !size.iter().all(|&side| side <= MAX_CELL_SIDE) {
                return Err((Some(index), say!("tiles-too-long", limit = MAX_CELL_SIDE as u32)));
            }
            let outline = Outline { middle: polygon.middle(), room: room(&polygon).min(1.25), polygon, size };
            // Cells of one shape share it, and so share their pictures.
            let known = cells.iter().map(|cell| &cell.outline).find(|known| known.is_like(&outline));
            let outline = known.cloned().unwrap_or_else(|| Arc::new(outline));
            cells.push(PatchCell {
                corner,
                outline,
                touching: Vec::new(),
                ring: Vec::new(),
                beside: Vec::new(),
                has_open_side: false,
            });
        }

        let (across, down) = (times(across, scale), times(down, scale));
        let own = Polygon(polygons.iter().flat_map(Polygon::bounds).collect()).bounds();
        let mut patch = Self { written, across, down, cells, origin: [0.0; 2], board_size: [0.0; 2] };
        let [last_column, last_row] = repeats.map(|count| count as i32 - 1);
        let shifts = [(0, 0), (last_column, 0), (0, last_row), (last_column, last_row)].map(|(x, y)| patch.shift(x, y));
        let [low, high] = Polygon(shifts.iter().flat_map(|&shift| own.map(|it| plus(it, shift))).collect()).bounds();
        patch.origin = low;
        patch.board_size = minus(high, low);
        if !patch.board_size.iter().all(|&side| side <= MAX_BOARD_SIDE) {
            return Err((None, say!("tiles-too-far", limit = MAX_BOARD_SIDE as u32)));
        }
        let reach = [last_column + i32::from(wraps[0]), last_row + i32::from(wraps[1])];
        patch.find_neighbours(&polygons, minus(own[1], own[0]), reach)?;
        Ok(patch)
    }

    fn shift(&self, columns: i32, rows: i32) -> Position2 {
        plus(times(self.across, columns as f32), times(self.down, rows as f32))
    }

    /// The top left of the box around the cell in a column and a row, which may lie off the board.
    pub fn corner(&self, column: i32, row: i32) -> Position2 {
        let shift = self.shift(column.div_euclid(self.cells.len() as i32), row);
        minus(plus(self.cell(column).corner, shift), self.origin)
    }

    pub fn cell(&self, column: i32) -> &PatchCell {
        &self.cells[column.rem_euclid(self.cells.len() as i32) as usize]
    }

    /// `size` is that of one patch's box, and `reach` how many repeats away another cell can be.
    fn find_neighbours(&mut self, polygons: &[Polygon], size: Position2, reach: [i32; 2]) -> Result<(), PatchFault> {
        let tolerance = polygons.iter().flat_map(Polygon::edge_lengths).fold(f32::MAX, f32::min) / 100.0;
        let repeats = (-reach[1]..=reach[1]).flat_map(|y| (-reach[0]..=reach[0]).map(move |x| (x, y)));
        let is_near = |&(x, y): &(i32, i32)| (0..2).all(|axis| self.shift(x, y)[axis].abs() <= size[axis] + tolerance);
        let mut repeats: Vec<_> = repeats.filter(is_near).collect();
        repeats.sort_by_key(|&(x, y)| x.abs() + y.abs());
        let is_tangled = repeats.len() > MAX_NEAR_REPEATS;
        repeats.truncate(MAX_NEAR_REPEATS);

        for (index, own) in polygons.iter().enumerate() {
            let (mut around, mut shared) = (Vec::new(), 0.0);
            let (corner, outline) = (self.cells[index].corner, self.cells[index].outline.clone());
            let middle = plus(corner, outline.middle);
            for (&(x, y), (other, cell)) in
                repeats.iter().flat_map(|it| self.cells.iter().enumerate().map(move |cell| (it, cell)))
            {
                let (step, shift) = ((x * polygons.len() as i32 + other as i32 - index as i32, y), self.shift(x, y));
                let offset = minus(plus(cell.corner, shift), corner);
                let meets = |axis: usize| {
                    (-cell.outline.size[axis] - tolerance..=outline.size[axis] + tolerance).contains(&offset[axis])
                };
                if step == (0, 0) || !(meets(0) && meets(1)) {
                    continue;
                }
                let theirs = polygons[other].mapped(|point| plus(point, shift));
                if own.reaches_into(middle, &theirs, tolerance) {
                    return Err((
                        Some(index),
                        match (x, y) {
                            (0, 0) => say!("tiles-overlap", first = index + 1, second = other + 1),
                            _ => say!("tiles-overlap-repeat", first = index + 1, second = other + 1),
                        },
                    ));
                }
                if own.touches(&theirs, tolerance) {
                    let side = own.shared_length(&theirs, tolerance);
                    shared += side;
                    around.push((
                        bearing(minus(plus(offset, cell.outline.middle), outline.middle)),
                        step,
                        side > 0.0,
                        theirs,
                    ));
                }
            }
            if around.len() > MAX_TOUCHING {
                return Err((Some(index), say!("tiles-too-many-neighbours", limit = MAX_TOUCHING)));
            }
            around.sort_by(|a, b| a.0.total_cmp(&b.0));
            let cell = &mut self.cells[index];
            cell.touching = around.iter().map(|&(_, step, ..)| step).collect();
            cell.beside = around.iter().filter(|(_, _, is_beside, _)| *is_beside).map(|&(_, step, ..)| step).collect();
            for ((_, step, _, polygon), (.., next)) in around.iter().zip(around.iter().cycle().skip(1)) {
                cell.ring.push(Some(*step));
                cell.ring.extend((polygon.shared_length(next, tolerance) == 0.0).then_some(None));
            }
            cell.has_open_side = own.edge_lengths().sum::<f32>() - shared > 30.0 * tolerance;
        }
        if is_tangled { Err((None, say!("tiles-tangled", limit = MAX_NEAR_REPEATS))) } else { Ok(()) }
    }
}

/// A number that rises with a direction's angle. It is no angle, since platforms round those differently.
fn bearing([x, y]: Position2) -> f32 {
    let slope = x / (x.abs() + y.abs());
    if y < 0.0 { slope - 1.0 } else { 1.0 - slope }
}

impl Outline {
    fn is_like(&self, other: &Self) -> bool {
        let (own, theirs) = (&self.polygon.0, &other.polygon.0);
        own.len() == theirs.len() && own.iter().zip(theirs).all(|(&a, &b)| length(minus(a, b)) < 1e-3)
    }
}
