//! Plays a replay on the main board, through the same turns as any game, with its review.

mod panel;
mod player;
mod review;
#[cfg(test)]
mod tests;
mod trail;
mod wasted_clicks;

use bevy::prelude::*;

use self::player::{Moment, ReplayPlayer};
use crate::{
    board::{CellReader, Queued},
    commands::player_commands,
    frame_order::FrameSet,
    game::{
        Advice, CurrentGame, CurrentGameMut, ExplanationWanted, GameSwitch, MainQueue, Mode, NextGame, WatchReplay,
    },
    game_store::Practice,
    logic::rules::LogEvent,
    platform::{clock::Now, redraw::RedrawRequests},
    solver_jobs::{ExplainMove, ReviewGame, SolverQueue},
    ui::SliderMoved,
};

/// More events than this in one frame are jumped to, and not played.
const MOST_EVENTS_A_FRAME: usize = 2_000;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PlaybackCommand {
    PlayOrPause,
    /// Goes to the next move, or to the one before where negative.
    Step(i32),
    /// Plays faster, or slower where negative. After the fastest comes the slowest.
    Speed(i32),
    /// Goes to this share of the time.
    Scrub(f64),
    /// Shows the mark that scrubbing has ended on, if any.
    EndScrub,
    /// Goes to just before this move of the review.
    ShowMove(usize),
}

/// The player goes on with the replay's game from where it stands.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct TakeOver;

#[derive(Event, Clone, Debug, PartialEq)]
pub struct WatchNextGame;

player_commands!(InTurn: PlaybackCommand, TakeOver);
player_commands!(ReplacesGame: WatchNextGame);

pub fn plugin(app: &mut App) {
    let is_watching = in_state(Mode::Replay);
    app.add_plugins((panel::plugin, review::plugin, trail::plugin, wasted_clicks::plugin))
        .add_observer(start_watching)
        .add_observer(watch_next_game)
        .add_observer(carry_out)
        .add_observer(scrub)
        .add_observer(pause_to_explain)
        .add_observer(take_over)
        .add_systems(PreUpdate, queue_due_moves.run_if(is_watching.clone()).in_set(FrameSet::Queue))
        .add_systems(PreUpdate, explain_coming_move.run_if(is_watching).in_set(FrameSet::Respond))
        .add_systems(OnExit(Mode::Replay), |mut commands: Commands| commands.remove_resource::<ReplayPlayer>());
}

fn start_watching(
    watch: On<WatchReplay>,
    now: Res<Now>,
    mut switch: ResMut<GameSwitch>,
    mut solver: ResMut<SolverQueue>,
    mut redraw: ResMut<RedrawRequests>,
    mut commands: Commands,
) {
    let replay = watch.0.replays[watch.0.index].clone();
    let mut next = NextGame::of_replay(&replay, Mode::Replay);
    next.info.watched = Some(replay.clone());
    switch.start(next);
    commands.insert_resource(ReplayPlayer::new(watch.0.clone(), solver.start(ReviewGame(replay)), now.get()));
    redraw.next_frame();
}

fn watch_next_game(_: On<WatchNextGame>, player: If<Res<ReplayPlayer>>, mut commands: Commands) {
    commands.trigger(WatchReplay(player.playlist.next()));
}

fn carry_out(
    command: On<PlaybackCommand>,
    mut player: If<ResMut<ReplayPlayer>>,
    mut game: CurrentGameMut,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
) {
    use PlaybackCommand::*;
    let (was_playing, here, coming) = (player.playing.take(), player.moment, player.coming());
    player.wants_explanation = matches!(*command, Step(_) | EndScrub | ShowMove(_));
    let moment = match *command {
        PlayOrPause => {
            player.playing = was_playing.is_none().then(|| now.get());
            if player.is_at_end() { default() } else { here }
        }
        Speed(step) => {
            player.change_speed(step);
            player.playing = was_playing;
            here
        }
        Step(..0) => player.before_move(coming.saturating_sub(1)),
        Step(_) => player.before_move(coming + usize::from(player.before_move(coming) == here)),
        Scrub(share) => player.at_time(share.clamp(0.0, 1.0) * player.length_ms()),
        EndScrub => player.nearest_mark().map_or(here, |index| player.before_move(index)),
        ShowMove(index) => player.before_move(index),
    };
    player.jump_to(moment, &mut game.board);
    redraw.next_frame();
}

/// Only the latest place of a drag matters.
fn scrub(slider: On<SliderMoved>, mut queue: MainQueue) {
    if slider.intent.get() == Some(&PlaybackCommand::EndScrub) {
        queue.waiting.pop_back_if(
            |queued| matches!(queued, Queued::Command(it) if matches!(it.get(), Some(PlaybackCommand::Scrub(_)))),
        );
        queue.push(PlaybackCommand::Scrub(slider.share.x.into()));
    }
}

fn pause_to_explain(_: On<ExplanationWanted>, mut player: If<ResMut<ReplayPlayer>>) {
    player.playing = None;
    player.wants_explanation = true;
}

/// From the end of a finished game, the player takes over just before its last move.
fn take_over(
    _: On<TakeOver>,
    player: If<Res<ReplayPlayer>>,
    mut game: CurrentGameMut,
    mut mode: ResMut<NextState<Mode>>,
) {
    let moment = if game.board.is_over() { player.before_last_move() } else { player.moment };
    player.hand_over(moment, &mut game.board);
    Mode::Play.apply_to(&mut game.board);
    game.board.record_let_go();
    game.info.watched = None;
    game.info.standing = default();
    game.info.standing.practice.note(Practice::TakenOver);
    mode.set(Mode::Play);
}

/// The moves go before any command that is waiting, since the player has already counted them as played.
fn queue_due_moves(
    mut player: ResMut<ReplayPlayer>,
    mut game: CurrentGameMut,
    mut queue: MainQueue,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
) {
    let Some(since) = player.playing else { return };
    redraw.next_frame();
    if queue.is_held {
        return;
    }
    let (replay, before) = (player.replay.clone(), player.moment);
    let ms = (before.ms + now.get().saturating_sub(since).as_secs_f64() * 1e3 * player.speed()).min(player.length_ms());
    let due = Moment { events: player.at_time(ms).events.max(before.events), ms };
    player.playing = (ms < player.length_ms()).then(|| now.get());
    let events = &replay.log.events()[before.events..due.events];
    if events.len() <= MOST_EVENTS_A_FRAME
        && !events.iter().any(|(_, event)| matches!(event, LogEvent::Relaid(_) | LogEvent::Undone))
    {
        for action in events.iter().rev().filter_map(|(_, event)| event.action()) {
            queue.push_front(Queued::Forced(action));
        }
        player.moment.events = due.events;
    }
    player.jump_to(due, &mut game.board);
}

fn explain_coming_move(
    mut player: ResMut<ReplayPlayer>,
    game: CurrentGame,
    cells: CellReader,
    mut advice: ResMut<Advice>,
    mut solver: ResMut<SolverQueue>,
) {
    if let Some(review) = player.awaited_review.take_answer() {
        player.review = Some(review);
    }
    if player.is_playing() && advice.is_open() {
        advice.close();
    }
    if player.wants_explanation && player.review.is_some() {
        player.wants_explanation = false;
        if let Some(coming) = player.moves().get(player.coming()).cloned() {
            advice.show_when_found(
                solver.start(ExplainMove { snapshot: cells.snapshot(game.entity, game.board), coming }),
            );
        }
    }
}
