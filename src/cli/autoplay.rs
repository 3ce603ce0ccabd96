//! `surefoot autoplay`: plays many games, on every core.

use std::{
    io::{self, Write},
    num::NonZero,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use clap::ArgMatches;

use super::{Outcome, arguments, progress_bar};
use crate::{
    autoplay::{confidence_interval, play},
    generate,
    locale::{Phrase, say},
    mods::Library,
    problem::Problem,
    setup::Setup,
};

pub fn run(matches: &ArgMatches, library: Library) -> Outcome {
    let setup = arguments::setup(matches, library)?;
    let games = matches.get_one::<u64>("games").copied().unwrap_or(1);
    let seed = setup.seed.unwrap_or_else(generate::fresh_seed);
    let wins = count_wins(&setup, seed, games).map_err(Problem::from)?;
    let [low, high] = confidence_interval(wins, games);
    let rate = wins as f64 / games as f64;
    if matches.get_flag("json") {
        let report =
            serde_json::json!({ "games": games, "wins": wins, "rate": rate, "interval": [low, high], "seed": seed });
        return Ok(writeln!(io::stdout(), "{report}")?);
    }
    let [rate, low, high] = [rate, low, high].map(|share| format!("{:.2}", 100.0 * share));
    let report = say!(
        "autoplay-report",
        wins = wins,
        games = games,
        rate = rate,
        low = low,
        high = high,
        seed = seed.to_string()
    );
    Ok(writeln!(io::stdout(), "{report}")?)
}

/// Game `n` has the seed `seed + n` whichever thread plays it, so the count is the same on any machine.
pub fn count_wins(setup: &Setup, seed: u64, games: u64) -> Result<u64, Phrase> {
    let (next, progress) = (AtomicU64::new(0), progress_bar(games));
    let play_share = || {
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&number| number < games);
        let results = numbers.map(|number| play(setup, seed.wrapping_add(number)).map(|played| u64::from(played.won)));
        let wins: Result<u64, _> = results.inspect(|_| progress.inc(1)).sum();
        wins.inspect_err(|_| next.store(games, Ordering::Relaxed))
    };
    thread::scope(|scope| {
        let threads: Vec<_> =
            (0..thread::available_parallelism().map_or(1, NonZero::get)).map(|_| scope.spawn(play_share)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))).sum()
    })
}
