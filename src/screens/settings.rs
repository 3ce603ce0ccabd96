//! The settings, and the controls as they are bound.

use bevy::prelude::*;

use super::{
    Change, Intent, Model,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, SMALL, Weight, shortened},
};
use crate::{locale::say, storage::Control};

const WIDTH: f32 = 440.0;
const HOLD_STEP: i32 = 50;
const VOLUME_STEP: i32 = 10;

pub(super) fn settings(kit: Kit, model: &Model) -> El {
    let (settings, themes) = (kit.settings, &model.mods.themes);
    let heading = |text| kit.heading(text).padded(GAP, HAIR);
    let switch = |label, on, change| kit.switch(label, on, Intent::Change(change));

    let mut named: Vec<_> = themes.iter().map(|(id, theme)| (Some(id), shortened(&theme.name, 240.0, BODY))).collect();
    named.sort_by_key(|&(id, _)| [Some("light"), Some("dark")].iter().position(|&first| first == id).unwrap_or(2));
    let choices = [(None, say!("theme-system").into())].into_iter().chain(named).map(|(id, name)| {
        let intent = Intent::Change(Change::Theme(id.map(str::to_owned)));
        kit.button(name, intent, Weight::strong_if(settings.theme.as_deref() == id)).styled(|node| node.flex_grow = 1.0)
    });
    let overridden = model.round.setup.theme.is_some().then(|| kit.note(say!("theme-from-preset")).padded(GAP, HAIR));

    let volume = kit.value(say!("percent", value = settings.volume));
    let step = |by, enabled| (Intent::Change(Change::Volume(by)), enabled);
    let volume =
        kit.stepper(volume, [step(-VOLUME_STEP, settings.volume > 0), step(VOLUME_STEP, settings.volume < 100)]);

    let step = |by, enabled| (Intent::Change(Change::Hold(by)), enabled);
    let steps = [step(-HOLD_STEP, settings.hold_ms > 100), step(HOLD_STEP, settings.hold_ms < 1_000)];
    let hold = kit.stepper(kit.value(say!("milliseconds", ms = settings.hold_ms)), steps);

    let body = El::column(0.0)
        .with(heading(say!("settings-look")))
        .with(El::row(HAIR).wrapping().padded(0.0, HAIR).with_all(choices))
        .with(overridden)
        .with(switch(say!("setting-reduced-motion"), settings.reduced_motion, Change::ReducedMotion))
        .with(cfg!(not(target_family = "wasm")).then(|| switch(say!("setting-vsync"), settings.vsync, Change::Vsync)))
        .with(heading(say!("settings-sound")))
        .with(switch(say!("setting-sound"), !settings.muted, Change::Mute))
        .with(kit.labelled(say!("setting-volume"), volume))
        .with(heading(say!("settings-play")))
        .with(switch(say!("setting-open-chords"), settings.open_chords, Change::OpenChords))
        .with(switch(say!("setting-question-marks"), settings.question_marks, Change::QuestionMarks))
        .with(model.hand.touches.then(|| kit.labelled(say!("setting-hold"), hold)));
    kit.sheet(say!("settings"), WIDTH, model.sheets.can_go_back(), body)
}

pub(super) fn controls(kit: Kit, model: &Model) -> El {
    let heading = |text| kit.heading(text).padded(GAP, HAIR);
    let prose = |text| kit.body(text).padded(GAP, HAIR);
    let keys = Control::ALL.iter().map(|&control| {
        let key = match model.sheets.rebinding == Some(control) {
            true => kit.bold(say!("press-a-key"), SMALL, kit.colors().accent),
            false => kit.bold(kit.key_name(control), SMALL, kit.colors().text),
        };
        let cap = El::row(0.0).padded(GAP, HAIR).justified(JustifyContent::Center).with(key.unbroken());
        let cap = kit.surface(cap.styled(|node| node.min_width = px(32)), kit.colors().control, 6.0, true);
        kit.line(kit.body(control.label()), Intent::Rebind(control), cap)
    });
    let reset = kit.button(say!("reset-keys"), Intent::Change(Change::ResetKeys), Weight::Plain);
    let body = El::column(0.0)
        .with_all(
            [heading(say!("controls-touch")), prose(say!("controls-touch-text"))]
                .into_iter()
                .filter(|_| model.hand.touches),
        )
        .with(heading(say!("controls-mouse")))
        .with(prose(say!("controls-mouse-text")))
        .with(heading(say!("controls-keyboard")))
        .with(kit.note(say!("controls-keyboard-note")).padded(GAP, HAIR))
        .with_all(keys)
        .with(reset.enabled_if(!kit.settings.keys.is_empty()).styled(|node| node.margin.top = px(GAP)));
    kit.sheet(say!("controls"), WIDTH, model.sheets.can_go_back(), body)
}
