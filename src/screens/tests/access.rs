//! Lessons, languages, speech and assists, as a player meets them.

use bevy::prelude::*;

use crate::{
    content::settings::Assist,
    play::{Phase, Profile, Round, testing::board},
    screens::{Change, Intent, Sheet, Speech, Targets},
    view::Viewport,
    window::testing::Player,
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
        ("h", "No cell is certain to be safe. This is a forced guess. Next (H). Close (Esc)."),
    ] {
        assert_eq!(hear(&mut player, keys), wanted);
    }
    assert!(hear(&mut player, "h").contains("Look at: Covered, column"));
    assert!(hear(&mut player, "Up Space Left Space").contains("Cleared"));
}

#[test]
fn every_control_of_every_sheet_is_spoken() {
    let mut player = Player::new(default());
    for sheet in Sheet::ALL.into_iter().filter(|&sheet| sheet != Sheet::Details) {
        player.obey(Intent::Close).obey(Intent::Show(sheet));
        let mut heard = std::collections::BTreeSet::new();
        let stops =
            player.settle().get::<Targets>().reachable().iter().filter(|it| !matches!(it.0, Intent::Step(..))).count();
        (0..stops).for_each(|_| _ = heard.insert(hear(&mut player, "Tab")));
        assert!(heard.len() == stops && heard.iter().all(|words| words.len() > 2), "{sheet:?} {heard:?}");
    }
    player.obey(Intent::Close).obey(Intent::Show(Sheet::Settings)).settle();
    assert_eq!(player.click_on(Intent::Change(Change::ReducedMotion)).get::<Speech>().latest, "Reduce motion, on.");
    assert!(hear(&mut player, "Esc F1 Enter f").contains("F was the key for Flag, which now has ←"));
}

#[test]
fn a_newcomer_is_offered_the_lessons_once_and_a_wrong_move_is_explained_and_taken_back() {
    let mut player = Player::new(default());
    assert!(player.words().contains("New to Minesweeper?"));
    player.click_on(Intent::Show(Sheet::Lessons)).keys("Enter").settle().mouse(0, 0, "Ll").settle();
    assert!(hear(&mut player, "Enter").contains("Look at: 1, column 4, row 2"));
    assert!(player.mouse(2, 2, "Ll").settle().words().contains("Taken back: that cell is a mine."));
    assert!(hear(&mut player, "h").contains("Mines: Covered, column 3, row 3"));
    assert_eq!(player.mouse(3, 2, "Rr").settle().rows(), "0000/0111/01..");
    assert_eq!(player.mouse(3, 2, "Ll").settle().phase(), Phase::Won);
    assert!(hear(&mut player, "Enter").starts_with("Flags"));
    hear(&mut player, "Esc");
    assert!(player.get::<Round>().setup.id == "beginner" && !player.words().contains("New to Minesweeper?"));
    assert_eq!(Vec::from_iter(&player.get::<Profile>().settings.lessons_done), ["numbers"]);
}

#[test]
fn language_scale_and_swapped_buttons_apply_at_once_and_change_nothing_in_the_game() {
    let mut player = Player::new(board("*../..*"));
    player.mouse(1, 0, "Ll").settle().obey(Intent::Show(Sheet::Language)).settle();
    assert!(player.click_on(Intent::Change(Change::Language(Some("zh")))).words().contains("语言"));
    let before = *player.get::<Viewport>();
    player
        .obey(Intent::Close)
        .obey(Intent::Change(Change::Scale(50)))
        .obey(Intent::Change(Change::SwappedButtons))
        .settle();
    assert!(*player.get::<Viewport>() != before);
    assert_eq!(player.place_of(&Intent::Show(Sheet::Menu)).unwrap().height(), 66.0);
    assert_eq!(player.mouse(0, 0, "Ll").mouse(2, 0, "Rr").settle().rows(), "F21/...");
}

#[test]
fn assists_are_off_at_first_and_each_does_its_part() {
    let mut player = Player::new(board("*../.../..*/*.."));
    let sprites = |player: &mut Player| {
        let world = player.settle().wait(1_000).wait(0).app.world_mut();
        world.query::<&Sprite>().iter(world).count()
    };
    player.mouse(2, 0, "Ll").mouse(0, 1, "Ll").mouse(1, 0, "Ll");
    assert!(player.settle().rows().starts_with(".10/121") && !player.get::<Round>().standing.practice.was_helped());
    player.obey(Intent::Change(Change::Assist(Assist::FlagAll))).mouse(1, 0, "Ll");
    assert!(player.settle().rows().starts_with("F10/121/...") && player.get::<Round>().standing.practice.was_helped());
    let plain = sprites(player.mouse(0, 2, "Rr"));
    for (assist, added) in [(Assist::DimFinished, 1), (Assist::MarkOverflagged, 1), (Assist::Reduce, 4)] {
        assert_eq!(sprites(player.obey(Intent::Change(Change::Assist(assist)))), plain + added, "{assist:?}");
        player.obey(Intent::Change(Change::Assist(assist)));
    }
}
