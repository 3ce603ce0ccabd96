//! Measures what saving costs a frame, what an export and an import hold in memory, and how soon the solver is free.

use std::{
    collections::BTreeMap,
    path::Path,
    process::{Command, Stdio},
    sync::{Arc, mpsc},
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use futures_lite::future::block_on;

use super::{director, memory, percentile, report, timed};
use crate::{
    board::Board,
    features::keep_saving,
    game_store::{Ending, Record},
    logic::{
        generate::scatter,
        problem::Problem,
        random::{Random, fresh_seed},
        replay::{Replay, ReplayLabel, Tally},
        rules::{Action, Cell, Grid, Guessing, Log, LogEvent, OnMine, Rules, Signal, Spot},
    },
    platform::storage::{Backend, GameFiles, Store, Write},
    solver_jobs::{FindDeal, ReviewGame, SolverJob, SolverQueue},
};

/// Files `games` games, all with this replay, and with times and results of their own.
pub fn fill(store: &Store, replay: &Replay, games: u64) {
    let first = Record::of(&Ending { id: 0, replay: replay.clone(), standing: default(), abandoned: false });
    let (mut random, mut files) = (Random::new(0, 0), BTreeMap::<_, String>::new());
    for game in 0..games {
        let time_ms = (5_000 + random.below(9_000)).into();
        let tally = Tally { won: random.below(2) == 0, time_ms, bbbv_solved: 20, left: 25, ..first.tally };
        let record = Record { id: fresh_seed(), ended: 1_800_000_000_000 + game as i64, tally, ..first.clone() };
        for write in record.replay_line(replay).into_iter().chain([record.line()]) {
            let Write::Append(key, text) = write else { continue };
            files.entry(key).or_default().push_str(&text);
        }
    }
    for (key, text) in files {
        block_on(GameFiles::new(store).write(&Write::Append(key, text))).expect("room on the disk");
    }
}

/// Two minutes of a pointer that never rests: a move among every forty of its events.
fn busy_events(cells: u32) -> impl Iterator<Item = (u64, LogEvent)> {
    let mut random = Random::new(1, 0);
    (0..8_000).map(move |step| {
        let at = Spot { cell: random.below(cells), within: [(); 2].map(|()| random.below(16) as u8) };
        let pointer = LogEvent::Pointer { at: Some(at), signal: Signal::Move };
        (step * 15, if step % 40 == 39 { LogEvent::Acted(Action::Flag(at.cell)) } else { pointer })
    })
}

/// The most memory that the command held, as last seen before it ended, and its time.
fn run_command(home: &Path, arguments: &[&str], file: &Path) -> String {
    let mut command = Command::new(std::env::current_exe().expect("a program"));
    command.args(arguments).arg(file).env("SUREFOOT_HOME", home).stdout(Stdio::null());
    let (began, mut child, mut peak) = (Instant::now(), command.spawn().expect("a process"), 0.0_f64);
    while child.try_wait().expect("a status").is_none() {
        peak = peak.max(memory(&child.id().to_string(), "VmHWM"));
        sleep(Duration::from_millis(1));
    }
    assert!(child.wait().is_ok_and(|status| status.success()));
    format!("{:.0} MB, {:.1?}", peak / 1e6, began.elapsed())
}

fn transfers() {
    let [from, to] = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    let rules = Rules::plain(Grid::square(30, 16), 99);
    let log = Log::of(Some(scatter(&rules, 0, 0, 0).into()), busy_events(480));
    fill(&Store::at(from.path().into()), &Replay { label: ReplayLabel::default(), rules, log }, 10_000);
    let file = from.path().join("all.surefoot");
    report("Export of 10,000 Expert games", run_command(from.path(), &["records", "--export"], &file));
    report("Its size", format!("{:.0} MB", file.metadata().map_or(0.0, |about| about.len() as f64 / 1e6)));
    report("Its import", run_command(to.path(), &["records", "--import"], &file));
    report("Its import again", run_command(to.path(), &["records", "--import"], &file));
}

/// Times from dropping a long job, at twenty moments, to the solver's having nothing to do.
fn time_cancelling<Job: SolverJob>(what: &str, job: impl Fn() -> Job) {
    let mut solver = SolverQueue::new(Arc::new(|| {}));
    let cancel = |step: u64| {
        let pending = solver.start(job());
        sleep(Duration::from_millis(20 + 50 * step));
        drop(pending);
        timed(|| solver.worker.0.finish())
    };
    let mut times: Vec<_> = (0..20).map(cancel).collect();
    report(&format!("Leaving {what}: median, slowest"), [0.5, 1.0].map(|it| percentile(&mut times, it)).join(", "));
}
fn cancelling() {
    let rules = Rules { on_mine: OnMine::SecondChance, ..Rules::plain(Grid::square(100, 100), 2_500) };
    let mines = scatter(&rules, 1, 0, 0);
    let safe = (0..10_000).map(|step| step * 37 % 10_000).filter(|cell: &Cell| !mines.contains(cell));
    let log = Log::of(Some(mines.clone().into()), safe.map(|cell| (0, LogEvent::Acted(Action::Open(cell)))));
    let replay = Arc::new(Replay { label: ReplayLabel::default(), rules, log });
    time_cancelling("a tangled review of 100×100", || ReviewGame(replay.clone()));
    let dense = Rules { guessing: Guessing::Never, ..Rules::plain(Grid::square(1000, 1000), 300_000) };
    time_cancelling("a search on 1000×1000", || FindDeal {
        rules: dense.clone(),
        seed: 1,
        is_seed_named: true,
        start: 500_500,
    });
}

pub fn run() -> Result<(), Problem> {
    transfers();
    cancelling();
    let home = tempfile::tempdir().expect("a temporary folder");
    director::direct(Store::at(home.path().into()), |director| {
        director.deal(30, 16, 99);
        director.order(|world| director::click(world, MouseButton::Left));
        let ((times, taken), mut events) = (mpsc::channel(), busy_events(480));
        for _ in 0..200 {
            let (batch, times): (Vec<_>, _) = (events.by_ref().take(40).collect(), times.clone());
            director.order(move |world| {
                let mut board = director::on_board::<Board>(world);
                batch.into_iter().for_each(|(ms, event)| board.log.push(ms, event));
                _ = times.send(timed(|| world.run_system_cached(keep_saving).expect("a game to save")));
            });
        }
        let mut times: Vec<_> = taken.try_iter().collect();
        let figures = [0.5, 1.0].map(|share| percentile(&mut times, share)).join(", ");
        report("Saving's share of a frame on Expert: median, slowest of 200", figures);
    })
}
