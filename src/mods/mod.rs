//! Presets and themes: their files, their checks, and where they are found. No Bevy here.

mod library;
mod preset;
mod shelf;
mod theme;
#[cfg(not(target_family = "wasm"))]
mod watch;

#[cfg(not(target_family = "wasm"))]
pub use self::watch::Watcher;
pub use self::{
    library::{Library, PRESETS, THEMES, id_of, shipped_files},
    preset::{Fault, Preset, PresetFile},
    shelf::Layer,
    theme::{Colors, Rgb, Style, Theme, ThemeFile},
};
