//! The window's size and scale, and the room that the bar and the strip leave for the board.

use bevy::prelude::*;

use crate::play::Profile;

pub const BAR_HEIGHT: f32 = 56.0;
/// The interface is never enlarged so far that less than this is left, in logical pixels.
const SMALLEST_SCREEN: Vec2 = Vec2::new(360.0, 400.0);
const NARROW: f32 = 600.0;

/// The window, in physical pixels.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Screen {
    pub size: Vec2,
    /// Physical pixels to a logical one, with the player's scaling of the interface.
    pub scale: f32,
    /// Without it: the unit of the window's events, and of a page.
    pub pixel_ratio: f32,
    /// A replay or a lesson needs more room under the board than a game does.
    pub(super) has_tall_strip: bool,
}

impl Default for Screen {
    fn default() -> Self {
        Self { size: Vec2::ONE, scale: 1.0, pixel_ratio: 1.0, has_tall_strip: false }
    }
}

impl Screen {
    pub fn logical(self) -> Vec2 {
        self.size / self.scale
    }

    pub fn can_enlarge(self) -> bool {
        (self.logical() / SMALLEST_SCREEN).min_element() > 1.01
    }

    pub fn is_narrow(self) -> bool {
        self.logical().x < NARROW
    }

    /// Kept free under the board, so that nothing moves when a result appears. In logical pixels.
    pub fn strip_height(self) -> f32 {
        match (self.has_tall_strip, self.is_narrow()) {
            (true, true) => 176.0,
            (true, false) => 156.0,
            (false, true) => 116.0,
            (false, false) => 64.0,
        }
    }

    pub(super) fn board_area(self) -> Rect {
        let margin = if self.is_narrow() { 8.0 } else { 16.0 };
        let min = Vec2::new(margin, BAR_HEIGHT + 8.0) * self.scale;
        let max = self.size - Vec2::new(margin, self.strip_height() + 8.0) * self.scale;
        Rect { min, max: max.max(min + 1.0) }
    }
}

pub fn measure_screen(
    window: Single<&Window>,
    profile: Res<Profile>,
    mut screen: ResMut<Screen>,
    mut ui: ResMut<UiScale>,
) {
    let size = window.physical_size().as_vec2();
    // A minimised window has no size, and should come back as it was.
    if size.min_element() >= 1.0 {
        let pixel_ratio = window.scale_factor();
        let most = (size / pixel_ratio / SMALLEST_SCREEN).min_element().max(1.0);
        let enlargement = (profile.settings.scale as f32 / 100.0).clamp(0.5, most);
        ui.reborrow().map_unchanged(|ui| &mut ui.0).set_if_neq(enlargement);
        let measured = Screen { size, scale: pixel_ratio * enlargement, pixel_ratio, ..*screen };
        screen.set_if_neq(measured);
    }
}
