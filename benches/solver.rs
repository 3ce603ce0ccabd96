//! Times the solver, the generator and the auto-player on Expert. Each sample is another position, board or game.
//!
//! `docs/performance.md` has the figures, and says how to run the peers beside them.

use std::{env, fs, process::Command, sync::LazyLock, time::Instant};

use divan::Bencher;
use surefoot::logic::{Face, Game, Guessing, Move, Position, Rules};

const HEADER: &str = "30x16/99";

static EXPERT: LazyLock<Rules> = LazyLock::new(|| Rules::new(30, 16, 99).unwrap());
static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(positions);

/// Those in which the auto-player had to guess with over 50 cells open, or those of the file that `SUREFOOT_POSITIONS`
/// names.
fn positions() -> Vec<Position> {
    if let Ok(path) = env::var("SUREFOOT_POSITIONS") {
        let read = |rows| Position::from_text(&format!("{HEADER}{rows}")).unwrap();
        return fs::read_to_string(path).unwrap().split(HEADER).skip(1).map(read).collect();
    }
    let mut guessed = Vec::new();
    for seed in 0..200 {
        let mut game = Game::new(&EXPERT, seed).unwrap();
        while game.status().takes_moves() {
            let position = game.position();
            let analysis = position.analyse().unwrap();
            let next = analysis.best_cell().unwrap();
            let open = EXPERT.points().filter(|&point| position.face(point) != Some(Face::Covered));
            if analysis.chance(next) != Some(0.0) && open.count() > 50 {
                guessed.push(position);
            }
            game.play(Move::Open(next)).unwrap();
        }
    }
    guessed
}

fn main() {
    divan::main();
    if env::var_os("SUREFOOT_PEERS").is_some() {
        time_ms_toollib();
        time_sgt_mines(99, 1_000);
        time_sgt_mines(170, 100);
    }
}

/// Gives each sample the next of `inputs`.
fn bench_each<I, O>(bencher: Bencher, mut inputs: impl Iterator<Item = I>, work: impl Fn(I) -> O) {
    bencher.with_inputs(|| inputs.next().unwrap()).bench_local_values(work);
}

#[divan::bench(sample_size = 1, sample_count = 100 * POSITIONS.len() as u32)]
fn exact_odds(bencher: Bencher) {
    bench_each(bencher, POSITIONS.iter().cycle(), Position::analyse);
}

#[divan::bench(args = [99, 170], sample_size = 1, sample_count = 3_000)]
fn no_guess_board(bencher: Bencher, mines: u32) {
    let rules = Rules::new(30, 16, mines).unwrap().with_guessing(Guessing::Never).unwrap();
    bench_each(bencher, 0.., |seed| rules.deal(seed, rules.usual_start()).unwrap());
}

#[divan::bench(sample_size = 1, sample_count = 3_000)]
fn auto_played_game(bencher: Bencher) {
    bench_each(bencher, 0.., |seed| EXPERT.autoplay(seed).unwrap());
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().into()
}

fn time_ms_toollib() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, POSITIONS.iter().map(Position::to_string).collect::<String>()).unwrap();
    let times = output_of(Command::new("python3").arg("scripts/bench_peer.py").arg(file.path()));
    println!("ms_toollib, exact odds in the same {} positions: mean, slowest: {times}", POSITIONS.len());
}

fn time_sgt_mines(mines: u32, boards: u32) {
    let began = Instant::now();
    output_of(Command::new("sgt-mines").args(["--generate", &boards.to_string(), &format!("30x16n{mines}")]));
    println!("sgt-mines, a no-guess board with {mines} mines: mean: {:.2?}", began.elapsed() / boards);
}
