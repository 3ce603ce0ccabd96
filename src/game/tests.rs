//! The game around the board: dealing, the clock, undoing, presets that change, and variants.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    advice::Advice,
    chosen_game::ChosenGame,
    play_commands::{CancelDeal, ChooseGame, NewGame, Pause, SameBoard, Undo},
};
use crate::{
    app::testing::{Player, no_guess},
    board::{Phase, Queued},
    content::setup::Options,
    logic::{
        generate::Dealer,
        message::say,
        rules::{Action::*, Guessing},
    },
    notices::Notices,
    platform::clock::Now,
    testing::board,
};

#[test]
fn flags_placed_before_the_deal_stay_and_do_not_use_up_the_safe_click() {
    let options = Options { size: Some((5, 4)), mines: Some(19), ..default() };
    let mut game = Player::new(options);
    game.queue(Flag(0)).queue(Open(0)).request(Open(19));
    assert_eq!((game.phase(), game.ms()), (Phase::Won, 0));
}

#[test]
fn the_clock_runs_from_the_first_open_and_stands_while_paused_asking_or_over() {
    let mut game = Player::new(Options { preset: Some("nostalgia".into()), ..board("*../..*") });
    assert_eq!(game.request(Flag(2)).wait(900).request(Open(1)).wait(100).ms(), 100);
    game.queue(Pause(true)).request(Open(3)).wait(5_000);
    assert_eq!((game.phase(), game.ms(), game.rows().as_str()), (Phase::Paused, 100, ".2F/..."));
    assert_eq!(game.request(Pause(false)).wait(20).request(Open(0)).wait(700).phase(), Phase::Asking);
    game.request(GoOn).wait(3).queue(Open(0)).request(GiveUp).wait(50);
    assert_eq!((game.phase(), game.ms()), (Phase::Lost, 123));
}

#[test]
fn the_same_board_comes_again_and_a_new_game_differs() {
    let mut game = Player::new(Options::of_preset("expert"));
    let mut mines_after = |request: Queued| {
        game.queue(request).request(Open(40)).cells().iter().map(|state| state.mine).collect::<Vec<_>>()
    };
    let first = mines_after(NewGame.into());
    assert_eq!(mines_after(SameBoard.into()), first);
    assert_ne!(mines_after(NewGame.into()), first);
}

#[test]
fn an_edit_deals_an_untouched_board_again_and_waits_for_any_other() {
    let mut game = Player::new(Options::of_preset("trial"));
    assert!(game.get::<ChosenGame>().problem.is_some());
    assert_eq!(game.save_preset("trial", "width: 3, height: 1, mines: 1").rows(), "...");
    assert_eq!(game.save_preset("trial", "width: ").rows(), "...");
    assert_eq!(game.request(Flag(0)).save_preset("trial", "width: 2, height: 2, mines: 1").rows(), "F..");
    assert_eq!(game.request(NewGame).rows(), "../..");
    assert!(game.get::<ChosenGame>().problem.is_none());
}

#[test]
fn undo_goes_back_out_of_a_loss_and_past_a_rescue() {
    let mut game = Player::new(Options { guessing: Some(Guessing::Rescued), ..board("*./..") });
    let before = game.request(Open(3)).cells();
    assert_eq!(game.request(Open(0)).rows(), "1./.1");
    assert_eq!(game.request(Undo).cells(), before);

    let mut game = Player::new(board("*./.."));
    game.request(Open(3)).wait(50).request(Open(0)).wait(500);
    assert_eq!(game.get::<Advice>().verdict.as_ref().unwrap().summary.to_string(), "A forced guess, 33% a mine");
    assert_eq!((game.request(Undo).wait(7).ms(), game.phase(), game.rows().as_str()), (57, Phase::Playing, "../.1"));
    assert!(game.get::<Advice>().verdict.is_none());
    assert_eq!(game.queue(Undo).request(Undo).phase(), Phase::Ready);
}

fn variant(fields: &str, rows: &str) -> Player {
    let mut game = Player::new(default());
    game.save_preset("trial", &format!("width: 9, height: 9, mines: 1, {fields}"));
    game.request(ChooseGame(Options { preset: Some("trial".into()), ..board(rows) }));
    assert_eq!(game.get::<ChosenGame>().problem, None);
    game
}

#[test]
fn a_walker_opens_one_near_cell_at_a_time_and_wins_at_the_goal() {
    let mut game = variant("goal: Cross(from: (0, 0), to: (3, 2)), clues: Underfoot", "...*/..../*...");
    assert_eq!((game.rows().as_str(), game.phase()), ("0.../..../....", Phase::Ready));
    game.queue(Open(11)).queue(Flag(1)).queue(Open(1)).queue(Open(5)).request(Chord(5));
    assert_eq!(game.rows(), "_F../.1../....");
    assert_eq!(game.queue(Open(10)).queue(Open(0)).queue(Undo).request(Open(0)).rows(), "0F../._../....");
    assert_eq!(game.queue(Open(5)).queue(Open(10)).request(Open(11)).phase(), Phase::Won);
    game.assert_cells_follow_log();
}

#[test]
fn a_field_with_every_route_mined_is_lost_once_that_is_proven() {
    let mut game = variant("goal: Cross(from: (0, 0), to: (4, 1), sure_route: false)", "...*./...*.");
    assert_eq!(game.request(Open(1)).phase(), Phase::Playing);
    assert_eq!(game.request(Open(2)).board().game.forfeit(), Some(crate::logic::rules::Forfeit::Blocked));
}

#[test]
fn time_runs_out_at_its_limit_and_no_late_click_counts() {
    let mut game = variant("time_limit: 2", "..../.*..");
    assert_eq!(game.request(Open(0)).wait(1_999).phase(), Phase::Playing);
    game.app.insert_resource(Now::Fixed(std::time::Duration::from_secs(3)));
    assert_eq!((game.request(Open(1)).ms(), game.rows().as_str()), (2_000, "1.../.*.."));
    assert_eq!((game.request(Undo).phase(), game.rows().as_str()), (Phase::Lost, "1.../.*.."));
}

#[test]
fn a_hopeless_search_can_be_cancelled_and_otherwise_ends_in_a_message() {
    let mut game = Player::new(no_guess((2, 1000), 301));
    game.queue(Open(0)).queue(Open(9)).queue(Pause(true)).queue(Open(11)).app.update();
    assert!(game.board().dealing_for.is_some());
    game.app.world_mut().trigger(CancelDeal);
    assert_eq!((game.wait(0).board().dealing_for, game.phase(), game.get::<Notices>().len()), (None, Phase::Ready, 0));
    game.queue(ChooseGame(no_guess((2, 6), 3))).request(Open(0));
    while game.board().dealing_for.is_some() {
        game.wait(0);
    }
    assert_eq!((game.phase(), game.get::<Notices>().last()), (Phase::Ready, Some(&say!("no-fair-board"))));
}

#[test]
fn a_cancelled_search_never_lends_its_board_to_another_first_click() {
    let mut game = Player::new(Options { seed: Some(1), ..no_guess((60, 50), 450) });
    game.answer_late([true, false]).request(Open(0)).submit(CancelDeal).request(Open(1_530));
    game.answer_late([false; 2]).wait(0).wait(0);
    let wanted = Dealer::new(game.board().rules(), 1, 1_530).finish().unwrap();
    assert_eq!((game.cells_where(true), game.phase()), (wanted.mines, Phase::Playing));
}

#[test]
fn a_click_on_the_window_before_its_first_board_opens_nothing() {
    let mut player = Player::extended(|app| {
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let click = [ButtonState::Pressed, ButtonState::Released]
            .map(|state| WindowEvent::from(MouseButtonInput { button: MouseButton::Left, state, window }));
        let position = Vec2::new(640.0, 360.0);
        app.world_mut().write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
        app.world_mut().write_message_batch(click);
    });
    assert_eq!(player.phase(), Phase::Ready);
    assert_ne!(player.buttons("Ll").settle().phase(), Phase::Ready);
}
