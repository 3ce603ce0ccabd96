//! Paints a position small, with the tiles of the board.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;

use super::{
    ActiveTheme, Tile,
    pixmap::{Pixmap, paint},
};
use crate::{
    content::mods::Rgb,
    logic::{
        rules::{Cell, CellShape, Cells, Face, GameState, Line, Plane},
        solver::Position,
        variant::{Tint, Total, TotalPlace},
    },
};

/// A part of a board shows at least so many rows; at least so many under laws or on tiles; and at most so many.
const ROWS: [f32; 3] = [4.0, 6.0, 7.0];

/// Two are equal only if one is a clone of the other, which spares comparing their cells in each frame.
#[derive(Clone, Debug)]
pub struct Miniature(pub Arc<Position>);

impl PartialEq for Miniature {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// How the board lies in the picture, in pixels.
struct Framing<'a> {
    plane: Plane<'a>,
    frame: Rect,
    /// The plane's corner, and its unit.
    origin: Vec2,
    width: f32,
}

impl Framing<'_> {
    fn holds(&self, area: Rect) -> bool {
        self.frame.contains(area.min) && self.frame.contains(area.max)
    }

    /// A cell's corner and size, if it shows. Squares show only whole, and other cells are cut at the frame.
    fn place_of(&self, cell: Cell) -> Option<(Vec2, UVec2)> {
        let corner = (self.origin + Vec2::from(self.plane.corner(cell)) * self.width).round();
        let size = (Vec2::from(self.plane.cell_size(cell)) * self.width).ceil();
        let shows = self.plane.shape(cell) != CellShape::Square || self.holds(Rect { min: corner, max: corner + size });
        shows.then_some((corner, size.as_uvec2()))
    }
}

impl Miniature {
    pub fn of(game: &GameState, cells: &impl Cells) -> Self {
        Self(Position::of(game, cells).into())
    }

    /// Whether its outline says more than its numbers would.
    fn shows_whole_board(&self) -> bool {
        let (rules, grid) = (&self.0.rules, self.0.rules.grid());
        !grid.holes.is_empty() || grid.layers > 1 || rules.puzzle.is_some() || !rules.shows_numbers()
    }

    /// The point of the plane where play stands: an open cell beside a covered one, and if possible a flag, near the middle.
    fn front(&self, plane: Plane) -> Vec2 {
        let (position, middle) = (&self.0, Vec2::from(plane.size()) / 2.0);
        let rank = |&cell: &Cell| {
            let has = |face| position.rules.topology.around(cell).any(|it| position.faces[it as usize] == face);
            (!has(Face::Covered), !has(Face::Flag), (10.0 * middle.distance(plane.centre(cell).into())) as u32)
        };
        let open = position.rules.grid().cells().filter(|&cell| !position.is_covered(cell));
        open.min_by_key(rank).map_or(middle, |cell| plane.centre(cell).into())
    }

    /// The colours of regions, and the figures of lines.
    fn paint_totals(&self, pixmap: &mut Pixmap, theme: &ActiveTheme, framing: &Framing) {
        let &Framing { plane, origin, width, .. } = framing;
        for (total, count) in self.0.rules.variant.totals.iter().zip(&self.0.totals) {
            match total.place {
                TotalPlace::Region(ink) => {
                    for &cell in &total.cells {
                        let Some((corner, size)) = framing.place_of(cell) else { continue };
                        pixmap.lay(&Tile::Wash.paint(theme, plane.shape(cell), size), corner, paint(Rgb(ink)) * 0.6);
                    }
                }
                TotalPlace::Line(line, first) if self.shows_line_totals() => {
                    let mut centre = Vec2::from(plane.centre(first));
                    centre[usize::from(line == Line::Column)] = -0.5;
                    let area = Rect::from_center_size(origin + centre * width, Vec2::splat(0.9 * width));
                    if framing.holds(area) {
                        pixmap.write(&count.to_string(), area, 0.9 * width, theme.colors.text);
                    }
                }
                _ => {}
            }
        }
    }

    /// Only those of rows and columns, and of a single layer, have room.
    fn shows_line_totals(&self) -> bool {
        let rules = &self.0.rules;
        let is_line = |total: &Total| matches!(total.place, TotalPlace::Line(..)) && total.badge.is_none();
        rules.grid().layers == 1 && rules.variant.totals.iter().any(is_line)
    }

    pub(super) fn paint(&self, pixmap: &mut Pixmap, theme: &ActiveTheme) {
        let (rules, all) = (&self.0.rules, pixmap.bounds());
        let plane = Plane::new(rules.grid(), rules.grid().layers);
        let margin = f32::from(self.shows_line_totals());
        let (size, inner) = (Vec2::from(plane.size()) + margin, all.inflate(-(all.height() / 24.0).round()));
        let needs_room = !rules.variant.fields.laws.is_empty() || rules.grid().patch().is_some();
        let rows = (size.max_element() / 4.0 + 1.0).clamp(ROWS[usize::from(needs_room)], ROWS[2]).floor();
        let fitted = (inner.size() / size).min_element().min(inner.height() / 2.0);
        let width = if self.shows_whole_board() { fitted } else { fitted.max(inner.height() / rows) }.floor().max(2.0);
        let shown = size.min((inner.size() / width).floor());
        let first = if self.shows_line_totals() {
            Vec2::NEG_ONE
        } else {
            (self.front(plane) - shown / 2.0).round().clamp(Vec2::ZERO, size - shown)
        };
        let origin = (all.center() - (first + shown / 2.0) * width).round();
        let framing = Framing { plane, frame: all, origin, width };

        let (mut layer, mut painted) = (Pixmap::new(all.size().as_uvec2()), HashMap::new());
        layer.fill(paint(theme.colors.board), |_| -1.0);
        for cell in plane.cells_within((first - 1.0).into(), (first + shown + 1.0).into()) {
            let Some((corner, size)) = framing.place_of(cell) else { continue };
            let tile = match (self.0.faces[cell as usize], &rules.walk) {
                (Face::Covered, Some(walk)) if walk.to == cell => Tile::Goal,
                (face, _) => Tile::of(face, rules),
            };
            let tint = Some(rules.tint(cell)).filter(|&tint| tint != Tint::default() && self.0.is_covered(cell));
            for tile in [tile].into_iter().chain(tint.map(Tile::Tint)) {
                let shape = rules.grid().patch().map(|_| rules.grid().class_of(cell));
                let paint = |(tile, _): &(Tile, _)| tile.paint(theme, plane.shape(cell), size);
                layer.lay(painted.entry((tile, shape)).or_insert_with_key(paint), corner, Vec4::ONE);
            }
        }
        self.paint_totals(&mut layer, theme, &framing);
        let radius = all.height() / 10.0;
        pixmap.lay_within(&layer, |point| {
            ((point - all.center()).abs() - all.half_size() + radius).max(Vec2::ZERO).length() - radius
        });
    }
}
