//! The game that a command line asks for: its options, and the files and links that they name.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::{ArgMatches, Command};

use super::arguments::{command, game_fields};
use crate::{
    content::{
        mods::{Mods, PACKS, id_of},
        setup::{Options, Setup, link},
    },
    logic::{
        formats::{self, BoardFile, FileKind},
        message::say,
        problem::{Problem, excerpt, suggestion},
        puzzle::read_tametsi,
    },
};

/// The game that was asked for. A preset's file is added to `mods`.
pub fn game(matches: &ArgMatches, mods: &mut Mods) -> Result<Options, Problem> {
    let mut options = match matches.try_get_one::<String>("link") {
        Ok(Some(text)) => read_link(text, mods).unwrap_or_else(|| Err(Problem::of("--link", say!("link-damaged"))))?,
        _ => Options::default(),
    };
    for field in game_fields() {
        let name = field.get_id().as_str();
        if let Ok(Some(value)) = matches.try_get_one::<String>(name) {
            options.set(name, value)?;
        }
    }
    let is_file = |preset: &&String| id_of(preset).is_some() || preset.contains(std::path::is_separator);
    if let Some(file) = options.preset.as_ref().filter(is_file) {
        options.preset = Some(mods.open(Path::new(file)));
    }
    if let Some((pack, _)) = options.puzzle.as_mut().filter(|(pack, _)| id_of(pack).is_some()) {
        *pack = mods.open_course(PACKS, Path::new(pack));
    }
    let path = |name| matches.try_get_one::<PathBuf>(name).ok().flatten();
    match path("FILE") {
        Some(file)
            if matches!(FileKind::of_path(file), FileKind::Replay(_) | FileKind::Export | FileKind::Position) => {}
        Some(file) if FileKind::of_path(file) == FileKind::Preset => options.preset = Some(mods.open(file)),
        Some(file) if FileKind::of_path(file) == FileKind::Pack => {
            options.puzzle = Some((mods.open_course(PACKS, file), 1))
        }
        Some(file) if FileKind::of_path(file) == FileKind::Tametsi => {
            options.link = Options::carrying(&formats::parse_file(file, |_, bytes| read_tametsi(bytes))?)?.link;
        }
        Some(text) if let Some(linked) = linked_game(text, mods) => {
            for (name, value) in linked?.pairs() {
                options.set(name, &value)?;
            }
        }
        Some(link) if let Some(board) = board_in_place_of(link).filter(|_| link.to_string_lossy().contains('=')) => {
            options.board = Some(board?);
        }
        Some(word) if !word.exists() && word.extension().is_none() => {
            let commands = command();
            let known = commands.get_subcommands().map(Command::get_name);
            let advice = suggestion(&word.to_string_lossy(), known);
            let cause = say!("no-such-command", name = word.display().to_string(), advice = advice);
            command().error(clap::error::ErrorKind::InvalidSubcommand, cause).exit()
        }
        Some(file) => options.board = Some(read_board(file)?),
        None => {}
    }
    if let Some(file) = path("board") {
        options.board = Some(read_board(file)?);
    }
    Ok(options)
}

/// The game of a link that stands where a file's name was expected.
fn linked_game(text: &Path, mods: &mut Mods) -> Option<Result<Options, Problem>> {
    let text = Some(text.to_string_lossy())
        .filter(|_| !text.exists() && BoardFile::from_link(&text.to_string_lossy()).is_none())?;
    read_link(&text, mods)
}

fn read_link(text: &str, mods: &mut Mods) -> Option<Result<Options, Problem>> {
    mods.read_presets(|_| true);
    Some(link::from_text(text, mods)?.map_err(|problem| Problem::of(excerpt(text), problem.into())))
}

/// As [`game`], for commands: they must not fall back on another version of a broken preset.
pub fn game_without_fallback(matches: &ArgMatches, mods: &mut Mods) -> Result<Options, Problem> {
    let options = game(matches, mods)?;
    if mods.has_stale_presets {
        mods.read_presets(|_| true);
    }
    mods.presets.problem(options.preset_id()).cloned().map_or(Ok(options), Err)
}

pub fn setup(matches: &ArgMatches, mut mods: Mods) -> Result<Setup, Problem> {
    game_without_fallback(matches, &mut mods)?.resolve(&mods)
}

/// Rows joined by `/` as a copied command has them, or a board link, where a file's name was expected.
fn board_in_place_of(path: &Path) -> Option<Result<Arc<BoardFile>, Problem>> {
    let text = Some(path.to_string_lossy()).filter(|_| !path.is_file())?;
    let board = BoardFile::from_link(&text).map(|board| board.map_err(|cause| Problem::of(excerpt(&text), cause)));
    Some(board.or_else(|| BoardFile::from_line(&text).ok().map(Ok))?.map(Arc::new))
}

pub fn read_board(path: &Path) -> Result<Arc<BoardFile>, Problem> {
    board_in_place_of(path).unwrap_or_else(|| formats::parse_file(path, BoardFile::decode).map(Arc::new))
}
