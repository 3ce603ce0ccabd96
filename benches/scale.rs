//! Times how the work grows with the board, at Intermediate's density. `docs/performance.md` has the figures.

use divan::Bencher;
use surefoot::logic::{FirstClick, Game, Guessing, Move, Rules};

const SIDES: [u32; 3] = [100, 316, 1000];

fn main() {
    divan::Divan::default().sample_count(5).sample_size(1).config_with_args().main();
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")?.trim().parse().ok());
    if let Some::<f64>(kibibytes) = peak {
        eprintln!("Peak memory: {:.0} MB", kibibytes * 1024.0 / 1e6);
    }
}

fn random(side: u32) -> Rules {
    Rules::new(side, side, side * side * 40 / 256).unwrap().with_first_click(FirstClick::Opening).unwrap()
}

fn no_guess(side: u32) -> Rules {
    random(side).with_guessing(Guessing::Never).unwrap()
}

/// Gives the seeds from 0 up, one a call.
fn seeds() -> impl FnMut() -> u64 {
    let mut seeds = 0..;
    move || seeds.next().unwrap()
}

#[divan::bench(args = SIDES)]
fn dealing(bencher: Bencher, side: u32) {
    let rules = random(side);
    bencher.with_inputs(seeds()).bench_local_values(|seed| {
        let mut game = Game::new(&rules, seed).unwrap();
        game.play(Move::Open(rules.usual_start())).unwrap();
        game
    });
}

#[divan::bench(args = SIDES)]
fn flooding(bencher: Bencher, side: u32) {
    let rules = Rules::new(side, side, 0).unwrap();
    bencher
        .with_inputs(|| Game::with_mines(&rules, &[]).unwrap())
        .bench_local_refs(|game| game.play(Move::Open(rules.usual_start())).unwrap());
}

/// The game is half played, so its frontier runs across the whole board.
#[divan::bench(args = SIDES)]
fn hint(bencher: Bencher, side: u32) {
    let (rules, mut next_seed) = (no_guess(side), seeds());
    let half_played = || {
        let mines = rules.deal(next_seed(), rules.usual_start()).unwrap();
        let mut game = Game::with_mines(&rules, &mines).unwrap();
        let mut mines = mines.iter().peekable();
        for point in rules.points().take_while(|point| point.y < side / 2) {
            if mines.next_if_eq(&&point).is_none() {
                game.play(Move::Open(point)).unwrap();
            }
        }
        game
    };
    bencher.with_inputs(half_played).bench_local_refs(|game| game.position().hint_pages());
}

#[divan::bench(args = SIDES)]
fn no_guess_board(bencher: Bencher, side: u32) {
    let rules = no_guess(side);
    bencher.with_inputs(seeds()).bench_local_values(|seed| rules.deal(seed, rules.usual_start()).unwrap());
}
