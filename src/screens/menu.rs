//! The menu, and the list of what is wrong with the mods.

use super::{
    Errand, Intent, Model, Sheet,
    element::El,
    kit::{GAP, Kit, SMALL, SPACE, typeset},
};
use crate::{
    locale::say,
    play::{Help, Phase, Request},
    skin::{Icon, Picture},
    storage::Control,
};

pub(super) fn menu(kit: Kit, model: &Model) -> El {
    let act = |label, request, control| {
        let key = (!kit.screen.is_narrow()).then(|| kit.note(kit.key_name(control)).unbroken());
        kit.line(kit.body(label), Intent::Play(request), key)
    };
    let show = |label, sheet| {
        kit.line(kit.body(label), Intent::Show(sheet), El::picture(Picture::Icon(Icon::Next, kit.colors().muted), 16.0))
    };
    let pause = match model.phase.get() {
        Phase::Paused => act(say!("resume"), Request::Pause(false), Control::Pause),
        phase => act(say!("pause"), Request::Pause(true), Control::Pause)
            .enabled_if(*phase == Phase::Playing && model.round.takes_moves()),
    };
    let lines = El::column(0.0)
        .with(act(say!("new-game"), Request::NewGame, Control::NewGame))
        .with(act(say!("same-board"), Request::SameBoard, Control::SameBoard).enabled_if(model.round.is_dealt()))
        .with(pause)
        .with(kit.line(
            kit.body(say!("copy-link")),
            Intent::CopyLink,
            model.sheets.copied.then(|| kit.note(say!("copied")).unbroken()),
        ))
        .with(kit.rule())
        .with(act(say!("undo"), Request::Undo, Control::Undo).enabled_if(model.round.can_undo()))
        .with(act(
            if model.coach.shows_odds { say!("hide-odds") } else { say!("show-odds") },
            Request::Help(Help::ToggleOdds),
            Control::Odds,
        ))
        .with(
            kit.line(kit.body(say!("watch")), Intent::help(Help::ToggleWatching), None)
                .enabled_if(model.round.takes_moves()),
        )
        .with(kit.rule())
        .with(show(say!("presets"), Sheet::Presets))
        .with(show(say!("records"), Sheet::Records))
        .with(kit.line(kit.body(say!("open-file")), Intent::Errand(Errand::OpenFile), None))
        .with(show(say!("mods"), Sheet::Mods))
        .with(show(say!("settings"), Sheet::Settings))
        .with(show(say!("controls"), Sheet::Controls))
        .with(
            (!model.problems.is_empty())
                .then(|| show(say!("problems-count", count = model.problems.len()), Sheet::Problems)),
        );
    let quit = [kit.rule(), kit.line(kit.body(say!("quit")), Intent::Quit, None)];
    let lines = if cfg!(target_family = "wasm") { lines } else { lines.with_all(quit) };
    kit.sheet(say!("title"), 344.0, false, lines)
}

pub(super) fn mods(kit: Kit, model: &Model) -> El {
    let line = |label, intent| kit.line(kit.body(label), intent, None);
    let (about, lines) = match cfg!(target_family = "wasm") {
        true => (say!("mods-about-web"), vec![line(say!("mods-download"), Intent::CopyPreset)]),
        false => (
            say!("mods-about", folder = model.profile.store.locate(crate::mods::PRESETS)),
            vec![
                line(say!("mods-copy"), Intent::CopyPreset),
                line(say!("mods-open-folder"), Intent::Errand(Errand::OpenModsFolder)),
            ],
        ),
    };
    let body = El::column(0.0)
        .with(kit.note(about).padded(GAP, GAP))
        .with_all(lines)
        .with(line(say!("open-file"), Intent::Errand(Errand::OpenFile)));
    kit.sheet(say!("mods"), 420.0, model.sheets.can_go_back(), body)
}

pub(super) fn problems(kit: Kit, model: &Model) -> El {
    let entries = model.problems.iter().map(|problem| {
        let place = match problem.place {
            Some((line, column)) => format!("{}:{line}:{column}", problem.source),
            None => problem.source.clone(),
        };
        El::column(2.0).with(kit.text(place, SMALL, kit.colors().danger)).with(kit.body(typeset(&problem.cause)))
    });
    let note = kit.note(if model.problems.is_empty() { say!("problems-none") } else { say!("problems-note") });
    let body = El::column(SPACE).with_all(entries).with(note).padded(GAP, GAP);
    kit.sheet(say!("problems"), 560.0, model.sheets.can_go_back(), El::column(0.0).with(body))
}
