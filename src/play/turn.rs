//! The `Turn` schedule: apply an action, spread its reveal through messages, decide the game.
//!
//! It runs once for each action, so a second click in the same frame meets a settled board.

use std::time::Duration;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use super::{EcsCells, Phase, Round};
use crate::{
    game_store::Practice,
    logic::rules::{Action, Cell, Effect, LogEvent},
};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Turn;

#[derive(Resource)]
struct Move {
    action: Action,
    now: Duration,
}

/// One wave of opened cells, `depth` steps from the action that began it.
#[derive(Message)]
pub struct Revealed {
    pub cells: Vec<Cell>,
    pub depth: u32,
}

/// An action changed the game.
#[derive(Message, Clone, Copy)]
pub struct TurnEnded {
    pub action: Action,
    pub effect: Effect,
    pub phase: Phase,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Revealed>()
        .add_message::<TurnEnded>()
        .add_systems(Turn, (apply_action, propagate_reveal, conclude, super::coach::drop_stale_hint).chain());
}

pub fn take_turn(world: &mut World, action: Action, now: Duration) {
    world.insert_resource(Move { action, now });
    world.run_schedule(Turn);
}

fn apply_action(turn: Res<Move>, mut round: ResMut<Round>, mut cells: EcsCells, mut reveals: MessageWriter<Revealed>) {
    let opened = round.game.begin(&mut cells, turn.action);
    if !opened.is_empty() {
        round.start = round.start.or(turn.action.cell());
        reveals.write(Revealed { cells: opened, depth: 0 });
    }
}

/// Messages are the flood's only queue: each wave that is read writes the next.
fn propagate_reveal(mut round: ResMut<Round>, mut cells: EcsCells, mut reveals: MessageMutator<Revealed>) {
    while let Some(wave) = reveals.read().next() {
        let next = Revealed { cells: round.game.spread(&mut cells, &wave.cells), depth: wave.depth + 1 };
        if !next.cells.is_empty() {
            reveals.write(next);
        }
    }
}

fn conclude(
    turn: Res<Move>,
    mut round: ResMut<Round>,
    mut cells: EcsCells,
    mut phase: ResMut<NextState<Phase>>,
    mut ended: MessageWriter<TurnEnded>,
) {
    let effect = round.game.settle(&mut cells);
    if effect == Effect::Nothing {
        return;
    }
    if turn.action == Action::GoOn {
        round.make_practice(Practice::SecondChance);
    }
    round.revision += u64::from(effect != Effect::Marked);
    round.wind_clock(turn.now);
    round.record(turn.now, LogEvent::Acted(turn.action));
    round.note_daily_try();
    phase.set(round.phase());
    ended.write(TurnEnded { action: turn.action, effect, phase: round.phase() });
}
