//! Where a player's things are kept: small files in a store, and games in a vault.

#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
#[cfg_attr(target_family = "wasm", path = "database.rs")]
mod clerk;
mod document;
mod settings;
#[cfg_attr(not(target_family = "wasm"), path = "files.rs")]
#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod store;
mod vault;

pub use self::{
    document::{Document, Stored},
    settings::{Assist, Control, CustomGame, Settings},
    store::Store,
    vault::{Job, Vault},
};
