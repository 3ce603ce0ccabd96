//! Paints the small picture of a rule, with the tiles of the board.

use bevy::prelude::*;

use super::{
    ActiveTheme, Icon, Tile,
    pixmap::{Pixmap, paint},
};
use crate::logic::{
    rules::{Cell, Plane},
    variant::{Sketch, SketchMark},
};

/// A sketch's cells are no larger than those of one so many cells high.
const FEWEST_ROWS: f32 = 2.4;

pub fn paint_sketch(pixmap: &mut Pixmap, theme: &ActiveTheme, sketch: &Sketch) {
    let (plane, all) = (Plane::new(sketch.topology.grid(), 1), pixmap.bounds());
    let box_of = |cell: Cell| {
        let min = Vec2::from(plane.corner(cell));
        Rect { min, max: min + Vec2::from(plane.cell_size(cell)) }
    };
    let bounds = sketch.cells.iter().fold(Rect::EMPTY, |bounds, &(cell, ..)| bounds.union(box_of(cell)));
    let width = (all.size() / bounds.size()).min_element().min(all.height() / FEWEST_ROWS).floor().max(1.0);
    let origin = (all.center() - bounds.center() * width).round();
    for (cell, mark, tint) in &sketch.cells {
        let (corner, size) =
            ((origin + box_of(*cell).min * width).round(), (box_of(*cell).size() * width).ceil().as_uvec2());
        let mut lay = |tile: Tile, ink: Vec4| pixmap.lay(&tile.paint(theme, plane.shape(*cell), size), corner, ink);
        match mark {
            SketchMark::Mine | SketchMark::Subject => lay(Tile::SketchedMine, Vec4::ONE),
            SketchMark::Safe => lay(Tile::Wash, paint(theme.colors.muted) * 0.24),
            SketchMark::Label(label) => lay(Tile::Label(label.clone()), Vec4::ONE),
            SketchMark::Silent => lay(Tile::Silent, Vec4::ONE),
        }
        lay(Tile::Tint(*tint), Vec4::ONE);
        if matches!(mark, SketchMark::Subject | SketchMark::Label(_)) {
            lay(Tile::Ring, paint(theme.colors.accent));
        }
    }
    if sketch.is_forbidden {
        let radius = all.height() * 0.17;
        let centre = (origin + bounds.max * width).min(all.max - radius);
        pixmap.fill(paint(theme.colors.danger), |point| point.distance(centre) - radius);
        let area = Rect::from_center_size(centre, Vec2::splat(1.8 * radius));
        pixmap.stamp(&theme.icons, Icon::Close.frame(), area, theme.colors.panel);
    }
}
