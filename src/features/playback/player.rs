//! Where a replay stands, and the moments that it can go to.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::wasted_clicks::WastedClicks;
use crate::{
    board::Board,
    game::Playlist,
    logic::{
        replay::{Grade, Replay, Review, ReviewedMove},
        rules::{Clock, LogEvent},
    },
    solver_jobs::Pending,
};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const USUAL_SPEED: usize = 2;
/// A choice on the timeline goes to a mark that is within this share of it.
const SNAP: f64 = 0.02;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Moment {
    /// How many of the replay's events have been played.
    pub events: usize,
    pub ms: f64,
}

/// Present in `Mode::Replay`.
#[derive(Resource)]
pub struct ReplayPlayer {
    pub replay: Arc<Replay>,
    pub playlist: Playlist,
    pub review: Option<Review>,
    pub awaited_review: Pending<Review>,
    pub moment: Moment,
    /// While it plays, when `moment` was last brought up to date.
    pub playing: Option<Duration>,
    speed: usize,
    pub wants_explanation: bool,
    pub wasted: WastedClicks,
}

impl ReplayPlayer {
    pub fn new(playlist: Playlist, awaited_review: Pending<Review>, now: Duration) -> Self {
        let replay = playlist.replays[playlist.index].clone();
        Self {
            replay,
            playlist,
            review: None,
            awaited_review,
            moment: default(),
            playing: Some(now),
            speed: USUAL_SPEED,
            wants_explanation: false,
            wasted: default(),
        }
    }

    pub fn moves(&self) -> &[ReviewedMove] {
        self.review.as_ref().map_or(&[], |review| &review.moves)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: i32) {
        self.speed = (self.speed as i32 + steps).rem_euclid(SPEEDS.len() as i32) as usize;
    }

    pub fn length_ms(&self) -> f64 {
        self.replay.label.time_ms as f64
    }

    pub fn is_at_end(&self) -> bool {
        self.moment.events == self.replay.log.events().len() && self.moment.ms >= self.length_ms()
    }

    /// The index in the review of the move that the board is waiting for.
    pub fn coming(&self) -> usize {
        self.moves().partition_point(|it| it.event < self.moment.events)
    }

    pub fn at_time(&self, ms: f64) -> Moment {
        Moment { events: self.replay.log.events().partition_point(|&(at, _)| at as f64 <= ms), ms }
    }

    /// The end, where the review has no such move.
    pub fn before_move(&self, index: usize) -> Moment {
        let end = Moment { events: self.replay.log.events().len(), ms: self.length_ms() };
        self.moves().get(index).map_or(end, |it| Moment { events: it.event, ms: it.time_ms as f64 })
    }

    /// Found in the log, since the review may not have come yet.
    pub fn before_last_move(&self) -> Moment {
        let events = &self.replay.log.events()[..self.moment.events];
        let is_on_a_cell = |event: &LogEvent| matches!(event, LogEvent::Acted(action) if action.cell().is_some());
        let last = events.iter().rposition(|(_, event)| is_on_a_cell(event)).unwrap_or(0);
        let is_ruled_on = last > 0 && matches!(events[last - 1].1, LogEvent::Relaid(_));
        Moment { events: last - usize::from(is_ruled_on), ms: events.get(last).map_or(0.0, |(ms, _)| *ms as f64) }
    }

    /// The index of the guess or blunder that is nearest in time, if it is near enough.
    pub fn nearest_mark(&self) -> Option<usize> {
        let distance = |index: &usize| (self.moves()[*index].time_ms as f64 - self.moment.ms).abs();
        let marks = (0..self.moves().len()).filter(|&index| self.moves()[index].grade > Grade::Unjudged);
        marks
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .filter(|index| distance(index) <= SNAP * self.length_ms())
    }

    /// Always sets the log: moves made since the last jump were logged anew, without the replay's times and its
    /// pointer.
    pub fn hand_over(&self, moment: Moment, board: &mut Board) {
        self.restore_log(moment, board);
        board.clock = Clock::stopped_at(moment.ms as u64);
    }

    fn restore_log(&self, moment: Moment, board: &mut Board) {
        board.log = self.replay.log.up_to(moment.events);
        board.rewind();
    }

    pub fn jump_to(&mut self, moment: Moment, board: &mut Board) {
        if moment.events != self.moment.events {
            self.restore_log(moment, board);
        }
        board.clock = Clock::stopped_at(moment.ms as u64);
        self.moment = moment;
    }
}
