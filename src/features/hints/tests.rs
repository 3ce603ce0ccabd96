//! Hints and verdicts, also while the solver is slow to answer.

use bevy::prelude::*;

use crate::{
    app::testing::{Player, no_guess},
    board::{Phase, Queued},
    content::setup::Options,
    game::{Advice, CloseExplanation, Explain, ExplainAgain, Undo},
    logic::rules::Action::{self, *},
    testing::board,
};

#[test]
fn moves_are_made_while_a_hint_is_out_on_a_ragged_frontier() {
    let mut game = Player::new(Options { size: Some((50, 50)), mines: Some(600), seed: Some(1), ..default() });
    let safe = game.request(Open(0)).cells_where(false);
    safe.into_iter().step_by(3).for_each(|cell| _ = game.queue(Open(cell)));
    game.wait(0);
    let mine = game.answer_late([true, false]).cells_where(true)[0];
    assert_eq!(game.queue(Explain).request(Flag(mine)).board().game.mines_left(), 599);
    assert!(game.answer_late([false; 2]).wait(0).get::<Advice>().page().is_some());
}

#[test]
fn a_no_guess_board_shows_its_proof_at_any_moment_and_after_a_loss() {
    let mut game = Player::new(Options { seed: Some(3), ..no_guess((12, 9), 22) });
    let proven = |game: &mut Player| {
        let mut pages = (0..30).filter_map(|_| Some(game.request(Explain).get::<Advice>().page()?.clone()));
        pages.find(|page| !page.clues.is_empty() && page.safe.len() + page.mines.len() > 0).is_some()
    };
    let safe = game.request(Open(50)).cells_where(false);
    let mine = game.cells_where(true)[0];
    for cell in safe.into_iter().step_by(10) {
        assert!(proven(game.request(Open(cell))));
        assert_eq!(game.request(Open(mine)).phase(), Phase::Lost);
        assert!(proven(&mut game));
        game.request(Undo);
    }
}

#[test]
fn hints_prove_their_way_through_a_hexagonal_torus() {
    let mut player = Player::new(Options { seed: Some(2), start: Some((0, 0)), ..Options::of_preset("trial") });
    player.save_preset("trial", "width: 8, height: 6, mines: 9, grid: Hex, wrap: true, guessing: Never");
    player.settle().mouse(0, 0, "Ll").settle();
    while player.phase() == Phase::Playing {
        let safe = (0..30).find_map(|_| player.keys("h").settle().get::<Advice>().page()?.safe.first().copied());
        player.request(Action::Open(safe.unwrap()));
    }
    assert_eq!(player.phase(), Phase::Won);
}

#[test]
fn a_hint_that_was_closed_or_overtaken_by_a_move_never_shows() {
    for overtaking in [Queued::from(CloseExplanation), Open(3).into()] {
        let mut game = Player::new(board("*../..*"));
        assert!(game.answer_late([true, false]).request(Open(1)).request(Explain).get::<Advice>().is_awaited());
        assert!(!game.request(overtaking).answer_late([false; 2]).wait(0).get::<Advice>().is_open());
    }
}

#[test]
fn pages_turn_back_as_well_as_forward() {
    let mut game = Player::new(board("*..*..*/......./S......"));
    game.request(Open(14));
    for (key, wanted) in [("h", 1), ("Backspace", 1), ("h", 2), ("h", 3), ("Backspace", 2), ("Backspace", 1)] {
        assert_eq!(game.keys(key).settle().get::<Advice>().page_number(), Some((wanted, 3)));
    }
}

#[test]
fn a_hint_is_about_where_the_player_last_played() {
    for (last_played, safe) in [(14, 2), (20, 4)] {
        let mut game = Player::new(board("*..*..*/......./......."));
        game.request(Open(last_played)).request(Explain).request(Explain).request(Explain);
        assert_eq!(game.get::<Advice>().page().unwrap().safe, [safe]);
    }
}

#[test]
fn a_hint_outlasts_a_flag_that_it_led_to_and_no_other() {
    let mut game = Player::new(board("..../..../..*."));
    game.request(Open(0)).request(Explain).request(Explain).request(Explain);
    assert_eq!(game.request(Flag(10)).get::<Advice>().page().unwrap().mines, [10]);
    assert!(game.request(ExplainAgain).get::<Advice>().doubted_flags().contains(&10));
    assert!(!game.request(Flag(11)).get::<Advice>().is_open());
    assert!(game.request(Explain).words().contains("This flag is wrong"));
    assert!(!game.request(Flag(11)).get::<Advice>().is_open());
}

#[test]
fn a_chord_on_a_wrong_flag_is_blamed_on_the_flag() {
    let mut game = Player::new(board("..../..../..*."));
    assert!(game.request(Open(0)).request(Flag(11)).request(Chord(7)).settle().words().contains("A wrong flag"));
    let verdict = game.get::<Advice>().verdict.as_ref().unwrap();
    assert_eq!((&verdict.pages[0].focus[..], &verdict.opened[..]), (&[11][..], &[10][..]));
}

#[test]
fn the_counter_is_read_as_it_stands_while_the_shown_mines_are_flagged() {
    let mut game = Player::new(board("*.*/.*./.*."));
    [3, 5, 8].into_iter().for_each(|cell| _ = game.request(Open(cell)));
    let page = |game: &mut Player| game.get::<Advice>().page().unwrap().clone();
    while page(game.request(Explain)).mines_left.is_none() {}
    assert!(page(&mut game).text.to_string().starts_with("Subtract the mines marked here"));
    assert_eq!(
        page(game.request(Flag(4)).request(Flag(7))).text.to_string(),
        "The counter says that 2 mines are left."
    );
    assert!(page(game.request(Flag(7))).text.to_string().starts_with("Subtract"));
}

#[test]
fn a_verdict_keeps_the_counter_as_it_was_before_the_last_life() {
    let mut game = Player::new(Options { seed: Some(1), ..Options::of_preset("trial") });
    game.save_preset("trial", "width: 9, height: 9, mines: 20, on_mine: Lives(2)");
    let mines = game.settle().request(Open(0)).cells_where(true);
    assert_eq!(game.request(Open(mines[0])).request(Open(mines[1])).settle().phase(), Phase::Lost);
    assert_eq!(game.request(Explain).get::<Advice>().open_verdict().unwrap().counter, 19);
}

#[test]
fn no_page_turns_behind_a_pause() {
    let mut game = Player::new(board("*..*..*/......./S......"));
    game.request(Open(14)).request(Explain).request(Explain).keys("p").settle();
    assert_eq!(game.request(Explain).get::<Advice>().page_number(), Some((2, 3)));
    assert_eq!(game.request(ExplainAgain).get::<Advice>().page_number(), Some((2, 3)));
}
