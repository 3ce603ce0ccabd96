//! Saves, records and replays, in the headless app.

use crate::play::{
    Request::*,
    testing::{Headless, board},
    *,
};
use crate::{
    replay::tests::{clicks, tape},
    rules::Action::*,
};

const FIELD: &str = "..../.*../...*";

#[test]
fn a_game_resumes_paused_for_the_same_options_or_none_and_outlasts_another() {
    let mut first = Headless::new(board(FIELD));
    first.request([Act(Open(0)), Act(Flag(5))]).wait(2_500);
    let mut other = first.restart(Options::of_preset("expert"));
    assert_eq!((other.phase(), other.get::<Saves>().waiting.len()), (Phase::Ready, 1));
    other.request([NewGame]);
    let mut game = other.restart(board(FIELD));
    assert_eq!((game.phase(), game.ms()), (Phase::Paused, 2_500));
    let mut game = game.restart(default());
    assert_eq!(game.request([Pause(false)]).wait(100).ms(), 2_600);
    assert_eq!((game.rows().as_str(), game.get::<Round>().is_assisted()), ("1.../.F../....", true));
    game.request([NewGame]);
    assert_eq!(game.restart(default()).phase(), Phase::Ready);
}

#[test]
fn a_game_that_went_on_after_a_mine_comes_back_playable() {
    let mut game = Headless::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    game.request([Act(Open(5))]).wait(500);
    let mut game = game.restart(default());
    assert_eq!(game.request([Pause(false)]).phase(), Phase::Asking);
    game.request([Act(GoOn)]).wait(500);
    let mut game = game.restart(default());
    assert_eq!(game.request([Pause(false), Act(Open(0))]).wait(7).ms(), 507);
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn choosing_another_game_leaves_this_one_waiting_and_no_two_windows_share_one() {
    let mut game = Headless::new(board(FIELD));
    game.request([Act(Open(0))]).wait(500);
    assert_eq!(game.relaunch(default()).phase(), Phase::Ready);
    assert_eq!(game.request([Choose(Options::of_preset("hex"))]).phase(), Phase::Ready);
    assert_eq!(game.request([Choose(board(FIELD))]).phase(), Phase::Paused);
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn a_damaged_save_is_set_aside_and_told_once() {
    let mut game = Headless::new(board(FIELD));
    game.store.write("games/saves/1.log", "save 1 00 1 AAAA").unwrap();
    let mut game = game.restart(default());
    assert_eq!(game.get::<Profile>().notices.len(), 1);
    let game = game.restart(default());
    assert!(game.get::<Profile>().notices.is_empty() && game.store.contains("games/damaged/1.log"));
}

#[test]
fn a_game_counts_once_however_often_it_is_taken_back_and_its_replay_opens() {
    let mut game = Headless::new(board("*../..*"));
    game.request([Act(Open(1))]).wait(300).request([Act(Open(0))]).request([Undo]).wait(500);
    let mut game = game.restart(default());
    game.request([Pause(false), Act(Open(2)), Act(Open(3)), Act(Open(4))]);
    assert_eq!(game.phase(), Phase::Won);
    let book = game.file(Filing::Browse).get::<Archive>().book.clone().unwrap();
    assert_eq!(book.records.iter().map(|it| (it.tally.won, it.tally.time_ms)).collect::<Vec<_>>(), [(false, 300)]);
    assert_eq!(game.file(Filing::Watch(book.records[0].id)).wait(0).wait(299).rows(), ".2./...");
    assert_eq!(game.wait(1).rows(), "X2./..*");
    assert_eq!(game.file(Filing::Browse).get::<Archive>().book.as_ref().unwrap().records.len(), 1);
}

#[test]
fn a_replay_plays_steps_scrubs_and_can_be_taken_over() {
    use viewer::Transport::*;
    let mut game = Headless::new(board(FIELD));
    game.request([Act(Open(0))]);
    let replay = tape(&["00", "*0", "00", "00"], &clicks(&[(0, 3), (1, 1), (0, 0), (1, 0)]));
    game.request([Watch(replay.into()), Act(Open(2)), Transport(Speed(1))]);
    assert_eq!(game.wait(100).rows(), "../.1/11/00");
    assert_eq!(game.wait(200).phase(), Phase::Won);
    assert_eq!(game.request([Transport(Scrub(0.2)), Transport(Step(1))]).rows(), "../../11/00");
    let (page, ..) = game.get::<Coach>().page().unwrap();
    assert!(page.text.to_string().starts_with("Needless guess, 50% a mine") && page.odds.is_some());
    assert_eq!(game.request([Transport(Step(1)), Transport(Step(1)), Transport(Step(-1))]).ms(), 400);
    assert_eq!(game.request([Transport(TakeOver), Act(Open(1))]).wait(50).ms(), 450);
    assert_eq!((game.rows().as_str(), game.get::<Round>().is_assisted()), (".1/.1/11/00", true));
    game.assert_cells_follow_log();
    assert_eq!(game.get::<Saves>().waiting.len(), 1);
}

#[test]
fn the_daily_board_ignores_mods_and_starts_a_streak() {
    let mut game = Headless::new(default());
    game.save_preset("beginner", "width: 4, height: 4, mines: 2, grid: Hex").request([Choose(Options::of_today())]);
    while !game.get::<Round>().is_dealt() {
        game.wait(0);
    }
    let safe: Vec<_> =
        (0..).zip(game.cells()).filter(|(_, cell)| !cell.mine).map(|(cell, _)| Act(Open(cell))).collect();
    assert_eq!(safe.len(), 16 * 16 - 50);
    assert_eq!(game.request(safe).get::<Profile>().days.streak(crate::setup::today()), 1);
    assert_eq!(game.request([NewGame]).get::<Round>().setup.id, "beginner");
}
