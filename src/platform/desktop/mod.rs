//! Windows, macOS and Linux.

pub mod asset_folder;
mod exchange;
mod file_watcher;
mod game_files;
#[cfg(feature = "game")]
pub mod graphics;
mod held_files;
#[cfg(feature = "game")]
pub mod placement;
#[cfg(feature = "game")]
mod preferences;
#[cfg(feature = "game")]
mod requests;
#[cfg(feature = "game")]
mod sound;
mod store;
pub mod terminal;
#[cfg(feature = "game")]
pub mod window;

pub use self::{
    exchange::{Download, Upload},
    file_watcher::FileWatcher,
    game_files::GameFiles,
    store::{Draft, Store, folder_of},
};

/// Where the web build is hosted, as set when the game is run or else when it was built.
pub fn site_address() -> Option<String> {
    std::env::var("SUREFOOT_SITE").ok().or(option_env!("SUREFOOT_SITE").map(Into::into)).filter(|site| !site.is_empty())
}
