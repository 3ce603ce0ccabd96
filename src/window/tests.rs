//! Features tried against each other, in the whole game.

use bevy::prelude::*;

use super::testing::Player;
use crate::{
    play::{Choice, Coach, Mods, Phase, Purpose, Request, Round, Viewer, testing::board},
    random::Random,
    replay::{Grade, Tape},
    rules::{Action, Status},
    screens::{Change, Intent, Sheet, Sheets, Targets},
    setup::Options,
};

const KEYS: &str = "Left Right Up Down Space Space Enter Esc Esc Tab F1 F2 F3 f h h o u p d r s l n t + - 0 7";

fn do_anything(player: &mut Player, random: &mut Random) {
    let mut pick = |count: usize| random.below(count as u32) as usize;
    let (keys, controls): (Vec<_>, Vec<_>) =
        (KEYS.split(' ').collect(), player.get::<Targets>().reachable().iter().map(|it| it.0.clone()).collect());
    match pick(9) {
        0..2 => player.keys(keys[pick(keys.len())]),
        2 if !controls.is_empty() => player.obey(controls[pick(controls.len())].clone()),
        2..5 => player.move_to(UVec2::new(300 + pick(680) as u32, pick(720) as u32).as_vec2()),
        _ => player.buttons(["Ll", "Ll", "Ll", "L", "l", "Rr", "R", "r", "M", "m", "Bb"][pick(11)]),
    };
}

#[test]
fn random_input_on_every_screen_is_harmless_and_what_is_saved_loads_as_it_was() {
    let (mut random, mut player) = (Random::new(5, 0), Player::new(default()));
    let presets: Vec<_> = player.get::<Mods>().presets.ids().map(Options::of_preset).collect();
    let (mut sheets, mut resumed) = (Sheet::ALL.iter().cycle(), 0);
    for preset in presets {
        player.obey(Intent::Change(Change::ResetKeys)).keys("F2").settle();
        player.request([Request::Choose(Options { seed: Some(1), ..preset })]);
        player.mouse(1, 1, "Ll").settle();
        for frame in 0..50 {
            let can_watch = player.get::<Round>().is_dealt() && player.get::<Round>().purpose == Purpose::Play;
            match frame {
                2 | 15 if can_watch => resumed += usize::from(resumes_as_it_was(&mut player)),
                20 if can_watch => _ = player.obey(Intent::WatchReplay),
                35 => _ = player.obey(Intent::Show(*sheets.find(|&&it| it != Sheet::Details || can_watch).unwrap())),
                _ => (0..random.below(5)).for_each(|_| do_anything(&mut player, &mut random)),
            }
            player.wait(random.below(300).into()).assert_cells_follow_log();
        }
    }
    assert!(resumed > 10, "{resumed}");
}

/// False where no game is under way.
fn resumes_as_it_was(player: &mut Player) -> bool {
    player.obey(Intent::Close).request([Request::Pause(true), Request::CancelDeal]).wait(0);
    let round = player.get::<Round>();
    if !round.paused || round.game.status() != Status::Playing {
        return false;
    }
    let (id, game, tape) = (round.id, round.game.clone(), round.tape(default()));
    let (cells, ms) = (player.cells(), player.ms());
    player.request([Request::Watch(tape.into()), Request::Resume(id)]);
    let round = player.get::<Round>();
    assert_eq!((round.id, round.rules(), round.game.walker()), (id, game.rules(), game.walker()));
    assert_eq!((player.cells(), player.ms(), player.phase()), (cells, ms, Phase::Paused));
    player.request([Request::Pause(false)]);
    true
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
    let tape: Tape = (*player.keys("Left Left").settle().get::<Viewer>().tape).clone();
    player.save_preset("trial", "width: 3, height: 3, mines: 2, wrap: true").wait(0);
    assert_eq!((player.get::<Round>().rules(), player.get::<Round>().purpose), (&tape.rules, Purpose::Replay));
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
    player.keys("r").settle().settle_archive();
    assert!(player.settle().words().contains("Won 1 of 1"));
}

#[test]
fn a_daily_board_says_where_to_begin_and_a_first_click_elsewhere_is_a_needless_guess() {
    let mut player = Player::new(Options { daily: "2026-12-25".parse().ok(), ..default() });
    while player.get::<Round>().search.is_some() {
        player.settle();
    }
    assert!(player.settle().words().contains("Begin on the marked cell"));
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
