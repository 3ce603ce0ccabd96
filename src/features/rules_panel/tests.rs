//! A variant in the window: its rules show, its board is there before the first click, and it is stored whole.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::Player,
    board::{Phase, Viewport},
    content::setup::Options,
    game::{CancelDeal, NewGame, SameBoard},
    logic::rules::Action,
};

fn play(preset: &str) -> Player {
    Player::new(Options { seed: Some(1), ..Options::of_preset(preset) })
}

#[test]
fn the_rules_show_beside_the_board_in_any_window_and_only_for_a_variant() {
    let mut game = play("no-three");
    for (width, height) in [(1120, 720), (390, 844), (844, 390), (360, 400)] {
        assert!(game.resize(width, height).words().contains("No three mines"));
        let (panel, viewport) = (game.place_of(ShowDialog(Dialog::Rules)).unwrap(), game.main::<Viewport>());
        assert!(
            (0..64).all(|cell| viewport.cell_rect(game.board().grid(), cell).intersect(panel).is_empty()),
            "{width}"
        );
    }
    assert!(game.keys("i").settle().words().contains("No three mines lie next to one another on a diagonal."));
    assert!(!play("beginner").words().contains("A number counts"));
}

#[test]
fn flags_that_break_a_law_are_marked_until_one_goes() {
    let mut game = play("no-three");
    let covered: Vec<_> = game.cells().iter().map(|state| state.covered).collect();
    let first = (0..62).find(|&cell| cell % 8 < 6 && covered[cell..cell + 3] == [true; 3]).unwrap() as u32;
    (first..first + 3).for_each(|cell| _ = game.request(Action::Flag(cell)));
    assert_eq!(game.get::<RulesPanel>().broken, [0]);
    assert!(game.request(Action::Flag(first)).get::<RulesPanel>().broken.is_empty());
}

#[test]
fn a_board_with_given_cells_comes_back_whole_from_a_save_a_replay_and_the_same_board() {
    let mut game = play("fleet");
    let (dealt, mine) = (game.board().log.deal.clone().unwrap(), game.cells_where(true)[0]);
    assert!(!dealt.silent.is_empty() && game.board().game.totals().len() == 16 && game.phase() == Phase::Ready);
    assert_eq!(game.request(Action::Flag(mine)).wait(5_000).wait(0).phase(), Phase::Playing);

    let mut game = game.restart(Options::default());
    assert_eq!((game.phase(), game.board().log.deal.as_ref()), (Phase::Paused, Some(&dealt)));
    assert_eq!(game.submit(SameBoard).board().log.deal.as_ref(), Some(&dealt));
    let rows = game.win().rows();
    assert!(rows.contains('_') && game.records().last().unwrap().rules.contains("Given"));
    assert_eq!(game.watch_own_game().board().log.deal.as_ref(), Some(&dealt));
    game.assert_cells_follow_log();
}

#[test]
fn studying_given_cells_takes_time_and_can_be_paused() {
    let mut game = play("couples");
    game.wait(7_000).submit(crate::game::Pause(true)).wait(60_000);
    assert_eq!((game.phase(), game.board().clock.ms(default()) / 1_000), (Phase::Paused, 7));
    assert_eq!(game.submit(crate::game::Pause(false)).phase(), Phase::Ready);
}

#[test]
fn a_small_window_shows_what_is_unusual_first_and_offers_the_rest() {
    let mut game = play("blind-date");
    for (width, height) in [(360, 640), (640, 360), (360, 400)] {
        assert!(game.resize(width, height).words().contains("“odd” for 1"), "{width}");
        assert!(game.place_of(ShowAll).is_some(), "{width}");
    }
}

#[test]
fn a_click_on_a_total_opens_no_cell_that_has_slid_under_it() {
    let mut game = play("fleet");
    let viewport = game.keys("+ + +").settle().main::<Viewport>().to_owned();
    let point = viewport.corner_in_view() + Vec2::new(300.0, 10.0);
    assert!(viewport.cell_at(game.board().grid(), point).is_some());
    assert!(game.move_to(point).buttons("Ll").frame().board().game.is_untouched());
    assert!(!game.move_to(point + Vec2::Y * viewport.cell).buttons("Ll").frame().board().game.is_untouched());
}

#[test]
fn no_click_is_made_blind_on_a_board_that_is_still_to_come() {
    let mut game = play("heavy");
    game.answer_late([true, false]).submit(NewGame).request(Action::Open(0)).answer_late([false; 2]).wait(0).wait(0);
    assert!(game.board().is_dealt() && game.phase() == Phase::Ready);

    game.answer_late([true, false]).submit(NewGame).submit(CancelDeal).answer_late([false; 2]).wait(0);
    assert!(!game.board().is_dealt());
    assert!(game.request(Action::Flag(0)).wait(0).board().is_dealt() && game.board().game.is_untouched());
}

#[test]
fn a_preset_follows_the_one_that_it_extends() {
    let mut game = Player::new(default());
    game.save_preset("base", "width: 5, height: 4, mines: 4, shown: Modulo(3)");
    game.save_preset("child", "extends: \"base\", width: 10, density: 0.25")
        .submit(crate::game::ChooseGame::preset("child"));
    let summary =
        |game: &Player| (game.board().grid().span(), game.board().rules().mines, game.board().rules().needs_stating());
    assert_eq!(summary(&game), (40, 10, true));
    assert_eq!(summary(game.save_preset("base", "width: 5, height: 2, mines: 4").settle()), (20, 5, false));
    assert!(game.save_preset("base", "extends: \"child\"").settle().words().contains("extends"));
}

#[test]
fn its_words_follow_a_language_that_comes_without_a_change_of_settings() {
    let mut game = play("couples");
    assert!(game.words().contains("exactly"));
    Language::find("zh").unwrap().speak();
    assert!(!game.frame().frame().words().contains("exactly"));
}
