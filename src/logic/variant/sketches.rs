//! Small pictures of the rules: a few cells of the board itself, filled in as an example.

use std::{cmp::Ordering, collections::BTreeMap, sync::Arc};

use super::{
    Reader, Source, Tint,
    diagram::DEAD,
    fields::{Counts, Law, Members},
    laws::{forms, place_form, topology_with},
};
use crate::logic::{
    rules::{Cell, Grid, Rules, Topology},
    work::Allowance,
};

/// A sketch that would reach further than this from its middle is left out.
const REACH: u32 = 5;
const LARGEST_GROUP: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub topology: Arc<Topology>,
    pub cells: Vec<(Cell, SketchMark, Tint)>,
    /// It shows what must not be.
    pub is_forbidden: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SketchMark {
    Mine,
    /// The mine that a law is about.
    Subject,
    Safe,
    Label(Arc<str>),
    Silent,
}

fn mark(is_mine: bool) -> SketchMark {
    if is_mine { SketchMark::Mine } else { SketchMark::Safe }
}

fn sketch(rules: &Rules, middle: Cell, marks: impl IntoIterator<Item = (Cell, SketchMark)>) -> Option<Sketch> {
    let (grid, marks) = (rules.grid(), BTreeMap::from_iter(marks));
    if marks.keys().any(|&cell| grid.distance(cell, middle) > REACH) {
        return None;
    }
    let cells = marks.into_iter().map(|(cell, mark)| (cell, mark, rules.tint(cell))).collect();
    Some(Sketch { topology: rules.topology.clone(), cells, is_forbidden: false })
}

fn from_the_middle(grid: &Grid) -> Vec<Cell> {
    let (mut cells, centre) = (Vec::from_iter(grid.cells()), grid.centre());
    cells.sort_by_cached_key(|&cell| grid.distance(cell, centre));
    cells
}

/// A number among three mines or so, with the label that it would show.
pub fn of_number(rules: &Rules) -> Option<Sketch> {
    let (grid, topology) = (rules.grid(), &rules.topology);
    let middle = grid.centre();
    let around: Vec<(Cell, bool)> = match rules.variant.fields.counts {
        Counts::Sight => {
            let up_to_mine =
                |(line, seen): (Vec<Cell>, usize)| (0..=seen).zip(line).map(move |(at, cell)| (cell, at == seen));
            grid.lines_from(middle).into_iter().zip([1, 1, 0, 1, 0, 1]).flat_map(up_to_mine).collect()
        }
        _ => {
            let cells = if grid.is_self_evident() {
                grid.ring(middle).into_iter().flatten().collect()
            } else {
                Vec::from_iter(topology.around(middle))
            };
            (0..).zip(cells).map(|(place, cell)| (cell, [0, 1, 4].contains(&place))).collect()
        }
    };
    let is_mine = |cell: Cell| around.contains(&(cell, true));
    let label = match &rules.variant.numbers {
        Some(numbers) => numbers.text(*numbers.labels_at(topology, middle, is_mine).last()?)?.clone(),
        None => around.iter().filter(|it| it.1).count().to_string().into(),
    };
    sketch(
        rules,
        middle,
        around.iter().map(|&(cell, is_mine)| (cell, mark(is_mine))).chain([(middle, SketchMark::Label(label))]),
    )
}

pub fn of_silence(rules: &Rules) -> Sketch {
    let cells = vec![(rules.grid().centre(), SketchMark::Silent, Tint::default())];
    Sketch { topology: rules.topology.clone(), cells, is_forbidden: false }
}

pub fn of_law(rules: &Rules, index: usize) -> Option<Sketch> {
    let grid = rules.grid();
    match &rules.variant.fields.laws[index] {
        Law::Never { pattern, .. } => {
            let form = forms(pattern, false, &grid.tiling).remove(0);
            let sketch_at = |first| {
                sketch(rules, first, place_form(grid, &form, first)?.into_iter().map(|(cell, it)| (cell, mark(it))))
            };
            from_the_middle(grid).into_iter().find_map(sketch_at).map(|sketch| Sketch { is_forbidden: true, ..sketch })
        }
        Law::EachMine { has, .. } => {
            let places = rules.law_conditions().iter().filter(|it| it.source == Source::Law(index));
            let place = places.min_by_key(|it| it.subject.map(|cell| grid.distance(cell, grid.centre())))?;
            let (subject, wanted) = (place.subject?, *has.iter().min()? as usize);
            let others = (0..)
                .zip(place.cells.iter().filter(|&&cell| cell != subject))
                .map(|(at, &cell)| (cell, mark(at < wanted)));
            sketch(rules, subject, others.chain([(subject, SketchMark::Subject)]))
        }
        Law::EachRow { .. } | Law::EachColumn { .. } => {
            let line = rules
                .law_conditions()
                .iter()
                .filter(|it| it.source == Source::Law(index))
                .max_by_key(|it| it.cells.len())?;
            let unknown = vec![None; grid.span() as usize];
            let Reader::Diagram(diagram) = line.reader(&unknown, Allowance::UNLIMITED)? else { return None };
            let mut node = Some(diagram.root).filter(|&root| root != DEAD)?;
            let marks = line.cells.iter().enumerate().map(|(at, &cell)| {
                let wanted = [1, 2, 5].contains(&at);
                let is_mine = wanted != (diagram.next(node, wanted) == DEAD);
                node = diagram.next(node, is_mine);
                (cell, mark(is_mine))
            });
            sketch(rules, line.cells[line.cells.len() / 2], marks)
        }
        Law::Groups { of, joined, size, .. } => {
            let (joined, of_mines) = (topology_with(grid, joined), *of == Members::Mines);
            let size = size.iter().flatten().min().map_or(4, |&least| least as usize);
            let mut group = vec![Some(grid.centre()).filter(|_| size <= LARGEST_GROUP)?];
            while group.len() < size {
                // A step that differs from the last, so that the picture shows each way of joining.
                let free: Vec<_> = joined.around(group[group.len() - 1]).filter(|cell| !group.contains(cell)).collect();
                group.push(*free.get(free.len().checked_sub(1 + group.len() % 2 * free.len() / 3)?)?);
            }
            let is_between = |cell: Cell| {
                let sides = |axis: fn((u32, u32)) -> u32| {
                    group.iter().map(move |&it| axis(grid.position(it)).cmp(&axis(grid.position(cell))))
                };
                [|(x, _)| x, |(_, y)| y]
                    .into_iter()
                    .all(|axis| sides(axis).any(Ordering::is_le) && sides(axis).any(Ordering::is_ge))
            };
            let cells = grid.cells().filter(|&cell| is_between(cell));
            sketch(rules, group[0], cells.map(|cell| (cell, mark(group.contains(&cell) == of_mines))))
        }
    }
}
