//! Racing a ghost, and sharing a race.

use bevy::prelude::*;

use super::ghost_board::GhostBoard;
use crate::{
    app::testing::{FIELD, Player},
    board::{Board, Phase},
    content::setup::Options,
    game::{GameInfo, Pause},
    game_store::Practice,
    logic::rules::Action::*,
    testing::board,
};

/// The first two cells open a second apart, and the rest a second after that.
fn after_a_win() -> Player {
    let mut player = Player::new(board(FIELD));
    player.change_settings(|settings| settings.name = "Ada".into());
    player.request(Open(0)).pass(1_000).request(Open(1)).pass(1_000).win().keys("s").settle();
    player
}

/// How many safe cells the ghost's board has left, if it has one.
fn ghost_has_left(player: &mut Player) -> Option<u32> {
    let world = player.settle().app.world_mut();
    world.query_filtered::<&Board, With<GhostBoard>>().single(world).ok().map(|board| board.game.safe_left())
}

#[test]
fn a_ghost_keeps_to_the_players_clock_and_the_splits_say_where_time_went() {
    let mut player = after_a_win();
    assert!(player.click("Race this game").wait(5_000).words().contains("Ada cleared it in 2.000"));
    assert_eq!(ghost_has_left(&mut player), Some(10));
    assert_eq!(ghost_has_left(player.request(Open(0)).wait(1_200)), Some(8));
    assert_eq!(ghost_has_left(player.request(Pause(true)).wait(9_000)), Some(10));
    assert_eq!(ghost_has_left(player.request(Pause(false))), Some(8));
    assert!(player.pass(300).win().settle().words().contains("0.500\u{a0}s ahead"));
    let splits = player.keys("s").settle().words();
    assert!(splits.contains("1–2\n1.500") && splits.contains("+0.500") && splits.contains("−1.000"), "{splits}");
    assert_eq!(ghost_has_left(player.keys("F3").settle()), Some(10));
    assert_eq!(ghost_has_left(player.click("Leave")), None);
}

#[test]
fn a_link_carries_a_race_which_outlasts_a_restart_and_needs_no_second_board_on_a_phone() {
    let link = after_a_win().copy_with("Copy a race link");
    let mut friend = Player::new(default());
    friend.change_settings(|settings| settings.no_guessing = true).paste(&link).request(Open(0)).wait(1_100);
    assert!(!friend.words().contains("Keep") && friend.keys("Esc").settle().copy_with("Copy link") == link);
    let mut friend = friend.restart(default());
    assert_eq!((friend.phase(), ghost_has_left(friend.keys("p"))), (Phase::Paused, Some(8)));
    assert_eq!(ghost_has_left(friend.resize(360, 640)), None);
    assert!(friend.words().contains("Ada"));
}

#[test]
fn a_race_on_expert_fits_two_thousand_characters() {
    let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("expert") });
    player.request(Open(0));
    let (mines, mut cells) = (player.cells_where(true), Vec::from_iter(0..480));
    // Every mine is flagged, the pointer jumps about, and each move takes its own time.
    cells.sort_by_key(|cell| (cell / 90, cell * 7_919 % 101));
    for cell in cells {
        if player.phase() == Phase::Playing {
            player.pass(u64::from(cell * 613 % 900)).request(if mines.contains(&cell) {
                Flag(cell)
            } else {
                Open(cell)
            });
        }
    }
    let link = player.settle().keys("s").settle().copy_with("Copy a race link");
    assert!(player.board().log.moves() > 250 && link.len() < 1_900, "{} {}", player.board().log.moves(), link.len());
    assert!(player.paste(&link).main::<GameInfo>().options.as_ref().unwrap().ghost().is_some());
}

#[test]
fn a_board_that_starts_open_waits_for_the_player_and_a_ghost_that_lost_is_called_so() {
    let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("fibber") });
    let cells = player.cells();
    let covered = |mine| (0..).zip(&cells).find(|(_, it)| it.covered && it.mine == mine).unwrap().0;
    player.request(Open(covered(false))).request(Open(covered(true))).keys("s").settle().click("Race this game");
    assert!(player.wait(3_000).ms() == 0 && player.words().contains("The ghost did not finish"));
    assert_eq!((player.keys("Enter").settle().wait(500).ms(), player.practice()), (500, Some(Practice::Race)));
}

#[test]
fn the_records_of_races_say_on_what_they_were_run() {
    let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("intermediate") });
    player.request(Open(0)).pass(1_000).win().keys("s").settle().click("Race this game");
    assert!(player.keys("r").settle().words().contains("Races: Intermediate"));
}
