//! What a preset is like, from playing its boards for a moment.

use std::time::{Duration, Instant};

use crate::{
    cli::output::bare_progress_bar,
    logic::{
        autoplay,
        generate::{self, Dealer},
        message::{Phrase, percent, say},
        preset::{Preset, PresetFile},
        problem::Problem,
        rules::{Guessing, ThreeBv},
        variant::Statement,
        work,
    },
};

/// The auto-player stops at whichever of these comes first, and does not try boards above the last.
const MOST_GAMES: u64 = 1_000;
const PATIENCE: Duration = Duration::from_secs(2);
const LARGEST_PLAYED: u32 = 10_000;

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

pub fn describe(preset: &Preset) -> Result<Vec<Phrase>, Problem> {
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
