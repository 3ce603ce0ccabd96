//! Making a puzzle with each device, and keeping it.

use bevy::prelude::*;

use super::Editor;
use crate::{
    app::testing::Player,
    board::Phase,
    content::{mods::Mods, setup::Options},
    game::{ChooseGame, GameInfo, Mode, ReturnToGame},
    logic::rules::Action,
};

fn editor_on(fields: &str) -> Player {
    let mut player = Player::new(default());
    player.save_preset("own", fields).request(ChooseGame::preset("own"));
    player.keys("Esc").settle().click("Make a puzzle");
    player
}

fn small_editor() -> Player {
    editor_on("width: 4, height: 2, mines: 2")
}

fn rows(player: &mut Player) -> String {
    player.settle().get::<Editor>().draft.layout.rows().join("/")
}

#[test]
fn a_drag_a_tap_and_the_keys_paint_and_each_stroke_is_one_undo() {
    let mut player = small_editor();
    player.keys("2").mouse(0, 1, "L").mouse(3, 1, "l");
    assert_eq!(rows(&mut player), "..../oooo");
    let corner = player.centre_of(0, 0);
    player.keys("1").tap(corner).keys("Right Right Right Right Space");
    assert_eq!(rows(&mut player), "*..*/oooo");
    assert!(player.words().contains("Logic clears it. It takes two clues together"));
    assert_eq!(rows(player.mouse(0, 1, "Rr").keys("3").mouse(1, 1, "Ll").keys("4").mouse(3, 0, "Ll")), "*..-/._oo");
    assert_eq!(rows(player.keys("u u Ctrl+z u u")), "..../oooo");
    assert_eq!(rows(player.keys("u u Ctrl+y")), "..../oooo");
}

#[test]
fn the_buttons_open_the_fewest_cells_and_remove_spare_clues() {
    let mut player = small_editor();
    player.mouse(0, 0, "Ll").mouse(3, 0, "Ll").settle();
    assert!(player.words().contains("Now paint the cells that start open"));
    assert!(player.click("Remove spare").words().contains("Make it solvable first"));
    assert!(
        player.click("Make solvable").words().contains("the fewest that will do")
            && player.words().contains("Logic clears it")
    );
    let solvable = rows(&mut player);
    assert!(player.keys("7").settle().words().contains("Logic clears it") && rows(&mut player).contains('?'));
    assert_eq!(rows(player.keys("u")), solvable);
}

#[test]
fn an_answer_about_an_earlier_draft_changes_nothing() {
    let mut player = small_editor();
    player.mouse(0, 0, "Ll").settle().answer_late([true, false]).keys("6").frame().frame().mouse(3, 0, "Ll").frame();
    assert_eq!(rows(player.answer_late([false, false])), "*..*/....");
}

#[test]
fn mines_that_break_a_law_are_named_and_can_be_laid_anew() {
    let mut player = editor_on("extends: \"couples\", width: 4, height: 4, mines: 4");
    player.mouse(0, 0, "Ll").mouse(2, 2, "Ll").settle();
    assert!(player.words().contains("These mines break the law that each mine"));
    assert_eq!(player.keys("Enter").settle().mode(), Mode::Editor);
    assert!(player.keys("s").settle().click("Lay the mines").words().contains("Now paint"));
}

#[test]
fn a_trial_is_not_kept_and_leads_back_to_the_draft() {
    let mut player = small_editor();
    player
        .mouse(0, 0, "Ll")
        .mouse(3, 0, "Ll")
        .keys("2")
        .mouse(0, 1, "L")
        .mouse(3, 1, "l")
        .settle()
        .keys("Enter")
        .settle();
    assert!(player.request(Action::Open(0)).settle().words().contains("Not opened"));
    assert_eq!(player.request(Action::Open(2)).request(Action::Open(1)).phase(), Phase::Won);
    assert_eq!(player.keys("F3").settle().rows(), "..../1111");
    assert_eq!((rows(player.keys("Enter")).as_str(), player.mode()), ("*..*/oooo", Mode::Editor));
    assert_eq!(rows(player.keys("u")), "*..*/....");
    assert_eq!((player.records().len(), player.request(ReturnToGame).games_waiting()), (0, 0));
}

#[test]
fn a_draft_outlasts_a_crash_and_two_windows_lose_nothing_of_it() {
    let mut first = small_editor();
    first.mouse(0, 0, "Ll").settle().wait(500);
    let mut second = first.relaunch(Options::of_preset("own"));
    assert_eq!(rows(second.keys("Esc").settle().click("Make a puzzle")), "*.../....");
    first.mouse(1, 0, "Ll").settle().wait(500);
    second.mouse(2, 0, "Ll").settle().wait(500);
    assert_eq!(second.restart(default()).keys("z").settle().words().matches("My puzzle · 4×2").count(), 2);
}

#[test]
fn saving_twice_writes_one_readable_file_and_spares_one_that_was_edited() {
    let mut player = small_editor();
    player.mouse(0, 0, "Ll").keys("5").mouse(1, 0, "Ll").settle();
    let save = |player: &mut Player| _ = player.keys("s").settle().click("Save").keys("Enter").settle();
    save(&mut player);
    save(player.keys("2").mouse(3, 1, "Ll").settle());
    let text = String::from_utf8(player.store.read("presets/my-puzzle.ron").unwrap()).unwrap();
    insta::assert_snapshot!(text, @r##"
    (
        name: "My puzzle",
        totals: [
            Region(cells: [(1, 0)], color: "#e8a33d"),
        ],
        layout: [
            "*...",
            "...o",
        ],
    )
    "##);
    save(player.save_mod("presets/my-puzzle.ron", &format!("// Mine\n{text}")));
    assert!(player.get::<Mods>().presets.get("my-puzzle-2").is_some());
    assert!(!player.wait(500).keys("z").settle().words().contains("My puzzle ·"));
}

#[test]
fn a_new_name_makes_a_new_file_and_the_same_one_is_replaced_after_a_restart() {
    let mut player = small_editor();
    let save = |player: &mut Player| _ = player.keys("s").settle().click("Save").keys("Enter").settle();
    save(player.mouse(0, 0, "Ll").settle());
    player.mouse(1, 0, "Ll").settle().wait(500);
    let mut player = player.restart(Options::of_preset("own"));
    save(player.keys("Esc").settle().click("Make a puzzle"));
    assert!(!player.store.contains("presets/my-puzzle-2.ron"));
    for label in ["My puzzle", "Edit this puzzle"] {
        let line = player.keys("z").settle().labelled(label);
        player.submit(line);
    }
    save(player.mouse(2, 0, "Ll").settle());
    assert_eq!(player.get::<Mods>().presets.get("my-puzzle").unwrap().rules.mines, 3);
    player.wait(1_000).mouse(3, 0, "Ll").settle().keys("s").settle().keys("b").settle().click("Save");
    let mut mines: Vec<_> =
        player.get::<Mods>().presets.iter().filter(|it| it.0.starts_with("my-")).map(|it| it.1.rules.mines).collect();
    mines.sort();
    assert_eq!(mines, [3, 4]);
}

#[test]
fn the_board_stays_where_it_is_whatever_is_painted() {
    let mut player = small_editor();
    let before = player.centre_of(0, 0);
    player.mouse(0, 0, "Ll").keys("3").mouse(1, 0, "Ll").keys("5").mouse(2, 0, "Ll").settle();
    assert_eq!(player.centre_of(0, 0), before);
}

#[test]
fn its_link_plays_for_somebody_else_who_can_keep_it_once() {
    let mut author = editor_on("extends: \"fibber\", width: 3, height: 2, mines: 1");
    let link = author.mouse(0, 0, "Ll").keys("6").settle().keys("s").settle().copy_with("Copy link");
    let mut friend = Player::new(default());
    assert_eq!(friend.paste(&link).main::<GameInfo>().setup.rules, author.get::<Editor>().preset().unwrap().rules);
    let keep = friend.labelled("Keep");
    friend.submit(keep.clone()).submit(keep).keys("Enter").settle();
    assert_eq!(friend.store.list("presets"), ["presets/my-puzzle.ron"]);
    assert!(!friend.words().contains("Keep"));
}
