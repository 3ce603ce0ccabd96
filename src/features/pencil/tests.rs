//! Pencil marks risk nothing, and are a part of the game like any move.

use crate::{
    app::testing::{FIELD, Player},
    board::Phase,
    content::setup::Options,
    game::Undo,
    logic::rules::Mark,
    testing::board,
};

fn marks(game: &mut Player) -> Vec<(usize, Mark)> {
    game.cells().iter().map(|state| state.mark).enumerate().filter(|&(_, mark)| mark != Mark::None).collect()
}

#[test]
fn with_the_pencil_out_no_click_opens_or_flags() {
    let mut game = Player::new(board(FIELD));
    game.mouse(0, 0, "Ll").keys("c").mouse(1, 1, "Ll").mouse(2, 0, "Rr").mouse(3, 0, "RrRr").settle();
    assert_eq!(marks(&mut game), [(2, Mark::PencilMine), (5, Mark::PencilSafe)]);
    assert_eq!((game.phase(), game.rows(), game.board().mines_left()), (Phase::Playing, "1.../..../....".into(), 2));

    game.click("Rub out");
    assert_eq!(marks(&mut game), []);
    game.keys("Esc").settle().mouse(1, 1, "Rr").settle();
    assert_eq!(marks(&mut game), [(5, Mark::Flag)]);
    game.assert_cells_follow_log();
}

#[test]
fn marks_outlast_a_restart_and_can_be_undone_and_a_new_game_puts_the_pencil_away() {
    let mut game = Player::new(board(FIELD));
    game.mouse(0, 0, "Ll").keys("c").mouse(1, 1, "Rr").mouse(2, 0, "Ll").settle().submit(Undo).wait(5_000).wait(0);
    assert_eq!(marks(&mut game.restart(Options::default())), [(5, Mark::PencilMine)]);

    let mut game = Player::new(board(FIELD));
    game.mouse(0, 0, "Ll").keys("c F2").settle().mouse(0, 0, "Ll").settle();
    assert_eq!(game.rows(), "1.../..../....");
}

#[test]
fn the_auto_player_does_not_take_up_the_pencil() {
    let mut game = Player::new(Options { seed: Some(1), ..Options::of_preset("heavy") });
    game.keys("c").settle().click("Menu").click("Watch");
    (0..200).for_each(|_| _ = game.wait(100));
    assert_eq!(game.phase(), Phase::Won);
}

#[test]
fn the_pencil_puts_a_hint_away_so_that_its_card_shows() {
    let mut game = Player::new(board(FIELD));
    assert!(game.mouse(0, 0, "Ll").keys("h").settle().keys("c").settle().words().contains("Rub out"));
}
