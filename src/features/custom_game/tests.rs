//! The form, and typing in its fields.

use bevy::prelude::*;

use super::{
    form::{Field, Form},
    *,
};
use crate::{
    app::testing::Player,
    game::{GameInfo, Profile},
    ui::{CloseDialog, Dialog, ShowDialog},
};

#[test]
fn the_keyboard_alone_makes_a_custom_game_and_keeps_it() {
    let mut player = Player::new(default());
    player.keys("d Down Down Down Left Enter 1 0 0 0 0").settle().settle();
    assert!(player.words().contains("1 to 1000"), "{}", player.words());
    assert_eq!(player.keys("Enter").settle().dialog(), Dialog::CustomGame);
    player.keys("Backspace Backspace Backspace Tab 4 Tab 4 0").settle();
    assert!(player.words().contains("at most 39"));
    player.keys("Backspace Tab O k Enter").settle();
    let setup = &player.main::<GameInfo>().setup;
    assert_eq!((setup.name.as_str(), setup.rules.grid().span(), setup.rules.mines), ("Ok", 40, 4));
    assert_eq!(player.relaunch(default()).main::<GameInfo>().setup.name, "Ok");
}

#[test]
fn the_dialog_refuses_a_board_past_the_limits_and_names_them() {
    let mut player = Player::new(default());
    for (keys, wanted) in [
        ("1 0 0 0 0 Tab 1 0 0 0 0", "1 to 1000"),
        ("6 5 5 3 6 Tab 6 5 5 3 6", "1 to 1000"),
        ("0 Tab 5", "1 to 1000"),
        ("5 Tab 5 Tab 2 5", "at most 24"),
        ("5 Tab 5 Tab 9 9", "at most 24"),
    ] {
        player.submit(CloseDialog).submit(ShowDialog(Dialog::CustomGame)).settle().keys(keys).keys("Enter").settle();
        assert!(player.words().contains(wanted), "{keys}: {}", player.words());
        assert_eq!(player.board().rules().grid().span(), 81);
    }
}

/// With the focus in the name's field.
fn naming() -> Player {
    let mut player = Player::new(default());
    player.submit(ShowDialog(Dialog::CustomGame)).keys("Tab Tab Tab").settle();
    player
}

fn text(player: &mut Player, field: Field) -> String {
    player.settle().get::<Form>().describe(field).text
}

#[test]
fn a_name_is_edited_at_its_caret() {
    let mut player = naming();
    for (keys, wanted) in [
        ("m i n e Space f i l d", "mine fild"),
        ("Left Left e", "mine field"),
        ("Home Delete M", "Mine field"),
        ("Ctrl+Right Shift+Home O l d", "Old field"),
        ("Ctrl+a x", "x"),
    ] {
        assert_eq!(text(player.keys(keys), Field::Name), wanted);
    }
    assert!(!player.get::<Profile>().settings.muted);
    let left_edge = player.place_of(FormCommand::Confirm(Field::Name)).unwrap().min + Vec2::new(5.0, 20.0);
    assert_eq!(text(player.move_to(left_edge).buttons("Ll").keys("a"), Field::Name), "ax");
}

#[test]
fn an_input_method_composes_a_name_and_its_enter_confirms_nothing() {
    let mut player = naming();
    let window = player.window;
    assert!(player.app.world().get::<Window>(window).unwrap().ime_enabled);
    player.keys("a").send(Ime::Preedit { window, value: "lei".into(), cursor: Some((3, 3)) }).keys("Enter");
    assert_eq!((text(&mut player, Field::Name).as_str(), player.dialog()), ("a", Dialog::CustomGame));
    player.send(Ime::Commit { window, value: "雷区".into() }).keys("Enter").settle();
    assert_eq!(player.main::<GameInfo>().setup.name, "a雷区");
    assert!(!player.app.world().get::<Window>(window).unwrap().ime_enabled);
}

#[test]
fn text_that_comes_at_once_is_cut_to_what_its_field_takes() {
    let mut player = naming();
    let window = player.window;
    let pasted = |value: &str| Ime::Commit { window, value: value.into() };
    assert_eq!(
        text(player.send(pasted(&format!("a\n{}", "b".repeat(99)))), Field::Name),
        format!("a {}", "b".repeat(30))
    );
    assert_eq!(text(player.keys("Shift+Tab").send(pasted("1,200 mines")), Field::Mines), "1200");
}

#[test]
fn a_step_changes_the_field_and_typing_goes_on_from_there() {
    let mut player = naming();
    player.click_on(FormCommand::Step(Field::Width, 1)).keys("Left").settle();
    assert_eq!(text(player.keys("Right 0"), Field::Width), "210");
}

#[test]
fn a_click_selects_a_whole_number_and_a_double_click_a_word() {
    let mut player = Player::new(default());
    player.submit(ShowDialog(Dialog::CustomGame));
    for field in [Field::Width, Field::Width, Field::Mines] {
        assert_eq!(text(player.click_on(FormCommand::Confirm(field)).keys("1 2"), field), "12");
    }
    let on_first_word = player.place_of(FormCommand::Confirm(Field::Name)).unwrap().min + Vec2::new(22.0, 20.0);
    player.keys("Tab o l d Space o n e").settle().pass(1_000);
    assert_eq!(text(player.move_to(on_first_word).buttons("LlLl").keys("a"), Field::Name), "a one");
}

#[test]
fn the_usual_name_gives_way_to_text_that_is_being_composed() {
    let mut player = naming();
    let window = player.window;
    for (value, wanted) in [("lei", Visibility::Hidden), ("", Visibility::Inherited)] {
        let world = player.send(Ime::Preedit { window, value: value.into(), cursor: None }).settle().app.world_mut();
        let mut texts = world.query::<(&Text, &Visibility)>();
        assert_eq!(*texts.iter(world).find(|(text, _)| text.starts_with("My ")).unwrap().1, wanted);
    }
}

#[test]
fn a_buttons_name_goes_once_the_keyboard_is_used() {
    let mut player = naming();
    assert!(player.click_on(FormCommand::Step(Field::Mines, -1)).words().contains("Less"));
    assert!(!player.keys("Tab").settle().words().contains("Less"));
}
