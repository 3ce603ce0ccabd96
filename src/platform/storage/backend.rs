//! What the files of games need from a disk or a database. A key is a path with `/`.

use std::io;

#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    /// One that fails may leave a part of its text.
    Append(String, String),
    /// The old text stays whole until the new one is.
    Replace(String, String),
    Remove(String),
    Rename(String, String),
}

impl Write {
    pub fn key(&self) -> &str {
        let (Self::Append(key, _) | Self::Replace(key, _) | Self::Remove(key) | Self::Rename(key, _)) = self;
        key
    }
}

pub trait Backend: Clone {
    /// Held until it is dropped, or its window ends in any way.
    type Lock;

    /// The keys of the files in a folder.
    async fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The same keys, each with its file's size.
    async fn sizes(&self, folder: &str) -> io::Result<Vec<(String, u64)>>;

    /// Reads a file, which is empty where there is none. It may begin before it is awaited, so that many reads overlap.
    fn read(&self, key: &str) -> impl Future<Output = io::Result<String>>;

    /// Once it has succeeded, the change outlasts a crash.
    async fn write(&self, write: &Write) -> io::Result<()>;

    /// Takes the lock on a file. `None` where another window holds it.
    async fn lock(&self, key: &str) -> Option<Self::Lock>;
}
