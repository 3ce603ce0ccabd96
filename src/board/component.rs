//! The `Board` component: all of one game that is not in its cells.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    cells::CellEntities,
    dealing::DealSearch,
    drawing::{Animation, Drawing, Overview},
    picking::{Fingers, KeyboardCursor, MouseState, Pointing},
    queue::MoveQueue,
    rulings::Rulings,
    viewport::{BoardArea, Viewport},
};
use crate::logic::{
    generate::usual_start,
    random::fresh_seed,
    rules::{Cell, Cells, Clock, Face, FlatCells, GameState, Grid, Log, LogEvent, Rules, Signal, Status},
    solver::Position,
};

/// One game of Minesweeper: its rules, its counters, its log and its clock.
///
/// Inserting another in its place starts a new game on the same entity. Removing it, or despawning the entity, takes
/// its cells and its sprites away.
#[derive(Component)]
#[require(
    CellEntities,
    MoveQueue,
    DealSearch,
    Rulings,
    BoardArea,
    Viewport,
    Pointing,
    MouseState,
    Fingers,
    KeyboardCursor,
    Drawing,
    Animation,
    Overview
)]
pub struct Board {
    pub(crate) game: GameState,
    pub(crate) log: Log,
    pub(crate) clock: Clock,
    pub(crate) seed: u64,
    /// A seed that somebody chose must give its board however long the search takes.
    pub(crate) is_seed_named: bool,
    /// The mines were given, and not dealt for the first open.
    pub(crate) is_layout_given: bool,
    /// Where the mines were dealt for, or where the player began.
    pub(crate) start: Option<Cell>,
    /// While a deal is being searched for, the cell that it is for.
    pub(crate) dealing_for: Option<Cell>,
    pub(crate) is_paused: bool,
    /// False where the time does not count, as in a lesson.
    pub(crate) is_timed: bool,
    /// False where something else makes the moves, as in a replay.
    pub(crate) takes_input: bool,
    /// Goes up whenever what is known of the board changes, which makes the solver's answers stale.
    pub(crate) revision: u64,
    pub(crate) cell_sync: CellSync,
    /// A position that the cells show in place of a game. It is painted on, and takes no moves.
    pub(crate) canvas: Option<Arc<Position>>,
}

/// How a board's cell entities stand to its log.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CellSync {
    UpToDate,
    /// They are those of another game, or there are none.
    NewGame,
    /// The log has jumped to another moment of the same game.
    Rewound,
}

/// How a game stands. [`BoardPlugin`](super::BoardPlugin) enters no Bevy state, since an app may have many boards.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// No cell has been opened.
    #[default]
    Ready,
    /// The clock is running.
    Playing,
    /// The clock stands, and the cells are hidden.
    Paused,
    /// A mine has gone off, and the rules offer a second chance.
    Asking,
    /// The goal has been reached.
    Won,
    /// A mine, or the time, has ended the game.
    Lost,
}

impl Board {
    /// A game on a board that nobody could know. The mines are laid at the first open, or at once where the rules begin
    /// with open cells.
    pub fn new(rules: Rules) -> Self {
        Self {
            dealing_for: rules.starts_open().then(|| usual_start(&rules)),
            start: rules.walk.as_ref().map(|walk| walk.from),
            game: GameState::new(rules),
            log: Log::default(),
            clock: Clock::default(),
            seed: fresh_seed(),
            is_seed_named: false,
            is_layout_given: false,
            is_paused: false,
            is_timed: true,
            takes_input: true,
            revision: 0,
            cell_sync: CellSync::NewGame,
            canvas: None,
        }
    }

    /// A game whose mines follow from `seed` and the first cell opened, as in [`Rules::deal`].
    pub fn seeded(rules: Rules, seed: u64) -> Self {
        Self { seed, is_seed_named: true, ..Self::new(rules) }
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        self.game.rules()
    }

    /// How the game stands.
    pub fn phase(&self) -> Phase {
        match self.game.status() {
            _ if self.is_paused => Phase::Paused,
            Status::Ready => Phase::Ready,
            Status::Playing => Phase::Playing,
            Status::Asking => Phase::Asking,
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
        }
    }

    /// What the counter shows: the mines, less the flags.
    pub fn mines_left(&self) -> i32 {
        self.game.mines_left()
    }

    /// The time from the first open to the latest move.
    pub fn time_played(&self) -> Duration {
        Duration::from_millis(
            self.log.events().iter().rfind(|(_, event)| event.action().is_some()).map_or(0, |&(ms, _)| ms),
        )
    }

    /// The same game at the same moment, to be put on a board again later.
    pub(crate) fn copy(&self) -> Self {
        Self {
            game: self.game.clone(),
            log: self.log.clone(),
            canvas: self.canvas.clone(),
            cell_sync: CellSync::NewGame,
            ..*self
        }
    }

    pub(crate) fn grid(&self) -> &Grid {
        self.rules().grid()
    }

    pub(crate) fn is_dealt(&self) -> bool {
        self.log.deal.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    pub(crate) fn takes_moves(&self) -> bool {
        self.takes_input && !self.is_paused && self.game.status().takes_moves()
    }

    /// Begun against the clock, and not ended: what is saved, and what New game abandons.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_timed && self.log.has_begun() && !self.is_over()
    }

    /// The cell to point out as the place to begin.
    pub(crate) fn marked_start(&self, cells: &impl Cells) -> Option<Cell> {
        self.start.filter(|&cell| self.is_dealt() && self.game.can_start_at(cells, cell))
    }

    /// Whether the player can pause, or go on from a pause.
    pub(crate) fn can_pause(&self) -> bool {
        self.is_against_clock() || self.is_timed && self.is_paused
    }

    /// Each place where the player's flags and pencil marks break a law: the law's index, and those marks.
    pub(crate) fn breaches(&self, cells: &impl Cells) -> Vec<(usize, Vec<Cell>)> {
        let is_shown = self.cell_sync == CellSync::UpToDate && !self.is_paused && self.game.status().takes_moves();
        if self.rules().law_conditions().is_empty() || !is_shown {
            return Vec::new();
        }
        let supposed = |cell| GameState::supposed_in_pencil(cells.get(cell));
        let mut breaches = self.rules().breaches(&Vec::from_iter((0..self.grid().span()).map(supposed)));
        breaches.iter_mut().for_each(|(_, blamed)| blamed.retain(|&cell| cells.get(cell).covered));
        breaches
    }

    /// What the player may see of a cell.
    pub(crate) fn shown_face(&self, cells: &impl Cells, cell: Cell) -> Face {
        if self.is_paused { Face::Covered } else { self.game.face(cells, cell) }
    }

    pub(crate) fn record(&mut self, now: Duration, event: LogEvent) {
        self.log.push_sparingly(self.clock.ms(now), event);
    }

    /// Notes that no button is down, for a game that goes on from an old log. The clock must be standing.
    pub(crate) fn record_let_go(&mut self) {
        self.record(Duration::ZERO, LogEvent::Pointer { at: None, signal: Signal::LetGo });
    }

    /// Has the cells follow the log, which has been changed by more than a move.
    pub(crate) fn rewind(&mut self) {
        if self.cell_sync == CellSync::UpToDate {
            self.cell_sync = CellSync::Rewound;
        }
    }

    /// The game and the cells that its log leads to, or that its canvas shows.
    pub(crate) fn wanted_state(&self) -> (GameState, FlatCells) {
        match &self.canvas {
            Some(position) => GameState::showing(&position.rules, &position.faces, &position.totals),
            None => self.log.replay(self.rules()),
        }
    }

    /// Shows another position on the same grid.
    pub(crate) fn show(&mut self, position: Position) {
        self.game = GameState::new(position.rules.clone());
        self.log = Log::default();
        self.dealing_for = None;
        self.canvas = Some(position.into());
        self.rewind();
    }

    /// When the time will run out, or did, while the clock runs against a limit.
    pub(crate) fn deadline(&self, now: Duration) -> Option<Duration> {
        let limit = self.rules().time_limit.filter(|_| self.clock.is_running())?;
        Some((now + limit).saturating_sub(self.clock.elapsed(now)))
    }

    /// Whether time counts, unless the game is paused. Given cells can be studied, so there it counts from the deal.
    pub(crate) fn is_against_clock(&self) -> bool {
        let status = self.game.status();
        self.is_timed && (status == Status::Playing || status == Status::Ready && self.log.has_given_cells())
    }

    /// Starts or stops the clock.
    pub(crate) fn update_clock(&mut self, now: Duration) {
        self.clock.set_running(self.is_against_clock() && !self.is_paused, now);
    }
}
