//! The daily board, its tries and its streak.

use bevy::prelude::*;

use crate::{
    app::testing::Player,
    content::setup::Options,
    game::{ChooseGame, Explain, GameInfo, GameStoreClient, NewGame, SameBoard, WatchReplay},
    logic::{
        replay::{Grade, Review},
        rules::Action::*,
    },
    platform::calendar::today,
};

#[test]
fn the_daily_board_ignores_mods_and_starts_a_streak() {
    let mut game = Player::new(default());
    game.save_preset("beginner", "width: 4, height: 4, mines: 2, grid: Hex").request(ChooseGame(Options::of_today()));
    while !game.board().is_dealt() {
        game.wait(0);
    }
    assert_eq!(game.cells_where(false).len(), 16 * 16 - 50);
    assert_eq!(game.win().get::<GameStoreClient>().days.streak(today()), 1);
    assert_eq!(game.request(NewGame).main::<GameInfo>().setup.id, "beginner");
}

#[test]
fn help_and_tries_belong_to_the_days_board_and_no_other_way_to_it_adds_anything() {
    let line = |game: &Player| game.get::<GameStoreClient>().days.line_to_share(today()).map(String::from);
    let mut game = Player::new(Options { daily: today().pred_opt(), ..default() });
    assert_eq!(game.wait(0).win().get::<GameStoreClient>().days.streak(today()), 0);

    game.request(ChooseGame(Options::of_today())).wait(0).queue(Open(136)).request(Explain);
    let replay = game.replay();
    game.request(WatchReplay::one(replay)).click("Take over").win();
    assert_eq!(line(game.request(SameBoard).win()), None);

    game.queue(ChooseGame(Options::of_today())).queue(SameBoard).queue(Open(136)).request(SameBoard).wait(0);
    let mut game = game.restart(Options::of_today());
    assert!(line(game.wait(0).win()).unwrap().ends_with("on try 3, with help. Streak: 1."));
}

#[test]
fn a_daily_board_says_where_to_begin_and_a_first_click_elsewhere_is_a_needless_guess() {
    let mut player = Player::new(Options { daily: "2026-12-25".parse().ok(), ..default() });
    while player.board().dealing_for.is_some() {
        player.settle();
    }
    assert!(player.settle().words().contains("Begin on the marked cell") && player.words().contains("2026-12-25"));
    assert!(player.mouse(0, 0, "Ll").settle().words().contains("A needless guess"));
    assert_eq!(
        Review::of(&player.watch_own_game().main::<GameInfo>().watched.clone().unwrap()).moves[0].grade,
        Grade::NeedlessGuess
    );
    assert!(player.keys("Esc").settle().words().contains("Same board"));
}

#[test]
fn only_the_button_that_has_copied_says_so() {
    let mut game = Player::new(Options::of_today());
    while !game.board().is_dealt() {
        game.wait(0);
    }
    game.win().settle().keys("s").settle().copy_with("Share");
    game.app.world_mut().resource_mut::<super::JustCopied>().is_copied = true;
    let words = game.settle().words();
    assert!(words.contains("Copied") && words.contains("Copy a race link"), "{words}");
}
