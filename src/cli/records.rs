//! `surefoot records`: lists the finished games, or exports or imports everything.

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
    sync::Arc,
};

use clap::ArgMatches;
use serde::Serialize;

use super::{Failure, Outcome, report, save_as, table};
use crate::{
    formats,
    locale::{Phrase, plain, say},
    records::{Book, Papers, RECORDS, Record, bundle},
    replay::Figure,
    setup::title,
    storage::{Job, Store, Vault},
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
}

impl Row {
    fn of(record: &Record, text: fn(&str) -> String) -> Self {
        let tally = record.tally;
        Self {
            id: record.id.to_string(),
            date: record.date().to_rfc3339_opts(chrono::SecondsFormat::Secs, false),
            preset: text(&record.preset),
            name: text(&record.name),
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

pub fn run(matches: &ArgMatches, store: &Store) -> Outcome {
    let mut notices = Vec::new();
    let mut vault = Vault::open(store, Arc::new(|| {}), &mut notices);
    let outcome = match (matches.get_one::<PathBuf>("export"), matches.get_one::<PathBuf>("import")) {
        (Some(path), _) => {
            let games = vault.ask_and_wait(bundle::before_export(), &mut notices);
            save_as(path, bundle::export(&games, &Papers::open(store, &mut notices), store).as_bytes())
        }
        (_, Some(path)) => import(path, &mut vault, store, &mut notices),
        _ => {
            let book = Book::read(&vault.ask_and_wait(Job::Read(vec![RECORDS.into()]), &mut notices));
            notices.extend(book.complaints());
            list(&book.records, matches)
        }
    };
    notices.into_iter().for_each(|notice| report(&notice.into()));
    outcome
}

fn import(path: &std::path::Path, vault: &mut Vault, store: &Store, notices: &mut Vec<Phrase>) -> Outcome {
    let (jobs, summary) = formats::parse_file(path, bundle::MAX_BYTES, |bytes| {
        if !vault.is_writable() {
            return Err(say!("import-refused").into());
        }
        let (games, mut papers) = (vault.ask_and_wait(bundle::before_import(), notices), Papers::open(store, notices));
        Ok(bundle::import(&String::from_utf8_lossy(bytes), &games, (&mut papers, store), notices)?)
    })?;
    let before = notices.len();
    jobs.into_iter().for_each(|job| vault.send(job));
    vault.ask_and_wait(Job::Read(Vec::new()), notices);
    if notices.len() > before { Err(Failure::Reported) } else { Ok(writeln!(io::stdout(), "{summary}")?) }
}

fn list(records: &[Record], matches: &ArgMatches) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    if matches.get_flag("json") {
        let rows: Vec<_> = records.iter().map(|record| Row::of(record, str::to_owned)).collect();
        writeln!(out, "{}", serde_json::to_string(&rows).unwrap_or_default())?;
    } else if matches.get_flag("csv") {
        out.write_all(&csv(records).unwrap_or_default())?;
    } else if records.is_empty() {
        writeln!(out, "{}", say!("records-none"))?;
    } else {
        let [time, rate, efficiency] = Figure::ALL.map(Figure::label);
        let heading = [say!("records-date"), say!("records-preset"), say!("records-result"), time, rate, efficiency];
        let rows = records.iter().map(|record| {
            let [time, rate, efficiency] = Figure::ALL.map(|figure| figure.show(figure.of(&record.tally)));
            let result = if record.tally.won { say!("result-won") } else { say!("result-lost") };
            let result = if record.assisted { say!("records-practised", result = result) } else { result };
            [record.day_and_time(), title(&record.name), result.into(), time, rate, efficiency]
        });
        table(&mut out, [heading.map(Into::into)].into_iter().chain(rows).collect())?;
    }
    Ok(out.flush()?)
}

/// With its heading even where there are no rows.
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
