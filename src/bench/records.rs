//! Measures the real window with an empty store and with 100,000 games in it.

use std::time::Instant;

use bevy::prelude::*;

use super::{
    director::{self, click, on_board, submit},
    launch::start_own,
    percentile, report,
};
use crate::{
    game::{ChooseGame, GameInfo},
    logic::{
        generate::scatter,
        problem::Problem,
        replay::{Replay, ReplayLabel},
        rules::{Grid, Log, Rules},
    },
    platform::storage::Store,
    ui::{CloseDialog, Dialog, ShowDialog},
};

const GAMES: u64 = 100_000;

fn fill(store: &Store) {
    let rules = Rules::plain(Grid::square(9, 9), 10);
    let label = ReplayLabel { preset: "beginner".into(), name: "Beginner".into(), ..default() };
    super::store::fill(store, &Replay { label, log: Log::of(Some(scatter(&rules, 0, 0, 0).into()), []), rules }, GAMES);
}

pub fn run() -> Result<(), Problem> {
    let homes = [(); 2].map(|()| tempfile::tempdir().expect("a temporary folder"));
    let [empty, full] = homes.each_ref().map(|home| Store::at(home.path().into()));
    fill(&full);
    let launch = |store| start_own(&["--console"], store).0;
    let (mut without, mut with): (Vec<_>, Vec<_>) = (0..9).map(|_| (launch(&empty), launch(&full))).unzip();
    report(
        "Launch to the first board: no games, 100,000 games",
        [&mut without, &mut with].map(|it| percentile(it, 0.5)).join(", "),
    );

    director::direct(empty.clone(), move |director| {
        let mut finishes = [Vec::new(), Vec::new()];
        for (store, times) in [&empty, &full].into_iter().zip(&mut finishes) {
            director.move_to(store.clone());
            for _ in 0..9 {
                director.deal(9, 9, 0);
                times.push(director.order(|world| click(world, MouseButton::Left)).1);
                assert!(director.order(|world| on_board::<GameInfo>(world).is_recorded).0);
            }
        }
        report(
            "Frame that finishes and records a game: likewise",
            finishes.each_mut().map(|it| percentile(it, 0.5)).join(", "),
        );

        director.order(|world| submit(world, ChooseGame::preset("beginner")));
        let open = |_| {
            director.order(|world| submit(world, CloseDialog));
            std::thread::sleep(std::time::Duration::from_secs(1));
            let began = Instant::now();
            director.order(|world| submit(world, ShowDialog(Dialog::Records)));
            // An order runs as a frame begins, so what it sees was drawn by the frame before.
            let shown = |world: &mut World| {
                world.query::<&Text>().iter(world).any(|it| it.contains("of 100000")).then(Instant::now)
            };
            std::iter::repeat_with(|| director.order(shown).0).flatten().next().map_or(default(), |seen| seen - began)
        };
        report(
            "Records screen, from the request to 100,000 games drawn",
            percentile(&mut (0..9).map(open).collect::<Vec<_>>(), 0.5),
        );
    })
}
