//! The way to one's own presets, and the list of what is wrong with them.

use bevy::prelude::*;

use super::{
    Errand, Intent, Model,
    element::El,
    kit::{BODY, GAP, Kit, SMALL, SPACE, Weight, shortened, typeset},
};
use crate::{
    content::mods::PRESETS,
    logic::message::{Phrase, plain, say},
};

const WIDTH: f32 = 420.0;

pub(super) fn mods(kit: Kit, model: &Model) -> El {
    let line = |label, intent| kit.line(kit.body(label), intent, None);
    let (about, lines) = match cfg!(target_family = "wasm") {
        true => (say!("mods-about-web"), vec![line(say!("mods-download"), Intent::CopyPreset)]),
        false => (
            say!("mods-about", folder = model.profile.store.locate(PRESETS)),
            vec![
                line(say!("mods-copy"), Intent::CopyPreset),
                line(say!("mods-open-folder"), Intent::Errand(Errand::OpenModsFolder)),
            ],
        ),
    };
    let body = El::column(0.0)
        .with(kit.note(about).padded(GAP, GAP).styled(|node| node.margin.bottom = px(GAP)))
        .with_all(lines)
        .with(line(say!("open-file"), Intent::Errand(Errand::OpenFile)))
        .with_all(files(kit, say!("mods-own"), &model.sheets.own_mods, say!("mods-remove"), Intent::RemoveMod))
        .with_all(files(
            kit,
            say!("mods-removed"),
            &model.sheets.removed_mods,
            say!("mods-put-back"),
            Intent::PutBackMod,
        ));
    kit.sheet(say!("mods"), WIDTH, model.sheets.can_go_back(), body)
}

/// A heading, and a line for each file with one thing to do to it.
fn files(kit: Kit, heading: Phrase, keys: &[String], action: Phrase, intent: fn(String) -> Intent) -> Vec<El> {
    let lines = keys.iter().map(|key| {
        let button = kit.button(action.clone(), intent(key.clone()), Weight::Plain);
        let button = button.spoken(say!("speech-action-on", action = action.clone(), name = key));
        kit.labelled(shortened(&plain(key), kit.sheet_room(WIDTH) - 120.0, BODY), button).padded(GAP, 2.0)
    });
    (!keys.is_empty()).then(|| kit.heading(heading).padded(GAP, GAP)).into_iter().chain(lines).collect()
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
