//! The daily board and the daily puzzle: the ways to them, the count of tries at a board, and the line that shares a
//! result.

mod calendar_dialog;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use chrono::Datelike;

use self::calendar_dialog::{ShowCalendar, choose};
use crate::{
    commands::player_commands,
    content::setup::Options,
    frame_order::{Turn, TurnSet, UiSet},
    game::{ChooseGame, CurrentGame, CurrentGameMut, GameStoreClient},
    game_store::{DailyTry, Task},
    logic::message::say,
    platform::{
        calendar::{self, today},
        messages::{JustCopied, PlatformRequest},
    },
    theme::Icon,
    ui::{CardPicture, Dialog, Slot, Slots, Weight, Widgets},
};

#[derive(Event, Clone, Debug, PartialEq)]
struct ShareDaily;

player_commands!(AtOnce: ShareDaily);

pub fn plugin(app: &mut App) {
    app.add_plugins(calendar_dialog::plugin)
        .add_observer(share)
        .add_systems(Turn, begin_try.in_set(TurnSet::React))
        .add_systems(
            Update,
            (offer_suggestions.run_if(in_state(Dialog::Presets)), offer_share_button).in_set(UiSet::Offer),
        );
}

/// The first open of a daily board begins a try at it.
fn begin_try(mut game: CurrentGameMut) {
    if let Some(date) = game.info.daily_date()
        && game.info.standing.daily.is_none()
        && game.board.log.has_begun()
    {
        game.info.standing.daily = Some(DailyTry::begun_at(date, calendar::now_ms()));
    }
}

fn share(
    _: On<ShareDaily>,
    game: CurrentGame,
    store: Res<GameStoreClient>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    if let Some(line) = game.info.daily_date().and_then(|date| store.days.line_to_share(date)) {
        requests.write(PlatformRequest::CopyText(line.into()));
    }
}

fn offer_suggestions(ui: Widgets, store: Res<GameStoreClient>, mut slots: ResMut<Slots>) {
    let date = today();
    let note = match (store.days.streak(date), store.days.is_cleared(date)) {
        (0, _) => say!("daily-for-all"),
        (streak, true) => say!("daily-cleared-streak", count = streak),
        (streak, false) => say!("daily-streak", count = streak),
    };
    let leaf = |icon| CardPicture::Day(icon, date.day());
    slots.fill(
        Slot::DailyBoard,
        ui.suggestion(ChooseGame(Options::of_today()), leaf(Icon::Calendar), say!("daily"), note),
    );
    let note = if store.solved.get(&Task::DailyPuzzle(date)).is_some() {
        say!("puzzle-solved")
    } else {
        say!("daily-new-rule")
    };
    slots.fill(Slot::DailyPuzzle, ui.suggestion(choose(date, true), leaf(Icon::Puzzle), say!("daily-puzzle"), note));
    let calendar = ui.button(say!("calendar"), ShowCalendar { of_puzzles: false }, Weight::Plain);
    slots.fill(Slot::CalendarButton, calendar.stretched());
}

fn offer_share_button(
    ui: Widgets,
    game: CurrentGame,
    store: Res<GameStoreClient>,
    just_copied: Res<JustCopied>,
    mut slots: ResMut<Slots>,
) {
    if game.info.daily_date().is_some_and(|date| store.days.is_cleared(date)) {
        let label = just_copied.label(ShareDaily, say!("daily-share"));
        slots.fill(Slot::ShareButton, ui.button(label, ShareDaily, Weight::Plain));
    }
}
