//! Each assist, switched on by itself.

use bevy::prelude::*;

use crate::{app::testing::Player, content::settings::Assist, game::GameInfo, testing::board};

#[test]
fn assists_are_off_at_first_and_each_does_its_part() {
    let mut player = Player::new(board("*../.../..*/*.."));
    let sprites = |player: &mut Player| {
        let world = player.settle().wait(1_000).wait(0).app.world_mut();
        world.query::<&Sprite>().iter(world).count()
    };
    player.mouse(2, 0, "Ll").mouse(0, 1, "Ll").mouse(1, 0, "Ll");
    assert!(player.settle().rows().starts_with(".10/121") && !player.main::<GameInfo>().standing.practice.was_helped());
    player.change_settings(|settings| settings.assists = [Assist::FlagAll].into()).mouse(1, 0, "Ll");
    assert!(
        player.settle().rows().starts_with("F10/121/...") && player.main::<GameInfo>().standing.practice.was_helped()
    );
    let plain = sprites(player.mouse(0, 2, "Rr"));
    for (assist, added) in [(Assist::DimFinished, 1), (Assist::MarkOverflagged, 1), (Assist::Reduce, 4)] {
        assert_eq!(
            sprites(player.change_settings(|settings| settings.assists = [assist].into())),
            plain + added,
            "{assist:?}"
        );
    }
}

#[test]
fn a_look_at_an_assist_between_moves_is_practice() {
    let mut player = Player::new(board("*../.../..*/*.."));
    player.mouse(2, 0, "Ll").settle().change_settings(|settings| settings.assists = [Assist::Reduce].into()).frame();
    player.change_settings(|settings| settings.assists.clear());
    assert!(player.main::<GameInfo>().standing.practice.was_helped());
}
