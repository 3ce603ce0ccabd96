//! Stored lines that each stand alone: `KIND VERSION CRC32 BODY`. Damage to one costs no other.

use crate::logic::message::{Phrase, say};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineKind {
    pub name: &'static str,
    pub version: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CheckedLine<'a> {
    Body(&'a str),
    /// The line is undamaged, but of another kind.
    Other,
    Newer,
    Damaged,
}

impl LineKind {
    /// A line of this kind with its checksum. It begins with a line break too, so that a torn line before it cannot run
    /// into it.
    pub fn line_of(self, body: &str) -> String {
        format!("\n{} {} {:08x} {body}\n", self.name, self.version, crc32fast::hash(body.as_bytes()))
    }

    pub fn check(self, line: &str) -> CheckedLine<'_> {
        let mut words = line.splitn(4, ' ');
        let [name, version, _, body] = [(); 4].map(|()| words.next().unwrap_or_default());
        match version.parse::<u32>() {
            Ok(version) if name == self.name && version > self.version => CheckedLine::Newer,
            Ok(1..) if checksum_of(line) == Some(crc32fast::hash(body.as_bytes())) => {
                if name == self.name {
                    CheckedLine::Body(body)
                } else {
                    CheckedLine::Other
                }
            }
            _ => CheckedLine::Damaged,
        }
    }

    /// The bodies of the whole lines of this kind.
    pub fn bodies(self, text: &str) -> impl Iterator<Item = &str> {
        let own = lines(text).filter(move |line| line.split(' ').next() == Some(self.name));
        own.filter_map(move |line| if let CheckedLine::Body(body) = self.check(line) { Some(body) } else { None })
    }

    /// The body of a file that is one line of this kind.
    pub fn only(self, text: &str) -> Result<&str, Phrase> {
        match self.check(lines(text).next().unwrap_or_default()) {
            CheckedLine::Body(body) => Ok(body),
            CheckedLine::Newer => Err(say!("file-newer")),
            CheckedLine::Other | CheckedLine::Damaged => Err(say!("file-damaged")),
        }
    }
}

/// The checksum that a line states, which is its body's once [`LineKind::check`] has passed it.
pub fn checksum_of(line: &str) -> Option<u32> {
    u32::from_str_radix(line.split(' ').nth(2)?, 16).ok()
}

/// The lines that are not blank, trimmed.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().map(str::trim_ascii).filter(|line| !line.is_empty())
}
