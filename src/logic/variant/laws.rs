//! Each law as conditions: one for each place on the board where it applies.

use std::{collections::BTreeSet, sync::Arc};

use rustc_hash::FxHashMap;

use super::{
    condition::{Condition, Source, Test},
    diagram::Diagram,
    fields::{Law, Members, allows, repeated},
    groups::Groups,
};
use crate::logic::rules::{Cell, Grid, Line, Neighbours, Tiling, Topology};

/// A pattern's cells that matter, each as a step from the first, with whether it is a mine. On hexagons a step down
/// goes down and to the right, so that it means the same from any row.
pub type Form = Vec<((i32, i32), bool)>;

/// The pattern as it is written, and then any rotations and mirror images that differ from it.
pub fn forms(pattern: &[String], turned: bool, tiling: &Tiling) -> Vec<Form> {
    let is_hex = *tiling == Tiling::Hex;
    let marks = (0..).zip(pattern).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
    let written: Form = marks
        .filter(|it| it.2 != '-')
        .map(|(x, y, mark)| ((x - if is_hex { y / 2 } else { 0 }, y), mark == '*'))
        .collect();
    let mapped = |form: &Form, change: fn((i32, i32)) -> (i32, i32)| {
        form.iter().map(|&(at, it)| (change(at), it)).collect::<Form>()
    };
    let turn: fn((i32, i32)) -> (i32, i32) = if is_hex { |(x, y)| (-y, x + y) } else { |(x, y)| (-y, x) };
    let rotations =
        std::iter::successors(Some(written), |form| Some(mapped(form, turn))).take(if is_hex { 6 } else { 4 });
    let all = rotations.flat_map(|form| [form.clone(), mapped(&form, |(x, y)| (y, x))]);
    let mut forms = Vec::new();
    for mut form in all.take(if turned { usize::MAX } else { 1 }) {
        form.sort_by_key(|&((x, y), _)| (y, x));
        let (left, top) = form[0].0;
        form.iter_mut().for_each(|((x, y), _)| (*x, *y) = (*x - left, *y - top));
        if !forms.contains(&form) {
            forms.push(form);
        }
    }
    forms
}

/// The form's cells where its first is `first`, in ascending order. `None` where it does not fit there.
pub fn place_form(grid: &Grid, form: &Form, first: Cell) -> Option<Vec<(Cell, bool)>> {
    let shift = |down: i32| if grid.tiling == Tiling::Hex { (down + grid.class_of(first) as i32) / 2 } else { 0 };
    let cell = |&((x, y), is_mine): &((i32, i32), bool)| Some((grid.step(first, [x + shift(y), y, 0])?, is_mine));
    let placed: Vec<_> = form.iter().map(cell).collect::<Option<BTreeSet<_>>>()?.into_iter().collect();
    // On a narrow board that wraps, a pattern can meet itself.
    placed.windows(2).all(|two| two[0].0 != two[1].0).then_some(placed)
}

pub fn topology_with(grid: &Grid, neighbours: &Neighbours) -> Topology {
    Topology::new(Grid { neighbours: neighbours.clone(), ..grid.clone() })
}

/// Whether a law on each mine applies to a mine in `cell`.
pub fn applies_on(on: &Option<Vec<String>>, grid: &Grid, cell: Cell) -> bool {
    on.as_ref().is_none_or(|rows| repeated(rows, grid.position(cell)) == b'#')
}

/// The conditions of the law with this index.
pub fn conditions(index: usize, law: &Law, grid: &Grid) -> Vec<Condition> {
    let source = Source::Law(index);
    match law {
        Law::Never { pattern, turned } => never(source, &forms(pattern, *turned, &grid.tiling), grid),
        Law::EachMine { among, has, on } => {
            let (among, mut diagrams) = (topology_with(grid, among), FxHashMap::default());
            let condition = |cell| {
                let cells: Vec<_> = BTreeSet::from_iter(among.around(cell).chain([cell])).into_iter().collect();
                let own = cells.partition_point(|&other| other < cell);
                let diagram =
                    diagrams.entry((cells.len(), own)).or_insert_with(|| Arc::new(each_mine(cells.len(), own, has)));
                Condition { source, cells, test: Test::Diagram(diagram.clone()), subject: Some(cell) }
            };
            grid.cells().filter(|&cell| applies_on(on, grid, cell)).map(condition).collect()
        }
        Law::EachRow { has, runs } => each_line(source, grid, Line::Row, has, runs),
        Law::EachColumn { has, runs } => each_line(source, grid, Line::Column, has, runs),
        Law::Groups { of, joined, count, size, at_edge } => {
            let lists = [count.clone(), size.clone()];
            let groups = Groups::new(&topology_with(grid, joined), *of == Members::Mines, lists, *at_edge);
            vec![Condition::new(source, grid.cells().collect(), Test::Groups(groups.into()))]
        }
    }
}

fn never(source: Source, forms: &[Form], grid: &Grid) -> Vec<Condition> {
    let mut diagrams = FxHashMap::default();
    let condition = |placed: Vec<(Cell, bool)>| {
        let (cells, wanted): (Vec<_>, Vec<_>) = placed.into_iter().unzip();
        let diagram = diagrams.entry(wanted).or_insert_with_key(|wanted| {
            let read = |&matches: &bool, layer: usize, is_mine| Some(matches && wanted[layer] == is_mine);
            Arc::new(Diagram::new(wanted.len(), true, read, |matches| !matches))
        });
        Condition::new(source, cells, Test::Diagram(diagram.clone()))
    };
    grid.cells()
        .flat_map(|first| forms.iter().filter_map(move |form| place_form(grid, form, first)))
        .map(condition)
        .collect()
}

/// The state is the count of other mines, or `None` once the cell of layer `own` has turned out to be safe.
fn each_mine(layers: usize, own: usize, has: &[u32]) -> Diagram {
    let read = |count: &Option<u32>, layer, is_mine: bool| match layer == own {
        true => Some(count.filter(|_| is_mine)),
        false => Some(count.map(|count| count + u32::from(is_mine))),
    };
    Diagram::new(layers, Some(0), read, |count| count.is_none_or(|count| has.contains(&count)))
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct LineState {
    mines: u32,
    runs: u32,
    first_is_mine: bool,
    last_is_mine: bool,
    has_gap: bool,
}

fn each_line(
    source: Source,
    grid: &Grid,
    line: Line,
    has: &Option<Vec<u32>>,
    runs: &Option<Vec<u32>>,
) -> Vec<Condition> {
    let wraps = grid.wrap.axes()[usize::from(line == Line::Column)];
    let [most_mines, most_runs] = [has, runs].map(|list| list.iter().flatten().max().copied().unwrap_or(0));
    let diagram = |is_cell: &Vec<bool>| {
        let places: Vec<_> = (0..is_cell.len()).filter(|&place| is_cell[place]).collect();
        let is_ring = wraps && is_cell[0] && is_cell[is_cell.len() - 1];
        let read = |state: &LineState, layer: usize, is_mine: bool| {
            let follows_hole = layer > 0 && places[layer - 1] + 1 < places[layer];
            let is_run = is_mine && runs.is_some();
            let next = LineState {
                mines: state.mines + u32::from(is_mine && has.is_some()),
                runs: state.runs + u32::from(is_run && (follows_hole || !state.last_is_mine)),
                first_is_mine: state.first_is_mine || (is_run && is_ring && layer == 0),
                last_is_mine: is_run,
                has_gap: is_ring && (state.has_gap || !is_run || follows_hole),
            };
            (next.mines <= most_mines && next.runs <= most_runs + 1).then_some(next)
        };
        let accepts = |state: &LineState| {
            let ends_join = state.first_is_mine && state.last_is_mine && state.has_gap;
            allows(has, state.mines) && allows(runs, state.runs - u32::from(ends_join))
        };
        Arc::new(Diagram::new(places.len(), LineState::default(), read, accepts))
    };
    let mut diagrams = FxHashMap::default();
    let condition = |places: Vec<Option<Cell>>| {
        let test = match (has.as_deref(), runs) {
            (Some(&[mines]), None) => Test::Count(mines as i32),
            _ => Test::Diagram(
                diagrams.entry(places.iter().map(Option::is_some).collect()).or_insert_with_key(diagram).clone(),
            ),
        };
        Condition::new(source, places.into_iter().flatten().collect(), test)
    };
    // A line of nothing but holes is no line.
    grid.lines(line).into_iter().filter(|places| places.iter().any(Option::is_some)).map(condition).collect()
}
