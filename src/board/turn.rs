//! A move: apply it, spread its reveal through messages, and decide the game.

use bevy::prelude::*;

use super::{
    cells::CellWriter,
    component::{Board, Phase},
    queue::{CurrentMove, MoveQueue},
};
use crate::{
    frame_order::{Turn, TurnSet},
    logic::{
        Point,
        rules::{Action, Cell, Effect, LogEvent},
    },
    platform::redraw::RedrawRequests,
};

/// One wave of opened cells. A move opens the first, and each wave's zeros open the next.
#[derive(Message, Clone, Debug)]
#[non_exhaustive]
pub struct Revealed {
    /// The entity with the [`Board`].
    pub board: Entity,
    /// How many waves came before it in this move.
    pub depth: u32,
    pub(crate) cells: Vec<Cell>,
    width: u32,
}

impl Revealed {
    /// The cells that it opened.
    pub fn points(&self) -> impl ExactSizeIterator<Item = Point> {
        self.cells.iter().map(|cell| Point::new(cell % self.width, cell / self.width))
    }
}

/// A move has changed a game, and its flood has run out.
#[derive(Message, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct TurnEnded {
    /// The entity with the [`Board`].
    pub board: Entity,
    /// How the game stands now.
    pub phase: Phase,
    pub(crate) action: Action,
    pub(crate) effect: Effect,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Revealed>()
        .add_message::<TurnEnded>()
        .add_systems(Turn, (apply_action, propagate_reveal, conclude).chain().in_set(TurnSet::Play));
}

pub(super) fn apply_action(
    mut boards: Query<(Entity, &mut Board, &MoveQueue)>,
    mut cells: CellWriter,
    mut reveals: MessageWriter<Revealed>,
) {
    for (entity, mut board, queue) in &mut boards {
        let Some(CurrentMove { action, .. }) = queue.current else { continue };
        let opened = board.game.begin(&mut cells.of(entity), action);
        if !opened.is_empty() {
            board.start = board.start.or(action.cell().filter(|_| !board.rules().starts_open()));
            reveals.write(Revealed { board: entity, depth: 0, cells: opened, width: board.grid().width });
        }
    }
}

/// Messages are the flood's only queue: each wave that is read writes the next.
fn propagate_reveal(
    mut boards: Query<&mut Board>,
    mut cells: CellWriter,
    mut reveals: MessageMutator<Revealed>,
) -> Result {
    while let Some(wave) = reveals.read().next() {
        let opened = boards.get_mut(wave.board)?.game.spread(&mut cells.of(wave.board), &wave.cells);
        let next = Revealed { cells: opened, depth: wave.depth + 1, ..*wave };
        if !next.cells.is_empty() {
            reveals.write(next);
        }
    }
    Ok(())
}

fn conclude(
    mut boards: Query<(Entity, &mut Board, &mut MoveQueue)>,
    mut cells: CellWriter,
    mut ended: MessageWriter<TurnEnded>,
    mut redraw: ResMut<RedrawRequests>,
) {
    for (entity, mut board, mut queue) in &mut boards {
        let Some(CurrentMove { action, time, .. }) = queue.current else { continue };
        let effect = board.game.settle(&mut cells.of(entity));
        if effect == Effect::Nothing {
            continue;
        }
        board.revision += u64::from(effect != Effect::Marked);
        board.update_clock(time);
        board.record(time, LogEvent::Acted(action));
        ended.write(TurnEnded { board: entity, phase: board.phase(), action, effect });
        // A result shows for at least a frame before anything can replace it.
        if board.is_over() {
            queue.drop_leading_moves();
            queue.is_done_for_frame = true;
            redraw.next_frame();
        }
    }
}
