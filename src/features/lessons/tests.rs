//! Lessons, as a learner meets them.

use bevy::prelude::*;

use crate::{app::testing::Player, game::Advice, ui::Dialog};

#[test]
fn a_lesson_goes_on_in_another_language() {
    let mut player = Player::new(default());
    player.keys("l").settle().keys("Enter").settle().mouse(0, 0, "Ll").settle();
    player.change_settings(|settings| settings.language = Some("zh-TW".into()));
    assert!(player.settle().words().contains("數字表示") && player.dialog() == Dialog::Closed);
    assert_eq!(player.rows(), "0000/0111/01..");
}

#[test]
fn the_first_lessons_hint_points_at_the_cell_that_it_asks_for() {
    let mut player = Player::new(default());
    player.keys("l").settle().keys("Enter").settle().keys("h").settle();
    assert_eq!(player.get::<Advice>().page().unwrap().focus, [0]);
}
