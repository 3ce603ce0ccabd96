//! Files that leave or enter the game on a desktop, a piece at a time.

use std::{
    env,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use walkdir::WalkDir;

use super::{Store, store::Draft};
use crate::logic::{
    formats::{self, FileKind, MAX_EXPORT_BYTES},
    message::{Phrase, say},
};

const PIECE_BYTES: u64 = 1 << 20;
const MAX_FOLDER_FILES: usize = 500_000;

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

/// An export, or one of a folder of replays, that the player has chosen.
#[derive(Clone, Debug, PartialEq)]
pub struct Upload(pub PathBuf);

impl Upload {
    pub fn name(&self) -> String {
        self.0.display().to_string()
    }

    /// The replays in a folder and below it.
    pub fn replays_in(folder: &Path) -> Result<Vec<Self>, Phrase> {
        folder.metadata().map_err(|error| formats::unreadable(&error))?;
        let entries = Vec::from_iter(WalkDir::new(folder).into_iter().take(MAX_FOLDER_FILES + 1).flatten());
        let mut paths: Vec<_> = entries.into_iter().map(|entry| entry.into_path()).collect();
        if paths.len() > MAX_FOLDER_FILES {
            return Err(say!("import-too-many-replays", limit = MAX_FOLDER_FILES));
        }
        paths
            .retain(|path| matches!(FileKind::of(&path.to_string_lossy(), &[]), FileKind::Replay(_)) && path.is_file());
        paths.sort();
        if paths.is_empty() {
            return Err(say!("import-no-replays", known = formats::replay_extensions()));
        }
        Ok(paths.into_iter().map(Self).collect())
    }

    /// In milliseconds since 1970, and 0 where that is not known.
    pub fn modified_ms(&self) -> i64 {
        let since =
            self.0.metadata().and_then(|about| about.modified()).ok().and_then(|it| it.duration_since(UNIX_EPOCH).ok());
        since.map_or(0, |since| since.as_millis() as i64)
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
