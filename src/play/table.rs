//! Puts a game on the table: a new one, a saved one, or the one that a log tells of.

use bevy::prelude::*;

use super::{Choice, EcsCells, Mods, Now, Phase, Profile, Purpose, Round, Saves, School, Viewer, cells, saves};
use crate::{
    locale::say,
    records::Save,
    rules::{Cells, Clock, Event, Signal},
    setup::{Options, Setup},
};

/// A new board is on the table.
#[derive(Message)]
pub struct Dealt;

/// The game has jumped to another moment, so any cell may have changed.
#[derive(Message)]
pub struct Rewound;

pub(super) fn start(world: &mut World, round: Round) {
    cells::lay_out(world, round.rules().grid());
    world.remove_resource::<Viewer>();
    world.remove_resource::<School>();
    world.insert_resource(round);
    _ = world.run_system_cached(|mut round: ResMut<Round>, mut cells: EcsCells| {
        if let Some(mines) = round.setup.layout.clone() {
            round.deal(&mut cells, mines.to_vec());
        }
    });
    world.resource_mut::<NextState<Phase>>().set(Phase::Ready);
    world.write_message(Dealt);
}

/// Replays the log, and writes the difference into the components.
pub(super) fn follow_log(world: &mut World) {
    _ = world.run_system_cached(
        |mut round: ResMut<Round>, mut cells: EcsCells, mut phase: ResMut<NextState<Phase>>| {
            let (game, replayed) = round.log.replay(round.rules());
            round.rules().grid().cells().for_each(|cell| cells.set(cell, replayed.get(cell)));
            (round.game, round.outcome, round.revision) = (game, None, round.revision + 1);
            phase.set(round.phase());
        },
    );
    world.write_message(Rewound);
}

fn chosen(world: &mut World) -> Setup {
    world.resource_scope(|world, mut choice: Mut<Choice>| {
        choice.resolve(world.resource::<Mods>(), &world.resource::<Profile>().settings)
    })
}

pub(super) fn at_launch(world: &mut World) {
    _ = world.run_system_cached(saves::put_aside);
    let wanted = world.resource::<Saves>().follows_launch();
    resume_or_deal(world, wanted);
}

/// After the daily board comes the player's usual game.
pub(super) fn new_game(world: &mut World) {
    _ = world.run_system_cached(saves::discard);
    let usual = world.resource::<Profile>().settings.last_preset.clone();
    let options = &mut world.resource_mut::<Choice>().options;
    (options.seed, options.start) = (None, None);
    if options.daily.is_some() {
        *options = Options { preset: usual, ..default() };
    }
    resume_or_deal(world, |_| false);
}

pub(super) fn same_board(world: &mut World) {
    _ = world.run_system_cached(saves::discard);
    start(world, Round::new(world.resource::<Round>().same_board()));
}

/// Choosing the game that is being played starts it anew. Any other choice leaves it waiting.
pub(super) fn choose(world: &mut World, options: Options) {
    let is_playing = world.resource::<Round>().purpose == Purpose::Play;
    if is_playing && world.resource::<Choice>().options == options && options.daily.is_none() {
        _ = world.run_system_cached(saves::discard);
        return resume_or_deal(world, |_| false);
    }
    _ = world.run_system_cached(saves::put_aside);
    world.resource_mut::<Choice>().options = options.clone();
    let Setup { id, rules, .. } = chosen(world);
    resume_or_deal(world, |save| save.options == options && save.tape.label.preset == id && save.tape.rules == rules);
}

pub(super) fn resume(world: &mut World, id: u64) {
    _ = world.run_system_cached(saves::put_aside);
    resume_or_deal(world, |save| save.id == id);
    if world.resource::<Round>().id != id {
        world.resource_mut::<Profile>().tell(say!("save-in-use"));
    }
}

fn resume_or_deal(world: &mut World, wanted: impl Fn(&Save) -> bool) {
    let Some(Save { id, tape, options, counted, .. }) = saves::take_up(world, wanted) else {
        let setup = chosen(world);
        world.resource_mut::<Choice>().dealt = Some(setup.clone());
        return start(world, Round::new(setup));
    };
    // Its preset may have come from a file that this window was not given.
    if options.resolve(world.resource::<Mods>()).is_ok() {
        *world.resource_mut::<Choice>() = Choice { options, problem: None, dealt: None };
    }
    start(world, Round { id, counted, paused: true, helped: true, ..Round::of_tape(&tape, Purpose::Play) });
    let (now, mut round) = (world.resource::<Now>().get(), world.resource_mut::<Round>());
    (round.log, round.clock) = (tape.log, Clock::stopped_at(tape.label.time_ms));
    round.record(now, Event::Pointer { at: None, signal: Signal::LetGo });
    follow_log(world);
}
