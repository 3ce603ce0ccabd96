//! `surefoot generate`: prints boards.

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::ArgMatches;

use super::{Outcome, arguments, progress_bar};
use crate::{formats::Board, generate, mods::Library};

pub fn run(matches: &ArgMatches, library: Library) -> Outcome {
    let setup = arguments::setup(matches, library)?;
    let count = matches.get_one::<u64>("count").copied().unwrap_or(1);
    let first_seed = setup.seed.unwrap_or_else(generate::fresh_seed);
    let grid = setup.rules.grid();
    // Boards that scroll by are progress enough.
    let progress = (count > 1 && !io::stdout().is_terminal()).then(|| progress_bar(count));
    let mut out = BufWriter::new(io::stdout().lock());
    for number in 0..count {
        if number > 0 {
            writeln!(out)?;
        }
        let (mines, start) = match &setup.layout {
            Some(mines) => (mines.to_vec(), setup.start),
            None => {
                let (seed, start) = (first_seed.wrapping_add(number), setup.start.unwrap_or_else(|| grid.centre()));
                if setup.seed.is_none() {
                    writeln!(out, "# --seed {seed}")?;
                }
                (generate::scatter(&setup.rules, seed, 0, start), Some(start))
            }
        };
        out.write_all(Board { grid: grid.clone(), mines, start }.text().as_bytes())?;
        progress.iter().for_each(|bar| bar.inc(1));
    }
    Ok(out.flush()?)
}
