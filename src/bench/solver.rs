//! Measures the solver and the generator, on one thread and on positions that it makes itself.

use std::{process::Command, time::Duration};

use super::{percentile, report, timed};
use crate::logic::{
    autoplay,
    formats::{self, PositionReader},
    generate::{Dealer, scatter},
    hints,
    rules::{Action, Cell, Cells, FirstClick, GameState, Grid, Guessing, Rules, ThreeBv},
    solver::{self, Position},
};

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

pub(super) fn no_guess(width: u32, height: u32, mines: u32) -> Rules {
    Rules {
        guessing: Guessing::Never,
        first_click: FirstClick::Opening,
        ..Rules::plain(Grid::square(width, height), mines)
    }
}

/// The positions of the auto-player's Expert games: all of them, and as text those in which it had to guess.
fn positions(expert: &Rules) -> (Vec<Position>, String) {
    let (mut all, mut guessed) = (Vec::new(), String::new());
    for seed in 0..200 {
        let (mut game, mut cells) = GameState::flat(expert, &scatter(expert, seed, 0, 0));
        while game.status().takes_moves() {
            let position = Position::of(&game, &cells);
            let analysis = solver::analyse(&position).expect("a real position");
            let next = autoplay::next_move(expert, &position, &analysis).expect("a move");
            if analysis.chance(next) > 0.0 && expert.safe_cells() - game.safe_left() > 50 {
                guessed += &formats::position_text(expert.grid(), expert.mines, |cell| position.faces[cell as usize]);
            }
            all.push(position);
            game.play(&mut cells, Action::Open(next));
        }
    }
    (all, guessed)
}

/// `SUREFOOT_POSITIONS` may name a file of other Expert positions.
fn compare_odds(expert: &Rules, own_text: String) {
    let text =
        std::env::var("SUREFOOT_POSITIONS").map_or(own_text, |path| std::fs::read_to_string(path).expect("positions"));
    let mut reader = PositionReader::new(1);
    let read = text.lines().filter_map(|line| reader.push(0, line).expect("positions"));
    let positions: Vec<_> = read.map(|it| Position::new(expert, it.faces, None)).collect();
    let analyse = |position| _ = std::hint::black_box(solver::analyse(position));
    let mean = each(100 * positions.len() as u32, || (0..100).for_each(|_| positions.iter().for_each(analyse)));
    // Each position's best of three passes, so that an interruption is not taken for the solver's time.
    let passes = [(); 3].map(|()| positions.iter().map(|position| timed(|| analyse(position))).collect::<Vec<_>>());
    let slowest = (0..positions.len()).filter_map(|index| passes.iter().map(|pass| pass[index]).min()).max();
    report(
        &format!("Exact odds in {} positions: mean, slowest", positions.len()),
        format!("{mean}, {:.0?}", slowest.unwrap_or_default()),
    );

    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, text).expect("a temporary file");
    let peer = Command::new("python3").arg("scripts/bench_peer.py").arg(file.path()).output().expect("Python");
    assert!(peer.status.success(), "{}", String::from_utf8_lossy(&peer.stderr));
    report("The same from `ms_toollib`", String::from_utf8_lossy(&peer.stdout).trim());
}

pub fn run() {
    let expert = Rules::plain(Grid::square(30, 16), 99);
    let (all, guessed) = positions(&expert);
    compare_odds(&expert, guessed);
    let mut hints: Vec<_> = all.iter().map(|position| timed(|| hints::hint(&expert, position))).collect();
    let figures = [0.5, 0.99, 1.0].map(|share| percentile(&mut hints, share)).join(", ");
    report(&format!("A whole hint, in {} positions: median, 99th percentile, slowest", all.len()), figures);

    for (mines, count, peer_count) in [(99, 6_000, 1_000), (170, 3_000, 100)] {
        let rules = no_guess(30, 16, mines);
        let deal = |seed: u32| _ = Dealer::new(&rules, seed.into(), rules.grid().centre()).finish().expect("a board");
        report(&format!("A no-guess 30×16 with {mines} mines"), each(count, || (0..count).for_each(deal)));
        let mut peer = Command::new("sgt-mines");
        peer.args(["--generate", &peer_count.to_string(), &format!("30x16n{mines}")]);
        report(
            "The same from `sgt-mines --generate`",
            each(peer_count, || assert!(peer.output().expect("sgt-mines").status.success())),
        );
    }
    let play = |seed| _ = autoplay::play_layout(&expert, &scatter(&expert, seed, 0, 0), 0, seed);
    report("An Expert game of the auto-player's", each(3_000, || (0..3_000).for_each(play)));
}

pub fn bias() {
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
    let (mut game, mut cells) = GameState::flat(rules, mines);
    game.play(&mut cells, Action::Open(start));
    let opened = rules.grid().cells().filter(|&cell| !cells.get(cell).covered).count();
    (ThreeBv::of(rules, mines).count, opened as u32)
}
