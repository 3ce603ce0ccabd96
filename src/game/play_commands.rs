//! The commands that any part of the game may offer, and what carries them out.

use std::sync::Arc;

use bevy::{
    prelude::*,
    window::{AppLifecycle, WindowEvent},
};

use super::{
    chosen_game::ChosenGame,
    current::{CurrentGame, CurrentGameMut, GameMessages, GameRefItem, MainBoard, MainQueue},
    profile::Profile,
    start_game::{GameSwitch, IfNoSave, NextGame, OldGame, SetAsideGame},
    states::Mode,
};
use crate::{
    board::{Board, DealSearch, InputQueue, MoveQueue, Queued},
    commands::{Submit, Timing, player_commands},
    content::{
        mods::Mods,
        setup::{Options, Setup},
    },
    frame_order::{InputSchedule, InputSet, Turn, TurnSet},
    game_store::Practice,
    logic::{
        preset::PresetFile,
        random::fresh_seed,
        replay::Replay,
        rules::{Action, Face, LogEvent},
        solver::Position,
    },
    platform::{
        clock::Now,
        messages::{JustCopied, PlatformRequest},
    },
};

#[derive(Event, Clone, Debug, PartialEq)]
pub struct NewGame;

/// Plays this board once more, with its start marked.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct SameBoard;

/// Plays this game. Any other that is under way waits among the unfinished ones.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ChooseGame(pub Options);

/// Goes back from any other mode to the player's own game.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct ReturnToGame;

/// Shows replays. The playback feature carries it out.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct WatchReplay(pub Playlist);

/// Puts a position in the analyser. That feature carries it out.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Analyse {
    pub position: Arc<Position>,
    /// Where its mines are known, what each cell would show.
    pub solved: Option<Arc<[Face]>>,
}

/// Pauses, or with `false` goes on.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Pause(pub bool);

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Undo;

/// Only a canvas can make again what was undone.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Redo;

/// A move that a button or a key makes, such as the answer to a second chance.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct MakeMove(pub Action);

/// Gives up the search for a board.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct CancelDeal;

/// Shows the platform's file dialog.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct PickFile;

/// Opens what is on the clipboard.
#[derive(Event, Clone, Debug, PartialEq)]
pub struct Paste;

player_commands!(ReplacesGame: NewGame, SameBoard, ChooseGame, ReturnToGame, WatchReplay, Analyse);
player_commands!(InTurn: Pause, Undo, Redo, MakeMove);
player_commands!(AtOnce: CancelDeal, PickFile, Paste);

impl From<Position> for Analyse {
    fn from(position: Position) -> Self {
        Self { position: position.into(), solved: None }
    }
}

impl ChooseGame {
    pub fn preset(id: &str) -> Self {
        Self(Options::of_preset(id))
    }
}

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

    /// After the last game comes the first.
    pub fn next(&self) -> Self {
        Self { replays: self.replays.clone(), index: (self.index + 1) % self.replays.len() }
    }
}

impl WatchReplay {
    pub fn one(replay: impl Into<Arc<Replay>>) -> Self {
        Self(Playlist { replays: [replay.into()].into(), index: 0 })
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(carry_out_or_queue)
        .add_observer(new_game)
        .add_observer(same_board)
        .add_observer(choose)
        .add_observer(leave)
        .add_observer(pause)
        .add_observer(undo)
        .add_observer(cancel_deal)
        .add_observer(|_: On<Paste>, mut requests: MessageWriter<PlatformRequest>| {
            _ = requests.write(PlatformRequest::Paste)
        })
        .add_observer(|make: On<MakeMove>, mut queue: MainQueue| queue.push_front(make.0))
        .add_observer(|_: On<PickFile>, mut requests: MessageWriter<PlatformRequest>| {
            _ = requests.write(PlatformRequest::PickFile)
        })
        .add_systems(InputSchedule, pause_when_hidden.in_set(InputSet::Track))
        .add_systems(Turn, count_second_chance.in_set(TurnSet::React));
}

fn carry_out_or_queue(
    submit: On<Submit>,
    mut queue: MainQueue,
    mut just_copied: ResMut<JustCopied>,
    mut commands: Commands,
) {
    *just_copied = JustCopied { command: Some(submit.0.clone()), is_copied: false };
    match submit.0.timing() {
        Timing::AtOnce => submit.0.trigger(&mut commands),
        Timing::InTurn | Timing::ReplacesGame => queue.push(Queued::Command(submit.0.clone())),
    }
}

/// After the daily board comes the player's usual game.
fn new_game(
    _: On<NewGame>,
    mods: Res<Mods>,
    profile: Res<Profile>,
    mut choice: ResMut<ChosenGame>,
    mut switch: ResMut<GameSwitch>,
) {
    choice.options.seed = None;
    choice.options.start = None;
    if choice.options.daily.is_some() {
        choice.options = profile.usual_game(&mods);
    }
    switch.start(NextGame::chosen(&mut choice, &mods, &profile.settings, OldGame::Abandon));
}

/// A lesson or a trial begins again by itself.
fn same_board(_: On<SameBoard>, game: CurrentGame, mode: Res<State<Mode>>, mut switch: ResMut<GameSwitch>) {
    let GameRefItem { board, info, .. } = *game;
    let Some(deal) = board.log.deal.clone().filter(|_| matches!(mode.get(), Mode::Play | Mode::Replay)) else { return };
    let setup = Setup { layout: Some(deal.into()), start: board.start, seed: Some(board.seed), ..info.setup.clone() };
    let mut next = NextGame::new(setup, OldGame::Abandon);
    next.info.options.clone_from(&info.options);
    switch.start(next);
}

/// Choosing the game that is being played goes on with it.
fn choose(
    choose: On<ChooseGame>,
    game: CurrentGame,
    mods: Res<Mods>,
    profile: Res<Profile>,
    mut choice: ResMut<ChosenGame>,
    mut switch: ResMut<GameSwitch>,
) {
    let options = choose.0.clone();
    choice.options = options.clone();
    let Setup { id, rules, .. } = choice.resolve(&mods, &profile.settings);
    let is_chosen = move |dealt_by: &Option<Options>, preset: &str| {
        preset == id && dealt_by.as_ref().is_some_and(|it| it.names_same_game(&options))
    };
    let GameRefItem { board, info, .. } = *game;
    let is_being_played = board.is_under_way() || (board.takes_moves() && !board.game.is_untouched());
    if !(is_being_played && is_chosen(&info.options, &info.setup.id) && *board.rules() == rules) {
        let rules = PresetFile::of(&rules);
        switch.find_save(move |save| is_chosen(&save.options, &save.preset) && save.rules == rules, IfNoSave::Deal);
    }
}

fn leave(_: On<ReturnToGame>, mode: Res<State<Mode>>, mut own: ResMut<SetAsideGame>, mut switch: ResMut<GameSwitch>) {
    if *mode == Mode::Play {
        return;
    }
    let id = own.id;
    match own.unsaved.take() {
        Some((board, info)) => switch.start(NextGame { board, info, mode: Mode::Play, old_game: OldGame::Save }),
        None => switch.find_save(move |save| Some(save.id) == id, IfNoSave::Deal),
    }
}

fn pause(pause: On<Pause>, mut game: CurrentGameMut, now: Res<Now>) {
    if game.board.can_pause() {
        game.board.is_paused = pause.0;
        game.board.update_clock(now.get());
        if pause.0 {
            game.make_practice(Practice::Paused);
        }
    }
}

fn undo(_: On<Undo>, mut game: CurrentGameMut, now: Res<Now>) {
    if !game.as_ref().can_undo() {
        return;
    }
    // What goes on from a game that has been recorded is another game, which adds no record.
    if std::mem::take(&mut game.info.is_recorded) {
        game.info.id = fresh_seed();
        game.info.standing.counted = true;
    }
    game.info.standing.practice.note(Practice::Undo);
    game.board.record(now.get(), LogEvent::Undone);
    game.board.rewind();
}

fn cancel_deal(_: On<CancelDeal>, main: Single<(&mut Board, &mut DealSearch, &mut MoveQueue), With<MainBoard>>) {
    let (mut board, mut search, mut queue) = main.into_inner();
    if board.dealing_for.is_some() {
        search.cancel(&mut board, &mut queue);
    }
}

fn pause_when_hidden(input: Res<InputQueue>, mut queue: MainQueue) {
    let is_hidden = match input.event() {
        Some(WindowEvent::WindowOccluded(window)) => window.occluded,
        // Windows gives a minimised window no size.
        Some(WindowEvent::WindowResized(window)) => window.width == 0.0 || window.height == 0.0,
        event => event == Some(&WindowEvent::AppLifecycle(AppLifecycle::Suspended)),
    };
    if is_hidden {
        queue.push(Pause(true));
    }
}

fn count_second_chance(mut news: GameMessages, mut game: CurrentGameMut) {
    if news.last_turn().is_some_and(|turn| turn.action == Action::GoOn) {
        game.make_practice(Practice::SecondChance);
    }
}
