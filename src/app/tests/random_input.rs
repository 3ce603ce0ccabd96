//! Any input, on any screen, with answers that come late and boards that change in the frame of a move.

use std::{collections::BTreeSet, sync::Arc};

use bevy::{input::touch::TouchPhase, prelude::*};
use proptest::{
    collection::vec,
    prelude::{Strategy, prop_oneof, *},
    sample::{Index, select},
};

use crate::{
    app::testing::{FIELD, Player},
    board::Phase,
    commands::{Intent, Submit},
    content::{mods::Mods, setup::Options},
    game::{CancelDeal, ChooseGame, GameInfo, GameStoreClient, Mode, Pause, ReturnToGame, WatchReplay},
    game_store::StoreCommand,
    logic::{
        replay::{Replay, ReplayLabel},
        rules::{Action, Log, LogEvent, Rules},
    },
    notices::Notices,
    testing::{board, for_all},
    ui::{CloseDialog, Dialog, KnownDialogs, ShowDialog, Targets},
};

const KEYS: &str =
    "Left Right Up Down Space Space Enter Esc Esc Tab F1 F2 F3 f h h o u p d r s l n t c i z Backspace + - 0 2 5 6 7";

#[derive(Clone, Debug)]
enum Input {
    Key(&'static str),
    Click(Vec2, &'static str),
    Finger(u64, TouchPhase, Vec2),
    Control(Index),
    Show(Index),
    /// These come from outside the window's events, as a dropped file does.
    ChooseGame(Index),
    WatchLongReplay,
    WatchOwnGame,
    Enter(Index),
    Puzzle(Index),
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
        1 => any::<Index>().prop_map(Input::Show),
        3 => any::<Index>().prop_map(Input::ChooseGame),
        2 => Just(Input::WatchLongReplay),
        1 => Just(Input::WatchOwnGame),
        3 => any::<Index>().prop_map(Input::Enter),
        1 => any::<Index>().prop_map(Input::Puzzle),
        2 => [proptest::bool::weighted(0.4), proptest::bool::weighted(0.2)].prop_map(Input::Late),
    ]
}

/// On a board larger than any preset's, with a move near its far corner every 20 ms. Its rules, which allow silent
/// cells, spare it the long search for the fewest clicks.
fn long_replay() -> Arc<Replay> {
    let moves =
        (0..600).map(|step| if step % 2 == 0 { Action::Open(1_599 - step) } else { Action::Flag(1_599 - step) });
    let log =
        Log::of(Some(Vec::from_iter((1..1_600).step_by(2)).into()), (0..).step_by(20).zip(moves.map(LogEvent::Acted)));
    Arc::new(Replay {
        label: ReplayLabel { time_ms: 12_000, ..default() },
        rules: Rules::from_ron(r#"(name: "Long", width: 40, height: 40, mines: 800, silent: 0.1)"#).unwrap(),
        log,
    })
}

/// `entries` are the intents that start lessons, the editor and the analyser.
fn send(player: &mut Player, input: Input, entries: &[Intent]) {
    let intent = match input {
        Input::Key(key) => {
            _ = player.keys(key);
            return;
        }
        Input::Click(point, buttons) => {
            _ = player.move_to(point).buttons(buttons);
            return;
        }
        Input::Finger(id, phase, point) => {
            _ = player.touch(id, phase, point);
            return;
        }
        Input::Late(which) => {
            _ = player.answer_late(which);
            return;
        }
        Input::Show(which) => match *which.get(player.get::<KnownDialogs>()) {
            Dialog::Details if !player.main::<GameInfo>().is_recorded && player.mode() != Mode::Replay => return,
            dialog => ShowDialog(dialog).into(),
        },
        Input::Control(which) => {
            let all: Vec<_> = player.get::<Targets>().reachable().map(|(_, control)| control.intent.clone()).collect();
            which.get(&all).clone()
        }
        Input::ChooseGame(which) => {
            let presets: Vec<_> = player.get::<Mods>().presets.ids().map(Options::of_preset).collect();
            _ = player.queue(ChooseGame(Options { seed: Some(1), ..which.get(&presets).clone() }));
            return;
        }
        Input::WatchLongReplay => {
            _ = player.queue(WatchReplay::one(long_replay()));
            return;
        }
        Input::WatchOwnGame if player.board().is_dealt() => WatchReplay::one(player.replay()).into(),
        Input::WatchOwnGame => return,
        Input::Enter(which) => which.get(entries).clone(),
        Input::Puzzle(which) => {
            ChooseGame(Options::of_puzzle(which.get::<&str>(&["first-steps", "tiles", "fibs"]), 2)).into()
        }
    };
    player.app.world_mut().trigger(Submit(intent));
    player.app.world_mut().flush();
}

#[test]
fn random_input_is_harmless_and_no_game_is_lost_by_it() {
    let mut learner = Player::new(default());
    learner.keys("l").settle();
    let mut entries = Vec::from(["1,", "2,", "5,", "8,"].map(|number| learner.labelled(number)));
    learner.submit(ShowDialog(Dialog::Menu));
    entries.extend(["Make a puzzle", "Make a puzzle", "Analyse a position"].map(|label| learner.labelled(label)));
    let mut modes = Vec::new();
    for_all(24, vec((vec(input(), 0..4), 0..300_u64), 60), |frames| {
        let (mut player, mut begun) =
            (Player::new(Options { seed: Some(1), ..Options::of_preset("expert") }), BTreeSet::new());
        for (inputs, ms) in frames {
            inputs.into_iter().for_each(|input| send(&mut player, input, &entries));
            player.pass(ms).frame().assert_cells_follow_log();
            let info = player.main::<GameInfo>();
            begun.extend((player.board().is_under_way() && !info.standing.counted).then_some(info.id));
            modes.push(player.mode());
        }
        player.answer_late([false; 2]).settle().change_settings(|settings| settings.keys.clear()).submit(CloseDialog);
        assert_resumes_as_it_was(&mut player);
        let recorded: Vec<_> = player.records().iter().map(|record| record.id).collect();
        let saved =
            player.ask_store(StoreCommand::Refresh).get::<GameStoreClient>().unfinished.iter().map(|save| save.id);
        let all: Vec<_> = saved.chain(recorded).collect();
        assert!(begun.iter().all(|id| all.iter().filter(|&it| it == id).count() == 1), "{begun:?} {all:?}");
        assert!(!player.get::<Notices>().iter().any(|it| it.clone().id().ends_with("-failed")));
    });
    assert!([Mode::Play, Mode::Replay, Mode::Lesson, Mode::Editor, Mode::Analyser].iter().all(|it| modes.contains(it)));
}

/// Tries the game that is under way, or else a new one.
fn assert_resumes_as_it_was(player: &mut Player) {
    player.submit(CancelDeal).queue(ReturnToGame).request(Pause(true)).wait(0);
    if !player.board().is_paused || !player.board().is_under_way() {
        player.request(ChooseGame(board(FIELD))).request(Action::Open(0)).request(Pause(true)).wait(0);
    }
    let (id, game) = (player.main::<GameInfo>().id, player.board().game.clone());
    let (cells, ms) = (player.cells(), player.ms());
    player.queue(WatchReplay::one(long_replay())).request(ReturnToGame);
    assert_eq!(
        (player.main::<GameInfo>().id, player.board().rules(), player.board().game.walker()),
        (id, game.rules(), game.walker())
    );
    assert_eq!((player.cells(), player.ms(), player.phase()), (cells, ms, Phase::Paused));
}
