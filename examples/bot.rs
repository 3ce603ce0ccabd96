//! A bot that plays Expert: it opens every cell that is proven safe, and otherwise the one least likely to be a mine.
//!
//! `cargo run --release --no-default-features --example bot`

use surefoot::logic::{Error, Face, Game, Move, Point, Rules, Status};

const GAMES: u64 = 100;

fn main() -> Result<(), Error> {
    let expert = Rules::new(30, 16, 99)?;
    let mut wins = 0;
    for seed in 0..GAMES {
        wins += u32::from(play(&expert, seed)? == Status::Won);
    }
    println!("The bot won {wins} of {GAMES} Expert games.");
    Ok(())
}

fn play(rules: &Rules, seed: u64) -> Result<Status, Error> {
    let mut game = Game::new(rules, seed)?;
    game.play(Move::Open(Point::new(0, 0)))?;
    while game.status() == Status::Playing {
        let analysis = game.position().analyse()?;
        let mut to_open: Vec<Point> = analysis.safe_cells().collect();
        if to_open.is_empty() {
            // A better guess would also weigh what the cell's number may tell. `Analysis::best_cell` does.
            let risk = |point: &Point| analysis.chance(*point).unwrap_or(1.0);
            let covered = rules.points().filter(|&point| game.face(point) == Some(Face::Covered));
            to_open.extend(covered.min_by(|a, b| risk(a).total_cmp(&risk(b))));
        }
        for point in to_open {
            game.play(Move::Open(point))?;
        }
    }
    Ok(game.status())
}
