//! The game goes on while the solver works, and takes only the answers that are still true.

use crate::{
    logic::{
        generate::Dealer,
        message::say,
        replay::tests::{clicks, replay},
        rules::{Action::*, Cell, Guessing},
    },
    play::{
        Request::{Help, *},
        testing::{Headless, board},
        *,
    },
    thinking::Question,
};

fn no_guess(size: (u64, u64), mines: u64) -> Options {
    Options { size: Some(size), mines: Some(mines), guessing: Some(Guessing::Never), ..default() }
}

/// One frame, without waiting for the solver.
fn ask(game: &mut Headless, requests: impl IntoIterator<Item = Request>) -> &mut Headless {
    game.app.world_mut().resource_mut::<Requests>().extend(requests);
    game.app.update();
    game
}

fn cells_where(game: &mut Headless, mine: bool) -> Vec<Cell> {
    (0..).zip(game.cells()).filter(|(_, state)| state.mine == mine).map(|(cell, _)| cell).collect()
}

#[test]
fn a_hopeless_search_can_be_cancelled_and_otherwise_ends_in_a_message() {
    let mut game = Headless::new(no_guess((2, 1000), 301));
    assert!(ask(&mut game, [Act(Open(0)), Act(Open(9))]).get::<Round>().search.is_some());
    assert!(ask(&mut game, [CancelDeal]).get::<Round>().search.is_none() && game.phase() == Phase::Ready);
    assert!(game.get::<Thinker>().is_idle());
    game.request([Choose(no_guess((2, 6), 3)), Act(Open(0))]);
    while game.get::<Round>().search.is_some() {
        game.wait(0);
    }
    assert_eq!((game.phase(), game.get::<Profile>().notices.last()), (Phase::Ready, Some(&say!("no-fair-board"))));
}

#[test]
fn a_cancelled_search_never_lends_its_board_to_another_first_click() {
    let mut game = Headless::new(Options { seed: Some(1), ..no_guess((60, 50), 450) });
    game.answer_late([true, false]).request([Act(Open(0))]).request([CancelDeal, Act(Open(1_530))]);
    game.answer_late([false; 2]).wait(0).wait(0);
    let wanted = Dealer::new(game.get::<Round>().rules(), 1, 1_530).finish().unwrap();
    assert_eq!((cells_where(&mut game, true), game.phase()), (wanted, Phase::Playing));
}

#[test]
fn moves_are_made_while_a_hint_is_out_on_a_ragged_frontier() {
    let mut game = Headless::new(Options { size: Some((50, 50)), mines: Some(600), seed: Some(1), ..default() });
    let safe = cells_where(game.request([Act(Open(0))]), false);
    game.request(safe.iter().step_by(3).map(|&cell| Act(Open(cell))));
    let mine = cells_where(game.answer_late([true, false]), true)[0];
    assert_eq!(game.request([Help(coach::Help::Hint), Act(Flag(mine))]).get::<Round>().game.mines_left(), 599);
    assert!(game.answer_late([false; 2]).wait(0).get::<Coach>().page().is_some());
}

#[test]
fn leaving_a_replay_or_closing_a_hint_withdraws_its_question() {
    let mut game = Headless::new(board("*../..*"));
    game.answer_late([true, false]).request([Act(Open(1))]);
    let replay = Watch(replay(&["*00"], &clicks(&[(1, 0)])).into());
    for (asking, leaving) in [(Help(coach::Help::Hint), Help(coach::Help::CloseHint)), (replay, Leave)] {
        assert!(!game.request([asking]).get::<Thinker>().is_idle());
        assert!(game.request([leaving]).get::<Thinker>().is_idle());
    }
}

#[test]
fn a_panic_of_the_solver_is_told_and_the_next_question_is_answered() {
    let mut game = Headless::new(board("*../..*"));
    let world = game.request([Act(Open(1))]).app.world_mut();
    world.resource_scope(|world, mut thinker: Mut<Thinker>| thinker.ask(Question::Ruling(Open(99)), world.resource()));
    assert_eq!(game.wait(0).get::<Profile>().notices, [say!("solver-failed")]);
    assert!(game.request([Help(coach::Help::Hint)]).get::<Coach>().page().is_some());
}

#[test]
fn a_no_guess_board_shows_its_proof_at_any_moment_and_after_a_loss() {
    let mut game = Headless::new(Options { seed: Some(3), ..no_guess((12, 9), 22) });
    let proven = |game: &mut Headless| {
        let mut pages =
            (0..30).filter_map(|_| Some(game.request([Help(coach::Help::Hint)]).get::<Coach>().page()?.0.clone()));
        pages.find(|page| !page.focus.is_empty() && page.cells().count() > page.focus.len()).is_some()
    };
    let safe = cells_where(game.request([Act(Open(50))]), false);
    let mine = cells_where(&mut game, true)[0];
    for cell in safe.into_iter().step_by(10) {
        assert!(proven(game.request([Act(Open(cell))])));
        assert_eq!(game.request([Act(Open(mine))]).phase(), Phase::Lost);
        assert!(proven(&mut game));
        game.request([Undo]);
    }
}

#[test]
fn on_a_large_board_moves_wait_for_their_ruling_and_stale_odds_never_show() {
    let rows = format!("*{}{}", ".".repeat(59), format!("/{}", ".".repeat(60)).repeat(49)).replacen("/.", "/*", 1);
    let mut game = Headless::new(Options { guessing: Some(Guessing::Punished), ..board(&rows) });
    game.request([Act(Open(1)), Help(coach::Help::ToggleOdds)]);
    assert_eq!(game.get::<Coach>().odds.as_ref().unwrap().percent(0), 40);
    // The 2 has both mines, so the rest is safe and its own neighbours are needless guesses.
    assert!(game.answer_late([true, false]).request([Act(Open(2)), Act(Flag(100))]).rows().starts_with(".2.."));
    assert_eq!(game.answer_late([false; 2]).wait(0).wait(0).phase(), Phase::Lost);
    assert!(game.get::<Coach>().odds.is_none() && game.get::<Coach>().verdict.is_some());
    game.assert_cells_follow_log();
}
