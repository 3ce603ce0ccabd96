//! The current theme's colours, fonts, pictures and sounds.
//!
//! Pictures are painted at the very size at which they are shown, so they are sharp at any zoom.

mod artwork;
mod canvas;
mod fonts;
mod picture;
mod sound;
mod tile;

use std::{collections::HashMap, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_asset_loader::prelude::*;

#[cfg(test)]
pub use self::fonts::own_font_for;
use self::{artwork::Artwork, canvas::Canvas};
pub use self::{
    canvas::image_of,
    fonts::Typesetter,
    picture::{Icon, Mood, Picture},
    tile::Tile,
};
use crate::{
    content::{
        builtin_assets,
        mods::{self, Mods, Rgb, THEMES, Theme},
    },
    logic::rules::Tiling,
    play::{Profile, Round, Stage, Step},
};

/// In linear light, dark text on a light ground comes out thin. But Bevy's sRGB blending asks for
/// texture views that WebGL2 lacks.
pub const BLENDS_IN_SRGB: bool = cfg!(not(target_family = "wasm"));

const HIGH_CONTRAST: &str = "high-contrast";
pub const TEXT_FONT: &str = "fonts/Inter-Medium.otf";

#[derive(AssetCollection, Resource)]
pub struct Lettering {
    #[asset(path = "fonts/Inter-Medium.otf")]
    pub regular: Handle<Font>,
    #[asset(path = "fonts/Inter-Bold.otf")]
    pub bold: Handle<Font>,
    #[asset(path = "icons/icons.png")]
    icons: Handle<Image>,
}

/// The shipped themes' sprites and sounds, by their paths within the themes' folder.
#[derive(Resource)]
struct Media {
    sprites: HashMap<String, Handle<Image>>,
    sounds: HashMap<String, Handle<AudioSource>>,
}

impl AssetCollection for Media {
    fn create(world: &mut World) -> Self {
        fn load<A: Asset>(world: &World, folder: &str) -> HashMap<String, Handle<A>> {
            let load = |path: &str| (path[THEMES.len() + 1..].to_owned(), world.load_asset(PathBuf::from(path)));
            builtin_assets::embedded_in(&format!("{THEMES}/{folder}")).map(load).collect()
        }
        Self { sprites: load(world, "sprites"), sounds: load(world, "sounds") }
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let Self { sprites, sounds } = Self::create(world);
        sprites.into_values().map(Handle::untyped).chain(sounds.into_values().map(Handle::untyped)).collect()
    }
}

/// Changes only when the theme does.
#[derive(Resource, Default)]
pub struct Skin {
    pub theme: Theme,
    icons: Artwork,
    flag: Artwork,
    mine: Artwork,
    digits: Artwork,
    faces: Artwork,
    counter: Artwork,
}

#[derive(Resource, Default)]
struct Painted {
    tile_form: (Tiling, u32),
    tiles: HashMap<Tile, Handle<Image>>,
    pictures: Vec<(Picture, u32, Handle<Image>)>,
}

pub fn plugin(app: &mut App) {
    let collections = LoadingStateConfig::new(Stage::Loading).load_collection::<Lettering>().load_collection::<Media>();
    app.init_resource::<Skin>()
        .init_resource::<Painted>()
        .init_resource::<fonts::Fonts>()
        .configure_loading_state(collections)
        .add_systems(PreUpdate, choose_theme.in_set(Step::Record))
        .add_systems(OnEnter(Stage::Running), |mut profile: ResMut<Profile>| profile.set_changed())
        .add_plugins(sound::plugin);
}

pub fn color(Rgb([r, g, b]): Rgb) -> Color {
    Color::srgb_u8(r, g, b)
}

/// Bevy's UI ignores the camera's sRGB blending and writes linear values as they are. So its
/// colours and pictures are handed over in sRGB, but labelled as linear.
pub fn ui_color(rgb: Rgb) -> Color {
    let [r, g, b] = rgb.0.map(|channel| f32::from(channel) / 255.0);
    if BLENDS_IN_SRGB { Color::linear_rgb(r, g, b) } else { color(rgb) }
}

fn choose_theme(
    (mods, profile, round): (Res<Mods>, Res<Profile>, Res<Round>),
    (lettering, media, images): (Res<Lettering>, Res<Media>, Res<Assets<Image>>),
    mut skin: ResMut<Skin>,
    mut painted: ResMut<Painted>,
    mut clear: ResMut<ClearColor>,
) {
    if mods.is_changed() {
        painted.pictures.clear();
    }
    let (chosen, system) = (profile.settings.theme.as_deref(), profile.system);
    let usual = if system.high_contrast {
        HIGH_CONTRAST
    } else if system.dark {
        "dark"
    } else {
        "light"
    };
    // Whoever needs contrast needs it whatever the preset would like.
    let needed = Some(chosen.unwrap_or(usual)).filter(|&id| id == HIGH_CONTRAST);
    let wishes = [needed, round.setup.theme.as_deref(), chosen, Some(usual)];
    let may_differ = mods.is_changed() || profile.is_changed() || round.is_changed();
    let theme = wishes.into_iter().flatten().filter(|_| may_differ).find_map(|id| mods.theme(id));
    let Some(theme) = theme.filter(|theme| *theme != skin.theme) else { return };

    let artwork =
        |handle: Option<&Handle<Image>>| handle.and_then(|it| images.get(it)).map(Artwork::of).unwrap_or_default();
    let sprite = |file: &mods::Media| match &file.bytes {
        Some(bytes) => Artwork::decode(bytes),
        None => artwork(media.sprites.get(&file.path)),
    };
    clear.0 = color(theme.colors.background);
    *painted = default();
    *skin = Skin {
        icons: artwork(Some(&lettering.icons)),
        flag: sprite(&theme.sprites.flag),
        mine: sprite(&theme.sprites.mine),
        digits: sprite(&theme.sprites.digits),
        faces: sprite(&theme.sprites.faces),
        counter: sprite(&theme.sprites.counter),
        theme,
    };
}

/// Paints each picture once, when it is first needed.
#[derive(SystemParam)]
pub struct Painter<'w> {
    pub skin: Res<'w, Skin>,
    pub images: ResMut<'w, Assets<Image>>,
    painted: ResMut<'w, Painted>,
}

impl Painter<'_> {
    pub fn tile(&mut self, tile: Tile, tiling: Tiling, size: UVec2) -> Handle<Image> {
        let Painted { tile_form, tiles, .. } = &mut *self.painted;
        if *tile_form != (tiling, size.x) {
            *tile_form = (tiling, size.x);
            tiles.clear();
        }
        tiles.entry(tile).or_insert_with(|| self.images.add(tile.paint(&self.skin, tiling, size).image())).clone()
    }

    /// A white ring around a faint disc.
    pub fn halo(&mut self, width: u32) -> Handle<Image> {
        let (mut canvas, radius) = (Canvas::new(UVec2::splat(width)), width as f32 / 2.0);
        let distance = |point: Vec2| point.distance(Vec2::splat(radius)) - radius * 0.94;
        canvas.fill(Vec4::splat(0.2), distance);
        canvas.fill(Vec4::ONE, |point| distance(point).abs() - radius * 0.04);
        self.images.add(canvas.image())
    }

    /// `height` is in physical pixels.
    pub fn picture(&mut self, picture: &Picture, height: u32) -> Handle<Image> {
        let pictures = &mut self.painted.pictures;
        if let Some((.., handle)) = pictures.iter().find(|(it, size, _)| *size == height && it == picture) {
            return handle.clone();
        }
        let mut image = picture.paint(&self.skin, height).image();
        if BLENDS_IN_SRGB {
            // See `ui_color`.
            image.texture_descriptor.format = image.texture_descriptor.format.remove_srgb_suffix();
        }
        let handle = self.images.add(image);
        pictures.push((picture.clone(), height, handle.clone()));
        handle
    }
}
