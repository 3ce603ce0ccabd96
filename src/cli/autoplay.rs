//! `surefoot autoplay`: plays many games, on every core.

use std::io::{self, Write};

use clap::ArgMatches;

use super::{CommandResult, cores::on_every_core, game_arguments, progress_bar};
use crate::{
    content::{mods::Mods, setup::Setup},
    logic::{
        autoplay::confidence_interval,
        message::{Phrase, say},
        problem::Problem,
        random::fresh_seed,
    },
};

pub fn run(matches: &ArgMatches, mods: Mods) -> CommandResult {
    let setup = game_arguments::setup(matches, mods)?;
    let games = matches.get_one::<u64>("games").copied().unwrap_or(1);
    let seed = setup.seed.unwrap_or_else(fresh_seed);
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

fn count_wins(setup: &Setup, seed: u64, games: u64) -> Result<u64, Phrase> {
    let progress = progress_bar(games);
    let play = |number| {
        setup.autoplay(seed.wrapping_add(number)).map(|played| u64::from(played.won)).inspect(|_| progress.inc(1))
    };
    on_every_core(games, 5_000, play).sum()
}
