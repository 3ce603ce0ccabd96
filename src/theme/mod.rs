//! The theme in use, and the pictures that are painted from it.
//!
//! Pictures are painted at the very size at which they are shown, so they are sharp at any zoom.

mod artwork;
mod lettering;
mod miniature;
mod picture;
mod pixmap;
mod sketch;
mod tile;

use std::{collections::HashMap, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use self::pixmap::Pixmap;
use crate::{
    content::{
        builtin_assets,
        mods::{Rgb, Sprites, Theme},
    },
    frame_order::FrameSet,
    logic::rules::{CellShape, Outline},
    platform::blending::blends_in_srgb,
};

pub use self::{
    artwork::Artwork,
    miniature::Miniature,
    picture::{Icon, Mood, Picture, Pixels},
    pixmap::image_of,
    tile::Tile,
};

pub const ICONS: &str = "icons/icons.png";
const GLYPHS: &str = "icons/glyphs.png";
/// Tiles are kept in this many sizes, so that a few boards can show at once, and a zoom leaves nothing behind.
const MOST_TILE_SIZES: usize = 4;
const TILE_PICTURE_SIDE: u32 = 256;
/// So many pictures of positions and other data are kept, the latest painted.
const MOST_PICTURES_OF_DATA: usize = 128;

/// Changes only when the theme does.
#[derive(Resource, Default, Deref)]
pub struct ActiveTheme {
    #[deref]
    theme: Theme,
    icons: Artwork,
    glyphs: Artwork,
    flag: Artwork,
    mine: Artwork,
    digits: Artwork,
    faces: Artwork,
    counter: Artwork,
    covered: Artwork,
    open: Artwork,
}

impl ActiveTheme {
    pub fn new(theme: Theme, icons: Artwork) -> Self {
        let Sprites { flag, mine, digits, faces, counter, covered, open, .. } = &theme.sprites;
        let [flag, mine, digits, faces, counter, covered, open] =
            [flag, mine, digits, faces, counter, covered, open].map(|file| Artwork::decode(file.contents()));
        let [covered, open] = [covered, open].map(|picture| picture.at_most(TILE_PICTURE_SIDE));
        let glyphs = Artwork::decode(builtin_assets::embedded(GLYPHS).unwrap_or_default());
        Self { theme, icons, glyphs, flag, mine, digits, faces, counter, covered, open }
    }
}

/// A tile, a number for its shape, and its size.
type TileKey = (Tile, usize, UVec2);

#[derive(Resource, Default)]
pub struct PaintedImages {
    /// By the width of the board's cells, the latest first. An outline is kept with its picture, so that no other can
    /// take its address.
    tiles: Vec<(u32, HashMap<TileKey, (Handle<Image>, Option<Arc<Outline>>)>)>,
    pub pictures: Vec<(Picture, u32, Handle<Image>)>,
    background: Option<Background>,
}

/// The picture behind everything.
#[derive(Clone)]
pub struct Background {
    pub image: Handle<Image>,
    pub size: Vec2,
    pub tint: Color,
}

pub fn plugin(app: &mut App) {
    let forget_images = |mut painted: ResMut<PaintedImages>| *painted = default();

    app.init_resource::<ActiveTheme>().init_resource::<PaintedImages>().add_systems(
        PreUpdate,
        forget_images.run_if(resource_changed::<ActiveTheme>).after(use_builtin_theme).in_set(FrameSet::Fit),
    );
}

/// Takes the theme inside the binary where none has been chosen, as in an app that has only our boards.
pub fn use_builtin_theme(mut active: ResMut<ActiveTheme>) -> Result {
    if !active.sprites.flag.path.is_empty() {
        return Ok(());
    }
    let theme = Theme::builtin().map_err(|problem| problem.to_string())?;
    *active = ActiveTheme::new(theme, Artwork::decode(builtin_assets::embedded(ICONS).unwrap_or_default()));
    Ok(())
}

pub fn color(Rgb([r, g, b]): Rgb) -> Color {
    Color::srgb_u8(r, g, b)
}

/// Bevy's UI ignores the camera's sRGB blending and writes linear values as they are. So its
/// colours and pictures are handed over in sRGB, but labelled as linear.
pub fn ui_color(rgb: Rgb) -> Color {
    let [r, g, b] = rgb.0.map(|channel| f32::from(channel) / 255.0);
    if blends_in_srgb() { Color::linear_rgb(r, g, b) } else { color(rgb) }
}

/// Paints each picture once, when it is first needed.
#[derive(SystemParam)]
pub struct Painter<'w> {
    pub theme: Res<'w, ActiveTheme>,
    images: ResMut<'w, Assets<Image>>,
    painted: ResMut<'w, PaintedImages>,
}

impl Painter<'_> {
    /// `cell_width` is that of the board that the tile is for.
    pub fn tile(&mut self, tile: Tile, shape: CellShape, size: UVec2, cell_width: u32) -> Handle<Image> {
        let sets = &mut self.painted.tiles;
        let index = sets.iter().position(|&(width, _)| width == cell_width).unwrap_or_else(|| {
            sets.truncate(MOST_TILE_SIZES - 1);
            sets.insert(0, (cell_width, HashMap::new()));
            0
        });
        let (number, outline) = match shape {
            CellShape::Square => (0, None),
            CellShape::Hex => (1, None),
            CellShape::Polygon(outline) => (Arc::as_ptr(outline).addr(), Some(outline)),
        };
        let paint =
            |(tile, ..): &TileKey| (self.images.add(tile.paint(&self.theme, shape, size).image()), outline.cloned());
        sets[index].1.entry((tile, number, size)).or_insert_with_key(paint).0.clone()
    }

    /// `None` where the theme has none.
    pub fn background(&mut self) -> Option<Background> {
        let file = Some(self.theme.sprites.background.contents()).filter(|file| !file.is_empty())?;
        let load = || {
            let Artwork { size, rgba, is_stencil } = Artwork::decode(file);
            let tint = if is_stencil { color(self.theme.colors.accent) } else { Color::WHITE };
            let image = if rgba.is_empty() { Image::transparent() } else { image_of(size, rgba) };
            Background { image: self.images.add(image), size: size.max(UVec2::ONE).as_vec2(), tint }
        };
        Some(self.painted.background.get_or_insert_with(load).clone())
    }

    /// A white ring around a faint disc.
    pub fn halo(&mut self, width: u32) -> Handle<Image> {
        let (mut pixmap, radius) = (Pixmap::new(UVec2::splat(width)), width as f32 / 2.0);
        let distance = |point: Vec2| point.distance(Vec2::splat(radius)) - radius * 0.94;
        pixmap.fill(Vec4::splat(0.2), distance);
        pixmap.fill(Vec4::ONE, |point| distance(point).abs() - radius * 0.04);
        self.images.add(pixmap.image())
    }

    /// `height` is in physical pixels.
    pub fn picture(&mut self, picture: &Picture, height: u32) -> Handle<Image> {
        let pictures = &mut self.painted.pictures;
        if let Some((.., handle)) = pictures.iter().find(|(it, size, _)| *size == height && it == picture) {
            return handle.clone();
        }
        let mut image = picture.paint(&self.theme, height).image();
        if blends_in_srgb() {
            // See `ui_color`.
            image.texture_descriptor.format = image.texture_descriptor.format.remove_srgb_suffix();
        }
        let handle = self.images.add(image);
        let of_data = pictures.iter().enumerate().rev().filter(|(_, (it, ..))| it.is_of_data());
        if let Some(oldest) = of_data.map(|(index, _)| index).nth(MOST_PICTURES_OF_DATA) {
            pictures.remove(oldest);
        }
        pictures.push((picture.clone(), height, handle.clone()));
        handle
    }
}
