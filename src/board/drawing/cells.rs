//! Draws the cells from their components, and what the player's devices add to them.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    BoardPainter, Scene,
    animation::Animation,
    ground::draw_ground,
    overview::Overview,
    sprites::{Depth, Quad},
};
use crate::{
    board::{picking::Pointing, screen::Screen},
    content::mods::Style,
    logic::rules::{Action, Cell, Face, Pressure, Status},
    theme::{Tile, color},
};

/// The ring around a finger that holds, in logical pixels. It is wide enough to show.
const HALO: f32 = 96.0;

pub(super) fn draw_cells(boards: Query<(Entity, &Pointing, &Animation, &Overview)>, mut painter: BoardPainter) {
    for (entity, pointing, animation, overview) in &boards {
        let Some(mut scene) = painter.scene(entity) else { continue };
        draw_ground(&mut scene);
        let start = scene.board.marked_start(&scene.cells);
        if let Some(image) = overview.image.clone() {
            let rect = scene.viewport.place(Vec2::ZERO, scene.viewport.plane(scene.grid()).size().into());
            scene.quads.push(Quad { image, rect, tint: Color::WHITE, depth: Depth::Tile });
            for cell in [pointing.cursor, scene.board.game.walker(), start].into_iter().flatten() {
                scene.put_plain(
                    scene.viewport.cell_rect(scene.grid(), cell).inflate(2.0),
                    color(scene.colors().accent),
                    Depth::Cursor,
                );
            }
            continue;
        }
        let sunken = sunken_cells(&scene, pointing);
        for cell in scene.visible_cells() {
            match scene.face(cell) {
                _ if sunken.contains(&cell) => _ = scene.put(cell, Tile::Face(Face::Open(0)), Depth::Tile),
                Face::Covered if start == Some(cell) => _ = scene.put(cell, Tile::Start, Depth::Tile),
                face => draw_cell(&mut scene, cell, face, animation),
            }
        }
    }
}

pub(super) fn draw_cursor(boards: Query<(Entity, &Pointing)>, screen: Res<Screen>, mut painter: BoardPainter) {
    for (entity, pointing) in &boards {
        let Some(mut scene) = painter.scene(entity) else { continue };
        let accent = color(scene.colors().accent);
        if let Some(cursor) = pointing.cursor.filter(|_| scene.viewport.shows_sprites()) {
            scene.put(cursor, Tile::Cursor, Depth::Cursor);
        }
        if scene.board.is_paused {
            // Without a veil, a paused board would pass for a new game.
            scene.put_plain(scene.viewport.area(), color(scene.colors().background).with_alpha(0.65), Depth::Highlight);
        }
        if let Some(finger) = pointing.holding {
            let size = Vec2::splat(HALO * screen.scale).round();
            let (image, rect) = (scene.painter.halo(size.x as u32), Rect::from_center_size(finger.round(), size));
            scene.quads.push(Quad { image, rect, tint: accent, depth: Depth::Cursor });
        }
    }
}

/// The cells that are held down.
fn sunken_cells(scene: &Scene, pointing: &Pointing) -> Vec<Cell> {
    let Some((cell, pressure)) = pointing.pressing.filter(|_| scene.board.takes_moves()) else { return Vec::new() };
    if scene.board.game.walker().is_some() {
        return scene.board.game.targets(&scene.cells, Action::Open(cell));
    }
    let around = scene.board.rules().topology.around(cell).filter(|_| pressure == Pressure::Neighbours);
    around.chain([cell]).filter(|&cell| matches!(scene.face(cell), Face::Covered | Face::Question)).collect()
}

fn draw_cell(scene: &mut Scene, cell: Cell, face: Face, animation: &Animation) {
    if face == Face::Flag
        && let Some(progress) = animation.dropping(cell)
    {
        scene.put(cell, Tile::Face(Face::Covered), Depth::Tile);
        let flag = scene.put(cell, Tile::LooseFlag, Depth::Cover);
        let lift = Vec2::Y * flag.rect.height() * 0.22 * (1.0 - progress).powi(2);
        flag.rect = Rect { min: flag.rect.min - lift, max: flag.rect.max - lift };
        return;
    }
    let plane = scene.viewport.plane(scene.grid());
    let ending = animation.ending(|from| {
        Vec2::from(plane.centre(from)).distance(plane.centre(cell).into()) / Vec2::from(plane.size()).length()
    });
    let is_waiting_to_go_off = face == Face::Mine && ending == Some(0.0);
    let is_won = scene.board.game.status() == Status::Won;
    let is_flat = scene.painter.theme.style == Style::Flat;
    let tile = match face {
        Face::Flag if is_won && is_flat && ending != Some(0.0) => Tile::WonFlag,
        _ => scene.tile_of(if is_waiting_to_go_off { Face::Covered } else { face }),
    };
    let quad = scene.put(cell, tile, Depth::Tile);
    if let Some(progress) = ending.filter(|_| is_won && is_flat && face == Face::Flag) {
        // Each flag jumps as the light reaches it.
        let lift = Vec2::Y * quad.rect.height() * 0.18 * (progress * PI).sin();
        (quad.rect, quad.depth) = (Rect { min: quad.rect.min - lift, max: quad.rect.max - lift }, Depth::Flag);
    }
    if let Some(progress) = animation.uncovering(cell) {
        let cover = scene.put(cell, Tile::Face(Face::Covered), Depth::Cover);
        cover.rect = Rect::from_center_size(cover.rect.center(), cover.rect.size() * (1.0 - 0.5 * progress));
        cover.tint.set_alpha(1.0 - progress);
    }
    let flare = match (ending.filter(|&progress| progress > 0.0), scene.board.game.status()) {
        (Some(progress), Status::Won) => color(scene.colors().reward).with_alpha(0.6 * (progress * PI).sin()),
        (Some(progress), _) if face == Face::Mine => color(scene.colors().exploded).with_alpha(0.85 * (1.0 - progress)),
        _ => return,
    };
    scene.put(cell, Tile::Wash, Depth::Highlight).tint = flare;
}
