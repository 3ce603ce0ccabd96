//! `surefoot generate`: prints boards.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use clap::ArgMatches;

use super::{Outcome, arguments, progress_bar};
use crate::{
    formats::Board,
    generate::{self, Dealer},
    locale::Phrase,
    mods::Library,
    problem::Problem,
    rules::Cell,
};

pub fn run(matches: &ArgMatches, library: Library) -> Outcome {
    let setup = arguments::setup(matches, library)?;
    let count = matches.get_one::<u64>("count").copied().unwrap_or(1);
    let first_seed = setup.seed.unwrap_or_else(generate::fresh_seed);
    let grid = setup.rules.grid();
    // Boards that scroll by are progress enough.
    let progress = (count > 1 && !io::stdout().is_terminal()).then(|| progress_bar(count));
    let mut out = io::stdout().lock();
    for number in 0..count {
        if number > 0 {
            writeln!(out)?;
        }
        let (mines, start) = match &setup.layout {
            Some(mines) => (mines.to_vec(), setup.start),
            None => {
                let (seed, start) = (
                    first_seed.wrapping_add(number),
                    setup.start.unwrap_or_else(|| generate::usual_start(&setup.rules)),
                );
                let mines = deal(Dealer::new(&setup.rules, seed, start), progress.is_none()).map_err(Problem::from)?;
                if setup.seed.is_none() {
                    writeln!(out, "# --seed {seed}")?;
                }
                (mines, Some(start))
            }
        };
        out.write_all(Board { grid: grid.clone(), mines, start }.text().as_bytes())?;
        progress.iter().for_each(|bar| bar.inc(1));
    }
    Ok(out.flush()?)
}

fn deal(mut dealer: Dealer, may_show_progress: bool) -> Result<Vec<Cell>, Phrase> {
    let (began, mut bar) = (Instant::now(), None);
    loop {
        if let Some(result) = dealer.work() {
            return result;
        }
        if may_show_progress && began.elapsed() > Duration::from_millis(300) {
            bar.get_or_insert_with(|| progress_bar(100)).set_position((dealer.progress() * 100.0) as u64);
        }
    }
}
