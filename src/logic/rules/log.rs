//! All that happened in a game. With the rules, it is enough to play the game again.

use std::sync::Arc;

use super::{Action, Cell, Deal, FlatCells, GameState, Rules, Signal};

/// The least time between logged movements. A mouse reports up to a thousand times a second, and a trail needs far
/// less.
const TRAIL_STEP_MS: u64 = 15;
/// Past this many events a log keeps only the moves, so that a game of many hours still fits a file.
const MOST_WITH_POINTER: usize = 2_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum LogEvent {
    /// What the pointer did, wasted clicks too. A move that it caused follows at once.
    Pointer {
        at: Option<Spot>,
        signal: Signal,
    },
    Acted(Action),
    /// For the move that follows, these cells became mines or stopped being mines.
    Relaid(Arc<[Cell]>),
    /// The last move on a cell was taken back, with all that came of it.
    Undone,
}

impl LogEvent {
    pub fn action(&self) -> Option<Action> {
        if let Self::Acted(action) = self { Some(*action) } else { None }
    }
}

/// A point on the board, told by its cell so that it means the same however the board is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub cell: Cell,
    /// Right and down in the box around the cell, in [`Spot::STEPS`] of that box.
    pub within: [u8; 2],
}

impl Spot {
    pub const STEPS: u8 = 16;

    /// The spot at `share` of the way across and down `cell`, which runs from 0 to 1 across the cell's box.
    pub fn new(cell: Cell, share: [f32; 2]) -> Self {
        Self { cell, within: share.map(|share| ((share * f32::from(Self::STEPS)) as u8).min(Self::STEPS - 1)) }
    }

    pub fn centre(cell: Cell) -> Self {
        Self::new(cell, [0.5; 2])
    }

    pub fn share(self) -> [f32; 2] {
        self.within.map(|step| (f32::from(step) + 0.5) / f32::from(Self::STEPS))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Log {
    /// The board as it was first laid.
    pub deal: Option<Deal>,
    /// The events, each with the game's clock in milliseconds, which never steps back.
    events: Vec<(u64, LogEvent)>,
    moves: usize,
    actions: usize,
    relaid: u64,
    erasures: u64,
    has_pencil_marks: bool,
    has_begun: bool,
}

impl Log {
    pub fn of(deal: Option<Deal>, events: impl IntoIterator<Item = (u64, LogEvent)>) -> Self {
        let mut log = Self { deal, ..Self::default() };
        events.into_iter().for_each(|(ms, event)| log.push(ms, event));
        log
    }

    pub fn push(&mut self, ms: u64, event: LogEvent) {
        self.moves = (self.moves + usize::from(event.is_move())).saturating_sub((event == LogEvent::Undone).into());
        match &event {
            LogEvent::Acted(action) => {
                self.actions += 1;
                self.has_pencil_marks |= action.is_pencil();
                self.erasures += u64::from(*action == Action::ErasePencil);
                let has_given_cells = self.has_given_cells();
                self.has_begun |= has_given_cells || matches!(action, Action::Open(_) | Action::OpenOrChord(_));
            }
            LogEvent::Relaid(toggled) => self.relaid += toggled.len() as u64,
            LogEvent::Pointer { .. } | LogEvent::Undone => {}
        }
        self.events.push((self.events.last().map_or(ms, |last| last.0.max(ms)), event));
    }

    /// Adds an event, unless it is a movement of the pointer very soon after another event.
    pub fn push_sparingly(&mut self, ms: u64, event: LogEvent) {
        let is_spared = match event {
            LogEvent::Pointer { .. } if self.events.len() >= MOST_WITH_POINTER => true,
            LogEvent::Pointer { signal: Signal::Move, .. } => {
                self.events.last().is_some_and(|last| ms < last.0 + TRAIL_STEP_MS)
            }
            _ => false,
        };
        if !is_spared {
            self.push(ms, event);
        }
    }

    pub fn events(&self) -> &[(u64, LogEvent)] {
        &self.events
    }

    /// How many moves on cells have been made and not taken back.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many actions there have been, undone or not.
    pub fn actions(&self) -> usize {
        self.actions
    }

    /// The latest action on a cell, whether it was undone or not.
    pub fn last_move(&self) -> Option<Action> {
        self.events.iter().rev().find_map(|(_, event)| event.action().filter(|_| event.is_move()))
    }

    /// How many cells have been laid again, in all.
    pub fn relaid(&self) -> u64 {
        self.relaid
    }

    /// Whether the pencil has ever been used.
    pub fn has_pencil_marks(&self) -> bool {
        self.has_pencil_marks
    }

    /// How often all pencil marks have been rubbed out.
    pub fn erasures(&self) -> u64 {
        self.erasures
    }

    /// Whether the player has ever opened a cell, or made any move among given cells, even if that was undone.
    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn has_given_cells(&self) -> bool {
        self.deal.as_ref().is_some_and(|deal| deal.given.is_some())
    }

    /// The log as it was after its first `count` events.
    pub fn up_to(&self, count: usize) -> Self {
        Self::of(self.deal.clone(), self.events[..count].iter().cloned())
    }

    /// The indices of the events that changed the game and were not taken back.
    pub fn events_in_force(&self) -> Vec<usize> {
        let mut in_force: Vec<usize> = Vec::new();
        for (index, (_, event)) in self.events.iter().enumerate() {
            match event {
                LogEvent::Pointer { .. } => {}
                LogEvent::Undone => {
                    in_force.truncate(in_force.iter().rposition(|&it| self.events[it].1.is_move()).unwrap_or(0));
                    in_force.pop_if(|&mut it| matches!(self.events[it].1, LogEvent::Relaid(_)));
                }
                _ => in_force.push(index),
            }
        }
        in_force
    }

    /// The game before its first event.
    pub fn beginning(&self, rules: &Rules) -> (GameState, FlatCells) {
        match &self.deal {
            Some(deal) => GameState::dealt(rules, deal),
            None => (GameState::new(rules.clone()), FlatCells::new(rules.grid().span())),
        }
    }

    pub fn replay(&self, rules: &Rules) -> (GameState, FlatCells) {
        let (mut game, mut cells) = self.beginning(rules);
        self.events_in_force().into_iter().for_each(|index| self.events[index].1.apply(&mut game, &mut cells));
        (game, cells)
    }
}

impl LogEvent {
    /// Whether it is an action on a cell, which is what an undo takes back.
    pub fn is_move(&self) -> bool {
        matches!(self, Self::Acted(action) if action.cell().is_some())
    }

    /// Makes this event's change to a game. The event must be one of [`Log::events_in_force`].
    pub fn apply(&self, game: &mut GameState, cells: &mut FlatCells) {
        match self {
            Self::Acted(action) => _ = game.play(cells, *action),
            Self::Relaid(toggled) => game.toggle_mines(cells, toggled),
            Self::Pointer { .. } | Self::Undone => {}
        }
    }
}
