//! The files of a player's own mods: listing them, adding one without replacing another, and removing one for now.

use super::{FOLDERS, id_of};
use crate::{
    logic::{
        formats,
        message::{Phrase, say},
    },
    platform::storage::Store,
};

/// Removed mods lie in this folder, under their old keys.
const REMOVED: &str = "removed/";
const MOST_NAMESAKES: u32 = 100;

/// Only a plain name in one of the mods' folders, so that a file cannot reach anywhere else.
fn is_mod(key: &str) -> bool {
    let is_plain = |name: &str| id_of(name).is_some() && !name.contains(['/', '\\', ':']);
    key.split_once('/').is_some_and(|(folder, name)| FOLDERS.contains(&folder) && is_plain(name))
}

fn files_under(store: &Store, parent: &str) -> Vec<String> {
    let all = FOLDERS.into_iter().flat_map(|folder| store.list(&format!("{parent}{folder}")));
    let mut keys: Vec<_> = all.map(|key| key[parent.len()..].to_owned()).filter(|key| is_mod(key)).collect();
    keys.sort();
    keys
}

pub fn own_files(store: &Store) -> Vec<String> {
    files_under(store, "")
}

pub fn removed_files(store: &Store) -> Vec<String> {
    files_under(store, REMOVED)
}

/// `key`, and then the same with a number after its id.
fn namesakes(key: &str) -> impl Iterator<Item = String> {
    let (folder, id) = (key.rsplit_once('/').map_or("", |(folder, _)| folder), id_of(key).unwrap_or_default());
    [key.to_owned()].into_iter().chain((2..=MOST_NAMESAKES).map(move |number| format!("{folder}/{id}-{number}.ron")))
}

/// A different file of the same name stays, and this one goes beside it. Gives what the player should be told, and
/// counts a new file in `added`.
pub fn add_own_file(store: &Store, key: &str, text: &str, added: &mut usize) -> Result<Option<Phrase>, Phrase> {
    if !is_mod(key) {
        return Ok(None);
    }
    let is_same = |key: &str| store.read(key).is_ok_and(|bytes| formats::decode(&bytes).is_ok_and(|own| own == text));
    match namesakes(key).find(|key| !store.contains(key) || is_same(key)) {
        None => Ok(Some(say!("import-file-left-out", file = key))),
        Some(place) if store.contains(&place) => Ok(None),
        Some(place) => {
            store.write(&place, text).map_err(|error| store.unwritable(&place, &error))?;
            *added += 1;
            Ok((place != key).then(|| say!("import-beside", file = key, beside = place)))
        }
    }
}

pub fn remove_own_file(store: &Store, key: &str) -> Result<(), Phrase> {
    move_file(store, key, &format!("{REMOVED}{key}"))
}

pub fn put_back_own_file(store: &Store, key: &str) -> Result<(), Phrase> {
    move_file(store, &format!("{REMOVED}{key}"), key)
}

/// Another window may have moved it already.
fn move_file(store: &Store, from: &str, to: &str) -> Result<(), Phrase> {
    let moved = match namesakes(to).find(|key| !store.contains(key)) {
        _ if !store.contains(from) => Ok(()),
        Some(place) => store.rename(from, &place),
        None => Err(std::io::ErrorKind::AlreadyExists.into()),
    };
    moved.map_err(|error| store.unwritable(to, &error))
}
