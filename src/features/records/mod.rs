//! The records: stores each game that ends or is abandoned, and lets the player browse, watch, export and import them.

mod browser;
mod chart;
mod game_list;
mod screen;
#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    board::{Board, Phase},
    commands::player_commands,
    frame_order::{Turn, TurnSet, UiSet},
    game::{CurrentGameMut, GameStoreClient, GameSwitch, MainBoard, Mode, OldGame, Profile},
    game_store::{Ending, Record, StoreCommand, service::Transfer},
    logic::message::say,
    platform::{clock::Now, messages::PlatformRequest, redraw::RedrawRequests},
    ui::{Cards, CloseDialog, Dialog, Element, Menu, MenuPlace, SMALL_GAP, ShowDialog, Urgency, Weight, Widgets},
};

const PROGRESS_STEP: Duration = Duration::from_millis(250);

#[derive(Event, Clone, Debug, PartialEq)]
pub enum RecordsCommand {
    Watch(Box<Record>),
    Export,
    PickFolder,
    /// Stops every export and import.
    CancelTransfers,
}

player_commands!(AtOnce: RecordsCommand);

pub fn plugin(app: &mut App) {
    app.add_plugins((browser::plugin, screen::plugin))
        .add_observer(carry_out)
        .add_systems(OnEnter(Phase::Won), (record_game, keep_storage).run_if(in_state(Mode::Play)))
        .add_systems(OnEnter(Phase::Lost), (record_game, keep_storage).run_if(in_state(Mode::Play)))
        .add_systems(Turn, record_game.run_if(is_abandoned).in_set(TurnSet::StoreOldGame))
        .add_systems(Update, offer_warnings.in_set(UiSet::Offer));
}

fn is_abandoned(switch: Res<GameSwitch>, boards: Query<&Board, With<MainBoard>>) -> bool {
    switch.old_game() == Some(OldGame::Abandon) && boards.iter().any(Board::is_under_way)
}

/// A game counts once, by how it first ended, so taking back a loss does not erase it.
fn record_game(mut game: CurrentGameMut, store: Res<GameStoreClient>, profile: Res<Profile>, now: Res<Now>) {
    if !std::mem::replace(&mut game.info.is_recorded, true) {
        let (replay, standing) = (profile.signed(game.as_ref().replay(now.get())), game.info.standing.clone());
        store.send(StoreCommand::Record(Box::new(Ending {
            id: game.info.id,
            replay,
            standing,
            abandoned: game.board.is_under_way(),
        })));
    }
}

/// From the first finished game on, there is something to lose.
fn keep_storage(mut requests: MessageWriter<PlatformRequest>) {
    requests.write(PlatformRequest::KeepStorage);
}

fn carry_out(
    command: On<RecordsCommand>,
    profile: Res<Profile>,
    mut store: ResMut<GameStoreClient>,
    mut requests: MessageWriter<PlatformRequest>,
    mut commands: Commands,
) {
    match command.clone() {
        RecordsCommand::Watch(record) => store.send(StoreCommand::FindReplay(record)),
        RecordsCommand::Export => store.start_transfer(Transfer::Export(Box::new(profile.settings.clone()))),
        RecordsCommand::PickFolder => _ = requests.write(PlatformRequest::PickFolder),
        RecordsCommand::CancelTransfers => store.cancel_transfers(),
    }
    commands.trigger(CloseDialog);
}

/// Says that an export or an import is under way, or that games are not yet on the disk.
fn offer_warnings(
    ui: Widgets,
    store: Res<GameStoreClient>,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
    mut cards: ResMut<Cards>,
    mut menu: ResMut<Menu>,
) {
    if store.transfers > 0 {
        // The bar says nothing, so that a screen reader is not told of each step.
        let progress = store.replays_read().map(|(read, count)| {
            redraw.frame_at(now.get() + PROGRESS_STEP);
            let words = ui.note(say!("import-progress", done = read, count = count));
            Element::column(SMALL_GAP)
                .with(words)
                .with(ui.progress_bar(read as f32 / count as f32, ui.colors().accent))
                .spoken("")
        });
        cards.offer(
            Urgency::Transfer,
            ui.card_title(say!("transferring")).with(progress),
            [ui.button(say!("cancel"), RecordsCommand::CancelTransfers, Weight::Plain)],
        );
    }
    if store.unwritten > 0 {
        menu.offer(
            MenuPlace::UnwrittenGames,
            say!("games-unwritten-count", count = store.unwritten),
            ShowDialog(Dialog::Records),
        );
    }
}
