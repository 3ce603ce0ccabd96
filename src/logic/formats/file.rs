//! Reads a file within a limit, and names it in whatever goes wrong.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::logic::{
    message::{Phrase, say},
    problem::Problem,
};

const MIB: u64 = 1 << 20;
pub const MAX_FILE_BYTES: u64 = 4 * MIB;
pub const MAX_REPLAY_BYTES: u64 = 64 * MIB;
pub const MAX_EXPORT_BYTES: u64 = 4_096 * MIB;

/// Reads at most one byte past the limit, which is enough for [`decode`](super::decode) to refuse the file.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads as much as a file of its name may have, and parses it.
pub fn parse_file<T>(path: &Path, parse: impl FnOnce(&str, &[u8]) -> Result<T, Problem>) -> Result<T, Problem> {
    let name = path.to_string_lossy();
    let limit = super::FileKind::of(&name, &[]).limit().min(MAX_REPLAY_BYTES);
    let read = || {
        let (file, mut bytes) = (File::open(path).map_err(|error| unreadable(&error))?, Vec::new());
        require_within(file.metadata().map_or(0, |about| about.len()), limit)?;
        file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
        require_within(bytes.len() as u64, limit)?;
        parse(&name, &bytes)
    };
    read().map_err(|problem| problem.within(path.display()))
}

pub fn require_within(size: u64, limit: u64) -> Result<(), Phrase> {
    if size <= limit { Ok(()) } else { Err(say!("file-too-large", limit = limit / MIB)) }
}

pub fn unwritable(error: io::Error) -> Phrase {
    say!("file-unwritable", reason = error.to_string())
}

pub fn unreadable(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => say!("file-missing"),
        _ => say!("file-unreadable", reason = error.to_string()),
    }
}
