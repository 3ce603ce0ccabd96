//! What the text of boards and of positions have in common: the header, separators and comments.

use crate::logic::{
    message::{Phrase, say},
    problem::{Problem, excerpt},
    rules::{MAX_CELLS, MAX_SIDE},
};

#[derive(Clone, Copy)]
pub(super) struct SizeHeader {
    pub width: u32,
    pub height: u32,
    pub mines: u64,
}

impl SizeHeader {
    /// `WxH/mines`, or `WxHxmines` as a `.mine` file has it.
    pub fn parse(line: &str) -> Result<Self, Phrase> {
        const TIMES: [char; 3] = ['x', 'X', '×'];
        let text = line.trim_matches(is_separator);
        let numbers = text.split_once('/').or_else(|| text.rsplit_once(TIMES)).and_then(|(size, mines)| {
            let (width, height) = size.split_once(TIMES)?;
            let number = |text: &str| text.trim().parse::<u64>().ok();
            Some((number(width)?, number(height)?, number(mines)?))
        });
        let (width, height, mines) = numbers.ok_or_else(|| say!("text-bad-header", found = excerpt(line)))?;
        check_size(width, height, 1)?;
        Ok(Self { width: width as u32, height: height as u32, mines })
    }
}

pub fn check_size(width: u64, height: u64, layers: u64) -> Result<(), Phrase> {
    if let Some(side) = [width, height, layers].into_iter().find(|side| !(1..=MAX_SIDE.into()).contains(side)) {
        return Err(say!("size-side", side = side.to_string(), limit = MAX_SIDE));
    }
    match width * height * layers {
        cells if cells > MAX_CELLS.into() => Err(say!("size-cells", cells = cells, limit = MAX_CELLS)),
        _ => Ok(()),
    }
}

/// What people and spreadsheets put between and around cells, with the marks that begin and end some files.
pub(super) fn is_separator(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, ',' | ';' | '|' | '"' | '\u{feff}' | '\u{1a}')
}

/// A row's marks, each with its column from 1.
pub(super) fn marks(line: &str) -> impl Iterator<Item = (usize, char)> + Clone {
    (1..).zip(line.chars()).filter(|&(_, mark)| !is_separator(mark))
}

pub(super) fn is_blank(line: &str) -> bool {
    marks(line).next().is_none()
}

pub(super) fn is_comment(line: &str) -> bool {
    marks(line).next().is_some_and(|(_, mark)| mark == '#')
}

/// The complaint about a comment that looks like a row: `width` marks, each `#` or one of `known`.
pub(super) fn row_taken_for_comment(number: usize, line: &str, width: usize, known: &str) -> Option<Problem> {
    let is_row = marks(line).count() == width && marks(line).all(|(_, mark)| mark == '#' || known.contains(mark));
    let (column, _) = marks(line).next().filter(|_| is_row)?;
    Some(Problem::at((number, column), say!("text-row-is-comment")))
}

/// Checks that line `number`, in which `found` cells were read, is as long as the board is wide.
pub(super) fn check_length(number: usize, line: &str, found: usize, width: u32) -> Result<(), Problem> {
    if found == width as usize {
        return Ok(());
    }
    let column = marks(line).nth(width as usize).map_or(line.trim_end().chars().count() + 1, |(column, _)| column);
    Err(Problem::at((number, column), say!("text-row-length", found = found, wanted = width)))
}
