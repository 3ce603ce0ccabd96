//! Watching replays, and leaving them.

use bevy::prelude::*;

use super::{player::ReplayPlayer, *};
use crate::{
    app::testing::{FIELD, Player},
    board::Phase,
    content::setup::Options,
    game::{Advice, ChooseGame, Mode, NewGame, SameBoard, WatchReplay},
    game_store::Practice,
    logic::{
        replay::{
            Grade, Replay,
            tests::{clicks, replay},
        },
        rules::Action::*,
    },
    testing::board,
};

#[test]
fn a_replay_plays_steps_scrubs_and_can_be_taken_over() {
    use PlaybackCommand::*;
    let mut game = Player::new(board(FIELD));
    game.request(Open(0));
    let replay = replay(&["00", "*0", "00", "00"], &clicks(&[(0, 3), (1, 1), (0, 0), (1, 0)]));
    game.queue(WatchReplay::one(replay)).queue(Open(2)).request(Speed(1));
    assert_eq!(game.wait(100).rows(), "../.1/11/00");
    assert_eq!(game.wait(200).phase(), Phase::Won);
    assert_eq!(game.queue(Scrub(0.2)).request(Step(1)).rows(), "../../11/00");
    let page = game.get::<Advice>().page().unwrap();
    assert!(page.text.to_string().starts_with("Forced guess, 50% a mine") && page.odds.is_some());
    assert_eq!(game.queue(Step(1)).queue(Step(1)).request(Step(-1)).ms(), 400);
    assert_eq!(game.queue(TakeOver).request(Open(1)).wait(50).ms(), 450);
    assert_eq!((game.rows().as_str(), game.practice()), (".1/.1/11/00", Some(Practice::TakenOver)));
    game.assert_cells_follow_log();
    assert_eq!(game.games_waiting(), 1);
    assert_eq!((game.request(ChooseGame(board(FIELD))).phase(), game.games_waiting()), (Phase::Paused, 1));
}

#[test]
fn a_replays_board_played_again_outlasts_a_change_of_settings() {
    let mut game = Player::new(board(FIELD));
    game.request(Open(0)).wait(500);
    let mut game = game.restart(default());
    game.request(WatchReplay::one(replay(&["00", "*0"], &clicks(&[(1, 1)])))).request(SameBoard);
    game.change_settings(|settings| settings.muted = true);
    assert_eq!(game.wait(0).wait(0).rows(), "../..");
}

#[test]
fn a_replay_can_be_left_in_the_frame_of_its_move_for_a_smaller_board() {
    let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("expert") });
    player.mouse(29, 15, "Ll").settle().pass(100).mouse(29, 0, "Rr").settle();
    let replay = player.replay();
    player
        .queue(ChooseGame(board("*.")))
        .queue(WatchReplay::one(replay))
        .request(PlaybackCommand::Speed(1))
        .queue(NewGame);
    assert_eq!(player.wait(1_000).rows(), "..");
}

#[test]
fn a_game_with_lives_is_reviewed_past_its_mines_and_its_replay_ignores_an_edit() {
    let mut player = Player::new(Options { preset: Some("trial".into()), ..board("*.*/.../...") });
    player.save_preset("trial", "width: 3, height: 3, mines: 2, on_mine: Lives(2)");
    player.mouse(0, 2, "Ll").mouse(0, 0, "Ll").mouse(1, 0, "Ll").settle().watch_own_game().keys("Left").settle();
    let grades: Vec<_> = player.get::<ReplayPlayer>().moves().iter().map(|it| (it.grade, it.hit)).collect();
    assert_eq!(grades, [(Grade::Proven, false), (Grade::Blunder, true), (Grade::Proven, false)]);
    let replay: Replay = (*player.keys("Left Left").settle().get::<ReplayPlayer>().replay).clone();
    player.save_preset("trial", "width: 3, height: 3, mines: 2, wrap: true").wait(0);
    assert_eq!((player.board().rules(), player.mode()), (&replay.rules, Mode::Replay));
    assert!(player.keys("Esc F2").settle().board().rules().grid().wrap.axes()[0]);
}

#[test]
fn leaving_a_replay_comes_back_to_the_result() {
    let mut player = Player::new(Options { size: Some((4, 3)), mines: Some(0), ..default() });
    let (cells, words) = (player.mouse(0, 0, "Ll").settle().cells(), player.words());
    player.watch_own_game().watch_own_game().keys("Esc").settle();
    assert_eq!((player.phase(), player.cells()), (Phase::Won, cells));
    assert!(words.contains("New best time") && player.words().contains("New best time"));
    player.keys("r").settle();
    assert!(player.settle().words().contains("Won 1 of 1"));
}

#[test]
fn taking_over_a_playing_replay_keeps_its_times_and_its_wasted_clicks() {
    let mut player = Player::new(board(FIELD));
    player.mouse(0, 0, "Ll").wait(0).pass(100).mouse(0, 0, "Rr").wait(0).pass(900).mouse(3, 0, "Ll").wait(0);
    let watched = player.replay().log;
    let kept = watched.events().partition_point(|(ms, _)| *ms <= 500);
    player.watch_own_game().wait(500).request(TakeOver);
    assert_eq!(player.board().log.events()[..kept], watched.events()[..kept]);
}

#[test]
fn the_review_counts_wasted_clicks_and_plays_the_best_line_once_however_often_it_is_asked_for() {
    let mut player = Player::new(default());
    let ring = [(0, 0), (0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
    player.submit(WatchReplay::one(replay(&["000", "0*0", "000"], &clicks(&ring)))).keys("s").settle();
    assert!(
        player.words().contains("known: 5. Wasted against that: 4.") && player.words().contains("Changed nothing\n1")
    );
    assert!(player.click("Show where").words().contains("Clicks wasted so far: 4"));
    player.keys("s").settle().click("Play the best line").wait(2_000);
    assert_eq!((player.phase(), player.board().log.moves()), (Phase::Won, 5));
    player.submit(WatchNextGame).keys("s").settle().click("Play the best line");
    assert_eq!(player.get::<ReplayPlayer>().playlist.replays.len(), 2);
}
