//! A win says how it compares, and a best time is celebrated once.

use bevy::prelude::*;

use crate::{
    app::testing::Player, content::setup::Options, game::NewGame, logic::rules::Action,
    platform::redraw::RedrawRequests,
};

/// Wins a new game in so many milliseconds.
fn win_in(game: &mut Player, ms: u64) -> String {
    game.request(NewGame).request(Action::Open(0)).wait(ms).win().words().replace('\u{a0}', " ")
}

fn dense() -> Player {
    Player::new(Options { size: Some((6, 6)), mines: Some(24), ..default() })
}

#[test]
fn a_win_is_compared_with_the_best_before_it() {
    let mut game = dense();
    assert!(win_in(&mut game, 5_000).contains("New best time") && game.words().contains("The time to beat"));
    assert!(win_in(&mut game, 3_750).contains("1.250 s faster than before"));
    let slower = win_in(&mut game, 4_000);
    assert!(!slower.contains("New best time") && slower.contains("0.250 s behind your best"), "{slower}");
}

#[test]
fn confetti_flies_for_a_best_time_alone_and_leaves_a_still_board() {
    for (is_reduced, times, flies) in [(false, &[900][..], true), (true, &[900], false), (false, &[900, 950], false)] {
        let mut game = dense();
        game.change_settings(|settings| settings.reduced_motion = Some(is_reduced));
        times.iter().for_each(|&ms| _ = win_in(&mut game, ms));
        assert_eq!(game.wait(1_000).wait(1).get::<RedrawRequests>().due.is_some(), flies);
        assert_eq!(game.wait(1_000).wait(1).get::<RedrawRequests>().due, None);
    }
}
