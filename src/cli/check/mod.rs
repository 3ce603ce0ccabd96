//! `surefoot check`: validates mods, and tells a designer what a preset or a puzzle is like.

mod presets;
mod puzzles;

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ArgMatches;
use serde::Serialize;
use walkdir::WalkDir;

use self::puzzles::PuzzleReport;
use super::{CommandResult, Failure, report};
use crate::{
    content::{
        lessons::Lesson,
        mods::{Mods, THEMES, id_of},
        pack::Pack,
    },
    logic::{
        formats::{self, FileKind},
        message::{Phrase, plain, say},
        preset::{Fault, Preset, size_label},
        problem::Problem,
        puzzle::read_tametsi,
    },
};

const DEEPEST_FOLDER: usize = 8;

enum ReadMod {
    Preset(std::sync::Arc<Preset>),
    /// With its text.
    Pack(Pack, String),
    /// With its title.
    Lesson(String),
    Theme,
}

#[derive(Default, Serialize)]
struct FileReport {
    file: String,
    kind: &'static str,
    name: String,
    summary: String,
    details: Vec<String>,
    #[serde(flatten)]
    puzzle: Option<PuzzleReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    puzzles: Vec<PuzzleReport>,
}

impl FileReport {
    fn new(kind: &'static str, name: &str, summary: Phrase) -> Self {
        Self { kind, name: name.into(), summary: summary.into(), ..Self::default() }
    }
}

pub fn run(matches: &ArgMatches, mut mods: Mods) -> CommandResult {
    let mut outcome = Ok(());
    for path in matches.get_many::<PathBuf>("PATH").into_iter().flatten() {
        let files = if path.is_dir() { mods_in(path) } else { vec![path.clone()] };
        if files.is_empty() {
            report(&Problem::of(path.display(), say!("check-nothing")));
            outcome = Err(Failure::Reported);
        }
        for file in files {
            match check(&file, &mut mods) {
                Ok(checked) if matches.get_flag("json") => {
                    let checked = FileReport { file: file.display().to_string(), ..checked };
                    writeln!(io::stdout(), "{}", serde_json::to_string(&checked).unwrap_or_default())?;
                }
                Ok(FileReport { summary, details, .. }) => {
                    writeln!(io::stdout(), "{}: {summary}", plain(&file.display().to_string()))?;
                    details.iter().try_for_each(|line| writeln!(io::stdout(), "    {line}"))?;
                }
                Err(problem) => {
                    report(&problem);
                    outcome = Err(Failure::Reported);
                }
            }
        }
    }
    outcome
}

/// The mod files in `folder` and below it, each once, however many links lead to it.
fn mods_in(folder: &Path) -> Vec<PathBuf> {
    // A data folder also holds the stored files, which are no mods.
    let is_stored = |path: &Path| {
        ["settings.ron", "times.ron", "drafts.ron", "window.ron", "games/daily.ron"]
            .iter()
            .any(|name| path.ends_with(name))
    };
    let mut seen = BTreeSet::new();
    let entries = WalkDir::new(folder).follow_links(true).max_depth(DEEPEST_FOLDER + 1).sort_by_file_name().into_iter();
    let paths =
        entries.filter_entry(|it| seen.insert(it.path().canonicalize().ok())).flatten().map(|it| it.into_path());
    let is_mod = |name: &str| id_of(name).is_some() || FileKind::of(name, &[]) == FileKind::Tametsi;
    paths.filter(|path| path.is_file() && is_mod(&path.to_string_lossy()) && !is_stored(path)).collect()
}

fn check(path: &Path, mods: &mut Mods) -> Result<FileReport, Problem> {
    mods.borrow_bases_of(path);
    let read = formats::parse_file(path, |name, bytes| match FileKind::of(name, bytes) {
        FileKind::Theme => Ok(ReadMod::Theme),
        FileKind::Pack => Ok(ReadMod::Pack(mods.parse_pack(bytes)?, formats::decode(bytes)?)),
        FileKind::Lesson => Lesson::parse("", bytes).map(|lesson| ReadMod::Lesson(lesson.title)),
        FileKind::Tametsi => mods.parse_preset(read_tametsi(bytes)?.bare_text().as_bytes(), name).map(ReadMod::Preset),
        FileKind::TextBoard if formats::BoardFile::decode(name, bytes).is_ok() => {
            Err(FileKind::TextBoard.misplaced().into())
        }
        // Text of no other kind is more likely a preset with a mistake than a board.
        FileKind::Preset | FileKind::TextBoard => mods.parse_preset(bytes, name).map(ReadMod::Preset),
        other => Err(other.misplaced().into()),
    })?;
    match read {
        ReadMod::Theme => {
            let name = mods.check_theme(path)?;
            Ok(FileReport::new("theme", &name, say!("check-theme", name = &name)))
        }
        ReadMod::Lesson(title) => {
            let name = Phrase::new(title, Vec::new()).to_string();
            Ok(FileReport::new("lesson", &name, say!("check-lesson", name = &name)))
        }
        ReadMod::Pack(pack, text) => check_pack(&pack, &text).map_err(|problem| problem.within(path.display())),
        ReadMod::Preset(preset) => {
            mods.borrow_themes(&path.parent().unwrap_or(path).join("..").join(THEMES));
            mods.check_theme_of(&preset)?;
            check_preset(&preset)
        }
    }
}

fn check_preset(preset: &Preset) -> Result<FileReport, Problem> {
    let Preset { file, rules, .. } = preset;
    let summary = say!("check-preset", name = &file.name, size = size_label(rules));
    if rules.puzzle.is_none() {
        return Ok(FileReport {
            details: lines(presets::describe(preset)?),
            ..FileReport::new("preset", &file.name, summary)
        });
    }
    let puzzle = PuzzleReport::new(file, rules).map_err(|cause| preset.blame("reasoning", cause))?;
    let mut details = lines(rules.statements().iter().map(|statement| statement.in_words()));
    details.extend(puzzle.lines.iter().cloned());
    Ok(FileReport { details, puzzle: Some(puzzle), ..FileReport::new("puzzle", &file.name, summary) })
}

fn check_pack(pack: &Pack, text: &str) -> Result<FileReport, Problem> {
    let summary = say!("check-pack", name = &pack.title, count = pack.puzzles.len());
    let mut report = FileReport::new("pack", &pack.title, summary);
    for (number, file) in (1_usize..).zip(pack.puzzles.iter().map(|puzzle| &puzzle.file)) {
        let judge = |rules| PuzzleReport::new(file, &rules).map_err(|cause| Fault::new("reasoning", cause));
        let puzzle = file.rules(None).and_then(judge).map_err(|fault| Pack::blame(text, number - 1, fault))?;
        report.details.push(format!("{number}. {}", file.name));
        report.details.extend(puzzle.lines.iter().map(|line| format!("    {line}")));
        report.puzzles.push(puzzle);
    }
    Ok(report)
}

fn lines(phrases: impl IntoIterator<Item = Phrase>) -> Vec<String> {
    phrases.into_iter().map(String::from).collect()
}
