//! Follows the desktop's colour scheme, contrast and reduced motion.

use std::sync::{Arc, Mutex};

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowTheme, winit::WINIT_WINDOWS};

use crate::{frame_order::FrameSet, platform::messages::SystemPreferences};

/// Linux tells these through the desktop portal, and not to the window.
#[derive(Resource, Clone, Default)]
struct Portal(Arc<Mutex<SystemPreferences>>);

pub fn plugin(app: &mut App) {
    let portal = Portal::default();
    #[cfg(target_os = "linux")]
    {
        let (shared, wake) = (portal.clone(), app.world().resource::<crate::platform::redraw::Waker>().0.clone());
        std::thread::spawn(move || {
            follow_portal(|system| {
                _ = shared.0.lock().map(|mut known| *known = system);
                wake();
            })
        });
    }
    app.insert_resource(portal).add_systems(PreUpdate, follow_system.in_set(FrameSet::Receive));
}

/// One of the desktop portal's interfaces.
#[cfg(target_os = "linux")]
pub(super) fn portal(name: &str) -> zbus::Result<zbus::blocking::Proxy<'static>> {
    let (bus, interface) = (zbus::blocking::Connection::session()?, format!("org.freedesktop.portal.{name}"));
    zbus::blocking::Proxy::new(&bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", interface)
}

#[cfg(target_os = "linux")]
fn follow_portal(report: impl Fn(SystemPreferences)) -> zbus::Result<()> {
    use zbus::zvariant::OwnedValue;
    const APPEARANCE: &str = "org.freedesktop.appearance";

    let portal = portal("Settings")?;
    let mut changes = portal.receive_signal("SettingChanged")?;
    let read = |setting: (&str, &str)| portal.call::<_, _, OwnedValue>("Read", &setting).ok();
    let is_on = |key| read((APPEARANCE, key)).is_some_and(|value| value.downcast_ref::<u32>().is_ok_and(|it| it == 1));
    loop {
        // Portals that are older than `reduced-motion` may still have GNOME's own setting.
        let animations = read(("org.gnome.desktop.interface", "enable-animations"));
        let is_still = animations.is_some_and(|value| value.downcast_ref::<bool>().is_ok_and(|enabled| !enabled));
        let reduced_motion = is_on("reduced-motion") || is_still;
        report(SystemPreferences { dark: is_on("color-scheme"), high_contrast: is_on("contrast"), reduced_motion });
        if changes.next().is_none() {
            return Ok(());
        }
    }
}

fn follow_system(
    portal: Res<Portal>,
    window: Single<Entity, With<Window>>,
    mut preferences: ResMut<SystemPreferences>,
    _: NonSendMarker,
) {
    let theme = WINIT_WINDOWS.with_borrow(|windows| windows.get_window(*window)?.theme());
    let mut system = portal.0.lock().map(|system| *system).unwrap_or_default();
    system.dark |= theme.map(bevy::winit::converters::convert_winit_theme) == Some(WindowTheme::Dark);
    preferences.set_if_neq(system);
}
