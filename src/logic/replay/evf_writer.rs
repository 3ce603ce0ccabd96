//! Writes EVF 4, in the part of it that every reader agrees on.
//!
//! The file names Surefoot and claims to be neither official nor fair, so ranking sites will not take it.

use super::{
    Replay, Tally,
    evf::{CONVERTED, NEWEST, TIME_PASSES},
    recording::{EARLY_FLAG, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, SIGNALS},
    statistics::Click,
};
use crate::logic::{
    formats::byte_sized,
    message::say,
    problem::Problem,
    rules::{Action, Cells, ClickButton, Clues, Gesture, Grid, LogEvent, Mark, Mouse, OnMine, Signal, Spot, Status},
};

const CELL: u8 = 32;
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const KNOWN_BOARD: u16 = 1;

type EvfEvent = (u64, Signal, Option<Spot>);

pub(super) fn write(replay: &Replay) -> Result<Vec<u8>, Problem> {
    let (rules, label, grid) = (&replay.rules, &replay.label, replay.rules.grid());
    let [width, height] = byte_sized(grid).ok_or(say!("format-cannot-hold-board", format = "EVF"))?;
    let is_usual = rules.on_mine == OnMine::Lose
        && rules.walk.is_none()
        && rules.clues == Clues::Lasting
        && rules.has_plain_deals();
    let is_plain = |event: &LogEvent| {
        !matches!(event, LogEvent::Undone) && !matches!(event, LogEvent::Acted(action) if action.is_pencil())
    };
    let time = u32::try_from(label.time_ms).ok().filter(|_| is_usual);
    let time = time.filter(|_| replay.log.events().iter().all(|(_, event)| is_plain(event)));
    let time = time.ok_or(say!("format-cannot-hold-game"))?;
    let (tally, is_ours) = (Tally::of(replay), !label.preset.is_empty());

    let bit = |holds: bool, bit: u8| if holds { bit } else { 0 };
    let summary = bit(tally.won, WON) | bit(tally.right == 0, NO_FLAGS) | bit(!is_ours, CONVERTED);
    let mut out = vec![NEWEST, summary, 0, height, width];
    out.extend((rules.mines as u16).to_be_bytes());
    out.push(CELL);
    out.extend([if label.assisted { KNOWN_BOARD } else { 0 }, tally.bbbv as u16].map(u16::to_be_bytes).as_flattened());
    out.extend(time.to_be_bytes());
    out.extend(b"XX");
    let ended = u64::try_from(label.ended).unwrap_or(0).max(label.time_ms);
    out.extend([ended - label.time_ms, ended].map(|ms| ms.saturating_mul(1_000).to_be_bytes()).as_flattened());
    let software = concat!("Surefoot ", env!("CARGO_PKG_VERSION"));
    let converter = [software, "utf-8"].into_iter().filter(|_| !is_ours);
    for text in [software].into_iter().chain(converter).chain([label.player.as_deref().unwrap_or_default(), "", ""]) {
        out.extend(text.bytes().chain([0]));
    }
    out.extend([0, 0]);
    let mut bits = vec![0; grid.span().div_ceil(8) as usize];
    replay.board().mines.into_iter().for_each(|mine| bits[mine as usize / 8] |= 0x80 >> (mine % 8));
    out.extend(bits);
    out.extend([0, 0]);
    push_strokes(&mut out, grid, &strokes(replay));
    out.extend([0, 0, 0]);
    Ok(out)
}

fn push_strokes(out: &mut Vec<u8>, grid: &Grid, strokes: &[EvfEvent]) {
    let (mut last_ms, mut last_pixel) = (0, [0; 2]);
    for &(ms, signal, at) in strokes {
        let pixel = at.map_or([grid.width, grid.height].map(|side| side as f32), |spot| {
            let (x, y) = grid.position(spot.cell);
            [x as f32 + spot.share()[0], y as f32 + spot.share()[1]]
        });
        let pixel = pixel.map(|cells| (cells * f32::from(CELL)) as i16);
        while ms - last_ms > u8::MAX.into() {
            let gap = u16::try_from(ms - last_ms).unwrap_or(u16::MAX);
            out.extend([TIME_PASSES].into_iter().chain(gap.to_be_bytes()));
            last_ms += u64::from(gap);
        }
        out.extend([1 + SIGNALS.iter().take_while(|&&known| known != signal).count() as u8, (ms - last_ms) as u8]);
        out.extend([0, 1].map(|axis| (pixel[axis] - last_pixel[axis]).to_be_bytes()).as_flattened());
        (last_ms, last_pixel) = (ms, pixel);
    }
}

/// The presses and releases that do the same with no question marks, Shift, keys or chords by left click.
fn strokes(replay: &Replay) -> Vec<EvfEvent> {
    let (mut game, mut cells) = replay.log.beginning(&replay.rules);
    let (mut out, mut written) = (vec![(0, Signal::Move, None)], Mouse::default());
    for Click { ms, at, signal, gesture, events, .. } in Click::all(&replay.log) {
        let (before, is_early) = (at.map(|at| cells.get(at.cell)), game.status() == Status::Ready);
        events.iter().for_each(|(_, event)| event.apply(&mut game, &mut cells));
        let is_flag = |mark| mark == Mark::Flag;
        let moved_flag = at.zip(before).is_some_and(|(at, it)| is_flag(it.mark) != is_flag(cells.get(at.cell).mark));
        let is_open = before.is_some_and(|state| !state.covered);
        let acted =
            events.iter().any(|(_, event)| matches!(event, LogEvent::Acted(it) if !matches!(it, Action::Forfeit(_))));
        let chords = gesture == Some(Gesture::Chord) || (is_open && acted);
        // A press that leaves the flags as they are must do so there too.
        let place = at.filter(|_| gesture != Some(Gesture::Flag) || moved_flag || is_open);

        if matches!(signal, Signal::Direct(_) | Signal::LetGo)
            && !written.is_idle()
            && !(signal == EARLY_FLAG && is_early)
        {
            out.extend([Signal::BothDown, LEFT_UP, RIGHT_UP].map(|signal| (ms, signal, None)));
            written = Mouse::default();
        }
        let signals: &[Signal] = match signal {
            Signal::Direct(_) if chords => &[LEFT_DOWN, RIGHT_DOWN, LEFT_UP, RIGHT_UP],
            EARLY_FLAG if is_early && moved_flag && before.is_some_and(|it| !is_flag(it.mark)) => &[EARLY_FLAG],
            EARLY_FLAG => &[RIGHT_DOWN, RIGHT_UP],
            Signal::Direct(_) => &[LEFT_DOWN, LEFT_UP],
            LEFT_UP if chords && !written.holds_both() => &[RIGHT_DOWN, LEFT_UP, RIGHT_UP],
            Signal::ShiftedLeft => &[LEFT_DOWN],
            Signal::LetGo => &[],
            Signal::Up(ClickButton::Middle) if at.is_none() => &[],
            _ => &[signal],
        };
        for &signal in signals {
            written.take(signal);
            out.push((ms, signal, place));
        }
    }
    if !matches!(game.status(), Status::Won) && game.exploded().is_empty() {
        out.push((replay.label.time_ms, Signal::Move, None));
    }
    out
}
