//! Reads positions a line at a time, so that each can be answered as soon as it is whole.

use super::rows::{self, SizeHeader, check_size};
use crate::logic::{
    message::say,
    preset::PresetFile,
    problem::{Place, Problem, excerpt},
    rules::{Cell, Face, Grid, Rules},
    solver::Position,
};

const MARKS: &str = ".-*?_0123456789FfHhXx";

pub struct PositionText {
    /// Where the position's header stands in the text.
    pub place: Place,
    /// A size and holes, with the rest as for plain squares.
    pub grid: Grid,
    pub mines: u64,
    /// Any number or label is `Blank` here, until the rules say what it is.
    faces: Vec<Face>,
    clues: Vec<WrittenClue>,
    /// The line of totals, with its place.
    totals: Option<(Place, Vec<u32>)>,
    /// The first `x` or `X`, which many people write for a covered cell.
    pub first_exploded: Option<(Place, char)>,
    /// A comment that looks like a row, to be blamed if a row turns out to be missing.
    doubtful_comment: Option<Problem>,
}

struct WrittenClue {
    cell: Cell,
    place: (u32, u32),
    text: ClueText,
}

/// A million counts need no million strings.
enum ClueText {
    Count(u8),
    Other(Box<str>),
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

    /// Whether `text` begins with a position that could not be a board, or with a faulty one that has no mines.
    pub fn recognises(text: &str) -> bool {
        let mut reader = Self::new(1);
        let first = (1..).zip(text.lines()).find_map(|(number, line)| reader.push(number, line).transpose());
        let position = first.and_then(Result::ok).or(reader.partial.filter(|_| !text.contains('*')));
        position.is_some_and(|position| position.clues.iter().any(|it| !matches!(it.text, ClueText::Count(0))))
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
            Some(position)
                if position.faces.is_empty()
                    && position.totals.is_none()
                    && line.trim_start_matches(rows::is_separator).starts_with('=') =>
            {
                position.totals = Some(((number, 1), totals_in(number, line)?));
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
                    clues: Vec::new(),
                    totals: None,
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

impl Position {
    /// The first position in `text`, under the rules of `preset` at the size that its header gives.
    pub(crate) fn read_first(text: &str, preset: &PresetFile) -> Result<Self, Problem> {
        let mut reader = PositionReader::new(preset.layers.unwrap_or(1) as u32);
        let Some(read) = (1..).zip(text.lines()).find_map(|(number, line)| reader.push(number, line).transpose())
        else {
            return reader.finish().and(Err(say!("text-no-rows").into()));
        };
        let read = read?;
        let rules = preset.rules_on(&read.grid, read.mines).map_err(|fault| Problem::at(read.place, fault.cause))?;
        read.under(&rules)
    }
}

fn totals_in(number: usize, line: &str) -> Result<Vec<u32>, Problem> {
    let words = line.split(|mark| rows::is_separator(mark) || mark == '=').filter(|word| !word.is_empty());
    let total =
        |word: &str| word.parse().map_err(|_| Problem::at((number, 1), say!("text-bad-total", found = excerpt(word))));
    words.map(total).collect()
}

impl PositionText {
    /// The position under `rules`, which must be for its grid.
    pub fn under(self, rules: &Rules) -> Result<Position, Problem> {
        let Self { mut faces, clues, totals, place, .. } = self;
        let is_dealt = faces.contains(&Face::Blank);
        for WrittenClue { cell, place, text } in clues {
            let text = match text {
                ClueText::Count(count) if rules.variant.has_plain_numbers() => {
                    faces[cell as usize] = Face::Open(count);
                    continue;
                }
                ClueText::Count(count) => count.to_string().into(),
                ClueText::Other(text) => text,
            };
            let unknown =
                || Problem::at((place.0 as usize, place.1 as usize), say!("text-bad-label", found = excerpt(&text)));
            faces[cell as usize] = rules.variant.face_with(&text).ok_or_else(unknown)?;
        }
        let (wanted, mut position) = (rules.variant.totals.len(), Position::showing(rules, faces));
        match totals {
            Some((_, totals)) if totals.len() == wanted => position.totals = totals,
            Some((place, totals)) => {
                return Err(Problem::at(place, say!("text-total-count", found = totals.len(), wanted = wanted)));
            }
            None if wanted > 0 && is_dealt => return Err(Problem::at(place, say!("text-no-totals", wanted = wanted))),
            None => {}
        }
        Ok(position)
    }

    fn push_clue(&mut self, (line, column): Place, text: &str) -> Face {
        let text = text
            .parse()
            .ok()
            .filter(|_| text.len() == 1 || text.starts_with(|first| ('1'..='9').contains(&first)))
            .map_or_else(|| ClueText::Other(text.into()), ClueText::Count);
        self.clues.push(WrittenClue { cell: self.faces.len() as Cell, place: (line as u32, column as u32), text });
        Face::Blank
    }

    fn push_row(&mut self, number: usize, line: &str) -> Result<(), Problem> {
        let before = self.faces.len();
        // With a separator between all cells, digits that stand together are one count.
        let mut is_in_label = false;
        let parts = line.split(|mark| {
            is_in_label = mark == '[' || (is_in_label && mark != ']');
            !is_in_label && rows::is_separator(mark)
        });
        let is_separated = parts.filter(|it| !it.is_empty()).count() == self.grid.width as usize;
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
                    let end = marks.find(|&(_, it)| it == ']').map(|(end, _)| end);
                    let label = end.map(|end| String::from_iter(line.chars().take(end - 1).skip(column)));
                    label.map(|label| self.push_clue((number, column), label.trim()))
                }
                _ => {
                    let mut digits = String::from(mark);
                    while let Some((_, digit)) = marks.next_if(|it| is_separated && it.0 == column + digits.len()) {
                        digits.push(digit);
                    }
                    digits.parse::<u32>().is_ok().then(|| self.push_clue((number, column), &digits))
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
            reader.push(number, line).map(|whole| {
                faces.extend(whole.into_iter().flat_map(|it| {
                    let rules = Rules::plain(it.grid.clone(), 0);
                    it.under(&rules).unwrap().faces
                }))
            })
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
