//! The shipped assets: from an `assets` folder where there is one, or else from inside the binary.

#[cfg_attr(not(target_family = "wasm"), path = "folder.rs")]
#[cfg_attr(target_family = "wasm", path = "site.rs")]
mod outside;

use std::{borrow::Cow, collections::BTreeSet, io};

pub use self::outside::*;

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

/// For a file that the web does not carry: false until the page has fetched it.
pub fn has_or_fetch(path: &str) -> bool {
    cfg_select! {
        target_family = "wasm" => crate::page::has_or_fetch(path),
        _ => carried(path).is_some(),
    }
}
