//! What kind of file something is. The window, the page and the commands all ask here.

use std::path::Path;

use super::{
    MAX_EXPORT_BYTES, MAX_FILE_BYTES, MAX_REPLAY_BYTES, PositionReader, checksummed_lines::LineKind, decode,
    decode_any, ron,
};
use crate::logic::{
    message::{Phrase, say},
    problem::{TYPO, likeness},
};

pub const EXPORT_EXTENSION: &str = "surefoot";
const REPLAYS: [(&str, ReplayFormat); 7] = [
    ("sfr", ReplayFormat::Sfr),
    ("evf", ReplayFormat::Evf),
    ("evfs", ReplayFormat::Evfs),
    ("avf", ReplayFormat::Avf),
    ("rmv", ReplayFormat::Rmv),
    ("mvf", ReplayFormat::Mvf),
    ("rawvf", ReplayFormat::Rawvf),
];
/// The first line of an export.
pub const EXPORT_HEAD: LineKind = LineKind { name: "surefoot-export", version: 1 };
/// The one line of a replay in our own format.
pub const REPLAY_LINE: LineKind = LineKind { name: "surefoot-replay", version: 1 };
/// How much of a file is searched for its signature.
const SIGNATURE_BYTES: usize = 64;
const PRESET_FIELDS: [&str; 31] = [
    "author",
    "wrap_only",
    "bbbv",
    "layout",
    "mines",
    "density",
    "width",
    "height",
    "shape",
    "first_click",
    "on_mine",
    "guessing",
    "reasoning",
    "grid",
    "wrap",
    "neighbours",
    "counts",
    "weights",
    "shown",
    "silent",
    "laws",
    "totals",
    "layers",
    "goal",
    "clues",
    "time_limit",
    "marks",
    "theme",
    "description",
    "group",
    "order",
];
const THEME_FIELDS: [&str; 4] = ["style", "colors", "sprites", "sounds"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Export,
    Replay(ReplayFormat),
    Preset,
    Pack,
    Lesson,
    Theme,
    /// A level of the game Tametsi.
    Tametsi,
    /// A board as MBF or ABF.
    BinaryBoard,
    /// Any other text, which is read as a board.
    TextBoard,
    Position,
    /// Nothing of ours, with the extension that such files have.
    Foreign(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayFormat {
    Sfr,
    Evf,
    Evfs,
    Avf,
    Rmv,
    Mvf,
    Rawvf,
}

/// A file name's extension, in small letters. A `.txt` that Notepad has added to a text format's own extension does not
/// count.
pub fn extension(name: &str) -> String {
    let name = name.to_lowercase();
    let of = |name: &str| Path::new(name).extension().unwrap_or_default().to_string_lossy().into_owned();
    let inner = name.strip_suffix(".txt").map(of);
    inner
        .filter(|inner| ["ron", "rawvf", "sfr", "mine", "puz", EXPORT_EXTENSION].contains(&inner.as_str()))
        .unwrap_or(of(&name))
}

pub fn replay_extensions() -> String {
    REPLAYS.map(|(extension, _)| extension).join(", ")
}

impl FileKind {
    /// The kind of a file. The name comes first, since several formats have no signature. With no `contents` it alone
    /// decides.
    pub fn of(name: &str, contents: &[u8]) -> Self {
        let (extension, start) = (extension(name), decode_any(&contents[..contents.len().min(SIGNATURE_BYTES)]));
        match extension.as_str() {
            _ if let Some(&(_, format)) = REPLAYS.iter().find(|(known, _)| *known == extension) => Self::Replay(format),
            EXPORT_EXTENSION => Self::Export,
            "mbf" | "abf" => Self::BinaryBoard,
            "puz" => Self::Tametsi,
            _ if let Some(kind) = Self::of_signature(start.trim_start()) => kind,
            _ => {
                let text = decode(contents);
                Self::foreign(contents, text.is_ok())
                    .unwrap_or_else(|| Self::of_text(name, &extension, &text.unwrap_or_default()))
            }
        }
    }

    /// The kind of a file that is plainly another program's, such as a picture. `is_text` is whether it decodes.
    pub fn foreign(contents: &[u8], is_text: bool) -> Option<Self> {
        let extension = infer::get(contents)?.extension();
        (!is_text || extension == "pdf").then_some(Self::Foreign(extension))
    }

    /// The text formats that a file may hold under any name, by how they begin.
    fn of_signature(start: &str) -> Option<Self> {
        match start.split_once(' ') {
            Some((word, _)) if word == EXPORT_HEAD.name => Some(Self::Export),
            Some((word, _)) if word == REPLAY_LINE.name => Some(Self::Replay(ReplayFormat::Sfr)),
            _ if start.starts_with("<PUZZLE") => Some(Self::Tametsi),
            _ => start.starts_with("RawVF_Version").then_some(Self::Replay(ReplayFormat::Rawvf)),
        }
    }

    /// The kind of the file at `path`. Only a plain file is looked into, since a pipe can be read just once.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_path(path: &Path) -> Self {
        let contents = path.is_file().then(|| super::read_file(path).ok()).flatten();
        Self::of(&path.to_string_lossy(), &contents.unwrap_or_default())
    }

    fn of_text(name: &str, extension: &str, text: &str) -> Self {
        if extension == "mine" || PositionReader::recognises(text) {
            return Self::Position;
        }
        let fields = ron::field_names(text);
        if extension != "ron" && fields.is_empty() {
            return Self::TextBoard;
        }
        let count = |known: &[&str]| {
            fields.iter().filter(|field| known.iter().any(|known| likeness(field, known) >= TYPO)).count()
        };
        let is_among = |folder| Path::new(name).parent().is_some_and(|parent| parent.ends_with(folder));
        // A mistake can hide the later fields of a file that has a title.
        let has = |field| count(&[field]) > 0 || fields.contains(&"title") && text.contains(&format!("{field}:"));
        if has("puzzles") || is_among("packs") && count(&["name"]) == 0 {
            return Self::Pack;
        } else if has("steps") || has("ending") || is_among("lessons") && count(&["name"]) == 0 {
            return Self::Lesson;
        }
        // Both kinds have `extends`, so it only breaks a tie, and not among presets.
        let of_theme = (count(&THEME_FIELDS), fields.contains(&"extends") && !is_among("presets"));
        if is_among("themes") || of_theme > (count(&PRESET_FIELDS), false) { Self::Theme } else { Self::Preset }
    }

    /// The most bytes that such a file may have.
    pub fn limit(self) -> u64 {
        match self {
            Self::Export => MAX_EXPORT_BYTES,
            Self::Replay(_) => MAX_REPLAY_BYTES,
            _ => MAX_FILE_BYTES,
        }
    }

    /// What to tell somebody who gave such a file where another kind was wanted.
    pub fn misplaced(self) -> Phrase {
        match self {
            Self::Export => say!("kind-export"),
            Self::Replay(_) => say!("kind-replay"),
            Self::Preset => say!("kind-preset"),
            Self::Pack => say!("kind-pack"),
            Self::Lesson => say!("kind-lesson"),
            Self::Tametsi => say!("kind-tametsi"),
            Self::Theme => say!("kind-theme"),
            Self::BinaryBoard | Self::TextBoard => say!("kind-board"),
            Self::Position => say!("kind-position"),
            Self::Foreign(extension) => say!("kind-foreign", format = extension.to_uppercase()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{FileKind::*, *};

    #[test]
    fn every_field_of_a_preset_marks_one() {
        let complaint = ::ron::from_str::<crate::logic::preset::PresetFile>("(x: 1)").unwrap_err().code;
        let ::ron::Error::NoSuchStructField { expected, .. } = complaint else { panic!("{complaint}") };
        let others = expected.iter().filter(|field| !PRESET_FIELDS.contains(field));
        assert_eq!(Vec::from_iter(others.copied()), ["name", "extends"]);
    }

    #[test]
    fn a_file_is_known_by_its_name_or_else_its_contents() {
        for (name, contents, wanted) in [
            ("a.EVF", &b""[..], Replay(ReplayFormat::Evf)),
            ("a.rawvf.txt", b"", Replay(ReplayFormat::Rawvf)),
            ("a.txt", b"RawVF_Version: Rev5\nPlayer: \xd5\xc5", Replay(ReplayFormat::Rawvf)),
            ("a.bak", b"surefoot-export 1 0 -\nfile 1 0 (mines: 1)", Export),
            ("a.abf", b"\x01\x01\0\0", BinaryBoard),
            ("a.ron.txt", b"(name: \"A\", mines: 1)", Preset),
            ("a.txt", b"(name: \"A\", widht: 1)", Preset),
            ("a.ron", b"(colrs: (flag: \"#f00\"), name: \"mines\")", Theme),
            ("a.ron", b"(name: \"A\", extends: \"expert\", time_limit: 60)", Preset),
            ("a.ron", b"(name: \"A\", extends: \"dark\")", Theme),
            ("themes/a.ron", b"(name: \"A\")", Theme),
            ("a.ron", b"(name: ", Preset),
            ("a.ron", b"(title: \"A, puzzles: [])", Pack),
            ("a.txt", b"2x1/1\n*.", TextBoard),
            ("a.txt", b"2x1/1\n1.", Position),
            ("a.txt", b"2x2/1\n1.\nz.", Position),
            ("a.txt", b"%PDF-1.7\n", Foreign("pdf")),
            ("a.ron", b"\x89PNG\r\n\x1a\n", Foreign("png")),
        ] {
            assert_eq!(FileKind::of(name, contents), wanted, "{name}");
        }
    }
}
