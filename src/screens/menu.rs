//! The menu.

use bevy::prelude::*;

use super::{
    Errand, Intent, Model, Sheet,
    element::El,
    kit::{GAP, Kit},
};
use crate::{
    content::settings::KeyAction,
    logic::message::say,
    play::{Help, Phase, Purpose, Request},
};

const WIDTH: f32 = 520.0;

/// What to do to the game on the left, and where to go on the right.
pub(super) fn menu(kit: Kit, model: &Model) -> El {
    let (round, is_web) = (&model.round, cfg!(target_family = "wasm"));
    let line = |label, intent, control: Option<KeyAction>| {
        let key = control.filter(|_| !kit.screen.is_narrow()).map(|control| kit.note(kit.key_name(control)).unbroken());
        kit.line(kit.body(label).unbroken(), intent, key)
    };
    let act = |label, request, control| line(label, Intent::Play(request), Some(control));
    let show = |label, sheet, control| line(label, Intent::Show(sheet), control);
    let is_game = round.takes_moves() && round.purpose == Purpose::Play;
    let pause = match model.phase.get() {
        Phase::Paused => act(say!("resume"), Request::Pause(false), KeyAction::Pause),
        phase => {
            act(say!("pause"), Request::Pause(true), KeyAction::Pause).enabled_if(*phase == Phase::Playing && is_game)
        }
    };
    let odds = if model.coach.shows_odds { say!("hide-odds") } else { say!("show-odds") };
    let actions = [
        act(say!("new-game"), Request::NewGame, KeyAction::NewGame),
        act(say!("same-board"), Request::SameBoard, KeyAction::SameBoard).enabled_if(round.is_dealt()),
        pause,
        act(say!("undo"), Request::Undo, KeyAction::Undo).enabled_if(round.can_undo()),
        act(odds, Request::Help(Help::ToggleOdds), KeyAction::Odds),
        line(say!("watch"), Intent::help(Help::ToggleWatching), None).enabled_if(is_game),
        line(if model.sheets.copied { say!("copied") } else { say!("copy-link") }, Intent::CopyLink, None),
        line(say!("open-file"), Intent::Errand(Errand::OpenFile), None),
    ];
    let places = [
        Some(show(say!("presets"), Sheet::Presets, Some(KeyAction::Presets))),
        Some(show(say!("lessons"), Sheet::Lessons, Some(KeyAction::Lessons))),
        Some(show(say!("records"), Sheet::Records, Some(KeyAction::Records))),
        Some(show(say!("mods"), Sheet::Mods, None)),
        Some(show(say!("settings"), Sheet::Settings, None)),
        Some(show(say!("controls"), Sheet::Controls, Some(KeyAction::Help))),
        Some(show(say!("language"), Sheet::Language, None)),
        (!model.problems.is_empty())
            .then(|| show(say!("problems-count", count = model.problems.len()), Sheet::Problems, None)),
        (model.archive.unwritten > 0)
            .then(|| show(say!("games-unwritten-count", count = model.archive.unwritten), Sheet::Records, None)),
        (!is_web).then(|| line(say!("quit"), Intent::Quit, None)),
    ];
    let width = px(((kit.sheet_room(WIDTH) - 1.0) / 2.0 - GAP).floor());
    let column = |lines: &[Option<El>]| {
        El::column(0.0).styled(|node| node.width = width).with_all(lines.iter().flatten().cloned())
    };
    let divider = El::default().filled(kit.rule_color()).styled(|node| node.width = px(1));
    let body = El::row(GAP)
        .styled(|node| node.align_items = AlignItems::Stretch)
        .with(column(&actions.map(Some)))
        .with(divider)
        .with(column(&places));
    kit.sheet(say!("title"), WIDTH, false, body)
}
