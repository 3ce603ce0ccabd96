//! Presets and themes: their files, their checks, and where they are found. No Bevy here.

mod library;
mod preset;
mod shelf;
mod theme;
mod watch;

pub use self::{
    library::{Library, PRESETS, THEMES, id_of, shipped_files},
    preset::{Fault, Preset, PresetFile},
    shelf::Layer,
    theme::{Colors, Rgb, Style, Theme, ThemeFile},
    watch::Watcher,
};
