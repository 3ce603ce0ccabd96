//! The vault in a browser: IndexedDB, by way of `assets/web/vault.js`.

use super::{
    Store,
    vault::{Job, Reply},
};
use crate::{background::Wake, locale::say, page};

pub(super) struct Clerk;

impl Clerk {
    /// The page wakes the game by itself.
    pub fn new(_: Store, _: Wake) -> Self {
        Self
    }

    pub fn send(&self, job: Job) {
        match job {
            Job::Append(key, text) => page::vault_append(&key, &text),
            Job::Write(key, text) => page::vault_write(&key, Some(&text)),
            Job::Remove(key) => page::vault_write(&key, None),
            Job::Read(places) => page::vault_read(places),
        }
    }

    /// Beside the settings, where it can be read at once.
    pub fn stamp(&self, key: &str, text: String) {
        page::store_quietly(key, &text);
    }

    pub fn receive(&self) -> Option<Reply> {
        let failure = page::vault_refused().then(|| Reply::Failed(say!("storage-refused")));
        failure.or_else(|| page::vault_answer().map(Reply::Read))
    }

    pub fn saves(&self, _: &str) -> Vec<(String, String)> {
        page::vault_saves().as_chunks().0.iter().cloned().map(|[key, text]| (key, text)).collect()
    }

    pub fn claim(&mut self, key: Option<&str>) -> bool {
        page::vault_claim(key)
    }
}
