//! A pack: one file of puzzles in order.

use serde::Deserialize;

use crate::{
    content::{languages::translated, setup::rules_key},
    logic::{
        formats::{self, FileKind, ron},
        message::{Phrase, say, tidy},
        preset::{Fault, MAX_DESCRIPTION, MAX_NAME, PresetFile, check_length, require},
        problem::Problem,
        work::Allowance,
    },
};

const MAX_PUZZLES: usize = 500;
const MAX_CELLS: u32 = 100_000;
/// The work of checking a pack's laws.
const MOST_STEPS: u64 = 200_000_000;
/// Between a pack's title and the number of a puzzle that has no name of its own.
const BEFORE_NUMBER: &str = " · ";

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFile {
    title: String,
    author: Option<String>,
    description: Option<String>,
    /// The fields that its puzzles have unless they say otherwise.
    rules: Option<PresetFile>,
    puzzles: Vec<PresetFile>,
}

#[derive(Debug, PartialEq)]
pub struct Pack {
    pub title: String,
    pub author: Option<String>,
    pub description: Option<String>,
    /// There is at least one.
    pub puzzles: Vec<PackedPuzzle>,
}

#[derive(Debug, PartialEq)]
pub struct PackedPuzzle {
    /// It has been checked, and needs no other file.
    pub file: PresetFile,
    /// The key of its rules, under which its progress is kept.
    pub key: String,
}

/// Finds the preset that `extends` names.
pub type FindBase<'a> = &'a dyn Fn(&str) -> Result<PresetFile, Phrase>;

/// `file`, which was read from `text`, over the preset that it extends or else over `usual`.
fn laid_over(mut file: PresetFile, text: &str, usual: &PresetFile, find: FindBase) -> Result<PresetFile, Fault> {
    file.tidy_texts();
    let base = file.extends.take().map(|id| find(&id)).transpose().map_err(|cause| Fault::new("extends", cause))?;
    Ok(file.over(base.as_ref().unwrap_or(usual), &ron::field_names(text)))
}

impl Pack {
    pub fn parse(bytes: &[u8], find: FindBase) -> Result<Self, Problem> {
        let text = formats::decode(bytes)?;
        let is_preset = || FileKind::of("", bytes) == FileKind::Preset && ron::field_names(&text).contains(&"name");
        let read = ron::parse(&text)
            .map_err(|problem| if is_preset() { FileKind::Preset.misplaced().into() } else { problem });
        let PackFile { title, author, description, rules, puzzles } = read?;
        let [author, description] = [author, description].map(|text| text.as_deref().map(tidy));
        let mut pack = Self { title: tidy(&title), author, description, puzzles: Vec::new() };
        pack.check_head(puzzles.len()).map_err(|fault| fault.in_text(&text))?;
        let (start, written) = ron::value_of(&text, "rules");
        let shared = rules.map(|rules| laid_over(rules, written, &PresetFile::default(), find)).transpose();
        let shared = shared.map_err(|fault| fault.in_text(written).after(&text[..start]))?.unwrap_or_default();
        let (mut cells, allowance) = (0, Allowance::of(MOST_STEPS));
        for (file, (start, written)) in puzzles.into_iter().zip(ron::items_of(&text, "puzzles")) {
            let added = laid_over(file, written, &shared, find).and_then(|file| pack.push(file));
            cells += added.map_err(|fault| located(fault, written).after(&text[..start]))?;
            if cells > MAX_CELLS || allowance.is_used_up() {
                return Err(Problem::at((1, 1), say!("pack-too-large", limit = MAX_CELLS)).after(&text[..start]));
            }
        }
        Ok(pack)
    }

    /// A fault of the puzzle with this index, at its place in the pack's text.
    #[cfg(not(target_family = "wasm"))]
    pub fn blame(text: &str, index: usize, fault: Fault) -> Problem {
        let (start, written) = ron::items_of(text, "puzzles").get(index).copied().unwrap_or_default();
        located(fault, written).after(&text[..start])
    }

    fn check_head(&self, puzzles: usize) -> Result<(), Fault> {
        require(!self.title.is_empty(), "title", say!("name-empty"))?;
        check_length("title", &self.title, MAX_NAME - 10)?;
        check_length("author", self.author.as_deref().unwrap_or_default(), MAX_NAME)?;
        check_length("description", self.description.as_deref().unwrap_or_default(), MAX_DESCRIPTION)?;
        require((1..=MAX_PUZZLES).contains(&puzzles), "puzzles", say!("pack-count", limit = MAX_PUZZLES))
    }

    /// Checks a puzzle and adds it. It gives the size of its board.
    fn push(&mut self, mut file: PresetFile) -> Result<u32, Fault> {
        require(file.layout.is_some(), "", say!("ron-missing-field", name = "layout"))?;
        if file.name.is_empty() {
            file.name = format!("{}{BEFORE_NUMBER}{}", self.title, self.puzzles.len() + 1);
        }
        file.author = file.author.or_else(|| self.author.clone());
        file.description = file.description.or_else(|| self.description.clone());
        let rules = file.rules(None)?;
        self.puzzles.push(PackedPuzzle { file, key: rules_key(&rules) });
        Ok(rules.grid().span())
    }
}

/// A fault in a field that a puzzle takes from elsewhere is blamed on that puzzle, and names the field.
fn located(fault: Fault, written: &str) -> Problem {
    if fault.field.is_empty() || ron::field_names(written).contains(&fault.field) {
        return fault.in_text(written);
    }
    Problem::at((1, 1), say!("pack-inherited", field = fault.field, cause = fault.cause))
}

/// A puzzle's name, or any other, in the player's language.
pub fn translated_name(name: &str) -> String {
    match name.rsplit_once(BEFORE_NUMBER).filter(|(_, number)| number.parse::<u16>().is_ok()) {
        Some((title, number)) => format!("{}{BEFORE_NUMBER}{number}", translated(title)),
        None => translated(name),
    }
}
