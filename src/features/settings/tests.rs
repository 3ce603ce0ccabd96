//! Settings apply at once, last, and change nothing in the game.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::{FIELD, Player},
    board::Viewport,
    content::{settings::KeyAction, setup::Options},
    game::Profile,
    game_store::Practice,
    platform::messages::FittedWindow,
    testing::board,
    ui::{CloseDialog, Dialog, ShowDialog},
};

#[test]
fn a_rebound_key_works_and_lasts() {
    let mut player = Player::new(board(FIELD));
    player
        .click_on(ShowDialog(Dialog::Menu))
        .click_on(ShowDialog(Dialog::Controls))
        .click_on(controls::BindingCommand::Await(KeyAction::Flag));
    assert_eq!(player.keys("g Esc Esc Right f Right g").settle().rows(), ".F../..../....");
    assert_eq!(player.relaunch(default()).get::<Profile>().settings.key(KeyAction::Flag), "G");
}

#[test]
fn zooming_resizing_and_a_new_theme_change_nothing_in_the_game() {
    let mut player = Player::new(Options::of_preset("expert"));
    let before = player.mouse(3, 3, "Rr").frame().cells();
    assert!(player.keys("+ +").settle().resize(700, 700).main::<Viewport>().is_zoomed());
    player.click_on(ShowDialog(Dialog::Menu)).click_on(ShowDialog(Dialog::Settings));
    player.click_on(ChangeSetting::Theme(Some("classic".into()))).click_on(CloseDialog);
    assert_eq!((player.cells(), player.practice()), (before, None));
}

#[test]
fn language_scale_and_swapped_buttons_apply_at_once_and_change_nothing_in_the_game() {
    let mut player = Player::new(board("*../..*"));
    player.mouse(1, 0, "Ll").settle().submit(ShowDialog(Dialog::Language)).settle();
    assert!(player.click("简体").words().contains("语言"));
    let before = *player.main::<Viewport>();
    player.submit(CloseDialog).submit(ChangeSetting::Scale(50)).submit(ChangeSetting::SwappedButtons).settle();
    assert!(*player.main::<Viewport>() != before);
    assert_eq!(player.place_of(ShowDialog(Dialog::Menu)).unwrap().height(), 66.0);
    assert_eq!(player.mouse(0, 0, "Ll").mouse(2, 0, "Rr").settle().rows(), "F21/...");
}

#[test]
fn competition_sets_everything_and_its_least_3bv_is_still_ranked() {
    let mut player = Player::new(default());
    player.submit(ShowDialog(Dialog::Speed)).click("Competition").keys("Esc").settle();
    assert_eq!((player.board().grid().width, player.board().rules().three_bv), (8, Some((2, 54))));
    assert_eq!((player.main::<Viewport>().cell, player.practice()), (24.0, None));
    assert!(player.get::<FittedWindow>().0.is_some_and(|size| size.max_element() <= 420.0));
    assert!(player.mouse(0, 0, "Ll").frame().wait(1_234).words().contains("1\n.23"));
    let mut player = player.restart(Options { bbbv: Some((110, 400)), ..Options::of_preset("expert") });
    assert_eq!((player.main::<Viewport>().cell, player.practice()), (24.0, Some(Practice::PickedBoard)));
    player.submit(ShowDialog(Dialog::Speed)).click("Competition");
    assert!(player.get::<FittedWindow>().0.is_none() && player.main::<Viewport>().cell > 24.0);
}

#[test]
fn two_windows_each_switch_an_assist_on_and_both_are_kept() {
    let mut first = Player::new(default());
    let mut second = first.relaunch(default());
    first.submit(ChangeSetting::Assist(Assist::Reduce));
    second.submit(ChangeSetting::Assist(Assist::FlagAll));
    assert_eq!(first.relaunch(default()).get::<Profile>().settings.assists, [Assist::Reduce, Assist::FlagAll].into());
}
