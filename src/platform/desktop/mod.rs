//! Windows, macOS and Linux.

pub mod asset_folder;
mod exchange;
mod file_watcher;
mod game_files;
mod store;

pub use self::{
    exchange::{Download, Upload},
    file_watcher::FileWatcher,
    game_files::GameFiles,
    store::Store,
};
