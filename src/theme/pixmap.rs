//! Pixels in memory: filling shapes, and stamping one picture on another at any scale.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::artwork::Artwork;
use crate::content::mods::Rgb;

/// sRGB with premultiplied alpha.
pub struct Pixmap {
    size: UVec2,
    pixels: Vec<Vec4>,
}

pub fn paint(Rgb(channels): Rgb) -> Vec4 {
    (Vec3::from(channels.map(f32::from)) / 255.0).extend(1.0)
}

pub fn image_of(size: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

impl Pixmap {
    pub fn new(size: UVec2) -> Self {
        let size = size.max(UVec2::ONE);
        Self { size, pixels: vec![Vec4::ZERO; size.element_product() as usize] }
    }

    pub fn image(&self) -> Image {
        let straight = |pixel: &Vec4| {
            let rgba = (pixel.truncate() / pixel.w.max(f32::EPSILON)).extend(pixel.w);
            (rgba * 255.0).round().to_array().map(|channel| channel as u8)
        };
        image_of(self.size, self.pixels.iter().flat_map(straight).collect())
    }

    pub fn bounds(&self) -> Rect {
        Rect { min: Vec2::ZERO, max: self.size.as_vec2() }
    }

    /// Lays what `shade` gives for each pixel's centre over the pixels of `area`.
    pub fn shade(&mut self, area: Rect, shade: impl Fn(Vec2) -> Vec4) {
        let (low, high) = (area.min.as_uvec2(), area.max.ceil().as_uvec2().min(self.size));
        for (x, y) in (low.y..high.y).flat_map(|y| (low.x..high.x).map(move |x| (x, y))) {
            let over = shade(UVec2::new(x, y).as_vec2() + 0.5);
            let under = &mut self.pixels[(y * self.size.x + x) as usize];
            *under = over + *under * (1.0 - over.w);
        }
    }

    /// Lays another pixmap over this one, with its top left at `corner` and its colours times `tint`.
    pub fn lay(&mut self, other: &Self, corner: Vec2, tint: Vec4) {
        self.shade(Rect { min: corner, max: corner + other.size.as_vec2() }, |point| other.at(point - corner) * tint);
    }

    /// Fills the shape whose signed distance, in pixels, is `distance`.
    pub fn fill(&mut self, paint: Vec4, distance: impl Fn(Vec2) -> f32) {
        self.shade(self.bounds(), |point| paint * coverage(distance(point)));
    }

    /// Stretches a whole picture over `area`, and keeps of it what lies within a shape.
    pub fn stamp_within(&mut self, picture: &Artwork, area: Rect, ink: Rgb, distance: impl Fn(Vec2) -> f32) {
        if picture.rgba.is_empty() {
            return;
        }
        let mut layer = Self::new(self.size);
        layer.stamp(picture, (0, 1), area, ink);
        self.lay_within(&layer, distance);
    }

    /// Lays over this pixmap what lies within a shape on another of its size.
    pub fn lay_within(&mut self, other: &Self, distance: impl Fn(Vec2) -> f32) {
        self.shade(self.bounds(), |point| other.at(point) * coverage(distance(point)));
    }

    fn at(&self, point: Vec2) -> Vec4 {
        let UVec2 { x, y } = point.as_uvec2().min(self.size - 1);
        self.pixels[(y * self.size.x + x) as usize]
    }

    /// Draws frame `index` of a strip of `frames` into `area`. Each pixel is the mean of those that it covers.
    pub fn stamp(&mut self, strip: &Artwork, (index, frames): (u32, u32), area: Rect, ink: Rgb) {
        let frame = strip.size.as_vec2() / Vec2::new(frames as f32, 1.0);
        let frame =
            Rect::from_corners(frame * Vec2::new(index as f32, 0.0), frame * Vec2::new(index as f32 + 1.0, 1.0));
        let scale = frame.size() / area.size();
        let tint = if strip.is_stencil { paint(ink) } else { Vec4::ONE };
        self.shade(area, |point| {
            let window = Rect::from_center_size(frame.min + (point - area.min) * scale, scale.max(Vec2::ONE));
            strip.sum(window.intersect(frame)) / window.size().element_product() * tint
        });
    }
}

/// How much of a pixel lies inside a shape whose edge is `distance` from the pixel's centre.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}
