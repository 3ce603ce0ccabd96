//! Watching the solver play.

use super::*;
use crate::{app::testing::Player, board::Phase, content::setup::Options, logic::rules::Guessing};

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
