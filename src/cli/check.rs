//! `surefoot check`: validates presets.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ArgMatches;

use super::{Failure, Outcome, report};
use crate::{
    formats,
    locale::say,
    mods::{Library, Preset, id_of},
    problem::Problem,
    setup::size_label,
};

const DEEPEST_FOLDER: u32 = 8;

pub fn run(matches: &ArgMatches, _library: Library) -> Outcome {
    let mut outcome = Ok(());
    for path in matches.get_many::<PathBuf>("PATH").into_iter().flatten() {
        let files = if path.is_dir() { mods_in(path, 0) } else { vec![path.clone()] };
        if files.is_empty() {
            report(&Problem::of(path.display(), say!("check-nothing")));
            outcome = Err(Failure::Reported);
        }
        for file in files {
            match formats::parse_file(&file, Preset::parse) {
                Ok(preset) => {
                    let verdict = say!("check-preset", name = &preset.file.name, size = size_label(&preset.rules));
                    writeln!(io::stdout(), "{}", Problem::of(file.display(), verdict))?;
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

fn mods_in(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let within = |path: PathBuf| match path {
        _ if path.is_dir() && depth < DEEPEST_FOLDER => mods_in(&path, depth + 1),
        _ if path.is_file() && id_of(&path.to_string_lossy()).is_some() => vec![path],
        _ => Vec::new(),
    };
    paths.into_iter().flat_map(within).collect()
}
