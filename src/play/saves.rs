//! Hands each change of the game under way to the store, and asks it for a game to go on with.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Archive, Now, Profile, Purpose, Round, Stage};
use crate::{
    game_store::{Progress, Save, SaveHead, Standing, StoreCommand, Wanted},
    logic::{message::say, replay},
    platform::calendar,
};

/// With no move to save, the running clock and the pointer's trail are saved this often.
const CLOCK_SLACK_MS: u64 = 900;

#[derive(Resource, Default)]
pub struct Saves {
    /// The latest first, the one on the table among them.
    pub unfinished: Vec<Arc<SaveHead>>,
    /// The player's own game: on the table, or behind a replay or a lesson.
    pub(super) own: Option<u64>,
    written: Option<Written>,
    /// Present from asking for a save until the answer has been used.
    switch: Option<Switch>,
}

/// How far the game on the table has been handed to the store.
struct Written {
    id: u64,
    events: usize,
    /// Its actions, and how many moves still stand.
    moves: (usize, usize),
    ms: u64,
    standing: Standing,
    is_too_long: bool,
}

/// What to do where no save is to be had.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Otherwise {
    Deal,
    Stay,
}

struct Switch {
    otherwise: Otherwise,
    answer: Option<Option<Box<Save>>>,
}

impl Saves {
    pub fn is_switching(&self) -> bool {
        self.switch.is_some()
    }

    pub(super) fn has_answer(&self) -> bool {
        self.switch.as_ref().is_some_and(|switch| switch.answer.is_some())
    }

    pub(super) fn ask(&mut self, archive: &Archive, wanted: Wanted, otherwise: Otherwise) {
        self.switch = Some(Switch { otherwise, answer: None });
        archive.send(StoreCommand::Resume(wanted));
    }

    pub(super) fn take_answer(&mut self, save: Option<Box<Save>>) {
        if let Some(switch) = &mut self.switch {
            switch.answer = Some(save);
        }
    }

    /// The save that was found, once the store has answered.
    pub(super) fn end_switch(&mut self) -> Option<Result<Box<Save>, Otherwise>> {
        let Switch { otherwise, answer } = self.switch.take_if(|switch| switch.answer.is_some())?;
        let found = answer?.ok_or(otherwise);
        if found.is_ok() {
            self.written = None;
        }
        Some(found)
    }

    /// For a store that has been opened anew, and knows nothing of this window.
    pub(super) fn start_afresh(&mut self) {
        self.own = None;
        self.written = None;
        self.take_answer(None);
    }

    /// `to_the_ms` saves the clock however little it has moved.
    fn keep(&mut self, round: &Round, now: Duration, to_the_ms: bool, archive: &Archive, profile: &mut Mut<Profile>) {
        if round.purpose == Purpose::Play && self.own.replace(round.id) != Some(round.id) {
            archive.send(StoreCommand::Show(round.id));
        }
        if !round.is_under_way() {
            return;
        }
        let (id, log, ms, standing) = (round.id, &round.log, round.clock.ms(now), &round.standing);
        let (moves, slack) = ((log.actions(), log.moves()), if to_the_ms { 1 } else { CLOCK_SLACK_MS });
        let length = replay::check_length(round.rules(), log);
        match (self.written.as_ref().filter(|written| written.id == id), &length) {
            (Some(written), _) if written.is_too_long => return,
            (_, Err(cause)) => profile.tell(say!("save-refused", cause = cause.clone())),
            (Some(written), _)
                if written.moves == moves && written.standing == *standing && ms < written.ms + slack =>
            {
                return;
            }
            (Some(&Written { events: before, .. }), _) => {
                let progress = Progress { time_ms: ms, saved: calendar::now_ms(), standing: standing.clone() };
                archive.send(StoreCommand::Extend { id, before, events: log.events()[before..].into(), progress });
            }
            (None, _) => {
                let save =
                    Save { id, replay: round.replay(now), options: round.options.clone(), standing: standing.clone() };
                archive.send(StoreCommand::Save(save.into()));
            }
        }
        let (events, standing) = (log.events().len(), standing.clone());
        self.written = Some(Written { id, events, moves, ms, standing, is_too_long: length.is_err() });
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, keep_saving.run_if(in_state(Stage::Running)));
}

pub fn keep_saving(
    (round, now, archive): (Res<Round>, Res<Now>, Res<Archive>),
    (mut saves, profile): (ResMut<Saves>, ResMut<Profile>),
    exits: MessageReader<AppExit>,
) {
    if !saves.is_switching() {
        saves.keep(&round, now.get(), !round.clock.is_running() || !exits.is_empty(), &archive, &mut profile.into());
    }
}

/// For a game that makes way for something else, and can be taken up again.
pub fn save_now(
    (mut round, now, archive): (ResMut<Round>, Res<Now>, Res<Archive>),
    (mut saves, profile): (ResMut<Saves>, ResMut<Profile>),
) {
    round.clock.set_running(false, now.get());
    saves.keep(&round, now.get(), true, &archive, &mut profile.into());
}
