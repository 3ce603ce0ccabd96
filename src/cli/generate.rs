//! `surefoot generate`: prints boards.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use clap::ArgMatches;

use super::{CommandResult, arguments, cores::on_every_core, progress_bar};
use crate::{
    content::mods::Mods,
    logic::{
        formats::BoardFile,
        generate::{self, Dealer},
        message::Phrase,
        problem::Problem,
        random::fresh_seed,
        rules::Cell,
    },
};

const CELLS_A_BATCH: u32 = 30_000;

pub fn run(matches: &ArgMatches, mods: Mods) -> CommandResult {
    let setup = arguments::setup(matches, mods)?;
    let count = matches.get_one::<u64>("count").copied().unwrap_or(1);
    let first_seed = setup.seed.unwrap_or_else(fresh_seed);
    let grid = setup.rules.grid();
    // Boards that scroll by are progress enough.
    let progress = (count > 1 && !io::stdout().is_terminal()).then(|| progress_bar(count));
    let board = |number: u64| -> Result<String, Phrase> {
        if let Some(mines) = &setup.layout {
            return Ok(BoardFile { grid: grid.clone(), mines: mines.to_vec(), start: setup.start }.text());
        }
        let (seed, start) =
            (first_seed.wrapping_add(number), setup.start.unwrap_or_else(|| generate::usual_start(&setup.rules)));
        let mines = deal(Dealer::new(&setup.rules, seed, start).with_named_seed(setup.seed.is_some()), count == 1)?;
        let comment = if setup.seed.is_none() { format!("# --seed {seed}\n") } else { String::new() };
        Ok(comment + &BoardFile { grid: grid.clone(), mines, start: Some(start) }.text())
    };
    let mut out = io::stdout().lock();
    for (number, board) in on_every_core(count, (CELLS_A_BATCH / grid.span()).max(1).into(), board).enumerate() {
        write!(out, "{}{}", if number > 0 { "\n" } else { "" }, board.map_err(Problem::from)?)?;
        if let Some(bar) = &progress {
            bar.inc(1);
        }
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
