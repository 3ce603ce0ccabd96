//! A preset, a puzzle or a position, as the one word that a link carries in its fragment. `docs/formats.md` describes
//! it.

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{deflate::compress_to_vec, inflate};

use crate::logic::{
    formats::{self, MAX_FILE_BYTES, position_text},
    message::{Phrase, say},
    preset::{Preset, PresetFile},
    rules::{FirstClick, Guessing, Rules},
    solver::Position,
};

const NAME: &str = "sf";
const VERSION: u32 = 1;
const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// Between a preset's text and a position's.
const SEPARATOR: char = '\0';

#[derive(Debug, PartialEq)]
pub struct Carried {
    pub word: String,
    pub preset: Preset,
    /// A position under that preset's rules.
    pub position: Option<Position>,
}

/// The version of a word, and the rest of it.
fn split_version(word: &str) -> Option<(u32, &str)> {
    let (version, rest) = word.strip_prefix(NAME)?.split_once('-')?;
    Some((version.parse().ok()?, rest))
}

/// The fields that give these rules, as a file would have them.
pub fn file_of(rules: &Rules) -> PresetFile {
    let mut file = PresetFile::of(rules);
    file.shape.iter_mut().for_each(|rows| rows.truncate(rules.grid().height as usize));
    file
}

impl Carried {
    /// Whether it begins as such a word does, in this release or a later one.
    pub fn recognises(word: &str) -> bool {
        split_version(word).is_some()
    }

    /// It leaves out what means nothing in somebody else's game.
    pub fn of_preset(file: &PresetFile) -> Result<Self, Phrase> {
        Self::of_text(&Self::text_of(file))
    }

    pub fn of_position(position: &Position) -> Result<Self, Phrase> {
        let rules = Rules { first_click: FirstClick::Risky, guessing: Guessing::Allowed, ..position.rules.clone() };
        let shown = position_text(&rules, &position.totals, |cell| position.faces[cell as usize]);
        Self::of_text(&format!("{}{SEPARATOR}{shown}", Self::text_of(&file_of(&rules))))
    }

    fn text_of(file: &PresetFile) -> String {
        let text = PresetFile { theme: None, group: None, order: None, ..file.clone() }.bare_text();
        text.lines().map(str::trim).collect()
    }

    fn of_text(text: &str) -> Result<Self, Phrase> {
        let (preset, position) = text.split_once(SEPARATOR).map_or((text, None), |(preset, rest)| (preset, Some(rest)));
        let preset = Preset::parse(preset.as_bytes(), "")?;
        let position = position.map(|text| Position::read_first(text, &preset.file)).transpose()?;
        let checksum = crc32fast::hash(text.as_bytes()).to_be_bytes();
        let packed = [&checksum[..], &compress_to_vec(text.as_bytes(), 9)].concat();
        Ok(Self { word: format!("{NAME}{VERSION}-{}", BASE64.encode(packed)), preset, position })
    }

    /// Reads a word, even if it was broken over lines and quoted, or has a full stop or other words after it.
    pub fn read(word: &str) -> Result<Self, Phrase> {
        formats::require_within(word.len() as u64, MAX_FILE_BYTES)?;
        let (version, rest) = split_version(word.trim()).ok_or(say!("link-damaged"))?;
        if version > VERSION {
            return Err(say!("link-newer"));
        }
        let is_digit = |mark: &char| mark.is_ascii_alphanumeric() || "-_".contains(*mark);
        let is_break = |mark: char| mark.is_whitespace() || ">\u{ad}\u{200b}\u{2060}".contains(mark);
        let mut digits: String = rest.chars().filter(|&mark| !is_break(mark)).take_while(is_digit).collect();
        // One digit alone is no byte.
        digits.truncate(digits.len() - usize::from(digits.len() % 4 == 1));
        let bytes = BASE64.decode(digits).unwrap_or_default();
        let (checksum, deflated) = bytes.split_first_chunk().ok_or(say!("link-damaged"))?;
        let text = inflate::decompress_to_vec_with_limit(deflated, MAX_FILE_BYTES as usize).map_err(|error| {
            let is_too_large = error.status == inflate::TINFLStatus::HasMoreOutput;
            if is_too_large { say!("link-too-large", limit = MAX_FILE_BYTES >> 20) } else { say!("link-damaged") }
        })?;
        let is_whole = |text: &&str| crc32fast::hash(text.as_bytes()).to_be_bytes() == *checksum;
        Self::of_text(str::from_utf8(&text).ok().filter(is_whole).ok_or(say!("link-damaged"))?)
    }
}
