//! Turns a file, as any editor saves it, into plain text.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use crate::{
    locale::{Phrase, say},
    problem::{Problem, place_after},
};

const MIB: u64 = 1 << 20;
pub const MAX_FILE_BYTES: u64 = 4 * MIB;

/// Reads at most one byte past the limit, which is enough for [`decode`] to refuse the file.
pub fn read_bounded(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_bounded(File::open(path)?)
}

/// Reads and parses a file, and puts its name to whatever goes wrong.
pub fn parse_file<T>(path: &Path, limit: u64, parse: impl FnOnce(&[u8]) -> Result<T, Problem>) -> Result<T, Problem> {
    let read = || {
        let (file, mut bytes) = (File::open(path).map_err(|error| unreadable(&error))?, Vec::new());
        require_within(file.metadata().map_or(0, |about| about.len()), limit)?;
        file.take(limit + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
        require_within(bytes.len() as u64, limit)?;
        parse(&bytes)
    };
    read().map_err(|problem| problem.within(path.display()))
}

pub fn require_within(size: u64, limit: u64) -> Result<(), Phrase> {
    if size <= limit { Ok(()) } else { Err(say!("file-too-large", limit = limit / MIB)) }
}

/// In small letters, and empty where there is none.
pub fn extension(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn unreadable(error: &io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::NotFound => say!("file-missing"),
        _ => say!("file-unreadable", reason = error.to_string()),
    }
}

/// UTF-8 or UTF-16, with or without a byte-order mark, and with any line ends.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    require_within(bytes.len() as u64, MAX_FILE_BYTES)?;
    let (text, whole) = match bytes {
        [0xff, 0xfe, ..] | [1..0x80, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..0x80, ..] => utf16(bytes, u16::from_be_bytes),
        _ => bytes
            .utf8_chunks()
            .next()
            .map_or((String::new(), true), |chunk| (chunk.valid().to_owned(), chunk.invalid().is_empty())),
    };
    // Web pages and word processors leave no-break spaces in copied text, and DOS an end mark.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace('\u{a0}', " ");
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    if whole { Ok(text) } else { Err(Problem::at(place_after(&text), say!("file-not-unicode"))) }
}

/// The text up to the first fault, and whether there was none.
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, bool) {
    let (pairs, rest) = bytes.as_chunks();
    let text: String = char::decode_utf16(pairs.iter().copied().map(unit)).map_while(Result::ok).collect();
    let whole = rest.is_empty() && text.encode_utf16().count() == pairs.len();
    (text, whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_reads_the_same_however_it_was_saved() {
        let clean = "// 扫雷\n(café)\n";
        let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let marked = format!("\u{feff}{clean}");
        let saved: [Vec<u8>; 7] = [
            marked.clone().into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").replace(' ', "\u{a0}").into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(clean, u16::to_le_bytes),
            wide(clean, u16::to_be_bytes),
        ];
        for bytes in saved {
            assert_eq!(decode(&bytes).as_deref(), Ok(clean));
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_strange_byte() {
        assert_eq!(decode(b"(\n caf\xe9)").unwrap_err().place, Some((2, 5)));
    }
}
