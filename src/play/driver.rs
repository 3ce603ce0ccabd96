//! Carries out the player's requests, in the order in which they were made.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Choice, EcsCells, Help, Mods, Now, Pace, Phase, Profile, Round, Stage, Step, cells, coach, dealing, turn};
use crate::{
    rules::{Action, Cells, Event, Forfeit, Status},
    setup::{Options, Setup},
    solver::{self, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Act(Action),
    /// Something for the log alone.
    Note(Event),
    Undo,
    Help(Help),
    Pause(bool),
    CancelDeal,
    NewGame,
    SameBoard,
    Choose(Options),
}

impl Request {
    fn is_move(&self) -> bool {
        matches!(self, Self::Act(_) | Self::Note(_))
    }

    pub(super) fn ends_a_deal(&self) -> bool {
        matches!(self, Self::CancelDeal | Self::NewGame | Self::SameBoard | Self::Choose(_))
    }
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Request>);

impl Requests {
    /// Whether nothing here can change the game.
    pub fn is_settled(&self) -> bool {
        self.iter().all(|request| matches!(request, Request::Note(_)))
    }

    pub(super) fn drop_leading_moves(&mut self) {
        while self.pop_front_if(|request| request.is_move()).is_some() {}
    }
}

/// A new board is on the table.
#[derive(Message)]
pub struct Dealt;

/// A move was taken back, so any cell may have changed.
#[derive(Message)]
pub struct Undone;

pub fn plugin(app: &mut App) {
    app.init_resource::<Requests>()
        .add_message::<Dealt>()
        .add_message::<Undone>()
        .add_systems(OnEnter(Stage::Running), start_chosen_game.after(super::presets::shelve_shipped_presets))
        .add_systems(PreUpdate, serve_requests.in_set(Step::Play));
}

fn serve_requests(world: &mut World) {
    let is_over = |world: &World| world.resource::<Round>().game.status().is_over();
    loop {
        // Moves wait for their board.
        if world.resource::<Round>().dealer.is_some()
            && !world.run_system_cached(dealing::go_on_dealing).unwrap_or(true)
        {
            return world.resource_mut::<Pace>().next_frame();
        }
        let (was_over, now) = (is_over(world), world.resource::<Now>().get());
        let deadline = world.resource::<Round>().deadline(now);
        if let Some(deadline) = deadline.filter(|&deadline| deadline <= now) {
            turn::take_turn(world, Action::Forfeit(Forfeit::TimeUp), deadline);
        } else if let Some(request) = world.resource_mut::<Requests>().pop_front() {
            serve(world, request, now);
        } else {
            return deadline.into_iter().for_each(|deadline| world.resource_mut::<Pace>().frame_at(deadline));
        }
        // The result is recorded, and its state entered, before anything can replace it.
        if is_over(world) && !was_over {
            world.resource_mut::<Requests>().drop_leading_moves();
            return world.resource_mut::<Pace>().next_frame();
        }
    }
}

fn serve(world: &mut World, request: Request, now: Duration) {
    let round = world.resource::<Round>();
    match request {
        Request::Act(_) | Request::Undo if round.paused => {}
        Request::Act(Action::Open(cell) | Action::OpenOrChord(cell)) if !round.is_dealt() => {
            if world.run_system_cached_with(dealing::begin_deal, cell).unwrap_or(false) {
                world.resource_mut::<Requests>().push_front(request);
            }
        }
        Request::Act(action) => {
            if round.rules().guessing.moves_mines() {
                _ = world.run_system_cached_with(dealing::judge_guess, action);
            }
            turn::take_turn(world, action, now);
            if world.run_system_cached(is_proven_blocked).unwrap_or(false) {
                turn::take_turn(world, Action::Forfeit(Forfeit::Blocked), now);
            }
        }
        Request::Note(event) if round.takes_moves() => {
            world.resource_mut::<Round>().bypass_change_detection().record(now, event)
        }
        Request::Note(_) | Request::CancelDeal => {}
        Request::Undo => _ = world.run_system_cached(undo),
        Request::Help(help) => _ = world.run_system_cached_with(coach::give_help, help),
        Request::Pause(pause) => _ = world.run_system_cached_with(set_paused, pause),
        Request::NewGame => {
            let options = &mut world.resource_mut::<Choice>().options;
            (options.seed, options.start) = (None, None);
            start_chosen_game(world);
        }
        Request::SameBoard => start(world, round.same_board()),
        Request::Choose(options) => {
            world.resource_mut::<Choice>().options = options;
            start_chosen_game(world);
        }
    }
}

fn start_chosen_game(world: &mut World) {
    let setup = world.resource_scope(|world, mut choice: Mut<Choice>| {
        choice.resolve(world.resource::<Mods>(), &world.resource::<Profile>().settings)
    });
    start(world, setup);
}

pub(super) fn start(world: &mut World, setup: Setup) {
    cells::lay_out(world, setup.rules.grid());
    world.insert_resource(Round::new(setup));
    _ = world.run_system_cached(|mut round: ResMut<Round>, mut cells: EcsCells| {
        if let Some(mines) = round.setup.layout.clone() {
            round.deal(&mut cells, mines.to_vec());
        }
    });
    world.resource_mut::<NextState<Phase>>().set(Phase::Ready);
    world.write_message(Dealt);
}

/// Whether the mines that the numbers prove already cut the walker off from the goal.
fn is_proven_blocked(round: Res<Round>, cells: EcsCells) -> bool {
    let is_playing = round.game.status() == Status::Playing;
    let Some(walk) =
        round.rules().walk.as_ref().filter(|walk| is_playing && !walk.has_route(|cell| cells.get(cell).mine))
    else {
        return false;
    };
    solver::analyse(&Position::of(&round.game, &cells))
        .is_ok_and(|analysis| !walk.has_route(|cell| analysis.chance(cell) == 1.0))
}

/// Replays the log without its last move, and writes the difference into the components.
fn undo(
    mut round: ResMut<Round>,
    mut cells: EcsCells,
    now: Res<Now>,
    mut phase: ResMut<NextState<Phase>>,
    mut undone: MessageWriter<Undone>,
) {
    if !round.can_undo() {
        return;
    }
    round.record(now.get(), Event::Undone);
    let (game, earlier) = round.log.replay(round.rules());
    round.rules().grid().cells().for_each(|cell| cells.set(cell, earlier.get(cell)));
    (round.game, round.assisted) = (game, true);
    round.wind_clock(now.get());
    phase.set(round.phase());
    undone.write(Undone);
}

fn set_paused(In(pause): In<bool>, mut round: ResMut<Round>, now: Res<Now>, mut phase: ResMut<NextState<Phase>>) {
    if matches!(round.phase(), Phase::Playing | Phase::Paused) {
        round.paused = pause;
        round.assisted |= pause;
        round.wind_clock(now.get());
        phase.set(round.phase());
    }
}
