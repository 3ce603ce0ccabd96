//! Any input, on any screen, with answers that come late and boards that change in the frame of a move.

use std::{collections::BTreeSet, sync::Arc};

use bevy::{input::touch::TouchPhase, prelude::*};
use proptest::{
    collection::vec,
    prelude::{Just, Strategy, any, prop_oneof},
    sample::{Index, select},
};

use crate::{
    content::{lessons::Lesson, mods::Mods, setup::Options},
    logic::{
        replay::{Replay, ReplayLabel},
        rules::{Action, Grid, Log, LogEvent, Rules},
    },
    play::{Phase, Profile, Purpose, Request, Requests, Round, Saves, Study, testing::board},
    screens::{Change, Intent, Intents, Sheet, Targets},
    testing::for_all,
    window::testing::Player,
};

const KEYS: &str = "Left Right Up Down Space Space Enter Esc Esc Tab F1 F2 F3 f h h o u p d r s l n t + - 0 7";

#[derive(Clone, Debug)]
enum Input {
    Key(&'static str),
    Click(Vec2, &'static str),
    Finger(u64, TouchPhase, Vec2),
    Control(Index),
    Show(Sheet),
    /// These four come from outside the window's events, as a dropped file does.
    Choose(Index),
    WatchLongReplay,
    WatchOwnGame,
    Lesson(Index),
    /// Whether the solver's answers are late, and whether the store's are.
    Late([bool; 2]),
}

fn input() -> impl Strategy<Value = Input> {
    let point = || (400..880_u16, 60..720_u16).prop_map(|(x, y)| Vec2::new(x.into(), y.into()));
    let buttons = select(&["Ll", "Ll", "Ll", "L", "l", "Rr", "R", "r", "M", "m", "Bb"][..]);
    let phase = select(&[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended][..]);
    prop_oneof![
        10 => select(Vec::from_iter(KEYS.split(' '))).prop_map(Input::Key),
        14 => (point(), buttons).prop_map(|(point, buttons)| Input::Click(point, buttons)),
        4 => (0..2_u64, phase, point()).prop_map(|(id, phase, point)| Input::Finger(id, phase, point)),
        4 => any::<Index>().prop_map(Input::Control),
        1 => select(&Sheet::ALL[..]).prop_map(Input::Show),
        3 => any::<Index>().prop_map(Input::Choose),
        2 => Just(Input::WatchLongReplay),
        1 => Just(Input::WatchOwnGame),
        1 => any::<Index>().prop_map(Input::Lesson),
        2 => [proptest::bool::weighted(0.4), proptest::bool::weighted(0.2)].prop_map(Input::Late),
    ]
}

/// On a board larger than any preset's, with a move near its far corner every 20 ms.
fn long_replay() -> Arc<Replay> {
    let moves =
        (0..600).map(|step| if step % 2 == 0 { Action::Open(1_599 - step) } else { Action::Flag(1_599 - step) });
    let log = Log::of(Some((1..1_600).step_by(2).collect()), (0..).step_by(20).zip(moves.map(LogEvent::Acted)));
    Arc::new(Replay {
        label: ReplayLabel { time_ms: 12_000, ..default() },
        rules: Rules::plain(Grid::square(40, 40), 800),
        log,
    })
}

fn send(player: &mut Player, input: Input) {
    let request = |player: &mut Player, request| player.app.world_mut().resource_mut::<Requests>().push_back(request);
    let intend = |player: &mut Player, intent| player.app.world_mut().resource_mut::<Intents>().push(intent);
    match input {
        Input::Key(key) => _ = player.keys(key),
        Input::Click(point, buttons) => _ = player.move_to(point).buttons(buttons),
        Input::Finger(id, phase, point) => _ = player.touch(id, phase, point),
        Input::Late(which) => _ = player.answer_late(which),
        Input::Show(Sheet::Details) if !player.get::<Round>().has_statistics() => {}
        Input::Show(sheet) => intend(player, Intent::Show(sheet)),
        Input::Control(which) => {
            let all: Vec<_> = player.get::<Targets>().reachable().iter().map(|it| it.0.clone()).collect();
            all.get(which.index(all.len().max(1))).into_iter().for_each(|intent| intend(player, intent.clone()));
        }
        Input::Choose(which) => {
            let presets: Vec<_> = player.get::<Mods>().presets.ids().map(Options::of_preset).collect();
            request(player, Request::Choose(Options { seed: Some(1), ..which.get(&presets).clone() }));
        }
        Input::WatchLongReplay => request(player, Request::Watch(long_replay().into())),
        Input::WatchOwnGame if player.get::<Round>().is_dealt() => intend(player, Intent::WatchReplay),
        Input::WatchOwnGame => {}
        Input::Lesson(which) => {
            let lessons = Vec::from_iter(Lesson::all().flatten());
            request(player, Request::Study(Study::Lesson(which.get(&lessons).clone(), None)));
        }
    }
}

#[test]
fn random_input_is_harmless_and_no_game_is_lost_by_it() {
    let mut purposes = Vec::new();
    for_all(24, vec((vec(input(), 0..4), 0..300_u64), 60), |frames| {
        let (mut player, mut begun) =
            (Player::new(Options { seed: Some(1), ..Options::of_preset("expert") }), BTreeSet::new());
        for (inputs, ms) in frames {
            inputs.into_iter().for_each(|input| send(&mut player, input));
            player.pass(ms).frame().assert_cells_follow_log();
            let round = player.get::<Round>();
            begun.extend((round.is_under_way() && !round.standing.counted).then_some(round.id));
            purposes.push(round.purpose);
        }
        player.answer_late([false; 2]);
        player.settle().obey(Intent::Change(Change::ResetKeys)).obey(Intent::Close).settle();
        assert_resumes_as_it_was(&mut player);

        let recorded: Vec<_> = player.records().iter().map(|record| record.id).collect();
        let saved = player.file(crate::play::Filing::Refresh).get::<Saves>().unfinished.iter().map(|save| save.id);
        let all: Vec<_> = saved.chain(recorded).collect();
        assert!(begun.iter().all(|id| all.iter().filter(|&it| it == id).count() == 1), "{begun:?} {all:?}");
        assert!(!player.get::<Profile>().notices.iter().any(|it| it.clone().id().ends_with("-failed")));
    });
    assert!([Purpose::Play, Purpose::Replay, Purpose::Lesson].iter().all(|it| purposes.contains(it)));
}

/// Of the game that is under way, or else of a new one.
fn assert_resumes_as_it_was(player: &mut Player) {
    player.request([Request::Leave, Request::Pause(true), Request::CancelDeal]).wait(0);
    let round = player.get::<Round>();
    if !round.paused || !round.is_under_way() {
        player.request([Request::Choose(board("..../.*../...*"))]).request([Request::Act(Action::Open(0))]);
        player.request([Request::Pause(true)]).wait(0);
    }
    let round = player.get::<Round>();
    let (id, game) = (round.id, round.game.clone());
    let (cells, ms) = (player.cells(), player.ms());
    player.request([Request::Watch(long_replay().into()), Request::Leave]);
    let round = player.get::<Round>();
    assert_eq!((round.id, round.rules(), round.game.walker()), (id, game.rules(), game.walker()));
    assert_eq!((player.cells(), player.ms(), player.phase()), (cells, ms, Phase::Paused));
}
