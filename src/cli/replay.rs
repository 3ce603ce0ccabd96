//! `surefoot replay` and `surefoot convert`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::ArgMatches;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Outcome, arguments, save_as, table};
use crate::{
    formats::{self, Board},
    locale::{say, seconds},
    problem::Problem,
    replay::{self, Grade, Move, Review, Statistics, Tape},
    rules::Status,
    setup::size_label,
};

#[derive(Serialize)]
struct Report<'a> {
    width: u32,
    height: u32,
    mines: u32,
    layout: Vec<&'a str>,
    player: Option<&'a str>,
    #[serde(flatten)]
    statistics: &'a Statistics,
    review: Value,
}

fn for_scripts(review: &Review) -> Value {
    let moves = review.moves.iter().map(|Move { cell, time_ms, spent_ms, grade, risk, hit, pattern, .. }| {
        json!({
            "cell": cell, "time_ms": time_ms, "spent_ms": spent_ms,
            "grade": grade, "risk": risk, "hit": hit, "pattern": pattern,
        })
    });
    let Review { survival, luck, costliest, .. } = review;
    json!({ "moves": Vec::from_iter(moves), "survival": survival, "luck": luck, "costliest": costliest })
}

fn path<'a>(matches: &'a ArgMatches, name: &str) -> &'a Path {
    matches.get_one::<PathBuf>(name).map_or(Path::new(""), |path| path)
}

pub fn read(path: &Path) -> Result<Tape, Problem> {
    formats::parse_file(path, replay::MAX_REPLAY_BYTES, |bytes| Tape::read(&path.to_string_lossy(), bytes))
}

pub fn report(matches: &ArgMatches) -> Outcome {
    let tape = read(path(matches, "REPLAY"))?;
    let (statistics, review) = (&Statistics::of(&tape), &Review::of(&tape));
    let (out, player) = (&mut io::stdout().lock(), tape.label.player.as_deref());
    if matches.get_flag("json") {
        let (grid, text) = (tape.rules.grid(), Board { start: None, ..tape.board() }.text());
        let (width, height, mines, layout) =
            (grid.width, grid.height, tape.rules.mines, text.lines().skip(1).collect());
        let report = Report { width, height, mines, layout, player, statistics, review: for_scripts(review) };
        return Ok(writeln!(out, "{}", serde_json::to_string(&report).unwrap_or_default())?);
    }
    let result = match tape.log.replay(&tape.rules).0.status() {
        Status::Won => say!("result-won"),
        Status::Lost => say!("result-lost"),
        _ => say!("result-unfinished"),
    };
    let heading = [size_label(&tape.rules).to_string(), result.into()].into_iter().chain(player.map(Into::into));
    writeln!(out, "{}\n", heading.collect::<Vec<_>>().join(" · "))?;
    table(out, statistics.lines().into_iter().map(|(name, value)| [name.into(), value]).collect())?;
    writeln!(out)?;
    table(out, review.counts().map(|(grade, count)| [grade.label().into(), count.to_string()]).collect())?;
    writeln!(out)?;
    let marks = review.moves.iter().filter(|it| it.grade > Grade::Unjudged);
    table(
        out,
        marks
            .map(|it| [seconds(it.time_ms).into(), format!("{},{}", it.cell.0, it.cell.1), it.summary().into()])
            .collect(),
    )?;
    Ok(review.conclusions().iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

pub fn convert(matches: &ArgMatches) -> Outcome {
    let (from, to) = (path(matches, "IN"), path(matches, "OUT"));
    let converted = match replay::is_replay(&from.to_string_lossy()) {
        true => read(from)?.write(&to.to_string_lossy()),
        false => replay::write_board(&*arguments::read_board(from)?, &to.to_string_lossy()),
    };
    save_as(to, &converted.map_err(|problem| problem.within(to.display()))?)
}
