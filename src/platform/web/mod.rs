//! A browser. The page's side of each part is in `assets/web/`.

pub mod asset_folder;
mod exchange;
mod game_files;
pub mod page;
#[cfg(feature = "window")]
mod sound;
mod store;
#[cfg(feature = "window")]
pub mod window;

pub use self::{
    exchange::{Download, Upload},
    game_files::GameFiles,
    store::Store,
};

/// The page's own address, without its parameters.
pub fn site_address() -> Option<String> {
    Some(page::address())
}
