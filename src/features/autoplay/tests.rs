//! Watching the solver play.

use super::*;
use crate::{
    app::testing::{Player, no_guess},
    board::Phase,
    content::setup::Options,
    game::CancelDeal,
    logic::rules::Guessing,
};

#[test]
fn the_switch_makes_a_preset_no_guess_and_the_solver_can_be_watched_clearing_it() {
    let mut game = Player::new(Options::of_preset("nostalgia"));
    game.change_settings(|settings| settings.no_guessing = true);
    assert_eq!(game.wait(0).board().rules().guessing, Guessing::Never);
    game.request(ToggleAutoplay);
    for _ in 0..300 {
        game.wait(100);
    }
    assert_eq!((game.phase(), game.app.world().contains_resource::<Autoplay>()), (Phase::Won, false));
}

#[test]
fn it_takes_a_flag_off_its_first_cell() {
    let mut game = Player::new(Options { seed: Some(1), ..Options::of_preset("beginner") });
    let first = first_move(game.board().rules());
    game.request(Action::Flag(first)).request(ToggleAutoplay).wait(100).wait(100).wait(100);
    assert!(!game.cells()[first as usize].covered);
}

#[test]
fn cancelling_its_deal_stops_it() {
    let mut game = Player::new(no_guess((100, 100), 2_000));
    game.answer_late([true, false]).request(ToggleAutoplay).wait(100).wait(100);
    assert!(game.board().dealing_for.is_some());
    game.submit(CancelDeal).wait(100).wait(100);
    assert!(game.board().dealing_for.is_none() && !game.app.world().contains_resource::<Autoplay>());
}

#[test]
fn it_leaves_a_flag_that_the_player_sets_before_it_does() {
    let mut game = Player::new(Options { seed: Some(3), ..Options::of_preset("gentle") });
    game.request(Action::Open(40)).request(ToggleAutoplay);
    let waiting =
        |game: &Player| game.get::<Autoplay>().plan.iter().find(|it| matches!(it.0, Action::Flag(_))).copied();
    let (flag, _) = (0..20).find_map(|_| waiting(game.wait(30))).unwrap();
    game.request(flag);
    for _ in 0..10 {
        assert_eq!(game.wait(100).cells()[flag.cell().unwrap() as usize].mark, Mark::Flag);
    }
}
