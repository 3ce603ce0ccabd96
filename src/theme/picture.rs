//! The pictures in the bar and the menus.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ActiveTheme,
    canvas::{Canvas, coverage, paint},
    sketch::paint_sketch,
    tile::{Tile, TileShape},
};
use crate::{
    content::mods::{Rgb, Style},
    logic::{
        rules::{CellShape, Plane, Topology},
        variant::Sketch,
    },
};

/// In the order of `assets/source/icons.svg`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Menu,
    Close,
    Down,
    Back,
    Next,
    Plus,
    Minus,
    Fit,
    Pause,
    Play,
    Clock,
    Warning,
    Hint,
    Heart,
    Check,
    Star,
    Walker,
    Goal,
    Spade,
    Flag,
    Undo,
    Repeat,
    Chart,
    Info,
    Pencil,
    Redo,
    Calendar,
    More,
}

impl Icon {
    pub(super) fn frame(self) -> (u32, u32) {
        (self as u32, Self::More as u32 + 1)
    }
}

/// In the order of a theme's `faces`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Tense,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Icon(Icon, Rgb),
    Face(Mood),
    Flag,
    /// A digit of the counters, or with 10 their minus sign.
    Segments(u32),
    /// A preset's own grid, with a cell and its neighbours picked out.
    Thumbnail(Arc<Topology>),
    Sketch(Sketch),
    Tile(Tile),
}

impl Picture {
    /// The aspect of a thumbnail and of a sketch.
    pub const WIDE: f32 = 1.45;

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        match self {
            Self::Segments(_) => 18.0 / 32.0,
            Self::Thumbnail(_) | Self::Sketch(_) => Self::WIDE,
            _ => 1.0,
        }
    }

    pub(super) fn paint(&self, theme: &ActiveTheme, height: u32) -> Canvas {
        let mut canvas = Canvas::new(UVec2::new((height as f32 * self.aspect()).round() as u32, height));
        let (all, colors) = (canvas.bounds(), &theme.colors);
        // A cell's sprite has a margin that an icon can do without.
        let closer = all.inflate(all.width() * 0.2);
        match self {
            Self::Icon(icon, ink) => canvas.stamp(&theme.icons, icon.frame(), all, *ink),
            Self::Face(mood) => canvas.stamp(&theme.faces, (*mood as u32, 4), all, colors.accent),
            Self::Flag => canvas.stamp(&theme.flag, (0, 1), closer, colors.flag),
            Self::Segments(digit) => canvas.stamp(&theme.counter, (*digit, 11), all, colors.text),
            Self::Thumbnail(topology) => thumbnail(&mut canvas, theme, topology),
            Self::Sketch(sketch) => paint_sketch(&mut canvas, theme, sketch),
            Self::Tile(tile) => return tile.paint(theme, CellShape::Square, UVec2::splat(height)),
        }
        canvas
    }
}

fn thumbnail(canvas: &mut Canvas, theme: &ActiveTheme, topology: &Topology) {
    let (grid, colors, all) = (topology.grid(), &theme.colors, canvas.bounds());
    let plane = Plane::new(grid, (grid.layers as f32).sqrt().ceil() as u32);
    let fit = (all.size() / Vec2::from(plane.size())).min_element().min(all.height() / 5.0);
    let width = if fit >= 2.0 { fit.floor() } else { fit };
    let origin = ((all.size() - Vec2::from(plane.size()) * width) / 2.0).round();
    let centre = grid.centre();
    let tile = theme.solid_color();
    let ink = |cell| match cell {
        _ if cell == centre => paint(colors.flag),
        _ if topology.around(centre).any(|other| other == cell) => paint(colors.accent),
        _ => paint(tile),
    };
    if width < 3.0 && grid.patch().is_none() {
        return canvas.shade(all, |point| plane.cell_at(((point - origin) / width).into()).map_or(Vec4::ZERO, ink));
    }
    for cell in grid.cells() {
        let corner = origin + Vec2::from(plane.corner(cell)) * width;
        let area = Rect::from_corners(corner, corner + Vec2::from(plane.cell_size(cell)) * width);
        let (shape, ink) = (TileShape::new(Style::Flat, plane.shape(cell), area), ink(cell));
        canvas.shade(area, |point| ink * coverage(shape.distance(point)));
    }
}
