//! What the game needs from a desktop or a browser. `desktop` and `web` offer the same things under the same names.

pub mod background;
pub mod calendar;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
pub mod storage;
#[cfg(target_family = "wasm")]
pub mod web;

#[cfg(not(target_family = "wasm"))]
pub use self::desktop as current;
#[cfg(target_family = "wasm")]
pub use self::web as current;
