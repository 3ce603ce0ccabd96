//! What is recorded, how it counts, and what an export carries.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::{FIELD, Player},
    board::Phase,
    content::setup::Options,
    game::{GameInfo, GameStoreClient, NewGame, Pause, Undo},
    game_store::{Practice, StoreCommand, service::Transfer},
    logic::rules::Action::*,
    notices::Notices,
    platform::current::Upload,
    testing::board,
};

/// Wins a fresh game in `ms`, with the keys `midway` pressed after the first open.
fn win(game: &mut Player, ms: u64, midway: &str) -> Option<u64> {
    game.request(Open(0)).wait(ms).keys(midway).settle().request(Open(0));
    assert_eq!(game.queue_win().request(NewGame).phase(), Phase::Ready);
    assert!(game.records().iter().any(|record| record.tally.won));
    let setup = &game.main::<GameInfo>().setup;
    game.get::<GameStoreClient>().best_time(&setup.id, &setup.rules)
}

#[test]
fn only_unassisted_wins_set_best_times_and_those_last() {
    let mut game = Player::new(Options { seed: Some(1), ..Options::of_preset("expert") });
    assert_eq!(win(&mut game, 10, "t"), None);
    assert_eq!(win(&mut game, 10, "p p"), None);
    assert_eq!(win(&mut game, 500, "t"), Some(500));
    assert_eq!(win(&mut game, 10, "F3"), Some(500));
    assert_eq!(win(&mut game.relaunch(default()), 900, "t"), Some(500));
}

#[test]
fn any_help_makes_a_game_practice() {
    let mut game = Player::new(Options::of_preset("expert"));
    for (key, reason) in [("h", Practice::Hint), ("u", Practice::Undo), ("o", Practice::Odds)] {
        assert_eq!(win(&mut game, 10, key), None);
        assert!(game.records().iter().any(|record| record.standing.practice.first_reason() == Some(reason)));
    }
}

fn export(game: &mut Player) -> Upload {
    let folder = game.submit(RecordsCommand::Export).wait(0).store.path("exports");
    Upload(folder.read_dir().unwrap().next().unwrap().unwrap().path())
}

fn import(game: &mut Player, upload: Upload) -> &mut Player {
    game.app.world_mut().resource_mut::<GameStoreClient>().start_transfer(Transfer::Import(upload));
    game.wait(0)
}

#[test]
fn a_game_counts_once_however_often_it_is_taken_back_and_its_replay_opens() {
    let mut game = Player::new(board("*../..*"));
    game.request(Open(1)).wait(300).request(Open(0)).request(Undo).wait(500);
    let mut game = game.restart(default());
    game.queue(Pause(false)).queue(Open(2)).queue(Open(3)).request(Open(4));
    assert_eq!(game.phase(), Phase::Won);
    let records = game.records();
    assert_eq!(records.iter().map(|it| (it.tally.won, it.tally.time_ms)).collect::<Vec<_>>(), [(false, 300)]);
    assert_eq!(game.submit(RecordsCommand::Watch(records[0].clone().into())).wait(0).wait(299).rows(), ".2./...");
    assert_eq!(game.wait(1).rows(), "X2./..*");
    assert_eq!(game.records().len(), 1);
}

#[test]
fn a_finished_game_never_comes_back_from_an_export_or_a_save_that_was_left() {
    for is_taken_back in [false, true] {
        let mut game = Player::new(board(FIELD));
        game.request(Open(0));
        if is_taken_back {
            game.request(Open(5)).request(Undo);
        }
        let (upload, save) =
            (export(&mut game), game.store.list("games/saves").into_iter().find(|it| it.ends_with("log")).unwrap());
        let text = game.store.read(&save).unwrap();
        import(game.win(), upload).store.write(&save, text).unwrap();
        let mut game = game.restart(board(FIELD));
        assert_eq!((game.phase(), game.games_waiting(), game.records().len()), (Phase::Ready, 0, 1));
    }
}

#[test]
fn a_best_in_one_window_is_known_to_another_that_was_open_already() {
    let mut first = Player::new(Options::of_preset("expert"));
    let mut second = first.relaunch(Options::of_preset("expert"));
    let is_best = |game: &mut Player, ms| {
        game.request(Open(0)).wait(ms).win();
        game.get::<GameStoreClient>().recorded(game.main()).unwrap().bests.time
    };
    assert_eq!([is_best(&mut first, 9_000), is_best(&mut second, 13_000)], [true, false]);
}

#[test]
fn games_that_cannot_be_written_wait_in_sight_and_are_written_later() {
    let mut game = Player::new(board(FIELD));
    game.store.write("games/replays", "in the way").unwrap();
    game.request(Open(0)).win().request(NewGame);
    game.request(Open(0)).win();
    assert_eq!((game.get::<GameStoreClient>().unwritten, game.get::<Notices>().len()), (2, 1));
    assert_eq!(game.store.list("games/saves").iter().filter(|key| key.ends_with("log")).count(), 2);
    std::fs::remove_file(game.store.path("games/replays")).unwrap();
    assert_eq!((game.wait(5_000).get::<GameStoreClient>().unwritten, game.records().len()), (0, 2));
    assert_eq!(game.games_waiting(), 0);
}

#[test]
fn an_import_speaks_the_language_that_it_brings() {
    let mut there = Player::new(default());
    there.change_settings(|settings| settings.language = Some("zh".into()));
    let upload = export(&mut there);
    assert!(import(&mut Player::new(default()), upload).get::<Notices>()[0].to_string().contains("导入"));
}

#[test]
fn the_records_name_rules_in_words_and_an_abandoned_game_ends_a_streak() {
    let mut player = Player::new(Options::of_preset("summit"));
    player.mouse(9, 9, "Ll").settle();
    player.win();
    player.keys("F2").settle().mouse(9, 9, "Ll").settle().keys("p F2 r").settle().ask_store(StoreCommand::Refresh);
    let words = player.settle().words();
    for wanted in ["30×20, 130 mines · no guessing", "Won 1 of 2", "0\nIn a row; longest\u{a0}1", "Abandoned"] {
        assert!(words.contains(wanted), "{wanted}: {words}");
    }
}

#[test]
fn in_the_editor_the_records_are_those_of_the_usual_game() {
    let mut player = Player::new(default());
    player.keys("Esc").settle().click("Make a puzzle").settle().keys("r").settle();
    assert!(player.settle().words().contains("Beginner\n9×9, 10 mines"));
}
