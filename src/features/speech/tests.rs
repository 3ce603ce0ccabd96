//! The game by ear.

use bevy::prelude::*;

use super::*;
use crate::{
    app::testing::Player,
    board::{Phase, TouchMode},
    content::setup::Options,
    game::{GameInfo, Profile},
    testing::board,
    ui::{CloseDialog, Dialog, KnownDialogs, ShowDialog, Targets},
};

fn hear(player: &mut Player, keys: &str) -> String {
    keys.split(' ').for_each(|key| _ = player.keys(key).settle());
    player.get::<Speech>().latest.clone()
}

#[test]
fn a_game_can_be_won_by_ear() {
    let mut player = Player::new(board("*../..*"));
    assert!(player.get::<Speech>().latest.starts_with("3×2, 2 mines"));
    for (keys, wanted) in [
        ("Right", "Covered, column 1, row 1."),
        ("Up", "Edge. Covered, column 1, row 1."),
        ("Down Space", "1, column 1, row 2. Around it: 0 flags, 3 covered."),
        ("Space", "Nothing changes."),
        ("Right Space n", "Up left: Covered; Up: Covered; Up right: Covered; Left: 1; Right: Covered."),
        ("Right f", "Flag. 1 mine left."),
        ("t", "1 mine and 2 safe cells left. 0 seconds."),
        (
            "h",
            "No cell is certain to be safe: whichever you pick, a mine there fits all that you know. Next (H). Close (Esc).",
        ),
    ] {
        assert_eq!(hear(&mut player, keys), wanted);
    }
    assert!(hear(&mut player, "h").starts_with("Nothing proves the faint flag yet"));
    assert!(hear(&mut player, "h").contains("Pencilled as mines: column"));
    assert!(hear(&mut player, "Up Space Left Space").contains("Cleared"));
}

#[test]
fn every_page_is_spoken_with_its_groups_even_twice_over_and_so_is_an_undo() {
    let mut player = Player::new(board("*..*..*/......./......."));
    player.mouse(0, 2, "Ll").settle();
    assert!(
        hear(&mut player, "h h h").contains("A’s shaded cells hold exactly 1 mine: column 1, row 1; column 2, row 1.")
    );
    assert!(hear(&mut player, "u").starts_with("The last move is undone."));
    player.keys("l").settle().keys("Enter").settle().mouse(0, 0, "Ll").settle();
    let counts = [(); 2].map(|()| player.pass(1_000).mouse(2, 2, "Ll").settle().get::<Speech>().count);
    assert!(counts[0] < counts[1] && player.get::<Speech>().latest.contains("Taken back"));
}

#[test]
fn a_card_on_a_touch_screen_is_spoken_without_the_switch_for_taps() {
    let mut player = Player::new(board("*..*..*/......./......."));
    player.app.insert_resource(TouchMode { has_touch_screen: true, taps_flag: false });
    player.mouse(0, 2, "Ll").settle();
    assert_eq!(hear(&mut player, "h"), "There is a safe cell. Can you find it? Next (H). Close (Esc).");
    assert!(player.get::<Speech>().screen.iter().any(|line| line == "A tap flags"));
}

#[test]
fn every_control_of_every_dialog_is_spoken() {
    let mut player = Player::new(default());
    for dialog in player.get::<KnownDialogs>().to_vec().into_iter().filter(|&dialog| dialog != Dialog::Details) {
        player.submit(CloseDialog).submit(ShowDialog(dialog));
        let mut heard = std::collections::BTreeSet::new();
        let stops = player.settle().get::<Targets>().reachable().filter(|(_, control)| control.is_tab_stop).count();
        (0..stops).for_each(|_| _ = heard.insert(hear(&mut player, "Tab")));
        assert!(heard.len() == stops && heard.iter().all(|words| words.len() > 2), "{dialog:?} {heard:?}");
    }
    player.submit(CloseDialog).submit(ShowDialog(Dialog::Settings)).settle();
    assert_eq!(player.click("Reduce motion").get::<Speech>().latest, "Reduce motion, on.");
    assert!(hear(&mut player, "Esc F1 Enter f").contains("F was the key for Flag, which now has ←"));
}

#[test]
fn a_newcomer_is_offered_the_lessons_once_and_a_wrong_move_is_explained_and_taken_back() {
    let mut player = Player::new(default());
    assert!(player.words().contains("New to Minesweeper?"));
    player.click_on(ShowDialog(Dialog::Lessons)).keys("Enter").settle().mouse(0, 0, "Ll").settle();
    assert!(hear(&mut player, "Enter").contains("Look at: B is 1, column 4, row 2"));
    assert!(player.mouse(2, 2, "Ll").settle().words().contains("Taken back: that cell is a mine."));
    assert!(hear(&mut player, "h").contains("Mines: column 3, row 3"));
    assert_eq!(player.mouse(3, 2, "Rr").settle().rows(), "0000/0111/01..");
    assert_eq!(player.mouse(3, 2, "Ll").settle().phase(), Phase::Won);
    assert!(hear(&mut player, "Enter").starts_with("Flags"));
    hear(&mut player, "Esc");
    assert!(player.main::<GameInfo>().setup.id == "beginner" && !player.words().contains("New to Minesweeper?"));
    assert_eq!(Vec::from_iter(&player.get::<Profile>().settings.lessons_done), ["numbers"]);
}

#[test]
fn a_resumed_game_is_not_told_where_to_begin() {
    let mut player = Player::new(Options { seed: Some(1), start: Some((4, 4)), ..Options::of_preset("expert") });
    assert!(player.get::<Speech>().latest.contains("Begin at column 5, row 5"));
    let player = player.mouse(4, 4, "Ll").settle().restart(default());
    let said = &player.get::<Speech>().latest;
    assert!(said.contains("Expert") && !said.contains("Begin at"), "{said}");
}
