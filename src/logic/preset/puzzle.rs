//! Makes rules of a preset that has a `layout`.

use std::sync::Arc;

use super::{Fault, Goal, PresetFile, require};
use crate::logic::{
    formats::check_size,
    message::say,
    puzzle::Layout,
    rules::{Cell, FirstClick, Guessing, Rules},
};

impl PresetFile {
    /// A layout that breaks a law is refused at the row where that begins.
    pub(super) fn puzzle_rules(&self, rows: &[String]) -> Result<Rules, Fault> {
        let rules = self.rules_of_layout(&Layout::read(rows)?)?;
        let Some((law, cells)) = rules.breach_of_puzzle() else { return Ok(rules) };
        let row = cells.iter().min().map_or(0, |&cell| rules.grid().position(cell).1);
        Err(Fault::new("layout", say!("layout-breaks-law", law = rules.law_sentence(law))).at_item(row as usize))
    }

    /// The rules of a puzzle with this layout, whether or not it obeys the laws.
    pub fn rules_of_layout(&self, layout: &Layout) -> Result<Rules, Fault> {
        let (deal, layers, rows) = (layout.deal(), self.layers.unwrap_or(1), u64::from(layout.row_count()));
        require(layers > 0 && rows.is_multiple_of(layers), "layers", say!("layout-layers", count = rows))?;
        check_size(layout.width.into(), rows / layers, layers).map_err(|cause| Fault::new("layout", cause))?;
        let width = u64::from(layout.width) / self.grid.cells_per_repeat();
        let mines = deal.mines.len() as u64;
        for (field, written, found) in
            [("width", self.width, width), ("height", self.height, rows / layers), ("mines", self.mines, mines)]
        {
            require(written.is_none_or(|it| it == found), field, say!("layout-differs", field = field, found = found))?;
        }
        for (field, is_set) in [("shape", self.shape.is_some()), ("density", self.density.is_some())] {
            require(!is_set, field, say!("preset-either", first = "layout", second = field))?;
        }
        require(!self.guessing.moves_mines(), "guessing", say!("layout-mines-stay"))?;
        require(self.goal == Goal::Clear, "goal", say!("layout-for-walker"))?;
        let outline = layout.outline(layers as u32);
        require(mines < outline.cell_count().into(), "layout", say!("text-no-safe-cell"))?;
        let silent = (!deal.silent.is_empty()).then_some(1.0);
        let file = Self { silent, reasoning: None, bbbv: None, guessing: Guessing::Allowed, ..self.clone() };
        let rules = file.checked(outline, mines, FirstClick::Given, Guessing::Allowed)?;
        Ok(Rules { puzzle: Some(Arc::new(deal)), ..rules })
    }

    /// These fields, less all that has no bearing on where a position's mines can be.
    pub fn for_analysis(self) -> Self {
        let (goal, clues, on_mine) = Default::default();
        Self { goal, clues, on_mine, time_limit: None, marks: None, ..self.without_board() }
    }

    /// These fields, less all that says how large the board is and where its mines lie.
    pub fn without_board(self) -> Self {
        Self {
            layout: None,
            width: None,
            height: None,
            shape: None,
            mines: None,
            density: None,
            silent: None,
            first_click: FirstClick::default(),
            guessing: Guessing::default(),
            reasoning: None,
            bbbv: None,
            ..self
        }
    }
}

impl Rules {
    /// The first law that a puzzle's own mines break, with the cells to blame.
    pub(crate) fn breach_of_puzzle(&self) -> Option<(usize, Vec<Cell>)> {
        let mined = self.puzzle.as_ref()?.mined(self.grid().span());
        let law = self.broken_law(&mined)?;
        let breaches = self.breaches(&Vec::from_iter(mined.into_iter().map(Some))).into_iter();
        Some((law, breaches.filter(|(broken, _)| *broken == law).flat_map(|(_, cells)| cells).collect()))
    }
}
