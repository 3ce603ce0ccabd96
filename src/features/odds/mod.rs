//! The chance of a mine in each covered cell, kept up to date while it is switched on.

#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    board::{CellReader, Viewport},
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::{FrameSet, Turn, TurnSet, UiSet},
    game::{Advice, CurrentGame, CurrentGameMut, GameMessages, MainBoard},
    game_store::Practice,
    logic::{explanation::Odds, message::say},
    solver_jobs::{FindOdds, Pending, SolverQueue},
    theme::Icon,
    ui::{AddShortcut, Cards, Dialog, Menu, MenuPlace, Urgency, Widgets},
};

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleOdds;

player_commands!(InTurn: ToggleOdds);

#[derive(Resource, Default)]
struct OddsView {
    is_on: bool,
    /// The job for the present position. It stays once it has been answered, so that it is not started again.
    job: Option<Pending<Option<Odds>>>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<OddsView>()
        .add_shortcut(KeyAction::Odds, ToggleOdds)
        .add_observer(toggle)
        .add_systems(Turn, drop_stale_job.in_set(TurnSet::Forget))
        .add_systems(PreUpdate, find_odds.in_set(FrameSet::Respond))
        .add_systems(Update, (offer_notes, offer_menu_line.run_if(in_state(Dialog::Menu))).in_set(UiSet::Offer));
}

fn toggle(_: On<ToggleOdds>, game: CurrentGame, mut view: ResMut<OddsView>, mut advice: ResMut<Advice>) {
    if game.board.canvas.is_some() {
        return;
    }
    *view = OddsView { is_on: !view.is_on, job: None };
    advice.odds = None;
}

fn drop_stale_job(mut news: GameMessages, mut view: ResMut<OddsView>) {
    if news.reset().is_some() | news.has_revealing_move() {
        view.job = None;
    }
}

fn find_odds(
    mut view: ResMut<OddsView>,
    mut game: CurrentGameMut,
    cells: CellReader,
    mut solver: ResMut<SolverQueue>,
    mut advice: ResMut<Advice>,
) {
    let state = &game.board.game;
    let has_begun =
        state.safe_left() < state.rules().safe_cells() || (state.rules().starts_open() && game.board.is_dealt());
    if view.is_on && view.job.is_none() && has_begun && game.board.canvas.is_none() && state.status().takes_moves() {
        game.make_practice(Practice::Odds);
        view.job = Some(solver.start(FindOdds(cells.snapshot(game.entity, &game.board))));
    }
    if let Some(odds) = view.job.as_ref().and_then(Pending::take_answer) {
        advice.odds = odds;
    }
}

fn offer_notes(
    ui: Widgets,
    advice: Res<Advice>,
    viewport: Single<&Viewport, With<MainBoard>>,
    mut cards: ResMut<Cards>,
) {
    // It gives way to the buttons that zoom. A screen reader is told each cell's own chance.
    if let Some(percent) = advice.shown_odds().and_then(|odds| odds.usual).filter(|_| !viewport.is_zoomed()) {
        let words =
            ui.card_message(Icon::Percent, ui.colors().accent, &say!("odds-usual", percent = u32::from(percent)));
        cards.offer(Urgency::UsualOdds, words.spoken(""), []);
    }
    if advice.odds.as_ref().is_some_and(|odds| !odds.exact) {
        cards.offer(
            Urgency::EstimatedOdds,
            ui.card_message(Icon::Warning, ui.colors().danger, &say!("odds-estimated")),
            [],
        );
    }
}

fn offer_menu_line(view: Res<OddsView>, game: CurrentGame, mut menu: ResMut<Menu>) {
    let label = if view.is_on { say!("hide-odds") } else { say!("show-odds") };
    menu.offer(MenuPlace::Odds, label, ToggleOdds).with_key(KeyAction::Odds).enabled = game.board.canvas.is_none();
}
