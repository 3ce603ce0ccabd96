//! A store that is the browser's `localStorage`. Where that refuses, the page keeps things in memory.

use std::io;

use crate::{
    logic::message::{Phrase, say},
    platform::web::page,
};

#[derive(Clone, Debug)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Resource))]
pub struct Store;

impl Store {
    pub fn locate(&self, key: &str) -> String {
        key.into()
    }

    pub fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        Ok(page::stored(key).ok_or(io::ErrorKind::NotFound)?.into())
    }

    /// Reads a file that a mod names. Only text is stored, so a player's theme has the site's pictures and sounds to
    /// choose from.
    pub fn read_within(&self, folder: &str, name: &str) -> io::Result<Vec<u8>> {
        Ok(page::site_file(&format!("{folder}/{name}")).ok_or(io::ErrorKind::NotFound)?)
    }

    pub fn write(&self, key: &str, text: impl AsRef<str>) -> io::Result<()> {
        if page::store(key, Some(text.as_ref())) { Ok(()) } else { Err(io::ErrorKind::StorageFull.into()) }
    }

    pub fn unwritable(&self, _: &str, _: &io::Error) -> Phrase {
        say!("storage-refused")
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, page::stored(from).unwrap_or_default()).map(|()| self.remove(from))
    }

    fn remove(&self, key: &str) {
        page::store(key, None);
    }

    pub fn contains(&self, key: &str) -> bool {
        page::stored(key).is_some()
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        page::within(folder, page::stored_keys())
    }
}
