//! Pixels in memory: filling shapes, and stamping one picture on another at any scale.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageType,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::mods::Rgb;

/// sRGB with premultiplied alpha.
#[derive(Clone, Default)]
pub struct Canvas {
    size: UVec2,
    pixels: Vec<Vec4>,
    /// Drawn in white alone, and so to be shown in the theme's colour.
    is_stencil: bool,
}

pub fn paint(Rgb(channels): Rgb) -> Vec4 {
    (Vec3::from(channels.map(f32::from)) / 255.0).extend(1.0)
}

pub fn image_of(size: UVec2, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(size, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

impl Canvas {
    pub fn new(size: UVec2) -> Self {
        let size = size.max(UVec2::ONE);
        Self { size, pixels: vec![Vec4::ZERO; size.element_product() as usize], is_stencil: false }
    }

    pub fn of(image: &Image) -> Self {
        let rgba = match image.texture_descriptor.format {
            // Sixteen bits a channel, of which the high eight will do.
            TextureFormat::Rgba16Unorm => image.data.iter().flatten().skip(1).step_by(2).copied().collect(),
            _ => image.clone().try_into_dynamic().map(|image| image.into_rgba8().into_raw()).unwrap_or_default(),
        };
        let (pixels, _) = rgba.as_chunks();
        if pixels.len() != image.size().element_product() as usize {
            return default();
        }
        Self {
            size: image.size(),
            pixels: pixels.iter().map(|&[r, g, b, a]| paint(Rgb([r, g, b])) * (f32::from(a) / 255.0)).collect(),
            is_stencil: pixels.iter().all(|&[r, g, b, a]| a < 16 || r.min(g).min(b) > 235),
        }
    }

    pub fn decode(png: &[u8]) -> Self {
        let (kind, usage) = (ImageType::Extension("png"), RenderAssetUsages::MAIN_WORLD);
        Image::from_buffer(png, kind, default(), true, default(), usage)
            .map(|image| Self::of(&image))
            .unwrap_or_default()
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

    /// Fills the shape whose signed distance, in pixels, is `distance`.
    pub fn fill(&mut self, paint: Vec4, distance: impl Fn(Vec2) -> f32) {
        self.shade(self.bounds(), |point| paint * coverage(distance(point)));
    }

    /// Draws frame `index` of a strip of `frames` into `area`. Each pixel is the mean of those that it covers.
    pub fn stamp(&mut self, strip: &Self, (index, frames): (u32, u32), area: Rect, ink: Rgb) {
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

    fn sum(&self, window: Rect) -> Vec4 {
        let spans = |axis: usize| {
            let (low, high) = (window.min[axis], window.max[axis]);
            let pixels = low as u32..(high.ceil() as u32).min(self.size[axis]);
            pixels.map(move |at| (at, high.min(at as f32 + 1.0) - low.max(at as f32)))
        };
        let row =
            |y: u32| spans(0).map(|(x, weight)| self.pixels[(y * self.size.x + x) as usize] * weight).sum::<Vec4>();
        spans(1).map(|(y, weight)| row(y) * weight).sum()
    }
}

/// How much of a pixel lies inside a shape whose edge is `distance` from the pixel's centre.
pub fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}
