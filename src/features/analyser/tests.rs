//! Positions that are pasted, painted and shared.

use bevy::prelude::*;

use super::screens::Adjust;
use crate::{
    app::testing::{FIELD, Player},
    content::{settings::KeyAction, setup::Options},
    game::{Advice, ChooseGame, GameInfo, Mode, ReturnToGame},
    logic::rules::Action,
    testing::board,
};

#[test]
fn a_pasted_position_has_its_odds_and_its_proof() {
    let mut player = Player::new(Options::of_preset("hex"));
    assert!(player.paste("3x2x1\r\n1HH\r\n11H\r\n").words().contains("Certain to be safe: 2. Certain to be mines: 1."));
    assert!(player.board().grid().is_plain());
    assert_eq!(player.get::<Advice>().shown_odds().unwrap().percent(1), 100);
    assert!(player.click("Explain").words().contains("so that cell is a mine"));
    assert!(player.paste("3x2/1\n1..\n1z.").words().contains("Clipboard:3:2"));
    assert_eq!(player.rows(), "1../11.");
}

#[test]
fn a_position_is_entered_by_hand_and_a_contradiction_is_named() {
    let mut player = Player::new(Options { size: Some((3, 2)), mines: Some(1), ..default() });
    player.keys("Esc").settle().click("Analyse a position").mouse(0, 0, "L").mouse(0, 1, "l").settle();
    assert!(player.rows() == "1../1.." && player.words().contains("Certain to be safe: 2"));
    assert!(player.keys("Right Right Right 3").settle().words().contains("No layout of mines fits"));
    assert!(player.keys("1 Down 1").settle().words().contains("The best guess is ringed: its chance of a mine is 50%"));
    assert_eq!(player.keys("u u u").mouse(1, 0, "Rr").settle().rows(), "1F./1..");
}

#[test]
fn a_link_carries_the_position_and_its_rules() {
    let mut player = Player::new(Options::of_puzzle("fences", 1));
    let link = player.keys("Esc").settle().click("Analyse a position").keys("Esc").settle().copy_with("Copy link");
    let mut friend = Player::new(default());
    assert_eq!((friend.paste(&link).mode(), friend.rows().as_str()), (Mode::Analyser, ".../_[1,1]_"));
    assert!(friend.words().contains("Certain to be safe: 1"));
}

#[test]
fn a_board_link_plays_unless_the_analyser_is_open_where_it_can_be_uncovered() {
    let (mut player, link) = (Player::new(default()), "https://example.org/?b=41&m=4");
    assert_eq!((player.paste(link).mode(), player.rows().as_str()), (Mode::Play, "...."));
    assert_eq!(player.keys("Esc").settle().click("Analyse a position").paste(link).rows(), "01..");
    assert_eq!(player.mouse(3, 0, "Ll").settle().rows(), "01.1");
}

#[test]
fn the_game_that_was_analysed_comes_back_as_practice() {
    let mut player = Player::new(board(FIELD));
    player.request(Action::Open(0)).keys("Esc").settle().click("Analyse a position").mouse(3, 0, "Ll").settle();
    assert_eq!(player.request(ReturnToGame).keys("p").settle().rows(), "1.../..../....");
    assert!(player.main::<GameInfo>().standing.practice.was_helped());
}

#[test]
fn totals_keep_their_lines_when_the_board_grows() {
    let mut player = Player::new(default());
    player
        .save_preset("lines", r#"totals: [Rows, Columns], layout: ["**.", "o*."]"#)
        .request(ChooseGame::preset("lines"));
    player.keys("Esc").settle().click("Analyse a position").submit(Adjust::Board(0, 1, 0));
    assert_eq!(player.board().game.totals(), [2, 1, 0, 1, 2, 0]);
}

#[test]
fn a_blank_board_leads_back_to_the_last_position() {
    let mut player = Player::new(default());
    player.paste("3x2/1\n1..\n11.").request(ReturnToGame).keys("Esc").settle().click("Analyse a position");
    assert_eq!(player.rows(), "1../11.");
}

#[test]
fn a_digit_that_the_player_has_bound_keeps_its_meaning() {
    let mut player = Player::new(Options { size: Some((3, 2)), mines: Some(1), ..default() });
    player.change_settings(|settings| settings.bind(KeyAction::Down, "2"));
    player.keys("Esc").settle().click("Analyse a position").keys("Right 2").settle();
    assert_eq!(player.rows(), ".../...");
}

#[test]
fn a_board_too_large_to_analyse_stays_ranked() {
    let mut player = Player::new(Options { size: Some((201, 200)), mines: Some(15_000), ..default() });
    let before = player.request(Action::Open(0)).practice();
    player.keys("Esc").settle().click("Analyse a position").settle();
    assert_eq!((player.mode(), player.practice()), (Mode::Play, before));
    assert!(!player.main::<GameInfo>().standing.practice.was_helped());
}
