//! `surefoot bench`: the figures of `docs/performance.md`. Only with the `bench` feature.

mod director;
mod launch;
mod records;
mod solver;
mod store;
mod window;

use std::time::{Duration, Instant};

use crate::logic::problem::Problem;

/// The last two are no measurements, but windows that `launch` starts.
pub const PARTS: [&str; 9] =
    ["solver", "bias", "scale", "window", "records", "store", "launch", "game-window", "empty-window"];

pub fn run(part: &str) -> Result<(), Problem> {
    match part {
        "solver" | "scale" => run_with_cargo(part),
        "bias" => solver::bias(),
        "window" => window::run()?,
        "records" => records::run()?,
        "store" => store::run()?,
        "launch" => launch::run(),
        "game-window" => launch::open_game()?,
        _ => crate::app::open_empty(),
    }
    Ok(())
}

/// Runs one of the micro-benchmarks in `benches/`.
fn run_with_cargo(part: &str) {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["bench", "--no-default-features", "--bench", part]).current_dir(env!("CARGO_MANIFEST_DIR"));
    assert!(cargo.status().expect("Cargo").success());
}

fn report(what: &str, figure: impl std::fmt::Display) {
    println!("| {what} | {figure} |");
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

/// The time that `share` of the samples do not exceed.
fn percentile(samples: &mut [Duration], share: f64) -> String {
    samples.sort();
    format!("{:.1?}", samples[((samples.len() - 1) as f64 * share).round() as usize])
}

/// In bytes: `VmRSS` is what a process holds, and `VmHWM` the most that it has held.
fn memory(process: &str, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':')).unwrap_or_default();
    line.trim_end_matches("kB").trim().parse().unwrap_or(f64::NAN) * 1024.0
}
