//! The mouse and the keyboard, on the board and on the interface.

use bevy::{prelude::*, window::WindowFocused};

use crate::{
    app::testing::{FIELD, Player},
    board::{Phase, Pointing},
    commands::Intent,
    content::setup::Options,
    game::{ChooseGame, Profile},
    logic::message::say,
    testing::board,
    ui::dialog::{Dialog, GoBack, ShowDialog},
};

#[test]
fn clicks_in_one_frame_land_where_each_happened_and_show_in_that_frame() {
    let mut player = Player::new(board(FIELD));
    player
        .mouse(0, 0, "Ll")
        .mouse(1, 1, "L")
        .mouse(2, 2, "l")
        .mouse(0, 2, "L")
        .move_to(Vec2::new(2.0, 300.0))
        .buttons("l");
    assert_eq!(player.mouse(3, 2, "").frame().rows(), "1.../..../..2.");
    assert_eq!(player.phase(), Phase::Playing);
}

#[test]
fn every_way_to_chord_opens_the_same_cells() {
    let mut player = Player::new(board(FIELD));
    for chord in ["LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Ll"] {
        player.keys("F2").settle().mouse(0, 0, "Ll").mouse(1, 1, "Rr").mouse(0, 0, chord);
        assert_eq!(player.frame().rows(), "11../1F../....", "{chord}");
    }
    player.keys("F2").settle().mouse(0, 0, "Ll").mouse(1, 1, "R").mouse(0, 0, "Ll").mouse(0, 1, "Llr");
    assert_eq!(player.frame().rows(), "11../1F../11..");
}

#[test]
fn nothing_stays_sunken_after_a_loss_of_focus_or_a_new_game() {
    let mut player = Player::new(board(FIELD));
    assert!(player.mouse(0, 0, "L").frame().main::<Pointing>().pressing.is_some());
    let window = player.window;
    assert!(player.send(WindowFocused { window, focused: false }).frame().main::<Pointing>().pressing.is_none());
    assert!(player.buttons("lL").keys("F2").settle().main::<Pointing>().pressing.is_none());
    assert_eq!(player.buttons("l").frame().phase(), Phase::Ready);
}

#[test]
fn a_press_that_began_on_the_interface_opens_no_cell() {
    let mut player = Player::new(board(FIELD));
    player.move_to(Vec2::new(300.0, 20.0)).buttons("L").mouse(0, 0, "l").settle();
    player.click_on(ShowDialog(Dialog::Menu)).mouse(0, 0, "Ll").settle();
    assert_eq!(player.phase(), Phase::Ready);
}

#[test]
fn the_keyboard_alone_plays_and_answers_however_fast_it_is() {
    let mut player = Player::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    player.keys("Right Space Right Down Space Enter f Up Left Space").settle();
    assert_eq!((player.rows().as_str(), player.phase()), ("11../1F../....", Phase::Playing));
    assert_eq!(player.keys("p Down Down Space").settle().phase(), Phase::Paused);
    assert_eq!(player.keys("p Right Right Right Space Esc").settle().phase(), Phase::Lost);
    assert_eq!(player.dialog(), Dialog::Closed);
}

#[test]
fn the_second_half_of_a_double_press_lands_on_nothing() {
    let mut player = Player::new(Options::of_preset("expert"));
    let presses: [fn(&mut Player, Vec2); 2] = [|it, at| _ = it.tap(at), |it, at| _ = it.move_to(at).buttons("Ll")];
    for (press, intent) in presses.into_iter().zip([ChooseGame::preset("intermediate"), ChooseGame::preset("expert")]) {
        let card = player.keys("d").settle().place_of(intent).unwrap();
        let point = card.center().lerp(Vec2::new(640.0, card.center().y), 0.7);
        for _ in 0..2 {
            press(&mut player, point);
        }
        assert_eq!((player.settle().phase(), player.dialog()), (Phase::Ready, Dialog::Closed));
        press(player.pass(500), point);
        assert_ne!(player.settle().phase(), Phase::Ready);
    }
}

#[test]
fn a_double_press_reaches_nothing_in_the_next_dialog_and_steps_a_switch_twice() {
    let mut player = Player::new(board(FIELD));
    player.mouse(0, 0, "Ll").click_on(ShowDialog(Dialog::Menu));
    for (intent, wanted) in [(Intent::from(ShowDialog(Dialog::Mods)), Dialog::Mods), (GoBack.into(), Dialog::Menu)] {
        player.click_on(intent).buttons("Ll").settle();
        assert_eq!((player.dialog(), player.rows().as_str()), (wanted, "1.../..../...."));
    }
    let switch = player.submit(ShowDialog(Dialog::Presets)).labelled(&say!("setting-no-guessing").to_string());
    let switch = player.place_of(switch);
    let is_on = |player: &mut Player| player.buttons("Ll").settle().get::<Profile>().settings.no_guessing;
    assert_eq!([is_on(player.move_to(switch.unwrap().center())), is_on(&mut player)], [true, false]);
}

#[test]
fn a_second_space_after_a_dialog_has_closed_opens_no_cell() {
    let mut player = Player::new(Options::of_preset("expert"));
    assert_eq!(player.keys("Right d").settle().keys("Space Space").settle().phase(), Phase::Ready);
    assert_ne!(player.keys("Right Space").settle().phase(), Phase::Ready);
}

#[test]
fn arrows_move_a_walker_however_fast_they_come() {
    let mut player = Player::new(default());
    player.save_preset("walk", "width: 4, height: 3, mines: 2, goal: Cross(from: (0, 0), to: (3, 1))");
    player.request(ChooseGame(Options { preset: Some("walk".into()), ..board(FIELD) }));
    assert_eq!(player.keys("Right Right Left Right Down Right").settle().phase(), Phase::Won);
}

#[test]
fn no_device_opens_a_flagged_cell() {
    let mut player = Player::new(board(FIELD));
    let flag = player.mouse(0, 0, "Rr").centre_of(0, 0);
    player.mouse(0, 0, "LlMmLRlrLRrl").tap(flag).keys("Right Space").settle();
    assert_eq!(player.rows(), "F.../..../....");
    player.save_preset("walk", "width: 4, height: 3, mines: 2, goal: Cross(from: (0, 0), to: (3, 1))");
    player.request(ChooseGame(Options { preset: Some("walk".into()), ..board(FIELD) }));
    assert_eq!(player.settle().mouse(1, 0, "RrLl").keys("Right").settle().rows(), "1F../..../....");
}

#[test]
fn the_middle_and_side_buttons_are_harmless_on_any_cell_in_any_state() {
    let mut player = Player::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    let states = [
        ("Right", Phase::Ready),
        ("Space Right Right f", Phase::Playing),
        ("p", Phase::Paused),
        ("p Left Down Space", Phase::Asking),
        ("Esc", Phase::Lost),
    ];
    for (keys, phase) in states {
        let before = player.keys(keys).settle().cells();
        (0..12).for_each(|cell| _ = player.mouse(cell % 4, cell / 4, "MmBbBMbm"));
        assert_eq!((player.settle().cells(), player.phase()), (before, phase));
        assert!(player.main::<Pointing>().pressing.is_none());
        // The mouse has hidden the cursor, and a first arrow only shows it.
        player.keys("Up");
    }
    assert_eq!(player.keys("F2").settle().mouse(0, 0, "Ll").frame().phase(), Phase::Playing);
}
