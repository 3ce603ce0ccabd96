//! The tiles of a variant: labels, silent cells, totals, and the marks of cells that the rules single out.

use bevy::prelude::*;

use super::TilePainter;
use crate::{
    content::mods::{Colors, Rgb},
    logic::{rules::CellShape, variant::Tint},
    theme::pixmap::paint,
};

/// A number has its usual colour, and any other label one that follows from its text.
fn ink_of(label: &str, colors: &Colors) -> Rgb {
    match label.parse::<i32>() {
        Ok(0) => colors.muted,
        Ok(number) => colors.number(number.unsigned_abs().min(9) as u8),
        Err(_) => colors.number((label.bytes().map(u32::from).sum::<u32>() % 6) as u8 + 1),
    }
}

impl TilePainter<'_> {
    pub(super) fn label(&mut self, label: &str) {
        self.open();
        self.figure(label, if label == "0" { 0.7 } else { 1.0 }, ink_of(label, &self.theme.colors));
    }

    /// In the theme's digits where those can spell it.
    pub(super) fn figure(&mut self, text: &str, scale: f32, ink: Rgb) {
        match text.parse::<u8>().ok().filter(|number| number.to_string() == text) {
            Some(number) => self.number(number, scale * [1.0, 0.8, 0.56][text.len() - 1], ink),
            None => {
                let text = if text.parse::<i32>().is_ok() { text.replace('-', "−") } else { text.into() };
                self.pixmap.write(&text, self.middle(0.76 * scale), 0.56 * scale * self.width, ink);
            }
        }
    }

    pub(super) fn silent(&mut self) {
        let (centre, radius) = (self.outline.centre, (self.width * 0.07).max(1.2));
        self.open();
        self.pixmap.fill(paint(self.theme.colors.muted), |point| point.distance(centre) - radius);
    }

    /// What lies over a cell's face.
    pub(super) fn tint(&mut self, tint: Tint) {
        let (outline, colors, width) = (self.outline, &self.theme.colors, self.width);
        if tint.is_weighted {
            self.pixmap.fill(paint(colors.more) * 0.22, |point| outline.distance(point));
        }
        if tint.is_singled_out {
            let period = (width / 4.0).max(4.0);
            let stripe = |point: Vec2| (((point.x + point.y) / period).fract() - 0.5).abs() * period - period * 0.16;
            self.pixmap.fill(paint(colors.text) * 0.13, |point| outline.distance(point).max(stripe(point)));
        }
        if let Some(weight) = tint.figure {
            // Only a square has room in its corner.
            let corner = if outline.shape == CellShape::Square { Vec2::new(0.26, 0.32) } else { Vec2::new(0.0, 0.33) };
            let area = Rect::from_center_size(outline.centre + width * corner, width * Vec2::new(0.36, 0.2));
            self.pixmap.write(&weight.to_string().replace('-', "−"), area, width, colors.text);
        }
    }
}
