//! Reads MVF, Minesweeper Clone's replay. It holds samples of the mouse, and not events.

use super::recording::{Recording, local_moment, player_name};
use crate::logic::{
    formats::{BoardFile, Bytes, decode_any},
    message::say,
    problem::Problem,
    rules::{ClickButton, Signal},
};

#[derive(Clone, Copy, Default)]
struct Sample {
    ms: i64,
    pixel: [i32; 2],
    /// Whether the left, right and middle buttons are down.
    down: [bool; 3],
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Problem> {
    let bytes = &mut Bytes::new(file);
    match (file.get(..2), file.get(27)) {
        (Some([0x11, 0x4d]), Some(b'5' | b'8')) => read_shuffled(bytes, 74, false),
        (Some([0x11, 0x4d]), Some(b'6' | b'7')) => read_shuffled(bytes, 71, true),
        (Some([0, 0]), _) => read_shuffled(bytes, 7, false),
        _ => read_oldest(bytes),
    }
}

/// The events that lead from the sample `last` to `sample`.
fn push(recording: &mut Recording, last: &mut Sample, sample: Sample) -> Result<(), Problem> {
    let buttons = || {
        [ClickButton::Left, ClickButton::Right, ClickButton::Middle]
            .into_iter()
            .zip(last.down.into_iter().zip(sample.down))
    };
    let presses = buttons().filter(|&(_, change)| change == (false, true)).map(|(button, _)| Signal::Down(button));
    let releases = buttons().filter(|&(_, change)| change == (true, false)).map(|(button, _)| Signal::Up(button));
    let moved = (sample.pixel != last.pixel).then_some(Signal::Move);
    moved.into_iter().chain(presses).chain(releases).try_for_each(|it| recording.push(sample.ms, it, sample.pixel))?;
    *last = sample;
    Ok(())
}

/// Version 0.97, and with `is_late` those of 2006 and 2007.
fn read_shuffled(bytes: &mut Bytes, start: usize, is_late: bool) -> Result<Recording, Problem> {
    let head = &bytes.take(start + if is_late { 12 } else { 22 })?[start..];
    let (day, year) = (head[1].max(1), u16::from_be_bytes([head[2], head[3]]));
    let began = local_moment(&format!("{day}.{}.{year}.{}:{}:{}", head[0], head[4], head[5], head[6]));
    let questions = bytes.byte()? != 0;
    let mut recording = Recording::new(BoardFile::read_listed(bytes, 1)?, 16)?;
    (recording.questions, recording.began) = (questions, began);
    recording.player = player_name(&decode_any(bytes.counted(1)?));
    let size = if is_late { 6 } else { 5 };
    let (order, count) = (bit_order(bytes.number(2)?, size), bytes.number(3)?);
    let mut last = Sample::default();
    for stored in bytes.take(count as usize * size)?.chunks(size) {
        let bits: u64 = (0..).zip(&order).map(|(to, &from)| u64::from(stored[from / 8] >> (from % 8) & 1) << to).sum();
        let field = |from: u32, width: u32| (bits >> from & ((1 << width) - 1)) as i32;
        let (ms, pixel) = match is_late {
            true => (field(25, 22), [field(14, 11) - 32, field(3, 11) - 32]),
            false => (field(28, 10) * 1_000 + field(21, 7) * 10, [field(12, 9), field(3, 9)]),
        };
        push(
            &mut recording,
            &mut last,
            Sample { ms: ms.into(), pixel, down: [2, 0, 1].map(|bit| field(bit, 1) == 1) },
        )?;
    }
    Ok(recording)
}

/// Where each bit of a sample is stored: its positions, sorted by digits that the key gives.
pub(super) fn bit_order(key: u32, size: usize) -> Vec<usize> {
    let [a, b] = [key, key + 1_000].map(|number| f64::from(number).sqrt());
    let [c, d] = [a, b].map(|root| (root + 1_000.0).sqrt());
    let waves = [(c + 1_000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1_000.0).sin(), d.cos(), d.sin()];
    let digits: String = waves.iter().map(|wave| format!("{:08}", (wave.abs() * 1e8).round() as u32)).collect();
    let mut order: Vec<_> = (0..8 * size).collect();
    order.sort_by_key(|&position| digits.as_bytes()[position]);
    order
}

/// Reads a file of version 0.96 or older. With no signature to go by, only the standard sizes are believed.
fn read_oldest(bytes: &mut Bytes) -> Result<Recording, Problem> {
    let file = bytes.rest();
    if !matches!(file, [8, 8, ..] | [16 | 30, 16, ..]) {
        return Err(bytes.fault(say!("replay-not-this-kind", format = "MVF")));
    }
    let mut recording = Recording::new(BoardFile::read_listed(bytes, 0)?, 16)?;
    recording.questions = bytes.take(2)?[0] != 0;
    let from_end = |back: usize| file.len().checked_sub(back).map_or(0, |at| file[at]);
    let tail = match () {
        _ if !from_end(1).is_ascii_digit() && !from_end(22).is_ascii_digit() => 125,
        _ if [13, 12, 11].map(from_end) == [b' '; 3] => 113,
        _ => 13,
    };
    let samples = bytes.take(bytes.rest().len().wrapping_sub(tail))?;
    let end = i64::from(bytes.number(2)? * 1_000 + bytes.number(1)? * 10);
    recording.player = bytes.take(100).ok().and_then(|name| player_name(&decode_any(name)));

    // The samples have no count, and leftovers follow them.
    let mut last = Sample::default();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in samples.as_chunks().0 {
        let ms = i64::from(seconds) * 1_000 + i64::from(hundredths) * 10;
        if ms < last.ms || ms > end {
            break;
        }
        let pixel = [[x_high, x_low], [y_high, y_low]].map(|halves| u16::from_be_bytes(halves).into());
        push(&mut recording, &mut last, Sample { ms, pixel, down: [1, 4, 2].map(|bit| buttons & bit != 0) })?;
    }
    let released = Sample { down: [false; 3], ..last };
    push(&mut recording, &mut last, released).map(|()| recording)
}
