//! The statistics of a game that has ended, or of a replay.

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::UiSet,
    game::{CurrentGame, GameInfo, GameStoreClient, WatchReplay},
    logic::{
        message::say,
        replay::{Figure, Statistics},
    },
    platform::clock::Now,
    ui::{
        AddDialog, BODY, Dialog, Element, GAP, SMALL_GAP, Shortcuts, ShowDialog, Slot, Slots, Urgency, Weight, Widgets,
    },
};

const WIDTH: f32 = 460.0;

#[derive(Event, Clone, Debug, PartialEq)]
struct WatchThisGame;

player_commands!(ReplacesGame: WatchThisGame);

/// Worked out as the dialog opens.
#[derive(Resource, Default)]
struct ShownStatistics(Option<Statistics>);

pub fn plugin(app: &mut App) {
    app.init_resource::<ShownStatistics>()
        .add_dialog(Dialog::Details, describe_details)
        .add_observer(|_: On<WatchThisGame>, game: CurrentGame, now: Res<Now>, mut commands: Commands| {
            commands.trigger(WatchReplay::one(game.whole_replay(now.get())))
        })
        .add_systems(OnEnter(Dialog::Details), measure_game)
        .add_systems(Update, offer_key.in_set(UiSet::Offer));
}

fn measure_game(game: CurrentGame, now: Res<Now>, mut shown: ResMut<ShownStatistics>) {
    shown.0 = Some(Statistics::of(&game.whole_replay(now.get())));
}

fn offer_key(game: CurrentGame, mut shortcuts: ResMut<Shortcuts>) {
    if game.info.is_recorded || game.info.watched.is_some() {
        shortcuts.offer(Urgency::Result, KeyAction::Details, ShowDialog(Dialog::Details));
    }
}

fn describe_details(
    ui: Widgets,
    info: Single<&GameInfo>,
    shown: Res<ShownStatistics>,
    store: Res<GameStoreClient>,
    mut slots: ResMut<Slots>,
) -> Element {
    let new_bests = store.recorded(&info).map_or(&[][..], |recorded| &recorded.bests.in_style);
    let lines = shown.0.iter().flat_map(|it| it.lines()).enumerate().map(|(index, (name, value))| {
        let is_best = Figure::ALL.get(index).is_some_and(|figure| new_bests.contains(figure));
        Element::row(GAP)
            .padded(GAP, SMALL_GAP)
            .with(ui.body(name).unbroken().pushing())
            .with(is_best.then(|| ui.star()))
            .with(is_best.then(|| ui.note(say!("personal-best")).unbroken()))
            .with(ui.bold(value, BODY, ui.colors().text).unbroken())
    });
    let (body, figures) = (Element::column(GAP), Element::column(0.0).with_all(lines));
    let (share, saves) = (slots.get(Slot::ShareButton), slots.take(Slot::SaveButtons));
    match slots.take(Slot::Review) {
        // A review and the figures would together push the buttons out of sight, so those come between them.
        Some(review) => {
            let heading = ui.heading(say!("details")).padded(GAP, 0.0);
            ui.dialog(say!("review"), WIDTH, body.with(review).with(share).with(saves).with(heading).with(figures))
        }
        None => {
            let watch = ui.button(say!("watch-replay"), WatchThisGame, Weight::Strong);
            ui.dialog(say!("details"), WIDTH, body.with(watch).with(share).with(figures).with(saves))
        }
    }
}
