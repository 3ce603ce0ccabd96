//! Reads RAWVF, the replay as text.

use super::recording::{Recording, SIGNALS, player_name};
use crate::{
    formats::{self, Board},
    locale::{Phrase, say},
    problem::Problem,
    rules::Signal,
};

/// In the order of [`SIGNALS`].
const NAMES: [&str; 7] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"];

#[derive(Default)]
struct Header {
    width: Option<u32>,
    height: Option<u32>,
    mines: Option<u32>,
    cell_size: Option<u32>,
    questions: bool,
    player: Option<String>,
}

pub(super) fn read(file: &[u8]) -> Result<Recording, Problem> {
    // A name may be in any code page, so only UTF-16 is decoded as a whole.
    let wide =
        matches!(file, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [_, 0, ..] | [0, ..]).then(|| formats::decode(file));
    let wide = wide.transpose()?;
    let file = wide.as_ref().map_or(file.strip_prefix(b"\xef\xbb\xbf").unwrap_or(file), String::as_bytes);
    let end = if file.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = (1..).zip(file.split(|&byte| byte == end).map(<[u8]>::trim_ascii));
    let mut lines = lines.filter(|(_, line)| !line.is_empty());

    let (mut header, mut top) = (Header::default(), (1, 1));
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
        if row.len() != width as usize {
            return Err(Problem::at((number, 1), say!("text-row-length", found = row.len(), wanted = width)));
        }
        places.extend((0..width).filter(|&x| row[x as usize] == b'*').map(|x| (x, y)));
    }
    if places.len() != required(header.mines, "Mines")? as usize {
        return Err(Problem::at(
            top,
            say!("text-mine-count", found = places.len(), wanted = header.mines.unwrap_or(0)),
        ));
    }
    let board = Board::with_mines(width, height, places).map_err(|cause| Problem::at(top, cause))?;
    let mut recording = Recording::new(board, header.cell_size.unwrap_or(16))?;
    (recording.questions, recording.player) = (header.questions, header.player);
    for (number, line) in lines {
        let line = String::from_utf8_lossy(line).to_lowercase();
        push_event(&line, &mut recording).map_err(|problem| Problem::at((number, 1), problem.cause))?;
    }
    Ok(recording)
}

impl Header {
    /// Whether the line ends the header.
    fn take(&mut self, line: &[u8]) -> Result<bool, Phrase> {
        let Some(colon) = line.iter().position(|&byte| byte == b':') else { return Ok(false) };
        let [key, value] =
            [&line[..colon], &line[colon + 1..]].map(|it| String::from_utf8_lossy(it).trim().to_lowercase());
        let number = || value.parse().map(Some).map_err(|_| say!("ron-expected-number"));
        match (key.as_str(), value.as_str()) {
            ("board", _) => return Ok(true),
            ("width", _) => self.width = number()?,
            ("height", _) => self.height = number()?,
            ("mines", _) => self.mines = number()?,
            ("squaresize", _) => self.cell_size = number()?,
            ("marks" | "questionmarks", state) => self.questions = state == "on",
            ("player", _) => self.player = player_name(&line[colon + 1..], true),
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

/// As a decimal, since a float would make 1.001 into 1000.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    format!("{whole}{fraction:0<3.3}").parse::<i32>().ok().map(i64::from)
}
