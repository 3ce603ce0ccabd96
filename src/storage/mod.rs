//! Where a player's things are kept: small files in a [`Store`], and games in a [`Backend`].

mod backend;
mod document;
#[cfg_attr(not(target_family = "wasm"), path = "exchange_files.rs")]
#[cfg_attr(target_family = "wasm", path = "exchange_page.rs")]
mod exchange;
#[cfg_attr(not(target_family = "wasm"), path = "disk.rs")]
#[cfg_attr(target_family = "wasm", path = "database.rs")]
mod game_files;
#[cfg(any(test, feature = "fuzz"))]
pub mod memory;
mod settings;
#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod store;
mod write_queue;

pub use self::{
    backend::{Backend, Write},
    document::{Document, Stored},
    exchange::{Download, Upload},
    game_files::GameFiles,
    settings::{Assist, Control, CustomGame, Settings},
    store::Store,
    write_queue::WriteQueue,
};
