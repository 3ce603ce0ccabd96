//! Writes wait here until they have succeeded. Reads see the files as they will be then.

use std::{
    collections::{BTreeMap, VecDeque},
    io,
};

use super::{Backend, Store, Write};
use crate::logic::{
    formats,
    message::{Phrase, say},
};

const VERSION_KEY: &str = "games/version";
const VERSION: u32 = 1;

#[derive(Clone)]
pub struct WriteQueue<B> {
    pub backend: B,
    pub store: Store,
    /// The writes that wait, by game. A game's writes keep their order, and one that fails holds up no other game.
    waiting: BTreeMap<u64, VecDeque<Write>>,
    /// The version of the layout of `games/`, where one is stored.
    version: Option<u32>,
}

impl<B: Backend> WriteQueue<B> {
    pub fn new(backend: B, store: Store) -> Self {
        let version = store.read(VERSION_KEY).ok().and_then(|bytes| formats::decode(&bytes).ok()?.trim().parse().ok());
        Self { backend, store, waiting: BTreeMap::new(), version }
    }

    /// Whether a newer release has written to the store. If so, this one writes nothing.
    pub fn is_newer(&self) -> bool {
        self.version > Some(VERSION)
    }

    pub fn newer_notice(&self) -> Option<Phrase> {
        self.is_newer().then(|| say!("store-newer", file = self.store.locate("games")))
    }

    pub fn push(&mut self, game: u64, write: Write) {
        let writes = self.waiting.entry(game).or_default();
        match (writes.back_mut(), &write) {
            (Some(Write::Append(last, text) | Write::Replace(last, text)), Write::Append(key, more)) if last == key => {
                text.push_str(more);
            }
            _ => writes.push_back(write),
        }
    }

    /// Drops what a game has yet to write to `key`, since something better is about to be pushed.
    pub fn forget(&mut self, game: u64, key: &str) {
        self.waiting.entry(game).or_default().retain(|write| write.key() != key);
    }

    pub fn waiting_games(&self) -> impl Iterator<Item = u64> {
        self.waiting.keys().copied()
    }

    /// Tries all that waits, and gives the first failure.
    pub async fn flush(&mut self) -> Result<(), Phrase> {
        let (mut waiting, mut outcome) = (std::mem::take(&mut self.waiting), Ok(()));
        for writes in waiting.values_mut() {
            while let Some(write) = writes.front().filter(|_| !self.is_newer()) {
                if let Err(cause) = self.write_now(write).await {
                    outcome = outcome.and(Err(cause));
                    break;
                }
                writes.pop_front();
            }
        }
        waiting.retain(|_, writes| !writes.is_empty());
        self.waiting = waiting;
        outcome
    }

    /// Writes at once and not through the queue, for a caller that answers for a failure itself.
    pub async fn write_now(&mut self, write: &Write) -> Result<(), Phrase> {
        self.backend.write(write).await.map_err(|error| self.store.unwritable(write.key(), &error))?;
        if self.version.is_none() && self.store.write(VERSION_KEY, format!("{VERSION}\n")).is_ok() {
            self.version = Some(VERSION);
        }
        Ok(())
    }

    pub fn read(&self, key: &str) -> impl Future<Output = Result<String, Phrase>> {
        let stored = self.backend.read(key);
        async move {
            let mut text = stored.await.map_err(|error| self.unreadable(key, &error))?;
            for write in self.writes().filter(|write| write.key() == key) {
                match write {
                    Write::Append(_, more) => text.push_str(more),
                    Write::Replace(_, new) => text.clone_from(new),
                    Write::Remove(_) | Write::Rename(..) => text.clear(),
                }
            }
            Ok(text)
        }
    }

    /// The keys of the files in `folder`, in order.
    pub async fn list(&self, folder: &str) -> Result<Vec<String>, Phrase> {
        let stored = self.backend.list(folder).await.map_err(|error| self.unreadable(folder, &error))?;
        Ok(self.with_waiting(folder, stored.into_iter().map(|key| (key, 0))).into_keys().collect())
    }

    /// The size of each file in `folder`. One with writes waiting has none.
    pub async fn sizes(&self, folder: &str) -> Result<BTreeMap<String, Option<u64>>, Phrase> {
        let stored = self.backend.sizes(folder).await.map_err(|error| self.unreadable(folder, &error))?;
        Ok(self.with_waiting(folder, stored.into_iter()))
    }

    fn with_waiting(&self, folder: &str, stored: impl Iterator<Item = (String, u64)>) -> BTreeMap<String, Option<u64>> {
        let mut files: BTreeMap<_, _> = stored.map(|(key, size)| (key, Some(size))).collect();
        for write in self.writes().filter(|write| write.key().starts_with(folder)) {
            match write {
                Write::Append(key, _) | Write::Replace(key, _) => files.insert(key.clone(), None),
                Write::Remove(key) | Write::Rename(key, _) => files.remove(key),
            };
        }
        files
    }

    fn writes(&self) -> impl Iterator<Item = &Write> {
        self.waiting.values().flatten()
    }

    fn unreadable(&self, key: &str, error: &io::Error) -> Phrase {
        say!("store-read-failed", file = self.store.locate(key), reason = error.to_string())
    }
}
