//! The presets, as cards under their headings.

use bevy::prelude::*;

use super::{
    Change, Intent, Model, Sheet,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, SMALL, Weight, shortened},
};
use crate::{
    content::{
        languages::translated,
        mods::Layer,
        setup::{Options, title},
    },
    game_store::SaveHead,
    logic::{
        message::{say, seconds},
        preset::{Preset, size_label},
        rules::{FirstClick, Guessing, Rules},
    },
    platform::calendar::today,
    play::Request,
    skin::{Icon, Picture, ui_color},
};

const WIDTH: f32 = 720.0;
const THUMBNAIL: f32 = 64.0;

pub(super) fn presets(kit: Kit, model: &Model) -> El {
    let columns = if kit.screen.is_narrow() { 1 } else { 2 };
    let width = ((kit.sheet_room(WIDTH) + GAP) / columns as f32 - GAP).floor();
    let button = |label, intent| kit.button(label, intent, Weight::Plain).styled(|node| node.flex_grow = 1.0);
    // On the desktop a preset is a file, and its owner deletes that.
    let id = &model.round.setup.id;
    let own = model.mods.presets.versions(id).next().filter(|(layer, _)| *layer == Layer::Own);
    let remove = own.filter(|_| cfg!(target_family = "wasm")).map(|(_, it)| Intent::RemoveMod(it.source.clone()));
    let daily = match model.profile.days.streak(today()) {
        0 => say!("daily"),
        streak => say!("daily-with-streak", count = streak),
    };
    let actions = El::row(GAP)
        .wrapping()
        .with(button(say!("custom-game"), Intent::Show(Sheet::Custom)))
        .with(button(daily, Intent::Play(Request::Choose(Options::of_today()))))
        .with(remove.map(|intent| button(say!("forget-preset"), intent)));
    let switch = kit.switch(say!("setting-no-guessing"), kit.settings.no_guessing, Intent::Change(Change::NoGuessing));
    let mut body = El::column(GAP).with(actions).with(switch);
    let waiting: Vec<_> = model.saves.unfinished.iter().filter(|save| save.id != model.round.id).collect();
    if !waiting.is_empty() {
        body = body
            .with(kit.heading(say!("unfinished")).padded(GAP, 0.0))
            .with(El::column(0.0).with_all(waiting.into_iter().map(|save| unfinished(kit, save))));
    }
    for (heading, presets) in model.mods.groups() {
        let rows = presets.chunks(columns).map(|row| {
            let cards = row.iter().map(|(id, preset)| card(kit, model, id, preset, width));
            El::row(GAP).styled(|node| node.align_items = AlignItems::Stretch).with_all(cards)
        });
        body = body.with(kit.heading(heading).padded(GAP, 0.0)).with_all(rows);
    }
    kit.sheet(say!("presets"), WIDTH, model.sheets.can_go_back(), body)
}

fn unfinished(kit: Kit, save: &SaveHead) -> El {
    let date = save.options.as_ref().and_then(|options| options.daily);
    let name = date.map_or_else(|| title(&save.name), |date| say!("daily-dated", date = date.to_string()).into());
    kit.line(
        kit.body(name),
        Intent::Play(Request::Resume(save.id)),
        kit.note(seconds(save.progress.time_ms)).unbroken(),
    )
    .with(El::picture(Picture::Icon(Icon::Play, kit.colors().muted), 16.0))
}

fn card(kit: Kit, model: &Model, id: &str, preset: &Preset, width: f32) -> El {
    let colors = kit.colors();
    // The time to beat is the one for the game that the card would start.
    let switched = Rules { guessing: Guessing::Never, first_click: FirstClick::Opening, ..preset.rules.clone() };
    let is_switched = kit.settings.no_guessing && preset.rules.shows_numbers();
    let best = model.profile.best_time(id, if is_switched { &switched } else { &preset.rules }).map(|best| {
        let star = El::picture(Picture::Icon(Icon::Star, colors.accent), 14.0);
        El::row(HAIR).with(star).with(kit.text(seconds(best), SMALL, colors.text))
    });
    let thumbnail = Picture::Thumbnail(preset.rules.topology.clone());
    let is_current = model.round.setup.id == id;
    let room = width - THUMBNAIL * thumbnail.aspect() - if is_current { 68.0 } else { 36.0 };
    let words = El::column(2.0)
        .styled(|node| node.width = px(room))
        .with(kit.bold(translated(&preset.file.name), BODY, colors.text))
        .with(kit.note(size_label(&preset.rules)))
        .with(preset.file.description.as_deref().map(|text| kit.note(shortened(&translated(text), 1_000.0, SMALL))))
        .with(best);
    let card = kit
        .control(Intent::choose(id), Weight::Plain)
        .padded(10.0, GAP)
        .styled(|node| (node.width, node.column_gap) = (px(width), px(12)))
        .with(El::picture(thumbnail, THUMBNAIL))
        .with(words)
        .with(
            is_current
                .then(|| El::picture(Picture::Icon(Icon::Check, colors.accent), 20.0).spoken(say!("speech-chosen"))),
        );
    El { fill: Some(ui_color(colors.background)), ..card }
}
