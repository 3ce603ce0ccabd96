//! Turns a file's bytes into text, whole or as they arrive.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{MAX_FILE_BYTES, require_within};
use crate::logic::{
    message::say,
    problem::{Problem, place_after},
};

/// How much of a file decides its code page. Names come near the top.
const SAMPLE_BYTES: usize = 4_096;

/// UTF-16 where a file begins with a Latin letter in two bytes, and otherwise UTF-8. A byte-order mark overrides it.
fn unicode_of(start: &[u8]) -> &'static Encoding {
    match start {
        [1..0x80, 0, ..] => UTF_16LE,
        [0, 1..0x80, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// A decoder whose lines all end in `\n`.
struct Decoder {
    inner: encoding_rs::Decoder,
    /// How many carriage returns the text so far ends in.
    returns: usize,
    has_faults: bool,
}

impl Decoder {
    fn new(encoding: &'static Encoding) -> Self {
        Self { inner: encoding.new_decoder(), returns: 0, has_faults: false }
    }

    /// A byte that is no text becomes U+FFFD.
    fn push(&mut self, bytes: &[u8], is_last: bool) -> String {
        let (mut text, mut rest) = (String::new(), bytes);
        loop {
            text.reserve(rest.len() + 16);
            let (result, read, has_faults) = self.inner.decode_to_string(rest, &mut text, is_last);
            self.has_faults |= has_faults;
            rest = &rest[read..];
            if result == encoding_rs::CoderResult::InputEmpty {
                return self.with_plain_line_ends(text);
            }
        }
    }

    /// CR, CR LF and CR CR LF each end one line.
    fn with_plain_line_ends(&mut self, text: String) -> String {
        if self.returns == 0 && !text.contains('\r') {
            return text;
        }
        let mut plain = String::with_capacity(text.len());
        for letter in text.chars() {
            match (letter, self.returns) {
                ('\r', 1) | ('\n', 1..) => {}
                ('\r', _) => plain.push('\n'),
                (_, 2..) => plain.extend(['\n', letter]),
                _ => plain.push(letter),
            }
            self.returns = if letter == '\r' { self.returns + 1 } else { 0 };
        }
        plain
    }
}

/// Decodes a file that somebody typed. Anything but Unicode is refused at its first strange byte.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    require_within(bytes.len() as u64, MAX_FILE_BYTES)?;
    let mut decoder = Decoder::new(unicode_of(bytes));
    // Web pages and word processors leave no-break spaces in copied text, and DOS an end mark.
    let text =
        decoder.push(bytes, true).trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').replace('\u{a0}', " ");
    match text.find(char::REPLACEMENT_CHARACTER).filter(|_| decoder.has_faults) {
        Some(fault) => Err(Problem::at(place_after(&text[..fault]), say!("file-not-unicode"))),
        None => Ok(text),
    }
}

/// What the game stored, or a format promises to be UTF-8. Damage stays where it is.
pub fn decode_utf8(bytes: &[u8]) -> String {
    Decoder::new(UTF_8).push(bytes, true)
}

/// What another program wrote, in Unicode or else in the code page that is likeliest for the player's language.
pub fn decode_any(bytes: &[u8]) -> String {
    let mut encoding = unicode_of(bytes);
    if encoding == UTF_8 {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(SAMPLE_BYTES)], bytes.len() <= SAMPLE_BYTES);
        encoding = detector.guess(
            crate::logic::message::translator().and_then(|it| it.domain()).map(str::as_bytes),
            Utf8Detection::Allow,
        );
    }
    Decoder::new(encoding).push(bytes, true)
}

/// Cuts Unicode text into lines as its bytes arrive.
pub struct Lines {
    decoder: Option<Decoder>,
    text: String,
    /// Where in `text` the next line begins, and how far that is known not to end.
    next: usize,
    searched: usize,
    is_over: bool,
    longest: u64,
    /// The number of the line that was given last, from 1.
    pub number: usize,
}

impl Lines {
    /// A line of more than `longest` bytes is refused.
    pub fn new(longest: u64) -> Self {
        Self { decoder: None, text: String::new(), next: 0, searched: 0, is_over: false, longest, number: 0 }
    }

    /// No bytes mean that the input has ended.
    pub fn push(&mut self, bytes: &[u8]) {
        self.text.drain(..self.next);
        self.searched -= std::mem::take(&mut self.next);
        self.is_over = bytes.is_empty();
        self.text += &self.decoder.get_or_insert_with(|| Decoder::new(unicode_of(bytes))).push(bytes, self.is_over);
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The next whole line. `None` until more bytes have come.
    pub fn next_line(&mut self) -> Result<Option<&str>, Problem> {
        let (start, length) = (self.next, self.text.len());
        let found = self.text[self.searched..].find('\n').map(|at| self.searched + at);
        let end = found.unwrap_or(length);
        if (end - start) as u64 > self.longest {
            return Err(Problem::at((self.number + 1, 1), say!("line-too-long", limit = self.longest)));
        }
        self.searched = (end + 1).min(length);
        if found.is_none() && !(self.is_over && start < length) {
            return Ok(None);
        }
        self.next = self.searched;
        self.number += 1;
        Ok(Some(&self.text[start..end]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "// 扫雷\n\n(café)\n";

    fn as_people_save_it() -> [Vec<u8>; 8] {
        let wide = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        let marked = format!("\u{feff}{CLEAN}");
        [
            marked.clone().into(),
            CLEAN.replace('\n', "\r\n").into(),
            CLEAN.replace('\n', "\r\r\n").into(),
            CLEAN.replace('\n', "\r").into(),
            wide(&marked, u16::to_le_bytes),
            wide(&marked, u16::to_be_bytes),
            wide(CLEAN, u16::to_le_bytes),
            wide(CLEAN, u16::to_be_bytes),
        ]
    }

    #[test]
    fn text_reads_the_same_however_it_was_saved() {
        for bytes in as_people_save_it() {
            assert_eq!((decode(&bytes).as_deref(), decode_any(&bytes).as_str()), (Ok(CLEAN), CLEAN));
        }
        assert_eq!(decode("a\u{a0}b\u{1a}".as_bytes()).as_deref(), Ok("a b"));
    }

    #[test]
    fn lines_are_the_same_however_their_bytes_arrive() {
        for (bytes, size) in as_people_save_it().iter().flat_map(|bytes| (2..9).map(move |size| (bytes, size))) {
            let (mut lines, mut read) = (Lines::new(20), Vec::new());
            for chunk in bytes.chunks(size).chain([&[][..]]) {
                lines.push(chunk);
                while let Some(line) = lines.next_line().unwrap() {
                    read.push(line.to_owned());
                }
            }
            assert_eq!(read, Vec::from_iter(CLEAN.lines()));
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_first_strange_byte() {
        assert_eq!(decode(b"(\n caf\xe9)").unwrap_err().place, Some((2, 5)));
    }
}
