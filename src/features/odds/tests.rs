//! The odds are never those of an earlier position.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::Player,
    board::Phase,
    content::setup::Options,
    game::Advice,
    logic::rules::{Action::*, Guessing},
    testing::board,
};

#[test]
fn on_a_large_board_moves_wait_for_their_ruling_and_stale_odds_never_show() {
    let rows = format!("*{}{}", ".".repeat(59), format!("/{}", ".".repeat(60)).repeat(49)).replacen("/.", "/*", 1);
    let mut game = Player::new(Options { guessing: Some(Guessing::Punished), ..board(&rows) });
    game.queue(Open(1)).request(ToggleOdds);
    assert_eq!(game.get::<Advice>().odds.as_ref().unwrap().percent(0), 40);
    // The 2 has both mines, so the rest is safe and its own neighbours are needless guesses.
    assert!(game.answer_late([true, false]).queue(Open(2)).request(Flag(100)).rows().starts_with(".2.."));
    assert_eq!(game.answer_late([false; 2]).wait(0).wait(0).phase(), Phase::Lost);
    assert!(game.get::<Advice>().odds.is_none() && game.get::<Advice>().verdict.is_some());
    game.assert_cells_follow_log();
}

#[test]
fn the_key_that_the_menu_shows_works_there_and_the_usual_chance_is_that_of_the_far_cells() {
    let mut game = Player::new(board("*...../....../....../....../...***"));
    game.request(Open(1)).keys("Esc").settle().keys("o").settle();
    assert_eq!(game.dialog(), Dialog::Closed);
    let odds = game.get::<Advice>().odds.as_ref().unwrap();
    assert_eq!((odds.percent(0), odds.usual), (20, Some(13)));
}

#[test]
fn their_key_does_nothing_where_they_could_not_show() {
    let mut game = Player::new(Options::default());
    assert_eq!(game.keys("Esc").settle().click("Analyse a position").settle().mode(), crate::game::Mode::Analyser);
    assert!(!game.keys("o").settle().get::<OddsView>().is_on);
}
