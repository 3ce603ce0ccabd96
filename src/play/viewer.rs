//! Plays a replay on the same cells, and through the same turns, as any game.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{Coach, Now, Pace, Purpose, Round, Step, Thinker, coach, saves, table, thinker::Answers, turn};
use crate::{
    game_store::Practice,
    logic::{
        replay::{Grade, Replay, Review, ReviewedMove},
        rules::{Clock, LogEvent, Signal},
    },
    thinking::Question,
};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// A choice on the timeline goes to a mark that is within this share of it.
const SNAP: f64 = 0.02;
/// More events than this in one frame are jumped to, and not played.
const MOST_EVENTS_A_FRAME: usize = 2_000;

/// Games to watch one after another, and the one to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Playlist {
    pub replays: Arc<[Arc<Replay>]>,
    pub index: usize,
}

impl Playlist {
    /// `None` where there is no game.
    pub fn of(replays: Vec<Replay>) -> Option<Self> {
        (!replays.is_empty()).then(|| Self { replays: replays.into_iter().map(Arc::new).collect(), index: 0 })
    }

    /// It goes round.
    pub fn next(&self) -> Self {
        Self { replays: self.replays.clone(), index: (self.index + 1) % self.replays.len() }
    }
}

impl<T: Into<Arc<Replay>>> From<T> for Playlist {
    fn from(replay: T) -> Self {
        Self { replays: [replay.into()].into(), index: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transport {
    PlayOrPause,
    /// To the next move, or to the one before where negative.
    Step(i32),
    /// Faster, or slower where negative. Either goes round.
    Speed(i32),
    /// To this share of the time.
    Scrub(f64),
    /// Scrubbing has ended: show the mark that it ended on.
    Settle,
    /// To just before this move of the review.
    Show(usize),
    /// Pause, and explain the coming move.
    Explain,
    TakeOver,
    /// To the playlist's next game.
    NextGame,
}

/// Present while a replay is on the table.
#[derive(Resource)]
pub struct Viewer {
    pub replay: Arc<Replay>,
    pub playlist: Playlist,
    /// Once the solver has made it.
    pub review: Option<Review>,
    /// How many of the replay's events have been played.
    pub played: usize,
    pub ms: f64,
    /// When `ms` was last brought up to date, while it is playing.
    playing: Option<Duration>,
    speed: usize,
    wants_explanation: bool,
    /// The finished game that it took the place of. One under way is among the saves instead.
    finished: Option<Round>,
}

impl Viewer {
    pub fn moves(&self) -> &[ReviewedMove] {
        self.review.as_ref().map_or(&[], |review| &review.moves)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.replay.log.events().len() && self.ms >= self.replay.label.time_ms as f64
    }

    /// The index in the review of the move that the board is waiting for.
    pub fn coming(&self) -> usize {
        self.moves().partition_point(|it| it.event < self.played)
    }

    /// Just before move `index`, or the end where there is no such move.
    fn place_of(&self, index: usize) -> (usize, f64) {
        let end = (self.replay.log.events().len(), self.replay.label.time_ms as f64);
        self.moves().get(index).map_or(end, |it| (it.event, it.time_ms as f64))
    }

    /// Found in the log, since the review may not have come yet.
    fn before_last_move(&self) -> (usize, f64) {
        let events = &self.replay.log.events()[..self.played];
        let is_move = |event: &LogEvent| matches!(event, LogEvent::Acted(action) if action.cell().is_some());
        let last = events.iter().rposition(|(_, event)| is_move(event)).unwrap_or(0);
        let is_ruled_on = last > 0 && matches!(events[last - 1].1, LogEvent::Relaid(_));
        (last - usize::from(is_ruled_on), events.get(last).map_or(0.0, |(ms, _)| *ms as f64))
    }

    fn events_by(&self, ms: f64) -> usize {
        self.replay.log.events().partition_point(|&(at, _)| at as f64 <= ms)
    }

    fn nearest_mark(&self) -> Option<usize> {
        let distance = |index: &usize| (self.moves()[*index].time_ms as f64 - self.ms).abs();
        let marks = (0..self.moves().len()).filter(|&index| self.moves()[index].grade > Grade::Unjudged);
        let nearest = marks.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|index| distance(index) <= SNAP * self.replay.label.time_ms as f64)
    }
}

pub fn plugin(app: &mut App) {
    let is_open = resource_exists::<Viewer>;
    app.add_systems(PreUpdate, play_on.in_set(Step::Command).run_if(is_open))
        .add_systems(PreUpdate, explain.after(coach::follow_game).before(Answers).in_set(Step::Record).run_if(is_open));
}

pub(super) fn open(world: &mut World, playlist: Playlist) {
    _ = world.run_system_cached(saves::save_now);
    let replay = playlist.replays[playlist.index].clone();
    let earlier = world.remove_resource::<Viewer>().and_then(|viewer| viewer.finished);
    let finished = earlier.or(world.remove_resource::<Round>().filter(|round| round.is_filed));
    table::start(world, Round::of_replay(&replay, Purpose::Replay));
    world.resource_scope(|world, mut thinker: Mut<Thinker>| thinker.review(replay.clone(), world.resource()));
    let playing = Some(world.resource::<Now>().get());
    world.insert_resource(Viewer {
        replay,
        playlist,
        review: None,
        played: 0,
        ms: 0.0,
        playing,
        speed: 2,
        wants_explanation: false,
        finished,
    });
    world.resource_mut::<Pace>().next_frame();
}

/// Back to the player's own game, from a replay or a lesson.
pub(super) fn leave(world: &mut World) {
    let Some(round) = world.get_resource_mut::<Viewer>().and_then(|mut viewer| viewer.finished.take()) else {
        return table::return_to_own_game(world);
    };
    table::start(world, round);
    table::follow_log(world);
}

pub(super) fn obey(world: &mut World, transport: Transport) {
    let now = world.resource::<Now>().get();
    let Some(mut viewer) = world.get_resource_mut::<Viewer>() else { return };
    let (was_playing, here) = (viewer.playing.take(), (viewer.played, viewer.ms));
    let (coming, end) = (viewer.coming(), viewer.replay.label.time_ms as f64);
    viewer.wants_explanation = !matches!(transport, Transport::PlayOrPause | Transport::Speed(_) | Transport::Scrub(_));
    let (played, ms) = match transport {
        Transport::PlayOrPause => {
            viewer.playing = was_playing.is_none().then_some(now);
            if viewer.is_at_end() { (0, 0.0) } else { here }
        }
        Transport::Speed(step) => {
            viewer.speed = (viewer.speed as i32 + step).rem_euclid(SPEEDS.len() as i32) as usize;
            viewer.playing = was_playing;
            here
        }
        Transport::Step(..0) => viewer.place_of(coming.saturating_sub(1)),
        Transport::Step(_) => viewer.place_of(coming + usize::from(viewer.place_of(coming) == here)),
        Transport::Scrub(share) => (viewer.events_by(share.clamp(0.0, 1.0) * end), share.clamp(0.0, 1.0) * end),
        Transport::Settle => viewer.nearest_mark().map_or(here, |index| viewer.place_of(index)),
        Transport::Show(index) => viewer.place_of(index),
        Transport::Explain => here,
        Transport::TakeOver => return take_over(world),
        Transport::NextGame => {
            let next = viewer.playlist.next();
            return open(world, next);
        }
    };
    viewer.ms = ms;
    if played != viewer.played {
        seek(world, played);
    }
    show_clock(world);
    world.resource_mut::<Pace>().next_frame();
}

fn seek(world: &mut World, played: usize) {
    let mut viewer = world.resource_mut::<Viewer>();
    viewer.played = played;
    world.resource_mut::<Round>().log = viewer.replay.log.up_to(played);
    table::follow_log(world);
}

fn show_clock(world: &mut World) {
    world.resource_mut::<Round>().clock = Clock::stopped_at(world.resource::<Viewer>().ms as u64);
}

/// From the end of a finished game, that is from just before its last move.
fn take_over(world: &mut World) {
    let viewer = world.resource::<Viewer>();
    let is_over = world.resource::<Round>().game.status().is_over();
    let (played, ms) = match is_over {
        true => viewer.before_last_move(),
        false => (viewer.played, viewer.ms),
    };
    seek(world, played);
    world.remove_resource::<Viewer>();
    let (now, mut round) = (world.resource::<Now>().get(), world.resource_mut::<Round>());
    round.purpose = Purpose::Play;
    round.clock = Clock::stopped_at(ms as u64);
    round.standing = default();
    round.standing.practice.note(Practice::TakenOver);
    round.record(now, LogEvent::Pointer { at: None, signal: Signal::LetGo });
    round.wind_clock(now);
}

fn play_on(world: &mut World) {
    let (now, mut viewer) = (world.resource::<Now>().get(), world.resource_mut::<Viewer>());
    let Some(since) = viewer.playing else { return };
    let (replay, end) = (viewer.replay.clone(), viewer.replay.label.time_ms as f64);
    viewer.ms = (viewer.ms + now.saturating_sub(since).as_secs_f64() * 1e3 * viewer.speed()).min(end);
    viewer.playing = (viewer.ms < end).then_some(now);
    let due = viewer.events_by(viewer.ms).max(viewer.played);
    let events = &replay.log.events()[std::mem::replace(&mut viewer.played, due)..due];
    if events.len() > MOST_EVENTS_A_FRAME
        || events.iter().any(|(_, event)| matches!(event, LogEvent::Relaid(_) | LogEvent::Undone))
    {
        seek(world, due);
    } else {
        let moves =
            events.iter().filter_map(|(_, event)| if let LogEvent::Acted(it) = event { Some(*it) } else { None });
        moves.for_each(|action| turn::take_turn(world, action, now));
    }
    show_clock(world);
    world.resource_mut::<Pace>().next_frame();
}

fn explain(mut viewer: ResMut<Viewer>, round: Res<Round>, mut coach: ResMut<Coach>, mut thinker: ResMut<Thinker>) {
    if viewer.is_playing() && (coach.page().is_some() || coach.is_thinking()) {
        coach.show(Vec::new());
    }
    if viewer.wants_explanation && viewer.review.is_some() {
        viewer.wants_explanation = false;
        if let Some(coming) = viewer.moves().get(viewer.coming()) {
            coach.ask_for_pages(&mut thinker, Question::Explain(coming.clone()), &round);
        }
    }
}
