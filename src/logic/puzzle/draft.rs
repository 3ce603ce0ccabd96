//! A puzzle while it is being made, when it may break its laws or have no solution.

use super::{Layout, LayoutMark};
use crate::logic::{
    formats::ron,
    message::say,
    preset::{Fault, PresetFile, TilingField, WrapOnly, require},
    rules::{Cell, Grid, Rules},
    variant::TotalField,
};

pub const MAX_DRAFT_CELLS: u32 = 2_500;
/// The side of a new draft, where the board that it takes its rules from is too large.
const USUAL_SIDE: u32 = 12;
pub const REGION_COLORS: [&str; 6] = ["#e8a33d", "#4f9de0", "#5cb86b", "#d9609c", "#9273d6", "#d9534f"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Mine,
    Open,
    Silent,
    Hole,
    /// With an index into [`REGION_COLORS`].
    Region(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// All but the board.
    pub file: PresetFile,
    pub layout: Layout,
}

impl Draft {
    /// A copy of the puzzle that has these rules, or else a board without mines under them.
    pub fn of(rules: &Rules, name: String) -> Self {
        let file = PresetFile { name, ..PresetFile::of(rules) };
        let layout = Layout::of(rules.grid(), &rules.puzzle.as_deref().cloned().unwrap_or_default());
        if rules.puzzle.is_some() {
            return Self { file: file.without_board(), layout };
        }
        let mut draft = Self { file: file.for_analysis(), layout };
        if rules.grid().span() > MAX_DRAFT_CELLS {
            draft.resize(USUAL_SIDE.next_multiple_of(draft.width_step()), USUAL_SIDE);
        }
        draft
    }

    /// Reads what [`puzzle_file`](Self::puzzle_file) gave. `None` for any other text.
    pub fn read(text: &str) -> Option<Self> {
        let file: PresetFile = ron::parse(text).ok()?;
        let (layout, layers) = (Layout::read(file.layout.as_ref()?).ok()?, file.layers.or(Some(1)));
        Some(Self { layout, file: PresetFile { layers, ..file.without_board() } })
    }

    pub fn puzzle_file(&self) -> PresetFile {
        PresetFile { layout: Some(self.layout.rows()), ..self.file.clone() }
    }

    /// Whether the two differ only in what the editor can change.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, theirs] = [self, other].map(|draft| {
            let (name, author, description, totals) = Default::default();
            PresetFile { name, author, description, totals, layers: Some(draft.layers().into()), ..draft.file.clone() }
        });
        own == theirs
    }

    /// Its rules, whether or not its mines obey the laws.
    pub fn rules(&self) -> Result<Rules, Fault> {
        PresetFile { name: "-".into(), ..self.file.clone() }.rules_of_layout(&self.layout)
    }

    /// Its rules on a board without holes, on which every place can be painted.
    pub fn canvas_rules(&self) -> Result<Rules, Fault> {
        let span = self.layout.marks.len() as u32;
        require(span <= MAX_DRAFT_CELLS, "layout", say!("editor-too-large", limit = MAX_DRAFT_CELLS))?;
        let grid = Grid { layers: self.layers(), ..Grid::square(self.layout.width, self.height()) };
        require(grid.span() == span, "layers", say!("layout-layers", count = self.layout.row_count()))?;
        let silent = self.layout.marks.iter().any(|mark| mark.is_silent()).then_some(1.0);
        let file = PresetFile { name: "-".into(), silent, ..self.file.clone().for_analysis() };
        file.rules_on(&grid, self.layout.deal().mines.len() as u64).or_else(|_| file.rules_on(&grid, 0))
    }

    pub fn layers(&self) -> u32 {
        self.file.layers.unwrap_or(1).clamp(1, MAX_DRAFT_CELLS.into()) as u32
    }

    /// The rows of one layer.
    pub fn height(&self) -> u32 {
        self.layout.row_count() / self.layers()
    }

    /// How many cells its width grows by.
    pub fn width_step(&self) -> u32 {
        self.file.grid.cells_per_repeat() as u32
    }

    /// Hexagons can wrap from the bottom to the top only with an even number of rows.
    pub fn height_step(&self) -> u32 {
        let wraps = self.file.wrap || self.file.wrap_only == Some(WrapOnly::Vertical);
        1 + u32::from(wraps && self.file.grid == TilingField::Hex)
    }

    /// Keeps what fits, from the top left of each layer.
    pub fn resize(&mut self, width: u32, height: u32) {
        let (old, old_height) = (self.layout.clone(), self.height());
        let mark = |cell: Cell| {
            let (x, y, layer) = (cell % width, cell / width % height, cell / width / height);
            let is_kept = x < old.width && y < old_height;
            if is_kept { old.marks[((layer * old_height + y) * old.width + x) as usize] } else { LayoutMark::SAFE }
        };
        self.layout = Layout { width, marks: (0..width * height * self.layers()).map(mark).collect() };
        self.move_cells_of_totals(|(x, y)| {
            (x < width && y % old_height < height).then(|| (x, y / old_height * height + y % old_height))
        });
    }

    /// Moves or drops each cell that a total lists, and drops the totals that then have none.
    fn move_cells_of_totals(&mut self, moved: impl Fn((u32, u32)) -> Option<(u32, u32)>) {
        self.file.totals.retain_mut(|total| {
            let (TotalField::Region { cells, .. } | TotalField::Line { cells }) = total else { return true };
            *cells = cells.iter().copied().filter_map(&moved).collect();
            !cells.is_empty()
        });
    }

    fn point(&self, cell: Cell) -> (u32, u32) {
        (cell % self.layout.width, cell / self.layout.width)
    }

    /// Whether anything shows as it begins.
    pub fn has_clues(&self) -> bool {
        !self.file.totals.is_empty() || self.layout.marks.iter().any(|mark| mark.is_open())
    }

    pub fn has(&self, cell: Cell, brush: Brush) -> bool {
        let mark = self.layout.marks[cell as usize];
        match brush {
            Brush::Mine => mark == LayoutMark::Mine,
            Brush::Open => mark.is_open(),
            Brush::Silent => mark.is_silent(),
            Brush::Hole => mark == LayoutMark::Hole,
            Brush::Region(index) => self.file.totals.iter().any(|total| {
                let TotalField::Region { cells, color } = total else { return false };
                color == REGION_COLORS[index] && cells.contains(&self.point(cell))
            }),
        }
    }

    /// Gives a cell what the brush paints, or with `false` takes that away.
    pub fn paint(&mut self, cell: Cell, brush: Brush, is_on: bool) {
        let (mark, point) = (self.layout.marks[cell as usize], self.point(cell));
        if self.has(cell, brush) == is_on {
            return;
        }
        self.layout.marks[cell as usize] = match brush {
            Brush::Mine | Brush::Hole if !is_on => LayoutMark::SAFE,
            Brush::Mine => LayoutMark::Mine,
            Brush::Hole => {
                self.leave_totals(cell);
                LayoutMark::Hole
            }
            Brush::Open => LayoutMark::Safe { is_open: is_on, is_silent: mark.is_silent() },
            Brush::Silent => LayoutMark::Safe { is_open: mark.is_open(), is_silent: is_on },
            Brush::Region(_) if mark == LayoutMark::Hole => mark,
            Brush::Region(index) => return self.toggle_region(point, REGION_COLORS[index], is_on),
        };
    }

    fn toggle_region(&mut self, point: (u32, u32), wanted: &str, is_on: bool) {
        let mut regions = self.file.totals.iter_mut().filter_map(|total| match total {
            TotalField::Region { cells, color } if color == wanted => Some(cells),
            _ => None,
        });
        if !is_on {
            regions.for_each(|cells| cells.retain(|&other| other != point));
        } else if let Some(cells) = regions.next() {
            cells.push(point);
            cells.sort_by_key(|&(x, y)| (y, x));
        } else {
            self.file.totals.push(TotalField::Region { cells: vec![point], color: wanted.into() });
        }
        self.move_cells_of_totals(Some);
    }

    fn leave_totals(&mut self, cell: Cell) {
        let point = self.point(cell);
        self.move_cells_of_totals(|other| (other != point).then_some(other));
    }

    /// Makes a cell safe and covered. One that is so already leaves its regions and lines.
    pub fn erase(&mut self, cell: Cell) {
        if std::mem::replace(&mut self.layout.marks[cell as usize], LayoutMark::SAFE) == LayoutMark::SAFE {
            self.leave_totals(cell);
        }
    }

    /// Adds the totals of the rows or of the columns, or takes them away.
    pub fn toggle_total(&mut self, total: TotalField) {
        match self.file.totals.iter().position(|it| *it == total) {
            Some(index) => _ = self.file.totals.remove(index),
            None => self.file.totals.insert(0, total),
        }
    }
}
