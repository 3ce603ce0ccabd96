//! What a player keeps: settings, best times and their own mods.

mod document;
mod settings;
#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod store;
mod times;

pub use self::{
    document::Document,
    settings::{Control, CustomGame, Settings},
    store::Store,
    times::BestTimes,
};
