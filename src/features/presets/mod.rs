//! The dialog in which a game is chosen: a few suggestions, and then the presets under their headings.

mod samples;

use bevy::prelude::*;

use self::samples::Samples;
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
    ui::{
        AddDialog, AddMenuLine, BODY, CHOOSER_WIDTH, Dialog, Element, GAP, MenuPlace, SMALL, SMALL_GAP, SUGGESTIONS,
        ShowDialog, Slot, Slots, Weight, Widgets,
    },
};

/// The switch that makes any preset one that logic alone clears.
#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleNoGuessing;

player_commands!(AtOnce: ToggleNoGuessing);

pub fn plugin(app: &mut App) {
    app.add_plugins(samples::plugin)
        .add_dialog(Dialog::Presets, describe_presets)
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
    samples: Res<Samples>,
    mut slots: ResMut<Slots>,
) -> Element {
    let columns = if ui.screen.is_narrow() { 1 } else { 2 };
    let width = ui.column_width(CHOOSER_WIDTH, columns);
    let suggestions = [Slot::GameToContinue, Slot::DailyBoard, Slot::NextPuzzle, Slot::DailyPuzzle];
    let suggestions = suggestions.into_iter().filter_map(|slot| slots.take(slot)).take(SUGGESTIONS);
    let suggestions =
        if ui.screen.is_narrow() { Element::column(SMALL_GAP) } else { Element::row(GAP) }.with_all(suggestions);
    let mut body = Element::column(GAP).with(suggestions).with(slots.take(Slot::UnfinishedGames));
    let actions = Element::row(GAP)
        .wrapping()
        .with(ui.button(say!("custom-game"), ShowDialog(Dialog::CustomGame), Weight::Plain).stretched())
        .with_all(
            [Slot::PuzzlesButton, Slot::CalendarButton, Slot::ForgetPresetButton]
                .into_iter()
                .filter_map(|slot| slots.take(slot)),
        );
    let switch = ui.switch(say!("setting-no-guessing"), ui.settings().no_guessing, ToggleNoGuessing);
    // These follow the first section, so that Beginner shows without scrolling.
    let mut after_first = vec![actions, switch];
    for (section, (heading, presets)) in mods.groups().into_iter().enumerate() {
        let rows = presets.chunks(columns).map(|row| {
            let cards = row.iter().map(|&(id, preset)| {
                let is_current = info.setup.id == id;
                let words = |room| card_words(&ui, best_time(&ui, &store, id, preset), preset, is_current, room);
                // The focus on a later card would scroll the suggestions away.
                let card = ui.game_card(ChooseGame::preset(id), samples.of(id).into(), width, words);
                card.focused_first_if(is_current && section == 0)
            });
            Element::row(GAP).styled(|node| node.align_items = AlignItems::Stretch).with_all(cards)
        });
        body = body.with(ui.heading(heading).padded(GAP, 0.0)).with_all(rows).with_all(after_first.drain(..));
    }
    ui.dialog(say!("presets"), CHOOSER_WIDTH, body.with_all(after_first))
}

/// The time to beat is the one for the game that the card would start.
fn best_time(ui: &Widgets, store: &GameStoreClient, id: &str, preset: &Preset) -> Option<u64> {
    let first_click = preset.rules.first_click.without_guessing();
    let switched = Rules { guessing: Guessing::Never, first_click, ..preset.rules.clone() };
    let is_switched = ui.settings().no_guessing && preset.rules.shows_numbers();
    store.best_time(id, if is_switched { &switched } else { &preset.rules })
}

fn card_words(ui: &Widgets, best: Option<u64>, preset: &Preset, is_current: bool, room: f32) -> Element {
    let colors = ui.colors();
    let name = ui.bold(translated(&preset.file.name), BODY, colors.text).fitted(room - 24.0).unbroken().pushing();
    let best =
        best.map(|best| Element::row(SMALL_GAP).with(ui.star()).with(ui.text(seconds(best), SMALL, colors.text)));
    Element::column(2.0)
        .with(Element::row(SMALL_GAP).with(name).with(is_current.then(|| ui.tick(say!("speech-chosen")))))
        .with(ui.note(size_label(&preset.rules)))
        .with(preset.file.description.as_deref().map(|text| ui.note(translated(text)).fitted(1_000.0)))
        .with(best)
}
