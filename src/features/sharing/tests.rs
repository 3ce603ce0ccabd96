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
fn rules_that_no_link_can_carry_are_not_called_copied() {
    let mut player = Player::new(Options::of_preset("expert"));
    player.save_preset("expert", "width: 6, height: 6, mines: 3, grid: Hex");
    assert_eq!((copied_link(player.settle()), player.practice()), (None, None));
    assert!(player.settle().words().contains("A link cannot carry"));
}
