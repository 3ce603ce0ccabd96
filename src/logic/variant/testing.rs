//! Random variants on small boards, and every layout of one, by a reading of the laws that shares no code with theirs.

use proptest::{
    prelude::*,
    sample::{select, subsequence},
};

use super::{
    Source,
    fields::{Law, Members},
};
use crate::logic::{
    preset::Preset,
    rules::{Cell, Face, Grid, Neighbours, Rules, Tiling, Topology},
    solver::Position,
};

pub const HALVES: &str =
    "grid: Tiles(across: (1, 0), down: (0, 1), cells: [[(0, 0), (1, 0), (0, 1)], [(1, 0), (1, 1), (0, 1)]])";

const GRIDS: [&str; 8] = [
    "width: 4, height: 3",
    "width: 3, height: 4",
    "width: 4, height: 3, grid: Hex",
    "width: 4, height: 3, wrap: true",
    "width: 4, height: 3, wrap_only: Horizontal",
    r#"shape: ["xx-xx", "xxxxx", "-xxx-"]"#,
    "width: 3, height: 2, layers: 2",
    "width: 2, height: 3, HALVES",
];
const NUMBERS: [&str; 9] = [
    "counts: Sum",
    "neighbours: Orthogonal",
    "neighbours: Offsets([(1, 0), (2, 0), (0, 1), (-1, -1)])",
    "weights: [[1, 2], [2, 1]]",
    "weights: [[1, -1, 0]]",
    "counts: Runs",
    "counts: LongestRun",
    "counts: RunLengths",
    "counts: Sight",
];
const SHOWN: [&str; 7] = [
    "shown: Exact",
    "shown: Exact",
    "shown: Exact",
    "shown: Absolute",
    "shown: Modulo(3)",
    "shown: OffBy(1)",
    r#"shown: Table({0: ["none", "few"], 1: ["odd", "few"], 2: ["few"], 3: ["odd"], 4: ["a, b"], 5: ["odd"], 6: ["6"], 7: ["odd"]})"#,
];
const LAWS: [&str; 14] = [
    r#"Never(pattern: ["..", ".."])"#,
    r#"Never(pattern: ["***"], turned: true)"#,
    r#"Never(pattern: ["-*", "*."])"#,
    r#"Never(pattern: ["**", "*."], turned: true)"#,
    "EachMine(among: Orthogonal, has: [1, 2])",
    r#"EachMine(among: Adjacent, has: [0, 3], on: ["-x", "x-"])"#,
    "EachRow(has: [1, 2])",
    "EachRow(runs: [1])",
    "EachColumn(has: [0, 2], runs: [0, 2])",
    "EachColumn(has: [1])",
    "Groups(of: Mines, joined: Adjacent, count: [1])",
    "Groups(of: Mines, joined: Orthogonal, size: [1, 3])",
    "Groups(of: Safe, joined: Orthogonal, count: [1, 3], at_edge: true)",
    "Groups(of: Mines, joined: Orthogonal, count: [2], at_edge: true)",
];
const TOTALS: [&str; 3] = ["Rows", "Columns", r#"Region(cells: [(0, 0), (1, 1), (1, 0)], color: "x123")"#];

/// The rules of a preset with these fields, in which `x` in a string stands for `#`.
pub fn rules_with(fields: &str) -> Result<Rules, String> {
    let mut is_text = false;
    let with_hashes = fields
        .replace("HALVES", HALVES)
        .chars()
        .map(|letter| {
            is_text ^= letter == '"';
            if is_text && letter == 'x' { '#' } else { letter }
        })
        .collect::<String>();
    let preset = Preset::parse(format!("(name: \"A\", {with_hashes})").as_bytes(), "p");
    preset.map(|preset| preset.rules).map_err(|problem| problem.within("p").to_string())
}

/// The fields of a preset on a board of twelve cells, of which those that make no sense are left out.
pub fn variants(more: &'static str) -> impl Strategy<Value = (String, Rules)> {
    let parts = (select(&GRIDS[..]), select(&NUMBERS[..]), select(&SHOWN[..]), 3..7_u32);
    let lists = (subsequence(&LAWS[..], 0..3), subsequence(&TOTALS[..], 0..2), select(&["0.0", "0.3"][..]));
    (parts, lists).prop_filter_map("refused", move |((grid, numbers, shown, mines), (laws, totals, silent))| {
        let (laws, totals) = (laws.join(", "), totals.join(", "));
        let fields = format!(
            "{grid}, {numbers}, {shown}, mines: {mines}, laws: [{laws}], totals: [{totals}], silent: {silent}, {more}"
        );
        Some((fields.clone(), rules_with(&fields).ok()?))
    })
}

/// A bit for each cell that is a mine.
pub type Layout = u32;

fn is_mine(layout: Layout, cell: Cell) -> bool {
    layout >> cell & 1 == 1
}

fn near(grid: &Grid, neighbours: &Neighbours) -> Topology {
    Topology::new(Grid { neighbours: neighbours.clone(), ..grid.clone() })
}

fn is_among(list: &Option<Vec<u32>>, count: usize) -> bool {
    list.as_ref().is_none_or(|list| list.contains(&(count as u32)))
}

/// The test of one law.
fn law_test<'a>(law: &'a Law, grid: &'a Grid) -> Box<dyn Fn(Layout) -> bool + 'a> {
    match law {
        Law::Never { pattern, turned } => {
            let places = pattern_places(pattern, *turned, grid);
            Box::new(move |layout| {
                !places.iter().any(|place| place.iter().all(|&(cell, mine)| is_mine(layout, cell) == mine))
            })
        }
        Law::EachMine { among, has, on } => {
            let among = near(grid, among);
            Box::new(move |layout| {
                grid.cells().filter(|&cell| is_mine(layout, cell)).all(|cell| {
                    let (x, y) = grid.position(cell);
                    let is_free = on.as_ref().is_some_and(|on| on[y as usize % 2].as_bytes()[x as usize % 2] != b'#');
                    is_free || has.contains(&(among.around(cell).filter(|&it| is_mine(layout, it)).count() as u32))
                })
            })
        }
        Law::EachRow { has, runs } | Law::EachColumn { has, runs } => {
            let back = if matches!(law, Law::EachRow { .. }) { [-1, 0, 0] } else { [0, -1, 0] };
            let line_of = move |cell| match grid.position(cell) {
                (_, y) if back[0] != 0 => (0, y),
                (x, y) => (x, y / grid.height),
            };
            Box::new(move |layout| {
                grid.cells().all(|cell| {
                    let mines: Vec<_> =
                        grid.cells().filter(|&it| line_of(it) == line_of(cell) && is_mine(layout, it)).collect();
                    let begins =
                        mines.iter().filter(|&&it| grid.step(it, back).is_none_or(|before| !is_mine(layout, before)));
                    is_among(has, mines.len()) && is_among(runs, begins.count().max(mines.len().min(1)))
                })
            })
        }
        Law::Groups { of, joined, count, size, at_edge } => {
            let (joined, edge) =
                (near(grid, joined), Vec::from_iter(grid.cells().filter(|&cell| grid.is_at_edge(cell))));
            Box::new(move |layout| {
                let mut groups: Vec<Vec<Cell>> = Vec::new();
                for cell in grid.cells().filter(|&cell| is_mine(layout, cell) == (*of == Members::Mines)) {
                    let touched = groups.extract_if(.., |group| joined.around(cell).any(|it| group.contains(&it)));
                    let merged = touched.flatten().chain([cell]).collect();
                    groups.push(merged);
                }
                let is_sound = |group: &Vec<Cell>| {
                    is_among(size, group.len()) && (!at_edge || group.iter().any(|it| edge.contains(it)))
                };
                is_among(count, groups.len()) && groups.iter().all(is_sound)
            })
        }
    }
}

fn pattern_places(pattern: &[String], turned: bool, grid: &Grid) -> Vec<Vec<(Cell, bool)>> {
    if grid.tiling == Tiling::Hex {
        let forms = super::laws::forms(pattern, turned, &grid.tiling);
        return grid
            .cells()
            .flat_map(|first| forms.iter().filter_map(move |it| super::laws::place_form(grid, it, first)))
            .collect();
    }
    let marks = (0..).zip(pattern).flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, mark)| (x, y, mark)));
    let marks: Vec<(i32, i32, char)> = marks.filter(|it| it.2 != '-').collect();
    let place = |first, way: u32| {
        let cells = marks.iter().map(|&(x, y, mark)| {
            let (x, y) = (x - marks[0].0, y - marks[0].1);
            let (x, y) = (if way & 1 == 0 { x } else { -x }, if way & 2 == 0 { y } else { -y });
            Some((grid.step(first, if way & 4 == 0 { [x, y, 0] } else { [y, x, 0] })?, mark == '*'))
        });
        cells.collect()
    };
    grid.cells().flat_map(|first| (0..if turned { 8 } else { 1 }).filter_map(move |way| place(first, way))).collect()
}

/// Judges layouts by the rules as they are written.
pub struct Oracle<'a> {
    rules: &'a Rules,
    laws: Vec<Box<dyn Fn(Layout) -> bool + 'a>>,
}

impl<'a> Oracle<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules, laws: rules.variant.fields.laws.iter().map(|law| law_test(law, rules.grid())).collect() }
    }

    pub fn meets(&self, position: &Position, source: Source, layout: Layout) -> bool {
        let (rules, mines) = (self.rules, |cells: &mut dyn Iterator<Item = Cell>| {
            cells.filter(|&it| is_mine(layout, it)).count() as u32
        });
        match source {
            Source::Counter => layout.count_ones() == rules.mines,
            Source::Law(index) => self.laws[index](layout),
            Source::Total(index) => {
                mines(&mut rules.variant.totals[index].cells.iter().copied()) == position.totals[index]
            }
            Source::Clue(cell) => match (position.faces[cell as usize], &rules.variant.numbers) {
                (Face::Label(label), Some(numbers)) => {
                    numbers.labels_at(&rules.topology, cell, |it| is_mine(layout, it)).contains(&label)
                }
                _ => {
                    position.count(cell).is_none_or(|count| mines(&mut rules.topology.around(cell)) == u32::from(count))
                }
            },
        }
    }

    /// Every way to fill the covered cells that meets these sources.
    pub fn layouts_by(&self, position: &Position, sources: &[Source]) -> Vec<Layout> {
        let covered: Layout = position.covered().map(|cell| 1 << cell).sum();
        let subsets = std::iter::successors(Some(covered), |&set| (set != 0).then(|| (set - 1) & covered));
        subsets.filter(|&layout| sources.iter().all(|&source| self.meets(position, source, layout))).collect()
    }

    pub fn layouts(&self, position: &Position) -> Vec<Layout> {
        let clues = self.rules.grid().cells().map(Source::Clue);
        let others = (0..position.totals.len()).map(Source::Total).chain((0..self.laws.len()).map(Source::Law));
        self.layouts_by(position, &Vec::from_iter([Source::Counter].into_iter().chain(others).chain(clues)))
    }
}
