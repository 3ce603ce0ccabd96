//! `surefoot measure`: how much work a board is, and the fewest clicks that clear it.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use clap::ArgMatches;
use serde::Serialize;

use super::{CommandResult, game_arguments, replay, table};
use crate::{
    content::mods::Mods,
    logic::{
        clicks::BestLine,
        formats::FileKind,
        generate::{Dealer, usual_start},
        message::say,
        preset::size_label,
        problem::Problem,
        random::fresh_seed,
        replay::Statistic,
        rules::{Action, Deal, Grid, Rules, ThreeBv},
    },
};

#[derive(Serialize)]
struct BoardMeasures {
    bbbv: u32,
    zini: Option<usize>,
    fewest_clicks: Option<usize>,
    exact: bool,
    clicks: Vec<(&'static str, u32, u32)>,
    /// Where the board was dealt.
    seed: Option<u64>,
}

fn describe(grid: &Grid, click: Action) -> (&'static str, u32, u32) {
    let (x, y) = grid.position(click.cell().unwrap_or_default());
    match click {
        Action::Flag(_) => ("flag", x, y),
        Action::Chord(_) => ("chord", x, y),
        _ => ("open", x, y),
    }
}

/// The boards of a file of replays, or the one that the options give, each with any seed that dealt it.
fn boards(matches: &ArgMatches, mods: Mods) -> Result<Vec<(Rules, Deal, Option<u64>)>, Problem> {
    match matches.get_one::<PathBuf>("FILE").map(|file| (file, FileKind::of_path(file))) {
        Some((file, FileKind::Replay(_))) => {
            return Ok(replay::read(file)?.iter().map(|game| (game.rules.clone(), game.last_deal(), None)).collect());
        }
        Some((file, kind @ (FileKind::Export | FileKind::Position))) => {
            return Err(Problem::of(file.display(), kind.misplaced()));
        }
        _ => {}
    }
    let setup = game_arguments::setup(matches, mods)?;
    if let Some(deal) = setup.layout {
        return Ok(vec![(setup.rules, Deal::clone(&deal), None)]);
    }
    let (seed, start) =
        (setup.seed.unwrap_or_else(fresh_seed), setup.start.unwrap_or_else(|| usual_start(&setup.rules)));
    let deal = Dealer::new(&setup.rules, seed, start).with_named_seed(setup.seed.is_some()).finish()?;
    Ok(vec![(setup.rules, deal, Some(seed))])
}

pub fn run(matches: &ArgMatches, mods: Mods) -> CommandResult {
    let (mut out, allowance) = (BufWriter::new(io::stdout().lock()), replay::allowance_for_clicks());
    for (index, (rules, deal, seed)) in boards(matches, mods)?.into_iter().enumerate() {
        let (three_bv, best) = (ThreeBv::of(&rules, &deal), BestLine::within(&rules, &deal.mines, allowance));
        let measures = BoardMeasures {
            bbbv: three_bv.count,
            zini: rules.has_zini().then(|| three_bv.zini(&rules, &deal.mines).len()),
            fewest_clicks: best.as_ref().map(|line| line.clicks.len()),
            exact: best.as_ref().is_some_and(|line| line.is_exact),
            clicks: best.iter().flat_map(|line| &line.clicks).map(|&click| describe(rules.grid(), click)).collect(),
            seed,
        };
        if matches.get_flag("json") {
            writeln!(out, "{}", serde_json::to_string(&measures).unwrap_or_default())?;
            continue;
        }
        let seed = seed.map_or(String::new(), |seed| format!(" · --seed {seed}"));
        writeln!(out, "{}{}{seed}\n", if index > 0 { "\n" } else { "" }, size_label(&rules))?;
        let figures = [
            (Statistic::ThreeBv.label(), Some(measures.bbbv.to_string())),
            (Statistic::Zini.label(), measures.zini.map(|zini| zini.to_string())),
            (say!("figure-fewest-clicks"), best.as_ref().map(BestLine::show)),
        ];
        table(&mut out, figures.map(|(name, value)| [name.into(), value.unwrap_or("–".into())]).into())?;
        write!(out, "{}", if best.is_some() { "\n" } else { "" })?;
        table(&mut out, measures.clicks.iter().map(|(kind, x, y)| [kind.to_string(), format!("{x},{y}")]).collect())?;
    }
    Ok(out.flush()?)
}
