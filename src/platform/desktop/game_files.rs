//! The files of games on a desktop.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Seek, SeekFrom, Write as _},
    path::{Path, PathBuf},
};

use super::{Store, held_files::retry_while_held, store::require_plain_file};
use crate::{
    logic::formats,
    platform::storage::{Backend, Write},
};

#[derive(Clone)]
pub struct GameFiles(Store);

/// Empty where no lock can be had at all, as in a read-only folder. Nobody else has one there either.
pub struct Lock(Option<(File, PathBuf)>);

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.0 {
            _ = fs::remove_file(path);
        }
    }
}

impl GameFiles {
    pub fn new(store: &Store) -> Self {
        Self(store.clone())
    }
}

fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn or_empty<T: Default>(result: io::Result<T>) -> io::Result<T> {
    result.or_else(|error| if is_missing(&error) { Ok(T::default()) } else { Err(error) })
}

impl Backend for GameFiles {
    type Lock = Lock;

    async fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = or_empty(fs::read_dir(self.0.path(folder)).and_then(Iterator::collect::<io::Result<Vec<_>>>))?;
        let keys = entries.iter().map(|entry| format!("{folder}/{}", entry.file_name().to_string_lossy()));
        Ok(keys.filter(|key| key.ends_with(".log")).collect())
    }

    async fn sizes(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let size = |key: &str| self.0.path(key).metadata().map_or(0, |about| about.len());
        Ok(self.list(folder).await?.into_iter().map(|key| (key.clone(), size(&key))).collect())
    }

    async fn read(&self, key: &str) -> io::Result<String> {
        let path = self.0.path(key);
        match require_plain_file(&path).and_then(|()| retry_while_held(|| fs::read(&path))) {
            // A link to nothing stands for games that cannot be reached.
            Err(error) if is_missing(&error) && !path.is_symlink() => Ok(String::new()),
            read => read.map(|bytes| formats::decode_utf8(&bytes)),
        }
    }

    async fn write(&self, write: &Write) -> io::Result<()> {
        match write {
            Write::Append(key, text) => append(&self.0.path(key), text),
            Write::Replace(key, text) => self.0.write(key, text),
            Write::Remove(key) => or_empty(retry_while_held(|| fs::remove_file(self.0.path(key)))),
            Write::Rename(from, to) => or_empty(self.0.rename(from, to)),
        }
    }

    async fn lock(&self, key: &str) -> Option<Lock> {
        let path = self.0.path(key).with_extension("lock");
        let Ok(file) = open_to_write(&path) else { return Some(Lock(None)) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Lock(Some((file, path)))),
        }
    }
}

fn open_to_write(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    or_empty(require_plain_file(path))?;
    // Windows cannot shorten a file that was opened to append.
    retry_while_held(|| File::options().create(true).truncate(false).write(true).open(path))
}

/// Under a lock, so that two windows' lines cannot mingle. What a full disk cut short is taken back.
fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = open_to_write(path)?;
    // Some network drives have no locks.
    _ = file.lock();
    let length = file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes()).and_then(|()| file.sync_data()).inspect_err(|_| _ = file.set_len(length))
}
