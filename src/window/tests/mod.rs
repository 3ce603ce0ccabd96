//! Features tried against each other, in the whole game.

mod files;
mod random_input;

use bevy::prelude::*;

use super::testing::Player;
use crate::{
    content::{mods::Mods, setup::Options},
    logic::{
        replay::{Grade, Replay},
        rules::{Action, Cell},
    },
    play::{Choice, Coach, Filing, Phase, Purpose, Request, Round, Transport, Viewer, testing::board},
    screens::{Change, Errand, Intent, Sheet, Sheets},
};

#[test]
fn a_replay_can_be_left_in_the_frame_of_its_move_for_a_smaller_board() {
    let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("expert") });
    player.mouse(29, 15, "Ll").settle().pass(100).mouse(29, 0, "Rr").settle();
    let replay = player.get::<Round>().replay(default());
    player.request([
        Request::Choose(board("*.")),
        Request::Watch(replay.into()),
        Request::Transport(Transport::Speed(1)),
    ]);
    player.app.world_mut().resource_mut::<crate::play::Requests>().push_back(Request::NewGame);
    assert_eq!(player.wait(1_000).rows(), "..");
}

/// What Copy link hands to the platform.
fn copied_link(player: &mut Player) -> Option<Options> {
    player.app.world_mut().resource_mut::<crate::screens::Intents>().push(Intent::CopyLink);
    let errands: Vec<_> = player.frame().app.world_mut().resource_mut::<Messages<Errand>>().drain().collect();
    errands.into_iter().find_map(|errand| if let Errand::Copy(options) = errand { Some(options) } else { None })
}

fn mines(player: &mut Player) -> (Vec<bool>, Option<Cell>) {
    (player.settle().cells().iter().map(|cell| cell.mine).collect(), player.get::<Round>().start)
}

#[test]
fn a_link_gives_both_players_one_board_and_the_result_says_why_it_is_practice() {
    for first_click in ["", "Ll"] {
        let mut player = Player::new(Options::of_preset("expert"));
        let link = copied_link(player.mouse(3, 3, first_click).settle()).unwrap();
        let (layout, start) = mines(&mut player);
        assert_eq!(mines(&mut Player::new(link)), (layout.clone(), start));
        player.request([Request::Act(Action::Open(layout.iter().position(|&mine| mine).unwrap() as Cell))]);
        assert!(start.is_some() && player.settle().words().contains("Practice: its link was copied"));
    }
}

#[test]
fn rules_that_no_link_can_carry_are_not_called_copied() {
    let mut player = Player::new(Options::of_preset("expert"));
    player.save_preset("expert", "width: 6, height: 6, mines: 3, grid: Hex");
    assert_eq!((copied_link(player.settle()), player.practice()), (None, None));
    assert!(player.settle().words().contains("A link cannot carry"));
}

#[test]
fn a_removed_mod_can_be_put_back_and_nothing_asks_for_it_meanwhile() {
    let (mut player, key) = (Player::new(Options::of_preset("trial")), "presets/trial.ron".to_owned());
    player.save_preset("trial", "width: 6, height: 6, mines: 3").request([Request::Choose(Options::of_today())]);
    player.obey(Intent::Show(Sheet::Mods)).click_on(Intent::RemoveMod(key.clone())).keys("F2").settle();
    assert!(player.get::<Choice>().problem.is_none() && player.get::<Mods>().presets.get("trial").is_none());
    player.obey(Intent::Show(Sheet::Mods)).click_on(Intent::PutBackMod(key));
    assert!(player.get::<Mods>().presets.get("trial").is_some());
}

#[test]
fn the_records_name_rules_in_words_and_an_abandoned_game_ends_a_streak() {
    let mut player = Player::new(Options::of_preset("summit"));
    player.mouse(9, 9, "Ll").settle();
    let safe =
        (0..).zip(player.cells()).filter(|(_, cell)| !cell.mine).map(|(cell, _)| Request::Act(Action::Open(cell)));
    player.request(Vec::from_iter(safe));
    player.keys("F2").settle().mouse(9, 9, "Ll").settle().keys("p F2 r").settle().file(Filing::Refresh);
    let words = player.settle().words();
    for wanted in ["30×20, 130 mines · no guessing", "Won 1 of 2", "0\nIn a row; longest 1", "Abandoned"] {
        assert!(words.contains(wanted), "{wanted}: {words}");
    }
}

#[test]
fn hints_prove_their_way_through_a_hexagonal_torus() {
    let mut player = Player::new(Options { seed: Some(2), start: Some((0, 0)), ..Options::of_preset("trial") });
    player.save_preset("trial", "width: 8, height: 6, mines: 9, grid: Hex, wrap: true, guessing: Never");
    player.settle().mouse(0, 0, "Ll").settle();
    while player.phase() == Phase::Playing {
        let safe = (0..30).find_map(|_| player.keys("h").settle().get::<Coach>().page()?.0.safe.first().copied());
        player.request([Request::Act(Action::Open(safe.unwrap()))]);
    }
    assert_eq!(player.phase(), Phase::Won);
}

#[test]
fn a_walk_resumes_where_the_walker_stood() {
    let mut player = Player::new(Options { preset: Some("trial".into()), ..board("..../.*../....") });
    player
        .save_preset("trial", "width: 4, height: 3, mines: 1, goal: Cross(from: (0, 0), to: (3, 2)), clues: Underfoot");
    player.keys("Right Right Left").settle().wait(500);
    let mut resumed = player.restart(default());
    assert_eq!(resumed.request([Request::Pause(false), Request::Act(Action::Open(2))]).rows(), "__1./..../....");
}

#[test]
fn a_game_with_lives_is_reviewed_past_its_mines_and_its_replay_ignores_an_edit() {
    let mut player = Player::new(Options { preset: Some("trial".into()), ..board("*.*/.../...") });
    player.save_preset("trial", "width: 3, height: 3, mines: 2, on_mine: Lives(2)");
    player
        .mouse(0, 2, "Ll")
        .mouse(0, 0, "Ll")
        .mouse(1, 0, "Ll")
        .settle()
        .obey(Intent::WatchReplay)
        .keys("Left")
        .settle();
    let grades: Vec<_> = player.get::<Viewer>().moves().iter().map(|it| (it.grade, it.hit)).collect();
    assert_eq!(grades, [(Grade::Proven, false), (Grade::Blunder, true), (Grade::Proven, false)]);
    let replay: Replay = (*player.keys("Left Left").settle().get::<Viewer>().replay).clone();
    player.save_preset("trial", "width: 3, height: 3, mines: 2, wrap: true").wait(0);
    assert_eq!((player.get::<Round>().rules(), player.get::<Round>().purpose), (&replay.rules, Purpose::Replay));
    assert!(player.keys("Esc F2").settle().get::<Round>().rules().grid().wrap);
}

#[test]
fn a_lesson_goes_on_in_another_language() {
    let mut player = Player::new(default());
    player.keys("l").settle().keys("Enter").settle().mouse(0, 0, "Ll").settle();
    player.obey(Intent::Change(Change::Language(Some("zh-TW"))));
    assert!(player.settle().words().contains("數字表示") && player.get::<Sheets>().current().is_none());
    assert_eq!(player.rows(), "0000/0111/01..");
}

#[test]
fn a_paused_board_is_hidden() {
    let mut player = Player::new(board("*../..*"));
    let looks = |player: &mut Player| {
        let world = player.settle().wait(1_000).app.world_mut();
        world.query::<&Sprite>().iter(world).map(|it| it.image.id()).collect::<std::collections::HashSet<_>>().len()
    };
    let untouched = looks(&mut player);
    assert!(looks(player.mouse(1, 0, "Ll").mouse(0, 0, "Rr").keys("o")) > untouched);
    assert_eq!(looks(player.keys("p")), untouched);
}

#[test]
fn leaving_a_replay_comes_back_to_the_result() {
    let mut player = Player::new(Options { size: Some((4, 3)), mines: Some(0), ..default() });
    let (cells, words) = (player.mouse(0, 0, "Ll").settle().cells(), player.words());
    player.obey(Intent::WatchReplay).obey(Intent::WatchReplay).keys("Esc").settle();
    assert_eq!((player.phase(), player.cells()), (Phase::Won, cells));
    assert!(words.contains("New best time") && player.words().contains("New best time"));
    player.keys("r").settle();
    assert!(player.settle().words().contains("Won 1 of 1"));
}

#[test]
fn a_daily_board_says_where_to_begin_and_a_first_click_elsewhere_is_a_needless_guess() {
    let mut player = Player::new(Options { daily: "2026-12-25".parse().ok(), ..default() });
    while player.get::<Round>().search.is_some() {
        player.settle();
    }
    assert!(player.settle().words().contains("Begin on the marked cell") && player.words().contains("2026-12-25"));
    assert!(player.mouse(0, 0, "Ll").settle().words().contains("A needless guess"));
    assert_eq!(player.obey(Intent::WatchReplay).get::<Viewer>().moves()[0].grade, Grade::NeedlessGuess);
    assert!(player.keys("Esc").settle().words().contains("Same board"));
}

#[test]
fn the_first_lessons_hint_points_at_the_cell_that_it_asks_for() {
    let mut player = Player::new(default());
    player.keys("l").settle().keys("Enter").settle().keys("h").settle();
    assert_eq!(player.get::<Coach>().page().unwrap().0.focus, [0]);
}

#[test]
fn the_no_guess_switch_finds_no_fault_with_any_shipped_preset() {
    let mut player = Player::new(default());
    player.obey(Intent::Change(Change::NoGuessing));
    for preset in player.get::<Mods>().presets.ids().map(Options::of_preset).collect::<Vec<_>>() {
        assert_eq!(player.request([Request::Choose(preset)]).get::<Choice>().problem, None);
    }
}
