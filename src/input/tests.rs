//! The mouse, the keyboard and fingers, in the whole game.

use std::time::Duration;

use bevy::{input::touch::TouchPhase::*, prelude::*, window::WindowFocused};

use crate::{
    content::{settings::KeyAction, setup::Options},
    play::{Pace, Phase, Profile, Request, Round, testing::board},
    screens::{Change, Intent, Sheet, Sheets},
    view::{Hand, Viewport},
    window::testing::Player,
};

const FIELD: &str = "..../.*../...*";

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
    assert!(player.mouse(0, 0, "L").frame().get::<Hand>().pressing.is_some());
    let window = player.window;
    assert!(player.send(WindowFocused { window, focused: false }).frame().get::<Hand>().pressing.is_none());
    assert!(player.buttons("lL").keys("F2").settle().get::<Hand>().pressing.is_none());
    assert_eq!(player.buttons("l").frame().phase(), Phase::Ready);
}

#[test]
fn a_press_that_began_on_the_interface_opens_no_cell() {
    let mut player = Player::new(board(FIELD));
    player.move_to(Vec2::new(300.0, 20.0)).buttons("L").mouse(0, 0, "l").settle();
    player.click_on(Intent::Show(Sheet::Menu)).mouse(0, 0, "Ll").settle();
    assert_eq!(player.phase(), Phase::Ready);
}

#[test]
fn the_keyboard_alone_plays_and_answers_however_fast_it_is() {
    let mut player = Player::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    player.keys("Right Space Right Down Space Enter f Up Left Space").settle();
    assert_eq!((player.rows().as_str(), player.phase()), ("11../1F../....", Phase::Playing));
    assert_eq!(player.keys("p Down Down Space").settle().phase(), Phase::Paused);
    assert_eq!(player.keys("p Right Right Right Space Esc").settle().phase(), Phase::Lost);
    assert_eq!(player.get::<Sheets>().current(), None);
}

#[test]
fn the_keyboard_alone_makes_a_custom_game_and_keeps_it() {
    let mut player = Player::new(default());
    player.keys("d Up Up Left Enter 1 0 0 0 0").settle().settle();
    assert!(player.words().contains("1 to 1000"), "{}", player.words());
    assert_eq!(player.keys("Enter").settle().get::<Sheets>().current(), Some(Sheet::Custom));
    player.keys("Backspace Backspace Backspace Tab 4 Tab 4 0").settle();
    assert!(player.words().contains("at most 39"));
    player.keys("Backspace Tab O k Enter").settle();
    let setup = &player.get::<Round>().setup;
    assert_eq!((setup.name.as_str(), setup.rules.grid().span(), setup.rules.mines), ("Ok", 40, 4));
    assert_eq!(player.relaunch(default()).get::<Round>().setup.name, "Ok");
}

#[test]
fn a_rebound_key_works_and_lasts() {
    let mut player = Player::new(board(FIELD));
    player
        .click_on(Intent::Show(Sheet::Menu))
        .click_on(Intent::Show(Sheet::Controls))
        .click_on(Intent::Rebind(KeyAction::Flag));
    assert_eq!(player.keys("g Esc Esc Right f Right g").settle().rows(), ".F../..../....");
    assert_eq!(player.relaunch(default()).get::<Profile>().settings.key(KeyAction::Flag), "G");
}

#[test]
fn zooming_resizing_and_a_new_theme_change_nothing_in_the_game() {
    let mut player = Player::new(Options::of_preset("expert"));
    let before = player.mouse(3, 3, "Rr").frame().cells();
    assert!(player.keys("+ +").settle().resize(700, 700).get::<Viewport>().is_zoomed());
    player.click_on(Intent::Show(Sheet::Menu)).click_on(Intent::Show(Sheet::Settings));
    player.click_on(Intent::Change(Change::Theme(Some("classic".into())))).click_on(Intent::Close);
    assert_eq!((player.cells(), player.practice()), (before, None));
}

#[test]
fn the_board_stays_where_it_is_when_the_game_ends() {
    let mut player = Player::new(Options { size: Some((9, 30)), mines: Some(0), ..default() });
    let before = *player.get::<Viewport>();
    let lowest = player.mouse(0, 0, "Ll").settle().centre_of(0, 29).y + before.cell / 2.0;
    assert!(*player.get::<Viewport>() == before && player.words().contains("New best time"));
    assert!(player.place_of(&Intent::Play(Request::SameBoard)).unwrap().min.y > lowest);
}

#[test]
fn a_still_board_asks_for_no_frame_and_a_running_clock_for_one_a_second() {
    let mut player = Player::new(board(FIELD));
    let due = |player: &mut Player| player.settle().frame().app.world_mut().resource_mut::<Pace>().take_due();
    assert_eq!(due(&mut player), None);
    player.mouse(0, 0, "Ll").settle().wait(1_300);
    assert_eq!(due(&mut player), Some(Duration::from_secs(2)));
    player.mouse(1, 1, "Ll").settle().wait(1_000);
    assert_eq!(due(&mut player), None);
}

#[test]
fn a_broken_preset_shows_until_it_is_mended() {
    let mut player = Player::new(default());
    player.save_preset("expert", "widht: 3");
    assert!(player.words().contains("expert.ron:1:17: there is no field “widht”"), "{}", player.words());
    player.save_preset("expert", "width: 3, height: 2, mines: 1");
    assert!(!player.words().contains("expert.ron"));
}

#[test]
fn a_tap_opens_or_chords_a_hold_flags_and_the_switch_swaps_them() {
    let mut player = Player::new(board(FIELD));
    let [corner, mine, far] = [(0, 0), (1, 1), (3, 2)].map(|(x, y)| player.centre_of(x, y));
    assert_eq!(player.tap(corner).touch(0, Started, mine).frame().wait(249).rows(), "1.../..../....");
    assert_eq!(player.wait(1).rows(), "1.../.F../....");
    assert!(player.get::<Hand>().holding.is_some());
    assert_eq!(player.touch(0, Ended, mine).tap(corner).settle().rows(), "11../1F../....");
    let switch = player.place_of(&Intent::TapsFlag(true)).unwrap().center();
    assert_eq!(player.tap(switch).tap(far).settle().rows(), "11../1F../...F");
    let below = player.centre_of(0, 2);
    assert_eq!(player.touch(0, Started, below).frame().wait(250).rows(), "11../1F../...F");
    assert_eq!(player.touch(0, Ended, below).frame().rows(), "11../1F../1..F");
}

#[test]
fn a_slow_pinch_changes_no_cell_whichever_way_the_switch_stands() {
    for taps_flag in [false, true] {
        let mut player = Player::new(board(FIELD));
        let (first, second) = (player.obey(Intent::TapsFlag(taps_flag)).centre_of(0, 0), player.centre_of(2, 0));
        player.touch(0, Started, first).frame().wait(350);
        player.touch(1, Started, second).touch(1, Moved, second + 40.0).touch(0, Ended, first).touch(
            1,
            Ended,
            second + 40.0,
        );
        assert_eq!(player.settle().rows(), "..../..../....");
    }
}

#[test]
fn the_switch_shows_wherever_a_tap_plays() {
    let mut player = Player::new(board(FIELD));
    let corner = player.centre_of(0, 0);
    player.tap(corner).settle();
    for keys in ["h", "Esc F3", "F2", "l Enter"] {
        keys.split(' ').for_each(|key| _ = player.keys(key).settle());
        assert!(player.place_of(&Intent::TapsFlag(true)).is_some(), "{keys}");
    }
}

#[test]
fn the_second_half_of_a_double_press_lands_on_nothing() {
    let mut player = Player::new(Options::of_preset("expert"));
    let presses: [fn(&mut Player, Vec2); 2] = [|it, at| _ = it.tap(at), |it, at| _ = it.move_to(at).buttons("Ll")];
    for (press, intent) in presses.into_iter().zip([Intent::choose("intermediate"), Intent::choose("expert")]) {
        let card = player.keys("d").settle().place_of(&intent).unwrap();
        let point = card.center().lerp(Vec2::new(640.0, card.center().y), 0.7);
        for _ in 0..2 {
            press(&mut player, point);
        }
        assert_eq!((player.settle().phase(), player.get::<Sheets>().current()), (Phase::Ready, None));
        press(player.pass(500), point);
        assert_ne!(player.settle().phase(), Phase::Ready);
    }
}

#[test]
fn a_double_press_reaches_nothing_in_the_next_sheet_and_steps_a_switch_twice() {
    let mut player = Player::new(board(FIELD));
    player.mouse(0, 0, "Ll").click_on(Intent::Show(Sheet::Menu));
    for (intent, wanted) in [(Intent::Show(Sheet::Mods), Sheet::Mods), (Intent::Back, Sheet::Menu)] {
        player.click_on(intent).buttons("Ll").settle();
        assert_eq!((player.get::<Sheets>().current(), player.rows().as_str()), (Some(wanted), "1.../..../...."));
    }
    let switch = player.obey(Intent::Show(Sheet::Presets)).settle().place_of(&Intent::Change(Change::NoGuessing));
    let is_on = |player: &mut Player| player.buttons("Ll").settle().get::<Profile>().settings.no_guessing;
    assert_eq!([is_on(player.move_to(switch.unwrap().center())), is_on(&mut player)], [true, false]);
}

#[test]
fn a_second_space_after_a_sheet_has_closed_opens_no_cell() {
    let mut player = Player::new(Options::of_preset("expert"));
    assert_eq!(player.keys("Right d").settle().keys("Space Space").settle().phase(), Phase::Ready);
    assert_ne!(player.keys("Right Space").settle().phase(), Phase::Ready);
}

#[test]
fn a_slow_drag_a_pinch_and_a_cancelled_touch_change_no_cell() {
    let mut player = Player::new(board(FIELD));
    let (from, cell) = (player.centre_of(1, 1), player.get::<Viewport>().cell);
    let right = |by: f32| from + Vec2::X * by;
    player.touch(0, Started, from).frame().wait(100);
    for by in [12.0, 30.0, 60.0] {
        player.touch(0, Moved, right(by)).wait(200);
    }
    player.touch(0, Ended, right(60.0)).touch(0, Started, from).touch(0, Canceled, from).wait(500);
    player.touch(0, Started, from).touch(1, Started, right(40.0)).frame().wait(500);
    player.touch(1, Moved, right(60.0));
    player.touch(1, Ended, right(60.0)).frame().wait(500);
    player.touch(0, Ended, from).frame();
    assert_eq!((player.rows().as_str(), player.get::<Viewport>().cell), ("..../..../....", cell * 1.5));
}

#[test]
fn arrows_move_a_walker_however_fast_they_come() {
    let mut player = Player::new(default());
    player.save_preset("walk", "width: 4, height: 3, mines: 2, goal: Cross(from: (0, 0), to: (3, 1))");
    player.request([Request::Choose(Options { preset: Some("walk".into()), ..board(FIELD) })]);
    assert_eq!(player.keys("Right Right Left Right Down Right").settle().phase(), Phase::Won);
}

#[test]
fn the_menu_copies_the_preset_for_editing_and_plays_the_copy() {
    let mut player = Player::new(Options::of_preset("hex"));
    player.click_on(Intent::Show(Sheet::Menu)).click_on(Intent::Show(Sheet::Mods)).click_on(Intent::CopyPreset);
    player.obey(Intent::CopyPreset);
    assert_eq!(
        (player.store.list("presets"), player.get::<Round>().setup.id.as_str()),
        (vec!["presets/my-honeycomb.ron".into()], "my-honeycomb")
    );

    player.request([Request::Choose(Options { size: Some((7, 4)), ..default() })]);
    let setup = &player.obey(Intent::CopyPreset).get::<Round>().setup;
    assert_eq!((setup.name.as_str(), setup.rules.grid().span()), ("My 7×4", 28));
}

#[test]
fn no_device_opens_a_flagged_cell() {
    let mut player = Player::new(board(FIELD));
    let flag = player.mouse(0, 0, "Rr").centre_of(0, 0);
    player.mouse(0, 0, "LlMmLRlrLRrl").tap(flag).keys("Right Space").settle();
    assert_eq!(player.rows(), "F.../..../....");
    player.save_preset("walk", "width: 4, height: 3, mines: 2, goal: Cross(from: (0, 0), to: (3, 1))");
    player.request([Request::Choose(Options { preset: Some("walk".into()), ..board(FIELD) })]);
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
        assert!(player.get::<Hand>().pressing.is_none());
        // The mouse has hidden the cursor, and a first arrow only shows it.
        player.keys("Up");
    }
    assert_eq!(player.keys("F2").settle().mouse(0, 0, "Ll").frame().phase(), Phase::Playing);
}

#[test]
fn the_dialog_refuses_a_board_past_the_limits_and_names_them() {
    let mut player = Player::new(default());
    for (keys, wanted) in [
        ("1 0 0 0 0 Tab 1 0 0 0 0", "1 to 1000"),
        ("6 5 5 3 6 Tab 6 5 5 3 6", "1 to 1000"),
        ("0 Tab 5", "1 to 1000"),
        ("5 Tab 5 Tab 2 5", "at most 24"),
        ("5 Tab 5 Tab 9 9", "at most 24"),
    ] {
        player.obey(Intent::Close).obey(Intent::Show(Sheet::Custom)).settle().keys(keys).keys("Enter").settle();
        assert!(player.words().contains(wanted), "{keys}: {}", player.words());
        assert_eq!(player.get::<Round>().rules().grid().span(), 81);
    }
}
