//! Draws the theme's background behind the main board, whose area is the whole window.

use bevy::prelude::*;

use super::current::MainBoard;
use crate::{board::BoardPainter, frame_order::DrawSet};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(DrawSet::Background));
}

fn draw(main: Single<Entity, With<MainBoard>>, mut painter: BoardPainter) {
    if let Some(mut scene) = painter.scene(*main) {
        scene.put_background();
    }
}
