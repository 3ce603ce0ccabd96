//! Invented rules: what a number says, the laws that the mines obey, and the totals that show.
//!
//! Only this module knows one kind of number or law from another. To the solver they are all [`Condition`]s, and to the
//! screen they are labels, tints and [`Statement`]s.

mod checks;
mod citing;
mod condition;
mod diagram;
mod fields;
mod groups;
mod laws;
mod numbers;
mod sketches;
mod statements;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod writing;

use std::sync::{Arc, OnceLock};

use self::numbers::Numbers;
pub use self::{
    checks::{MAX_TOTALS, MAX_VARIANT_CELLS},
    condition::{Condition, Reader, Source, Test},
    diagram::{DEAD, Diagram, END, Node},
    fields::{Counts, Law, Shown, TotalField, VariantFields},
    numbers::Label,
    sketches::{Sketch, SketchMark},
    statements::{Statement, Topic},
    writing::Writing,
};
use crate::logic::{
    formats::parse_color,
    preset::Fault,
    rules::{Cell, Face, Line, Rules, Topology},
};

/// The default is plain Minesweeper.
#[derive(Debug, Default)]
pub struct Variant {
    pub fields: VariantFields,
    /// `None` where a number is the plain count of mines.
    numbers: Option<Numbers>,
    pub totals: Vec<Total>,
    /// They are made when first needed, since most presets are read and never played.
    law_conditions: OnceLock<Vec<Arc<Condition>>>,
}

/// Cells whose count of mines shows from the deal on.
#[derive(Debug)]
pub struct Total {
    /// In ascending order.
    pub cells: Vec<Cell>,
    pub place: TotalPlace,
    /// The cell that its figure stands on, and how many earlier figures do. `None` where that stands at the edge.
    pub badge: Option<(Cell, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TotalPlace {
    /// Before the row or the column that begins at this index, which may be a hole.
    Line(Line, Cell),
    /// Before the first of these cells, in line with the second. A line of one cell has it twice.
    Before([Cell; 2]),
    /// Among its cells, which have this colour.
    Region([u8; 3]),
}

/// How a cell differs from the others under the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tint {
    /// A mine there does not count as 1.
    pub is_weighted: bool,
    /// What it counts as, where the weighted cells differ in that.
    pub figure: Option<i32>,
    /// A law that holds only on some cells holds there.
    pub is_singled_out: bool,
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.fields == other.fields
    }
}

impl Variant {
    pub fn new(fields: VariantFields, topology: &Topology, mines: u32) -> Result<Self, Fault> {
        let grid = topology.grid();
        checks::check(&fields, grid)?;
        let is_plain = fields.counts == Counts::Sum && fields.weights.is_none() && fields.shown == Shown::Exact;
        let numbers = (!is_plain).then(|| Numbers::new(&fields, topology, mines));
        let numbers = numbers.transpose().map_err(|(field, cause)| Fault::new(field, cause))?;
        let lines = |line: Line| {
            let first = move |index: u32| match line {
                Line::Row => index * grid.width,
                Line::Column => index / grid.width * grid.width * grid.height + index % grid.width,
            };
            let total = move |(index, places): (u32, Vec<Option<Cell>>)| Total {
                cells: places.into_iter().flatten().collect(),
                place: TotalPlace::Line(line, first(index)),
                badge: None,
            };
            (0..).zip(grid.lines(line)).map(total).collect()
        };
        let listed = |points: &[(u32, u32)], place: &dyn Fn(&[Cell]) -> TotalPlace| {
            let mut cells: Vec<_> = points.iter().filter_map(|&(x, y)| grid.cell(x, y)).collect();
            let place = place(&cells);
            cells.sort_unstable();
            vec![Total { cells, place, badge: None }]
        };
        let totals = fields.totals.iter().flat_map(|total| match total {
            TotalField::Rows => lines(Line::Row),
            TotalField::Columns => lines(Line::Column),
            TotalField::Region { cells, color } => {
                listed(cells, &|_| TotalPlace::Region(parse_color(color).unwrap_or_default()))
            }
            TotalField::Line { cells } => {
                listed(cells, &|cells| TotalPlace::Before([cells[0], cells[1 % cells.len()]]))
            }
        });
        let (mut totals, mut badges) =
            (Vec::from_iter(totals), vec![0; if fields.totals.is_empty() { 0 } else { grid.span() as usize }]);
        // The columns of tiles lie over one another, so their figures would at the edge too.
        let is_at_edge = |total: &Total| match total.place {
            TotalPlace::Line(line, _) => line == Line::Row || grid.patch().is_none(),
            TotalPlace::Before(_) => true,
            TotalPlace::Region(_) => false,
        };
        for total in totals.iter_mut().filter(|total| !is_at_edge(total)) {
            let free = total.cells.iter().min_by_key(|&&cell| badges[cell as usize]);
            total.badge = free.map(|&cell| (cell, badges[cell as usize]));
            free.into_iter().for_each(|&cell| badges[cell as usize] += 1);
        }
        Ok(Self { totals, fields, numbers, ..Self::default() })
    }

    /// Whether no field of a variant is set.
    pub fn is_plain(&self) -> bool {
        self.fields == VariantFields::default()
    }

    /// Whether a position can say more than plain numbers do, so that the general solver must read it.
    pub fn has_conditions(&self) -> bool {
        self.numbers.is_some() || !self.fields.laws.is_empty() || !self.totals.is_empty()
    }

    /// Whether a number is the plain count of the mines among its neighbours.
    pub fn has_plain_numbers(&self) -> bool {
        self.numbers.is_none()
    }

    /// How many of so many safe cells show no number.
    pub fn silent_among(&self, safe_cells: u32) -> usize {
        (self.fields.silent.unwrap_or(0.0) * f64::from(safe_cells) + 1e-9) as usize
    }

    pub fn label_text(&self, label: Label) -> Option<&Arc<str>> {
        self.numbers.as_ref()?.text(label)
    }

    /// Every face that a number can have, where no cell counts more than `most` others.
    pub fn all_faces(&self, most: u32) -> Vec<Face> {
        match &self.numbers {
            Some(numbers) => numbers.all_labels().map(Face::Label).collect(),
            None => (0..=most as u8).map(Face::Open).collect(),
        }
    }

    /// The face of an open cell that shows `text`, if any can.
    pub fn face_with(&self, text: &str) -> Option<Face> {
        match &self.numbers {
            Some(numbers) => {
                numbers.label_with(text).or_else(|| numbers.label_with(&text.replace('−', "-"))).map(Face::Label)
            }
            None => text.parse().ok().map(Face::Open),
        }
    }

    /// The text of a face that has a number or a label.
    pub fn text_of(&self, face: Face) -> Option<String> {
        match face {
            Face::Open(count) => Some(count.to_string()),
            Face::Label(label) => self.label_text(label).map(|text| text.to_string()),
            _ => None,
        }
    }
}

impl Rules {
    pub(crate) fn law_conditions(&self) -> &[Arc<Condition>] {
        self.variant.law_conditions.get_or_init(|| {
            let laws = self.variant.fields.laws.iter().enumerate();
            laws.flat_map(|(index, law)| laws::conditions(index, law, self.grid())).map(Arc::new).collect()
        })
    }

    /// The conditions of totals that show these counts.
    pub(crate) fn total_conditions(&self, counts: &[u32]) -> impl Iterator<Item = Arc<Condition>> {
        self.variant.totals.iter().zip(counts).enumerate().map(|(index, (total, &count))| {
            Condition::new(Source::Total(index), total.cells.clone(), Test::Count(count as i32)).into()
        })
    }

    pub(crate) fn counter_condition(&self) -> Arc<Condition> {
        Condition::new(Source::Counter, self.grid().cells().collect(), Test::Count(self.mines as i32)).into()
    }

    /// What `face` in `cell` says of the mines. `None` for a face without a number.
    pub(crate) fn clue_condition(&self, cell: Cell, face: Face) -> Option<Condition> {
        match (face, &self.variant.numbers) {
            (Face::Label(label), Some(numbers)) => Some(numbers.condition(&self.topology, cell, label)),
            (Face::Open(count), None) => Some(Condition::new(
                Source::Clue(cell),
                self.topology.around(cell).collect(),
                Test::Count(count.into()),
            )),
            _ => None,
        }
    }

    /// The cells that the number in `cell` counts, where the player takes those that `is_mine` for mines.
    pub(crate) fn counted_cells(&self, cell: Cell, is_mine: impl Fn(Cell) -> bool) -> Vec<Cell> {
        match &self.variant.numbers {
            Some(numbers) => numbers.in_view(&self.topology, cell, is_mine),
            None => self.topology.around(cell).collect(),
        }
    }

    /// Whether `face` in `cell`, with the cells that are `known`, says that all its other neighbours are safe.
    pub(crate) fn clears_neighbours(&self, cell: Cell, face: Face, known: impl Fn(Cell) -> Option<bool>) -> bool {
        let Some(condition) = self.clue_condition(cell, face) else { return false };
        let (mut all, mut decided) = (vec![None; self.grid().span() as usize], Vec::new());
        condition.cells.iter().for_each(|&other| all[other as usize] = known(other));
        condition.infer(&all, &mut decided)
            && self.topology.around(cell).all(|other| known(other).is_some() || decided.contains(&(other, false)))
    }

    /// Whether a number counts just the cells that it is seen to touch.
    pub(crate) fn is_self_evident(&self) -> bool {
        self.grid().is_self_evident() && self.variant.has_plain_numbers()
    }

    /// Whether the rules read the same with rows and columns swapped on screen.
    pub(crate) fn can_turn(&self) -> bool {
        self.grid().can_turn() && !self.variant.has_conditions()
    }

    /// What a mine in `cell` counts as, unless that is 1.
    pub(crate) fn weight(&self, cell: Cell) -> Option<i32> {
        self.variant.numbers.as_ref().map(|numbers| numbers.weight(&self.topology, cell)).filter(|&it| it != 1)
    }

    pub(crate) fn tint(&self, cell: Cell) -> Tint {
        let is_singled_out = |law: &Law| matches!(law, Law::EachMine { on: on @ Some(_), .. } if laws::applies_on(on, self.grid(), cell));
        let weight = self.weight(cell);
        Tint {
            is_weighted: weight.is_some(),
            figure: weight
                .filter(|_| self.variant.numbers.as_ref().is_some_and(|numbers| numbers.unusual_weights.len() > 1)),
            is_singled_out: self.variant.fields.laws.iter().any(is_singled_out),
        }
    }

    /// The index of a law that these mines break, if any. `mined` has an entry for each cell.
    pub(crate) fn broken_law(&self, mined: &[bool]) -> Option<usize> {
        self.law_conditions().iter().find(|it| !it.is_met(|cell| mined[cell as usize])).and_then(|it| match it.source {
            Source::Law(index) => Some(index),
            _ => None,
        })
    }

    /// The index of a law that wants pairs, or groups of such sizes, as the number of mines cannot be split into. A
    /// search would take long to show that.
    pub(crate) fn indivisible_law(&self) -> Option<usize> {
        self.variant.fields.laws.iter().position(|law| match law {
            Law::EachMine { among, has, on: None } if has.iter().all(|count| count % 2 == 1) => {
                self.mines % 2 == 1 && !laws::topology_with(self.grid(), among).is_lopsided()
            }
            Law::Groups { of, size: Some(sizes), .. } => {
                let members = if *of == fields::Members::Mines { self.mines } else { self.safe_cells() };
                let least = sizes.iter().copied().min().unwrap_or(1);
                (2..=least).any(|part| members % part != 0 && sizes.iter().all(|size| size % part == 0))
            }
            _ => false,
        })
    }

    /// Each place where the cells that are `known` break a law already: the law's index, and the cells to blame.
    pub(crate) fn breaches(&self, known: &[Option<bool>]) -> Vec<(usize, Vec<Cell>)> {
        let breach = |condition: &Arc<Condition>| {
            let (Source::Law(index), false) = (condition.source, condition.infer(known, &mut Vec::new())) else {
                return None;
            };
            let mut cells = Vec::new();
            condition.blame(&|cell| known[cell as usize], &mut cells);
            Some((index, cells))
        };
        self.law_conditions().iter().filter_map(breach).collect()
    }
}
