//! The tiles of a hint's page: shading, pencil marks, letters and counts.

use bevy::prelude::*;

use super::TilePainter;
use crate::{
    content::mods::Rgb,
    logic::explanation::{Bound, Letter},
    theme::{Icon, pixmap::paint},
};

/// In the order of `assets/source/glyphs.svg`. Each frame is square.
const GLYPHS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789≤≥";

impl TilePainter<'_> {
    pub(super) fn shaded(&mut self, letter: Letter) {
        let (outline, colors) = (self.outline, &self.theme.colors);
        self.pixmap.fill(paint(colors.shade(letter)), |point| outline.distance(point));
        self.glyph(letter.char(), 0.0, 0.34, colors.on_shade);
    }

    /// On paper, within a broken outline.
    pub(super) fn pencilled(&mut self, is_mine: bool) {
        let (outline, colors, width) = (self.outline, &self.theme.colors, self.width);
        self.pixmap.fill(paint(colors.panel), |point| outline.distance(point));
        let half = (width / 20.0).round().max(1.0) / 2.0;
        self.pixmap.fill(paint(colors.muted), |point| {
            let dash = (((point - outline.centre).to_angle() * 12.0).cos() - 0.3) * width / 24.0;
            ((outline.distance(point) + half).abs() - half).max(dash)
        });
        match is_mine {
            true => self.pixmap.stamp(&self.theme.mine, (0, 1), self.middle(0.75), colors.muted),
            false => self.icon(Icon::Check, 0.5, colors.muted),
        }
    }

    pub(super) fn letter(&mut self, letter: Letter) {
        let colors = &self.theme.colors;
        self.pill(0.0, 0.235, colors.on_shade);
        self.pill(0.0, 0.21, colors.shade(letter));
        self.glyph(letter.char(), 0.0, 0.38, colors.on_shade);
    }

    pub(super) fn count(&mut self, bound: Bound) {
        const ADVANCE: f32 = 0.2;
        let (label, colors) = (bound.label(), &self.theme.colors);
        // The mine takes one more place.
        let reach = label.chars().count() as f32 * ADVANCE / 2.0;
        self.pill(reach - 0.02, 0.19, colors.on_shade);
        self.pill(reach - 0.02, 0.165, Rgb([255; 3]));
        for (place, glyph) in label.chars().enumerate() {
            self.glyph(glyph, place as f32 * ADVANCE - reach - 0.01, 0.34, colors.on_shade);
        }
        let mine = self.box_at(reach - 0.005, 0.34);
        self.pixmap.stamp(&self.theme.mine, (0, 1), mine, colors.on_shade);
    }

    /// Lengths here are in tile widths. `reach` is from the middle to the centre of either end.
    fn pill(&mut self, reach: f32, radius: f32, ink: Rgb) {
        let (centre, width) = (self.outline.centre, self.width);
        let distance = |point: Vec2| ((point - centre).abs() - Vec2::X * reach * width).max(Vec2::ZERO).length();
        self.pixmap.fill(paint(ink), |point| distance(point) - radius * width);
    }

    fn glyph(&mut self, glyph: char, shift: f32, height: f32, ink: Rgb) {
        let frame = (GLYPHS.chars().take_while(|&it| it != glyph).count() as u32, GLYPHS.chars().count() as u32);
        self.pixmap.stamp(&self.theme.glyphs, frame, self.box_at(shift, height), ink);
    }

    fn box_at(&self, shift: f32, side: f32) -> Rect {
        Rect::from_center_size(self.outline.centre + Vec2::X * shift * self.width, Vec2::splat(side * self.width))
    }
}
