//! The shipped assets: from an `assets` folder where there is one, or else from inside the binary.

use std::{borrow::Cow, collections::BTreeSet, io};

const CARRIED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/carried.rs"));

pub fn carried(path: &str) -> Option<&'static [u8]> {
    CARRIED.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
}

/// The paths of the binary's own files in `folder` and below it.
pub fn carried_in(folder: &str) -> impl Iterator<Item = &'static str> {
    let inside = move |path: &&str| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    CARRIED.iter().map(|(path, _)| *path).filter(inside)
}

pub fn read(path: &str) -> io::Result<Cow<'static, [u8]>> {
    match outside::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => carried(path).map(Cow::Borrowed).ok_or(error),
        other => other.map(Cow::Owned),
    }
}

pub fn list(folder: &str) -> BTreeSet<String> {
    carried_in(folder).map(str::to_owned).chain(outside::list(folder)).collect()
}

pub use outside::*;

mod outside {
    use std::{env, io, path::PathBuf, sync::LazyLock};

    use crate::storage::Store;

    /// In `BEVY_ASSET_ROOT`, beside the binary, or in the checkout that built it.
    static FOLDER: LazyLock<Option<Store>> = LazyLock::new(|| {
        let beside = env::current_exe().ok().and_then(|binary| Some(binary.parent()?.to_owned()));
        let roots =
            [env::var_os("BEVY_ASSET_ROOT").map(PathBuf::from), beside, Some(env!("CARGO_MANIFEST_DIR").into())];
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

    pub(super) fn read(path: &str) -> io::Result<Vec<u8>> {
        folder().ok_or(io::ErrorKind::NotFound)?.read(path)
    }

    pub(super) fn list(name: &str) -> Vec<String> {
        folder().map(|folder| folder.list(name)).unwrap_or_default()
    }
}
