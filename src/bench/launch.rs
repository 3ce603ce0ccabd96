//! Measures starting up, beside an empty Bevy window and Simon Tatham's Mines.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use super::{memory, percentile, report};
use crate::{app, board::Board, content::mods::Mods, logic::problem::Problem, platform::storage::Store};
use bevy::prelude::*;

/// How long `command` takes to be `ready`, and its resident bytes a second later.
fn start(mut command: Command, ready: fn(&mut Child)) -> (Duration, f64) {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("a program to start");
    ready(&mut child);
    let taken = began.elapsed();
    sleep(Duration::from_secs(1));
    let resident = memory(&child.id().to_string(), "VmRSS");
    _ = (child.kill(), child.wait());
    (taken, resident)
}

/// This program, until it prints its first line.
pub(super) fn start_own(arguments: &[&str], store: &Store) -> (Duration, f64) {
    let mut command = Command::new(std::env::current_exe().expect("this program"));
    command.args(arguments).env("SUREFOOT_HOME", store.path(""));
    start(command, |child| _ = child.stdout.as_mut().map(|out| BufReader::new(out).lines().next()))
}

fn wait_for_window(child: &mut Child) {
    let mut search = Command::new("xdotool");
    search.args(["search", "--onlyvisible", "--pid", &child.id().to_string()]);
    while !search.output().expect("xdotool").status.success() {
        assert!(child.try_wait().is_ok_and(|ended| ended.is_none()), "the program ended without a window");
    }
}

/// The game, which prints a line as the empty window does: in the frame after the first that it has drawn.
pub fn open_game() -> Result<(), Problem> {
    let announce = |boards: Query<(), With<Board>>, mut frames_with_board: Local<u32>| {
        if *frames_with_board == 1 {
            println!("drawn");
        }
        *frames_with_board += u32::from(!boards.is_empty());
    };
    app::open(Store::home(), Mods::without_presets(Store::home()), default(), |app| {
        _ = app.add_systems(Update, announce)
    })
}

pub fn run() {
    let home = tempfile::tempdir().expect("a temporary folder");
    let store = Store::at(home.path().into());
    let round = |_| {
        let own = [&["--console"][..], &["bench", "game-window"], &["bench", "empty-window"]];
        let [game, drawn, empty] = own.map(|arguments| start_own(arguments, &store));
        [game, drawn, empty, start(Command::new("sgt-mines"), wait_for_window)]
    };
    let rounds: Vec<_> = (0..7).map(round).collect();
    for (index, what) in [
        "Surefoot, to a board that takes input",
        "Surefoot, to the end of that frame",
        "An empty Bevy window",
        "`sgt-mines`, to its window",
    ]
    .iter()
    .enumerate()
    {
        let time = percentile(&mut rounds.iter().map(|round| round[index].0).collect::<Vec<_>>(), 0.5);
        report(what, format!("{time} | {:.0} MB", rounds[rounds.len() - 1][index].1 / 1e6));
    }
}
