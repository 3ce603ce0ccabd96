//! The small map of a zoomed board. It frames what is in view, and a press on it goes there.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    board::{Board, CellReader, Viewport},
    commands::{Intent, player_commands},
    frame_order::UiSet,
    game::MainBoard,
    logic::message::say,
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

fn offer_map(
    ui: Widgets,
    main: Single<(Entity, Ref<Board>, &Viewport), With<MainBoard>>,
    cells: CellReader,
    mut slots: ResMut<Slots>,
    mut painted: Local<Option<Arc<Pixels>>>,
) {
    let (entity, board, viewport) = main.into_inner();
    painted.take_if(|_| board.is_changed() || ui.theme.is_changed() || ui.screen.is_changed() || !viewport.is_zoomed());
    if !viewport.is_zoomed() {
        return;
    }
    let layout = MapLayout::of(&board, viewport);
    let pixels = painted.get_or_insert_with(|| {
        let (size, plane, cells) = (layout.size.as_uvec2(), viewport.plane(board.grid()), cells.of(entity));
        let dot = |index: u32| {
            let at = UVec2::new(index % size.x, index / size.x).as_vec2() + 0.5;
            let cell = plane.cell_at(layout.point_at(at, viewport).into())?;
            Some(ui.colors().dot(board.shown_face(&cells, cell)))
        };
        Arc::new(Pixels { size, dots: (0..size.element_product()).map(dot).collect() })
    });
    let Rect { min, max } = viewport.part_in_view();
    let [min, max] =
        [min, max].map(|it| (layout.corner + viewport.turn(it) * layout.scale).clamp(Vec2::ZERO, layout.size));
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
