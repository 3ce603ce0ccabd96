//! The settings, and the choice of a language.

use bevy::prelude::*;

use super::{
    Change, Intent, Model,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, shortened},
};
use crate::{
    content::{
        languages::{Language, translated},
        settings::Assist,
    },
    logic::message::say,
    skin::{Icon, Picture},
};

const WIDTH: f32 = 480.0;
const HOLD_STEP: i32 = 50;
const SCALE_STEP: i32 = 25;
const VOLUME_STEP: i32 = 10;

pub(super) fn settings(kit: Kit, model: &Model) -> El {
    let (settings, themes) = (kit.settings, &model.mods.themes);
    let heading = |text| kit.heading(text).padded(GAP, HAIR);
    let switch = |label, on, change| kit.switch(label, on, Intent::Change(change));

    let mut named: Vec<_> =
        themes.iter().map(|(id, theme)| (Some(id), shortened(&translated(&theme.name), 240.0, BODY))).collect();
    named.sort_by_key(|&(id, _)| [Some("light"), Some("dark")].iter().position(|&first| first == id).unwrap_or(2));
    let choices = [(None, say!("theme-system").into())].into_iter().chain(named).map(|(id, name)| {
        let intent = Intent::Change(Change::Theme(id.map(str::to_owned)));
        let choice = kit.choice(name, intent, settings.theme.as_deref() == id);
        // Three to a line on a phone, so that the last does not stand alone.
        choice.styled(|node| (node.flex_grow, node.min_width) = (1.0, px(if kit.screen.is_narrow() { 88 } else { 64 })))
    });
    let overridden = model.round.setup.theme.is_some().then(|| kit.note(say!("theme-from-preset")).padded(GAP, HAIR));

    let step = |by, enabled| (Intent::Change(Change::Volume(by)), enabled);
    let steps = [step(-VOLUME_STEP, settings.volume > 0), step(VOLUME_STEP, settings.volume < 100)];
    let volume = kit.dial(say!("setting-volume"), say!("percent", value = settings.volume), steps);
    let step = |by, enabled| (Intent::Change(Change::Scale(by)), enabled);
    let steps =
        [step(-SCALE_STEP, settings.scale > 75), step(SCALE_STEP, settings.scale < 300 && kit.screen.can_enlarge())];
    let scale = kit.dial(say!("setting-scale"), say!("percent", value = settings.scale), steps);
    let assist = |(label, assist)| switch(label, settings.assists.contains(&assist), Change::Assist(assist));
    let assists = [
        (say!("assist-flag-all"), Assist::FlagAll),
        (say!("assist-dim"), Assist::DimFinished),
        (say!("assist-overflagged"), Assist::MarkOverflagged),
        (say!("assist-reduce"), Assist::Reduce),
    ];

    let step = |by, enabled| (Intent::Change(Change::Hold(by)), enabled);
    let steps = [step(-HOLD_STEP, settings.hold_ms > 100), step(HOLD_STEP, settings.hold_ms < 1_000)];
    let hold = kit.dial(say!("setting-hold"), say!("milliseconds", ms = settings.hold_ms), steps);

    let body = El::column(0.0)
        .with(heading(say!("settings-look")))
        .with(El::row(HAIR).wrapping().padded(0.0, GAP).with_all(choices))
        .with(overridden)
        .with(scale)
        .with(switch(say!("setting-reduced-motion"), model.profile.reduces_motion(), Change::ReducedMotion))
        .with(cfg!(not(target_family = "wasm")).then(|| switch(say!("setting-vsync"), settings.vsync, Change::Vsync)))
        .with(heading(say!("settings-sound")))
        .with(switch(say!("setting-sound"), !settings.muted, Change::Mute))
        .with(volume)
        .with(heading(say!("settings-play")))
        .with(switch(say!("setting-open-chords"), settings.open_chords, Change::OpenChords))
        .with(switch(say!("setting-question-marks"), settings.question_marks, Change::QuestionMarks))
        .with(switch(say!("setting-swapped-buttons"), settings.swapped_buttons, Change::SwappedButtons))
        .with(model.hand.touches.then_some(hold))
        .with(heading(say!("settings-assists")))
        .with(kit.note(say!("settings-assists-note")).padded(GAP, HAIR))
        .with_all(assists.map(assist));
    kit.sheet(say!("settings"), WIDTH, model.sheets.can_go_back(), body)
}

pub(super) fn language(kit: Kit, model: &Model) -> El {
    let chosen = model.profile.chosen_language().map(|language| language.tag);
    let named = Language::all().iter().map(|language| (Some(language.tag), language.name().to_owned()));
    let lines = [(None, say!("theme-system").into())].into_iter().chain(named).map(|(tag, name)| {
        let tick = (tag == chosen)
            .then(|| El::picture(Picture::Icon(Icon::Check, kit.colors().accent), 20.0).spoken(say!("speech-chosen")));
        kit.line(kit.body(name), Intent::Change(Change::Language(tag)), tick)
    });
    kit.sheet(say!("language"), 344.0, model.sheets.can_go_back(), El::column(0.0).with_all(lines))
}
