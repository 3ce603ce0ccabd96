//! Whether colours are blended in sRGB. In linear light, dark text on a light ground comes out thin. But Bevy's sRGB
//! blending asks for texture views that OpenGL and WebGL2 lack.

use std::sync::atomic::{AtomicBool, Ordering};

/// A process draws with one adapter, which is chosen before anything is painted.
static IN_SRGB: AtomicBool = AtomicBool::new(cfg!(not(target_family = "wasm")));

pub fn blends_in_srgb() -> bool {
    IN_SRGB.load(Ordering::Relaxed)
}

pub fn set_blends_in_srgb(is_possible: bool) {
    IN_SRGB.store(is_possible, Ordering::Relaxed);
}
