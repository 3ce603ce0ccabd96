//! A pool of sprites that shows a board's quads. Cells have no sprites of their own, so a frame
//! costs what is in view and not what is on the board.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*};

use super::Drawing;
use crate::board::{component::Board, screen::Screen};

/// From the back to the front.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    Ground,
    Tile,
    Cover,
    Highlight,
    Cursor,
}

pub(crate) struct Quad {
    pub image: Handle<Image>,
    /// In physical pixels, from the window's top left corner.
    pub rect: Rect,
    pub tint: Color,
    pub depth: Depth,
}

/// Places the sprites for a `Camera2d` as Bevy spawns it: a unit is a logical pixel, from the window's middle, with y up.
pub(super) fn show_quads(
    mut drawings: Query<&mut Drawing>,
    mut sprites: Query<(&mut Sprite, &mut Transform)>,
    screen: Res<Screen>,
    mut commands: Commands,
) {
    for mut drawing in drawings.iter_mut().filter(|drawing| drawing.is_due) {
        let Drawing { is_due, quads, sprites: pool } = &mut *drawing;
        *is_due = false;
        for spare in pool.drain(quads.len().min(pool.len())..).rev() {
            commands.entity(spare).try_despawn();
        }
        let mut images = Vec::new();
        for (index, Quad { image, rect, tint, depth }) in quads.drain(..).enumerate() {
            // Sprites are batched while the image stays the same, so each image gets a depth of its own.
            let batch = images.iter().position(|&known| known == image.id()).unwrap_or_else(|| {
                images.push(image.id());
                images.len() - 1
            });
            let middle = (rect.center() - screen.size / 2.0) * Vec2::new(1.0, -1.0) / screen.pixel_ratio;
            let transform = Transform::from_translation(middle.extend(depth as u8 as f32 + batch as f32 / 1024.0));
            let wanted =
                Sprite { image, color: tint, custom_size: Some(rect.size() / screen.pixel_ratio), ..default() };
            match pool.get(index).and_then(|&entity| sprites.get_mut(entity).ok()) {
                Some((mut sprite, mut place)) => {
                    place.set_if_neq(transform);
                    if (&sprite.image, sprite.color, sprite.custom_size) != (&wanted.image, tint, wanted.custom_size) {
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
