//! Deals and hints under the 23 known rules, on one thread. `docs/performance.md` has the figures.
//!
//! An argument keeps only the lines that contain it, such as `snake` or `25×25`.

use std::time::{Duration, Instant};

use surefoot::logic::{Game, Move, Rules, Status};

const SEEDS: u64 = 40;
const GAMES_WITH_HINTS: u64 = 10;
const LARGE_SEEDS: u64 = 5;

/// The rules in which no law or number reaches across the board.
const LOCAL: [&str; 14] = [
    "heavy",
    "fibber",
    "compass",
    "updraught",
    "fences",
    "clumps",
    "remainder",
    "tug-of-war",
    "two-tone",
    "no-clearing",
    "no-three",
    "couples",
    "sidekicks",
    "buds",
];
const OTHERS: [&str; 9] =
    ["lighthouse", "fair-shares", "constellation", "snake", "cave", "fours", "shelves", "weave", "crates"];

/// A shipped preset at this size and its own density: at its own grade, or with any logic allowed.
fn rules(id: &str, side: u32, is_graded: bool) -> Rules {
    let text = std::fs::read_to_string(format!("{}/assets/presets/{id}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let own = Rules::from_ron(&text).unwrap();
    let mines = (own.mines() * side * side / (own.width() * own.height())).next_multiple_of(2);
    let line = |line: &str| match line.trim().split_once(": ") {
        Some((field @ ("width" | "height"), _)) => format!("{field}: {side},\n"),
        Some(("mines", _)) => format!("mines: {mines},\n"),
        Some(("reasoning", _)) if !is_graded => String::new(),
        _ => format!("{line}\n"),
    };
    Rules::from_ron(&text.lines().map(line).collect::<String>()).unwrap()
}

fn timed<T>(job: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(job());
    began.elapsed()
}

fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort_unstable();
    times[(times.len() * percent / 100).min(times.len() - 1)]
}

/// Prints the times of the deals, and gives their median.
fn deal(title: &str, rules: &Rules, seeds: u64) -> Duration {
    let mut failures = 0;
    let mut time = |seed| timed(|| failures += u32::from(rules.deal(seed, rules.usual_start()).is_err()));
    let mut times: Vec<_> = (0..seeds).map(&mut time).collect();
    let [median, longest] = [50, 100].map(|percent| percentile(&mut times, percent));
    println!("{title:<44} median {median:>9.1?}   longest {longest:>9.1?}   failed {failures} of {seeds}");
    median
}

/// The time of the hint before each move of some games, in which the proven mines are flagged.
fn hints(rules: &Rules) -> Vec<Duration> {
    let mut times = Vec::new();
    for mut game in (0..GAMES_WITH_HINTS).filter_map(|seed| Game::new(rules, seed).ok()) {
        let mut flagged = Vec::new();
        while !game.status().is_over() {
            let position = game.position();
            times.push(timed(|| position.hint_pages()));
            let analysis = position.analyse().unwrap();
            game.play(Move::Open(analysis.safe_cells().next().unwrap())).unwrap();
            for mine in Vec::from_iter(analysis.mines().filter(|mine| !flagged.contains(mine))) {
                game.play(Move::Flag(mine)).unwrap();
                flagged.push(mine);
            }
        }
        assert_eq!(game.status(), Status::Won);
    }
    times
}

fn main() {
    let filters: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let chosen = |title: String| filters.iter().all(|filter| title.contains(filter)).then_some(title);
    let all = || LOCAL.into_iter().chain(OTHERS);
    for (grade, is_graded) in [("shipped grade", true), ("any logic", false)] {
        let of_rule = |id| Some(deal(&chosen(format!("deal 8×8, {grade}, {id}"))?, &rules(id, 8, is_graded), SEEDS));
        let mut medians: Vec<_> = all().filter_map(of_rule).collect();
        if !medians.is_empty() {
            let [median, slowest] = [50, 100].map(|percent| percentile(&mut medians, percent));
            println!("== deal 8×8, {grade}: median rule {median:.1?}, slowest rule {slowest:.1?}\n");
        }

        let mut times = Vec::new();
        for (id, title) in all().filter_map(|id| Some((id, chosen(format!("hint 8×8, {grade}, {id}"))?))) {
            let mut own = hints(&rules(id, 8, is_graded));
            let [median, high] = [50, 99].map(|percent| percentile(&mut own, percent));
            println!("{title:<44} median {median:>9.1?}   99% {high:>9.1?}");
            times.extend(own);
        }
        if !times.is_empty() {
            let [median, high, longest] = [50, 99, 100].map(|percent| percentile(&mut times, percent));
            println!("== {} hints, {grade}: median {median:.1?}, 99% {high:.1?}, longest {longest:.1?}\n", times.len());
        }

        for side in [12, 25] {
            let of_rule = |id| {
                Some(deal(
                    &chosen(format!("deal {side}×{side}, {grade}, {id}"))?,
                    &rules(id, side, is_graded),
                    LARGE_SEEDS,
                ))
            };
            let mut medians: Vec<_> = LOCAL.into_iter().filter_map(of_rule).collect();
            if !medians.is_empty() {
                let [median, slowest] = [50, 100].map(|percent| percentile(&mut medians, percent));
                println!("== deal {side}×{side}, {grade}: median rule {median:.1?}, slowest rule {slowest:.1?}\n");
            }
        }
    }
}
