//! Jobs survive the way to a web worker and back, and a panic or a cancellation costs only its own job.

use std::{panic, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    SolverJob, SolverQueue,
    jobs::{ExplainMove, FindDeal, FindDrill, FindHint, FindOdds, FindVerdict, PlanMoves, ReviewGame},
    snapshot::Snapshot,
};
use crate::{
    content::mods::Mods,
    logic::{
        generate::{self, Dealer},
        message::say,
        replay::{
            Replay, Review,
            tests::{clicks, replay},
        },
        rules::{Action, GameState, Guessing},
    },
    notices::Notices,
    platform::storage::Store,
};

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn assert_same_in_a_worker<Job: SolverJob<Answer: PartialEq + std::fmt::Debug>>(job: Job) {
    let answer = job.run(&drop);
    assert_ne!(answer, default());
    assert_eq!(through_json(&through_json(&job).run(&drop)), answer);
}

fn snapshot(replay: &Replay) -> Snapshot {
    let (game, cells) = replay.log.replay(&replay.rules);
    Snapshot { game, cells }
}

#[test]
fn a_worker_gives_the_same_answers() {
    let [mut playing, lost] = [1, 2].map(|count| replay(&["*0*", "000", "000"], &clicks(&[(0, 2), (0, 0)][..count])));
    playing.rules.guessing = Guessing::Punished;
    let (snapshot, lost) = (snapshot(&playing), Arc::new(lost));
    assert_same_in_a_worker(FindOdds(snapshot.clone()));
    assert_same_in_a_worker(FindHint { snapshot: snapshot.clone(), last_played: Some(1), nudges: true });
    assert_same_in_a_worker(PlanMoves { snapshot: snapshot.clone(), marked_start: None });
    assert_same_in_a_worker(ExplainMove { snapshot, coming: Review::of(&lost).moves[1].clone() });
    assert_same_in_a_worker(FindVerdict(lost.clone()));
    assert_same_in_a_worker(ReviewGame(lost));
    assert_same_in_a_worker(FindDrill { pattern: "1-1".into(), seed: 3 });
}

#[test]
fn every_shipped_preset_reaches_a_worker_whole() {
    let home = tempfile::tempdir().unwrap();
    for (id, preset) in Mods::new(Store::at(home.path().into())).presets.iter() {
        let (rules, start) = (preset.rules.clone(), generate::usual_start(&preset.rules));
        let deal = Dealer::new(&rules, 7, start).finish().unwrap();
        let ((mut game, mut cells), mines) = (GameState::dealt(&rules, &deal), &deal.mines);
        for action in
            [Action::Flag(mines[0]), Action::CycleMark(mines[1]), Action::CycleMark(mines[1]), Action::Open(start)]
        {
            game.play(&mut cells, action);
        }
        let snapshot = Snapshot { game, cells };
        assert_eq!(through_json(&snapshot), snapshot, "{id}");
        assert_eq!(
            through_json(&FindDeal { rules, seed: 7, is_seed_named: false, start }).run(&drop),
            Some(Ok(deal)),
            "{id}"
        );
    }
}

#[derive(Deserialize, Serialize)]
enum Trial {
    Panics,
    NeverEnds,
    Answers,
}

impl SolverJob for Trial {
    type Answer = u8;

    fn run(&self, _: &dyn Fn(f32)) -> u8 {
        match self {
            Self::Panics => panic!("on purpose"),
            Self::NeverEnds => loop {
                crate::logic::work::charge(100)
            },
            Self::Answers => 7,
        }
    }
}

#[test]
fn the_next_job_is_answered_after_a_panic_and_after_one_that_is_dropped() {
    let (mut solver, mut notices) = (SolverQueue::new(Arc::new(|| {})), Notices::default());
    let [panics, never_ends, answers] = [Trial::Panics, Trial::NeverEnds, Trial::Answers].map(|job| solver.start(job));
    drop(never_ends);
    solver.worker.0.finish();
    solver.worker.deliver_reports(&mut notices);
    assert_eq!([panics.take_answer(), answers.take_answer(), answers.take_answer()], [Some(0), Some(7), None]);
    assert_eq!(*notices, [say!("solver-failed")]);
}
