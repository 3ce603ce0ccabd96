//! Presets and themes: their files, their checks, and where they are found. No Bevy here.

mod checks;
mod library;
mod media;
mod preset;
mod shelf;
mod theme;
#[cfg(not(target_family = "wasm"))]
mod watch;

#[cfg(not(target_family = "wasm"))]
pub use self::watch::Watcher;
pub use self::{
    library::{Library, PRESETS, THEMES, id_of, preset_key, shipped_files},
    media::Media,
    preset::{Fault, Preset, PresetFile},
    shelf::Layer,
    theme::{Colors, Rgb, Style, Theme, ThemeFile},
};
