//! `surefoot check`: validates presets and themes, and tells a designer what a preset is like.

use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use clap::ArgMatches;
use walkdir::WalkDir;

use super::{CommandResult, Failure, output::bare_progress_bar, report};
use crate::{
    content::mods::{Mods, THEMES, id_of},
    logic::{
        autoplay,
        formats::{self, FileKind},
        generate::{self, Dealer},
        message::{Phrase, percent, say},
        preset::{Preset, PresetFile, size_label},
        problem::Problem,
        rules::{Guessing, ThreeBv},
        variant::Statement,
        work,
    },
};

const DEEPEST_FOLDER: usize = 8;
/// The auto-player stops at whichever of these comes first, and does not try boards above the last.
const MOST_GAMES: u64 = 1_000;
const PATIENCE: Duration = Duration::from_secs(2);
const LARGEST_PLAYED: u32 = 10_000;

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

/// The mod files in `folder` and below it, each once, however many links lead to it.
fn mods_in(folder: &Path) -> Vec<PathBuf> {
    // A data folder also holds the stored files, which are no mods.
    let is_stored =
        |path: &Path| ["settings.ron", "times.ron", "games/daily.ron"].iter().any(|name| path.ends_with(name));
    let mut seen = BTreeSet::new();
    let entries = WalkDir::new(folder).follow_links(true).max_depth(DEEPEST_FOLDER + 1).sort_by_file_name().into_iter();
    let paths =
        entries.filter_entry(|it| seen.insert(it.path().canonicalize().ok())).flatten().map(|it| it.into_path());
    paths.filter(|path| path.is_file() && id_of(&path.to_string_lossy()).is_some() && !is_stored(path)).collect()
}

fn check(path: &Path, mods: &mut Mods) -> Result<(Phrase, Vec<Phrase>), Problem> {
    mods.borrow_bases_of(path);
    let preset = formats::parse_file(path, |name, bytes| match FileKind::of(name, bytes) {
        FileKind::Theme => Ok(None),
        FileKind::TextBoard if formats::BoardFile::decode(name, bytes).is_ok() => {
            Err(FileKind::TextBoard.misplaced().into())
        }
        // Text of no other kind is more likely a preset with a mistake than a board.
        FileKind::Preset | FileKind::TextBoard => mods.parse_preset(bytes, name).map(Some),
        other => Err(other.misplaced().into()),
    })?;
    let Some(preset) = preset else { return Ok((say!("check-theme", name = mods.check_theme(path)?), Vec::new())) };
    mods.borrow_themes(&path.parent().unwrap_or(path).join("..").join(THEMES));
    mods.check_theme_of(&preset)?;
    Ok((say!("check-preset", name = &preset.file.name, size = size_label(&preset.rules)), describe(&preset)?))
}

/// Runs `job`, or gives `None` if it takes longer than [`PATIENCE`].
fn patiently<T>(job: impl FnOnce() -> T) -> Option<T> {
    let began = Instant::now();
    let bar = bare_progress_bar(PATIENCE.as_millis() as u64);
    let is_too_long = move || {
        bar.set_position(began.elapsed().as_millis() as u64);
        began.elapsed() > PATIENCE
    };
    work::cancellable(is_too_long, job)
}

fn describe(preset: &Preset) -> Result<Vec<Phrase>, Problem> {
    let (rules, cells) = (&preset.rules, preset.rules.grid().cell_count());
    let density = format!("{:.1}", 100.0 * f64::from(rules.mines) / f64::from(cells));
    let mut lines: Vec<_> =
        rules.statements().iter().filter(|_| rules.needs_stating()).map(Statement::in_words).collect();
    lines.push(say!("check-density", percent = density));

    let (start, mut efforts, mut games, mut wins) = (autoplay::first_move(rules), Vec::new(), 0, 0);
    let play = |seed| {
        let field =
            if rules.guessing == Guessing::Never || rules.variant.fields.laws.is_empty() { "guessing" } else { "laws" };
        let deal = Dealer::new(rules, seed, start).finish().map_err(|cause| preset.blame(field, cause))?;
        efforts.push(ThreeBv::of(rules, &deal).count);
        work::charge((cells * rules.topology.most_neighbours()) as usize);
        if cells <= LARGEST_PLAYED {
            wins += u64::from(autoplay::play_layout(rules, &deal, start, seed).won);
            games += 1;
        }
        Ok::<_, Problem>(())
    };
    // Laws may leave no layout, which only a whole search can tell.
    if !rules.variant.fields.laws.is_empty() {
        Dealer::new(rules, 0, start).finish().map_err(|cause| preset.blame("laws", cause))?;
    }
    patiently(|| (0..MOST_GAMES).try_for_each(play)).transpose()?;
    efforts.sort_unstable();
    let median = efforts.get(efforts.len() / 2).filter(|_| rules.walk.is_none());
    lines.extend(median.map(|&median| say!("check-3bv", median = median)));
    let [low, high] = autoplay::confidence_interval(wins, games).map(percent);
    lines.push(match games {
        _ if cells > LARGEST_PLAYED => say!("check-too-large-to-play"),
        0 => say!("check-too-slow-to-play"),
        _ => say!("check-wins", percent = percent(wins as f64 / games as f64), games = games, low = low, high = high),
    });

    let no_guess = PresetFile { guessing: Guessing::Never, ..preset.file.clone() }.rules(None).map_err(|it| it.cause);
    let deal = || no_guess.and_then(|rules| Dealer::new(&rules, 0, generate::usual_start(&rules)).finish());
    lines.push(match patiently(deal) {
        Some(Ok(_)) => say!("check-no-guess-found"),
        Some(Err(cause)) => say!("check-no-guess-missing", cause = cause),
        None => say!("check-no-guess-slow"),
    });
    Ok(lines)
}
