//! Reads RMV, Viennasweeper's replay, in versions 1 and 2.

use super::recording::{EARLY_FLAG, LEFT_DOWN, LEFT_UP, Recording, SIGNALS, believable, player_name};
use crate::logic::{
    formats::{BoardFile, Bytes, decode_any},
    message::say,
    problem::Problem,
    rules::Signal,
};

/// Version 1 counts pixels from the window's corner.
const BOARD_IN_WINDOW: [i32; 2] = [12, 56];

pub(super) fn read(file: &[u8]) -> Result<Recording, Problem> {
    let bytes = &mut Bytes::new(file);
    if bytes.take(4)? != b"*rmv" {
        return Err(bytes.fault(say!("replay-not-this-kind", format = "RMV")));
    }
    let is_old = match bytes.number(2)? {
        version @ (1 | 2) => version == 1,
        version => return Err(bytes.fault(say!("replay-version", format = "RMV", version = version))),
    };
    bytes.take(if is_old { 4 } else { 6 })?;
    // The bytes of each section's length, where this version has that section.
    let (result, extensions) = if is_old { (2, 0) } else { (0, 2) };
    let lengths = [result, 2, 2, 2, 2, 2, extensions, 4, 2].map(|size| bytes.number(size));
    let mut sections = Vec::new();
    for length in lengths.into_iter().take(8) {
        sections.push(bytes.section(length? as usize)?);
    }
    let [_, _, player, board, flags, properties, _, events] = &mut sections[..] else {
        unreachable!("eight were taken")
    };

    let began = believable(i64::from(board.number(4)?) * 1_000);
    let properties = properties.rest();
    let cell_size = if is_old { 16 } else { properties.get(6).copied().unwrap_or(0) };
    let mut recording = Recording::new(BoardFile::read_listed(board, 0)?, cell_size.into())?;
    recording.began = began;
    let name = player.number(2).ok().filter(|&count| count > 0).and_then(|_| player.counted(1).ok());
    recording.player = name.and_then(|name| player_name(&decode_any(name)));
    for _ in 0..flags.number(2).unwrap_or(0) {
        recording.push(0, EARLY_FLAG, [flags.byte()?, flags.byte()?].map(|it| i32::from(it) * i32::from(cell_size)))?;
    }
    recording.questions = properties.first().is_some_and(|&on| on != 0);
    read_events(events, if is_old { BOARD_IN_WINDOW } else { [0; 2] }, &mut recording)?;
    Ok(recording)
}

fn read_events(bytes: &mut Bytes, corner: [i32; 2], recording: &mut Recording) -> Result<(), Problem> {
    let (mut ms, mut pixel, mut has_clicked) = (0, [0; 2], false);
    loop {
        match bytes.byte()? {
            0 => _ = bytes.take(4)?,
            code @ 1..=7 => {
                let signal = SIGNALS[usize::from(code) - 1];
                (ms, _) = (i64::from(bytes.number(3)?), bytes.byte()?);
                pixel = [bytes.signed()? - corner[0], bytes.signed()? - corner[1]];
                // Recording begins with the release that opens the first cell.
                if signal != Signal::Move && !std::mem::replace(&mut has_clicked, true) && signal == LEFT_UP {
                    recording.push(ms, LEFT_DOWN, pixel)?;
                }
                recording.push(ms, signal, pixel)?;
            }
            28 => {
                ms += i64::from(bytes.byte()?);
                let halves = bytes.byte()? as i8;
                pixel = [pixel[0] + i32::from(halves >> 4), pixel[1] + i32::from(halves << 4 >> 4)];
                recording.push(ms, Signal::Move, pixel)?;
            }
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            15..=17 => return Ok(()),
            code => return Err(bytes.fault(say!("replay-unknown-event", code = code))),
        }
    }
}
