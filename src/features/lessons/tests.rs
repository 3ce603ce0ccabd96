//! Lessons, as a learner meets them.

use super::*;
use crate::{
    app::testing::Player,
    board::{Phase, TouchMode},
    content::settings::Assist,
    game::GameInfo,
    logic::rules::Action,
    testing::shipped_mods,
    ui::Dialog,
};

#[test]
fn a_lesson_goes_on_in_another_language() {
    let mut player = Player::new(default());
    player.keys("l").settle().keys("Enter").settle().mouse(0, 0, "Ll").settle();
    player.change_settings(|settings| settings.language = Some("zh-TW".into()));
    assert!(player.settle().words().contains("數字表示") && player.dialog() == Dialog::Closed);
    assert_eq!(player.rows(), "0000/0111/01..");
}

#[test]
fn the_first_lessons_hint_points_at_the_cell_that_it_asks_for() {
    let mut player = Player::new(default());
    player.keys("l").settle().keys("Enter").settle().keys("h").settle();
    assert_eq!(player.get::<Advice>().page().unwrap().focus, [0]);
}

fn in_lesson(number: usize) -> Player {
    let mut player = Player::new(default());
    let lessons: Vec<_> = shipped_mods().lessons();
    player.submit(LessonCommand::Start(lessons[number - 1].clone(), Course::Lessons(number, lessons.len())));
    player
}

#[test]
fn a_lesson_keeps_the_flags_that_it_builds_on_and_cannot_be_finished_without_those_that_it_asks_for() {
    let mut chords = in_lesson(3);
    assert!(chords.words().contains("Lesson 3 of 13"));
    assert!(chords.mouse(1, 1, "Rr").settle().words().contains("that flag is right") && chords.rows().contains('F'));
    let mut flags = in_lesson(2);
    assert!(flags.mouse(4, 2, "Ll").settle().words().contains("asks for a flag first"));
    assert_eq!(flags.phase(), Phase::Playing);
}

#[test]
fn a_lesson_names_the_moves_and_numbers_that_the_player_has() {
    let mut chords = in_lesson(3);
    assert!(chords.words().contains("click it with the left button"));
    assert!(chords.change_settings(|settings| settings.open_chords = false).words().contains("the middle button"));
    let mut flags = in_lesson(2);
    for (taps_flag, wanted) in [(false, "hold your finger"), (true, "tap it")] {
        flags.app.insert_resource(TouchMode { has_touch_screen: true, taps_flag });
        assert!(flags.settle().words().contains(wanted));
    }
    let mut reducing = in_lesson(8);
    assert!(reducing.words().contains("2-3-2"));
    assert!(
        !reducing.change_settings(|settings| _ = settings.assists.insert(Assist::Reduce)).words().contains("2-3-2")
    );
}

#[test]
fn the_face_begins_a_lesson_again_and_the_last_ends_on_gentle() {
    let mut player = in_lesson(13);
    assert_eq!(player.mouse(0, 0, "Ll").settle().phase(), Phase::Won);
    assert_eq!((player.click_on(SameBoard).settle().phase(), player.mode()), (Phase::Playing, Mode::Lesson));
    player.mouse(0, 1, "Ll").settle().click("Play Gentle").settle();
    assert_eq!((player.mode(), player.main::<GameInfo>().setup.id.as_str()), (Mode::Play, "gentle"));
}

#[test]
fn a_drill_is_remembered_once_however_often_it_is_solved() {
    let mut player = Player::new(default());
    let drill = Drill::find("1-2".into(), 1).unwrap().lesson();
    player.submit(LessonCommand::Start(drill.into(), Course::Drills { is_counted: false }));
    for _ in 0..2 {
        let safe = (0..9).find_map(|_| player.keys("h").settle().get::<Advice>().page()?.safe.first().copied());
        assert!(player.request(Action::Open(safe.unwrap())).words().contains("Solved so far: 1."));
        player.submit(SameBoard);
    }
    assert!(player.restart(default()).keys("l").settle().words().contains("1 solved"));
}

#[test]
fn a_lesson_steps_back_as_far_as_the_last_move() {
    let mut player = in_lesson(4);
    let step = |player: &mut Player| player.settle().get::<ActiveLesson>().step;
    assert_eq!(["Enter", "Backspace", "Backspace", "Enter"].map(|key| step(player.keys(key))), [1, 0, 0, 1]);
    assert_eq!(step(player.mouse(2, 0, "Ll").settle().keys("Backspace")), 2);
}
