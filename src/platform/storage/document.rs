//! A versioned value in the store, which is never written over unless it was understood.

use std::{io, ops::Deref};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Store;
use crate::logic::{
    formats::{self, ron},
    message::{Phrase, say},
};

pub trait Stored: Clone + Default + Serialize + DeserializeOwned {
    const KEY: &str;
    const VERSION: u32;
}

#[derive(Deserialize, Serialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

pub struct Document<T> {
    value: T,
    /// Why the file must be left alone, where it must.
    locked: Option<Phrase>,
    /// Whether `value` has changes that the file lacks.
    ahead: bool,
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Stored> Document<T> {
    /// The text of a file that holds `value`.
    pub fn text(value: &T) -> String {
        ron::write(&Envelope { version: T::VERSION, data: value })
    }

    /// Reads the value in a file from elsewhere, such as an import.
    pub fn parse(text: &str) -> Option<T> {
        ron::parse(text).ok().filter(|it: &Envelope<T>| it.version <= T::VERSION).map(|it| it.data)
    }

    /// Whatever the player should be told goes to `notices`.
    pub fn open(store: &Store, notices: &mut Vec<Phrase>) -> Self {
        let mut document = Self { value: T::default(), locked: None, ahead: false };
        document.value = document.read(store, notices).unwrap_or_default();
        document
    }

    /// Takes the file as it now stands, unless memory is ahead of it.
    pub fn reload(&mut self, store: &Store, notices: &mut Vec<Phrase>) {
        if self.locked.is_none() && !self.ahead {
            self.value = self.read(store, notices).unwrap_or_default();
        }
    }

    /// Whether a change could not be written. Any [`update`](Self::update) tries again.
    pub fn is_unwritten(&self) -> bool {
        self.ahead && self.locked.is_none()
    }

    /// Makes `change` here and to the file as it now stands, so that two windows lose nothing.
    pub fn update(&mut self, store: &Store, notices: &mut Vec<Phrase>, change: impl Fn(&mut T)) {
        change(&mut self.value);
        if self.locked.is_some() {
            return;
        }
        let stored = self.read(store, notices).filter(|_| !self.ahead);
        if self.locked.is_some() {
            return;
        }
        let mut data = stored.unwrap_or_else(|| self.value.clone());
        change(&mut data);
        let text = Self::text(&data);
        let can_be_read = text.len() as u64 <= formats::MAX_FILE_BYTES;
        let written = if can_be_read { store.write(T::KEY, text) } else { Err(io::ErrorKind::FileTooLarge.into()) };
        if let (Err(error), false) = (&written, self.ahead) {
            notices.push(store.unwritable(T::KEY, error));
        }
        self.ahead = written.is_err();
    }

    fn read(&mut self, store: &Store, notices: &mut Vec<Phrase>) -> Option<T> {
        let file = store.locate(T::KEY);
        let text = match store.read(T::KEY) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return None;
            }
            read => read.ok().and_then(|bytes| formats::decode(&bytes).ok()).unwrap_or_default(),
        };
        #[derive(Deserialize)]
        struct Stamp {
            version: u32,
        }
        if ron::parse(&text).is_ok_and(|Stamp { version }| version > T::VERSION) {
            self.locked = Some(say!("store-newer", file = file));
        } else if let Ok(Envelope { data, .. }) = ron::parse(&text) {
            return Some(data);
        } else {
            let names = (1..).map(|number| format!("{}.unreadable-{number}", T::KEY));
            let aside = names.into_iter().find(|name| !store.contains(name))?;
            match store.rename(T::KEY, &aside) {
                Ok(()) => notices.push(say!("store-set-aside", file = T::KEY, aside = store.locate(&aside))),
                Err(_) => self.locked = Some(say!("store-unreadable", file = file)),
            }
        }
        notices.extend(self.locked.clone());
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::settings::{KeyAction, Settings};

    fn home() -> (tempfile::TempDir, Store, Vec<Phrase>) {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::at(folder.path().into());
        (folder, store, Vec::new())
    }

    #[test]
    fn two_windows_keep_both_their_changes() {
        let (_folder, store, mut notices) = home();
        let mut windows: [Document<Settings>; 2] = [(); 2].map(|()| Document::open(&store, &mut notices));
        windows[0].update(&store, &mut notices, |it| it.volume = 30);
        windows[1].update(&store, &mut notices, |it| it.muted = true);
        let settings = Document::<Settings>::open(&store, &mut notices);
        assert_eq!((settings.volume, settings.muted, notices.len()), (30, true, 0));
    }

    #[test]
    fn damaged_files_are_set_aside_and_each_is_kept() {
        let (_folder, store, mut notices) = home();
        for damage in ["(version: 1, da", "also broken"] {
            store.write("settings.ron", damage).unwrap();
            Document::<Settings>::open(&store, &mut notices).update(&store, &mut notices, |it| it.volume = 30);
        }
        assert_eq!(notices.len(), 2);
        assert_eq!(store.read("settings.ron.unreadable-1").unwrap(), b"(version: 1, da");
        assert_eq!(store.read("settings.ron.unreadable-2").unwrap(), b"also broken");
        assert_eq!(Document::<Settings>::open(&store, &mut notices).volume, 30);
    }

    #[test]
    fn a_newer_releases_file_is_left_alone() {
        let (_folder, store, mut notices) = home();
        let newer = "(version: 99, data: [Anything(1)])";
        store.write("settings.ron", newer).unwrap();
        let mut settings = Document::<Settings>::open(&store, &mut notices);
        settings.update(&store, &mut notices, |it| it.volume = 30);
        assert_eq!((settings.volume, notices.len()), (30, 1));
        assert_eq!(store.read("settings.ron").unwrap(), newer.as_bytes());
    }

    #[test]
    fn a_store_that_cannot_be_written_is_reported_once_and_catches_up_later() {
        let (folder, store, mut notices) = home();
        store.write("file", "").unwrap();
        let store = Store::at(folder.path().join("file"));
        let mut settings = Document::<Settings>::open(&store, &mut notices);
        settings.update(&store, &mut notices, |it| it.volume = 30);
        settings.update(&store, &mut notices, |it| it.muted = true);
        assert_eq!((settings.volume, settings.muted, notices.len()), (30, true, 1));
        std::fs::remove_file(folder.path().join("file")).unwrap();
        settings.update(&store, &mut notices, |_| {});
        assert_eq!((settings.is_unwritten(), Document::<Settings>::open(&store, &mut notices).volume), (false, 30));
    }

    #[test]
    fn the_first_formats_still_open() {
        let (_folder, store, mut notices) = home();
        store.write("settings.ron", include_str!("../../../tests/stored/settings-1.ron")).unwrap();
        let settings = Document::<Settings>::open(&store, &mut notices);
        assert_eq!((settings.theme.as_deref(), settings.key(KeyAction::Flag)), (Some("classic"), "G"));
        assert_eq!(notices, []);
    }
}
