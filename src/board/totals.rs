//! Where a board's totals stand, and how they are drawn.

use bevy::prelude::*;

use super::{Depth, Scene, Viewport};
use crate::{
    content::mods::Rgb,
    logic::{
        explanation::Bound,
        rules::{Cells, GameState, Line, Plane, Rules},
        variant::{Total, TotalPlace},
    },
    theme::{Tile, color},
};

/// The room that totals take before the rows and above the columns, in cell widths.
const ROOM: f32 = 0.8;
/// Likewise the sign of a floor.
pub const FLOOR_SIGN: f32 = 0.9;

/// Whether any total stands beside the board.
pub fn has_lines(rules: &Rules) -> bool {
    rules.variant.totals.iter().any(|total| total.badge.is_none())
}

/// The room that a board needs on each side, in cell widths.
pub fn border(rules: &Rules) -> f32 {
    let of_signs = if rules.grid().layers > 1 { FLOOR_SIGN } else { 0.0 };
    Plane::new(rules.grid(), 1).border() + of_signs + if has_lines(rules) { ROOM } else { 0.0 }
}

/// The middle of a total's figure on the plane.
pub fn centre(rules: &Rules, plane: Plane, total: &Total) -> Vec2 {
    if let TotalPlace::Before(cells) = total.place {
        let [first, second] = cells.map(|cell| Vec2::from(plane.centre(cell)));
        let (away, half) = ((first - second).normalize_or(Vec2::NEG_Y), Vec2::from(plane.cell_size(cells[0])) / 2.0);
        return first + away * ((half / away.abs()).min_element() + ROOM / 2.0);
    }
    let (TotalPlace::Line(line, first), None) = (total.place, total.badge) else {
        let (cell, earlier) = total.badge.unwrap_or_default();
        return Vec2::from(plane.centre(cell)) + Vec2::new(0.0, -0.42 + 0.42 * earlier as f32);
    };
    let (grid, axis) = (rules.grid(), usize::from(line == Line::Column));
    let echoes = if grid.wrap.axes()[axis] { plane.border() } else { 0.0 };
    let mut centre = Vec2::from(plane.centre(first));
    centre[axis] = plane.layer_corner(grid.position(first).1 / grid.height)[axis] - echoes - ROOM / 2.0;
    centre
}

/// The index of the total whose figure is at this point of the plane.
pub fn at(rules: &Rules, plane: Plane, point: Vec2) -> Option<usize> {
    let reach = |total: &Total| if total.badge.is_none() { ROOM / 2.0 } else { 0.2 };
    rules
        .variant
        .totals
        .iter()
        .position(|total| (centre(rules, plane, total) - point).abs().max_element() < reach(total))
}

/// Whether a point of the window is on a band of figures, under which a zoomed board's cells slide.
pub fn is_on_band(rules: &Rules, viewport: &Viewport, point: Vec2) -> bool {
    let is_on = |total: &Total| match (total.place, total.badge) {
        (TotalPlace::Line(line, _), None) => {
            let depth = (point - viewport.corner_in_view())[usize::from(line == Line::Column)];
            (0.0..ROOM * viewport.cell).contains(&depth)
        }
        _ => false,
    };
    has_bands(rules, viewport) && rules.variant.totals.iter().any(is_on)
}

/// The figures of several layers would lie on one another there.
fn has_bands(rules: &Rules, viewport: &Viewport) -> bool {
    viewport.is_zoomed() && rules.grid().layers == 1
}

impl Scene<'_, '_, '_> {
    /// A line's figure stays in view when the board is zoomed.
    fn total_rect(&self, total: &Total, size: f32) -> Rect {
        let centre = centre(self.board.rules(), self.viewport.plane(self.grid()), total);
        let rect = self.viewport.place(centre - size / 2.0, Vec2::splat(size));
        let (TotalPlace::Line(line, _), None) = (total.place, total.badge) else { return rect };
        let along = if line == Line::Row { Vec2::X } else { Vec2::Y };
        let along = along * f32::from(has_bands(self.board.rules(), self.viewport));
        rect.translate(along * (self.viewport.corner_in_view() - rect.min).max(Vec2::ZERO).round())
    }

    /// As long as a cell along the edge, and as deep as the room for figures.
    fn band_size(&self, total: &Total) -> Vec2 {
        let size = Vec2::new(ROOM * self.viewport.cell, self.viewport.cell + 2.0);
        if matches!(total.place, TotalPlace::Line(Line::Row, _)) { size } else { size.yx() }
    }

    /// A total fades once its cells are settled, and turns red where flags and pencil marks cannot be right.
    pub(super) fn draw_totals(&mut self) {
        let (board, colors) = (self.board, self.colors().clone());
        for (index, total) in board.rules().variant.totals.iter().enumerate() {
            if let TotalPlace::Region(ink) = total.place {
                for &cell in &total.cells {
                    self.put(cell, Tile::Wash, Depth::Tint).tint = color(Rgb(ink)).with_alpha(0.28);
                    self.put(cell, Tile::Ring, Depth::Tint).tint = color(Rgb(ink));
                }
            }
            let Some(&count) = board.game.totals().get(index).filter(|_| !board.is_paused && !total.cells.is_empty())
            else {
                continue;
            };
            let tally = |wanted| {
                total
                    .cells
                    .iter()
                    .filter(|&&cell| GameState::supposed_in_pencil(self.cells.get(cell)) == wanted)
                    .count() as u32
            };
            let (flags, unknown) = (tally(Some(true)), tally(None));
            let is_broken = !(flags..=flags + unknown).contains(&count) && board.game.status().takes_moves();
            if total.badge.is_none() {
                let (rect, alpha) = (self.total_rect(total, ROOM), if unknown == 0 { 0.35 } else { 1.0 });
                let ink = if is_broken { color(colors.danger) } else { color(colors.text).with_alpha(alpha) };
                // Where cells have slid under the figures, a band hides them. The two bands leave their corner empty.
                if has_bands(board.rules(), self.viewport) && matches!(total.place, TotalPlace::Line(..)) {
                    let band = Rect::from_center_size(rect.center(), self.band_size(total));
                    self.put_plain(band, color(colors.background), Depth::Band);
                    if (rect.min - self.viewport.corner_in_view()).abs().max_element() < ROOM * self.viewport.cell - 1.0
                    {
                        continue;
                    }
                }
                self.put_label(rect, Tile::Figure(count.to_string().into()), Depth::Label).tint = ink;
            } else {
                let ink = match total.place {
                    _ if is_broken => color(colors.exploded),
                    TotalPlace::Region(ink) => color(Rgb(ink)).mix(&Color::WHITE, 0.6),
                    TotalPlace::Line(..) | TotalPlace::Before(_) => Color::WHITE,
                };
                let figure = Tile::Count(Bound::Exactly(count as i32));
                self.put_label(self.total_rect(total, 1.0), figure, Depth::Label).tint = ink;
            }
        }
    }

    /// Rings a total's figure, and washes its cells.
    pub fn light_total(&mut self, index: usize) {
        let (Some(total), accent) = (self.board.rules().variant.totals.get(index), color(self.colors().accent)) else {
            return;
        };
        for &cell in &total.cells {
            self.put(cell, Tile::Wash, Depth::Highlight).tint = accent.with_alpha(0.18);
        }
        let size = if total.badge.is_none() { ROOM } else { 0.7 };
        self.put_label(self.total_rect(total, size), Tile::Ring, Depth::Label).tint = accent;
    }
}
