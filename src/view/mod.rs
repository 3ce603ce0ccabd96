//! The board on screen: where it lies, its sprites, their motion, and the console view.

mod advice;
mod assists;
mod board;
mod console;
mod motion;
mod overview;
mod screen;
mod sprites;
mod trail;
mod variant;
mod viewport;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

pub use self::{
    console::Console,
    screen::{BAR_HEIGHT, Screen},
    viewport::Viewport,
};
use crate::{
    logic::rules::{Cell, Pressure},
    play::{Stage, Step},
    skin::BLENDS_IN_SRGB,
};

/// Where the player is pointing. Input writes it, and the board shows it.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Hand {
    pub pressing: Option<(Cell, Pressure)>,
    /// The cell under the pointer or last touched, on a grid whose neighbours need showing.
    pub pointing: Option<Cell>,
    /// The keyboard's cursor, while it shows.
    pub cursor: Option<Cell>,
    /// A finger that has rested long enough to act, and is still down.
    pub holding: Option<Vec2>,
    /// There is a touch screen.
    pub touches: bool,
    /// A tap flags, and holding opens.
    pub taps_flag: bool,
}

pub fn plugin(app: &mut App) {
    let draw = (
        advice::bring_hint_into_view,
        motion::start_animations,
        overview::paint_overview,
        board::draw_board,
        console::print_view,
    );
    app.init_resource::<Hand>()
        .init_resource::<Screen>()
        .init_resource::<Viewport>()
        .init_resource::<overview::Overview>()
        .add_plugins(motion::plugin)
        .add_systems(Startup, spawn_camera)
        .add_systems(First, screen::measure_screen)
        .add_systems(PreUpdate, viewport::fit_board.in_set(Step::Record))
        .add_systems(Update, aim_camera.run_if(resource_changed::<Screen>))
        .add_systems(Update, draw.chain().run_if(in_state(Stage::Running).and_then(Viewport::is_laid_out)));
}

fn spawn_camera(mut commands: Commands) {
    let mut camera = commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    camera.insert_if(bevy::camera::CompositingSpace::Srgb, || BLENDS_IN_SRGB);
}

/// One unit of the world is one physical pixel, from the window's top left corner.
fn aim_camera(screen: Res<Screen>, camera: Single<(&mut Transform, &mut Projection), With<Camera>>) {
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = (screen.size * Vec2::new(0.5, -0.5)).extend(0.0);
    if let Projection::Orthographic(flat) = &mut *projection {
        flat.scaling_mode = bevy::camera::ScalingMode::Fixed { width: screen.size.x, height: screen.size.y };
    }
}
