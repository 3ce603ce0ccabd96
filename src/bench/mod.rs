//! `surefoot bench`: the figures of `docs/performance.md`. Only with the `bench` feature.

mod director;
mod records;
mod solver;
mod window;

use std::time::Duration;

use crate::problem::Problem;

pub const PARTS: [&str; 3] = ["solver", "window", "records"];

pub fn run(part: &str) -> Result<(), Problem> {
    match part {
        "window" => window::run(),
        "records" => records::run(),
        _ => {
            solver::run();
            Ok(())
        }
    }
}

fn report(what: &str, figure: impl std::fmt::Display) {
    println!("| {what} | {figure} |");
}

/// The time that `share` of the samples do not exceed.
fn percentile(samples: &mut [Duration], share: f64) -> String {
    samples.sort();
    format!("{:.3?}", samples[((samples.len() - 1) as f64 * share).round() as usize])
}
