//! Draws what lies under the tiles: a slab in the board's shape or a bevelled frame, and the signs of its floors.

use bevy::prelude::*;

use super::{Depth, Scene};
use crate::{
    board::totals,
    content::mods::Style,
    logic::rules::{Status, Tiling, Wrap},
    theme::{Tile, color},
};

/// How many of the floors below peep out from under one.
const MOST_FLOORS_BELOW: u32 = 3;
/// With more cells in view, the slab is a plain rectangle, which takes no sprites for each.
const MOST_SHAPED: usize = 3_000;
/// With more floors they have no signs, each of which is a picture of its own.
const MOST_SIGNS: u32 = 200;

pub(super) fn draw_ground(scene: &mut Scene) {
    let (grid, viewport) = (scene.grid(), scene.viewport);
    let (plane, is_flat) = (viewport.plane(grid), scene.painter.theme.style == Style::Flat);
    let is_rectangle = grid.tiling == Tiling::Square && grid.holes.is_empty();
    let is_shaped =
        is_flat && !is_rectangle && viewport.shows_sprites() && scene.visible_cells().nth(MOST_SHAPED).is_none();
    // Between rows of floors there is room only for small signs.
    let is_in_line = plane.is_line();
    for layer in 0..grid.layers {
        let rect = viewport.place(plane.layer_corner(layer).into(), plane.layer_size().into());
        if rect.inflate(2.0 * viewport.cell).intersect(viewport.area()).is_empty() {
            continue;
        }
        if !is_flat {
            draw_frame(scene, rect, is_rectangle && grid.wrap == Wrap::None);
        } else if !is_shaped {
            draw_slab(scene, rect, if is_in_line { (grid.layers - 1 - layer).min(MOST_FLOORS_BELOW) } else { 0 });
        }
        if (2..=MOST_SIGNS).contains(&grid.layers) && viewport.shows_sprites() {
            draw_floor_sign(scene, layer, rect, if is_in_line { 0.74 } else { 0.56 });
        }
    }
    if is_shaped {
        draw_shaped_slab(scene);
    }
}

/// The slab's measures in pixels, and its colours.
struct Slab {
    /// How far it reaches beyond the cells.
    rim: f32,
    line: f32,
    /// How much of its side shows below it.
    lip: f32,
    top: Color,
    edge: Color,
}

impl Slab {
    fn of(scene: &Scene) -> Self {
        let (colors, viewport) = (scene.colors(), scene.viewport);
        // The far side's cells stand right beside a board that wraps.
        let rim = if scene.grid().wrap == Wrap::None { viewport.rim() } else { 1.0 };
        let rim = if totals::has_lines(scene.board.rules()) { (rim / 2.0).ceil() } else { rim };
        let edge = if scene.board.game.status() == Status::Won { colors.reward } else { colors.board_edge() };
        let (line, lip) = (viewport.scale().round().max(1.0), (rim / 2.0).round());
        Self { rim, line, lip, top: color(colors.board), edge: color(edge) }
    }
}

fn draw_slab(scene: &mut Scene, cells: Rect, floors_below: u32) {
    let Slab { rim, line, lip, top, edge } = Slab::of(scene);
    let radius = (rim + scene.viewport.cell * 0.14).min(cells.size().min_element() / 2.0).floor().max(1.0);
    let (face, mut side) = (cells.inflate(rim), cells.inflate(rim + line));
    side.max.y += lip;
    put_rounded_border(scene, side, radius + line, edge, Depth::Edge);
    put_rounded_border(scene, face, radius, top, Depth::Ground);
    scene.put_plain(face.inflate(-radius), top, Depth::Ground);
    for below in (1..=floors_below).map(|below| below as f32) {
        let (inset, top) = (radius + below * 1.5 * rim, side.max.y + below * (lip + line) - lip + line);
        let strip =
            Rect { min: Vec2::new(side.min.x + inset, top), max: Vec2::new(side.max.x - inset, top + lip - line) };
        scene.put_plain(strip, edge, Depth::Edge);
    }
}

/// Fills a rounded rectangle from its outline to `radius` within it.
fn put_rounded_border(scene: &mut Scene, outer: Rect, radius: f32, tint: Color, depth: Depth) {
    let inner = outer.inflate(-radius);
    for (x, y) in [inner.min.x, inner.max.x].into_iter().flat_map(|x| [(x, inner.min.y), (x, inner.max.y)]) {
        scene.put_label(Rect::from_center_half_size(Vec2::new(x, y), Vec2::splat(radius)), Tile::Dot, depth).tint =
            tint;
    }
    for side in [
        Rect::new(inner.min.x, outer.min.y, inner.max.x, inner.min.y),
        Rect::new(inner.min.x, inner.max.y, inner.max.x, outer.max.y),
        Rect::new(outer.min.x, inner.min.y, inner.min.x, inner.max.y),
        Rect::new(inner.max.x, inner.min.y, outer.max.x, inner.max.y),
    ] {
        scene.put_plain(side, tint, depth);
    }
}

/// A piece under each cell, which together make the board's own outline.
fn draw_shaped_slab(scene: &mut Scene) {
    let (Slab { rim, line, lip, top, edge }, grid) = (Slab::of(scene), scene.grid());
    for cell in scene.visible_cells() {
        let (rect, shape) = (scene.viewport.cell_rect(grid, cell), scene.viewport.plane(grid).shape(cell));
        scene.put_at(rect.inflate(rim), shape, Tile::Ground(rim as u32), Depth::Ground).tint = top;
        let reach = rim + line + (lip / 2.0).floor();
        let (Rect { min, max }, down) = (rect.inflate(reach), Vec2::Y * (lip / 2.0).floor());
        scene.put_at(Rect { min: min + down, max: max + down }, shape, Tile::Ground(reach as u32), Depth::Edge).tint =
            edge;
    }
}

fn draw_frame(scene: &mut Scene, rect: Rect, is_sunken: bool) {
    let [ground, shadow, light] = [scene.colors().board, scene.colors().shadow, scene.colors().light].map(color);
    scene.put_plain(rect, ground, Depth::Ground);
    let outer = rect.inflate((scene.viewport.cell / 10.0).round().clamp(1.0, 5.0));
    let sides = [
        (outer.min, Vec2::new(outer.max.x, rect.min.y), shadow),
        (Vec2::new(outer.min.x, rect.min.y), Vec2::new(rect.min.x, outer.max.y), shadow),
        (Vec2::new(rect.max.x, rect.min.y), outer.max, light),
        (Vec2::new(rect.min.x, rect.max.y), outer.max, light),
    ];
    for (min, max, tint) in sides.into_iter().filter(|_| is_sunken) {
        scene.put_plain(Rect { min, max }, tint, Depth::Ground);
    }
}

/// A floor's number and its place in the stack: above floors that stand in rows, and beside those in a column.
fn draw_floor_sign(scene: &mut Scene, index: u32, floor: Rect, share_of_cell: f32) {
    let (rules, cell) = (scene.board.rules(), scene.viewport.cell);
    let (side, is_column) = ((cell * share_of_cell).round(), scene.viewport.plane(scene.grid()).is_column());
    let away = (totals::border(rules) - totals::FLOOR_SIGN) * cell + scene.viewport.rim() + side * 0.6;
    let (middle, along) = match is_column {
        true => (Vec2::new(floor.min.x - away, floor.center().y), Vec2::Y),
        false => (Vec2::new(floor.center().x, floor.min.y - away), Vec2::X),
    };
    let place = |step: f32| {
        let min = (middle + along * step * side - side / 2.0).round();
        Rect { min, max: min + side }
    };
    scene.put_label(place(-0.5), Tile::Floor { index, count: scene.grid().layers }, Depth::Tile);
    let ink = color(scene.colors().muted);
    scene.put_label(place(0.5), Tile::Figure((index + 1).to_string().into()), Depth::Tile).tint = ink;
}
