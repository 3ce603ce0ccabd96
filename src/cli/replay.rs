//! `surefoot replay` and `surefoot convert`.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::ArgMatches;
use serde::Serialize;

use super::{CommandResult, game_arguments, save_as, table};
use crate::logic::{
    clicks::BestLine,
    formats::{self, BoardFile, FileKind},
    message::{say, seconds},
    preset::size_label,
    problem::Problem,
    puzzle::read_tametsi,
    replay::{self, Cost, Grade, Replay, Review, ReviewedMove, Reviews, Statistics},
    rules::Status,
    work::Allowance,
};

/// Enough for Expert. `surefoot measure` goes further.
const CLICKS_STEPS_A_GAME: u64 = 100_000_000;

#[derive(Serialize)]
struct ReplayReport<'a> {
    width: u32,
    height: u32,
    mines: u32,
    layout: Vec<&'a str>,
    player: Option<&'a str>,
    #[serde(flatten)]
    statistics: &'a Statistics,
    fewest_clicks: Option<usize>,
    fewest_clicks_exact: bool,
    review: ReviewReport<'a>,
}

#[derive(Serialize)]
struct ReviewReport<'a> {
    costliest: &'a Option<Cost>,
    luck: f64,
    #[serde(serialize_with = "serialize_moves")]
    moves: &'a [ReviewedMove],
    survival: f64,
}

#[derive(Serialize)]
struct MoveReport<'a> {
    cell: (u32, u32),
    grade: Grade,
    hit: bool,
    pattern: Option<&'a str>,
    risk: f64,
    spent_ms: u64,
    time_ms: u64,
}

/// Writes the moves one at a time, since a game may have millions.
fn serialize_moves<S: serde::Serializer>(moves: &[ReviewedMove], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(moves.iter().map(
        |&ReviewedMove { cell, grade, hit, ref pattern, risk, spent_ms, time_ms, .. }| MoveReport {
            cell,
            grade,
            hit,
            pattern: pattern.as_deref(),
            risk,
            spent_ms,
            time_ms,
        },
    ))
}

fn path<'a>(matches: &'a ArgMatches, name: &str) -> &'a Path {
    matches.get_one::<PathBuf>(name).map_or(Path::new(""), |path| path)
}

pub fn read(path: &Path) -> Result<Vec<Replay>, Problem> {
    formats::parse_file(path, Replay::read_all)
}

/// The work that the fewest clicks of all the games in one file may take: some seconds.
pub fn allowance_for_clicks() -> Allowance {
    Allowance::of(1_500_000_000)
}

pub fn report(matches: &ArgMatches) -> CommandResult {
    let (replays, mut out) = (read(path(matches, "REPLAY"))?, BufWriter::new(io::stdout().lock()));
    let (mut reviews, allowance) = (Reviews::default(), allowance_for_clicks());
    for (index, replay) in replays.iter().enumerate() {
        let (statistics, board, status) = Statistics::with_ending(replay, true);
        let (review, best) = (reviews.of(replay), replay.best_line(allowance.at_most(CLICKS_STEPS_A_GAME)));
        if matches.get_flag("json") {
            write_json(&mut out, replay, board, &statistics, best, &review)?;
        } else {
            write!(out, "{}", if index > 0 { "\n" } else { "" })?;
            write_text(&mut out, replay, status, &statistics, best, &review)?;
        }
    }
    Ok(out.flush()?)
}

fn write_json(
    out: &mut impl Write,
    replay: &Replay,
    board: BoardFile,
    statistics: &Statistics,
    best: Option<BestLine>,
    review: &Review,
) -> io::Result<()> {
    let (grid, text) = (replay.rules.grid(), board.text());
    let report = ReplayReport {
        width: grid.width,
        height: grid.height,
        mines: replay.rules.mines,
        layout: text.lines().skip(1).collect(),
        player: replay.label.player.as_deref(),
        statistics,
        fewest_clicks: best.as_ref().map(|line| line.clicks.len()),
        fewest_clicks_exact: best.is_some_and(|line| line.is_exact),
        review: ReviewReport {
            costliest: &review.costliest,
            luck: review.luck,
            moves: &review.moves,
            survival: review.survival,
        },
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

fn write_text(
    out: &mut impl Write,
    replay: &Replay,
    status: Status,
    statistics: &Statistics,
    best: Option<BestLine>,
    review: &Review,
) -> io::Result<()> {
    let result = match status {
        Status::Won => say!("result-won"),
        Status::Lost => say!("result-lost"),
        _ => say!("result-unfinished"),
    };
    let player = replay.label.player.as_deref();
    let heading = [size_label(&replay.rules).to_string(), result.into()].into_iter().chain(player.map(Into::into));
    writeln!(out, "{}\n", heading.collect::<Vec<_>>().join(" · "))?;
    let fewest = best.map(|line| (say!("figure-fewest-clicks"), line.show()));
    table(out, statistics.lines().into_iter().chain(fewest).map(|(name, value)| [name.into(), value]).collect())?;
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
    review.conclusions().iter().try_for_each(|line| writeln!(out, "{line}"))
}

pub fn convert(matches: &ArgMatches) -> CommandResult {
    let (from, to) = (path(matches, "IN"), path(matches, "OUT"));
    let converted = match FileKind::of_path(from) {
        FileKind::Replay(_) => match &read(from)?[..] {
            [replay] => replay.to_file(&to.to_string_lossy()),
            set => return Err(Problem::of(from.display(), say!("convert-set", count = set.len())).into()),
        },
        FileKind::Tametsi if formats::extension(&to.to_string_lossy()) != "ron" => Err(say!("convert-tametsi").into()),
        FileKind::Tametsi => Ok(formats::parse_file(from, |_, bytes| read_tametsi(bytes))?.file_text().into()),
        _ => replay::write_board(&*game_arguments::read_board(from)?, &to.to_string_lossy()),
    };
    let bytes = converted.map_err(|problem| problem.within(to.display()))?;
    save_as(to, |out| out.write_all(&bytes).map_err(formats::unwritable))
}
