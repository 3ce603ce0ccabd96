//! Reads RAWVF, the replay as text.

use super::recording::{Recording, SIGNALS, local_moment, player_name};
use crate::logic::{
    formats::{self, BoardFile},
    message::{Phrase, say},
    problem::Problem,
    rules::Signal,
};

/// The names of the mouse events, in the order of [`SIGNALS`].
const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

#[derive(Default)]
struct RawvfHeader {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    cell_size: Option<u32>,
    questions: bool,
    opening_chords: bool,
    player: Option<String>,
    began: Option<i64>,
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Problem> {
    let text = formats::decode_any(file);
    let lines = (1..).zip(text.lines().map(str::trim));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());

    let (mut header, mut top) = (RawvfHeader::default(), (1, 1));
    loop {
        let (number, line) = lines.next().ok_or(Problem::at(top, say!("text-no-rows")))?;
        top = (number, 1);
        if header.take(line).map_err(|cause| Problem::at(top, cause))? {
            break;
        }
    }
    let required = |value: Option<u32>, name| value.ok_or(Problem::at(top, say!("ron-missing-field", name = name)));
    let (width, height) = (required(header.width, "Width")?, required(header.height, "Height")?);
    formats::check_size(width.into(), height.into(), 1).map_err(|cause| Problem::at(top, cause))?;
    let mut places = Vec::new();
    for y in 0..height {
        let (number, row) = lines.next().ok_or(Problem::at(top, say!("text-row-count", found = y, wanted = height)))?;
        let found = row.chars().count();
        if found != width as usize {
            return Err(Problem::at((number, 1), say!("text-row-length", found = found, wanted = width)));
        }
        places.extend((0..).zip(row.chars()).filter(|&(_, mark)| mark == '*').map(|(x, _)| (x, y)));
    }
    if let Some(wanted) = header.mines.filter(|&wanted| wanted as usize != places.len()) {
        return Err(Problem::at(top, say!("text-mine-count", found = places.len(), wanted = wanted)));
    }
    let board = BoardFile::with_mines(width, height, places).map_err(|cause| Problem::at(top, cause))?;
    let mut recording = Recording::new(board, header.cell_size.unwrap_or(16))?;
    recording.questions = header.questions;
    recording.opening_chords = header.opening_chords;
    (recording.player, recording.began) = (header.player, header.began);
    for (number, line) in lines {
        push_event(&line.to_lowercase(), &mut recording).map_err(|problem| Problem::at((number, 1), problem.cause))?;
    }
    Ok(recording)
}

impl RawvfHeader {
    /// Takes a line of the header, and says whether it is the last.
    fn take(&mut self, line: &str) -> Result<bool, Phrase> {
        let Some((key, as_written)) = line.split_once(':') else { return Ok(false) };
        let [key, value] = [key, as_written].map(|it| it.trim().to_lowercase());
        let number = || value.parse().map(Some).map_err(|_| say!("ron-expected-number"));
        match (key.as_str(), value.as_str()) {
            ("board", _) => return Ok(true),
            ("width", _) => self.width = number()?,
            ("height", _) => self.height = number()?,
            ("mines", _) => self.mines = number()?,
            ("squaresize", _) => self.cell_size = number()?,
            ("marks" | "questionmarks", state) => self.questions = state == "on",
            ("superclick", state) => self.opening_chords = state == "on",
            ("player", _) => self.player = player_name(as_written),
            ("timestamp", _) => self.began = local_moment(as_written),
            ("level", "marathon") | ("mode", "cheat") => return Err(say!("replay-other-rules")),
            _ => {}
        }
        Ok(false)
    }
}

/// Passes over any line that is not about the mouse.
fn push_event(line: &str, recording: &mut Recording) -> Result<(), Problem> {
    let mut words = line.split_whitespace();
    let (time, name) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
    let signal = match NAMES.iter().position(|&known| known == name) {
        Some(index) => SIGNALS[index],
        None if name == "sc" => Signal::ShiftedLeft,
        None => {
            recording.questions ^= name == "mt";
            return Ok(());
        }
    };
    let pixel = line.split(['(', ')']).nth(1).filter(|_| line.contains(')')).and_then(|inside| {
        let mut numbers = inside.split_whitespace().map(|number| number.parse().ok());
        Some([numbers.next()??, numbers.next()??])
    });
    let (ms, pixel) = milliseconds(time).zip(pixel).ok_or(say!("replay-bad-mouse-line"))?;
    recording.push(ms, signal, pixel)
}

/// Reads seconds as milliseconds, digit by digit, since a float would make 1.001 into 1000.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    format!("{whole}{fraction:0<3.3}").parse::<i32>().ok().map(i64::from)
}
