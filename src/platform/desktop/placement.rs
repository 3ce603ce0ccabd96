//! The window comes back at its last size and place, and within the screen.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{Monitor, PrimaryMonitor, WindowCloseRequested, WindowResized},
    winit::WINIT_WINDOWS,
};
use futures_lite::future::block_on;
use serde::{Deserialize, Serialize};

use super::game_files::{GameFiles, Lock};
use crate::platform::{
    clock::Now,
    messages::{FittedWindow, PlatformTraits},
    redraw::RedrawRequests,
    storage::{Backend, Document, Store, Stored},
};

/// In logical pixels, as the other sizes here are.
pub const USUAL_SIZE: UVec2 = UVec2::new(1120, 720);
const LEAST_SIZE: UVec2 = UVec2::new(340, 320);
/// Room for a title bar and a task bar. The windowing library does not tell what the desktop keeps for itself.
const BARS: UVec2 = UVec2::new(0, 80);
const TITLE_BAR: UVec2 = UVec2::new(0, 30);
/// A second window opens this far aside, in physical pixels, so that the first still shows.
const ASIDE: i32 = 40;
/// No screen is larger, and no graphics card could draw a window that was.
const MOST_SIZE: UVec2 = UVec2::splat(8192);
/// A window that is being dragged is stored once it has rested this long.
const REST: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Placement {
    /// In logical pixels, while it is not maximised.
    size: Option<(u32, u32)>,
    /// Of its frame's top left corner, in physical pixels. Wayland tells none.
    position: Option<(i32, i32)>,
    maximized: bool,
}

impl Stored for Placement {
    const KEY: &str = "window.ron";
    const VERSION: u32 = 1;
}

/// The player is told nothing of this file, since they lose nothing with it.
#[derive(Resource)]
pub struct StoredPlacement {
    document: Document<Placement>,
    /// `None` where another window held it first.
    lock: Option<Lock>,
}

impl StoredPlacement {
    pub fn open(store: &Store) -> Self {
        let lock = block_on(GameFiles::new(store).lock(Placement::KEY));
        Self { document: Document::open(store, &mut Vec::new()), lock }
    }

    fn wanted(&self) -> Placement {
        let aside = if self.lock.is_some() { 0 } else { ASIDE };
        let position = self.document.position.map(|(x, y)| (x.saturating_add(aside), y.saturating_add(aside)));
        Placement { position, ..*self.document }
    }

    /// The window to open, before any screen is known.
    pub fn window(&self) -> Window {
        let Vec2 { x: min_width, y: min_height } = LEAST_SIZE.as_vec2();
        Window {
            resolution: self.wanted().size().into(),
            position: self.wanted().position.map_or(WindowPosition::Automatic, |at| WindowPosition::At(at.into())),
            resize_constraints: WindowResizeConstraints { min_width, min_height, ..default() },
            ..default()
        }
    }
}

impl Placement {
    fn size(&self) -> UVec2 {
        self.size.map_or(USUAL_SIZE, UVec2::from).clamp(LEAST_SIZE, MOST_SIZE)
    }

    /// The size and the position that keep it on its screen, or where that has gone, on the first of `screens`.
    fn within(&self, screens: &[IRect], scale: f32) -> Option<(UVec2, Option<IVec2>)> {
        let physical = |size: UVec2| (size.as_vec2() * scale).as_ivec2();
        let position = self.position.map(IVec2::from);
        let middle = position.map(|corner| corner.saturating_add(physical(self.size()) / 2));
        let own_screen = screens.iter().find(|screen| middle.is_some_and(|middle| screen.contains(middle)));
        let screen = own_screen.or(screens.first())?;
        let whole = (screen.size().as_vec2() / scale).as_uvec2();
        let is_chosen_and_fits = self.size.is_some() && (self.size() + TITLE_BAR).cmple(whole).all();
        let size =
            if is_chosen_and_fits { self.size() } else { self.size().min(whole.saturating_sub(BARS)).max(LEAST_SIZE) };
        let spare = (screen.size() - physical(size + TITLE_BAR)).max(IVec2::ZERO);
        let position = match position {
            _ if size != self.size() => Some(screen.min + IVec2::X * spare / 2),
            Some(_) if own_screen.is_none() => Some(screen.min + spare / 2),
            position => position.map(|corner| corner.clamp(screen.min, screen.min + spare)),
        };
        Some((size, position))
    }
}

pub fn plugin(app: &mut App) {
    let fit = fit_to_screen.run_if(any_with_component::<Monitor>);
    app.add_systems(
        Update,
        (fit, maximize_again.run_if(run_once), fit_to_board.run_if(resource_changed::<FittedWindow>)).chain(),
    )
    .add_systems(PostUpdate, store_placement);
}

/// Runs as soon as the screens are known. Wayland tells a window its scale only later, and so there it runs again.
fn fit_to_screen(
    stored: Res<StoredPlacement>,
    traits: Res<PlatformTraits>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    window: Single<(Entity, &mut Window)>,
    mut fitted_scale: Local<Option<f32>>,
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let (scale, wanted) = (window.scale_factor(), stored.wanted());
    if fitted_scale.replace(scale).is_some_and(|old| old == scale || !traits.is_wayland || wanted.maximized) {
        return;
    }
    let own = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(entity)?.current_monitor()?.name());
    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|&(monitor, is_primary)| (monitor.name != own, !is_primary));
    let area =
        |it: &Monitor| IRect::from_corners(it.physical_position, it.physical_position + it.physical_size().as_ivec2());
    let screens: Vec<_> = monitors.iter().map(|(monitor, _)| area(monitor)).filter(|area| !area.is_empty()).collect();
    let Some((size, position)) = wanted.within(&screens, scale) else { return };
    if size != wanted.size() {
        window.resolution.set(size.x as f32, size.y as f32);
    }
    if let Some(position) = position.filter(|&position| Some(position.into()) != wanted.position) {
        window.position.set(position);
    }
}

/// Follows the fitting, so that the window still fits when it is maximised no longer.
fn maximize_again(stored: Res<StoredPlacement>, mut window: Single<&mut Window>) {
    if stored.document.maximized {
        window.set_maximized(true);
    }
}

/// It stays within its screen, and goes back to the player's own size afterwards. A maximised window is left alone.
fn fit_to_board(
    fitted: Res<FittedWindow>,
    stored: Res<StoredPlacement>,
    window: Single<(Entity, &mut Window)>,
    mut was_fitted: Local<bool>,
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    if !std::mem::replace(&mut *was_fitted, fitted.0.is_some()) && fitted.0.is_none() {
        return;
    }
    let size = fitted.0.map(|size| size.ceil().as_uvec2().into()).or(stored.document.size);
    let placed = WINIT_WINDOWS.with_borrow(|windows| {
        let native = windows.get_window(entity).filter(|native| !native.is_maximized())?;
        let wanted = Placement { size, position: native.outer_position().ok().map(Into::into), maximized: false };
        let screen = native.current_monitor().map(|it| {
            let corner = IVec2::from(<(i32, i32)>::from(it.position()));
            IRect::from_corners(corner, corner + IVec2::from(<(i32, i32)>::from(it.size())))
        });
        let within = wanted.within(screen.filter(|it| !it.is_empty()).as_slice(), window.scale_factor());
        let (size, position) = within.unwrap_or((wanted.size(), None));
        Some((size, position.filter(|&it| Some(it.into()) != wanted.position)))
    });
    if let Some((size, position)) = placed {
        window.resolution.set(size.x as f32, size.y as f32);
        position.into_iter().for_each(|position| window.position.set(position));
    }
}

fn store_placement(
    mut changes: (MessageReader<WindowMoved>, MessageReader<WindowResized>),
    endings: (MessageReader<WindowCloseRequested>, MessageReader<AppExit>),
    window: Single<(Entity, &Window)>,
    store: Res<Store>,
    now: Res<Now>,
    fitted: Res<FittedWindow>,
    mut stored: ResMut<StoredPlacement>,
    mut redraw: ResMut<RedrawRequests>,
    mut due: Local<Option<Duration>>,
    _: NonSendMarker,
) {
    if changes.0.read().count() + changes.1.read().count() > 0 {
        *due = Some(now.get() + REST);
    }
    let is_ending = !endings.0.is_empty() || !endings.1.is_empty();
    if due.take_if(|due| is_ending || *due <= now.get()).is_none() {
        return due.iter().for_each(|&due| redraw.frame_at(due));
    }
    let (entity, window) = *window;
    let placement = WINIT_WINDOWS.with_borrow(|windows| {
        let native = windows.get_window(entity).filter(|native| native.is_minimized() != Some(true))?;
        if native.is_maximized() {
            return Some(Placement { maximized: true, ..*stored.document });
        }
        let size =
            if fitted.0.is_some() { stored.document.size } else { Some(window.size().round().as_uvec2().into()) };
        Some(Placement { size, position: native.outer_position().ok().map(Into::into), maximized: false })
    });
    if let Some(placement) = placement.filter(|&placement| placement != *stored.document) {
        stored.document.update(&store, &mut Vec::new(), |stored| *stored = placement);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_format_still_opens() {
        let wanted = Placement { size: Some((700, 500)), position: Some((210, 130)), maximized: true };
        assert_eq!(Document::parse(include_str!("../../../tests/stored/window-1.ron")), Some(wanted));
    }

    #[test]
    fn a_window_keeps_its_size_and_place_unless_they_pass_its_screen() {
        let screens = [IRect::new(0, 0, 1920, 1080), IRect::new(-1280, 0, 0, 1024)];
        for (size, position, scale, wanted) in [
            (None, None, 1.0, ((1120, 720), None)),
            (None, None, 1.5, ((1120, 640), Some((120, 0)))),
            (Some((960, 1040)), Some((960, 0)), 1.0, ((960, 1040), Some((960, 0)))),
            (Some((800, 600)), Some((-900, 50)), 1.0, ((800, 600), Some((-900, 50)))),
            (Some((800, 600)), Some((1300, 600)), 1.0, ((800, 600), Some((1120, 450)))),
            (Some((1800, 1075)), Some((0, 0)), 1.0, ((1800, 1000), Some((60, 0)))),
            (Some((800, 600)), Some((2500, 50)), 1.0, ((800, 600), Some((560, 225)))),
            (Some((3000, 2000)), Some((2000, 0)), 1.0, ((1920, 1000), Some((0, 0)))),
            (Some((0, u32::MAX)), Some((i32::MAX, i32::MIN)), 1.0, ((340, 1000), Some((790, 0)))),
        ] {
            let (size, position) = Placement { size, position, maximized: false }.within(&screens, scale).unwrap();
            assert_eq!((size.into(), position.map(Into::into)), wanted);
        }
    }
}
