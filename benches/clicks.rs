//! The fewest clicks of random boards, on one thread. `docs/performance.md` has the figures.

use std::time::{Duration, Instant};

use surefoot::logic::{Game, Point, Rules};

fn main() {
    println!("| Board | Boards | Exact | Mean | Median | 99th percentile | Slowest | Clicks | ZiNi |");
    for (width, height, mines, boards) in
        [(8, 8, 10, 1_000), (16, 16, 40, 1_000), (30, 16, 99, 1_000), (30, 24, 160, 50)]
    {
        let rules = Rules::new(width, height, mines).unwrap();
        let (mut times, mut exact) = (Vec::new(), Vec::new());
        for seed in 0..boards {
            let game =
                Game::with_mines(&rules, &rules.deal(seed, Point::new(0, 0)).unwrap()).unwrap().replay().unwrap();
            let began = Instant::now();
            let fewest = game.fewest_clicks();
            times.push(began.elapsed());
            exact.extend(fewest.zip(game.statistics().zini()).map(<[u32; 2]>::from));
        }
        times.sort();
        let mean = times.iter().sum::<Duration>() / times.len() as u32;
        let [median, high, worst] = [0.5, 0.99, 1.0].map(|share| times[((times.len() - 1) as f64 * share) as usize]);
        let [clicks, zini] =
            [0, 1].map(|it| exact.iter().map(|pair| f64::from(pair[it])).sum::<f64>() / exact.len() as f64);
        println!(
            "| {width}×{height}, {mines} mines | {boards} | {} | {mean:.2?} | {median:.2?} | {high:.2?} | {worst:.2?} | \
             {clicks:.1} | {zini:.1} |",
            exact.len()
        );
    }
}
