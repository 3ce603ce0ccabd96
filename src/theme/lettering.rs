//! Writes a short text on a pixmap, for labels that a theme's digits cannot spell.

use bevy::prelude::*;
use swash::{
    FontRef,
    scale::{Render, ScaleContext, Source},
    zeno::Vector,
};

use super::pixmap::{Pixmap, paint};
use crate::content::{builtin_assets, mods::Rgb};

/// The first that has a letter draws it. The web carries only the first.
const FONTS: [&str; 3] = ["fonts/Inter-Bold.otf", "fonts/large/NotoSansSC.otf", "fonts/large/NotoSansTC.otf"];
/// The height of a digit, and the distance between lines, in units of the font's size.
const DIGIT_HEIGHT: f32 = 0.73;
const LINE_HEIGHT: f32 = 1.0;

/// A glyph, and its width in units of the font's size.
fn glyph(letter: char) -> Option<(FontRef<'static>, u16, f32)> {
    let fonts = || FONTS.into_iter().filter_map(|file| FontRef::from_index(builtin_assets::embedded(file)?, 0));
    let font = fonts().find(|font| font.charmap().map(letter) != 0).or_else(|| fonts().next())?;
    let id = font.charmap().map(letter);
    Some((font, id, font.glyph_metrics(&[]).scale(1.0).advance_width(id)))
}

fn width_of(line: &str) -> f32 {
    line.chars().filter_map(glyph).map(|(.., width)| width).sum()
}

/// A list or a phrase goes on two lines where one would be too small.
fn lines_of(text: &str) -> Vec<&str> {
    let breaks = text.match_indices([',', ' ']).filter(|_| width_of(text) > 1.8);
    match Vec::from_iter(breaks).into_iter().rev().min_by_key(|(at, _)| (2 * at + 1).abs_diff(text.len())) {
        Some((at, _)) => vec![&text[..at], text[at + 1..].trim_start()],
        None => vec![text],
    }
}

impl Pixmap {
    /// Writes `text` in the middle of `area`, as large as fits, but no larger than `most_size`.
    pub fn write(&mut self, text: &str, area: Rect, most_size: f32, ink: Rgb) {
        let lines = lines_of(text);
        let height = DIGIT_HEIGHT + LINE_HEIGHT * (lines.len() - 1) as f32;
        let widest = lines.iter().map(|line| width_of(line)).fold(f32::EPSILON, f32::max);
        let size = most_size.min(area.width() / widest).min(area.height() / height);
        let (mut context, mut baseline) = (ScaleContext::new(), area.center().y + size * (DIGIT_HEIGHT - height / 2.0));
        for line in lines {
            let mut left = area.center().x - size * width_of(line) / 2.0;
            for (font, id, width) in line.chars().filter_map(glyph) {
                let mut scaler = context.builder(font).size(size).build();
                let shift = Vector::new(left - left.floor(), 0.0);
                if let Some(image) = Render::new(&[Source::Outline]).offset(shift).render(&mut scaler, id) {
                    let place = image.placement;
                    let min = Vec2::new(left.floor() + place.left as f32, baseline.round() - place.top as f32);
                    let covered = |point: Vec2| {
                        let UVec2 { x, y } = (point - min).as_uvec2();
                        f32::from(image.data.get((y * place.width + x) as usize).copied().unwrap_or(0)) / 255.0
                    };
                    let max = min + UVec2::new(place.width, place.height).as_vec2();
                    self.shade(Rect { min, max }, |point| paint(ink) * covered(point));
                }
                left += size * width;
            }
            baseline += size * LINE_HEIGHT;
        }
    }
}
