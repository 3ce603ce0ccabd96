//! The command line. Only the window needs a display.

mod arguments;
mod autoplay;
mod check;
mod generate;
mod solve;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::ArgMatches;
use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    locale::{plain, say},
    mods::Library,
    problem::Problem,
    storage::Store,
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

type Outcome = Result<(), Failure>;

pub fn run() -> ExitCode {
    let matches = arguments::command().get_matches();
    let library = || Library::complete(Store::home());
    let outcome = match matches.subcommand() {
        Some(("presets", _)) => list_presets(&library()),
        Some(("check", matches)) => check::run(matches, library()),
        Some(("generate", matches)) => generate::run(matches, library()),
        Some(("solve", matches)) => solve::run(matches, library()),
        Some(("autoplay", matches)) => autoplay::run(matches, library()),
        #[cfg(feature = "bench")]
        Some(("bench", matches)) => {
            crate::bench::run(matches.get_one::<String>("PART").map_or("", |part| part)).map_err(Failure::from)
        }
        _ => open_window(&matches),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => report(&say!("output-failed", reason = error.to_string()).into()),
        Err(Failure::Input(problem)) => report(&problem),
        Err(Failure::Reported) => {}
    }
    ExitCode::FAILURE
}

fn report(problem: &Problem) {
    _ = writeln!(io::stderr(), "{problem}");
}

/// Drawn only on a terminal, and only once the work has taken a moment.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}");
    let bar = ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

fn list_presets(library: &Library) -> Outcome {
    library.presets.problems().for_each(report);
    let width = library.presets.ids().map(|id| id.chars().count()).max().unwrap_or(0);
    for (id, preset) in library.groups().into_iter().flat_map(|(_, presets)| presets) {
        writeln!(io::stdout(), "{:width$}  {}", plain(id), preset.file.name)?;
    }
    Ok(())
}

fn open_window(matches: &ArgMatches) -> Outcome {
    let store = Store::home();
    let mut library = Library::complete(store.clone());
    let options = arguments::game(matches, &mut library)?;
    // A preset with a mistake in it is the window's to show, so that saving the file can mend it.
    if let Err(problem) = options.resolve(&library)
        && (problem.place.is_none() || library.presets.problem(options.preset_id()) != Some(&problem))
    {
        return Err(problem.into());
    }
    #[cfg(feature = "game")]
    return Ok(crate::window::open(crate::play::Launch { store, library, options }, matches.get_flag("console"))?);
    #[cfg(not(feature = "game"))]
    Err(Problem::from(say!("no-window-built")).into())
}
