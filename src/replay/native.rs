//! Surefoot's own replay, which holds any variant. `docs/formats.md` describes it.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{Label, MAX_EVENTS, MAX_REPLAY_BYTES, Tape};
use crate::{
    formats::{Bytes, push_varying, sealed::Kind},
    locale::{plain, say},
    mods::PresetFile,
    problem::{Problem, excerpt},
    rules::{Action, Button, Cell, Event, Forfeit, Gesture, Grid, Log, Signal, Spot},
};

const REPLAY: Kind = Kind { name: "surefoot-replay", version: 1 };

/// An event's code is its place in these lists, so they may only grow at their ends.
const SIGNALS: [Signal; 13] = [
    Signal::Move,
    Signal::Down(Button::Left),
    Signal::Up(Button::Left),
    Signal::Down(Button::Right),
    Signal::Up(Button::Right),
    Signal::Down(Button::Middle),
    Signal::Up(Button::Middle),
    Signal::BothDown,
    Signal::ShiftedLeft,
    Signal::LetGo,
    Signal::Direct(Gesture::Open),
    Signal::Direct(Gesture::Flag),
    Signal::Direct(Gesture::Chord),
];
const ACTIONS: [fn(Cell) -> Action; 9] = [
    Action::Open,
    Action::Chord,
    Action::OpenOrChord,
    Action::Flag,
    Action::CycleMark,
    |_| Action::GoOn,
    |_| Action::GiveUp,
    |_| Action::Forfeit(Forfeit::TimeUp),
    |_| Action::Forfeit(Forfeit::Blocked),
];
const ON_BOARD: u8 = 0;
const OFF_BOARD: u8 = 32;
const ACTED: u8 = 64;
const RELAID: u8 = 96;
const UNDONE: u8 = 97;
/// A year, which keeps every sum of times far from overflowing.
const LONGEST_MS: u64 = 366 * 24 * 3_600_000;

#[derive(Deserialize, Serialize)]
struct Head {
    label: Label,
    rules: PresetFile,
}

impl Tape {
    pub fn text(&self) -> String {
        REPLAY.seal(&self.packed())
    }

    pub fn from_text(text: &str) -> Result<Self, Problem> {
        Self::unpack(REPLAY.only(text)?)
    }

    /// One word, to go on a line with others.
    pub fn packed(&self) -> String {
        BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(&self.bytes(), 1))
    }

    pub fn unpack(word: &str) -> Result<Self, Problem> {
        let inflate =
            |bytes: Vec<u8>| miniz_oxide::inflate::decompress_to_vec_with_limit(&bytes, MAX_REPLAY_BYTES as usize).ok();
        Self::from_bytes(&BASE64_STANDARD.decode(word).ok().and_then(inflate).ok_or(say!("file-damaged"))?)
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        let head = Head { label: self.label.clone(), rules: PresetFile::of(&self.rules) };
        let mut out = serde_json::to_vec(&head).unwrap_or_default();
        out.extend([0, self.log.deal.is_some().into()]);
        self.log.deal.iter().for_each(|mines| push_cells(&mut out, mines));
        push_varying(&mut out, self.log.events().len() as u64);
        let mut last = 0;
        for (ms, event) in self.log.events() {
            push_varying(&mut out, ms - std::mem::replace(&mut last, *ms));
            push_event(&mut out, event);
        }
        out
    }

    pub(super) fn from_bytes(all: &[u8]) -> Result<Self, Problem> {
        let (mut bytes, damaged) = (Bytes::new(all), || Problem::from(say!("file-damaged")));
        let Head { mut label, rules } = serde_json::from_slice(bytes.terminated()?).map_err(|_| damaged())?;
        let rules = rules.rules_as_played().map_err(|fault| fault.cause)?;
        let grid = rules.grid();
        let deal = (bytes.byte()? != 0).then(|| read_cells(&mut bytes, grid)).transpose()?;
        let (mut log, mut ms) = (Log::of(deal, []), 0);
        let count = bytes.varying()?;
        if count > MAX_EVENTS as u64 {
            return Err(say!("replay-too-long", limit = MAX_EVENTS).into());
        }
        for _ in 0..count {
            ms = (ms + bytes.varying()?).min(LONGEST_MS);
            log.push(ms, read_event(&mut bytes, grid)?);
        }
        (label.name, label.player) = (plain(&label.name), label.player.map(|name| excerpt(&plain(&name))));
        label.time_ms = label.time_ms.clamp(ms, LONGEST_MS);
        let tape = Self { label, rules, log };
        if tape.is_sound() { Ok(tape) } else { Err(damaged()) }
    }

    fn is_sound(&self) -> bool {
        let (grid, walk) = (self.rules.grid(), self.rules.walk.as_ref());
        let fits =
            |deal: &Vec<Cell>| deal.len() as u32 == self.rules.mines && walk.is_none_or(|it| !deal.contains(&it.from));
        self.log.deal.as_ref().is_some_and(fits)
            && self.label.start.is_none_or(|it| it < grid.span() && !grid.is_hole(it))
    }
}

/// A count, and then the gaps between the cells in ascending order.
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
    cell.filter(|&cell| cell < grid.span() && !grid.is_hole(cell)).ok_or_else(|| say!("file-damaged").into())
}

fn push_event(out: &mut Vec<u8>, event: &Event) {
    match *event {
        Event::Pointer { at, signal } => {
            let code = SIGNALS.iter().take_while(|&&known| known != signal).count() as u8;
            out.push(code + if at.is_some() { ON_BOARD } else { OFF_BOARD });
            if let Some(Spot { cell, within: [right, down] }) = at {
                push_varying(out, cell.into());
                out.push(right * Spot::STEPS + down);
            }
        }
        Event::Acted(action) => {
            let cell = action.cell();
            out.push(ACTED + ACTIONS.iter().take_while(|make| make(cell.unwrap_or(0)) != action).count() as u8);
            cell.into_iter().for_each(|cell| push_varying(out, cell.into()));
        }
        Event::Relaid(ref toggled) => {
            out.push(RELAID);
            push_cells(out, toggled);
        }
        Event::Undone => out.push(UNDONE),
    }
}

fn read_event(bytes: &mut Bytes, grid: &Grid) -> Result<Event, Problem> {
    let code = bytes.byte()?;
    let (kind, index) = (code / 32 * 32, usize::from(code % 32));
    Ok(match (kind, SIGNALS.get(index), ACTIONS.get(index)) {
        (ON_BOARD, Some(&signal), _) => {
            let (cell, within) = (read_cell(bytes, grid, 0)?, bytes.byte()?);
            Event::Pointer { at: Some(Spot { cell, within: [within / Spot::STEPS, within % Spot::STEPS] }), signal }
        }
        (OFF_BOARD, Some(&signal), _) => Event::Pointer { at: None, signal },
        (ACTED, _, Some(make)) if make(0).cell().is_some() => Event::Acted(make(read_cell(bytes, grid, 0)?)),
        (ACTED, _, Some(make)) => Event::Acted(make(0)),
        _ if code == RELAID => Event::Relaid(read_cells(bytes, grid)?),
        _ if code == UNDONE => Event::Undone,
        _ => return Err(say!("file-damaged").into()),
    })
}
