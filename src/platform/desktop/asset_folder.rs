//! The `assets` folder on disk.

use std::{env, io, path::PathBuf, sync::LazyLock};

use crate::platform::storage::Store;

/// In `BEVY_ASSET_ROOT`, beside the binary, or in the checkout that built it, unless that build is for an archive.
static FOLDER: LazyLock<Option<Store>> = LazyLock::new(|| {
    let beside = env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
    let checkout = option_env!("SUREFOOT_FOR_ARCHIVE").is_none().then_some(env!("CARGO_MANIFEST_DIR"));
    let roots = [env::var_os("BEVY_ASSET_ROOT").map(PathBuf::from), beside, checkout.map(PathBuf::from)];
    let mut folders = roots.into_iter().flatten().map(|root| root.join("assets"));
    folders.find(|assets| assets.join("presets").is_dir()).map(Store::at)
});

pub fn folder() -> Option<&'static Store> {
    FOLDER.as_ref()
}

/// How to name a shipped file to somebody who may want to edit it.
pub fn locate(path: &str) -> String {
    folder().map_or_else(|| format!("assets/{path}"), |folder| folder.locate(path))
}

pub fn read(path: &str) -> io::Result<Vec<u8>> {
    folder().ok_or(io::ErrorKind::NotFound)?.read(path)
}

pub fn list(name: &str) -> Vec<String> {
    folder().map(|folder| folder.list(name)).unwrap_or_default()
}

pub fn read_within(name: &str, file: &str) -> io::Result<Vec<u8>> {
    folder().ok_or(io::ErrorKind::NotFound)?.read_within(name, file)
}
