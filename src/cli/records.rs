//! `surefoot records`: lists the finished games, or exports or imports everything.

use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

use clap::ArgMatches;
use futures_lite::future::block_on;
use serde::Serialize;

use super::{CommandResult, Failure, output::bare_progress_bar, progress_bar, report, save_as, table};
use crate::{
    content::{
        settings::Settings,
        setup::{IMPORTED, title},
    },
    game_store::{self, History, Imported, Practice, Record},
    logic::{
        formats::FileKind,
        message::{Phrase, plain, say},
        problem::Problem,
        replay::Figure,
    },
    platform::{
        calendar,
        storage::{Document, GameFiles, Store, Upload, WriteQueue},
    },
};

#[derive(Default, Serialize)]
struct Row {
    id: String,
    date: String,
    preset: String,
    name: String,
    rules: String,
    assisted: bool,
    won: bool,
    time_ms: u64,
    bbbv: u32,
    bbbv_solved: u32,
    left: u32,
    right: u32,
    double: u32,
    effective: u32,
    bbbv_per_second: Option<f64>,
    ioe: Option<f64>,
    abandoned: bool,
    /// The first thing that made it practice, where that is known.
    practice: Option<Practice>,
    stnb: f64,
    path: Option<f32>,
}

impl Row {
    fn of(record: &Record, text: fn(&str) -> String) -> Self {
        let tally = record.tally;
        Self {
            id: record.id.to_string(),
            date: calendar::local_time(record.ended).to_rfc3339_opts(chrono::SecondsFormat::Secs, false),
            preset: text(&record.preset),
            name: text(&if record.name == IMPORTED { title(IMPORTED) } else { record.name.clone() }),
            rules: text(&record.rules),
            assisted: record.assisted,
            won: tally.won,
            time_ms: tally.time_ms,
            bbbv: tally.bbbv,
            bbbv_solved: tally.bbbv_solved,
            left: tally.left,
            right: tally.right,
            double: tally.double,
            effective: tally.effective,
            bbbv_per_second: tally.rate(),
            ioe: tally.efficiency(),
            abandoned: record.abandoned,
            practice: record.standing.practice.first_reason(),
            stnb: record.stnb(),
            path: record.path,
        }
    }
}

/// A spreadsheet runs what begins like a formula, also after a semicolon where that divides its columns.
fn inert(text: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches(|c: char| c.is_whitespace() || c == '"')
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        if is_formula { format!("'{part}") } else { part.into() }
    };
    plain(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}

pub fn run(matches: &ArgMatches, store: &Store) -> CommandResult {
    let mut files = WriteQueue::new(GameFiles::new(store), store.clone());
    let mut notices = Vec::from_iter(files.newer_notice());
    let outcome = match (matches.get_one::<PathBuf>("export"), matches.get_one::<PathBuf>("import")) {
        (Some(path), _) => {
            let settings = Document::<Settings>::open(store, &mut notices);
            save_as(path, |out| {
                let exported = block_on(game_store::export(&files, &settings, out, &mut notices));
                exported.map_err(|cause| say!("export-failed", cause = cause))
            })
        }
        (_, Some(path)) if path.is_dir() || matches!(FileKind::of_path(path), FileKind::Replay(_)) => {
            import_replays(path, &mut files, &mut notices)
        }
        (_, Some(path)) => import(path, &mut files, &mut notices),
        _ => {
            let history = block_on(History::load(&files));
            notices.extend(history.complaints());
            list(&history.records, matches).and(if history.failures.is_empty() {
                Ok(())
            } else {
                Err(Failure::Reported)
            })
        }
    };
    notices.into_iter().for_each(|notice| report(&notice.into()));
    outcome
}

fn import(path: &Path, files: &mut WriteQueue<GameFiles>, notices: &mut Vec<Phrase>) -> CommandResult {
    let mut next = match FileKind::of_path(path) {
        // A pipe is not looked into, and so passes for plain text.
        FileKind::Export | FileKind::TextBoard => Upload(path.into()).open(),
        other => Err(other.misplaced()),
    }
    .map_err(|cause| Problem::of(path.display(), cause))?;
    let progress = bare_progress_bar(path.metadata().map_or(0, |about| about.len()));
    let imported =
        block_on(game_store::import(files, async || next().await.inspect(|it| progress.inc(it.len() as u64))));
    drop(progress);
    report_import(path, imported, notices)
}

fn import_replays(path: &Path, files: &mut WriteQueue<GameFiles>, notices: &mut Vec<Phrase>) -> CommandResult {
    let replays = Upload::replays_in(path).map_err(|cause| Problem::of(path.display(), cause))?;
    let progress = progress_bar(replays.len() as u64);
    let imported = block_on(game_store::import_replays(files, replays, || {
        progress.inc(1);
        Ok(())
    }));
    drop(progress);
    report_import(path, imported, notices)
}

fn report_import(path: &Path, imported: Imported, notices: &mut Vec<Phrase>) -> CommandResult {
    imported.summary().iter().try_for_each(|summary| writeln!(io::stdout(), "{summary}"))?;
    notices.extend(imported.notices);
    let usual = if imported.has_read_nothing { Err(Failure::Reported) } else { Ok(()) };
    imported.failure.map_or(usual, |problem| Err(problem.within(path.display()).into()))
}

fn list(records: &[Record], matches: &ArgMatches) -> CommandResult {
    let mut out = BufWriter::new(io::stdout().lock());
    if matches.get_flag("json") {
        let rows: Vec<_> = records.iter().map(|record| Row::of(record, str::to_owned)).collect();
        writeln!(out, "{}", serde_json::to_string(&rows).unwrap_or_default())?;
    } else if matches.get_flag("csv") {
        // Without a byte-order mark, Excel reads the text in the system's code page.
        write!(out, "\u{feff}")?;
        out.write_all(&csv(records).unwrap_or_default())?;
    } else if records.is_empty() {
        writeln!(out, "{}", say!("records-none"))?;
    } else {
        let [time, rate, efficiency] = Figure::ALL.map(Figure::label);
        let heading = [say!("records-date"), say!("records-preset"), say!("records-result"), time, rate, efficiency];
        let rows = records.iter().map(|record| {
            let [time, rate, efficiency] = Figure::ALL.map(|figure| figure.show(figure.of(&record.tally)));
            let result = record.result();
            let result = if record.assisted { say!("records-practised", result = result) } else { result };
            [record.day_and_time(), title(&record.name), result.into(), time, rate, efficiency]
        });
        table(&mut out, [heading.map(Into::into)].into_iter().chain(rows).collect())?;
    }
    Ok(out.flush()?)
}

/// The records as CSV, with the heading even where there are no rows.
fn csv(records: &[Record]) -> Option<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let rows = records.iter().map(|record| Row::of(record, inert)).chain(records.is_empty().then(Row::default));
    rows.into_iter().try_for_each(|row| writer.serialize(row)).ok()?;
    let text = writer.into_inner().ok()?;
    Some(if records.is_empty() { text.split_inclusive(|&byte| byte == b'\n').next()?.into() } else { text })
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_name_becomes_a_formula() {
        let names = ["=1+1", " @SUM(A1)", "\t-2", "a;+3", "Mine - 3"].map(super::inert);
        assert_eq!(names, ["'=1+1", "' @SUM(A1)", "' -2", "a;'+3", "Mine - 3"]);
    }
}
