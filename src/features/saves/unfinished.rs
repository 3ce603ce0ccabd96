//! The unfinished games: the latest as a suggestion, and a dialog in which any is resumed or discarded.

use std::sync::Arc;

use bevy::prelude::*;

use super::Resume;
use crate::{
    commands::player_commands,
    content::setup::title,
    frame_order::UiSet,
    game::{CurrentGame, GameStoreClient},
    game_store::{SaveHead, StoreCommand},
    logic::message::{say, seconds},
    platform::calendar,
    theme::{Icon, Miniature, Picture},
    ui::{AddDialog, BODY, CONTROL_SIZE, CardPicture, Dialog, Element, GAP, ShowDialog, Slot, Slots, Weight, Widgets},
};

const WIDTH: f32 = 520.0;
const MOST_PICTURES: usize = 40;

#[derive(Event, Clone, Debug, PartialEq)]
enum Discard {
    /// Asks whether this game is to go.
    Ask(u64),
    Confirm(u64),
    Cancel,
}

player_commands!(AtOnce: Discard);

/// The game that the player is being asked about.
#[derive(Resource, Default)]
struct Discarding(Option<u64>);

pub fn plugin(app: &mut App) {
    let ask_for_pictures = |count| move |store: Res<GameStoreClient>| store.send(StoreCommand::FindPositions(count));
    app.init_resource::<Discarding>()
        .add_dialog(Dialog::UnfinishedGames, describe_games)
        .add_observer(discard)
        .add_systems(OnEnter(Dialog::Presets), ask_for_pictures(1))
        .add_systems(OnEnter(Dialog::UnfinishedGames), ask_for_pictures(MOST_PICTURES))
        .add_systems(OnExit(Dialog::UnfinishedGames), |mut discarding: ResMut<Discarding>| discarding.0 = None)
        .add_systems(Update, offer_to_presets.run_if(in_state(Dialog::Presets)).in_set(UiSet::Offer));
}

fn discard(discard: On<Discard>, store: Res<GameStoreClient>, mut discarding: ResMut<Discarding>) {
    match (discard.clone(), discarding.0.take()) {
        (Discard::Ask(id), _) => discarding.0 = Some(id),
        (Discard::Confirm(id), Some(asked)) if id == asked => store.send(StoreCommand::Discard(id)),
        _ => {}
    }
}

/// Those that are not on the board, the latest first.
fn others<'a>(store: &'a GameStoreClient, game: &CurrentGame) -> Vec<&'a Arc<SaveHead>> {
    store.unfinished.iter().filter(|save| save.id != game.info.id).collect()
}

fn name_of(save: &SaveHead) -> String {
    match save.options.as_ref().and_then(|options| options.daily.or(options.daily_puzzle)) {
        Some(date) => say!("daily-dated", name = title(&save.name), date = date.to_string()).into(),
        None => title(&save.name),
    }
}

fn picture_of(save: &SaveHead, store: &GameStoreClient) -> CardPicture {
    store.positions.get(&save.id).cloned().map(Miniature).into()
}

fn offer_to_presets(ui: Widgets, game: CurrentGame, store: Res<GameStoreClient>, mut slots: ResMut<Slots>) {
    let saves = others(&store, &game);
    let Some(latest) = saves.first() else { return };
    let suggestion = ui.suggestion(Resume(latest.id), picture_of(latest, &store), say!("continue"), name_of(latest));
    slots.fill(Slot::GameToContinue, suggestion);
    let line = ui.line(
        ui.body(say!("unfinished")),
        ShowDialog(Dialog::UnfinishedGames),
        ui.note(saves.len().to_string()).unbroken(),
    );
    slots.fill(Slot::UnfinishedGames, line.with(Element::picture(Picture::Icon(Icon::Next, ui.colors().muted), 16.0)));
}

fn describe_games(ui: Widgets, game: CurrentGame, store: Res<GameStoreClient>, discarding: Res<Discarding>) -> Element {
    let width = ui.dialog_room(WIDTH) - CONTROL_SIZE - GAP;
    let rows = others(&store, &game).into_iter().map(|save| {
        let words = |room| {
            let lines = [
                ui.bold(name_of(save), BODY, ui.colors().text),
                ui.note(say!("unfinished-played", time = seconds(save.progress.time_ms))),
                ui.note(calendar::day_and_time(save.progress.saved)),
            ];
            Element::column(0.0).with_all(lines.map(|line| line.fitted(room).unbroken()))
        };
        let is_asked = discarding.0 == Some(save.id);
        let bin = ui.icon_button(Icon::Bin, say!("discard"), Discard::Ask(save.id), Weight::Quiet);
        let bin = bin.spoken(say!("list", first = say!("discard"), rest = name_of(save)));
        let row =
            Element::row(GAP).with(ui.game_card(Resume(save.id), picture_of(save, &store), width, words)).with(bin);
        let question = is_asked.then(|| {
            let buttons = [
                ui.button(say!("discard"), Discard::Confirm(save.id), Weight::Plain),
                ui.button(say!("cancel"), Discard::Cancel, Weight::Plain),
            ];
            [
                ui.note(if save.progress.standing.counted {
                    say!("discard-counted-note")
                } else {
                    say!("discard-note")
                })
                .padded(GAP, 0.0),
                Element::row(GAP).with_all(buttons.map(Element::growing)),
            ]
        });
        Element::column(GAP).with(row).with_all(question.into_iter().flatten())
    });
    let body = Element::column(GAP).with_all(rows);
    let none = body.children.is_empty().then(|| ui.note(say!("unfinished-none")).padded(GAP, GAP));
    ui.dialog_at_top(say!("unfinished"), WIDTH, body.with(none))
}
