//! Measures the solver and the generator, on one thread and on positions that it makes itself.

use std::{
    process::Command,
    time::{Duration, Instant},
};

use super::{percentile, report};
use crate::{
    autoplay,
    generate::{Dealer, scatter},
    hints,
    rules::{Action, Cell, Cells, FirstClick, Game, Grid, Guessing, Rules},
    solver::{self, Position},
};

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

/// The processor time of this process, and of its finished children.
fn processor_time() -> Duration {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let ticks = stat.rsplit(')').next().unwrap_or_default().split_whitespace().skip(11).take(4);
    Duration::from_millis(10 * ticks.filter_map(|ticks| ticks.parse::<u64>().ok()).sum::<u64>())
}

fn each(count: u32, work: impl FnOnce()) -> String {
    let before = processor_time();
    work();
    format!("{:.2?}", (processor_time() - before) / count)
}

fn no_guess(width: u32, height: u32, mines: u32) -> Rules {
    Rules {
        guessing: Guessing::Never,
        first_click: FirstClick::Opening,
        ..Rules::plain(Grid::square(width, height), mines)
    }
}

pub fn run() {
    let expert = Rules::plain(Grid::square(30, 16), 99);
    let (mut analyses, mut hints) = (Vec::new(), Vec::new());
    for seed in 0..200 {
        let (mut game, mut cells) = Game::flat(&expert, &scatter(&expert, seed, 0, 0));
        while game.status().takes_moves() {
            let position = Position::of(&game, &cells);
            analyses.push(timed(|| solver::analyse(&position)));
            hints.push(timed(|| hints::hint(&expert, &position)));
            let next =
                solver::analyse(&position).ok().and_then(|analysis| autoplay::next_move(&expert, &position, &analysis));
            game.play(&mut cells, Action::Open(next.expect("a game under way has a move")));
        }
    }
    for (what, times) in [("Exact odds", &mut analyses), ("A whole hint", &mut hints)] {
        let figures = [0.5, 0.99, 1.0].map(|share| percentile(times, share)).join(", ");
        report(&format!("{what}, in {} Expert positions: median, 99th percentile, slowest", times.len()), figures);
    }

    for (width, height, mines, count, peer_count) in
        [(30, 16, 99, 2_000, 500), (30, 16, 170, 200, 100), (100, 100, 2_000, 40, 0), (1000, 1000, 156_250, 2, 0)]
    {
        let rules = no_guess(width, height, mines);
        let deal = |seed: u32| _ = Dealer::new(&rules, seed.into(), rules.grid().centre()).finish().expect("a board");
        let what = format!("A no-guess {width}×{height} with {mines} mines");
        report(&what, each(count, || (0..count).for_each(deal)));
        if peer_count > 0 {
            let mut peer = Command::new("sgt-mines");
            peer.args(["--generate", &peer_count.to_string(), &format!("{width}x{height}n{mines}")]);
            report(
                "The same from `sgt-mines --generate`",
                each(peer_count, || assert!(peer.output().expect("sgt-mines").status.success())),
            );
        }
    }

    for mines in [99, 170] {
        let rules = no_guess(30, 16, mines);
        let start = rules.grid().centre();
        let describe = |method: &str, deal: &dyn Fn(u64) -> Vec<Cell>| {
            let sums = (0..1_000)
                .map(|seed| difficulty(&rules, &deal(seed), start))
                .fold((0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
            report(
                &format!("30×16/{mines}, {method}: mean 3BV, first opening"),
                format!("{:.1}, {:.1}", sums.0 as f64 / 1e3, sums.1 as f64 / 1e3),
            );
        };
        describe("random", &|seed| scatter(&rules, seed, 0, start));
        if mines == 99 {
            describe("uniform no-guess", &|seed| Dealer::new(&rules, seed, start).finish().expect("a board"));
        }
        describe("repaired", &|seed| Dealer::with_deals(&rules, seed, start, 0).finish().expect("a board"));
    }
}

/// A board's 3BV, and how many cells its first click opens.
fn difficulty(rules: &Rules, mines: &[Cell], start: Cell) -> (u32, u32) {
    let (mut game, mut cells) = Game::flat(rules, mines);
    game.play(&mut cells, Action::Open(start));
    let opened = rules.grid().cells().filter(|&cell| !cells.get(cell).covered).count();
    (crate::rules::Pieces::of(rules, mines).count, opened as u32)
}
