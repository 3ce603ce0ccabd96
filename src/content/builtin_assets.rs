//! The shipped assets: from an `assets` folder where there is one, or else from inside the binary.

use std::{borrow::Cow, collections::BTreeSet, io};

use crate::platform::current::asset_folder;
pub use crate::platform::current::asset_folder::{locate, read_within};

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

pub fn embedded(path: &str) -> Option<&'static [u8]> {
    EMBEDDED.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes)
}

/// The paths of the binary's own files in `folder` and below it.
pub fn embedded_in(folder: &str) -> impl Iterator<Item = &'static str> {
    let inside = move |path: &&str| path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    EMBEDDED.iter().map(|(path, _)| *path).filter(inside)
}

pub fn read(path: &str) -> io::Result<Cow<'static, [u8]>> {
    match asset_folder::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => embedded(path).map(Cow::Borrowed).ok_or(error),
        other => other.map(Cow::Owned),
    }
}

pub fn list(folder: &str) -> BTreeSet<String> {
    embedded_in(folder).map(str::to_owned).chain(asset_folder::list(folder)).collect()
}

/// For a file that the web does not carry: false until the page has fetched it.
pub fn has_or_fetch(path: &str) -> bool {
    cfg_select! {
        target_family = "wasm" => crate::platform::web::page::has_or_fetch(path),
        _ => embedded(path).is_some(),
    }
}
