//! `surefoot check`: validates presets and themes, and tells a designer what a preset is like.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::ArgMatches;

use super::{Failure, Outcome, report};
use crate::{
    advice::autoplay,
    formats,
    generate::{self, Dealer},
    locale::{Phrase, percent, say},
    mods::{Library, Preset, PresetFile, THEMES, ThemeFile, id_of},
    problem::Problem,
    rules::{Guessing, Pieces, Rules},
    setup::size_label,
};

const DEEPEST_FOLDER: u32 = 8;
/// The auto-player stops at whichever of these comes first, and does not try boards above the last.
const MOST_GAMES: u64 = 1_000;
const PATIENCE: Duration = Duration::from_secs(2);
const LARGEST_PLAYED: u32 = 10_000;

pub fn run(matches: &ArgMatches, mut library: Library) -> Outcome {
    let mut outcome = Ok(());
    for path in matches.get_many::<PathBuf>("PATH").into_iter().flatten() {
        let files = if path.is_dir() { mods_in(path, 0) } else { vec![path.clone()] };
        if files.is_empty() {
            report(&Problem::of(path.display(), say!("check-nothing")));
            outcome = Err(Failure::Reported);
        }
        for file in files {
            match check(&file, &mut library) {
                Ok((verdict, details)) => {
                    writeln!(io::stdout(), "{}", Problem::of(file.display(), verdict))?;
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

fn mods_in(folder: &Path, depth: u32) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    // A data folder also holds the stored files, which are no mods.
    let is_stored =
        |path: &Path| ["settings.ron", "times.ron", "games/daily.ron"].iter().any(|name| path.ends_with(name));
    let within = |path: PathBuf| match path {
        _ if path.is_dir() && depth < DEEPEST_FOLDER => mods_in(&path, depth + 1),
        _ if path.is_file() && id_of(&path.to_string_lossy()).is_some() && !is_stored(&path) => vec![path],
        _ => Vec::new(),
    };
    paths.into_iter().flat_map(within).collect()
}

fn check(path: &Path, library: &mut Library) -> Result<(Phrase, Vec<Phrase>), Problem> {
    let (text, folder) =
        (formats::parse_file(path, formats::MAX_FILE_BYTES, formats::decode)?, path.parent().unwrap_or(path));
    if folder.ends_with(THEMES) || ThemeFile::recognises(&text) {
        return Ok((say!("check-theme", name = library.check_theme(path)?), Vec::new()));
    }
    let source = path.display().to_string();
    let preset = Preset::parse(text.as_bytes(), &source).map_err(|problem| problem.within(&source))?;
    library.borrow_themes(&folder.join("..").join(THEMES));
    library.check_theme_of(&preset)?;
    Ok((say!("check-preset", name = &preset.file.name, size = size_label(&preset.rules)), describe(&preset)?))
}

fn describe(preset: &Preset) -> Result<Vec<Phrase>, Problem> {
    let (rules, cells) = (&preset.rules, preset.rules.grid().cell_count());
    let deal = |rules: &Rules, seed| Dealer::new(rules, seed, generate::usual_start(rules)).finish();
    let mut lines =
        vec![say!("check-density", percent = format!("{:.1}", 100.0 * f64::from(rules.mines) / f64::from(cells)))];

    let (began, mut efforts, mut wins) = (Instant::now(), Vec::new(), 0);
    for seed in (0..MOST_GAMES).take_while(|&seed| seed == 0 || began.elapsed() < PATIENCE) {
        let start = autoplay::first_move(rules);
        let mines = Dealer::new(rules, seed, start).finish().map_err(|cause| preset.blame("guessing", cause))?;
        wins += u64::from(cells <= LARGEST_PLAYED && autoplay::play_layout(rules, &mines, start, seed).won);
        efforts.push(Pieces::of(rules, &mines).count);
    }
    efforts.sort_unstable();
    let games = efforts.len() as u64;
    lines.extend(rules.walk.is_none().then(|| say!("check-3bv", median = efforts[efforts.len() / 2])));
    let [low, high] = autoplay::confidence_interval(wins, games).map(percent);
    lines.push(match cells <= LARGEST_PLAYED {
        true => {
            say!("check-wins", percent = percent(wins as f64 / games as f64), games = games, low = low, high = high)
        }
        false => say!("check-too-large-to-play"),
    });
    let no_guess =
        PresetFile { guessing: Guessing::Never, ..preset.file.clone() }.rules(None).map_err(|fault| fault.cause);
    lines.push(match no_guess.and_then(|rules| deal(&rules, 0)) {
        Ok(_) => say!("check-no-guess-found"),
        Err(cause) => say!("check-no-guess-missing", cause = cause),
    });
    Ok(lines)
}
