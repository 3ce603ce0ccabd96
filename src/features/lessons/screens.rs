//! The list of lessons, the lesson under the board, and the offer of them to a newcomer.

use std::sync::Arc;

use bevy::prelude::*;

use super::{ActiveLesson, Course, LessonCommand};
use crate::{
    board::{Board, TouchMode, Viewport},
    commands::player_commands,
    content::{
        lessons::{Lesson, PATTERNS},
        mods::Mods,
        settings::{Assist, KeyAction},
    },
    frame_order::UiSet,
    game::{GameStoreClient, MainBoard, Mode, Profile, ReturnToGame},
    logic::message::{Phrase, say},
    notices::Notices,
    theme::{Icon, Miniature},
    ui::{
        AddDialog, AddMenuLine, BODY, CHOOSER_WIDTH, CardPicture, Cards, Dialog, Element, GAP, MenuPlace, SMALL_GAP,
        Shortcuts, ShowDialog, Urgency, Weight, Widgets,
    },
};

const NARROWEST_CARD: f32 = 248.0;

#[derive(Event, Clone, Debug, PartialEq)]
struct StopOfferingLessons;

player_commands!(AtOnce: StopOfferingLessons);

/// Read as their dialog opens, and whenever a file changes while it is open.
#[derive(Resource, Default)]
struct LessonList(Vec<(Arc<Lesson>, Miniature)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<LessonList>()
        .add_dialog(Dialog::Lessons, describe_list)
        .add_menu_line(MenuPlace::Lessons, say!("lessons"), ShowDialog(Dialog::Lessons), Some(KeyAction::Lessons))
        .add_observer(stop_offering)
        .add_systems(
            OnEnter(Dialog::Lessons),
            (read_lessons, |mut commands: Commands| commands.trigger(StopOfferingLessons)),
        )
        .add_systems(
            Update,
            read_lessons.run_if(in_state(Dialog::Lessons).and_then(resource_changed::<Mods>)).in_set(UiSet::Offer),
        )
        .add_systems(Update, (offer_lesson_card.run_if(in_state(Mode::Lesson)), offer_lessons).in_set(UiSet::Offer));
}

fn stop_offering(_: On<StopOfferingLessons>, mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    profile.change(&mut notices, |settings| settings.lessons_offered = true);
}

fn read_lessons(mut list: ResMut<LessonList>, mods: Res<Mods>) {
    let with_picture = |lesson: Arc<Lesson>| {
        let (game, cells) = lesson.log.replay(&lesson.rules);
        (lesson, Miniature::of(&game, &cells))
    };
    list.0 = mods.lessons().into_iter().map(with_picture).collect();
}

fn describe_list(ui: Widgets, list: Res<LessonList>) -> Element {
    let columns = (ui.dialog_room(CHOOSER_WIDTH) / NARROWEST_CARD).max(1.0) as usize;
    let (width, done) = (ui.column_width(CHOOSER_WIDTH, columns), &ui.settings().lessons_done);
    let next = list.0.iter().position(|(lesson, _)| !done.contains(&lesson.id));
    let mut cards = (1..).zip(&list.0).map(|(number, (lesson, picture))| {
        let start = LessonCommand::Start(lesson.clone(), Course::Lessons(number, list.0.len()));
        let words = |room| {
            let tick = done.contains(&lesson.id).then(|| ui.tick(say!("speech-done")));
            let title = ui.bold(Phrase::new(lesson.title.clone(), Vec::new()), BODY, ui.colors().text);
            Element::column(0.0)
                .with(Element::row(0.0).with(ui.note(format!("{number}")).unbroken().pushing()).with(tick))
                .with(title.fitted(room).unbroken())
        };
        ui.small_card(start, CardPicture::Position(picture.clone()), width, words)
            .focused_first_if(next == Some(number - 1))
    });
    let drills = PATTERNS.map(|pattern| {
        let solved = ui.settings().drills_solved.get(pattern).map(|&count| say!("drill-count", count = count));
        let speech = say!("drill", pattern = pattern);
        let speech = solved.clone().map_or(speech.clone(), |solved| say!("list", first = speech, rest = solved));
        let words = Element::column(0.0).styled(|node| node.align_items = AlignItems::Center);
        let words = words.with(ui.body(pattern).unbroken()).with(solved.map(|solved| ui.note(solved).unbroken()));
        let button = ui.control(LessonCommand::Drill(pattern), Weight::Plain).justified(JustifyContent::Center);
        button.padded(SMALL_GAP, 0.0).stretched().with(words).spoken(speech)
    });
    let column = |_| Element::column(GAP).with_all(cards.by_ref().take(list.0.len().div_ceil(columns)));
    let lessons = Element::row(GAP).with_all((0..columns).map(column));
    let body = Element::column(0.0)
        .with(lessons.styled(|node| node.align_items = AlignItems::Start))
        .with(ui.heading(say!("drills")).padded(GAP, GAP))
        .with(Element::row(SMALL_GAP).with_all(drills));
    ui.dialog(say!("lessons"), CHOOSER_WIDTH, body)
}

fn offer_lesson_card(
    ui: Widgets,
    active: Res<ActiveLesson>,
    touch: Res<TouchMode>,
    mut cards: ResMut<Cards>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let settings = ui.settings();
    let [open, flag, chord] = how_to_move(&ui, &touch);
    let arguments = vec![
        ("open", open.into()),
        ("flag", flag.into()),
        ("chord", chord.into()),
        ("numbers", if settings.assists.contains(&Assist::Reduce) { "reduced" } else { "plain" }.into()),
        ("pattern", (&active.lesson.id).into()),
        ("count", settings.drills_solved.get(&active.lesson.id).copied().unwrap_or(0).into()),
    ];
    let text = Phrase::new(active.current().map_or(&active.lesson.ending, |step| &step.text).clone(), arguments);
    let (heading, label) = match active.course {
        Course::Lessons(number, count) => {
            let at_end = if number < count { say!("lesson-next") } else { say!("lesson-play") };
            (
                Some(say!("lesson-number", number = number, count = count)),
                active.current().map_or(at_end, |_| say!("hint-next")),
            )
        }
        Course::Drills { .. } => (None, say!("hint-next")),
    };
    let words = Element::column(2.0).with(heading.map(|heading| ui.note(heading))).with(ui.body(text));
    // It keeps its place, so that a second press cannot land on Leave.
    let next = ui.keyed_button(label, LessonCommand::GoOn, Weight::Strong, KeyAction::Accept);
    let next = next.enabled_if(!active.waits_for_a_move());
    let back = active
        .can_go_back()
        .then(|| ui.keyed_icon(Icon::Back, say!("back"), LessonCommand::GoBack, Weight::Quiet, KeyAction::HintBack));
    let leave = ui.keyed_button(say!("leave"), ReturnToGame, Weight::Quiet, KeyAction::Decline);
    cards.offer(
        Urgency::Lesson,
        Element::column(0.0).with(words.padded(0.0, SMALL_GAP)),
        back.into_iter().chain([leave, next]),
    );
    shortcuts.offer(Urgency::Lesson, KeyAction::HintBack, LessonCommand::GoBack);
    shortcuts.offer(Urgency::Lesson, KeyAction::Accept, LessonCommand::GoOn);
    shortcuts.offer(Urgency::Lesson, KeyAction::Decline, ReturnToGame);
}

/// How to open, to flag and to chord, with the player's device and settings.
fn how_to_move(ui: &Widgets, touch: &TouchMode) -> [Phrase; 3] {
    if touch.has_touch_screen {
        let (tap, hold) = (say!("how-tap"), say!("how-hold"));
        return if touch.taps_flag { [hold, tap.clone(), tap] } else { [tap.clone(), hold, tap] };
    }
    let ([open, flag], open_key) = (ui.mouse_buttons(), ui.key_name(KeyAction::Open));
    let chord = match ui.settings().open_chords {
        true => say!("how-click", button = open.clone(), key = &open_key),
        false => say!("how-chord", key = &open_key),
    };
    [
        say!("how-click", button = open, key = &open_key),
        say!("how-click", button = flag, key = ui.key_name(KeyAction::Flag)),
        chord,
    ]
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
