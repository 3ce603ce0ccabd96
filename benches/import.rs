//! The import of a folder of replays, as `surefoot records --import` does it. `docs/performance.md` has the figures.

use std::{fmt::Write, process::Command, time::Instant};

use surefoot::logic::{Face, Game, Move, Point, Replay, Rules};

const GAMES: u64 = 10_000;
const WIDTH: u32 = 30;
const HEIGHT: u32 = 16;
/// The pointer moves so many times, a sixtieth of a second apart, on its way to each click.
const MOVES_TO_A_CLICK: u32 = 12;

/// A won game of Expert that opens every cell by a click, as RAWVF.
fn rawvf(rules: &Rules, seed: u64) -> String {
    let mines = rules.deal(seed, Point::new(0, 0)).unwrap();
    let mut text =
        format!("Player: Bench\nWidth: {WIDTH}\nHeight: {HEIGHT}\nMines: {}\nMarks: Off\nBoard:\n", mines.len());
    for y in 0..HEIGHT {
        text.extend((0..WIDTH).map(|x| if mines.contains(&Point::new(x, y)) { '*' } else { '0' }).chain(['\n']));
    }
    let (mut game, mut tick) = (Game::with_mines(rules, &mines).unwrap(), 0.0);
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let point = Point::new(x, y);
        if game.face(point) == Some(Face::Covered) && !mines.contains(&point) {
            game.play(Move::Open(point)).unwrap();
            let moves = (0..MOVES_TO_A_CLICK).map(|step| ("mv", step));
            for (event, step) in moves.chain([("lc", 8), ("lr", 8)]) {
                _ = writeln!(text, "{:.3} {event} ({} {})", tick / 60.0, x * 16 + step, y * 16 + 8);
                tick += 1.0;
            }
        }
    }
    text
}

fn main() {
    let rules = Rules::new(WIDTH, HEIGHT, 99).unwrap();
    println!("| Format | Files | Size | Time | Reported |");
    for format in ["evf", "rawvf"] {
        let ([folder, home], mut size) = ([(); 2].map(|()| tempfile::tempdir().unwrap()), 0);
        for seed in 0..GAMES {
            let (name, mut file) = (format!("{seed}.{format}"), rawvf(&rules, seed).into_bytes());
            if format != "rawvf" {
                file = Replay::read("a.rawvf", &file).unwrap()[0].write(&name).unwrap();
            }
            size += file.len();
            std::fs::write(folder.path().join(name), file).unwrap();
        }
        let mut command = Command::new(env!("CARGO_BIN_EXE_surefoot"));
        command.args(["records", "--import"]).arg(folder.path()).env("SUREFOOT_HOME", home.path());
        let (began, done) = (Instant::now(), command.output().unwrap());
        assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
        let report = String::from_utf8_lossy(&done.stdout);
        println!("| {format} | {GAMES} | {} MB | {:.1?} | {} |", size / 1_000_000, began.elapsed(), report.trim());
    }
}
