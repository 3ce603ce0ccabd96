//! Presets and themes: their files, their checks, and where they are found. No Bevy here.

mod checks;
mod library;
mod media;
mod own_files;
mod preset;
mod shelf;
mod theme;
#[cfg(not(target_family = "wasm"))]
mod watch;

#[cfg(target_family = "wasm")]
pub use self::library::id_of_opened;
#[cfg(not(target_family = "wasm"))]
pub use self::watch::Watcher;
pub use self::{
    checks::MAX_NAME,
    library::{Library, PRESETS, THEMES, id_of, preset_key, shipped_files},
    media::Media,
    own_files::{add_own_file, own_files, put_back_own_file, remove_own_file, removed_files},
    preset::{Fault, Preset, PresetFile, copy_name},
    shelf::Layer,
    theme::{Colors, Rgb, Style, Theme, ThemeFile},
};
