//! The tiles that are no cell's face: the ground under a board, and the sign of a floor.

use bevy::prelude::*;

use super::{TilePainter, TileShape};
use crate::{content::mods::Style, theme::pixmap::paint};

/// A sign shows no more floors than this.
const MOST_FLOORS: u32 = 6;

impl TilePainter<'_> {
    pub(super) fn ground(&mut self, rim: f32) {
        // A bevelled cell has sharp corners and no gap, so neighbours join in a straight edge.
        let cell = TileShape::new(Style::Bevel, self.outline.shape, self.pixmap.bounds().inflate(-rim));
        self.pixmap.fill(Vec4::ONE, |point| cell.distance(point) - rim);
    }

    /// The first floor is on top.
    pub(super) fn floor(&mut self, index: u32, count: u32) {
        let (shown, colors, width) = (count.min(MOST_FLOORS), &self.theme.colors, self.width);
        let picked = (index as f32 * (shown - 1) as f32 / (count - 1).max(1) as f32).round() as u32;
        let (half, step) = (width * Vec2::new(0.44, 0.19), width * (0.52 / (shown - 1).max(1) as f32).min(0.18));
        for floor in (0..shown).rev() {
            let centre = self.outline.centre + Vec2::Y * step * (floor as f32 - (shown - 1) as f32 / 2.0);
            let distance = |point: Vec2| (((point - centre).abs() / half).element_sum() - 1.0) / half.recip().length();
            let ink = if floor == picked { colors.accent } else { colors.board_edge() };
            self.pixmap.fill(paint(colors.background), |point| distance(point) - width / 32.0);
            self.pixmap.fill(paint(ink), distance);
        }
    }
}
