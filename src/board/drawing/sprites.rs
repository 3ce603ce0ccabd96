//! A pool of sprites that shows a board's quads. Cells have no sprites of their own, so a frame
//! costs what is in view and not what is on the board.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::Drawing;
use crate::board::{component::Board, screen::Screen, viewport::Viewport};

/// From the back to the front.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    Background,
    /// The line around the ground.
    Edge,
    Ground,
    Tile,
    Cover,
    Pencil,
    /// The marks of cells that a variant's rules single out.
    Tint,
    Highlight,
    Blanking,
    FaintShading,
    Shading,
    Mark,
    Flag,
    /// Outlines of the cells that a number counts, or that the walker can step to.
    Neighbours,
    Ring,
    Cursor,
    /// Behind the totals at the edge.
    Band,
    Label,
}

pub(crate) struct Quad {
    pub image: Handle<Image>,
    /// In physical pixels, from the window's top left corner.
    pub rect: Rect,
    pub tint: Color,
    pub depth: Depth,
}

impl Quad {
    /// The sprite for the part of it that is `shown`, so that a zoomed board does not cover its neighbour.
    fn sprite_of(self, shown: Rect, images: &Assets<Image>, screen: &Screen) -> Sprite {
        let whole = self.rect;
        let image_size = || images.get(&self.image).map_or(Vec2::ONE, Image::size_f32);
        let texel = |point: Vec2| (point - whole.min) / whole.size() * image_size();
        let rect = (shown != whole).then(|| Rect { min: texel(shown.min), max: texel(shown.max) });
        let custom_size = Some(shown.size() / screen.pixel_ratio);
        Sprite { image: self.image, color: self.tint, custom_size, rect, ..default() }
    }
}

/// Places the sprites for a `Camera2d` as Bevy spawns it: a unit is a logical pixel, from the window's middle, with y
/// up.
pub(super) fn show_quads(
    mut drawings: Query<(&mut Drawing, &Viewport)>,
    images: Res<Assets<Image>>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    screen: Res<Screen>,
    mut commands: Commands,
) {
    for (mut drawing, viewport) in drawings.iter_mut().filter(|(drawing, _)| drawing.is_due) {
        let Drawing { is_due, quads, sprites: pool } = &mut *drawing;
        *is_due = false;
        let area = viewport.area();
        quads.retain(|quad| !quad.rect.intersect(area).is_empty());
        for spare in pool.drain(quads.len().min(pool.len())..).rev() {
            commands.entity(spare).try_despawn();
        }
        let mut batches = Vec::new();
        for (index, quad) in quads.drain(..).enumerate() {
            // Sprites are batched while the image stays the same, so each image gets a depth of its own.
            let batch = batches.iter().position(|&known| known == quad.image.id()).unwrap_or_else(|| {
                batches.push(quad.image.id());
                batches.len() - 1
            });
            let shown = quad.rect.intersect(area);
            let middle = (shown.center() - screen.size / 2.0) * Vec2::new(1.0, -1.0) / screen.pixel_ratio;
            let transform = Transform::from_translation(middle.extend(quad.depth as u8 as f32 + batch as f32 / 1024.0));
            let wanted = quad.sprite_of(shown, &images, &screen);
            match pool.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
                Some((mut sprite, mut place)) => {
                    place.set_if_neq(transform);
                    let looks = |it: &Sprite| (it.image.id(), it.color, it.custom_size, it.rect);
                    if looks(&sprite) != looks(&wanted) {
                        *sprite = wanted;
                    }
                }
                None => {
                    let sprite = commands.spawn((wanted, transform, NoFrustumCulling)).id();
                    pool.resize(pool.len().max(index + 1), sprite);
                    pool[index] = sprite;
                }
            }
        }
    }
}

pub(super) fn despawn_sprites(removed: On<Remove, Board>, mut drawings: Query<&mut Drawing>, mut commands: Commands) {
    let Ok(mut drawing) = drawings.get_mut(removed.entity) else { return };
    for sprite in drawing.sprites.drain(..) {
        commands.entity(sprite).try_despawn();
    }
}
