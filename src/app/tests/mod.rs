//! Features tried against each other, in the whole game.

mod layout;
mod platforms;
mod random_input;
mod snapshots;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::testing::{FIELD, Player},
    content::{mods::Mods, setup::Options},
    game::{ChooseGame, ChosenGame},
    platform::redraw::RedrawRequests,
    testing::board,
};

#[test]
fn a_still_board_asks_for_no_frame_and_a_running_clock_for_one_a_second() {
    let mut player = Player::new(board(FIELD));
    let due = |player: &mut Player| player.settle().frame().get::<RedrawRequests>().due;
    assert_eq!(due(&mut player), None);
    player.mouse(0, 0, "Ll").settle().wait(1_300);
    assert_eq!(due(&mut player), Some(Duration::from_secs(2)));
    player.mouse(1, 1, "Ll").settle().wait(1_000);
    assert_eq!(due(&mut player), None);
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
fn the_no_guess_switch_finds_no_fault_with_any_shipped_preset() {
    let mut player = Player::new(default());
    player.change_settings(|settings| settings.no_guessing = true);
    for preset in player.get::<Mods>().presets.ids().map(Options::of_preset).collect::<Vec<_>>() {
        assert_eq!(player.request(ChooseGame(preset)).get::<ChosenGame>().problem, None);
    }
}
