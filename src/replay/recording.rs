//! What another program recorded: a board, and mouse events in pixels. Our own rules play them.

use super::{Label, Tape, limits::MAX_EVENTS};
use crate::{
    formats::Board,
    locale::{plain, say},
    problem::{Problem, excerpt},
    rules::{Button, Effect, Event, Game, Gesture, Log, Marks, Mouse, Rules, Signal, Spot, Status},
    setup::size_label,
};

pub(super) const LEFT_DOWN: Signal = Signal::Down(Button::Left);
pub(super) const LEFT_UP: Signal = Signal::Up(Button::Left);
pub(super) const RIGHT_DOWN: Signal = Signal::Down(Button::Right);
pub(super) const RIGHT_UP: Signal = Signal::Up(Button::Right);
/// A flag that stood before the recording began.
pub(super) const EARLY_FLAG: Signal = Signal::Direct(Gesture::Flag);
/// By their codes in EVF, less one. RMV has the first seven.
pub(super) const SIGNALS: [Signal; 9] = [
    Signal::Move,
    LEFT_DOWN,
    LEFT_UP,
    RIGHT_DOWN,
    RIGHT_UP,
    Signal::Down(Button::Middle),
    Signal::Up(Button::Middle),
    EARLY_FLAG,
    Signal::BothDown,
];

pub(super) struct Recording {
    board: Board,
    cell_size: u32,
    /// Whether right presses place question marks, for the events pushed from now on.
    pub questions: bool,
    /// Whether a left click on an open number chords.
    pub opening_chords: bool,
    pub player: Option<String>,
    events: Vec<Stroke>,
}

struct Stroke {
    ms: i64,
    at: Option<Spot>,
    signal: Signal,
    questions: bool,
}

pub(super) fn player_name(name: &str) -> Option<String> {
    Some(excerpt(plain(name).trim())).filter(|name| !name.is_empty())
}

impl Recording {
    pub fn new(board: Board, cell_size: u32) -> Result<Self, Problem> {
        if cell_size == 0 {
            return Err(say!("replay-cell-size").into());
        }
        Ok(Self { board, cell_size, questions: false, opening_chords: false, player: None, events: Vec::new() })
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn push(&mut self, ms: i64, signal: Signal, pixel: [i32; 2]) -> Result<(), Problem> {
        if self.events.len() >= MAX_EVENTS / 2 {
            return Err(say!("replay-too-long", limit = MAX_EVENTS / 2).into());
        }
        let (size, [x, y]) = (self.cell_size, pixel.map(|along| u32::try_from(along).ok()));
        let at = x.zip(y).and_then(|(x, y)| {
            let share = [x, y].map(|along| (along % size) as f32 / size as f32);
            Some(Spot::new(self.board.grid.cell(x / size, y / size)?, share))
        });
        self.events.push(Stroke { ms, at, signal, questions: self.questions });
        Ok(())
    }

    /// Stops at the win or the first mine. The clock starts when the first cell opens.
    pub fn play(self) -> Result<Tape, Problem> {
        if self.is_empty() {
            return Err(say!("replay-no-events").into());
        }
        let Board { grid, mines, .. } = self.board;
        let rules = Rules::plain(grid, mines.len() as u32);
        let (mut game, mut cells) = Game::flat(&rules, &mines);
        let (mut mouse, mut events, mut first_open, mut time_ms) = (Mouse::default(), Vec::new(), None, 0);
        for Stroke { ms, at, signal, questions } in self.events {
            let marks = Marks::with_questions_if(questions);
            let action = mouse
                .take(signal)
                .zip(at)
                .and_then(|(gesture, at)| gesture.action(at.cell, marks, self.opening_chords));
            let action = action.filter(|&action| game.play(&mut cells, action) != Effect::Nothing);
            if game.status() != Status::Ready {
                let (began, _) = *first_open.get_or_insert((ms, at));
                time_ms = (ms - began).max(0) as u64;
            }
            events.push((time_ms, Event::Pointer { at, signal }));
            events.extend(action.map(|action| (time_ms, Event::Acted(action))));
            if game.status().is_over() {
                break;
            }
        }
        let start = first_open.and_then(|(_, at)| at).map(|at| at.cell);
        let label = Label { name: size_label(&rules).into(), player: self.player, start, time_ms, ..Label::default() };
        // Some programs' clocks step back, and the last event has the last word.
        let log = Log::of(Some(mines), events.into_iter().map(|(ms, event)| (ms.min(time_ms), event)));
        Ok(Tape { label, rules, log })
    }
}
