//! A preset, a puzzle, a position or a race, as the one word that a link carries in its fragment. `docs/formats.md`
//! describes it.

use std::sync::Arc;

use base64::{
    Engine, alphabet,
    engine::{GeneralPurpose, general_purpose::NO_PAD},
};
use miniz_oxide::{deflate::compress_to_vec, inflate};

use super::title;
use crate::logic::{
    formats::{self, MAX_FILE_BYTES, position_text},
    message::{Phrase, say},
    preset::{Preset, PresetFile, size_label},
    replay::Replay,
    rules::{FirstClick, Guessing, Rules},
    solver::Position,
};

const NAME: &str = "sf";
const VERSION: u32 = 1;
const BASE64: GeneralPurpose = GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));
/// What follows a preset's text, where a position's does, or a ghost's bytes.
const POSITION: u8 = 0;
const GHOST: u8 = 1;

#[derive(Debug, PartialEq)]
pub struct Carried {
    pub word: String,
    pub preset: Preset,
    /// A position under that preset's rules.
    pub position: Option<Position>,
    /// A game under those rules to race against.
    pub ghost: Option<Arc<Replay>>,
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
        Self::of_bytes(Self::text_of(file).as_bytes())
    }

    pub fn of_position(position: &Position) -> Result<Self, Phrase> {
        let rules = Rules { first_click: FirstClick::Risky, guessing: Guessing::Allowed, ..position.rules.clone() };
        let shown = position_text(&rules, &position.totals, |cell| position.faces[cell as usize]);
        Self::of_bytes(&[Self::text_of(&file_of(&rules)).as_bytes(), &[POSITION], shown.as_bytes()].concat())
    }

    /// A race against this game, on its board.
    pub fn of_race(game: &Replay) -> Result<Self, Phrase> {
        let ghost = game.ghost()?;
        let name =
            Some(title(&game.label.name)).filter(|it| !it.trim().is_empty()).unwrap_or(size_label(&ghost.rules).into());
        let text = Self::text_of(&PresetFile { name, ..file_of(&ghost.rules) });
        Self::of_bytes(&[text.as_bytes(), &[GHOST], &ghost.ghost_bytes()].concat())
    }

    fn text_of(file: &PresetFile) -> String {
        let text = PresetFile { theme: None, group: None, order: None, ..file.clone() }.bare_text();
        text.lines().map(str::trim).collect()
    }

    fn of_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        let (text, rest) = bytes.split_at(bytes.iter().position(|&it| it <= GHOST).unwrap_or(bytes.len()));
        let preset = Preset::parse(text, "")?;
        let (position, ghost) = match rest.split_first() {
            Some((&POSITION, shown)) => {
                (Some(Position::read_first(&String::from_utf8_lossy(shown), &preset.file)?), None)
            }
            Some((_, moves)) => (None, Some(Replay::from_ghost_bytes(&preset.rules, moves)?.into())),
            None => (None, None),
        };
        let packed = [&crc32fast::hash(bytes).to_be_bytes()[..], &compress_to_vec(bytes, 9)].concat();
        Ok(Self { word: format!("{NAME}{VERSION}-{}", BASE64.encode(packed)), preset, position, ghost })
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
        let unpacked = inflate::decompress_to_vec_with_limit(deflated, MAX_FILE_BYTES as usize).map_err(|error| {
            let is_too_large = error.status == inflate::TINFLStatus::HasMoreOutput;
            if is_too_large { say!("link-too-large", limit = MAX_FILE_BYTES >> 20) } else { say!("link-damaged") }
        })?;
        if crc32fast::hash(&unpacked).to_be_bytes() == *checksum {
            Self::of_bytes(&unpacked)
        } else {
            Err(say!("link-damaged"))
        }
    }
}
