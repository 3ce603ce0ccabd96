//! The rules that need the solver: rescuing and punishing guesses, and ending a walk that is proven hopeless.

use bevy::prelude::*;

use super::{
    cells::{BoardReset, CellReader, CellWriter},
    component::Board,
    queue::{MoveQueue, Queued, TurnProgress},
    turn,
};
use crate::{
    frame_order::{Turn, TurnSet},
    logic::{
        message::say,
        rules::{Action, Cells, Forfeit, LogEvent, Status},
        solver::fairness::Ruling,
    },
    notices::Notices,
    platform::clock::Now,
    solver_jobs::{CheckRoutes, JudgeMove, Pending, SolverQueue},
};

/// A board's jobs, each with the revision that it is about.
#[derive(Component, Default)]
pub(super) struct Rulings {
    on_move: Option<(u64, Pending<Ruling>)>,
    on_routes: Option<(u64, Pending<bool>)>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Turn, judge_guess.before(turn::apply_action).in_set(TurnSet::Play))
        .add_systems(Turn, (drop_stale_jobs, end_blocked_walk).chain().in_set(TurnSet::React));
}

/// Lays mines again before a guess, as the rules ask. Until the solver has answered, the move and all after it wait.
fn judge_guess(
    mut boards: Query<(Entity, &mut Board, &mut MoveQueue, &mut Rulings)>,
    mut cells: ParamSet<(CellReader, CellWriter)>,
    mut solver: ResMut<SolverQueue>,
    mut notices: ResMut<Notices>,
    now: Res<Now>,
) {
    for (entity, mut board, mut queue, mut rulings) in &mut boards {
        let Some(action) = queue.move_to_check().filter(|_| board.rules().guessing.moves_mines()) else { continue };
        let is_given_start =
            board.game.status() == Status::Ready && board.is_layout_given && !board.rules().starts_open();
        let reader = cells.p0();
        if is_given_start || board.game.targets(&reader.of(entity), action).is_empty() {
            continue;
        }
        let job = || JudgeMove {
            snapshot: reader.snapshot(entity, &board),
            action,
            seed: board.seed,
            moves_made: board.log.moves(),
        };
        let (_, pending) = rulings.on_move.get_or_insert_with(|| (board.revision, solver.start(job())));
        let Some(ruling) = pending.take_answer() else {
            if !queue.hold_move() {
                rulings.on_move = None;
            }
            continue;
        };
        rulings.on_move = None;
        if ruling.undecided {
            notices.tell(say!("ruling-undecided"));
        }
        if !ruling.toggled.is_empty() {
            board.game.toggle_mines(&mut cells.p1().of(entity), &ruling.toggled);
            board.record(now.get(), LogEvent::Relaid(ruling.toggled.into()));
        }
    }
}

fn drop_stale_jobs(mut boards: Query<(Entity, &Board, &mut Rulings)>, mut resets: MessageReader<BoardReset>) {
    let reset: Vec<_> = resets.read().map(|reset| reset.board).collect();
    for (entity, board, mut rulings) in &mut boards {
        let is_stale = |revision: u64| revision != board.revision || reset.contains(&entity);
        rulings.on_move.take_if(|(revision, _)| is_stale(*revision));
        rulings.on_routes.take_if(|(revision, _)| is_stale(*revision));
    }
}

/// Forfeits a walk once the numbers prove that every route is mined.
fn end_blocked_walk(
    mut boards: Query<(Entity, &Board, &mut MoveQueue, &mut Rulings)>,
    cells: CellReader,
    mut solver: ResMut<SolverQueue>,
    mut progress: ResMut<TurnProgress>,
) {
    for (entity, board, mut queue, mut rulings) in &mut boards {
        let Some(walk) = board.rules().walk.as_ref().filter(|_| board.game.status() == Status::Playing) else {
            continue;
        };
        if queue.move_to_check().is_some() && !walk.has_route(|cell| cells.of(entity).get(cell).mine) {
            rulings.on_routes = Some((board.revision, solver.start(CheckRoutes(cells.snapshot(entity, board)))));
        }
        if rulings.on_routes.as_ref().and_then(|(_, pending)| pending.take_answer()) == Some(true) {
            queue.push_front(Queued::Forced(Action::Forfeit(Forfeit::Blocked)));
            progress.mark();
        }
    }
}
