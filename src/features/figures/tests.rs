//! What the panel tells, and when.

use crate::{
    app::testing::{FIELD, Player},
    content::setup::Options,
    game::Pause,
    logic::{replay::Statistic, rules::Action::*},
    testing::board,
};

fn with_all_figures(options: Options) -> Player {
    let mut player = Player::new(options);
    player.change_settings(|settings| (settings.shows_figures, settings.figures) = (true, Statistic::ALL.into()));
    player
}

#[test]
fn a_ranked_game_shows_its_clicks_and_nothing_of_its_mines_until_it_is_practice() {
    let mut player = with_all_figures(Options::of_preset("expert"));
    player.request(Open(0));
    let mine = player.cells_where(true)[0];
    let words = player.request(Flag(mine)).wait(1_500).words();
    assert!(words.contains("Time\n1.500") && words.contains("Clicks\n1 + 1 + 0"), "{words}");
    assert_eq!(words.matches("\n–").count(), Statistic::ALL.iter().filter(|it| it.tells_of_mines()).count());
    assert!(player.request(Pause(true)).request(Pause(false)).wait(200).words().contains("Effective clicks\n2"));
}

#[test]
fn a_daily_board_tells_nothing_either() {
    let mut player = with_all_figures(Options::of_today());
    assert!(player.settle().request(Open(8 * 16 + 8)).wait(200).words().contains("3BV\n–"));
}

#[test]
fn a_replay_has_the_figures_of_where_it_stands() {
    let mut player = with_all_figures(board(FIELD));
    player.request(Open(0)).pass(1_000).request(Open(1)).pass(1_000).win();
    assert!(player.settle().words().contains("3BV\n7\n"));
    assert!(player.watch_own_game().wait(1_200).wait(0).words().contains("3BV\n2 / 7"), "{}", player.words());
}
