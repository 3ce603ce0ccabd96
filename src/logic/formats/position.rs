//! Reads positions a line at a time, so that each can be answered as soon as it is whole.

use super::rows::{self, SizeHeader, check_size};
use crate::logic::{
    message::say,
    problem::{Place, Problem},
    rules::{Face, Grid},
};

const MARKS: &str = ".-*?_0123456789FfHhXx";

pub struct PositionText {
    /// Where the position's header stands in the text.
    pub place: Place,
    /// A size and holes, with the rest as for plain squares.
    pub grid: Grid,
    pub mines: u64,
    pub faces: Vec<Face>,
    /// The first `x` or `X`, which many people write for a covered cell.
    pub first_exploded: Option<(Place, char)>,
    /// A comment that looks like a row, to be blamed if a row turns out to be missing.
    doubtful_comment: Option<Problem>,
}

pub struct PositionReader {
    layers: u32,
    partial: Option<PositionText>,
    /// The last header was a `.mine` file's, whose writer may sign it under the rows.
    allows_trailer: bool,
}

impl PositionReader {
    pub fn new(layers: u32) -> Self {
        Self { layers, partial: None, allows_trailer: false }
    }

    /// Whether `text` begins with a position that could not be a board.
    pub fn recognises(text: &str) -> bool {
        let mut reader = Self::new(1);
        let first = (1..).zip(text.lines()).find_map(|(number, line)| reader.push(number, line).transpose());
        matches!(first, Some(Ok(position)) if position.faces.iter().any(|face| matches!(face, Face::Open(1..))))
    }

    /// Takes line `number`, and gives the position that it completes.
    pub fn push(&mut self, number: usize, line: &str) -> Result<Option<PositionText>, Problem> {
        if let Some(column) = line.chars().position(|mark| mark == char::REPLACEMENT_CHARACTER)
            && !rows::is_comment(line)
        {
            return Err(Problem::at((number, column + 1), say!("file-not-unicode")));
        }
        match &mut self.partial {
            _ if rows::is_blank(line) => self.finish()?,
            Some(position) if rows::is_comment(line) => {
                let complaint = rows::row_taken_for_comment(number, line, position.grid.width as usize, MARKS);
                position.doubtful_comment = position.doubtful_comment.take().or(complaint);
            }
            Some(position) => position.push_row(number, line)?,
            None if rows::is_comment(line) || (self.allows_trailer && line.starts_with("Game created")) => {}
            None => {
                let at_header = |cause| Problem::at((number, 1), cause);
                let SizeHeader { width, height, mines } = SizeHeader::parse(line).map_err(at_header)?;
                check_size(width.into(), height.into(), self.layers.into()).map_err(at_header)?;
                self.allows_trailer = !line.contains('/');
                self.partial = Some(PositionText {
                    place: (number, 1),
                    grid: Grid { layers: self.layers, ..Grid::square(width, height) },
                    mines,
                    faces: Vec::new(),
                    first_exploded: None,
                    doubtful_comment: None,
                });
            }
        }
        let mut whole = self.partial.take_if(|position| position.faces.len() == position.grid.span() as usize);
        if let Some(position) = &mut whole {
            position.grid.forget_holes_if_none();
        }
        Ok(whole)
    }

    /// Checks that no position is unfinished, at a blank line or the end of the input.
    pub fn finish(&self) -> Result<(), Problem> {
        let Some(PositionText { place, grid, faces, doubtful_comment, .. }) = &self.partial else { return Ok(()) };
        let cause = say!("text-row-count", found = faces.len() / grid.width as usize, wanted = grid.rows());
        Err(doubtful_comment.clone().unwrap_or(Problem::at(*place, cause)))
    }
}

impl PositionText {
    fn push_row(&mut self, number: usize, line: &str) -> Result<(), Problem> {
        let before = self.faces.len();
        // With a separator between all cells, digits that stand together are one count.
        let is_separated =
            line.split(rows::is_separator).filter(|it| !it.is_empty()).count() == self.grid.width as usize;
        let mut marks = rows::marks(line).peekable();
        while let Some((column, mark)) = marks.next() {
            let face = match mark.to_ascii_uppercase() {
                '.' | '-' | '*' | 'H' => Some(Face::Covered),
                'F' => Some(Face::Flag),
                '?' => Some(Face::Question),
                '_' => Some(Face::Blank),
                'X' => {
                    self.first_exploded.get_or_insert(((number, column), mark));
                    Some(Face::Exploded)
                }
                '[' => {
                    let digits: String = marks.by_ref().map(|(_, it)| it).take_while(|&it| it != ']').collect();
                    digits.parse().ok().map(Face::Open)
                }
                _ => {
                    let mut digits = String::from(mark);
                    while let Some((_, digit)) = marks.next_if(|it| is_separated && it.0 == column + digits.len()) {
                        digits.push(digit);
                    }
                    digits.parse().ok().map(Face::Open)
                }
            };
            let unknown = || Problem::at((number, column), say!("text-bad-position-mark", found = mark));
            self.faces.push(face.ok_or_else(unknown)?);
            self.grid.holes.push(mark == '-');
        }
        rows::check_length(number, line, self.faces.len() - before, self.grid.width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faces(text: &str) -> Result<Vec<Face>, String> {
        let (mut reader, mut faces) = (PositionReader::new(1), Vec::new());
        let read = (1..).zip(text.lines()).try_for_each(|(number, line)| {
            reader.push(number, line).map(|whole| faces.extend(whole.into_iter().flat_map(|it| it.faces)))
        });
        read.and_then(|()| reader.finish()).map(|()| faces).map_err(|problem| problem.within("p").to_string())
    }

    #[test]
    fn a_position_reads_the_same_however_its_cells_are_parted() {
        let clean = faces("3x2/2\n0[12].\nF.1").unwrap();
        for text in [
            "3x2x2\n0[12]H\nFH1\n\nGame created by somebody",
            "3x2/2\n0 12 .\nF  . 1",
            "3x2/2,,\n0,12,.\nF,.,1\n,,",
            "3x2/2\n0\t[12]\t.\n| F | . | 1 |",
            "3x2/2\n0[12].\n###\nF.1",
        ] {
            assert_eq!(faces(text).as_ref(), Ok(&clean), "{text}");
        }
    }

    #[test]
    fn a_row_that_begins_like_a_comment_is_named() {
        assert!(faces("3x2/1\n01#\n#11").unwrap_err().starts_with("p:2:3: `#` is no cell"));
        assert!(faces("3x2/1\n011\n#11").unwrap_err().starts_with("p:3:1: this looks like a row"));
    }
}
