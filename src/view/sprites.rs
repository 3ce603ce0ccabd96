//! A pool of sprites that shows a list of quads. Cells have no sprites of their own, so a frame
//! costs what is in view and not what is on the board.

use bevy::{camera::visibility::NoFrustumCulling, ecs::system::SystemParam, prelude::*};

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Depth {
    Ground,
    Tile,
    Cover,
    Highlight,
    Cursor,
}

pub struct Quad {
    pub image: Handle<Image>,
    /// In the window's physical pixels.
    pub rect: Rect,
    pub tint: Color,
    pub depth: Depth,
}

#[derive(Component)]
pub struct Pooled;

#[derive(SystemParam)]
pub struct SpritePool<'w, 's> {
    sprites: Query<'w, 's, (Entity, &'static mut Sprite, &'static mut Transform), With<Pooled>>,
    commands: Commands<'w, 's>,
}

impl SpritePool<'_, '_> {
    pub fn show(&mut self, quads: Vec<Quad>) {
        let mut images = Vec::new();
        let mut spare = self.sprites.iter_mut();
        for Quad { image, rect, tint, depth } in quads {
            // Sprites are batched while the image stays the same, so each image gets a depth of its own.
            let batch = images.iter().position(|&known| known == image.id()).unwrap_or_else(|| {
                images.push(image.id());
                images.len() - 1
            });
            let z = depth as u8 as f32 + batch as f32 / 1024.0;
            let transform = Transform::from_translation((rect.center() * Vec2::new(1.0, -1.0)).extend(z));
            let wanted = Sprite { image, color: tint, custom_size: Some(rect.size()), ..default() };
            match spare.next() {
                Some((_, mut sprite, mut place)) => {
                    place.set_if_neq(transform);
                    if (&sprite.image, sprite.color, sprite.custom_size) != (&wanted.image, tint, wanted.custom_size) {
                        *sprite = wanted;
                    }
                }
                None => _ = self.commands.spawn((Pooled, wanted, transform, NoFrustumCulling)),
            }
        }
        for (entity, ..) in spare {
            self.commands.entity(entity).despawn();
        }
    }
}
