use crate::{app::testing::Player, content::setup::Options, game::NewGame};

#[test]
fn a_walk_names_its_goal_and_says_why_a_click_leads_nowhere_until_the_next_step() {
    let mut game = Player::new(Options { seed: Some(1), ..Options::of_preset("mines-1987") });
    assert!(game.words().contains("Walk to the star."));
    assert!(game.mouse(7, 7, "Ll").settle().words().contains("more than a step away"));
    assert!(!game.mouse(1, 0, "Rr").settle().words().contains("more than a step away"));
    assert!(game.mouse(1, 0, "Ll").settle().words().contains("does not step on a flag"));
    assert!(!game.request(NewGame).words().contains("does not step"));
}
