//! Making positions, and what the solver finds in them.

use std::fmt;

use super::{Error, Face, Point, Position, Rules};
use crate::logic::{
    autoplay, formats,
    message::say,
    preset::PresetFile,
    rules::Cell,
    solver::{self, MineChances},
};

impl Position {
    /// The position in which each cell shows `face(point)`, such as one that was read off another program's screen.
    /// A [`Face::Open`] stands for the label that reads as its number, where the rules have labels. For other labels and
    /// for totals there is [`from_text_under`](Self::from_text_under).
    ///
    /// # Errors
    ///
    /// If a cell shows what no cell can under `rules`.
    pub fn from_faces(rules: &Rules, mut face: impl FnMut(Point) -> Face) -> Result<Self, Error> {
        let (grid, variant) = (rules.grid(), &rules.variant);
        let mut faces = vec![Face::Covered; grid.span() as usize];
        for cell in grid.cells() {
            faces[cell as usize] = match face(Point::of(grid, cell)) {
                face if face.is_clue() => {
                    let text = variant.text_of(face).unwrap_or("?".into());
                    variant.face_with(&text).ok_or_else(|| Error::new(say!("text-bad-label", found = text)))?
                }
                face => face,
            };
        }
        Ok(Self::showing(rules, faces))
    }

    /// Reads the first position in a text as `surefoot solve` does, on a board of plain squares. A header such as
    /// `30x16/99` comes first, and then the rows, with `.` for a covered cell. [`Display`](fmt::Display) writes this
    /// format.
    ///
    /// # Errors
    ///
    /// If the text does not begin with a whole position.
    pub fn from_text(text: &str) -> Result<Self, Error> {
        Self::read(&PresetFile::of_plain_squares(), text)
    }

    /// As [`from_text`](Self::from_text), with the grid, the numbers, the laws and the totals of `rules`. The size and
    /// the mines are the text's own.
    ///
    /// ```
    /// use surefoot::logic::{Position, Rules};
    ///
    /// let liar = Rules::from_ron(r#"(name: "Liar", width: 3, height: 1, mines: 1, shown: OffBy(1))"#)?;
    /// assert_eq!(Position::from_text_under(&liar, "3x1/1\n0..")?.analyse()?.safe_cells().count(), 1);
    /// # Ok::<(), surefoot::logic::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text does not begin with a whole position, or has a label or totals that the rules do not.
    pub fn from_text_under(rules: &Rules, text: &str) -> Result<Self, Error> {
        Self::read(&PresetFile::of(rules), text)
    }

    fn read(file: &PresetFile, text: &str) -> Result<Self, Error> {
        Self::read_first(text, file).map_err(Error::new)
    }

    /// The counts of mines that the rules' `totals` show, in their order. There are none before the deal.
    pub fn totals(&self) -> &[u32] {
        &self.totals
    }

    /// The rules that it is seen under.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// What shows at `point`. `None` where that is no cell.
    pub fn face(&self, point: Point) -> Option<Face> {
        self.rules.grid().cell(point.x, point.y).map(|cell| self.faces[cell as usize])
    }

    /// Works out the chance of a mine in every cell, with all layouts that fit taken as equally likely. Flags count
    /// for nothing, since they may be wrong. The work is bounded, and the result is the same on any machine.
    ///
    /// # Errors
    ///
    /// If no layout of mines fits the position.
    pub fn analyse(&self) -> Result<Analysis, Error> {
        let chances = solver::analyse(self).map_err(|_| Error::new(say!("solve-contradiction")))?;
        Ok(Analysis { position: self.clone(), chances })
    }

    /// Makes the window's hint, and counts its pages. It is here for `benches/`, and is no stable interface.
    #[cfg(feature = "unstable")]
    #[doc(hidden)]
    pub fn hint_pages(&self) -> usize {
        crate::logic::hints::hint(&self.rules, self, None).len()
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&formats::position_text(&self.rules, &self.totals, |cell| self.faces[cell as usize]))
    }
}

/// What the solver finds in a [`Position`]: the certain cells, the odds of the rest, and the cell to open.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    position: Position,
    chances: MineChances,
}

impl Analysis {
    /// The covered cells that are proven safe, row after row. For a walker, only those within reach.
    pub fn safe_cells(&self) -> impl Iterator<Item = Point> {
        self.chances.safe(&self.position).map(|cell| self.point(cell))
    }

    /// The covered cells that are proven to be mines, row after row.
    pub fn mines(&self) -> impl Iterator<Item = Point> {
        self.chances.mines(&self.position).map(|cell| self.point(cell))
    }

    /// The chance of a mine at `point`. Exactly 0 and exactly 1 are proven. `None` where `point` is no cell.
    pub fn chance(&self, point: Point) -> Option<f64> {
        self.position.rules.grid().cell(point.x, point.y).map(|cell| self.chances.chance(cell))
    }

    /// Whether the position could be counted in full. If not, the chances are estimates and some certain cells may
    /// have been missed, but what is given as proven still is.
    pub fn is_exact(&self) -> bool {
        self.chances.exact
    }

    /// The cell that the auto-player would open: a safe one, or else its best guess, which is not always the safest.
    /// A later release may guess better. `None` where only mines are left to open.
    pub fn best_cell(&self) -> Option<Point> {
        autoplay::next_move(&self.position.rules, &self.position, &self.chances).map(|cell| self.point(cell))
    }

    fn point(&self, cell: Cell) -> Point {
        Point::of(self.position.rules.grid(), cell)
    }
}
