//! Shares out the window: the interface's scale, and the room that the bar and the status panel leave for the board.

use bevy::prelude::*;

use super::{
    bar::BAR_HEIGHT,
    widgets::{GAP, LARGE_GAP},
};
use crate::{
    board::{BoardArea, Screen, measure_screen},
    frame_order::FrameSet,
    game::{MainBoard, Mode, Profile},
};

/// The interface is never enlarged so far that less than this is left, in logical pixels.
const SMALLEST_SCREEN: Vec2 = Vec2::new(360.0, 400.0);

/// What a feature's panel takes from the board at the left and the top, and at the right and the bottom.
#[derive(Resource, Default, PartialEq)]
pub struct RoomBesideBoard(pub [Vec2; 2]);

pub fn can_enlarge(screen: &Screen) -> bool {
    (screen.logical() / SMALLEST_SCREEN).min_element() > 1.01
}

pub fn plugin(app: &mut App) {
    app.init_resource::<RoomBesideBoard>()
        .add_systems(First, scale_interface.before(measure_screen))
        .add_systems(PreUpdate, leave_room_for_panels.in_set(FrameSet::Respond));
}

fn scale_interface(window: Single<&Window>, profile: Res<Profile>, ui_scale: ResMut<UiScale>) {
    // A minimised window has no size, and should come back as it was.
    if window.physical_size().min_element() > 0 {
        let most = (window.size() / SMALLEST_SCREEN).min_element().max(1.0);
        ui_scale
            .map_unchanged(|scale| &mut scale.0)
            .set_if_neq((profile.settings.scale as f32 / 100.0).clamp(0.5, most));
    }
}

/// The status panel's room is always kept free, so that nothing moves when a result appears.
pub fn leave_room_for_panels(
    screen: Res<Screen>,
    taken: Res<RoomBesideBoard>,
    mode: Res<State<Mode>>,
    area: Single<&mut BoardArea, With<MainBoard>>,
) {
    let panel_height = match (mode.get(), screen.is_narrow()) {
        (Mode::Play | Mode::Trial, true) => 116.0,
        (Mode::Play | Mode::Trial, false) => 64.0,
        (_, true) => 176.0,
        (_, false) => 156.0,
    };
    let side = if screen.is_narrow() { GAP } else { LARGE_GAP };
    let margins = [Vec2::new(side, BAR_HEIGHT + GAP) + taken.0[0], Vec2::new(side, panel_height + GAP) + taken.0[1]];
    area.into_inner().map_unchanged(|area| &mut area.margins).set_if_neq(margins);
}
