//! What variants add to the board: wrapped edges, tints, totals, the cells that a number counts, marks that break a
//! law, and the walker.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{BoardPainter, Scene, sprites::Depth};
use crate::{
    board::picking::Pointing,
    logic::{
        rules::{Cells, Face, GameState},
        variant::Tint,
    },
    theme::{Tile, color},
};

pub(super) fn draw_variants(boards: Query<(Entity, &Pointing)>, mut painter: BoardPainter) {
    for (entity, pointing) in &boards {
        let Some(mut scene) = painter.overlay(entity) else { continue };
        draw_wrapped_edges(&mut scene);
        draw_tints(&mut scene);
        scene.draw_totals();
        if scene.board.is_paused {
            continue;
        }
        let accent = color(scene.colors().accent);
        if let Some(number) = pointing.hovering.filter(|&cell| scene.face(cell).is_clue()) {
            let is_mine = |cell| GameState::supposed(scene.cells.get(cell)) == Some(true);
            for cell in scene.board.rules().counted_cells(number, is_mine) {
                scene.put(cell, Tile::Wash, Depth::Neighbours).tint = accent.with_alpha(0.16);
                scene.put(cell, Tile::Ring, Depth::Neighbours).tint = accent.with_alpha(0.55);
            }
        }
        if let Some(total) = pointing.total {
            scene.light_total(total);
        }
        draw_breaches(&mut scene);
        draw_walker(&mut scene, accent);
    }
}

fn draw_tints(scene: &mut Scene) {
    let rules = scene.board.rules();
    for cell in rules.variant.has_conditions().then(|| scene.visible_cells()).into_iter().flatten() {
        let tint = rules.tint(cell);
        if tint != Tint::default() {
            // It matters only where a mine may be, and must not blur a number.
            let alpha = if GameState::supposed(scene.cells.get(cell)) == Some(false) && !scene.board.is_paused {
                0.4
            } else {
                1.0
            };
            scene.put(cell, Tile::Tint(tint), Depth::Tint).tint.set_alpha(alpha);
        }
    }
}

fn draw_breaches(scene: &mut Scene) {
    let (breaches, danger) = (scene.board.breaches(&scene.cells), color(scene.colors().danger));
    for cell in BTreeSet::from_iter(breaches.into_iter().flat_map(|(_, cells)| cells)) {
        scene.put(cell, Tile::Wash, Depth::Highlight).tint = danger.with_alpha(0.2);
        scene.put(cell, Tile::Ring, Depth::Ring).tint = danger;
    }
}

/// Draws a faded row of the far side's cells all round, to show that the board wraps.
fn draw_wrapped_edges(scene: &mut Scene) {
    let (plane, fade) = (scene.viewport.plane(scene.grid()), color(scene.colors().background).with_alpha(0.66));
    for (cell, corner) in plane.echoes() {
        let rect = scene.viewport.place(corner.into(), plane.cell_size(cell).into());
        if !scene.viewport.area().intersect(rect).is_empty() {
            scene.put_at(rect, plane.shape(cell), scene.tile_of(scene.face(cell)), Depth::Tile);
            scene.put_at(rect, plane.shape(cell), Tile::Wash, Depth::Cover).tint = fade;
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
            scene.put(step, Tile::Ring, Depth::Neighbours).tint = accent.with_alpha(0.85);
        }
    }
    let label = game.rules().variant.text_of(scene.face(walker));
    scene.put(walker, Tile::Walker(label.map(Into::into)), Depth::Highlight);
}
