//! The dialog in which a game is chosen: the presets, as cards under their headings.

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::{languages::translated, mods::Mods, settings::KeyAction},
    game::{ChooseGame, GameInfo, GameStoreClient, Profile},
    game_store::StoreCommand,
    logic::{
        message::{say, seconds},
        preset::{Preset, size_label},
        rules::{Guessing, Rules},
    },
    notices::Notices,
    theme::{Picture, ui_color},
    ui::{
        AddDialog, AddMenuLine, BODY, Dialog, Element, GAP, MenuPlace, SMALL, SMALL_GAP, ShowDialog, Slot, Slots,
        Weight, Widgets,
    },
};

const WIDTH: f32 = 720.0;
const THUMBNAIL: f32 = 64.0;

/// The switch that makes any preset one that logic alone clears.
#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleNoGuessing;

player_commands!(AtOnce: ToggleNoGuessing);

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Presets, describe_presets)
        .add_menu_line(MenuPlace::Presets, say!("presets"), ShowDialog(Dialog::Presets), Some(KeyAction::Presets))
        .add_systems(OnEnter(Dialog::Presets), |store: Res<GameStoreClient>| store.send(StoreCommand::Refresh))
        .add_observer(toggle_no_guessing);
}

fn toggle_no_guessing(_: On<ToggleNoGuessing>, mut profile: ResMut<Profile>, mut notices: ResMut<Notices>) {
    let is_on = !profile.settings.no_guessing;
    profile.change(&mut notices, |settings| settings.no_guessing = is_on);
}

fn describe_presets(
    ui: Widgets,
    info: Single<&GameInfo>,
    mods: Res<Mods>,
    store: Res<GameStoreClient>,
    mut slots: ResMut<Slots>,
) -> Element {
    let columns = if ui.screen.is_narrow() { 1 } else { 2 };
    let width = ((ui.dialog_room(WIDTH) + GAP) / columns as f32 - GAP).floor();
    let actions = Element::row(GAP)
        .wrapping()
        .with(ui.button(say!("custom-game"), ShowDialog(Dialog::CustomGame), Weight::Plain).stretched())
        .with(slots.take(Slot::PuzzlesButton))
        .with(slots.take(Slot::DailyButton))
        .with(slots.take(Slot::ForgetPresetButton));
    let switch = ui.switch(say!("setting-no-guessing"), ui.settings().no_guessing, ToggleNoGuessing);
    let mut body = Element::column(GAP).with(actions).with(switch).with(slots.take(Slot::UnfinishedGames));
    for (heading, presets) in mods.groups() {
        let rows = presets.chunks(columns).map(|row| {
            let cards = row.iter().map(|(id, preset)| card(&ui, &store, id, preset, info.setup.id == *id, width));
            Element::row(GAP).styled(|node| node.align_items = AlignItems::Stretch).with_all(cards)
        });
        body = body.with(ui.heading(heading).padded(GAP, 0.0)).with_all(rows);
    }
    ui.dialog(say!("presets"), WIDTH, body)
}

fn card(ui: &Widgets, store: &GameStoreClient, id: &str, preset: &Preset, is_current: bool, width: f32) -> Element {
    let colors = ui.colors();
    // The time to beat is the one for the game that the card would start.
    let first_click = preset.rules.first_click.without_guessing();
    let switched = Rules { guessing: Guessing::Never, first_click, ..preset.rules.clone() };
    let is_switched = ui.settings().no_guessing && preset.rules.shows_numbers();
    let best = store
        .best_time(id, if is_switched { &switched } else { &preset.rules })
        .map(|best| Element::row(SMALL_GAP).with(ui.star()).with(ui.text(seconds(best), SMALL, colors.text)));
    let emblem = preset.rules.emblem().cloned();
    let thumbnail = emblem.map_or_else(|| Picture::Thumbnail(preset.rules.topology.clone()), Picture::Sketch);

    let room = width - THUMBNAIL * thumbnail.aspect() - if is_current { 68.0 } else { 36.0 };
    let words = Element::column(2.0)
        .styled(|node| node.width = px(room))
        .with(ui.bold(translated(&preset.file.name), BODY, colors.text))
        .with(ui.note(size_label(&preset.rules)))
        .with(preset.file.description.as_deref().map(|text| ui.note(translated(text)).fitted(1_000.0)))
        .with(best);
    let card = ui
        .control(ChooseGame::preset(id), Weight::Plain)
        .focused_first_if(is_current)
        .padded(10.0, GAP)
        .styled(|node| node.width = px(width))
        .styled(|node| node.column_gap = px(12))
        .with(Element::picture(thumbnail, THUMBNAIL))
        .with(words)
        .with(is_current.then(|| ui.tick(say!("speech-chosen"))));
    Element { fill: Some(ui_color(colors.background)), ..card }
}
