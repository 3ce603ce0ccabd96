//! Lets the player watch the solver play their game.

#[cfg(test)]
mod tests;

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::{
    board::{Board, CellReader, Queued},
    commands::player_commands,
    content::settings::KeyAction,
    frame_order::{FrameSet, Turn, TurnSet, UiSet},
    game::{Advice, CurrentGame, CurrentGameMut, GameMessages, MainQueue},
    game_store::Practice,
    logic::{
        autoplay::first_move,
        message::say,
        rules::{Action, Cells, Mark},
    },
    platform::{clock::Now, redraw::RedrawRequests},
    solver_jobs::{Pending, PlanMoves, SolverQueue},
    ui::{Cards, Dialog, Menu, MenuPlace, Shortcuts, Urgency, Weight, Widgets},
};

/// The time between the solver's moves.
const MOVE_INTERVAL: Duration = Duration::from_millis(90);
/// On a large board it makes several at a time, so that the whole takes at most this many intervals.
const MOST_INTERVALS: u32 = 500;

#[derive(Event, Clone, Debug, PartialEq)]
struct ToggleAutoplay;

player_commands!(InTurn: ToggleAutoplay);

/// Present while the solver plays.
#[derive(Resource, Default)]
struct Autoplay {
    next_move_at: Duration,
    has_waited_for_deal: bool,
    /// Each move, with whether its cell had a flag when it was planned.
    plan: VecDeque<(Action, bool)>,
    planning: Option<Pending<Vec<Action>>>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(toggle)
        .add_systems(PreUpdate, queue_next_moves.run_if(resource_exists::<Autoplay>).in_set(FrameSet::Queue))
        .add_systems(Turn, follow_game.in_set(TurnSet::React))
        .add_systems(Update, offer_card.run_if(resource_exists::<Autoplay>).in_set(UiSet::Offer))
        .add_systems(Update, offer_menu_line.run_if(in_state(Dialog::Menu)).in_set(UiSet::Offer));
}

fn can_autoplay(board: &Board) -> bool {
    board.is_timed && board.takes_moves()
}

fn toggle(
    _: On<ToggleAutoplay>,
    game: CurrentGame,
    autoplay: Option<Res<Autoplay>>,
    mut advice: ResMut<Advice>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    if autoplay.is_some() {
        commands.remove_resource::<Autoplay>();
    } else if can_autoplay(game.board) {
        commands.init_resource::<Autoplay>();
        advice.close();
        redraw.next_frame();
    }
}

fn follow_game(
    mut news: GameMessages,
    game: CurrentGame,
    autoplay: Option<ResMut<Autoplay>>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    let (was_reset, has_moved) = (news.reset().is_some(), news.last_turn().is_some());
    let Some(mut autoplay) = autoplay else { return };
    if was_reset || !can_autoplay(game.board) {
        commands.remove_resource::<Autoplay>();
    } else if has_moved {
        // The plan that is being made is for a position that is gone.
        autoplay.planning = None;
        redraw.next_frame();
    }
}

fn queue_next_moves(
    autoplay: ResMut<Autoplay>,
    mut game: CurrentGameMut,
    mut queue: MainQueue,
    cells: CellReader,
    now: Res<Now>,
    mut solver: ResMut<SolverQueue>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    let Autoplay { next_move_at, has_waited_for_deal, plan, planning } = autoplay.into_inner();
    if !queue.is_settled() || game.board.dealing_for.is_some() {
        *has_waited_for_deal |= game.board.dealing_for.is_some();
        return redraw.frame_at(now.get() + MOVE_INTERVAL);
    }
    game.make_practice(Practice::Autoplay);
    let (board, own_cells) = (&*game.board, cells.of(game.entity));
    let is_flagged = |action: Action| action.cell().is_some_and(|cell| own_cells.get(cell).mark == Mark::Flag);
    if plan.is_empty() {
        let found = if board.is_dealt() {
            let marked_start = board.marked_start(&own_cells);
            let job = || PlanMoves { snapshot: cells.snapshot(game.entity, board), marked_start };
            let Some(found) = planning.get_or_insert_with(|| solver.start(job())).take_answer() else { return };
            found
        } else if *has_waited_for_deal {
            Vec::new()
        } else {
            let first = first_move(board.rules());
            let next = if is_flagged(Action::Open(first)) { Action::Flag(first) } else { Action::Open(first) };
            *has_waited_for_deal = next == Action::Open(first);
            vec![next]
        };
        *planning = None;
        // The deal has failed or was cancelled, or a walker has no step left that is not a mine.
        if found.is_empty() {
            return commands.remove_resource::<Autoplay>();
        }
        plan.extend(found.into_iter().map(|action| (action, is_flagged(action))));
    }
    if now.get() >= *next_move_at {
        // A flood or the player may have done some of the plan already.
        let is_left = |&(action, was_flagged): &(Action, bool)| match action {
            Action::Flag(_) => is_flagged(action) == was_flagged,
            _ => board.game.walker().is_some() || !board.game.targets(&own_cells, action).is_empty(),
        };
        let moves = std::iter::from_fn(|| plan.pop_front()).filter(is_left);
        moves
            .take(board.grid().span().div_ceil(MOST_INTERVALS) as usize)
            .for_each(|(action, _)| queue.push(Queued::Planned(action)));
        *next_move_at = now.get() + MOVE_INTERVAL;
    }
    redraw.frame_at(*next_move_at);
}

fn offer_card(ui: Widgets, mut cards: ResMut<Cards>, mut shortcuts: ResMut<Shortcuts>) {
    let stop = ui.keyed_button(say!("stop"), ToggleAutoplay, Weight::Plain, KeyAction::Decline);
    cards.offer(Urgency::Autoplay, ui.card_title(say!("watching")), [stop]);
    shortcuts.offer(Urgency::Autoplay, KeyAction::Decline, ToggleAutoplay);
}

fn offer_menu_line(game: CurrentGame, autoplay: Option<Res<Autoplay>>, mut menu: ResMut<Menu>) {
    let label = if autoplay.is_some() { say!("stop-watching") } else { say!("watch") };
    menu.offer(MenuPlace::Autoplay, label, ToggleAutoplay).enabled = can_autoplay(game.board);
}
