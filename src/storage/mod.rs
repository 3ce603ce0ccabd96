//! What a player keeps: settings, best times and their own mods.

mod document;
mod files;
mod settings;
mod times;

pub use self::{
    document::Document,
    files::Store,
    settings::{Control, CustomGame, Settings},
    times::BestTimes,
};
