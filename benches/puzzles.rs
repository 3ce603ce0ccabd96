//! The verdict on a puzzle, as `surefoot check` gives it, the program's start included. `docs/performance.md` has the
//! figures.

use std::{
    fmt::Write,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

const SIDE: usize = 12;
const DRAFTS: usize = 400;
const LEVELS: usize = 20;

fn run(home: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
    let done = command.args(arguments).current_dir(home).env("SUREFOOT_HOME", home).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap()
}

fn report(home: &Path, what: &str, name: &str, files: impl Iterator<Item = String>) {
    let mut solvable = 0;
    let time = |text| {
        std::fs::write(home.join(name), text).unwrap();
        let began = Instant::now();
        solvable += usize::from(run(home, &["check", "--json", name]).contains(r#""solvable":true"#));
        began.elapsed()
    };
    let mut times: Vec<Duration> = files.map(time).collect();
    times.sort();
    let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| times[((times.len() - 1) as f64 * share) as usize]);
    println!("| {what} | {} | {solvable} | {median:.0?} | {high:.0?} | {worst:.0?} |", times.len());
}

/// As a puzzle may stand after any stroke: 10% to 35% mines, and up to a third of the rest open, and likewise silent.
fn draft(random: &mut ChaCha8Rng) -> String {
    let [mined, open, silent] = [0.1..0.35, 0.0..0.33, 0.0..0.33].map(|shares| random.random_range(shares));
    let mut mark = |_| match [mined, open, silent].map(|share| random.random_bool(share)) {
        [true, ..] => '*',
        [_, is_open, is_silent] => ['.', 'o', '?', '_'][usize::from(is_open) + 2 * usize::from(is_silent)],
    };
    let rows: Vec<String> = (0..SIDE).map(|_| (0..SIDE).map(&mut mark).collect()).collect();
    format!(r#"(name: "Draft", layout: {rows:?})"#)
}

/// A line of `generate --json` as a level of Tametsi, with a total for each row and each column.
fn level(generated: &str) -> String {
    let board: serde_json::Value = serde_json::from_str(generated).unwrap();
    let marks = board["layout"].as_array().unwrap().iter().flat_map(|row| row.as_str().unwrap().chars());
    let ids = |wanted: &dyn Fn(usize, usize) -> bool| {
        Vec::from_iter((0..SIDE * SIDE).filter(|id| wanted(id % SIDE, id / SIDE)).map(|id| id.to_string())).join(",")
    };
    let mut xml = String::from("<PUZZLE>");
    for (id, mark) in marks.enumerate() {
        let (column, row) = (id % SIDE, id / SIDE);
        let edges = ids(&|x, y| x.abs_diff(column).max(y.abs_diff(row)) == 1);
        let [mine, open, secret] = ["*", "o_", "?_"].map(|marks| marks.contains(mark));
        _ = write!(
            xml,
            "<NODE><ID>{id}</ID><EDGES>{edges}</EDGES><POS>{column},{row}</POS><POINTS>0,0,1,0,1,1,0,1</POINTS>\
             <HAS_MINE>{mine}</HAS_MINE><REVEALED>{open}</REVEALED><SECRET>{secret}</SECRET></NODE>"
        );
    }
    for line in (0..SIDE).flat_map(|index| [ids(&|x, _| x == index), ids(&|_, y| y == index)]) {
        _ = write!(xml, "<COLUMN_HINT><IDS>{line}</IDS></COLUMN_HINT>");
    }
    xml + "</PUZZLE>"
}

fn main() {
    let (home, mut random) = (tempfile::tempdir().unwrap(), ChaCha8Rng::seed_from_u64(1));
    let home = home.path();
    println!("| What | Files | Solvable | Median | 99th percentile | Slowest |");
    let tiny = std::iter::repeat_n(r#"(name: "Tiny", layout: ["o*."])"#.into(), DRAFTS);
    report(home, "Three cells, for the start alone", "a.ron", tiny);
    report(home, "A plain 12×12 draft", "a.ron", (0..DRAFTS).map(|_| draft(&mut random)));
    let preset = r#"(name: "Lock", width: 12, height: 12, mines: 44, totals: [Rows, Columns], silent: 0.3,
        first_click: Given, guessing: Never)"#;
    std::fs::write(home.join("lock.ron"), preset).unwrap();
    let boards =
        run(home, &["generate", "--json", "--preset", "lock.ron", "--seed", "1", "--count", &LEVELS.to_string()]);
    report(home, "A 12×12 level of Tametsi", "a.puz", boards.lines().map(level));
}
