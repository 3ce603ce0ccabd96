//! Shares out the window: the interface's scale, and the room that the bar and the status panel leave for the board.

use bevy::prelude::*;

use super::{
    bar::BAR_HEIGHT,
    dialog::Dialog,
    status_panel::CRAMPED_WIDTHS,
    widgets::{GAP, LARGE_GAP},
};
use crate::{
    board::{BoardArea, Screen, Viewport, measure_screen},
    frame_order::FrameSet,
    game::{MainBoard, Mode, Profile},
    platform::messages::FittedWindow,
};

/// The interface is never enlarged so far that less than this is left, in logical pixels.
const SMALLEST_SCREEN: Vec2 = Vec2::new(360.0, 400.0);

const LOW_WINDOW: f32 = 480.0;
const ROOM_FOR_DIALOGS: Vec2 = Vec2::new(480.0, 640.0);
/// A window is fitted to its board this often, since its margins depend on its size.
const FITTINGS: u32 = 3;

#[derive(Clone, Copy)]
pub enum SidePanel {
    Rules,
    Figures,
    Ghost,
}

/// What a panel takes from the board, in logical pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Claim {
    /// At the left and the top, and at the right and the bottom.
    pub margins: [Vec2; 2],
    /// The height that it needs beside the board.
    pub height: f32,
}

/// By [`SidePanel`].
#[derive(Resource, Default)]
pub struct RoomBesideBoard([Claim; 3]);

impl RoomBesideBoard {
    pub fn claim(&mut self, panel: SidePanel, claim: Claim) {
        self.0[panel as usize] = claim;
    }

    pub fn of(&self, panel: SidePanel) -> Claim {
        self.0[panel as usize]
    }
}

pub fn can_enlarge(screen: &Screen) -> bool {
    (screen.logical() / SMALLEST_SCREEN).min_element() > 1.01
}

pub fn plugin(app: &mut App) {
    app.init_resource::<RoomBesideBoard>()
        .add_systems(First, scale_interface.before(measure_screen))
        .add_systems(PreUpdate, leave_room_for_panels.in_set(FrameSet::Respond))
        .add_systems(Update, fit_window_to_board);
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

pub fn status_panel_height(mode: Mode, is_narrow: bool) -> f32 {
    match (mode, is_narrow) {
        (Mode::Play | Mode::Trial, true) => 116.0,
        (Mode::Play | Mode::Trial, false) => 64.0,
        (_, true) => 176.0,
        (_, false) => 156.0,
    }
}

/// The status panel's room is always kept free, so that nothing moves when a result appears.
pub fn leave_room_for_panels(
    screen: Res<Screen>,
    taken: Res<RoomBesideBoard>,
    mode: Res<State<Mode>>,
    profile: Res<Profile>,
    area: Single<&mut BoardArea, With<MainBoard>>,
) {
    let panel_height = status_panel_height(**mode, screen.is_narrow());
    let side = if screen.is_narrow() { GAP } else { LARGE_GAP };
    // Only large cells have a slab that needs the room.
    let below = if screen.logical().y < LOW_WINDOW { GAP } else { side };
    let own = [Vec2::new(side, BAR_HEIGHT + GAP), Vec2::new(side, panel_height + below)];
    let (mut area, cell_size) = (area.into_inner(), profile.cell_size().map(|size| size as f32));
    let margins = [0, 1].map(|end| own[end] + taken.0.iter().map(|claim| claim.margins[end]).sum::<Vec2>());
    area.reborrow().map_unchanged(|area| &mut area.margins).set_if_neq(margins);
    area.map_unchanged(|area| &mut area.cell_size).set_if_neq(cell_size);
}

/// Only a change of the board, the screen or the settings fits it anew, so that the player can still resize it.
fn fit_window_to_board(
    main: Single<(&BoardArea, &Viewport), With<MainBoard>>,
    taken: Res<RoomBesideBoard>,
    screen: Res<Screen>,
    mode: Res<State<Mode>>,
    dialog: Res<State<Dialog>>,
    profile: Res<Profile>,
    mut fitted: ResMut<FittedWindow>,
    mut fittings: Local<(Option<(Vec2, f32, [bool; 3])>, u32)>,
) {
    let (area, viewport) = *main;
    let Some(cell) = area.cell_size else {
        fitted.set_if_neq(FittedWindow(None));
        return;
    };
    let about = Some((viewport.extent(), cell, taken.0.map(|claim| claim != default())));
    if std::mem::replace(&mut fittings.0, about) != about
        || mode.is_changed()
        || dialog.is_changed()
        || profile.is_changed()
    {
        fittings.1 = 0;
    }
    let enlarged = screen.scale / screen.pixel_ratio;
    let tallest = taken.0.iter().map(|claim| claim.height).fold(0.0, f32::max) * enlarged;
    let board =
        (viewport.extent() * (cell * screen.pixel_ratio).round() / screen.pixel_ratio + 1.0).max(Vec2::Y * tallest);
    let least = if *dialog == Dialog::Closed { SMALLEST_SCREEN } else { ROOM_FOR_DIALOGS };
    let mut size = (board + (area.margins[0] + area.margins[1]) * enlarged).max(least * enlarged);
    if CRAMPED_WIDTHS.contains(&(size.x / enlarged)) {
        size.x = CRAMPED_WIDTHS.end * enlarged;
    }
    if fittings.1 < FITTINGS && fitted.set_if_neq(FittedWindow(Some(size))) {
        fittings.1 += 1;
    }
}
