//! When a notice shows, and when it goes.

use bevy::prelude::*;

use crate::{
    app::testing::{FIELD, Player},
    game::NewGame,
    logic::message::say,
    notices::Notices,
    testing::board,
};

const WORDS: &str = "open in another window";

fn tell(player: &mut Player) -> &mut Player {
    player.app.world_mut().resource_mut::<Notices>().tell(say!("save-in-use"));
    player.frame().frame()
}

#[test]
fn one_that_is_told_again_shows_in_a_dialog() {
    let mut player = Player::new(default());
    assert!(!tell(&mut player).keys("r").settle().words().contains(WORDS));
    assert!(tell(&mut player).words().contains(WORDS));
}

#[test]
fn a_new_game_takes_away_only_one_that_there_was_time_to_read() {
    let mut player = Player::new(default());
    assert!(tell(&mut player).wait(1_000).request(NewGame).settle().words().contains(WORDS));
    player.keys("Esc").settle().wait(10_000).keys("Esc").settle();
    assert!(player.request(NewGame).settle().words().contains(WORDS));
    assert!(player.wait(10_000).words().contains(WORDS));
    assert!(!player.request(NewGame).settle().words().contains(WORDS));
}

#[test]
fn only_the_button_that_enter_presses_names_it() {
    let mut player = Player::new(board(FIELD));
    assert_eq!(
        player.keys("Esc").settle().keys("l").settle().keys("Enter").settle().words().matches("Enter").count(),
        1
    );
    assert_eq!(tell(&mut player).words().matches("Enter").count(), 1);
}
