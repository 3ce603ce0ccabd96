//! The game on the main board, and the system parameters through which features reach it.

use std::{sync::Arc, time::Duration};

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use chrono::NaiveDate;

use super::profile::Profile;
use crate::{
    board::{Board, BoardArea, BoardReset, MoveQueue, TurnEnded},
    content::setup::{Options, Setup},
    game_store::{Practice, Ranking, Standing},
    logic::{
        message::{Phrase, say},
        random::fresh_seed,
        replay::{Replay, ReplayLabel},
        rules::{Effect, Forfeit},
    },
    platform::calendar,
};

/// Marks the entity that the player's game is on. It has a `Board` and a [`GameInfo`] from the first game on.
#[derive(Component)]
#[require(MoveQueue, BoardArea)]
pub struct MainBoard;

/// What a game has beyond its `Board`: where it came from, and how it counts.
#[derive(Component, Clone)]
pub struct GameInfo {
    pub setup: Setup,
    pub standing: Standing,
    /// Names the game's save, and later its record.
    pub id: u64,
    /// What had been chosen when it was dealt. A board that came from a replay or a lesson has none.
    pub options: Option<Options>,
    /// It has been handed to the records.
    pub is_recorded: bool,
    /// Shown in place of the setup's name, as a lesson's title is.
    pub title: Option<Phrase>,
    /// The whole of the replay that is being watched.
    pub watched: Option<Arc<Replay>>,
}

/// The current game, for reading. A system that takes it does not run before the first game.
pub type CurrentGame<'w, 's> = Single<'w, 's, GameRef>;
pub type CurrentGameMut<'w, 's> = Single<'w, 's, GameMut>;
pub type MainQueue<'w, 's> = Single<'w, 's, &'static mut MoveQueue, With<MainBoard>>;

#[derive(QueryData)]
pub struct GameRef {
    pub entity: Entity,
    pub board: &'static Board,
    pub info: &'static GameInfo,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct GameMut {
    pub entity: Entity,
    pub board: &'static mut Board,
    pub info: &'static mut GameInfo,
}

impl GameInfo {
    pub fn new(setup: Setup) -> Self {
        let standing = Standing { practice: Ranking::of(&setup), ..default() };
        Self { setup, standing, id: fresh_seed(), options: None, is_recorded: false, title: None, watched: None }
    }

    /// The day whose board the player chose this as.
    pub fn daily_date(&self) -> Option<NaiveDate> {
        self.options.as_ref()?.daily
    }
}

impl GameRefItem<'_, '_> {
    pub fn title(&self) -> String {
        match (&self.info.title, self.info.setup.daily_date()) {
            (Some(title), _) => title.to_string(),
            (None, Some(date)) => say!("daily-dated", name = self.info.setup.title(), date = date.to_string()).into(),
            (None, None) => self.info.setup.title(),
        }
    }

    /// The game so far.
    pub fn replay(&self, now: Duration) -> Replay {
        let Self { board, info, .. } = self;
        let label = ReplayLabel {
            preset: info.setup.id.clone(),
            name: info.setup.name.clone(),
            theme: info.setup.theme.clone(),
            player: None,
            path: None,
            knew_mines: false,
            seed: board.seed,
            start: board.start,
            time_ms: board.clock.ms(now),
            ended: calendar::now_ms(),
            assisted: !info.standing.practice.is_ranked(),
        };
        Replay { label, rules: board.rules().clone(), log: board.log.clone() }
    }

    /// The game so far, or all of the replay that is being watched.
    pub fn whole_replay(&self, now: Duration) -> Arc<Replay> {
        self.info.watched.clone().unwrap_or_else(|| self.replay(now).into())
    }

    /// The same for somebody else, so that the player's own game has their name.
    pub fn signed_replay(&self, now: Duration, profile: &Profile) -> Arc<Replay> {
        self.info.watched.clone().unwrap_or_else(|| profile.signed(self.replay(now)).into())
    }

    /// Time that has run out cannot be taken back.
    pub fn can_undo(&self) -> bool {
        let board = self.board;
        board.is_timed && !board.is_paused && board.log.moves() > 0 && board.game.forfeit() != Some(Forfeit::TimeUp)
    }
}

impl GameMutItem<'_, '_> {
    pub fn as_ref(&self) -> GameRefItem<'_, '_> {
        GameRefItem { entity: self.entity, board: &self.board, info: &self.info }
    }

    /// Once the game has ended, nothing changes how it counts.
    pub fn make_practice(&mut self, reason: Practice) {
        if !self.board.is_over() {
            self.info.standing.practice.note(reason);
        }
    }
}

/// The main board's messages. Each method gives what has come since the system last called it.
#[derive(SystemParam)]
pub struct GameMessages<'w, 's> {
    main: Single<'w, 's, Entity, With<MainBoard>>,
    resets: MessageReader<'w, 's, BoardReset>,
    turns: MessageReader<'w, 's, TurnEnded>,
}

impl GameMessages<'_, '_> {
    /// A new game wins over a jump within one.
    pub fn reset(&mut self) -> Option<BoardReset> {
        self.resets.read().filter(|reset| reset.board == *self.main).max_by_key(|reset| reset.is_new_game).copied()
    }

    pub fn has_new_game(&mut self) -> bool {
        self.reset().is_some_and(|reset| reset.is_new_game)
    }

    pub fn last_turn(&mut self) -> Option<TurnEnded> {
        self.turns.read().filter(|turn| turn.board == *self.main).last().copied()
    }

    /// Whether a move has shown the player something new, as a flag does not. For systems in the `Turn` schedule.
    pub fn has_revealing_move(&mut self) -> bool {
        self.last_turn().is_some_and(|turn| turn.effect != Effect::Marked)
    }
}

pub fn plugin(app: &mut App) {
    app.world_mut().spawn(MainBoard);
}
