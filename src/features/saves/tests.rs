//! Games that are left, and taken up again.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::{FIELD, Player},
    board::Phase,
    content::setup::Options,
    game::{ChooseGame, GameInfo, NewGame, Pause, ReturnToGame},
    game_store::Practice,
    logic::{
        message::say,
        rules::Action::{self, *},
    },
    notices::Notices,
    testing::board,
};

#[test]
fn a_game_resumes_paused_for_the_same_options_or_none_and_outlasts_another() {
    let mut first = Player::new(board(FIELD));
    first.queue(Open(0)).request(Flag(5)).wait(2_500);
    let mut other = first.restart(Options::of_preset("expert"));
    assert_eq!((other.phase(), other.games_waiting()), (Phase::Ready, 1));
    other.request(NewGame);
    let mut game = other.restart(board(FIELD));
    assert_eq!((game.phase(), game.ms()), (Phase::Paused, 2_500));
    let mut game = game.restart(default());
    assert_eq!(game.request(Pause(false)).wait(100).ms(), 2_600);
    assert_eq!((game.rows().as_str(), game.practice()), ("1.../.F../....", Some(Practice::KnownBoard)));
    game.request(NewGame);
    assert_eq!(game.restart(default()).phase(), Phase::Ready);
}

#[test]
fn a_game_that_went_on_after_a_mine_comes_back_playable() {
    let mut game = Player::new(Options { preset: Some("nostalgia".into()), ..board(FIELD) });
    game.request(Open(5)).wait(500);
    let mut game = game.restart(default());
    assert_eq!(game.request(Pause(false)).phase(), Phase::Asking);
    game.request(GoOn).wait(1_000);
    let mut game = game.restart(default());
    assert_eq!(game.queue(Pause(false)).request(Open(0)).wait(7).ms(), 1_007);
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn choosing_another_game_leaves_this_one_waiting_and_no_two_windows_share_one() {
    let mut game = Player::new(board(FIELD));
    game.request(Open(0)).wait(500);
    assert_eq!(game.relaunch(default()).phase(), Phase::Ready);
    assert_eq!(game.request(ChooseGame(Options::of_preset("hex"))).phase(), Phase::Ready);
    assert_eq!(game.request(ChooseGame(board(FIELD))).phase(), Phase::Paused);
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn a_damaged_save_is_set_aside_and_told_once() {
    let mut game = Player::new(board(FIELD));
    game.store.write("games/saves/1.log", "save 1 00 1 AAAA").unwrap();
    let mut game = game.restart(default());
    assert_eq!(game.get::<Notices>().len(), 1);
    let game = game.restart(default());
    assert!(game.get::<Notices>().is_empty() && game.store.contains("games/damaged/1.log"));
}

#[test]
fn a_save_grows_by_what_changed() {
    let mut game = Player::new(Options { size: Some((300, 300)), mines: Some(30_000), ..default() });
    let size = |game: &mut Player| {
        game.store.list("games/saves").iter().map(|key| game.store.read(key).unwrap().len()).sum::<usize>()
    };
    let before = size(game.request(Open(0)));
    let after = size(game.request(Flag(45_000)).wait(1_000));
    assert!(before > 10_000 && (1..400).contains(&(after - before)), "{before} {after}");
}

#[test]
fn only_a_new_game_discards_one_and_it_then_counts_as_abandoned() {
    let mut game = Player::new(default());
    let fields = "width: 9, height: 9, mines: 60";
    game.save_preset("trial", fields).queue(ChooseGame(Options::of_preset("trial"))).request(Open(0)).wait(0);
    let id = game.main::<GameInfo>().id;
    game.queue(ChooseGame(Options::of_preset("trial"))).request(ReturnToGame);
    assert_eq!((game.main::<GameInfo>().id, game.phase(), game.practice()), (id, Phase::Playing, None));

    game.save_preset("trial", "width: 8, height: 8, mines: 50").request(ChooseGame(Options::of_preset("trial")));
    assert_eq!((game.phase(), game.games_waiting(), game.records().len()), (Phase::Ready, 1, 0));
    game.queue(NewGame).queue(Resume(id)).queue(Pause(false)).queue(NewGame).request(NewGame).wait(0);
    let records = Vec::from_iter(game.records().iter().map(|it| (it.id, it.abandoned, it.assisted)));
    assert_eq!((records, game.games_waiting()), (vec![(id, true, false)], 0));
}

#[test]
fn a_game_that_is_open_elsewhere_leaves_this_one_as_it_is() {
    let mut first = Player::new(board(FIELD));
    let taken = first.request(Open(0)).main::<GameInfo>().id;
    let mut second = first.relaunch(Options::of_preset("summit"));
    second.request(Open(0)).wait(0).wait(10).request(Resume(taken));
    assert_eq!((second.phase(), second.practice(), second.wait(10).ms()), (Phase::Playing, None, 20));
    assert_eq!(**second.get::<Notices>(), [say!("save-in-use")]);
}

#[test]
fn a_launch_opens_what_was_on_screen_or_what_its_options_name() {
    let shown = |game: &Player| (game.main::<GameInfo>().setup.id.clone(), game.phase());
    let mut game = Player::new(Options::of_preset("beginner"));
    game.queue(ChooseGame(Options::of_preset("summit"))).request(Open(0)).wait(0);
    let mut game = game.restart(Options::of_preset("beginner"));
    assert_eq!(shown(&game), ("beginner".into(), Phase::Ready));
    game.queue(ChooseGame(Options::of_preset("expert"))).queue(Open(0)).request(NewGame).wait(0);
    let mut game = game.restart(default());
    assert_eq!(shown(&game), ("expert".into(), Phase::Ready));
    assert_eq!(shown(&game.restart(Options::of_preset("summit"))), ("summit".into(), Phase::Paused));

    let link = Options { seed: Some(7), start: Some((3, 3)), ..Options::of_preset("expert") };
    let mut game = game.restart(link.clone());
    game.queue(NewGame).request(Open(0));
    let game = game.restart(link);
    assert_eq!((game.phase(), game.board().seed), (Phase::Ready, 7));
}

#[test]
fn a_walk_resumes_where_the_walker_stood() {
    let mut player = Player::new(Options { preset: Some("trial".into()), ..board("..../.*../....") });
    player
        .save_preset("trial", "width: 4, height: 3, mines: 1, goal: Cross(from: (0, 0), to: (3, 2)), clues: Underfoot");
    player.keys("Right Right Left").settle().wait(500);
    let mut resumed = player.restart(default());
    assert_eq!(resumed.queue(Pause(false)).request(Action::Open(2)).rows(), "__1./..../....");
}

#[test]
fn an_unfinished_game_is_offered_with_its_position_and_is_discarded_only_when_confirmed() {
    let mut game = Player::new(board(FIELD));
    game.request(Open(0)).wait(500).request(ChooseGame(Options::of_preset("hex"))).keys("d").settle();
    let positions = &game.get::<GameStoreClient>().positions;
    assert_eq!(Vec::from_iter(positions.values().map(|position| position.count(0))), [Some(1)]);
    assert!(game.words().contains("Continue"));
    game.click("Unfinished games").click("Discard,").click("Cancel");
    assert_eq!(game.games_waiting(), 1);
    assert!(game.click("Discard,").keys("Tab Enter").settle().words().contains("Every game is finished."));
    let records = game.records();
    assert_eq!((game.games_waiting(), records.len()), (0, 1));
    assert!(records[0].abandoned && records[0].tally.time_ms == 500);
}

#[test]
fn a_game_that_another_window_has_or_that_is_gone_is_not_discarded() {
    let mut game = Player::new(board(FIELD));
    let id = game.request(Open(0)).wait(500).main::<GameInfo>().id;
    let mut other = game.relaunch(Options::of_preset("hex"));
    assert!(other.keys("d").settle().ask_store(StoreCommand::Discard(id)).records().is_empty());
    assert!(other.get::<crate::ui::Layers>().dialog.as_ref().unwrap().words().contains("open in another window"));
    assert_eq!(**other.get::<Notices>(), [say!("save-in-use")]);
    game.request(ChooseGame(Options::of_preset("hex")));
    other.ask_store(StoreCommand::Discard(id));
    assert_eq!(game.ask_store(StoreCommand::Discard(id)).records().len(), 1);
}

#[test]
fn a_discard_leaves_the_result_on_screen_and_counts_as_the_latest_game() {
    let mut game = Player::new(board(FIELD));
    let id = game.request(Open(0)).wait(500).main::<GameInfo>().id;
    game.request(ChooseGame(Options::of_preset("beginner"))).request(Open(0)).win();
    // Records are dated by the real clock, to the millisecond.
    let won = calendar::now_ms();
    while calendar::now_ms() == won {}
    assert!(game.ask_store(StoreCommand::Discard(id)).words().contains("New best time"));
    assert_eq!(Vec::from_iter(game.records().iter().map(|record| record.abandoned)), [false, true]);
}
