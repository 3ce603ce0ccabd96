//! Changes to the settings.

use crate::{
    content::settings::{Assist, KeyAction, Settings},
    play::Profile,
};

/// A change of settings. It names no new value, so that a control stays itself when pressed.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Theme(Option<String>),
    Volume(i32),
    Hold(i32),
    Mute,
    ReducedMotion,
    QuestionMarks,
    NoGuessing,
    OpenChords,
    Vsync,
    Bind(KeyAction, String),
    ResetKeys,
    Language(Option<&'static str>),
    Scale(i32),
    SwappedButtons,
    Assist(Assist),
    LessonsOffered,
}

impl Change {
    pub(super) fn make(&self, profile: &mut Profile) {
        let before = Settings { reduced_motion: Some(profile.reduces_motion()), ..profile.settings.clone() };
        profile.change(|settings| self.apply(&before, settings));
        if let Self::Language(_) = self {
            profile.language = None;
            profile.speak();
        }
    }

    fn apply(&self, before: &Settings, to: &mut Settings) {
        match self {
            Self::Language(tag) => to.language = tag.map(Into::into),
            Self::Scale(step) => to.scale = before.scale.saturating_add_signed(*step),
            Self::SwappedButtons => to.swapped_buttons = !before.swapped_buttons,
            Self::Assist(assist) => to.assists = &before.assists ^ &[*assist].into(),
            Self::LessonsOffered => to.lessons_offered = true,
            Self::Theme(id) => to.theme.clone_from(id),
            Self::Volume(step) => to.volume = before.volume.saturating_add_signed(*step).min(100),
            Self::Hold(step) => to.hold_ms = before.hold_ms.saturating_add_signed(*step),
            Self::Mute => to.muted = !before.muted,
            Self::ReducedMotion => to.reduced_motion = before.reduced_motion.map(|reduced| !reduced),
            Self::QuestionMarks => to.question_marks = !before.question_marks,
            Self::NoGuessing => to.no_guessing = !before.no_guessing,
            Self::OpenChords => to.open_chords = !before.open_chords,
            Self::Vsync => to.vsync = !before.vsync,
            Self::Bind(control, key) => to.bind(*control, key),
            Self::ResetKeys => to.keys.clear(),
        }
    }
}
