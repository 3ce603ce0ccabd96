//! Carries out the player's requests, in the order in which they were made.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Choice, EcsCells, Mods, Now, Pace, Phase, Round, Stage, Step, cells, turn};
use crate::{
    generate,
    rules::{Action, Cell, Event},
    setup::{Options, Setup},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Act(Action),
    /// Something for the log alone.
    Note(Event),
    Pause(bool),
    NewGame,
    SameBoard,
    Choose(Options),
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct Requests(VecDeque<Request>);

impl Requests {
    /// Whether the game may yet change in this frame.
    pub fn is_settled(&self) -> bool {
        self.iter().all(|request| matches!(request, Request::Note(_)))
    }
}

/// A new board is on the table.
#[derive(Message)]
pub struct Dealt;

pub fn plugin(app: &mut App) {
    app.init_resource::<Requests>()
        .add_message::<Dealt>()
        .add_systems(OnEnter(Stage::Running), start_chosen_game.after(super::presets::shelve_shipped_presets))
        .add_systems(PreUpdate, serve_requests.in_set(Step::Play));
}

fn serve_requests(world: &mut World) {
    let was_over = |world: &World| world.resource::<Round>().game.status().is_over();
    while let Some(request) = world.resource_mut::<Requests>().pop_front() {
        let over_before = was_over(world);
        serve(world, request);
        // The result is recorded, and its state entered, before another game can replace it.
        let is_move = |request: &Request| matches!(request, Request::Act(_) | Request::Note(_));
        if was_over(world) && !over_before {
            let mut requests = world.resource_mut::<Requests>();
            while requests.pop_front_if(|request| is_move(request)).is_some() {}
            world.resource_mut::<Pace>().next_frame();
            break;
        }
    }
}

fn serve(world: &mut World, request: Request) {
    let now = |world: &World| world.resource::<Now>().get();
    let round = world.resource::<Round>();
    match request {
        Request::Act(_) if round.paused => {}
        Request::Act(action) => {
            if let Action::Open(cell) | Action::OpenOrChord(cell) = action
                && !round.is_dealt()
            {
                _ = world.run_system_cached_with(deal_for, cell);
            }
            turn::take_turn(world, action, now(world));
        }
        Request::Note(event) if round.takes_moves() => {
            let now = now(world);
            world.resource_mut::<Round>().bypass_change_detection().record(now, event);
        }
        Request::Note(_) => {}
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
    let setup = world.resource_scope(|world, mut choice: Mut<Choice>| choice.resolve(world.resource::<Mods>()));
    start(world, setup);
}

pub(super) fn start(world: &mut World, setup: Setup) {
    cells::lay_out(world, setup.rules.grid());
    let known_start = setup.start.or(setup.layout.as_ref().map(|_| 0));
    world.insert_resource(Round::new(setup));
    if let Some(cell) = known_start {
        _ = world.run_system_cached_with(deal_for, cell);
    }
    world.resource_mut::<NextState<Phase>>().set(Phase::Ready);
    world.write_message(Dealt);
}

/// Lays the mines for a game that begins at `start`, unless a flag keeps that cell shut.
fn deal_for(In(start): In<Cell>, mut round: ResMut<Round>, mut cells: EcsCells, now: Res<Now>) {
    let mines = match &round.setup.layout {
        Some(given) => given.to_vec(),
        None if round.game.targets(&cells, Action::Open(start)).is_empty() => return,
        None => generate::scatter(round.rules(), round.seed, 0, start),
    };
    round.toggle_mines(&mut cells, now.get(), mines);
}

fn set_paused(In(pause): In<bool>, mut round: ResMut<Round>, now: Res<Now>, mut phase: ResMut<NextState<Phase>>) {
    if matches!(round.phase(), Phase::Playing | Phase::Paused) {
        round.paused = pause;
        round.assisted |= pause;
        round.wind_clock(now.get());
        phase.set(round.phase());
    }
}
