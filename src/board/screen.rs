//! The window's size and scale.

use bevy::{prelude::*, window::PrimaryWindow};

/// A window of fewer logical pixels across than this is laid out for a phone.
const NARROW: f32 = 600.0;

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Screen {
    /// In physical pixels.
    pub size: Vec2,
    /// Physical pixels to a logical one, with the player's scaling of the interface.
    pub scale: f32,
    /// The same without that scaling: the unit of the window's events, of the camera, and of a page.
    pub pixel_ratio: f32,
}

impl Default for Screen {
    fn default() -> Self {
        Self { size: Vec2::ONE, scale: 1.0, pixel_ratio: 1.0 }
    }
}

impl Screen {
    pub fn logical(self) -> Vec2 {
        self.size / self.scale
    }

    pub fn is_narrow(self) -> bool {
        self.logical().x < NARROW
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>().add_systems(First, measure_screen);
}

pub(crate) fn measure_screen(
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Option<Res<UiScale>>,
    mut screen: ResMut<Screen>,
) {
    let (size, pixel_ratio) = (window.physical_size().as_vec2(), window.scale_factor());
    // A minimised window has no size, and should come back as it was.
    if size.min_element() >= 1.0 {
        screen.set_if_neq(Screen { size, scale: pixel_ratio * ui_scale.map_or(1.0, |scale| scale.0), pixel_ratio });
    }
}
