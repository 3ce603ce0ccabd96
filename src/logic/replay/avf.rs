//! Reads AVF, Minesweeper Arbiter's replay.

use super::recording::{LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP, Recording, local_moment, player_name};
use crate::logic::{
    formats::{BoardFile, Bytes, decode_any},
    message::say,
    problem::Problem,
    rules::{ClickButton, Signal},
};

const QUESTIONS_ON: u8 = 17;
/// The version byte of FreeSweeper's files, which have a finer clock.
const FREESWEEPER: u8 = 0;

pub(super) fn read(file: &[u8]) -> Result<Recording, Problem> {
    let bytes = &mut Bytes::new(file);
    let version = bytes.take(5)?[0];
    let mut recording = Recording::new(read_board(bytes)?, 16)?;

    // Filler of no fixed length lies before the summary, and again before the events.
    skip_to(bytes, |next| matches!(next, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    recording.questions = bytes.take(2)?[0] == QUESTIONS_ON;
    let summary = decode_any(bytes.rest().split(|&byte| byte == b']').next().unwrap_or_default());
    recording.began = summary.split('|').find_map(local_moment);
    skip_to(bytes, |next| next[0] == b']')?;
    bytes.take(1)?;
    skip_to(bytes, |next| matches!(next, [_, 0 | 1, 1, ..]))?;

    let mut events = Vec::new();
    while let &[code, x_high, low, x_low, hundredths, y_high, high, y_low] = bytes.take(8)?
        && let seconds @ 1.. = i64::from(u16::from_be_bytes([high, low]))
    {
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|halves| u16::from_be_bytes(halves).into());
        let signal = signal(code).ok_or_else(|| bytes.fault(say!("replay-unknown-event", code = code)))?;
        events.push(((seconds - 1) * 1_000 + i64::from(hundredths) * 10, signal, pixel));
    }
    let trailer = skip_to(bytes, |next| next.starts_with(b"cs=")).map_or(&[][..], |()| &bytes.rest()[3..]);
    for (index, (ms, signal, pixel)) in events.into_iter().enumerate() {
        let finer = trailer.get(index).filter(|_| version == FREESWEEPER).map_or(0, |byte| byte & 0xf);
        recording.push(ms + i64::from(finer), signal, pixel)?;
    }
    let name = trailer.get(17..).and_then(|text| text.rsplit(|&byte| byte == b'\r').nth(1));
    recording.player = name.and_then(|name| player_name(&decode_any(name)));
    Ok(recording)
}

fn read_board(bytes: &mut Bytes) -> Result<BoardFile, Problem> {
    let (width, height, mines) = match bytes.byte()? {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?),
        _ => return Err(bytes.fault(say!("replay-not-this-kind", format = "AVF"))),
    };
    let from_one = |along: u8| u32::from(along).wrapping_sub(1);
    let places = bytes.take(2 * mines as usize)?.as_chunks().0.iter();
    BoardFile::with_mines(width, height, places.map(|&[row, column]| (from_one(column), from_one(row))))
        .map_err(|cause| bytes.fault(cause))
}

fn skip_to(bytes: &mut Bytes, is_found: impl Fn(&[u8]) -> bool) -> Result<(), Problem> {
    let rest = bytes.rest();
    bytes.take((0..rest.len()).find(|&at| is_found(&rest[at..])).unwrap_or(usize::MAX)).map(drop)
}

fn signal(code: u8) -> Option<Signal> {
    Some(match code {
        1 => Signal::Move,
        3 => LEFT_DOWN,
        5 | 21 => LEFT_UP,
        9 => RIGHT_DOWN,
        17 | 145 => RIGHT_UP,
        33 => Signal::Down(ClickButton::Middle),
        65 | 193 => Signal::Up(ClickButton::Middle),
        11 => Signal::ShiftedLeft,
        _ => return None,
    })
}
