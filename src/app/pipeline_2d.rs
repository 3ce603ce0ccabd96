//! The 2D part of Bevy's `CorePipelinePlugin`. The rest prepares shaders for 3D at every launch, and adds to
//! the web's download.

use std::path::{Path, PathBuf};

use bevy::{
    asset::io::embedded::EmbeddedAssetRegistry,
    core_pipeline::{
        FullscreenShader, blit::BlitPlugin, core_2d::Core2dPlugin, schedule::camera_driver,
        tonemapping::TonemappingPlugin, upscaling::UpscalingPlugin,
    },
    prelude::*,
    render::{
        RenderApp,
        renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue},
    },
};

/// Where [`FullscreenShader`] looks, and what the shaders that use it import.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";
const SHADER: &str = "
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput { @builtin(position) position: vec4f, @location(0) uv: vec2f }

// One triangle that covers the screen.
@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let uv = vec2f(select(0.0, 2.0, corner == 2u), select(0.0, 2.0, corner == 1u));
    return FullscreenVertexOutput(vec4f(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}
";

pub fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), Path::new(SHADER_PATH), SHADER.as_bytes());
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let systems = (camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit));
        renderer.init_resource::<FullscreenShader>().add_systems(RenderGraph, systems);
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
