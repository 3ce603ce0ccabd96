//! What the game needs from a desktop or a browser. `desktop` and `web` offer the same things under the same names.

pub mod background;
#[cfg(feature = "window")]
pub mod blending;
pub mod calendar;
#[cfg(feature = "window")]
pub mod clock;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(feature = "window")]
pub mod messages;
#[cfg(feature = "window")]
pub mod redraw;
pub mod storage;
#[cfg(target_family = "wasm")]
pub mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::desktop as current;
#[cfg(target_family = "wasm")]
pub use self::web as current;
