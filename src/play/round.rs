//! One game from its deal to its end: all of it that is not in the cells.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::{Phase, dealing::Search};
use crate::{
    random::fresh_seed,
    records::NewBests,
    replay::{Label, Tally, Tape},
    rules::{Cell, Cells, Clock, Event, Game, Log, Rules, Status},
    setup::Setup,
};

/// The time since launch. Bevy's own is that of an earlier frame, and stale after an idle wait.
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
            Self::Since(launch) => launch.elapsed(),
            #[cfg(test)]
            Self::Fixed(now) => *now,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Play,
    /// A tape makes the moves, and nothing is saved or recorded.
    Replay,
    /// Wrong moves are refused, and nothing is kept either.
    Lesson,
}

pub struct Outcome {
    pub tally: Tally,
    pub bests: NewBests,
}

#[derive(Resource)]
pub struct Round {
    pub setup: Setup,
    pub game: Game,
    pub log: Log,
    pub clock: Clock,
    pub seed: u64,
    /// Where the mines were dealt for, or where the player began.
    pub start: Option<Cell>,
    pub paused: bool,
    /// Paused, hinted, undone or continued.
    pub helped: bool,
    pub purpose: Purpose,
    /// Names its save.
    pub id: u64,
    /// It has ended before, and is in the records.
    pub counted: bool,
    /// Present once it has ended and been measured.
    pub outcome: Option<Outcome>,
    /// Present while a board is being searched for.
    pub search: Option<Search>,
    /// Goes up whenever what is known of the board changes, which makes the solver's answers stale.
    pub revision: u64,
}

impl Round {
    pub fn new(setup: Setup) -> Self {
        Self {
            game: Game::new(setup.rules.clone()),
            log: Log::default(),
            clock: Clock::default(),
            seed: setup.seed.unwrap_or_else(fresh_seed),
            start: setup.start,
            paused: false,
            helped: false,
            purpose: Purpose::Play,
            id: fresh_seed(),
            counted: false,
            outcome: None,
            search: setup.start.filter(|_| setup.layout.is_none()).map(Search::new),
            revision: 0,
            setup,
        }
    }

    /// The tape's board, before its first event.
    pub fn of_tape(tape: &Tape, purpose: Purpose) -> Self {
        let Label { preset, name, theme, seed, start, .. } = tape.label.clone();
        let (rules, layout) = (tape.rules.clone(), tape.log.deal.as_deref().map(Into::into));
        Self { purpose, ..Self::new(Setup { id: preset, name, theme, rules, seed: Some(seed), start, layout }) }
    }

    pub fn tape(&self, now: Duration) -> Tape {
        let label = Label {
            preset: self.setup.id.clone(),
            name: self.setup.name.clone(),
            theme: self.setup.theme.clone(),
            player: None,
            seed: self.seed,
            start: self.start,
            time_ms: self.clock.ms(now),
            ended: chrono::Utc::now().timestamp_millis(),
            assisted: self.is_assisted(),
        };
        Tape { label, rules: self.rules().clone(), log: self.log.clone() }
    }

    /// Helped, or on a board that could be known: kept apart in the records.
    pub fn is_assisted(&self) -> bool {
        self.helped || self.setup.seed.is_some() || self.setup.layout.is_some()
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
        self.purpose == Purpose::Replay || self.outcome.is_some()
    }

    pub fn is_dealt(&self) -> bool {
        self.log.deal.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.log.moves() > 0 && !self.paused && self.purpose == Purpose::Play
    }

    /// The cell to point out as the place to begin.
    pub fn marked_start(&self, cells: &impl Cells) -> Option<Cell> {
        self.start.filter(|&cell| self.is_dealt() && self.game.can_start_at(cells, cell))
    }

    /// This board once more, with its start marked.
    pub fn same_board(&self) -> Setup {
        Setup {
            layout: self.log.deal.as_deref().map(Into::into),
            start: self.start,
            seed: Some(self.seed).filter(|_| self.is_dealt()),
            ..self.setup.clone()
        }
    }

    pub fn record(&mut self, now: Duration, event: Event) {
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
