//! What players and modders write in files or choose: presets, themes, packs, lessons, languages, settings and options.

pub mod builtin_assets;
pub mod drafts;
mod keys;
pub mod languages;
pub mod lessons;
pub mod mods;
pub mod pack;
pub mod settings;
pub mod setup;

#[cfg(test)]
mod tests;
