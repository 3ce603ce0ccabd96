//! The rows of a puzzle's `layout`.

use crate::logic::{
    message::say,
    preset::{Fault, require},
    rules::{Cell, Deal, Grid},
    variant::MAX_VARIANT_CELLS,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutMark {
    Hole,
    Mine,
    Safe { is_open: bool, is_silent: bool },
}

const MARKS: [(char, LayoutMark); 6] = [
    ('*', LayoutMark::Mine),
    ('.', LayoutMark::SAFE),
    ('o', LayoutMark::Safe { is_open: true, is_silent: false }),
    ('?', LayoutMark::Safe { is_open: false, is_silent: true }),
    ('_', LayoutMark::Safe { is_open: true, is_silent: true }),
    ('-', LayoutMark::Hole),
];

impl LayoutMark {
    pub const SAFE: Self = Self::Safe { is_open: false, is_silent: false };

    pub fn is_open(self) -> bool {
        matches!(self, Self::Safe { is_open: true, .. })
    }

    pub fn is_silent(self) -> bool {
        matches!(self, Self::Safe { is_silent: true, .. })
    }

    pub fn char(self) -> char {
        MARKS.iter().find(|(_, mark)| *mark == self).map_or('-', |&(written, _)| written)
    }
}

/// It has at least one mark, and whole rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub width: u32,
    /// Row after row, layer after layer.
    pub marks: Vec<LayoutMark>,
}

impl Layout {
    /// Spaces are passed over, so that rows of hexagons can be written shifted.
    pub fn read(rows: &[String]) -> Result<Self, Fault> {
        let mut layout = Self { width: 0, marks: Vec::new() };
        for (index, row) in rows.iter().enumerate() {
            let (before, at_row) = (layout.marks.len(), |cause| Fault::new("layout", cause).at_item(index));
            for found in row.chars().filter(|it| !it.is_whitespace()) {
                let known = MARKS.iter().find(|(written, _)| *written == found);
                layout.marks.push(
                    known.ok_or_else(|| at_row(say!("layout-mark", found = found.escape_debug().to_string())))?.1,
                );
                if layout.marks.len() > MAX_VARIANT_CELLS as usize {
                    return Err(at_row(say!("layout-too-large", limit = MAX_VARIANT_CELLS)));
                }
            }
            let found = (layout.marks.len() - before) as u32;
            if index == 0 {
                layout.width = found;
            } else if found != layout.width {
                return Err(at_row(say!("text-row-length", found = found, wanted = layout.width)));
            }
        }
        require(layout.width > 0, "layout", say!("rows-empty")).map(|()| layout)
    }

    pub fn of(grid: &Grid, deal: &Deal) -> Self {
        let mark = |cell: Cell| {
            let is_among = |cells: &[Cell]| cells.binary_search(&cell).is_ok();
            let is_open = deal.given.as_deref().is_some_and(is_among);
            if grid.is_hole(cell) {
                LayoutMark::Hole
            } else {
                LayoutMark::Safe { is_open, is_silent: is_among(&deal.silent) }
            }
        };
        let mut marks: Vec<_> = (0..grid.span()).map(mark).collect();
        deal.mines.iter().for_each(|&mine| marks[mine as usize] = LayoutMark::Mine);
        Self { width: grid.width, marks }
    }

    pub fn row_count(&self) -> u32 {
        self.marks.len() as u32 / self.width
    }

    pub fn rows(&self) -> Vec<String> {
        self.marks.chunks(self.width as usize).map(|row| row.iter().map(|mark| mark.char()).collect()).collect()
    }

    /// A grid of plain squares with its size and its holes. `layers` must divide its rows.
    pub fn outline(&self, layers: u32) -> Grid {
        let holes = self.marks.iter().map(|&mark| mark == LayoutMark::Hole).collect();
        let mut grid = Grid { layers, holes, ..Grid::square(self.width, self.row_count() / layers) };
        grid.forget_holes_if_none();
        grid
    }

    pub fn deal(&self) -> Deal {
        let cells = |wanted: fn(LayoutMark) -> bool| {
            (0..).zip(&self.marks).filter(|&(_, &mark)| wanted(mark)).map(|(cell, _)| cell).collect()
        };
        Deal {
            mines: cells(|mark| mark == LayoutMark::Mine),
            given: Some(cells(LayoutMark::is_open)),
            silent: cells(LayoutMark::is_silent),
        }
    }
}
