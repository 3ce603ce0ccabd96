//! The vault on a desktop: plain files, and a thread that waits for the disk.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::PathBuf,
};

use super::{
    Store,
    vault::{Job, Reply},
};
use crate::{
    background::{Wake, Worker},
    locale::say,
};

pub(super) struct Clerk {
    store: Store,
    worker: Worker<Job, Reply>,
    /// The system lets go of a lock when its process ends, however that happens.
    lock: Option<(File, PathBuf)>,
}

impl Clerk {
    pub fn new(store: Store, wake: Wake) -> Self {
        let folder = store.clone();
        Self { store, worker: Worker::start(wake, move |job, reply| perform(&folder, job, reply)), lock: None }
    }

    pub fn send(&self, job: Job) {
        self.worker.send(job);
    }

    pub fn stamp(&self, key: &str, text: String) {
        self.send(Job::Write(key.into(), text));
    }

    pub fn receive(&self) -> Option<Reply> {
        self.worker.receive()
    }

    pub fn finish(&self) {
        self.worker.finish();
    }

    pub fn saves(&self, folder: &str) -> Vec<(String, String)> {
        self.finish();
        let keys = self.store.list(folder).into_iter().filter(|key| key.ends_with(".log"));
        keys.filter_map(|key| Some((key.clone(), read(&self.store, &key).ok()?))).collect()
    }

    /// Where no lock can be had at all, as in a read-only folder, nobody else has one either.
    pub fn claim(&mut self, key: Option<&str>) -> bool {
        let path = key.map(|key| self.store.path(key).with_extension("lock"));
        if path.as_ref() == self.lock.as_ref().map(|(_, held)| held) {
            return true;
        }
        let lock = path.and_then(|path| {
            fs::create_dir_all(path.parent()?).ok()?;
            Some((File::create(&path).ok()?, path))
        });
        if lock.as_ref().is_some_and(|(file, _)| matches!(file.try_lock(), Err(TryLockError::WouldBlock))) {
            return false;
        }
        if let Some((_, old)) = std::mem::replace(&mut self.lock, lock) {
            _ = fs::remove_file(old);
        }
        true
    }
}

impl Drop for Clerk {
    fn drop(&mut self) {
        self.finish();
        self.claim(None);
    }
}

fn perform(store: &Store, job: Job, reply: &dyn Fn(Reply)) {
    let (key, done) = match job {
        Job::Append(key, text) => (key.clone(), append(store, &key, &text)),
        Job::Write(key, text) => (key.clone(), store.write(&key, &text)),
        Job::Remove(key) => (key.clone(), fs::remove_file(store.path(&key)).or_else(unless_missing)),
        Job::Read(places) => {
            let keys =
                places.into_iter().flat_map(|it| if store.path(&it).is_dir() { store.list(&it) } else { vec![it] });
            let mut all = String::new();
            for key in keys.filter(|key| key.ends_with(".log")) {
                if let Err(error) = read(store, &key).map(|text| all.extend([&text, "\n"])).or_else(unless_missing) {
                    reply(Reply::Failed(say!(
                        "store-read-failed",
                        file = store.locate(&key),
                        reason = error.to_string()
                    )));
                }
            }
            return reply(Reply::Read(all));
        }
    };
    if let Err(error) = done {
        reply(Reply::Failed(store.unwritable(&key, &error)));
    }
}

fn unless_missing(error: io::Error) -> io::Result<()> {
    if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) { Ok(()) } else { Err(error) }
}

fn read(store: &Store, key: &str) -> io::Result<String> {
    let bytes = fs::read(store.path(key))?;
    Ok(String::from_utf8(bytes).unwrap_or_else(|damaged| String::from_utf8_lossy(damaged.as_bytes()).into()))
}

/// Under a lock, so that two windows' lines cannot mingle.
fn append(store: &Store, key: &str, text: &str) -> io::Result<()> {
    let path = store.path(key);
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = File::options().create(true).read(true).append(true).open(path)?;
    _ = file.lock();
    file.write_all(text.as_bytes())?;
    file.sync_data()
}
