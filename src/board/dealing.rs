//! Lays the mines at the first open: at once where that is quick, and otherwise by a search off the frame.

use bevy::prelude::*;

use super::{
    cells::{self, BoardReset, CellReader, CellWriter},
    component::Board,
    queue::{MoveQueue, TurnProgress},
};
use crate::{
    frame_order::{Turn, TurnSet},
    logic::{
        generate::usual_start,
        message::say,
        rules::{Action, FirstClick},
    },
    notices::Notices,
    platform::clock::Now,
    solver_jobs::{FindDeal, Pending, SolverJob, SolverQueue},
};

/// The search for a board's mines, while there is one.
#[derive(Component, Default)]
pub(crate) struct DealSearch(Option<Pending<<FindDeal as SolverJob>::Answer>>);

impl DealSearch {
    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.as_ref().map_or(0.0, Pending::progress)
    }

    /// Gives the search up, with the moves that were waiting for it.
    pub fn cancel(&mut self, board: &mut Board, queue: &mut MoveQueue) {
        self.0 = None;
        board.dealing_for = None;
        board.start = None;
        queue.drop_moves();
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Turn,
        (deal_at_first_open, search_for_deal).chain().after(cells::follow_log).in_set(TurnSet::LayOut),
    );
}

/// The move waits for its board.
fn deal_at_first_open(mut boards: Query<(Entity, &mut Board, &mut MoveQueue)>, cells: CellReader) {
    for (entity, mut board, mut queue) in boards.iter_mut().filter(|(_, board, _)| !board.is_dealt()) {
        // The deal of a board with given cells has failed or was cancelled. A move asks for it again, and is not made
        // blind.
        if board.rules().first_click == FirstClick::Given && queue.move_to_check().is_some() {
            board.dealing_for = Some(usual_start(board.rules()));
            queue.cancel_move();
        }
        let Some(Action::Open(cell) | Action::OpenOrChord(cell)) = queue.move_to_check() else { continue };
        // A flag keeps a cell shut. A walker's field is still to come only if its deal failed or was cancelled.
        if board.rules().walk.is_some() || !board.game.targets(&cells.of(entity), Action::Open(cell)).is_empty() {
            board.dealing_for = Some(cell);
            queue.put_move_back();
        } else {
            queue.cancel_move();
        }
    }
}

fn search_for_deal(
    mut boards: Query<(Entity, &mut Board, &mut DealSearch, &mut MoveQueue)>,
    mut resets: ParamSet<(MessageReader<BoardReset>, MessageWriter<BoardReset>)>,
    mut cells: CellWriter,
    mut solver: ResMut<SolverQueue>,
    mut notices: ResMut<Notices>,
    mut progress: ResMut<TurnProgress>,
    now: Res<Now>,
) {
    for reset in resets.p0().read() {
        if let Ok((_, _, mut search, _)) = boards.get_mut(reset.board) {
            search.0 = None;
        }
    }
    for (entity, mut board, mut search, mut queue) in &mut boards {
        let Some(start) = board.dealing_for else { continue };
        let job =
            || FindDeal { rules: board.rules().clone(), seed: board.seed, is_seed_named: board.is_seed_named, start };
        match search.0.get_or_insert_with(|| solver.start(job())).take_answer() {
            Some(Some(Ok(deal))) => {
                board.game.lay(&mut cells.of(entity), &deal);
                if deal.given.is_some() {
                    // Moves that waited for this board were made without seeing it.
                    queue.drop_moves();
                    board.revision += 1;
                    resets.p1().write(BoardReset { board: entity, is_new_game: false });
                }
                board.log.deal = Some(deal);
                board.dealing_for = None;
                board.update_clock(now.get());
                search.0 = None;
            }
            Some(failure) => {
                notices.tell(failure.and_then(Result::err).unwrap_or(say!("no-fair-board")));
                search.cancel(&mut board, &mut queue);
            }
            // Nobody waits for a board that they are leaving.
            None if queue.skip_to_next_game() => search.cancel(&mut board, &mut queue),
            None => continue,
        }
        progress.mark();
    }
}
