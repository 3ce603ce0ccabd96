//! What variants add to the board: wrapped edges, the cells that a number counts, and the walker.

use bevy::prelude::*;

use super::{BoardPainter, Scene, sprites::Depth};
use crate::{
    board::picking::Pointing,
    logic::rules::Face,
    theme::{Tile, color},
};

pub(super) fn draw_variants(boards: Query<(Entity, &Pointing)>, mut painter: BoardPainter) {
    for (entity, pointing) in &boards {
        let Some(mut scene) = painter.overlay(entity) else { continue };
        draw_wrapped_edges(&mut scene);
        if scene.board.is_paused {
            continue;
        }
        let accent = color(scene.colors().accent);
        if let Some(number) = pointing.hovering.filter(|&cell| matches!(scene.face(cell), Face::Open(_))) {
            for cell in scene.board.rules().topology.around(number) {
                scene.put(cell, Tile::Wash, Depth::Highlight).tint = accent.with_alpha(0.16);
                scene.put(cell, Tile::Ring, Depth::Neighbours).tint = accent.with_alpha(0.55);
            }
        }
        draw_walker(&mut scene, accent);
    }
}

/// Draws a faded row of the far side's cells all round, to show that the board wraps.
fn draw_wrapped_edges(scene: &mut Scene) {
    let (plane, fade) = (scene.viewport.plane(scene.grid()), color(scene.colors().background).with_alpha(0.66));
    for (cell, corner) in plane.echoes() {
        let rect = scene.viewport.place(corner.into(), plane.cell_size().into());
        if !scene.viewport.area().intersect(rect).is_empty() {
            scene.put_at(rect, Tile::Face(scene.face(cell)), Depth::Tile);
            scene.put_at(rect, Tile::Wash, Depth::Cover).tint = fade;
        }
    }
}

fn draw_walker(scene: &mut Scene, accent: Color) {
    let game = &scene.board.game;
    let (Some(walk), Some(walker)) = (&game.rules().walk, game.walker()) else { return };
    if scene.face(walk.to) == Face::Covered {
        scene.put(walk.to, Tile::Goal, Depth::Highlight);
    }
    for step in walk.steps.around(walker) {
        if game.can_step(&scene.cells, step) {
            scene.put(step, Tile::Ring, Depth::Neighbours).tint = accent.with_alpha(0.4);
        }
    }
    let count = if let Face::Open(count) = scene.face(walker) { Some(count) } else { None };
    scene.put(walker, Tile::Walker(count), Depth::Highlight);
}
