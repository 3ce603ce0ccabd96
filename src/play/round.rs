//! One game from its deal to its end: all of it that is not in the cells.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use chrono::NaiveDate;

use super::{Phase, dealing::Search};
use crate::{
    content::setup::{Options, Setup},
    game_store::{DailyTry, Practice, Ranking, Standing},
    logic::{
        generate,
        random::fresh_seed,
        replay::{Replay, ReplayLabel},
        rules::{Cell, Cells, Clock, Forfeit, GameState, Log, LogEvent, Rules, Status},
    },
    platform::calendar,
};

/// The time since launch, less any that a page has spent hidden. Bevy's own is that of an earlier frame, and stale after an idle wait.
#[derive(Resource)]
pub enum Now {
    Since(Instant),
    #[cfg(test)]
    Fixed(Duration),
}

impl Default for Now {
    fn default() -> Self {
        Self::Since(Instant::now())
    }
}

impl Now {
    pub fn get(&self) -> Duration {
        match self {
            Self::Since(launch) => cfg_select! {
                // A hidden tab gets no frames, so its pause may come only when it is back.
                target_family = "wasm" => launch.elapsed().saturating_sub(Duration::from_secs_f64(crate::platform::web::page::seconds_hidden())),
                _ => launch.elapsed(),
            },
            #[cfg(test)]
            Self::Fixed(now) => *now,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Play,
    /// A replay makes the moves, and nothing is saved or recorded.
    Replay,
    /// Wrong moves are refused, and nothing is kept either.
    Lesson,
}

#[derive(Resource)]
pub struct Round {
    pub setup: Setup,
    pub game: GameState,
    pub log: Log,
    pub clock: Clock,
    pub seed: u64,
    /// Where the mines were dealt for, or where the player began.
    pub start: Option<Cell>,
    pub paused: bool,
    pub standing: Standing,
    pub purpose: Purpose,
    /// The game's own from its deal on: that of its save, and then of its record.
    pub id: u64,
    /// What had been chosen when it was dealt. A board that came from a replay or a lesson has none.
    pub options: Option<Options>,
    /// It has been handed to the records.
    pub is_filed: bool,
    /// Present while a board is being searched for.
    pub search: Option<Search>,
    /// Goes up whenever what is known of the board changes, which makes the solver's answers stale.
    pub revision: u64,
}

impl Round {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: GameState::new(setup.rules.clone()),
            log: Log::default(),
            clock: Clock::default(),
            seed: setup.seed.unwrap_or_else(fresh_seed),
            start: setup.start,
            paused: false,
            standing: Standing { practice: Ranking::of(&setup), ..default() },
            purpose: Purpose::Play,
            id: fresh_seed(),
            options: None,
            is_filed: false,
            search: setup.start.filter(|_| setup.layout.is_none()).map(Search::new),
            revision: 0,
            setup,
        }
    }

    /// The replay's board, before its first event.
    pub fn of_replay(replay: &Replay, purpose: Purpose) -> Self {
        let ReplayLabel { preset, name, theme, seed, start, .. } = replay.label.clone();
        let (rules, layout) = (replay.rules.clone(), replay.log.deal.as_deref().map(Into::into));
        Self { purpose, ..Self::new(Setup { id: preset, name, theme, rules, seed: Some(seed), start, layout }) }
    }

    pub fn replay(&self, now: Duration) -> Replay {
        let label = ReplayLabel {
            preset: self.setup.id.clone(),
            name: self.setup.name.clone(),
            theme: self.setup.theme.clone(),
            player: None,
            seed: self.seed,
            start: self.start,
            time_ms: self.clock.ms(now),
            ended: calendar::now_ms(),
            assisted: !self.standing.practice.is_ranked(),
        };
        Replay { label, rules: self.rules().clone(), log: self.log.clone() }
    }

    /// Once the game has ended, nothing changes how it counts.
    pub fn make_practice(&mut self, reason: Practice) {
        if !self.game.status().is_over() {
            self.standing.practice.note(reason);
        }
    }

    /// Begun and not ended: what is saved, and what New game abandons.
    pub fn is_under_way(&self) -> bool {
        self.purpose == Purpose::Play && self.log.has_begun() && !self.game.status().is_over()
    }

    /// The day whose board the player chose this as.
    pub fn date(&self) -> Option<NaiveDate> {
        self.options.as_ref()?.daily
    }

    /// The first open of a daily board begins a try at it.
    pub fn note_daily_try(&mut self) {
        if let (Some(date), None, true) = (self.date(), self.standing.daily, self.log.has_begun()) {
            self.standing.daily = Some(DailyTry::begun_at(date, calendar::now_ms()));
        }
    }

    /// Where the mines are dealt for, or would be if somebody had to choose now.
    pub fn start_to_share(&self) -> Option<Cell> {
        let chosen = self.search.as_ref().map(|search| search.start).or(self.start);
        chosen.or_else(|| (!self.is_dealt()).then(|| generate::usual_start(self.rules())))
    }

    /// Whoever has a link can look the mines up. A board that is still to come is dealt as theirs will be.
    pub fn share(&mut self) {
        self.make_practice(Practice::Shared);
        if !self.is_dealt() && self.search.is_none() {
            self.start = self.start_to_share();
            self.search = self.start.map(Search::new);
        }
    }

    pub fn rules(&self) -> &Rules {
        &self.setup.rules
    }

    pub fn phase(&self) -> Phase {
        match self.game.status() {
            _ if self.paused => Phase::Paused,
            Status::Ready => Phase::Ready,
            Status::Playing => Phase::Playing,
            Status::Asking => Phase::Asking,
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
        }
    }

    pub fn takes_moves(&self) -> bool {
        !self.paused && self.game.status().takes_moves() && self.purpose != Purpose::Replay
    }

    pub fn has_statistics(&self) -> bool {
        self.purpose == Purpose::Replay || self.is_filed
    }

    pub fn is_dealt(&self) -> bool {
        self.log.deal.is_some()
    }

    /// Time that has run out cannot be taken back.
    pub fn can_undo(&self) -> bool {
        self.log.moves() > 0
            && self.game.forfeit() != Some(Forfeit::TimeUp)
            && !self.paused
            && self.purpose == Purpose::Play
    }

    /// The cell to point out as the place to begin.
    pub fn marked_start(&self, cells: &impl Cells) -> Option<Cell> {
        self.start.filter(|&cell| self.is_dealt() && self.game.can_start_at(cells, cell))
    }

    /// This board once more, with its start marked.
    pub fn same_board(&self) -> Self {
        let layout = self.log.deal.as_deref().map(Into::into);
        let setup = Setup { layout, start: self.start, seed: Some(self.seed), ..self.setup.clone() };
        Self { options: self.options.clone(), ..Self::new(setup) }
    }

    pub fn record(&mut self, now: Duration, event: LogEvent) {
        self.log.push_sparingly(self.clock.ms(now), event);
    }

    pub fn deal(&mut self, cells: &mut impl Cells, mines: Vec<Cell>) {
        self.game.lay(cells, &mines);
        (self.log.deal, self.search) = (Some(mines), None);
    }

    /// When the time will run out, or did, while the clock runs against a limit.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let limit = self.rules().time_limit.filter(|_| self.clock.is_running())?;
        Some((now + limit).saturating_sub(self.clock.elapsed(now)))
    }

    /// The clock runs while the game is being played, and at no other time.
    pub fn wind_clock(&mut self, now: Duration) {
        self.clock.set_running(self.phase() == Phase::Playing && self.purpose == Purpose::Play, now);
    }
}
