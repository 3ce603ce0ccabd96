//! Making, breaking and removing one's own presets.

use bevy::{input_focus::InputFocus, prelude::*};

use super::*;
use crate::{
    app::testing::Player,
    content::{mods::Mods, setup::Options},
    game::{ChooseGame, ChosenGame, GameInfo},
    ui::{Dialog, ShowDialog, Targets},
};

#[test]
fn a_broken_preset_shows_until_it_is_mended() {
    let mut player = Player::new(default());
    player.save_preset("expert", "widht: 3");
    assert!(player.words().contains("expert.ron:1:17: there is no field “widht”"), "{}", player.words());
    player.save_preset("expert", "width: 3, height: 2, mines: 1");
    assert!(!player.words().contains("expert.ron"));
}

#[test]
fn the_menu_copies_the_preset_for_editing_and_plays_the_copy() {
    let mut player = Player::new(Options::of_preset("hex"));
    player.click_on(ShowDialog(Dialog::Menu)).click_on(ShowDialog(Dialog::Mods)).click_on(CopyPreset);
    player.submit(CopyPreset);
    assert_eq!(
        (player.store.list("presets"), player.main::<GameInfo>().setup.id.as_str()),
        (vec!["presets/my-honeycomb.ron".into()], "my-honeycomb")
    );

    player.request(ChooseGame(Options { size: Some((7, 4)), ..default() }));
    let setup = &player.submit(CopyPreset).main::<GameInfo>().setup;
    assert_eq!((setup.name.as_str(), setup.rules.grid().span()), ("My 7×4", 28));
}

#[test]
fn a_removed_mod_can_be_put_back_and_nothing_asks_for_it_meanwhile() {
    let (mut player, key) = (Player::new(Options::of_preset("trial")), "presets/trial.ron".to_owned());
    player.save_preset("trial", "width: 6, height: 6, mines: 3").request(ChooseGame(Options::of_today()));
    player.submit(ShowDialog(Dialog::Mods)).click_on(MoveMod::Remove(key.clone())).keys("F2").settle();
    assert!(player.get::<ChosenGame>().problem.is_none() && player.get::<Mods>().presets.get("trial").is_none());
    player.submit(ShowDialog(Dialog::Mods)).click_on(MoveMod::PutBack(key));
    assert!(player.get::<Mods>().presets.get("trial").is_some());
}

#[test]
fn the_keys_still_move_the_focus_once_its_control_has_gone() {
    for key in ["Tab", "Down"] {
        let mut player = Player::new(default());
        player.save_preset("trial", "width: 6, height: 6, mines: 3").submit(ShowDialog(Dialog::Mods));
        player.click_on(MoveMod::Remove("presets/trial.ron".into())).keys(key).settle();
        assert!(player.get::<Targets>().get(player.get::<InputFocus>().get().unwrap()).is_some());
    }
}
