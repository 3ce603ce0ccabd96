//! Chooses the graphics adapter. Bevy would wake a laptop's discrete one, and gives OpenGL no display to draw on.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        RenderPlugin,
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    winit::DisplayHandleWrapper,
};
use futures_lite::future::block_on;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, InstanceFlags, PowerPreference};

use super::terminal::complain;
use crate::{logic::message::say, platform::blending::set_blends_in_srgb};

/// Adds Bevy's renderer, or ends the program where there is no driver. It must follow `WinitPlugin`.
pub fn plugin(app: &mut App) {
    let Some(render_creation) = open_best_adapter(app.world().resource()) else {
        complain(say!("no-driver"));
        std::process::exit(1);
    };
    app.add_plugins(RenderPlugin { render_creation, ..default() });
}

/// OpenGL is tried where the newer drivers are missing, or draw without a graphics card.
fn open_best_adapter(display: &DisplayHandleWrapper) -> Option<RenderCreation> {
    let allowed = Backends::from_env().unwrap_or(Backends::all());
    let mut in_software = Vec::new();
    for backends in [Backends::PRIMARY, Backends::GL] {
        let Some((instance, adapter)) = find_adapter(backends & allowed, display) else { continue };
        if adapter.get_info().device_type == DeviceType::Cpu {
            in_software.push((instance, adapter));
        } else if let Some(opened) = open((instance, adapter)) {
            return Some(opened);
        }
    }
    in_software.into_iter().find_map(open)
}

fn find_adapter(backends: Backends, display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    let usual = InstanceDescriptor::new_with_display_handle(Box::new(display.0.clone()));
    let instance = Instance::new(InstanceDescriptor { backends, flags: InstanceFlags::empty().with_env(), ..usual });
    // Linux lists first the adapter that drives the screen, and another may be unable to reach it.
    let preferred = if cfg!(target_os = "linux") { PowerPreference::None } else { PowerPreference::LowPower };
    let wanted =
        wgpu::RequestAdapterOptions { power_preference: PowerPreference::from_env().unwrap_or(preferred), ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).ok()?;
    Some((instance, adapter))
}

/// Asks for no optional feature, since the game draws with what WebGL2 has.
fn open((instance, adapter): (Instance, Adapter)) -> Option<RenderCreation> {
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    set_blends_in_srgb(adapter.get_downlevel_capabilities().flags.contains(wgpu::DownlevelFlags::VIEW_FORMATS));
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
