//! How far small pages reach at the hard moments of Tricky and Reckoning, and how long a hint takes on Expert.
//!
//! `docs/performance.md` has the figures. The pages are read from `surefoot solve`, as any program would read them.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command, Stdio},
    time::Instant,
};

use serde::Deserialize;
use surefoot::logic::{Face, Game, Move, Point, Position, Rules};

const BOARDS: u64 = 500;
const EXPERT_GAMES: u64 = 200;

#[derive(Deserialize)]
struct Answer {
    steps: Vec<Inference>,
    pages: Vec<Inference>,
}

/// A step, or a page.
#[derive(Deserialize)]
struct Inference {
    clues: Vec<(u32, u32)>,
    mine_count: bool,
    safe: Vec<(u32, u32)>,
    text: String,
}

struct Solver(Child, BufReader<ChildStdout>);

impl Solver {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
        command.args(["--lang", "en", "solve", "--explain", "--json"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(child, answers)
    }

    fn answer(&mut self, position: &Position) -> Answer {
        self.0.stdin.as_ref().unwrap().write_all(position.to_string().as_bytes()).unwrap();
        serde_json::from_str(&(&mut self.1).lines().next().unwrap().unwrap()).unwrap()
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        self.0.stdin = None;
        _ = self.0.wait();
    }
}

fn with_flags(position: &Position, flags: &[Point]) -> Position {
    let face = |point| if flags.contains(&point) { Face::Flag } else { position.face(point).unwrap() };
    Position::from_faces(position.rules(), face).unwrap()
}

fn proven_mines(position: &Position) -> Vec<Point> {
    position.analyse().unwrap().mines().collect()
}

/// The mines that one number or two show, one after another.
fn plain_mines(position: &Position) -> Vec<Point> {
    let (rules, mut mines) = (position.rules(), Vec::new());
    loop {
        let need = |point| {
            let Face::Open(count) = position.face(point)? else { return None };
            let covered = rules.neighbours(point).filter(|&it| position.face(it) == Some(Face::Covered));
            let (found, cells): (Vec<_>, Vec<_>) = covered.partition(|it| mines.contains(it));
            (!cells.is_empty()).then(|| (cells, usize::from(count) - found.len()))
        };
        // With the empty one among them, pairs take in single numbers.
        let needs: Vec<_> = rules.points().filter_map(need).chain([(Vec::new(), 0)]).collect();
        let mut found =
            needs.iter().flat_map(|a| needs.iter().map(move |b| (a, b))).map(|((cells, need), (others, theirs))| {
                let own: Vec<_> = cells.iter().copied().filter(|cell| !others.contains(cell)).collect();
                if *need == theirs + own.len() { own } else { Vec::new() }
            });
        let Some(more) = found.find(|own| !own.is_empty()) else { return mines };
        mines.extend(more);
    }
}

/// The positions whose simplest proof needs three numbers at once, or the total.
fn hard_moments(rules: &Rules, solver: &mut Solver) -> Vec<Position> {
    let mut moments = Vec::new();
    for seed in 0..BOARDS {
        let mut game = Game::new(rules, seed).unwrap();
        game.play(Move::Open(rules.usual_start())).unwrap();
        while game.status().takes_moves() {
            let steps = solver.answer(&game.position()).steps;
            if steps.iter().any(|step| step.clues.len() > 2 || step.mine_count) {
                moments.push(game.position());
            }
            for &(x, y) in &steps.last().unwrap().safe {
                _ = game.play(Move::Open(Point::new(x, y)));
            }
        }
    }
    moments
}

fn percentiles<T: Ord + Copy, const N: usize>(mut values: Vec<T>, wanted: [usize; N]) -> [T; N] {
    values.sort_unstable();
    wanted.map(|percent| values[(values.len() * percent).div_ceil(100) - 1])
}

type Flagging = (&'static str, fn(&Position) -> Vec<Point>);
const FLAGGINGS: [Flagging; 3] = [("proven", proven_mines), ("plain", plain_mines), ("no", |_| Vec::new())];

fn reach(name: &str, preset: &str) {
    let mut solver = Solver::start();
    let moments = hard_moments(&Rules::from_ron(preset).unwrap(), &mut solver);
    for (flagged, flags) in FLAGGINGS {
        let hints: Vec<_> = moments.iter().map(|it| solver.answer(&with_flags(it, &flags(it))).pages).collect();
        let count = |has: &dyn Fn(&Inference) -> bool| hints.iter().filter(|pages| pages.iter().any(has)).count();
        let (wide, unproven) = (count(&|page| page.clues.len() > 2), count(&|page| page.text.contains("too long")));
        let (supposing, by_cases) =
            (count(&|it| it.text.starts_with("Suppose")), count(&|it| it.text.contains("two cases")));
        let pages = percentiles(hints.iter().map(Vec::len).collect(), [50, 90, 100]);
        println!(
            "{name}, {flagged} mines flagged: {} moments; {wide} with a page above two numbers, {unproven} with no proof, \
             {supposing} suppose, {by_cases} go by cases; pages (median, 90%, most): {pages:?}",
            hints.len()
        );
    }
}

fn speed() {
    let (expert, mut positions) = (Rules::new(30, 16, 99).unwrap(), Vec::new());
    for seed in 0..EXPERT_GAMES {
        let mut game = Game::new(&expert, seed).unwrap();
        while game.status().takes_moves() {
            let next = positions.push_mut(game.position()).analyse().unwrap().best_cell().unwrap();
            game.play(Move::Open(next)).unwrap();
        }
    }
    for (flagged, flags) in [FLAGGINGS[0], FLAGGINGS[2]] {
        let time = |position: &Position| {
            let (position, began) = (with_flags(position, &flags(position)), Instant::now());
            std::hint::black_box(position.hint_pages());
            began.elapsed()
        };
        let times = percentiles(positions.iter().map(time).collect(), [50, 99, 100]);
        println!("Expert, {flagged} mines flagged: {} hints; median, 99%, slowest: {times:.2?}", positions.len());
    }
}

fn main() {
    speed();
    reach("Tricky", include_str!("../assets/presets/tricky.ron"));
    reach("Reckoning", include_str!("../assets/presets/reckoning.ron"));
}
