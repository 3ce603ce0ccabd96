//! Reads EVF, Metasweeper's replay, in versions 0 to 4.

use super::recording::{Recording, SIGNALS, believable, player_name};
use crate::logic::{
    formats::{BoardFile, Bytes, decode_any},
    message::say,
    problem::Problem,
    rules::{ClickButton, Signal},
};

pub(super) const NEWEST: u8 = 4;
pub(super) const TIME_PASSES: u8 = 255;
pub(super) const CONVERTED: u8 = 0x08;
/// Modes in which a chord or a flag sets off others.
const RECURSIVE: std::ops::RangeInclusive<u32> = 11..=16;

pub(super) fn read(file: &[u8]) -> Result<Recording, Problem> {
    let bytes = &mut Bytes::new(file);
    let (version, summary) = (bytes.byte()?, bytes.byte()?);
    if version > NEWEST {
        return Err(bytes.fault(say!("replay-version", format = "EVF", version = version)));
    }
    bytes.take((version >= 3).into())?;
    let [height, width, mines, cell_size, mode] = [1, 1, 2, 1, 2].map(|size| bytes.number(size));
    let (height, width, mines, cell_size) = (height?, width?, mines?, cell_size?);
    if RECURSIVE.contains(&mode?) {
        return Err(bytes.fault(say!("replay-other-rules")));
    }
    let (player, began) = read_player_and_start(bytes, version, summary)?;
    let bits = bytes.take((width * height).div_ceil(8) as usize)?;
    let mined = (0..width * height).filter(|&cell| bits[cell as usize / 8] << (cell % 8) & 0x80 != 0);
    let board = BoardFile::with_mines(width, height, mined.map(|cell| (cell % width, cell / width)));
    let board = board.map_err(|cause| bytes.fault(cause))?;
    if board.mines.len() as u32 != mines {
        return Err(bytes.fault(say!("text-mine-count", found = board.mines.len(), wanted = mines)));
    }
    let mut recording = Recording::new(board, cell_size)?;
    (recording.player, recording.began) = (player, began);
    if version < NEWEST {
        read_plain_events(bytes, &mut recording)
    } else {
        read_running_events(bytes, &mut recording)
    }?;
    Ok(recording)
}

/// Passes over the rest of the header, whose figures are worked out anew.
fn read_player_and_start(
    bytes: &mut Bytes,
    version: u8,
    summary: u8,
) -> Result<(Option<String>, Option<i64>), Problem> {
    let (fixed, before, after) = match version {
        0 | 1 => (5, 1, 5),
        2 | 3 => (5, 1, 6),
        _ => (24, if summary & CONVERTED == 0 { 1 } else { 3 }, 2),
    };
    let fixed = bytes.take(fixed)?;
    let texts = (0..=before + after).map(|_| bytes.terminated()).collect::<Result<Vec<_>, _>>()?;
    if version == NEWEST {
        bytes.counted(2)?;
    }
    let microseconds = match fixed.get(8..16).and_then(|start| start.try_into().ok()) {
        Some(start) => Some(i64::from_be_bytes(start)),
        None => decode_any(texts[before + 3]).parse().ok(),
    };
    Ok((player_name(&decode_any(texts[before])), microseconds.and_then(|it| believable(it / 1_000))))
}

/// Keeps track of the buttons, for the codes that only say which one changed.
#[derive(Default)]
struct Buttons([bool; 3]);

impl Buttons {
    fn signal(&mut self, code: u8) -> Option<Signal> {
        let signal = match code {
            10..=12 => {
                let button = [ClickButton::Left, ClickButton::Right, ClickButton::Middle][usize::from(code - 10)];
                if self.0[button as usize] { Signal::Up(button) } else { Signal::Down(button) }
            }
            _ => *SIGNALS.get(usize::from(code).checked_sub(1)?)?,
        };
        match signal {
            Signal::Down(button) | Signal::Up(button) => self.0[button as usize] = signal == Signal::Down(button),
            Signal::BothDown => {
                self.0[ClickButton::Left as usize] = true;
                self.0[ClickButton::Right as usize] = true;
            }
            _ => {}
        }
        Some(signal)
    }
}

fn read_plain_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), Problem> {
    let mut buttons = Buttons::default();
    while let code @ 1..=254 = bytes.byte()? {
        let signal = buttons.signal(code).ok_or_else(|| bytes.fault(say!("replay-unknown-event", code = code)))?;
        recording.push(bytes.number(3)?.into(), signal, [bytes.number(2)? as i32, bytes.number(2)? as i32])?;
    }
    Ok(())
}

/// Reads events whose times and positions are each a change to the one before.
fn read_running_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), Problem> {
    for _metric in 0..bytes.number(2)? {
        bytes.terminated()?;
    }
    let (mut buttons, mut ms, mut pixel) = (Buttons::default(), 0, [0_i32; 2]);
    while let code @ 1.. = bytes.byte()? {
        ms += i64::from(bytes.number(if code == TIME_PASSES { 2 } else { 1 })?);
        match (buttons.signal(code), code) {
            (Some(signal), _) => {
                pixel = [pixel[0].wrapping_add(bytes.signed()?), pixel[1].wrapping_add(bytes.signed()?)];
                recording.push(ms, signal, pixel)?;
            }
            (_, 81..=83 | 99 | TIME_PASSES) => {}
            (_, 100..=121) => _ = bytes.take(2)?,
            (_, 200) => _ = bytes.take(10)?,
            (_, 201) => _ = (bytes.take(2)?, bytes.terminated()?),
            _ => return Err(bytes.fault(say!("replay-unknown-event", code = code))),
        }
    }
    Ok(())
}
