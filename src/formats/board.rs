//! Boards and positions as text: a `WxH/mines` header, then a row of marks a line.

use std::fmt::Write;

use crate::{
    locale::{Phrase, say},
    problem::{Problem, excerpt},
    rules::{Cell, Face, Grid, MAX_CELLS, MAX_SIDE},
};

/// Where the mines are.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// Text holds only a size and holes, so the rest is that of plain squares.
    pub grid: Grid,
    pub mines: Vec<Cell>,
    pub start: Option<Cell>,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub width: u32,
    pub height: u32,
    pub mines: u64,
}

impl Header {
    pub fn parse(line: &str) -> Result<Self, Phrase> {
        let numbers = line.split_once('/').and_then(|(size, mines)| {
            let (width, height) = size.split_once(['x', 'X', '×'])?;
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

impl Board {
    /// MBF or text, as the file's `name` says.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        if super::extension(name) == "mbf" { Self::from_mbf(bytes) } else { Self::parse(&super::decode(bytes)?) }
    }

    /// Reads the first board in `text`.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim_start().starts_with('#'));
        let mut lines = lines.skip_while(|(_, line)| line.trim().is_empty()).peekable();
        let header = lines.next_if(|(_, line)| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
        let top = (header.or(lines.peek().copied()).map_or(1, |(number, _)| number), 1);
        let at_top = |cause| Problem::at(top, cause);
        let header = header.map(|(_, line)| Header::parse(line)).transpose().map_err(at_top)?;

        let mut board =
            Self { grid: Grid::square(header.map_or(0, |header| header.width), 0), mines: vec![], start: None };
        for (number, line) in lines.take_while(|(_, line)| !line.trim().is_empty()) {
            board.push_row(number, line)?;
        }
        let Self { grid, mines, .. } = &mut board;
        if grid.height == 0 {
            return Err(at_top(say!("text-no-rows")));
        }
        if let Some(header) = header {
            if grid.height % header.height != 0 {
                return Err(at_top(say!("text-row-count", found = grid.height, wanted = header.height)));
            }
            if header.mines != mines.len() as u64 {
                return Err(at_top(say!("text-mine-count", found = mines.len(), wanted = header.mines)));
            }
            (grid.layers, grid.height) = (grid.height / header.height, header.height);
        }
        check_size(grid.width.into(), grid.height.into(), grid.layers.into()).map_err(at_top)?;
        if mines.len() as u32 >= grid.cell_count() {
            return Err(at_top(say!("text-no-safe-cell")));
        }
        grid.forget_holes_if_none();
        Ok(board)
    }

    /// Reads rows joined by `/`, after a header and a colon where the board has layers.
    pub fn from_line(line: &str) -> Result<Self, Problem> {
        let (header, rows) = line.split_once(':').unwrap_or(("", line));
        Self::parse(&format!("{header}\n{}", rows.replace('/', "\n")))
    }

    pub fn line(&self) -> String {
        let text = self.text();
        let (header, rows) = text.trim_end().split_once('\n').unwrap_or_default();
        let rows = rows.replace('\n', "/");
        if self.grid.layers > 1 { format!("{header}:{rows}") } else { rows }
    }

    fn push_row(&mut self, number: usize, line: &str) -> Result<(), Problem> {
        let indent = line.chars().take_while(|c| c.is_whitespace()).count();
        let at = |column: usize, cause| Problem::at((number, indent + column + 1), cause);
        let mut length = 0;
        for mark in line.trim().chars() {
            let cell = self.grid.holes.len() as Cell;
            match mark {
                '*' => self.mines.push(cell),
                'S' | 's' if self.start.is_some() => return Err(at(length, say!("text-second-start"))),
                'S' | 's' => self.start = Some(cell),
                '.' | '-' => {}
                _ => return Err(at(length, say!("text-bad-board-mark", found = mark))),
            }
            self.grid.holes.push(mark == '-');
            length += 1;
        }
        if self.grid.width == 0 {
            self.grid.width = length as u32;
        }
        self.grid.height += 1;
        match self.grid.width as usize {
            width if width == length => Ok(()),
            width => Err(at(length.min(width), say!("text-row-length", found = length, wanted = width))),
        }
    }

    pub fn text(&self) -> String {
        let mut marks = vec!['.'; self.grid.span() as usize];
        if let Some(start) = self.start {
            marks[start as usize] = 'S';
        }
        for &mine in &self.mines {
            marks[mine as usize] = '*';
        }
        grid_text(&self.grid, self.mines.len() as u32, |cell, text| text.push(marks[cell as usize]))
    }
}

/// What a player sees of a game.
pub fn position_text(grid: &Grid, mines: u32, face: impl Fn(Cell) -> Face) -> String {
    grid_text(grid, mines, |cell, text| match face(cell) {
        Face::Covered => text.push('.'),
        Face::Flag | Face::WrongFlag => text.push('F'),
        Face::Question => text.push('?'),
        Face::Blank => text.push('_'),
        Face::Exploded => text.push('X'),
        Face::Mine => text.push('*'),
        Face::Open(count @ 0..10) => text.push(char::from(b'0' + count)),
        Face::Open(count) => _ = write!(text, "[{count}]"),
    })
}

fn grid_text(grid: &Grid, mines: u32, mark: impl Fn(Cell, &mut String)) -> String {
    let mut text = format!("{}x{}/{mines}\n", grid.width, grid.height);
    for y in 0..grid.rows() {
        for x in 0..grid.width {
            match grid.cell(x, y) {
                Some(cell) => mark(cell, &mut text),
                None => text.push('-'),
            }
        }
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_prints_as_it_was_read() {
        for text in ["4x3/2\nS..*\n....\n*...\n", "3x1/1\n.-*\n..-\n"] {
            assert_eq!(Board::parse(text).unwrap().text(), text);
        }
    }

    #[test]
    fn comments_blanks_and_a_missing_header_change_nothing() {
        let untidy = "\n# mine\n  S..* \t\n# more\n  ....\n  *...  \n\n\n";
        assert_eq!(Board::parse(untidy), Board::parse("4x3/2\nS..*\n....\n*..."));
    }

    #[test]
    fn mistakes_name_their_place() {
        for (text, wanted) in [
            ("..\n .z", "b:2:3: `z` is no cell"),
            ("...\n..", "b:2:3: this row has 2 cells"),
            ("S.S", "b:1:3: a board has at most one"),
            ("# c\n2x2/3\n*.\n..", "b:2:1: the header says 3"),
            ("2x2/0\n..", "b:1:1: the header asks for 2 rows"),
            ("5000x2/1\n", "b:1:1: a side is 1 to 1000"),
            ("**", "b:1:1: a board needs"),
            ("", "b:1:1: there is no"),
        ] {
            let message = Board::parse(text).unwrap_err().within("b").to_string();
            assert!(message.starts_with(wanted), "{message}");
        }
    }
}
