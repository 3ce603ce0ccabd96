//! The tools under the board while no card shows: the switch for taps, and the buttons that zoom.

use bevy::prelude::*;

use super::{
    element::{Element, Role},
    input::AddShortcut,
    status_panel::at_bottom,
    widgets::{CONTROL_SIZE, SMALL_GAP, Weight, Widgets},
};
use crate::{
    board::{Board, TouchMode, Viewport},
    commands::player_commands,
    content::settings::KeyAction,
    game::MainBoard,
    logic::message::say,
    theme::Icon,
};

/// Cells smaller than this are hard to hit, so the zoom buttons are offered.
const SMALL_CELL: f32 = 18.0;
const ZOOM_STEP: f32 = 1.5;

/// Makes a tap flag, or with `false` open. Holding does the other.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TapsFlag(pub bool);

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Zoom {
    In,
    Out,
    ToFit,
}

player_commands!(AtOnce: TapsFlag, Zoom);

pub fn plugin(app: &mut App) {
    app.add_shortcut(KeyAction::ZoomIn, Zoom::In)
        .add_shortcut(KeyAction::ZoomOut, Zoom::Out)
        .add_shortcut(KeyAction::ZoomToFit, Zoom::ToFit)
        .add_observer(zoom)
        .add_observer(|switch: On<TapsFlag>, mut touch: ResMut<TouchMode>| touch.taps_flag = switch.0);
}

fn zoom(zoom: On<Zoom>, mut viewport: Single<&mut Viewport, With<MainBoard>>) {
    let factor = match *zoom {
        Zoom::In => ZOOM_STEP,
        Zoom::Out => ZOOM_STEP.recip(),
        Zoom::ToFit => 0.0,
    };
    viewport.zoom(factor, None);
}

pub(super) fn tools(
    ui: &Widgets,
    touch: &TouchMode,
    board: &Board,
    viewport: &Viewport,
    map: Option<Element>,
) -> Element {
    let tray =
        |tools: Element| ui.raised(tools.padded(SMALL_GAP, SMALL_GAP).acting_as(Role::Panel), ui.colors().panel, 14.0);
    let zoom = zoom_buttons(ui, viewport).map(|buttons| {
        let both = if ui.screen.is_narrow() { Element::column(SMALL_GAP) } else { Element::row(SMALL_GAP) };
        tray(both.styled(|node| node.align_items = AlignItems::Center).with(map).with(buttons))
    });
    let row = match (flag_switch(ui, touch, board, 64.0).map(tray), zoom) {
        (Some(switch), None) => at_bottom(Some(switch), JustifyContent::Center),
        (Some(switch), zoom) => at_bottom(Some(switch), JustifyContent::SpaceBetween).with(zoom),
        (None, zoom) => at_bottom(zoom, JustifyContent::End),
    };
    row.styled(|node| node.align_items = AlignItems::End)
}

pub(super) fn flag_switch(ui: &Widgets, touch: &TouchMode, board: &Board, half_width: f32) -> Option<Element> {
    let half = |icon, name, flags| {
        ui.icon_button(icon, name, TapsFlag(flags), Weight::strong_if(touch.taps_flag == flags))
            .sized(half_width, CONTROL_SIZE)
    };
    touch.has_switch_for(board).then(|| {
        Element::row(SMALL_GAP).with(half(Icon::Spade, say!("taps-open"), false)).with(half(
            Icon::Flag,
            say!("taps-flag"),
            true,
        ))
    })
}

fn zoom_buttons(ui: &Widgets, viewport: &Viewport) -> Option<Element> {
    let button = |icon, label, key, zoom: Zoom, enabled| {
        ui.keyed_icon(icon, label, zoom, Weight::Plain, key).enabled_if(enabled)
    };
    (viewport.is_zoomed() || viewport.cell < SMALL_CELL * ui.screen.scale && !viewport.has_chosen_size()).then(|| {
        Element::row(SMALL_GAP)
            .with(button(Icon::Minus, say!("zoom-out"), KeyAction::ZoomOut, Zoom::Out, viewport.is_zoomed()))
            .with(button(Icon::Plus, say!("zoom-in"), KeyAction::ZoomIn, Zoom::In, viewport.can_zoom_in()))
            .with(button(Icon::Fit, say!("zoom-to-fit"), KeyAction::ZoomToFit, Zoom::ToFit, viewport.is_zoomed()))
    })
}
