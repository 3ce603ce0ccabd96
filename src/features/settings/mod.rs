//! The settings: their dialog, and the changes that it makes.

mod controls;
mod language;
mod speed;
#[cfg(test)]
mod tests;

use bevy::{prelude::*, window::PresentMode};

use crate::{
    board::{BoardSettings, TouchMode},
    commands::player_commands,
    content::{
        languages::translated,
        mods::Mods,
        settings::{Assist, KeyAction, Settings, switch},
    },
    game::{GameInfo, Profile},
    logic::message::say,
    notices::Notices,
    theme::Icon,
    ui::{
        AddDialog, AddMenuLine, AddShortcut, Dialog, Element, GAP, MenuPlace, SMALL_GAP, ShowDialog, Widgets,
        can_enlarge,
    },
};

const WIDTH: f32 = 480.0;
const HOLD_STEP: i32 = 50;
const SCALE_STEP: i32 = 25;
const VOLUME_STEP: i32 = 10;

/// Toggles or steps a setting. It names no new value, so that a control stays the same control when it is pressed.
#[derive(Event, Clone, Debug, PartialEq)]
enum ChangeSetting {
    Theme(Option<String>),
    Volume(i32),
    Hold(i32),
    Scale(i32),
    Mute,
    ReducedMotion,
    QuestionMarks,
    OpenChords,
    Vsync,
    SwappedButtons,
    Assist(Assist),
}

player_commands!(AtOnce: ChangeSetting);

pub fn plugin(app: &mut App) {
    app.add_plugins((controls::plugin, language::plugin, speed::plugin))
        .add_dialog(Dialog::Settings, describe_settings)
        .add_menu_line(MenuPlace::Settings, say!("settings"), ShowDialog(Dialog::Settings), None)
        .add_shortcut(KeyAction::Mute, ChangeSetting::Mute)
        .add_observer(change_setting)
        .add_systems(Update, follow_vsync.run_if(resource_changed::<Profile>));
}

fn change_setting(
    change: On<ChangeSetting>,
    boards: Res<BoardSettings>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    let before: Settings = profile.settings.clone();
    profile.change(&mut notices, |to| match &*change {
        ChangeSetting::Theme(id) => to.theme.clone_from(id),
        ChangeSetting::Volume(step) => to.volume = before.volume.saturating_add_signed(*step).min(100),
        ChangeSetting::Hold(step) => to.hold_ms = before.hold_ms.saturating_add_signed(*step),
        ChangeSetting::Scale(step) => to.scale = before.scale.saturating_add_signed(*step),
        ChangeSetting::Mute => to.muted = !before.muted,
        ChangeSetting::ReducedMotion => to.reduced_motion = Some(!boards.reduced_motion),
        ChangeSetting::QuestionMarks => to.question_marks = !before.question_marks,
        ChangeSetting::OpenChords => to.open_chords = !before.open_chords,
        ChangeSetting::Vsync => to.vsync = !before.vsync,
        ChangeSetting::SwappedButtons => to.swapped_buttons = !before.swapped_buttons,
        ChangeSetting::Assist(assist) => switch(&mut to.assists, *assist, !before.assists.contains(assist)),
    });
}

fn follow_vsync(profile: Res<Profile>, window: Single<&mut Window>) {
    let mode = if profile.settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.into_inner().map_unchanged(|window| &mut window.present_mode).set_if_neq(mode);
}

fn describe_settings(
    ui: Widgets,
    info: Single<&GameInfo>,
    mods: Res<Mods>,
    boards: Res<BoardSettings>,
    touch: Res<TouchMode>,
) -> Element {
    let settings = ui.settings();
    let heading = |text| ui.heading(text).padded(GAP, SMALL_GAP);
    let steps = |change: fn(i32) -> ChangeSetting, step: i32, can_lower, can_raise| {
        [(change(-step), can_lower), (change(step), can_raise)]
    };
    let volume = steps(ChangeSetting::Volume, VOLUME_STEP, settings.volume > 0, settings.volume < 100);
    let scale =
        steps(ChangeSetting::Scale, SCALE_STEP, settings.scale > 75, settings.scale < 300 && can_enlarge(&ui.screen));
    let hold = steps(ChangeSetting::Hold, HOLD_STEP, settings.hold_ms > 100, settings.hold_ms < 1_000);
    let assists = [
        (say!("assist-flag-all"), Assist::FlagAll),
        (say!("assist-dim"), Assist::DimFinished),
        (say!("assist-overflagged"), Assist::MarkOverflagged),
        (say!("assist-reduce"), Assist::Reduce),
    ];
    let body = Element::column(0.0)
        .with(heading(say!("settings-look")))
        .with(theme_choices(&ui, &mods))
        .with(info.setup.theme.is_some().then(|| ui.note(say!("theme-from-preset")).padded(GAP, SMALL_GAP)))
        .with(ui.dial(say!("setting-scale"), say!("percent", value = settings.scale), scale))
        .with(ui.switch(say!("setting-reduced-motion"), boards.reduced_motion, ChangeSetting::ReducedMotion))
        .with(
            cfg!(not(target_family = "wasm"))
                .then(|| ui.switch(say!("setting-vsync"), settings.vsync, ChangeSetting::Vsync)),
        )
        .with(heading(say!("settings-sound")))
        .with(ui.switch(say!("setting-sound"), !settings.muted, ChangeSetting::Mute))
        .with(ui.dial(say!("setting-volume"), say!("percent", value = settings.volume), volume))
        .with(heading(say!("settings-play")))
        .with(ui.switch(say!("setting-open-chords"), settings.open_chords, ChangeSetting::OpenChords))
        .with(ui.switch(say!("setting-question-marks"), settings.question_marks, ChangeSetting::QuestionMarks))
        .with(ui.switch(say!("setting-swapped-buttons"), settings.swapped_buttons, ChangeSetting::SwappedButtons))
        .with(
            touch
                .has_touch_screen
                .then(|| ui.dial(say!("setting-hold"), say!("milliseconds", ms = settings.hold_ms), hold)),
        )
        .with(heading(say!("settings-speed")))
        .with(speed::competition_switch(&ui))
        .with(ui.line(
            ui.body(say!("settings-speed-more")),
            ShowDialog(Dialog::Speed),
            ui.icon(Icon::Next, ui.colors().muted),
        ))
        .with(heading(say!("settings-assists")))
        .with(ui.note(say!("settings-assists-note")).padded(GAP, SMALL_GAP))
        .with_all(assists.map(|(label, assist)| {
            ui.switch(label, settings.assists.contains(&assist), ChangeSetting::Assist(assist))
        }));
    ui.dialog(say!("settings"), WIDTH, body)
}

fn theme_choices(ui: &Widgets, mods: &Mods) -> Element {
    let mut named: Vec<_> = mods.themes.iter().map(|(id, theme)| (Some(id), translated(&theme.name))).collect();
    named.sort_by_key(|&(id, _)| [Some("light"), Some("dark")].iter().position(|&first| first == id).unwrap_or(2));
    named.insert(0, (None, say!("as-the-system").into()));
    let choices = named.into_iter().map(|(id, name)| {
        let mut choice =
            ui.choice(name, ChangeSetting::Theme(id.map(str::to_owned)), ui.settings().theme.as_deref() == id);
        choice.children = choice.children.into_iter().map(|label| label.fitted(240.0)).collect();
        // Three to a line on a phone, so that the last does not stand alone.
        choice.stretched().styled(|node| node.min_width = px(if ui.screen.is_narrow() { 88 } else { 64 }))
    });
    Element::row(SMALL_GAP).wrapping().padded(0.0, GAP).with_all(choices)
}
