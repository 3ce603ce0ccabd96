//! Surefoot's own replay, which holds any variant. `docs/formats.md` describes it.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{
    Replay, ReplayLabel,
    limits::{MAX_EVENTS, check_length},
};
use crate::logic::{
    formats::{self, Bytes, MAX_REPLAY_BYTES, REPLAY_LINE, push_varying},
    message::{Phrase, plain, say},
    preset::{MAX_NAME, PresetFile},
    problem::{Problem, excerpt},
    rules::{Action, Cell, ClickButton, Deal, FirstClick, Forfeit, Gesture, Grid, Log, LogEvent, Rules, Signal, Spot},
};

/// The signals and actions of a log. An event's code is its place in these lists, so they may only grow at their ends.
const SIGNALS: [Signal; 13] = [
    Signal::Move,
    Signal::Down(ClickButton::Left),
    Signal::Up(ClickButton::Left),
    Signal::Down(ClickButton::Right),
    Signal::Up(ClickButton::Right),
    Signal::Down(ClickButton::Middle),
    Signal::Up(ClickButton::Middle),
    Signal::BothDown,
    Signal::ShiftedLeft,
    Signal::LetGo,
    Signal::Direct(Gesture::Open),
    Signal::Direct(Gesture::Flag),
    Signal::Direct(Gesture::Chord),
];
pub(super) const ACTIONS: [fn(Cell) -> Action; 12] = [
    Action::Open,
    Action::Chord,
    Action::OpenOrChord,
    Action::Flag,
    Action::CycleMark,
    |_| Action::GoOn,
    |_| Action::GiveUp,
    |_| Action::Forfeit(Forfeit::TimeUp),
    |_| Action::Forfeit(Forfeit::Blocked),
    Action::PencilMine,
    Action::PencilSafe,
    |_| Action::ErasePencil,
];
/// What the byte before the mines says: that there is no deal, only mines, silent cells after them, or given cells too.
const NO_DEAL: u8 = 0;
const MINES: u8 = 1;
const WITH_SILENT: u8 = 2;
const WITH_GIVEN: u8 = 3;
const ON_BOARD: u8 = 0;
const OFF_BOARD: u8 = 32;
const ACTED: u8 = 64;
const RELAID: u8 = 96;
const UNDONE: u8 = 97;
/// The longest game: a year, which keeps every sum of times far from overflowing.
const LONGEST_MS: u64 = 366 * 24 * 3_600_000;

/// The most bytes in a head: room for the shape of a million cells in rows of one.
const MAX_HEAD_BYTES: usize = 5 << 20;

/// What a packed replay begins with.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct ReplayHead {
    pub label: ReplayLabel,
    pub rules: PresetFile,
}

impl ReplayHead {
    /// Reads the head of a packed replay, without unpacking the events that follow it.
    pub fn unpack(word: &str) -> Result<Self, Problem> {
        let start = inflate(word, MAX_HEAD_BYTES + 1).unwrap_or_else(|start| start);
        Self::read(&mut Bytes::new(&start))
    }

    fn read(bytes: &mut Bytes) -> Result<Self, Problem> {
        if bytes.rest().iter().take_while(|&&byte| byte != 0).nth(MAX_HEAD_BYTES).is_some() {
            return Err(say!("replay-head-too-large", limit = MAX_HEAD_BYTES >> 20).into());
        }
        let json = bytes.terminated().ok();
        let mut head: Self = json.and_then(|json| serde_json::from_slice(json).ok()).ok_or(say!("file-damaged"))?;
        let label = &mut head.label;
        label.name = plain(&label.name).chars().take(MAX_NAME).collect();
        label.player = label.player.as_deref().map(|name| excerpt(&plain(name)));
        Ok(head)
    }
}

/// Decodes and inflates a packed word. The error is as much as could be inflated.
fn inflate(word: &str, limit: usize) -> Result<Vec<u8>, Vec<u8>> {
    let deflated = BASE64_STANDARD.decode(word).map_err(|_| Vec::new())?;
    miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, limit).map_err(|error| error.output)
}

impl Replay {
    pub(crate) fn text(&self) -> Result<String, Phrase> {
        Ok(REPLAY_LINE.line_of(&self.packed()?))
    }

    pub(crate) fn from_text(text: &str) -> Result<Self, Problem> {
        Self::unpack(REPLAY_LINE.only(text)?)
    }

    /// The replay as one word, to go on a line with others. A game that could not be read back is refused.
    pub(crate) fn packed(&self) -> Result<String, Phrase> {
        check_length(&self.rules, &self.log)?;
        let bytes = self.bytes();
        let word = BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(&bytes, 1));
        formats::require_within(bytes.len().max(REPLAY_LINE.line_of("").len() + word.len()) as u64, MAX_REPLAY_BYTES)?;
        Ok(word)
    }

    pub(crate) fn unpack(word: &str) -> Result<Self, Problem> {
        match inflate(word, MAX_REPLAY_BYTES as usize + 1) {
            Ok(bytes) | Err(bytes) if bytes.len() as u64 > MAX_REPLAY_BYTES => {
                Err(say!("replay-unpacks-too-large", limit = MAX_REPLAY_BYTES >> 20).into())
            }
            Ok(bytes) => Self::from_bytes(&bytes),
            Err(_) => Err(say!("file-damaged").into()),
        }
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        let head = ReplayHead { label: self.label.clone(), rules: PresetFile::of(&self.rules) };
        let mut out = serde_json::to_vec(&head).unwrap_or_default();
        out.push(0);
        push_deal(&mut out, self.log.deal.as_ref());
        push_events(&mut out, self.log.events());
        out
    }

    pub(crate) fn from_bytes(all: &[u8]) -> Result<Self, Problem> {
        let (mut bytes, damaged) = (Bytes::new(all), || Problem::from(say!("file-damaged")));
        let ReplayHead { label, rules } = ReplayHead::read(&mut bytes)?;
        let rules = rules.rules_as_played().map_err(|fault| fault.cause)?;
        let mut log = Log::of(read_deal(&mut bytes, rules.grid())?, []);
        read_events(&mut bytes, &rules, &mut log)?;
        let mut replay = Self { label, rules, log };
        replay.end_at(replay.label.time_ms);
        if replay.is_sound() { Ok(replay) } else { Err(damaged()) }
    }

    /// Sets the clock where the replay ends, which is never before its last event.
    pub(crate) fn end_at(&mut self, ms: u64) {
        self.label.time_ms = ms.clamp(self.log.events().last().map_or(0, |last| last.0), LONGEST_MS);
    }

    pub(super) fn is_sound(&self) -> bool {
        let (grid, walk) = (self.rules.grid(), self.rules.walk.as_ref());
        let fits = |deal: &Deal| {
            let mut opened = deal.given.iter().flatten().chain(walk.map(|walk| &walk.from));
            deal.mines.len() as u32 == self.rules.mines
                && opened.all(|cell| deal.mines.binary_search(cell).is_err())
                && deal.given.is_some() == (self.rules.first_click == FirstClick::Given)
                && self.rules.check_layout(&deal.mines).is_ok()
        };
        self.log.deal.as_ref().is_some_and(fits) && self.label.start.is_none_or(|it| grid.has(it))
    }
}

pub(super) fn push_deal(out: &mut Vec<u8>, deal: Option<&Deal>) {
    let (kind, lists) = match deal {
        None => (NO_DEAL, vec![]),
        Some(Deal { mines, given: Some(given), silent }) => (WITH_GIVEN, vec![mines, silent, given]),
        Some(deal) if deal.has_only_mines() => (MINES, vec![&deal.mines]),
        Some(Deal { mines, silent, .. }) => (WITH_SILENT, vec![mines, silent]),
    };
    out.push(kind);
    lists.into_iter().for_each(|cells| push_cells(out, cells));
}

pub(super) fn read_deal(bytes: &mut Bytes, grid: &Grid) -> Result<Option<Deal>, Problem> {
    let kind = bytes.byte()?;
    let mut list = |least: u8| (kind >= least).then(|| read_cells(bytes, grid)).transpose();
    let (mines, silent, given) = (list(MINES)?, list(WITH_SILENT)?, list(WITH_GIVEN)?);
    Ok(mines.map(|mines| Deal { mines, given, silent: silent.unwrap_or_default() }))
}

/// Its place among the [`ACTIONS`].
pub(super) fn code_of(action: Action) -> u8 {
    ACTIONS.iter().take_while(|make| make(action.cell().unwrap_or(0)) != action).count() as u8
}

/// Packs events by themselves, as one word. They are too few to be worth deflating.
pub fn pack_events(events: &[(u64, LogEvent)]) -> String {
    let mut out = Vec::new();
    push_events(&mut out, events);
    BASE64_STANDARD.encode(out)
}

/// Adds the events of [`pack_events`] to a replay.
pub fn append_events(replay: &mut Replay, word: &str) -> Result<(), Problem> {
    let bytes = BASE64_STANDARD.decode(word).map_err(|_| say!("file-damaged"))?;
    read_events(&mut Bytes::new(&bytes), &replay.rules, &mut replay.log)
}

fn push_events(out: &mut Vec<u8>, events: &[(u64, LogEvent)]) {
    push_varying(out, events.len() as u64);
    let mut last = 0;
    for (ms, event) in events {
        push_varying(out, ms - std::mem::replace(&mut last, *ms));
        push_event(out, event);
    }
}

fn read_events(bytes: &mut Bytes, rules: &Rules, log: &mut Log) -> Result<(), Problem> {
    let (count, mut ms) = (bytes.varying()?, 0);
    if count + log.events().len() as u64 > MAX_EVENTS as u64 {
        return Err(say!("replay-too-long", limit = MAX_EVENTS).into());
    }
    for _ in 0..count {
        ms = (ms + bytes.varying()?).min(LONGEST_MS);
        log.push(ms, read_event(bytes, rules.grid())?);
        check_length(rules, log)?;
    }
    Ok(())
}

/// Writes a list of cells: a count, and then the gaps between the cells in ascending order.
fn push_cells(out: &mut Vec<u8>, cells: &[Cell]) {
    let (mut cells, mut next) = (cells.to_vec(), 0);
    cells.sort_unstable();
    push_varying(out, cells.len() as u64);
    cells.into_iter().for_each(|cell| push_varying(out, (cell - std::mem::replace(&mut next, cell + 1)).into()));
}

fn read_cells(bytes: &mut Bytes, grid: &Grid) -> Result<Vec<Cell>, Problem> {
    let mut cells: Vec<Cell> = Vec::new();
    for _ in 0..bytes.varying()? {
        cells.push(read_cell(bytes, grid, cells.last().map_or(0, |last| last + 1))?);
    }
    Ok(cells)
}

fn read_cell(bytes: &mut Bytes, grid: &Grid, from: Cell) -> Result<Cell, Problem> {
    let cell = Cell::try_from(bytes.varying()? + u64::from(from)).ok();
    cell.filter(|&cell| grid.has(cell)).ok_or_else(|| say!("file-damaged").into())
}

fn push_event(out: &mut Vec<u8>, event: &LogEvent) {
    match *event {
        LogEvent::Pointer { at, signal } => {
            let code = SIGNALS.iter().take_while(|&&known| known != signal).count() as u8;
            out.push(code + if at.is_some() { ON_BOARD } else { OFF_BOARD });
            if let Some(Spot { cell, within: [right, down] }) = at {
                push_varying(out, cell.into());
                out.push(right * Spot::STEPS + down);
            }
        }
        LogEvent::Acted(action) => {
            out.push(ACTED + code_of(action));
            if let Some(cell) = action.cell() {
                push_varying(out, cell.into());
            }
        }
        LogEvent::Relaid(ref toggled) => {
            out.push(RELAID);
            push_cells(out, toggled);
        }
        LogEvent::Undone => out.push(UNDONE),
    }
}

fn read_event(bytes: &mut Bytes, grid: &Grid) -> Result<LogEvent, Problem> {
    let code = bytes.byte()?;
    let (kind, index) = (code / 32 * 32, usize::from(code % 32));
    Ok(match (kind, SIGNALS.get(index), ACTIONS.get(index)) {
        (ON_BOARD, Some(&signal), _) => {
            let (cell, within) = (read_cell(bytes, grid, 0)?, bytes.byte()?);
            LogEvent::Pointer { at: Some(Spot { cell, within: [within / Spot::STEPS, within % Spot::STEPS] }), signal }
        }
        (OFF_BOARD, Some(&signal), _) => LogEvent::Pointer { at: None, signal },
        (ACTED, _, Some(make)) if make(0).cell().is_some() => LogEvent::Acted(make(read_cell(bytes, grid, 0)?)),
        (ACTED, _, Some(make)) => LogEvent::Acted(make(0)),
        _ if code == RELAID => LogEvent::Relaid(read_cells(bytes, grid)?.into()),
        _ if code == UNDONE => LogEvent::Undone,
        _ => return Err(say!("file-damaged").into()),
    })
}
