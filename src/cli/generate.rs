//! `surefoot generate`: prints boards.

use std::{
    io::{self, IsTerminal, Write},
    time::{Duration, Instant},
};

use clap::ArgMatches;
use serde::Serialize;

use super::{CommandResult, cores::on_every_core, game_arguments, progress_bar};
use crate::{
    content::mods::Mods,
    logic::{
        formats::BoardFile,
        generate::{self, Dealer},
        message::Phrase,
        problem::Problem,
        puzzle::Layout,
        random::fresh_seed,
        rules::{Cell, Cells, Deal, GameState, Rules},
    },
};

const CELLS_A_BATCH: u32 = 30_000;
const VARIANT_CELLS_A_BATCH: u32 = 1_000;

#[derive(Serialize)]
struct BoardReport {
    layout: Vec<String>,
    labels: Vec<Vec<Option<String>>>,
    totals: Vec<u32>,
    start: Option<(u32, u32)>,
    seed: Option<u64>,
}

impl BoardReport {
    fn new(rules: &Rules, deal: &Deal, start: Option<Cell>, seed: Option<u64>) -> Self {
        let (grid, (game, cells)) = (rules.grid(), GameState::dealt(rules, deal));
        let label = |cell: Cell| {
            let state = Some(cells.get(cell)).filter(|state| !state.mine)?;
            rules.variant.text_of(game.face_when_open(cell, state.count))
        };

        let rows = || (0..grid.rows()).map(|y| (0..grid.width).map(move |x| grid.cell(x, y)));
        Self {
            layout: Layout::of(grid, deal).rows(),
            labels: rows().map(|row| row.map(|cell| label(cell?)).collect()).collect(),
            totals: game.totals().into(),
            start: start.map(|cell| grid.position(cell)),
            seed,
        }
    }
}

pub fn run(matches: &ArgMatches, mods: Mods) -> CommandResult {
    let setup = game_arguments::setup(matches, mods)?;
    let count = matches.get_one::<u64>("count").copied().unwrap_or(1);
    let first_seed = setup.seed.unwrap_or_else(fresh_seed);
    let (grid, is_json) = (setup.rules.grid(), matches.get_flag("json"));
    // Boards that scroll by are progress enough.
    let progress = (count > 1 && !io::stdout().is_terminal()).then(|| progress_bar(count));
    let board = |number: u64| -> Result<String, Phrase> {
        let (seed, start) =
            (first_seed.wrapping_add(number), setup.start.unwrap_or_else(|| generate::usual_start(&setup.rules)));
        let (deal, seed, start) = match &setup.layout {
            Some(deal) => (Deal::clone(deal), None, setup.start),
            None => {
                let dealer = Dealer::new(&setup.rules, seed, start).with_named_seed(setup.seed.is_some());
                let deal = deal(dealer, count == 1)?;
                let start = deal.given.is_none().then_some(start);
                (deal, Some(seed), start)
            }
        };
        if is_json {
            return Ok(
                serde_json::to_string(&BoardReport::new(&setup.rules, &deal, start, seed)).unwrap_or_default() + "\n"
            );
        }
        let comment = seed.filter(|_| setup.seed.is_none()).map_or(String::new(), |seed| format!("# --seed {seed}\n"));
        Ok(comment + &BoardFile { grid: grid.clone(), mines: deal.mines, start }.text())
    };
    let each = if setup.rules.has_plain_deals() { CELLS_A_BATCH } else { VARIANT_CELLS_A_BATCH } / grid.span();
    let mut out = io::stdout().lock();
    for (number, board) in on_every_core(count, each.max(1).into(), board).enumerate() {
        write!(out, "{}{}", if number > 0 && !is_json { "\n" } else { "" }, board.map_err(Problem::from)?)?;
        if let Some(bar) = &progress {
            bar.inc(1);
        }
    }
    Ok(out.flush()?)
}

fn deal(mut dealer: Dealer, may_show_progress: bool) -> Result<Deal, Phrase> {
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
