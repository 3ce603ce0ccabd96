//! The command line. Only the window needs a display.

mod arguments;
mod autoplay;
mod check;
mod cores;
mod game_arguments;
mod generate;
mod measure;
mod output;
mod records;
mod replay;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::ArgMatches;

use self::output::{progress_bar, save_as, table};
use crate::{
    content::{
        languages::{Language, translated},
        mods::Mods,
        setup::Options,
    },
    logic::{
        formats::{self, FileKind},
        message::{plain, say},
        preset::PresetFile,
        problem::Problem,
        solver::Position,
    },
    platform::{desktop::terminal, storage::Store},
};

/// Why a command stopped short.
enum Failure {
    Input(Problem),
    /// Whatever was wrong has been printed already.
    Reported,
    Output(io::Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type CommandResult = Result<(), Failure>;

pub fn run() -> ExitCode {
    terminal::join_console();
    let (language, words) = arguments::without_language(std::env::args_os().collect());
    language.unwrap_or_else(Language::of_system).speak();
    let matches = arguments::command().try_get_matches_from(words).unwrap_or_else(|error| {
        if !terminal::is_watched() {
            terminal::complain(&error);
        }
        error.exit()
    });
    let mods = || Mods::new(Store::home());
    let outcome = match matches.subcommand() {
        Some(("presets", _)) => list_presets(&mods()),
        Some(("check", matches)) => check::run(matches, mods()),
        Some(("generate", matches)) => generate::run(matches, mods()),
        Some(("solve", matches)) => solve::run(matches, mods()),
        Some(("autoplay", matches)) => autoplay::run(matches, mods()),
        Some(("measure", matches)) => measure::run(matches, mods()),
        Some(("replay", matches)) => replay::report(matches),
        Some(("convert", matches)) => replay::convert(matches),
        Some(("records", matches)) => records::run(matches, &Store::home()),
        #[cfg(feature = "bench")]
        Some(("bench", matches)) => {
            crate::bench::run(matches.get_one::<String>("PART").map_or("", |part| part)).map_err(Failure::from)
        }
        _ => open_window(&matches, language),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => terminal::complain(say!("output-failed", reason = error.to_string())),
        Err(Failure::Input(problem)) => terminal::complain(problem),
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

fn report(problem: &Problem) {
    _ = writeln!(io::stderr(), "{problem}");
}

fn list_presets(mods: &Mods) -> CommandResult {
    mods.presets.problems().for_each(report);
    let presets = mods.groups().into_iter().flat_map(|(_, presets)| presets);
    Ok(table(&mut io::stdout(), presets.map(|(id, preset)| [plain(id), translated(&preset.file.name)]).collect())?)
}

fn open_window(matches: &ArgMatches, language: Option<&'static Language>) -> CommandResult {
    let store = Store::home();
    let mut mods = Mods::without_presets(store.clone());
    let mut options = game_arguments::game(matches, &mut mods)?;
    if options != Options::default() {
        check_before_window(&options, &mut mods)?;
    }
    let file = matches.get_one::<std::path::PathBuf>("FILE");
    let mut position = None;
    let replays = match file.map(|file| (file, FileKind::of_path(file))) {
        Some((file, FileKind::Replay(_))) => replay::read(file)?,
        Some((file, kind @ FileKind::Export)) => return Err(Problem::of(file.display(), kind.misplaced()).into()),
        Some((file, FileKind::Position)) => {
            mods.read_presets(|_| true);
            let chosen = std::mem::take(&mut options);
            let preset = if chosen == Options::default() {
                PresetFile::of_plain_squares()
            } else {
                chosen.preset_file(&mods)?
            };
            position =
                Some(formats::parse_file(file, |_, bytes| Position::read_first(&formats::decode(bytes)?, &preset))?);
            Vec::new()
        }
        _ => Vec::new(),
    };
    cfg_select! {
            feature = "game" => {
                // Whoever was reading may have gone, and the game goes on.
                let print: fn(&str) = |block| _ = writeln!(io::stdout(), "{block}");
                let (print, cell_size) = (matches.get_flag("console").then_some(print), matches.get_one("cell-size").copied());
    let launch = crate::game::Launch { options, replays, position, language, cell_size, print };
    Ok(crate::app::open(store, mods, launch, |_| {})?)
            }
            _ => {
                _ = (replays, position, language);
                Err(Problem::from(say!("no-window-built")).into())
            }
        }
}

/// Refuses options that name no game, without opening a window. Only the preset that they name is read.
fn check_before_window(options: &Options, mods: &mut Mods) -> Result<(), Problem> {
    // A pack may extend any of them.
    mods.read_presets(|id| id == options.preset_id() || options.puzzle.is_some());
    if mods.presets.get(options.preset_id()).is_none() {
        // The message suggests one of the others.
        mods.read_presets(|_| true);
    }
    match options.resolve(mods) {
        // A preset with a mistake in it is the window's to show, so that saving the file can mend it.
        Err(problem) if problem.place.is_none() || !mods.problems().contains(&problem) => Err(problem),
        _ => Ok(()),
    }
}
