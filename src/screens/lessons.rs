//! The list of lessons, the lesson under the board, and the offer of them to a newcomer.

use bevy::prelude::*;

use super::{
    Change, Intent, Model, Sheet,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, Weight},
};
use crate::{
    content::{lessons::PATTERNS, settings::KeyAction},
    logic::message::{Phrase, say},
    play::{Request, School, Study},
    skin::{Icon, Picture},
};

fn study(study: Study) -> Intent {
    Intent::Play(Request::Study(study))
}

pub(super) fn lessons(kit: Kit, model: &Model) -> El {
    let lines = (1..).zip(&model.sheets.lessons).map(|(number, lesson)| {
        let number = kit.note(format!("{number}")).unbroken().styled(|node| node.width = px(20));
        let label = El::row(GAP).with(number).with(kit.body(Phrase::new(lesson.title.clone(), Vec::new())).unbroken());
        let tick = El::picture(Picture::Icon(Icon::Check, kit.colors().accent), 20.0).spoken(say!("speech-done"));
        kit.line(
            label,
            study(Study::Lesson(lesson.clone(), None)),
            kit.settings.lessons_done.contains(&lesson.id).then_some(tick),
        )
    });
    let drills = PATTERNS.map(|pattern| {
        let button = kit.button(pattern, study(Study::Drill(pattern)), Weight::Plain).padded(GAP, 0.0);
        button.styled(|node| node.flex_grow = 1.0).spoken(say!("drill", pattern = pattern))
    });
    let body = El::column(0.0)
        .with_all(lines)
        .with(kit.heading(say!("drills")).padded(GAP, GAP))
        .with(El::row(HAIR).with_all(drills));
    kit.sheet(say!("lessons"), 400.0, model.sheets.can_go_back(), body)
}

/// The words, and the buttons.
pub(super) fn lesson(kit: Kit, model: &Model, school: &School) -> (El, Vec<El>) {
    let [open, flag] = kit.buttons();
    let arguments = vec![
        ("hand", if model.hand.touches { "touch" } else { "mouse" }.into()),
        ("open", open.into()),
        ("flag", flag.into()),
        ("open-key", kit.key_name(KeyAction::Open).into()),
        ("flag-key", kit.key_name(KeyAction::Flag).into()),
        ("pattern", (&school.lesson.id).into()),
        ("count", school.drilled.map_or(0, |solved| solved + 1).into()),
    ];
    let text = Phrase::new(school.current().map_or(&school.lesson.ending, |step| &step.text).clone(), arguments);
    let next =
        if school.current().is_none() && school.drilled.is_none() { say!("lesson-next") } else { say!("hint-next") };
    let next = (!school.waits_for_a_move())
        .then(|| kit.keyed_button(next, study(Study::GoOn), Weight::Strong, KeyAction::Accept));
    let leave = kit.keyed_button(say!("lesson-leave"), Intent::Play(Request::Leave), Weight::Quiet, KeyAction::Decline);
    (El::column(0.0).with(kit.body(text).padded(0.0, HAIR)), [leave].into_iter().chain(next).collect())
}

/// Until it is taken or declined, or the player shows by winning that they have no need.
pub(super) fn offer(kit: Kit, model: &Model) -> Option<(El, Vec<El>)> {
    let is_new = !kit.settings.lessons_offered && model.profile.bests == default() && model.round.game.is_untouched();
    let buttons = vec![
        kit.keyed_button(say!("lessons"), Intent::Show(Sheet::Lessons), Weight::Strong, KeyAction::Lessons),
        kit.button(say!("lessons-decline"), Intent::Change(Change::LessonsOffered), Weight::Plain),
    ];
    is_new.then(|| (El::column(0.0).with(kit.text(say!("lessons-offer"), BODY, kit.colors().text)), buttons))
}
