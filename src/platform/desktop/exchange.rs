//! Files that leave or enter the game on a desktop, a piece at a time.

use std::{
    env,
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

use super::{Store, store::Draft};
use crate::logic::{
    formats::{self, MAX_EXPORT_BYTES},
    message::{Phrase, say},
};

const PIECE_BYTES: u64 = 1 << 20;

/// A file for the player to keep. It is there only once it is finished.
pub struct Download {
    folder: Store,
    name: String,
    draft: Draft,
}

impl Download {
    /// Begins a file in the downloads folder, as a browser would. With `SUREFOOT_HOME` set, the file stays in that
    /// folder.
    pub fn begin(home: &Store, name: &str) -> io::Result<Self> {
        let usual = directories::UserDirs::new().and_then(|user| Some(user.download_dir()?.to_owned()));
        let is_usual = env::var_os("SUREFOOT_HOME").is_none() && !cfg!(test);
        let folder = Store::at(usual.filter(|_| is_usual).unwrap_or(home.path("exports")));
        Ok(Self { draft: folder.draft(name)?, folder, name: name.into() })
    }

    /// Puts the file in its place without replacing any other, and gives what the player should be told.
    pub fn finish(self) -> io::Result<Option<Phrase>> {
        let mut names = [self.name.clone()].into_iter().chain((2..).map(|number| format!("{number}-{}", self.name)));
        let name = names.find(|name| !self.folder.contains(name)).unwrap_or_default();
        self.draft.keep_as(&self.folder.path(&name))?;
        Ok(Some(say!("saved-as", file = self.folder.locate(&name))))
    }
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.draft.flush()
    }
}

/// An export that the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Upload(pub PathBuf);

impl Upload {
    pub fn name(&self) -> String {
        self.0.display().to_string()
    }

    /// Opens the file. Each call of the result gives the next bytes, and none at the end.
    pub fn open(&self) -> Result<impl AsyncFnMut() -> io::Result<Vec<u8>> + use<>, Phrase> {
        let mut file = File::open(&self.0).map_err(|error| formats::unreadable(&error))?;
        formats::require_within(file.metadata().map_or(0, |about| about.len()), MAX_EXPORT_BYTES)?;
        Ok(async move || {
            let mut bytes = Vec::new();
            Read::by_ref(&mut file).take(PIECE_BYTES).read_to_end(&mut bytes).map(|_| bytes)
        })
    }
}
