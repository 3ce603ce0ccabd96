//! Reads positions a line at a time, so that each can be answered as soon as it is whole.

use super::board::{Header, check_size};
use crate::{
    locale::say,
    problem::{Place, Problem},
    rules::{Face, Grid},
};

pub struct PositionText {
    /// Of the header.
    pub place: Place,
    /// A size and holes, with the rest as for plain squares.
    pub grid: Grid,
    pub mines: u64,
    pub faces: Vec<Face>,
}

pub struct PositionReader {
    layers: u32,
    partial: Option<PositionText>,
}

impl PositionReader {
    pub fn new(layers: u32) -> Self {
        Self { layers, partial: None }
    }

    /// Takes line `number`, and gives the position that it completes.
    pub fn push(&mut self, number: usize, line: &str) -> Result<Option<PositionText>, Problem> {
        let text = line.trim();
        match &mut self.partial {
            _ if text.starts_with('#') => {}
            _ if text.is_empty() => self.finish()?,
            None => {
                let at_header = |cause| Problem::at((number, 1), cause);
                let Header { width, height, mines } = Header::parse(text).map_err(at_header)?;
                check_size(width.into(), height.into(), self.layers.into()).map_err(at_header)?;
                let grid = Grid { layers: self.layers, ..Grid::square(width, height) };
                self.partial = Some(PositionText { place: (number, 1), grid, mines, faces: Vec::new() });
            }
            Some(position) => position.push_row(number, line)?,
        }
        let mut whole = self.partial.take_if(|position| position.faces.len() == position.grid.span() as usize);
        whole.iter_mut().for_each(|position| position.grid.forget_holes_if_none());
        Ok(whole)
    }

    /// At a blank line or the end of the input, no position may be unfinished.
    pub fn finish(&self) -> Result<(), Problem> {
        self.partial.as_ref().map_or(Ok(()), |PositionText { place, grid, faces, .. }| {
            Err(Problem::at(
                *place,
                say!("text-row-count", found = faces.len() / grid.width as usize, wanted = grid.rows()),
            ))
        })
    }
}

impl PositionText {
    fn push_row(&mut self, number: usize, line: &str) -> Result<(), Problem> {
        let before = self.faces.len();
        let mut marks = (1..).zip(line.trim_end().chars()).skip_while(|(_, mark)| mark.is_whitespace());
        while let Some((column, mark)) = marks.next() {
            let face = match mark.to_ascii_uppercase() {
                '.' | '-' | '*' => Some(Face::Covered),
                'F' => Some(Face::Flag),
                '?' => Some(Face::Question),
                '_' => Some(Face::Blank),
                'X' => Some(Face::Exploded),
                '[' => {
                    let digits: String =
                        marks.by_ref().map(|(_, digit)| digit).take_while(|&digit| digit != ']').collect();
                    digits.parse().ok().map(Face::Open)
                }
                digit => digit.to_digit(10).map(|count| Face::Open(count as u8)),
            };
            self.faces
                .push(face.ok_or_else(|| Problem::at((number, column), say!("text-bad-position-mark", found = mark)))?);
            self.grid.holes.push(mark == '-');
        }
        match (self.faces.len() - before, self.grid.width as usize) {
            (found, wanted) if found == wanted => Ok(()),
            (found, wanted) => Err(Problem::at(
                (number, found.min(wanted) + 1),
                say!("text-row-length", found = found, wanted = wanted),
            )),
        }
    }
}
