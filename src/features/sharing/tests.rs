//! Links to a board.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::Player,
    content::setup::Options,
    logic::rules::{Action, Cell},
    platform::messages::PlatformRequest,
};

/// The options of the command that Copy link hands to the platform.
fn copied_link(player: &mut Player) -> Option<Options> {
    let world = player.app.world_mut();
    world.trigger(CopyLink);
    let PlatformRequest::CopyText(command) = world.resource_mut::<Messages<PlatformRequest>>().drain().next()? else {
        return None;
    };
    let (words, mut options) = (Vec::from_iter(command.split(' ').skip(1)), Options::default());
    for [name, value] in words.as_chunks().0 {
        options.set(name.trim_start_matches('-'), value).unwrap();
    }
    Some(options)
}

fn mines(player: &mut Player) -> (Vec<bool>, Option<Cell>) {
    (player.settle().cells().iter().map(|cell| cell.mine).collect(), player.board().start)
}

#[test]
fn a_link_gives_both_players_one_board_and_the_result_says_why_it_is_practice() {
    for first_click in ["", "Ll"] {
        let mut player = Player::new(Options::of_preset("expert"));
        let link = copied_link(player.mouse(3, 3, first_click).settle()).unwrap();
        let (layout, start) = mines(&mut player);
        assert_eq!(mines(&mut Player::new(link)), (layout.clone(), start));
        player.request(Action::Open(layout.iter().position(|&mine| mine).unwrap() as Cell));
        assert!(start.is_some() && player.settle().words().contains("Practice: its link was copied"));
    }
}

#[test]
fn a_link_carries_rules_of_the_players_own_with_the_board_that_they_dealt() {
    for fields in [
        "width: 6, height: 6, mines: 3, grid: Hex",
        "shape: [\"###\", \"#-#\"], layers: 2, mines: 2",
        "extends: \"fleet\", silent: 0.1",
    ] {
        let mut player = Player::new(Options::of_preset("expert"));
        let link = copied_link(player.save_preset("expert", fields).settle()).unwrap();
        let mut friend = Player::new(link);
        assert_eq!((mines(&mut friend), friend.rows()), (mines(&mut player), player.rows()));
        assert!(friend.board().rules() == player.board().rules() && friend.words().contains("not among your presets"));
    }
}

#[test]
fn a_puzzle_of_the_campaign_is_named_unless_its_pack_has_been_replaced() {
    let mut player = Player::new(Options::of_puzzle("first-steps", 1));
    player.keys("Esc").settle();
    assert_eq!(player.copy_with("Copy link"), "surefoot --puzzle='first-steps/1'");
    player.save_mod("packs/first-steps.ron", r#"(title: "T", puzzles: [(layout: ["o*."])])"#);
    assert!(copied_link(player.settle()).unwrap().link.is_some());
}
