//! One game from its deal to its end: all of it that is not in the cells.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

use super::Phase;
use crate::{
    generate::{self, Dealer, Random},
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
    /// Paused, helped, undone, continued or dealt from a known board: kept apart from the records.
    pub assisted: bool,
    /// Present while a board is being searched for.
    pub dealer: Option<Dealer>,
    /// What rescues and punishments draw from.
    pub rulings: Random,
}

impl Round {
    pub fn new(setup: Setup) -> Self {
        let seed = setup.seed.unwrap_or_else(generate::fresh_seed);
        Self {
            game: Game::new(setup.rules.clone()),
            log: Log::default(),
            clock: Clock::default(),
            seed,
            start: setup.start,
            paused: false,
            assisted: setup.seed.is_some() || setup.layout.is_some(),
            dealer: setup.start.filter(|_| setup.layout.is_none()).map(|start| Dealer::new(&setup.rules, seed, start)),
            rulings: Random::for_rulings(seed),
            setup,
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
        !self.paused && self.game.status().takes_moves()
    }

    pub fn is_dealt(&self) -> bool {
        self.log.deal.is_some()
    }

    pub fn can_undo(&self) -> bool {
        self.log.moves() > 0 && !self.paused
    }

    /// The cell to point out as the place to begin.
    pub fn marked_start(&self, cells: &impl Cells) -> Option<Cell> {
        self.start.filter(|&cell| {
            self.game.status() == Status::Ready && self.is_dealt() && cells.get(cell).covered && !cells.get(cell).mine
        })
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
        self.log.push(self.clock.ms(now), event);
    }

    pub fn deal(&mut self, cells: &mut impl Cells, mines: Vec<Cell>) {
        self.game.lay(cells, &mines);
        (self.log.deal, self.dealer) = (Some(mines), None);
    }

    /// When the time will run out, or did, while the clock runs against a limit.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        let limit = self.rules().time_limit.filter(|_| self.clock.is_running())?;
        Some((now + limit).saturating_sub(self.clock.elapsed(now)))
    }

    /// The clock runs while the game is being played, and at no other time.
    pub fn wind_clock(&mut self, now: Duration) {
        self.clock.set_running(self.phase() == Phase::Playing, now);
    }
}
