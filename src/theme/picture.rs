//! The pictures in the bar and the menus.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    ActiveTheme, Miniature,
    pixmap::{Pixmap, coverage, paint},
    sketch::paint_sketch,
    tile::Tile,
};
use crate::{
    content::mods::Rgb,
    logic::{rules::CellShape, variant::Sketch},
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
    NewTile,
    Grid,
    Puzzle,
    Book,
    Percent,
    Lens,
    Link,
    Bookmark,
    Clipboard,
    Folder,
    Brackets,
    Sliders,
    Keyboard,
    Globe,
    Power,
    Bin,
    Pointer,
    PointerEdge,
    Mark,
}

impl Icon {
    pub(super) fn frame(self) -> (u32, u32) {
        (self as u32, Self::Mark as u32 + 1)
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
    Miniature {
        of: Miniature,
        aspect: f32,
    },
    /// A chart's line, through points from 0 to 1 across and down.
    Curve {
        points: Arc<[Vec2]>,
        aspect: f32,
    },
    Pixels(Arc<Pixels>),
    Sketch(Sketch),
    Tile(Tile),
}

/// A picture of plain dots, row by row. `None` is clear.
#[derive(Debug, PartialEq)]
pub struct Pixels {
    pub size: UVec2,
    pub dots: Vec<Option<Rgb>>,
}

impl Picture {
    /// The aspect of a sketch.
    pub const WIDE: f32 = 1.45;

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        match self {
            Self::Segments(_) => 18.0 / 32.0,
            Self::Sketch(_) => Self::WIDE,
            Self::Miniature { aspect, .. } | Self::Curve { aspect, .. } => *aspect,
            Self::Pixels(pixels) => pixels.size.x as f32 / pixels.size.y as f32,
            _ => 1.0,
        }
    }

    /// Whether there is no end to the pictures of its kind.
    pub(super) fn is_of_data(&self) -> bool {
        matches!(self, Self::Miniature { .. } | Self::Curve { .. } | Self::Pixels(_))
    }

    pub(super) fn paint(&self, theme: &ActiveTheme, height: u32) -> Pixmap {
        let mut pixmap = Pixmap::new(UVec2::new((height as f32 * self.aspect()).round() as u32, height));
        let (all, colors) = (pixmap.bounds(), &theme.colors);
        // A cell's sprite has a margin that an icon can do without.
        let closer = all.inflate(all.width() * 0.2);
        match self {
            Self::Icon(icon, ink) => pixmap.stamp(&theme.icons, icon.frame(), all, *ink),
            Self::Face(mood) => pixmap.stamp(&theme.faces, (*mood as u32, 4), all, colors.accent),
            Self::Flag => pixmap.stamp(&theme.flag, (0, 1), closer, colors.flag),
            Self::Segments(digit) => pixmap.stamp(&theme.counter, (*digit, 11), all, colors.text),
            Self::Miniature { of, .. } => of.paint(&mut pixmap, theme),
            Self::Curve { points, .. } => curve(&mut pixmap, points, colors.accent),
            Self::Pixels(pixels) => pixmap.shade(all, |point| {
                let UVec2 { x, y } = (point / all.size() * pixels.size.as_vec2()).as_uvec2().min(pixels.size - 1);
                pixels.dots[(y * pixels.size.x + x) as usize].map_or(Vec4::ZERO, paint)
            }),
            Self::Sketch(sketch) => paint_sketch(&mut pixmap, theme, sketch),
            Self::Tile(tile) => return tile.paint(theme, CellShape::Square, UVec2::splat(height)),
        }
        pixmap
    }
}

/// A line through points that run from 0 to 1 across the pixmap and down it.
fn curve(pixmap: &mut Pixmap, points: &[Vec2], ink: Rgb) {
    let all = pixmap.bounds();
    let half = all.height() / 100.0;
    for pair in points.windows(2) {
        let [from, to] = [pair[0], pair[1]].map(|point| point * all.size());
        let along = |point: Vec2| ((point - from).dot(to - from) / from.distance_squared(to).max(1e-3)).clamp(0.0, 1.0);
        let area = Rect::from_corners(from, to).inflate(half + 1.0);
        pixmap.shade(area, |point| paint(ink) * coverage(point.distance(from.lerp(to, along(point))) - half));
    }
}
