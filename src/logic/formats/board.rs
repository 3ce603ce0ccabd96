//! Boards and positions as text: a `WxH/mines` header, then a row of marks a line.

use std::fmt::Write;

use super::{
    FileKind,
    rows::{self, SizeHeader, check_size},
};
use crate::logic::{
    message::say,
    problem::Problem,
    rules::{Cell, Face, Grid, Rules},
};

const MARKS: &str = "*.-Ss";

/// A board as a file gives it: its size, its mines and perhaps a cell to begin at.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardFile {
    /// Text holds only a size and holes, so the rest is that of plain squares.
    pub grid: Grid,
    pub mines: Vec<Cell>,
    pub start: Option<Cell>,
}

impl BoardFile {
    /// A board's file in any format. Any other kind of file is named for what it is.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        match FileKind::of(name, bytes) {
            FileKind::BinaryBoard => Self::from_mbf(bytes),
            FileKind::TextBoard => {
                let text = super::decode(bytes)?;
                Self::from_copied(&text).unwrap_or_else(|| Self::parse(&text))
            }
            other => Err(other.misplaced().into()),
        }
    }

    /// What other programs put on the clipboard: a link, or MBF in hexadecimal. `None` for any other text.
    pub fn from_copied(text: &str) -> Option<Result<Self, Problem>> {
        let text: String = text.lines().filter(|line| !rows::is_comment(line)).collect();
        let digits: String = rows::marks(&text).map(|(_, mark)| mark).collect();
        match hex::decode(digits) {
            Ok(bytes) if bytes.len() >= 4 => Some(Self::from_mbf(&bytes)),
            _ => Some(Self::from_link(&text)?.map_err(Problem::from)),
        }
    }

    /// Reads the first board in `text`.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let is_content = |line: &&str| !rows::is_blank(line) && !rows::is_comment(line);
        let header = text.lines().find(is_content).filter(|line| begins_with_digit(line));
        let board = Self::parse_rows(text);
        // A header counts the rows, and so shows that none was lost.
        if header.is_some() && board.is_ok() {
            return board;
        }
        let first_row = text.lines().filter(is_content).nth(header.is_some().into());
        let mut has_begun = false;
        for (number, line) in (1..).zip(text.lines()) {
            if has_begun && rows::is_blank(line) {
                break;
            }
            // A line of nothing but `#` above the board is a rule.
            let may_be_row = rows::is_comment(line) && (has_begun || rows::marks(line).any(|(_, mark)| mark != '#'));
            let width = rows::marks(first_row.unwrap_or(line)).count();
            if may_be_row && let Some(problem) = rows::row_taken_for_comment(number, line, width, MARKS) {
                return Err(problem);
            }
            has_begun |= is_content(&line);
        }
        board
    }

    fn parse_rows(text: &str) -> Result<Self, Problem> {
        let lines = (1..).zip(text.lines()).filter(|(_, line)| !rows::is_comment(line));
        let mut lines = lines.skip_while(|(_, line)| rows::is_blank(line)).peekable();
        let header = lines.next_if(|(_, line)| begins_with_digit(line));
        let top = (header.or(lines.peek().copied()).map_or(1, |(number, _)| number), 1);
        let at_top = |cause| Problem::at(top, cause);
        let header = header.map(|(_, line)| SizeHeader::parse(line)).transpose().map_err(at_top)?;
        let mut board =
            Self { grid: Grid::square(header.map_or(0, |header| header.width), 0), mines: vec![], start: None };
        for (number, line) in lines.take_while(|(_, line)| !rows::is_blank(line)) {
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
            grid.layers = grid.height / header.height;
            grid.height = header.height;
        }
        check_size(grid.width.into(), grid.height.into(), grid.layers.into()).map_err(at_top)?;
        if mines.len() as u32 >= grid.cell_count() {
            return Err(at_top(say!("text-no-safe-cell")));
        }
        grid.forget_holes_if_none();
        Ok(board)
    }

    /// Reads rows joined by `/`, after a header and a colon where the board has layers; or what another program copied.
    pub fn from_line(line: &str) -> Result<Self, Problem> {
        if let Some(board) = Self::from_copied(line) {
            return board;
        }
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
        let mut length = 0;
        for (column, mark) in rows::marks(line) {
            let (cell, at) = (self.grid.holes.len() as Cell, |cause| Problem::at((number, column), cause));
            match mark {
                '*' => self.mines.push(cell),
                'S' | 's' if self.start.is_some() => return Err(at(say!("text-second-start"))),
                'S' | 's' => self.start = Some(cell),
                '.' | '-' => {}
                _ => return Err(at(say!("text-bad-board-mark", found = mark))),
            }
            self.grid.holes.push(mark == '-');
            length += 1;
        }
        if self.grid.width == 0 {
            self.grid.width = length as u32;
        }
        self.grid.height += 1;
        rows::check_length(number, line, length, self.grid.width)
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

fn begins_with_digit(line: &str) -> bool {
    rows::marks(line).next().is_some_and(|(_, mark)| mark.is_ascii_digit())
}

/// What a player sees of a game, as text. `totals` are their counts, if any show.
pub fn position_text(rules: &Rules, totals: &[u32], face: impl Fn(Cell) -> Face) -> String {
    let mut text = grid_text(rules.grid(), rules.mines, |cell, text| match face(cell) {
        Face::Covered => text.push('.'),
        Face::Flag | Face::WrongFlag => text.push('F'),
        Face::Question => text.push('?'),
        Face::Blank => text.push('_'),
        Face::Exploded => text.push('X'),
        Face::Mine => text.push('*'),
        Face::Open(count @ 0..10) => text.push(char::from(b'0' + count)),
        clue @ (Face::Open(_) | Face::Label(_)) => match rules.variant.text_of(clue).unwrap_or_default().as_bytes() {
            &[digit @ b'0'..=b'9'] => text.push(digit.into()),
            label => _ = write!(text, "[{}]", String::from_utf8_lossy(label)),
        },
    });
    if let (Some(header), [_, ..]) = (text.find('\n'), totals) {
        text.insert_str(header, &totals.iter().fold("\n=".to_owned(), |line, total| format!("{line} {total}")));
    }
    text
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
            assert_eq!(BoardFile::parse(text).unwrap().text(), text);
        }
    }

    #[test]
    fn comments_blanks_and_a_missing_header_change_nothing() {
        let untidy = "\n# mine\n  S..* \t\n# more\n  ....\n  *...  \n\n\n";
        assert_eq!(BoardFile::parse(untidy), BoardFile::parse("4x3/2\nS..*\n....\n*..."));
    }

    #[test]
    fn other_programs_boards_read_as_ours() {
        for (name, file) in [
            ("a.abf", &b"\x04\x03\x00\x02\x03\x00\x00\x02"[..]),
            ("a.txt", b"04 03 00 02 03 00 00 02\r\n"),
            ("a.txt", b"https://example.org/#/board?b=43&m=220\n"),
            ("a.csv", b"4x3/2;;;\n.;.;.;*\n.;.;.;.\n*;.;.;.\n;;;\n"),
            ("a.txt", b"####\n. . . *\n. . . .\n* . . .\n"),
        ] {
            assert_eq!(BoardFile::decode(name, file).map(|it| it.line()).as_deref(), Ok("...*/..../*..."), "{file:?}");
        }
        assert_eq!(BoardFile::from_line(&format!("?b=1&m=g{}", "0".repeat(16))).unwrap().mines, [0]);
        assert!(BoardFile::from_line("?b=1&m=g").unwrap_err().to_string().contains("17"));
        assert!(BoardFile::decode("a", b"\x89PNG\r\n\x1a\n").unwrap_err().to_string().contains("PNG"));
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
            ("...\n#..\n.*.", "b:2:1: this looks like a row"),
            ("#.*\n...", "b:1:1: this looks like a row"),
            ("3x2/1\n..*\n###", "b:3:1: this looks like a row"),
        ] {
            let message = BoardFile::parse(text).unwrap_err().within("b").to_string();
            assert!(message.starts_with(wanted), "{message}");
        }
    }
}
