//! Puts a game on the table: a new one, a saved one, or the one that a log tells of.

use bevy::prelude::*;

use super::{
    Archive, Choice, EcsCells, Mods, Now, Phase, Profile, Purpose, Revealed, Round, Saves, School, TurnEnded, Viewer,
    cells,
    saves::{self, Otherwise},
    school,
};
use crate::{
    content::setup::{Options, Setup},
    game_store::{Practice, Save, SaveHead, Wanted},
    logic::{
        message::say,
        preset::PresetFile,
        rules::{Cells, Clock, LogEvent, Signal},
    },
};

/// A new board is on the table.
#[derive(Message)]
pub struct Dealt;

/// The game has jumped to another moment, so any cell may have changed.
#[derive(Message)]
pub struct Rewound;

pub(super) fn start(world: &mut World, round: Round) {
    cells::lay_out(world, round.rules().grid());
    // They name cells of the board that is gone.
    world.resource_mut::<Messages<Revealed>>().clear();
    world.resource_mut::<Messages<TurnEnded>>().clear();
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
            round.game = game;
            round.revision += 1;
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

/// With no options, the game that was on screen last. With some, the latest that they dealt.
pub(super) fn wanted_at_launch(options: Options) -> Wanted {
    Box::new(move |save| match options == Options::default() {
        true => !save.is_aside,
        false => save.options.as_ref().is_some_and(|it| it.names_same_game(&options)),
    })
}

/// After the daily board comes the player's usual game.
pub(super) fn new_game(world: &mut World) {
    abandon(world);
    let usual = world.resource::<Profile>().usual_game(world.resource::<Mods>());
    let options = &mut world.resource_mut::<Choice>().options;
    (options.seed, options.start) = (None, None);
    if options.daily.is_some() {
        *options = usual;
    }
    deal(world);
}

pub(super) fn same_board(world: &mut World) {
    if world.contains_resource::<School>() {
        school::begin_again(world);
    } else if world.resource::<Round>().is_dealt() {
        abandon(world);
        start(world, world.resource::<Round>().same_board());
    }
}

/// A game under way that a new one replaces counts as abandoned.
fn abandon(world: &mut World) {
    _ = world.run_system_cached(|mut round: ResMut<Round>, archive: Res<Archive>, now: Res<Now>| {
        if round.is_under_way() {
            archive.file(&mut round, now.get());
        }
    });
}

/// Choosing the game that is being played goes on with it. Any other choice leaves it waiting.
pub(super) fn choose(world: &mut World, options: Options) {
    world.resource_mut::<Choice>().options = options.clone();
    let Setup { id, rules, .. } = chosen(world);
    let is_chosen = move |dealt_by: &Option<Options>, preset: &str| {
        preset == id && dealt_by.as_ref().is_some_and(|it| it.names_same_game(&options))
    };
    let round = world.resource::<Round>();
    let is_being_played = round.is_under_way() || (round.takes_moves() && !round.game.is_untouched());
    if !(is_being_played && is_chosen(&round.options, &round.setup.id) && *round.rules() == rules) {
        let rules = PresetFile::of(&rules);
        let wanted = move |save: &SaveHead| is_chosen(&save.options, &save.preset) && save.rules == rules;
        switch(world, Box::new(wanted), Otherwise::Deal);
    }
}

pub(super) fn resume(world: &mut World, id: u64) {
    switch(world, Box::new(move |save| save.id == id), Otherwise::Stay);
}

/// From a replay or a lesson, back to the game that it took the place of.
pub(super) fn return_to_own_game(world: &mut World) {
    let own = world.resource::<Saves>().own;
    switch(world, Box::new(move |save| Some(save.id) == own), Otherwise::Deal);
}

/// Saves the game on the table, and asks the store for another. Requests wait for the answer.
fn switch(world: &mut World, wanted: Wanted, otherwise: Otherwise) {
    _ = world.run_system_cached(saves::save_now);
    world.resource_scope(|world, mut saves: Mut<Saves>| saves.ask(world.resource(), wanted, otherwise));
}

/// Does nothing until the store has answered.
pub(super) fn end_switch(world: &mut World) {
    match world.resource_mut::<Saves>().end_switch() {
        None => {}
        Some(Ok(save)) => go_on_with(world, *save),
        Some(Err(Otherwise::Deal)) => deal(world),
        Some(Err(Otherwise::Stay)) => {
            let now = world.resource::<Now>().get();
            world.resource_mut::<Round>().wind_clock(now);
            world.resource_mut::<Profile>().tell(say!("save-in-use"));
        }
    }
}

fn deal(world: &mut World) {
    let setup = chosen(world);
    let mut choice = world.resource_mut::<Choice>();
    choice.dealt = Some(setup.clone());
    let options = Some(choice.options.clone());
    start(world, Round { options, ..Round::new(setup) });
}

fn go_on_with(world: &mut World, Save { id, replay, options, standing }: Save) {
    // Its preset may have come from a file that this window was not given.
    if let Some(options) = options.clone().filter(|options| options.resolve(world.resource::<Mods>()).is_ok()) {
        *world.resource_mut::<Choice>() = Choice { options, problem: None, dealt: None };
    }
    start(world, Round { id, options, standing, paused: true, ..Round::of_replay(&replay, Purpose::Play) });
    let (now, mut round) = (world.resource::<Now>().get(), world.resource_mut::<Round>());
    round.log = replay.log;
    round.clock = Clock::stopped_at(replay.label.time_ms);
    round.make_practice(Practice::Resumed);
    round.record(now, LogEvent::Pointer { at: None, signal: Signal::LetGo });
    follow_log(world);
    // Only a file made by hand can hold a save of a game that is over.
    let mut round = world.resource_mut::<Round>();
    round.paused = round.is_under_way();
    let phase = round.phase();
    world.resource_mut::<NextState<Phase>>().set(phase);
}
