//! The list of lessons, the lesson under the board, and the offer of them to a newcomer.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ActiveLesson, LessonCommand};
use crate::{
    board::{Board, TouchMode, Viewport},
    commands::player_commands,
    content::{
        lessons::{Lesson, PATTERNS},
        settings::KeyAction,
    },
    frame_order::UiSet,
    game::{GameStoreClient, MainBoard, Mode, Profile, ReturnToGame},
    logic::message::{Phrase, say},
    notices::Notices,
    ui::{
        AddDialog, AddMenuLine, Cards, Dialog, Element, GAP, MenuPlace, SMALL_GAP, Shortcuts, ShowDialog, Urgency,
        Weight, Widgets,
    },
};

#[derive(Event, Clone, Debug, PartialEq)]
struct StopOfferingLessons;

player_commands!(AtOnce: StopOfferingLessons);

/// Read as their dialog opens.
#[derive(Resource, Default)]
struct LessonList(Vec<Arc<Lesson>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonList>()
        .add_dialog(Dialog::Lessons, describe_list)
        .add_menu_line(MenuPlace::Lessons, say!("lessons"), ShowDialog(Dialog::Lessons), Some(KeyAction::Lessons))
        .add_observer(stop_offering)
        .add_systems(OnEnter(Dialog::Lessons), read_lessons)
        .add_systems(Update, (offer_lesson_card.run_if(in_state(Mode::Lesson)), offer_lessons).in_set(UiSet::Offer));
}

fn stop_offering(_: On<StopOfferingLessons>, mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    profile.change(&mut notices, |settings| settings.lessons_offered = true);
}

fn read_lessons(mut list: ResMut<LessonList>, mut notices: ResMut<Notices>, mut commands: Commands) {
    list.0 = Lesson::all().filter_map(|lesson| lesson.map_err(|problem| notices.tell(problem)).ok()).collect();
    commands.trigger(StopOfferingLessons);
}

fn describe_list(ui: Widgets, list: Res<LessonList>) -> Element {
    let lines = (1..).zip(&list.0).map(|(number, lesson)| {
        let number = ui.note(format!("{number}")).unbroken().styled(|node| node.width = px(20));
        let label =
            Element::row(GAP).with(number).with(ui.body(Phrase::new(lesson.title.clone(), Vec::new())).unbroken());
        let tick = ui.settings().lessons_done.contains(&lesson.id).then(|| ui.tick(say!("speech-done")));
        ui.line(label, LessonCommand::Start(lesson.clone(), None), tick)
    });
    let drills = PATTERNS.map(|pattern| {
        ui.button(pattern, LessonCommand::Drill(pattern), Weight::Plain)
            .padded(GAP, 0.0)
            .stretched()
            .spoken(say!("drill", pattern = pattern))
    });
    let body = Element::column(0.0)
        .with_all(lines)
        .with(ui.heading(say!("drills")).padded(GAP, GAP))
        .with(Element::row(SMALL_GAP).with_all(drills));
    ui.dialog(say!("lessons"), 400.0, body)
}

fn offer_lesson_card(
    ui: Widgets,
    active: Res<ActiveLesson>,
    touch: Res<TouchMode>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let [open, flag] = ui.mouse_buttons();
    let arguments = vec![
        ("hand", if touch.has_touch_screen { "touch" } else { "mouse" }.into()),
        ("open", open.into()),
        ("flag", flag.into()),
        ("open-key", ui.key_name(KeyAction::Open).into()),
        ("flag-key", ui.key_name(KeyAction::Flag).into()),
        ("pattern", (&active.lesson.id).into()),
        ("count", active.drilled.map_or(0, |solved| solved + 1).into()),
    ];
    let text = Phrase::new(active.current().map_or(&active.lesson.ending, |step| &step.text).clone(), arguments);
    let label =
        if active.current().is_none() && active.drilled.is_none() { say!("lesson-next") } else { say!("hint-next") };
    let next = (!active.waits_for_a_move())
        .then(|| ui.keyed_button(label, LessonCommand::GoOn, Weight::Strong, KeyAction::Accept));
    let leave = ui.keyed_button(say!("lesson-leave"), ReturnToGame, Weight::Quiet, KeyAction::Decline);
    cards.offer(
        Urgency::Lesson,
        Element::column(0.0).with(ui.body(text).padded(0.0, SMALL_GAP)),
        [Some(leave), next].into_iter().flatten(),
    );
    shortcuts.offer(Urgency::Lesson, KeyAction::Accept, LessonCommand::GoOn);
    shortcuts.offer(Urgency::Lesson, KeyAction::Decline, ReturnToGame);
}

/// The offer stands until it is taken or declined, or the player shows by winning that they have no need.
fn offer_lessons(
    ui: Widgets,
    main: Single<(&Board, &Viewport), With<MainBoard>>,
    store: Res<GameStoreClient>,
    notices: Res<Notices>,
    mut cards: ResMut<Cards>,
) {
    let (board, viewport) = *main;
    let is_newcomer = !ui.settings().lessons_offered && store.bests == default();
    if is_newcomer && board.game.is_untouched() && notices.is_empty() && !viewport.is_zoomed() {
        let buttons = [
            ui.keyed_button(say!("lessons"), ShowDialog(Dialog::Lessons), Weight::Strong, KeyAction::Lessons),
            ui.button(say!("lessons-decline"), StopOfferingLessons, Weight::Plain),
        ];
        cards.offer(Urgency::LessonOffer, Element::column(0.0).with(ui.body(say!("lessons-offer"))), buttons);
    }
}
