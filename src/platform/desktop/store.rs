//! A store that is a folder.

use std::{
    env, fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use super::held_files::retry_while_held;
use crate::logic::{
    formats,
    message::{Phrase, say},
};

/// Files by key, where a key is a path with `/` inside the folder.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "window", derive(bevy::prelude::Resource))]
pub struct Store(PathBuf);

impl Store {
    /// `SUREFOOT_HOME`, or the platform's folder for a program's data.
    pub fn home() -> Self {
        let chosen = env::var_os("SUREFOOT_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("surefoot"));
        Self(chosen.or_else(usual).unwrap_or_else(|| ".surefoot".into()))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn path(&self, key: &str) -> PathBuf {
        key.split('/').fold(self.0.clone(), |path, part| path.join(part))
    }

    pub fn locate(&self, key: &str) -> String {
        self.path(key).display().to_string()
    }

    pub fn read(&self, key: &str) -> io::Result<Vec<u8>> {
        require_plain_file(&self.path(key))?;
        retry_while_held(|| formats::read_file(&self.path(key)))
    }

    /// Reads a plain file that truly lies inside `folder`, whatever links are on the way.
    pub fn read_within(&self, folder: &str, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path(folder).join(name).canonicalize()?;
        if !path.starts_with(self.path(folder).canonicalize()?) || !path.is_file() {
            return Err(io::ErrorKind::InvalidFilename.into());
        }
        formats::read_file(&path)
    }

    /// The old contents stay whole until the new ones are on the disk.
    pub fn write(&self, key: &str, contents: impl AsRef<[u8]>) -> io::Result<()> {
        let mut draft = self.draft(key)?;
        draft.write_all(contents.as_ref())?;
        draft.keep_as(&self.path(key))
    }

    /// A nameless file beside `key`, which is gone unless it is kept.
    pub fn draft(&self, key: &str) -> io::Result<Draft> {
        let path = self.path(key);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder)?;
        tempfile::NamedTempFile::new_in(folder).map(Draft)
    }

    pub fn unwritable(&self, key: &str, error: &io::Error) -> Phrase {
        say!("store-unwritable", file = self.locate(key), reason = error.to_string())
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.path(to).parent().map_or(Ok(()), fs::create_dir_all)?;
        retry_while_held(|| fs::rename(self.path(from), self.path(to)))
    }

    pub fn contains(&self, key: &str) -> bool {
        self.path(key).symlink_metadata().is_ok()
    }

    /// The keys of the plain files directly in `folder`.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        let files = entries.filter(|entry| entry.path().is_file());
        files.map(|file| format!("{folder}/{}", file.file_name().to_string_lossy())).collect()
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Opening a pipe or a device could wait for ever.
pub(super) fn require_plain_file(path: &Path) -> io::Result<()> {
    if path.metadata()?.is_file() { Ok(()) } else { Err(io::Error::other(say!("file-not-plain").to_string())) }
}

pub struct Draft(tempfile::NamedTempFile);

impl Draft {
    /// For a file that the user has named. It gets the permissions of the one that it replaces, or else the usual ones.
    pub fn for_output(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder_of(path))?;
        let create = |name: &Path| fs::File::create_new(name);
        let draft = tempfile::Builder::new().make_in(folder_of(path), create)?;
        if let Ok(old) = path.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self(draft))
    }

    pub fn keep_as(self, path: &Path) -> io::Result<()> {
        self.0.as_file().sync_all()?;
        // On Windows, `persist` cannot replace a file that is open, and `rename` can.
        let (_, draft) = self.0.keep().map_err(|failure| failure.error)?;
        retry_while_held(|| fs::rename(&draft, path)).inspect_err(|_| _ = fs::remove_file(&draft))
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.as_file_mut().flush()
    }
}
