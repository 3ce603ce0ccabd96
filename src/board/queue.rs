//! Each board's queue of moves and commands, and the loop that gives each of them a turn.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    component::{Board, CellSync},
    picking::Paint,
};
use crate::{
    commands::{Intent, PlayerCommand, Timing},
    frame_order::{FrameSet, Turn, TurnSet},
    logic::{
        Move,
        rules::{Action, Cell, Forfeit, LogEvent},
    },
    platform::{clock::Now, redraw::RedrawRequests},
};

/// Asks for a move on a board. Moves are made in the order of their messages.
///
/// A move does nothing if its point is not on the board, or if the rules do not allow it then.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlayMove {
    board: Entity,
    wanted: Move,
}

impl PlayMove {
    /// `board` is the entity with the [`Board`].
    pub fn new(board: Entity, wanted: Move) -> Self {
        Self { board, wanted }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Queued {
    /// A player's move, which assists, lessons and the rules on guessing may still change.
    Move(Action),
    /// As `Move`, but one that no hand made, so that it means just what it says.
    Planned(Action),
    /// A move that is made as it is: a replay's, or a forfeit.
    Forced(Action),
    /// Something for the log alone.
    Note(LogEvent),
    Command(Intent),
}

impl Queued {
    fn replaces_game(&self) -> bool {
        matches!(self, Self::Command(intent) if intent.timing() == Timing::ReplacesGame)
    }

    fn cell(&self) -> Option<Cell> {
        match self {
            Self::Move(action) | Self::Planned(action) | Self::Forced(action) => action.cell(),
            Self::Note(LogEvent::Pointer { at, .. }) => at.map(|spot| spot.cell),
            _ => None,
        }
    }
}

impl From<Action> for Queued {
    fn from(action: Action) -> Self {
        Self::Move(action)
    }
}

impl<C: PlayerCommand> From<C> for Queued {
    fn from(command: C) -> Self {
        Self::Command(command.into())
    }
}

/// The move of the turn that is running.
#[derive(Clone, Copy)]
pub(super) struct CurrentMove {
    pub action: Action,
    pub time: Duration,
    pub is_forced: bool,
    pub is_by_hand: bool,
}

#[derive(Component, Default)]
pub(crate) struct MoveQueue {
    pub waiting: VecDeque<Queued>,
    pub(super) current: Option<CurrentMove>,
    /// Set from outside while the next game is being fetched. Nothing is taken, and no input is picked.
    pub is_held: bool,
    /// Nothing more is taken in this frame.
    pub(super) is_done_for_frame: bool,
}

impl MoveQueue {
    pub fn push(&mut self, queued: impl Into<Queued>) {
        self.waiting.push_back(queued.into());
    }

    pub fn push_front(&mut self, queued: impl Into<Queued>) {
        self.waiting.push_front(queued.into());
    }

    /// The player's move that this turn is about to make.
    pub fn move_to_check(&self) -> Option<Action> {
        self.current.filter(|it| !it.is_forced).map(|it| it.action)
    }

    /// Takes the move that a hand has just made to mean another, or none.
    pub fn interpret_move(&mut self, meaning: impl FnOnce(Action) -> Option<Action>) {
        if let Some(current) = self.current.filter(|it| it.is_by_hand) {
            self.current = meaning(current.action).map(|action| CurrentMove { action, ..current });
        }
    }

    pub fn cancel_move(&mut self) {
        self.current = None;
    }

    /// Whether nothing here can change the game.
    pub fn is_settled(&self) -> bool {
        !self.is_held && self.waiting.iter().all(|queued| matches!(queued, Queued::Note(_)))
    }

    pub fn will_replace_game(&self) -> bool {
        self.waiting.iter().any(Queued::replaces_game)
    }

    /// Leaves this turn's move for a later one.
    pub(super) fn put_move_back(&mut self) {
        if let Some(current) = self.current.take() {
            self.push_front(Queued::Planned(current.action));
        }
    }

    /// Has this turn's move wait for the solver, and says whether it does. Nobody waits in a game that they are
    /// leaving.
    pub fn hold_move(&mut self) -> bool {
        let waits = !self.will_replace_game();
        if waits {
            self.put_move_back();
            self.is_done_for_frame = true;
        } else {
            self.cancel_move();
            self.drop_leading_moves();
        }
        waits
    }

    /// Drops the moves that wait for this game. Commands stay, and so do the moves after one that replaces it.
    pub fn drop_moves(&mut self) {
        let mut is_next_game = false;
        self.waiting.retain(|queued| {
            is_next_game |= queued.replaces_game();
            is_next_game || matches!(queued, Queued::Command(_))
        });
    }

    /// Drops the moves that come before the next command, which may be the answer that the game waits for.
    pub fn drop_leading_moves(&mut self) {
        while self.waiting.pop_front_if(|queued| !matches!(queued, Queued::Command(_))).is_some() {}
    }

    /// Drops all that comes before a command that replaces the game, and says whether there is one.
    pub(super) fn skip_to_next_game(&mut self) -> bool {
        let next_game = self.waiting.iter().position(Queued::replaces_game);
        self.waiting.drain(..next_game.unwrap_or(0));
        next_game.is_some()
    }
}

/// Whether the turn that is running did anything, so that another should follow.
#[derive(Resource, Default)]
pub(crate) struct TurnProgress(bool);

impl TurnProgress {
    pub fn mark(&mut self) {
        self.0 = true;
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<PlayMove>()
        .init_resource::<TurnProgress>()
        .add_systems(PreUpdate, (queue_moves, run_turns).chain().in_set(FrameSet::Turns))
        .add_systems(Turn, take_next.in_set(TurnSet::Take));
}

fn queue_moves(mut moves: MessageReader<PlayMove>, mut boards: Query<(&Board, &mut MoveQueue)>) {
    for (_, mut queue) in &mut boards {
        queue.is_done_for_frame = false;
    }
    for PlayMove { board, wanted } in moves.read() {
        if let Ok((board, mut queue)) = boards.get_mut(*board)
            && let Ok(Some(action)) = wanted.action(board.rules())
        {
            queue.push(action);
        }
    }
}

fn run_turns(world: &mut World) {
    loop {
        world.run_schedule(Turn);
        if !std::mem::take(&mut world.resource_mut::<TurnProgress>().0) {
            return;
        }
    }
}

fn take_next(
    mut boards: Query<(&mut Board, &mut MoveQueue)>,
    now: Res<Now>,
    mut progress: ResMut<TurnProgress>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    let time = now.get();
    for (mut board, mut queue) in &mut boards {
        queue.current = None;
        let is_ready = board.cell_sync == CellSync::UpToDate && board.dealing_for.is_none();
        if !is_ready || queue.is_held {
            continue;
        }
        if let Some(deadline) = board.deadline(time) {
            redraw.frame_at(deadline);
            if deadline <= time {
                queue.current = Some(CurrentMove {
                    action: Action::Forfeit(Forfeit::TimeUp),
                    time: deadline,
                    is_forced: true,
                    is_by_hand: false,
                });
                progress.mark();
                continue;
            }
        }
        if queue.is_done_for_frame {
            continue;
        }
        let Some(next) = queue.waiting.pop_front() else { continue };
        progress.mark();
        match next {
            _ if next.cell().is_some_and(|cell| !board.grid().has(cell)) => {}
            Queued::Move(action) | Queued::Planned(action) if board.canvas.is_some() => {
                Paint::of(action).into_iter().for_each(|paint| commands.trigger(paint));
            }
            Queued::Move(action) | Queued::Planned(action) if board.takes_input && !board.is_paused => {
                let is_by_hand = matches!(next, Queued::Move(_));
                queue.current = Some(CurrentMove { action, time, is_forced: false, is_by_hand });
            }
            Queued::Forced(action) => {
                queue.current = Some(CurrentMove { action, time, is_forced: true, is_by_hand: false })
            }
            // A movement of the pointer changes nothing that is drawn.
            Queued::Note(event) if board.takes_moves() => board.bypass_change_detection().record(time, event),
            Queued::Move(_) | Queued::Planned(_) | Queued::Note(_) => {}
            Queued::Command(intent) => intent.trigger(&mut commands),
        }
    }
}
