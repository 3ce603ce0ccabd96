//! What another program recorded: a board, and mouse events in pixels. Our own rules play them.

use chrono::{Local, NaiveDateTime};

use super::{
    Replay, ReplayLabel,
    limits::MAX_EVENTS,
    statistics::{PATH_CELL, length},
};
use crate::logic::{
    formats::BoardFile,
    message::{plain, say},
    preset::size_label,
    problem::{Problem, excerpt},
    rules::{ClickButton, Effect, GameState, Gesture, Log, LogEvent, Marks, Mouse, Rules, Signal, Spot, Status},
};

pub(super) const LEFT_DOWN: Signal = Signal::Down(ClickButton::Left);
pub(super) const LEFT_UP: Signal = Signal::Up(ClickButton::Left);
pub(super) const RIGHT_DOWN: Signal = Signal::Down(ClickButton::Right);
pub(super) const RIGHT_UP: Signal = Signal::Up(ClickButton::Right);
/// A flag that stood before the recording began.
pub(super) const EARLY_FLAG: Signal = Signal::Direct(Gesture::Flag);
/// The mouse signals, by their codes in EVF less one. RMV has the first seven.
pub(super) const SIGNALS: [Signal; 9] = [
    Signal::Move,
    LEFT_DOWN,
    LEFT_UP,
    RIGHT_DOWN,
    RIGHT_UP,
    Signal::Down(ClickButton::Middle),
    Signal::Up(ClickButton::Middle),
    EARLY_FLAG,
    Signal::BothDown,
];

pub(super) struct Recording {
    board: BoardFile,
    cell_size: u32,
    /// Whether right presses place question marks, for the events pushed from now on.
    pub questions: bool,
    /// Whether a left click on an open number chords.
    pub opening_chords: bool,
    pub player: Option<String>,
    /// When the game began, in milliseconds since 1970.
    pub began: Option<i64>,
    events: Vec<RecordedEvent>,
}

struct RecordedEvent {
    ms: i64,
    pixel: [i32; 2],
    at: Option<Spot>,
    signal: Signal,
    questions: bool,
}

pub fn player_name(name: &str) -> Option<String> {
    Some(excerpt(plain(name).trim())).filter(|name| !name.is_empty())
}

/// A moment that a file gives in milliseconds since 1970, if a game could have been played then.
pub(super) fn believable(ms: i64) -> Option<i64> {
    const YEAR: i64 = 365 * 24 * 3_600_000;
    (20 * YEAR..130 * YEAR).contains(&ms).then_some(ms)
}

/// The moment at the start of `text`, as Arbiter or ISO 8601 writes a local time.
pub(super) fn local_moment(text: &str) -> Option<i64> {
    let read = |format| NaiveDateTime::parse_and_remainder(text.trim(), format).ok();
    let (time, _) = ["%d.%m.%Y.%H:%M:%S", "%Y-%m-%dT%H:%M:%S"].into_iter().find_map(read)?;
    believable(time.and_local_timezone(Local).earliest()?.timestamp_millis())
}

impl Recording {
    pub fn new(board: BoardFile, cell_size: u32) -> Result<Self, Problem> {
        if cell_size == 0 {
            return Err(say!("replay-cell-size").into());
        }
        Ok(Self {
            board,
            cell_size,
            questions: false,
            opening_chords: false,
            player: None,
            began: None,
            events: Vec::new(),
        })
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
        self.events.push(RecordedEvent { ms, pixel, at, signal, questions: self.questions });
        Ok(())
    }

    /// Plays the events by our rules, up to the win or the first mine. The clock starts when the first cell opens.
    pub fn play(self) -> Result<Replay, Problem> {
        if self.is_empty() {
            return Err(say!("replay-no-events").into());
        }
        let BoardFile { grid, mines, .. } = self.board;
        let rules = Rules::plain(grid, mines.len() as u32);
        let (mut game, mut cells) = GameState::flat(&rules, &mines);
        let (mut mouse, mut events, mut first_open, mut time_ms) = (Mouse::default(), Vec::new(), None, 0);
        let mut way = Vec::new();
        for RecordedEvent { ms, pixel, at, signal, questions } in self.events {
            let marks = Marks::with_questions_if(questions);
            let action = mouse
                .take(signal)
                .zip(at)
                .and_then(|(gesture, at)| gesture.action(at.cell, marks, self.opening_chords));
            let action = action.filter(|&action| game.play(&mut cells, action) != Effect::Nothing);
            if game.status() != Status::Ready {
                let (began, _) = *first_open.get_or_insert((ms, at));
                time_ms = (ms - began).max(0) as u64;
                way.extend(at.map(|_| pixel.map(f64::from)));
            }
            events.push((time_ms, LogEvent::Pointer { at, signal }));
            if let Some(action) = action {
                events.push((time_ms, LogEvent::Acted(action)));
            }
            if game.status().is_over() {
                break;
            }
        }
        let start = first_open.and_then(|(_, at)| at).map(|at| at.cell);
        let label = ReplayLabel {
            name: size_label(&rules).into(),
            player: self.player,
            start,
            time_ms,
            ended: self.began.map_or(0, |began| began.saturating_add_unsigned(time_ms)),
            path: Some(length(way.into_iter()) * PATH_CELL / f64::from(self.cell_size)),
            ..ReplayLabel::default()
        };
        // Some programs' clocks step back, and the last event has the last word.
        let log = Log::of(Some(mines.into()), events.into_iter().map(|(ms, event)| (ms.min(time_ms), event)));
        Ok(Replay { label, rules, log })
    }
}
