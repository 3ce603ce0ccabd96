//! The small map of a zoomed board. It frames what is in view, and a press on it goes there.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    board::{Board, CellReader, Viewport},
    commands::{Intent, player_commands},
    frame_order::UiSet,
    game::{GameMessages, MainBoard},
    logic::{
        message::say,
        rules::{Cell, Grid},
    },
    theme::{Picture, Pixels, ui_color},
    ui::{CONTROL_SIZE, Control, Element, GAP, Role, SliderMoved, Slot, Slots, Widgets},
};

/// The largest that it is, in logical pixels.
const LARGEST: Vec2 = Vec2::new(120.0, 48.0);
const SMALLEST_FRAME: f32 = 5.0;

/// The map has been let go, which does nothing more.
#[derive(Event, Clone, Debug, PartialEq)]
struct ReleaseMap;

player_commands!(AtOnce: ReleaseMap);

pub fn plugin(app: &mut App) {
    app.add_observer(go_to_press).add_systems(Update, offer_map.in_set(UiSet::Offer));
}

/// How the board lies on the map, as it is turned on screen.
struct MapLayout {
    size: Vec2,
    /// The board's corner, and the pixels to a cell's width.
    corner: Vec2,
    scale: f32,
}

impl MapLayout {
    fn of(board: &Board, viewport: &Viewport) -> Self {
        let extent = viewport.turn(viewport.plane(board.grid()).size().into());
        let scale = (LARGEST / extent).min_element();
        let size = (extent * scale).round().max(Vec2::splat(CONTROL_SIZE));
        Self { size, corner: (size - extent * scale) / 2.0, scale }
    }

    /// From the map to the board's plane.
    fn point_at(&self, at: Vec2, viewport: &Viewport) -> Vec2 {
        viewport.turn((at - self.corner) / self.scale)
    }

    /// From the board's plane to the nearest point of the map.
    fn place_of(&self, point: Vec2, viewport: &Viewport) -> Vec2 {
        (self.corner + viewport.turn(point) * self.scale).clamp(Vec2::ZERO, self.size)
    }

    /// The cell under each dot, row by row.
    fn cells(&self, grid: &Grid, viewport: &Viewport) -> Vec<Option<Cell>> {
        let (size, plane) = (self.size.as_uvec2(), viewport.plane(grid));
        let dots = |min: UVec2, max: UVec2| (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| uvec2(x, y)));
        let point = |dot: UVec2| self.point_at(dot.as_vec2() + 0.5, viewport).into();
        if grid.patch().is_none() {
            return dots(UVec2::ZERO, size).map(|dot| plane.cell_at(point(dot))).collect();
        }
        // Finding the tile at a point asks every tile, so each tile looks for its dots instead.
        let mut cells = vec![None; size.element_product() as usize];
        for cell in grid.cells() {
            let corner = Vec2::from(plane.corner(cell));
            let [min, max] = [corner, corner + Vec2::from(plane.cell_size(cell))].map(|it| self.place_of(it, viewport));
            for dot in dots(min.as_uvec2(), max.ceil().as_uvec2()).filter(|&dot| plane.tile_covers(cell, point(dot))) {
                cells[(dot.y * size.x + dot.x) as usize] = Some(cell);
            }
        }
        cells
    }
}

fn go_to_press(moved: On<SliderMoved>, mut main: Single<(&Board, &mut Viewport), With<MainBoard>>) {
    if moved.intent == Intent::from(ReleaseMap) {
        let (board, viewport) = &mut *main;
        let layout = MapLayout::of(board, viewport);
        let way = viewport.part_in_view().center() - layout.point_at(moved.share * layout.size, viewport);
        let by = viewport.turn(way) * viewport.cell;
        viewport.pan(by);
    }
}

/// `painted` is the picture, and whether it is of a paused board.
fn offer_map(
    ui: Widgets,
    main: Single<(Entity, &Board, &Viewport), With<MainBoard>>,
    cells: CellReader,
    mut news: GameMessages,
    mut slots: ResMut<Slots>,
    mut painted: Local<Option<(Arc<Pixels>, bool)>>,
) {
    let (entity, board, viewport) = *main;
    let has_new_cells = news.last_turn().is_some() | news.reset().is_some();
    let is_stale = has_new_cells || ui.theme.is_changed() || ui.screen.is_changed() || !viewport.is_zoomed();
    painted.take_if(|(_, was_paused)| is_stale || *was_paused != board.is_paused);
    if !viewport.is_zoomed() {
        return;
    }
    let layout = MapLayout::of(board, viewport);
    let (pixels, _) = painted.get_or_insert_with(|| {
        let cells = cells.of(entity);
        let dot = |cell: Option<Cell>| Some(ui.colors().dot(board.shown_face(&cells, cell?)));
        let dots = layout.cells(board.grid(), viewport).into_iter().map(dot).collect();
        (Arc::new(Pixels { size: layout.size.as_uvec2(), dots }), board.is_paused)
    });
    let Rect { min, max } = viewport.part_in_view();
    let [min, max] = [min, max].map(|it| layout.place_of(it, viewport));
    let size = (max - min).max(Vec2::splat(SMALLEST_FRAME)).round();
    let corner = (min.midpoint(max) - size / 2.0).clamp(Vec2::ZERO, layout.size - size).round();
    let frame = Element { edges: Some(BorderColor::all(ui_color(ui.colors().text))), ..default() };
    let frame = frame.sized(size.x, size.y).pinned([px(corner.x), auto(), px(corner.y), auto()]);
    let control = Control { is_slider: true, name: Some(say!("map").into()), ..Control::new(ReleaseMap) };
    let map = Element::row(0.0)
        .acting_as(Role::Control(control))
        .styled(|node| node.margin = UiRect::horizontal(px(GAP)))
        .with(Element::picture(Picture::Pixels(pixels.clone()), layout.size.y))
        .with(frame.styled(|node| node.border = UiRect::all(px(1))));
    slots.fill(Slot::Map, map);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{app::testing::Player, content::setup::Options};

    #[test]
    fn each_dot_of_a_tiled_board_shows_the_tile_under_it() {
        let player = Player::new(Options::of_preset("triangles"));
        let (board, viewport) = (player.main::<Board>(), player.main::<Viewport>());
        let (layout, plane) = (MapLayout::of(board, viewport), viewport.plane(board.grid()));
        let width = layout.size.x as u32;
        for (index, cell) in (0..).zip(layout.cells(board.grid(), viewport)) {
            let point = layout.point_at(uvec2(index % width, index / width).as_vec2() + 0.5, viewport).into();
            assert_eq!(cell.is_some(), plane.cell_at(point).is_some());
            assert!(cell.is_none_or(|cell| plane.tile_covers(cell, point)));
        }
    }
}
