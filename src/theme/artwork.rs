//! A theme's picture as it was loaded, to be stamped on a pixmap.

use bevy::{asset::RenderAssetUsages, image::ImageType, prelude::*, render::render_resource::TextureFormat};

use super::pixmap::Pixmap;
use crate::content::mods::Rgb;

#[derive(Default)]
pub struct Artwork {
    pub(super) size: UVec2,
    pub(super) rgba: Vec<u8>,
    /// Drawn in white alone, and so to be shown in the theme's colour.
    pub(super) is_stencil: bool,
}

impl Artwork {
    pub fn of(image: &Image) -> Self {
        let rgba: Vec<_> = match image.texture_descriptor.format {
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
            is_stencil: pixels.iter().all(|&[r, g, b, a]| a < 16 || r.min(g).min(b) > 235),
            rgba,
        }
    }

    pub fn decode(png: &[u8]) -> Self {
        let (kind, usage) = (ImageType::Extension("png"), RenderAssetUsages::MAIN_WORLD);
        Image::from_buffer(png, kind, default(), true, default(), usage)
            .map(|image| Self::of(&image))
            .unwrap_or_default()
    }

    /// Shrunk, if need be, so that stamping it on every tile stays quick.
    pub(super) fn at_most(self, side: u32) -> Self {
        if self.size.max_element() <= side {
            return self;
        }
        let mut pixmap = Pixmap::new(self.size.min(UVec2::splat(side)));
        pixmap.stamp(&self, (0, 1), pixmap.bounds(), Rgb([255; 3]));
        Self::of(&pixmap.image())
    }

    /// Of the pixels in `window`, each by how much of it lies there, with premultiplied alpha.
    pub(super) fn sum(&self, window: Rect) -> Vec4 {
        let spans = |axis: usize| {
            let (low, high) = (window.min[axis], window.max[axis]);
            let pixels = low as u32..(high.ceil() as u32).min(self.size[axis]);
            pixels.map(move |at| (at, high.min(at as f32 + 1.0) - low.max(at as f32)))
        };
        let pixel = |x: u32, y: u32| {
            let straight = Vec4::from(self.rgba.as_chunks().0[(y * self.size.x + x) as usize].map(f32::from)) / 255.0;
            straight.with_w(1.0) * straight.w
        };
        let row = |y: u32| spans(0).map(|(x, weight)| pixel(x, y) * weight).sum::<Vec4>();
        spans(1).map(|(y, weight)| row(y) * weight).sum()
    }
}
