//! Tametsi's levels as puzzles. A level of equal squares gets a grid of squares, and any other one patch of tiles.

mod level;

use self::level::{Hint, Level, Node};
use super::{Layout, LayoutMark};
use crate::logic::{
    formats,
    message::{say, tidy},
    preset::{MAX_DESCRIPTION, MAX_NAME, PresetFile, TilingField},
    problem::Problem,
    rules::{Cell, Grid, Line, MAX_SIDE, Neighbours, Topology},
    variant::{MAX_VARIANT_CELLS, TotalField},
};

/// How far two lengths may differ and still be one, as a share of a square's side.
const TOLERANCE: f32 = 0.02;
/// The colour of a mine that the level shows from the start. It becomes a region of one cell.
const SHOWN_MINE: &str = "#808080";

/// A level's grid, and where each of its nodes lies in that.
struct Placement {
    grid: Grid,
    tiling: TilingField,
    cells: Vec<Cell>,
}

/// The puzzle in a `.puz` file. It has been checked, and can be played.
pub fn read_tametsi(bytes: &[u8]) -> Result<PresetFile, Problem> {
    let level = Level::read(&formats::decode(bytes)?)?;
    let Placement { grid, tiling, cells } = on_squares(&level.nodes).map_or_else(|| on_tiles(&level.nodes), Ok)?;
    let mut layout = Layout { width: grid.width, marks: vec![LayoutMark::Hole; grid.span() as usize] };
    for (node, &cell) in level.nodes.iter().zip(&cells) {
        let safe = LayoutMark::Safe { is_open: node.is_revealed, is_silent: node.is_secret };
        layout.marks[cell as usize] = if node.has_mine { LayoutMark::Mine } else { safe };
    }
    let shortened =
        |text: &str, limit| Some(String::from_iter(tidy(text).chars().take(limit))).filter(|it| !it.is_empty());
    let file = PresetFile {
        name: shortened(&level.title, MAX_NAME).unwrap_or_else(|| "Tametsi".into()),
        author: shortened(&level.author, MAX_NAME),
        description: shortened(&level.text, MAX_DESCRIPTION),
        totals: totals(&level, &grid, &cells),
        grid: tiling,
        neighbours: grid.neighbours,
        layout: Some(layout.rows()),
        ..PresetFile::default()
    };
    file.rules(None).map_err(|fault| say!("tametsi-unplayable", cause = fault.cause))?;
    Ok(file)
}

/// The middle and the side of a node that is an upright square.
fn square_of(node: &Node) -> Option<([f32; 2], f32)> {
    let corners: &[_; 4] = node.corners.as_array()?;
    let middle = [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f32>() / 4.0);
    let side = 2.0 * (corners[0][0] - middle[0]).abs();
    let is_at_corner =
        |corner: &[f32; 2]| (0..2).all(|it| ((corner[it] - middle[it]).abs() * 2.0 - side).abs() < TOLERANCE * side);
    corners.iter().all(is_at_corner).then_some((middle, side))
}

/// `None` unless the nodes are equal squares in rows and columns, that all count their neighbours alike.
fn on_squares(nodes: &[Node]) -> Option<Placement> {
    let squares: Vec<_> = nodes.iter().map(square_of).collect::<Option<_>>()?;
    let side = squares[0].1;
    squares.iter().all(|(_, other)| (other - side).abs() < TOLERANCE * side).then_some(())?;
    let places_along = |axis: usize| {
        let mut sorted: Vec<_> = squares.iter().map(|(middle, _)| middle[axis]).collect();
        sorted.sort_by(f32::total_cmp);
        let gaps = sorted.windows(2).map(|two| two[1] - two[0]).filter(|&gap| gap > TOLERANCE * side);
        let pitch = gaps.reduce(f32::min).unwrap_or(side);
        let place = |(middle, _): &([f32; 2], f32)| {
            let place = (middle[axis] - sorted[0]) / pitch;
            let fits = pitch > 0.9 * side && (place - place.round()).abs() < 0.1 && place < (MAX_SIDE - 1) as f32;
            fits.then_some(place.round() as u32)
        };
        squares.iter().map(place).collect::<Option<Vec<_>>>()
    };
    let (columns, rows) = (places_along(0)?, places_along(1)?);
    let mut grid = Some(Grid::square(columns.iter().max()? + 1, rows.iter().max()? + 1))
        .filter(|it| it.span() <= MAX_VARIANT_CELLS)?;
    let cells: Vec<_> = columns.iter().zip(&rows).map(|(x, y)| y * grid.width + x).collect();
    grid.holes = vec![true; grid.span() as usize];
    cells.iter().all(|&cell| std::mem::take(&mut grid.holes[cell as usize])).then_some(())?;
    grid.forget_holes_if_none();
    let step =
        |from: usize, to: usize| (columns[to] as i32 - columns[from] as i32, rows[to] as i32 - rows[from] as i32);
    let steps = nodes.iter().enumerate().flat_map(|(from, node)| node.edges.iter().map(move |&to| step(from, to)));
    let offsets = Vec::from_iter(std::collections::BTreeSet::from_iter(steps));
    let counts_alike = |grid: &Grid| {
        let topology = Topology::new(grid.clone());
        nodes.iter().zip(&cells).all(|(node, &cell)| topology.around(cell).eq(sorted_cells(&node.edges, &cells)))
    };
    let own = (offsets.len() <= 24).then_some(Neighbours::Offsets(offsets));
    let kinds = [Neighbours::Adjacent, Neighbours::Orthogonal, Neighbours::Knight].into_iter().chain(own);
    let grid = kinds.map(|neighbours| Grid { neighbours, ..grid.clone() }).find(counts_alike)?;
    Some(Placement { grid, tiling: TilingField::Square, cells })
}

fn sorted_cells(nodes: &[usize], cells: &[Cell]) -> Vec<Cell> {
    let mut sorted: Vec<_> = nodes.iter().map(|&node| cells[node]).collect();
    sorted.sort_unstable();
    sorted
}

/// Tametsi leaves gaps between its tiles, so what each counts is listed and not found by touch.
fn on_tiles(nodes: &[Node]) -> Result<Placement, Problem> {
    if nodes.len() > MAX_SIDE as usize {
        return Err(say!("tametsi-too-large", limit = MAX_SIDE).into());
    }
    let along = |axis: usize| nodes.iter().flat_map(|node| &node.corners).map(move |corner| corner[axis]);
    let low = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min));
    let size = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max) - low[axis]).into_iter().fold(0.0, f32::max);
    // To a thousand across, in tenths.
    let scaled = |corner: &[f32; 2]| [0, 1].map(|axis| ((corner[axis] - low[axis]) / size * 1e4).round() / 10.0).into();
    let polygons = nodes.iter().map(|node| node.corners.iter().map(scaled).collect()).collect();
    let lists = nodes.iter().map(|node| node.edges.iter().map(|&other| other as u32).collect()).collect();
    Ok(Placement {
        grid: Grid { neighbours: Neighbours::Listed(lists), ..Grid::square(nodes.len() as u32, 1) },
        tiling: TilingField::Tiles { across: (1_100.0, 0.0), down: (0.0, 1_100.0), cells: polygons },
        cells: (0..nodes.len() as Cell).collect(),
    })
}

fn totals(level: &Level, grid: &Grid, cells: &[Cell]) -> Vec<TotalField> {
    let points = |nodes: &[usize]| nodes.iter().map(|&node| grid.position(cells[node])).collect();
    let (mut lines, mut totals) = (Vec::from_iter(&level.lines), Vec::new());
    let is_on_squares = !matches!(grid.neighbours, Neighbours::Listed(_));
    for (line, total) in [(Line::Row, TotalField::Rows), (Line::Column, TotalField::Columns)] {
        let whole = grid.lines(line).into_iter().map(|places| Vec::from_iter(places.into_iter().flatten()));
        let whole: Vec<_> = whole.filter(|cells| !cells.is_empty()).collect();
        let hinted: Vec<_> = level.lines.iter().map(|hint| sorted_cells(&hint.nodes, cells)).collect();
        if is_on_squares && whole.iter().all(|cells| hinted.contains(cells)) {
            lines.retain(|hint| !whole.contains(&sorted_cells(&hint.nodes, cells)));
            totals.push(total);
        }
    }
    let others = lines.into_iter().map(|hint| TotalField::Line { cells: points(&from_figure(hint, &level.nodes)) });
    let regions =
        level.regions.iter().map(|it| TotalField::Region { cells: points(&it.nodes), color: it.color.clone() });
    let shown_mines = (0..cells.len()).filter(|&node| level.nodes[node].has_mine && level.nodes[node].is_revealed);
    let shown_mines = shown_mines.map(|node| TotalField::Region { cells: points(&[node]), color: SHOWN_MINE.into() });
    for total in others.chain(regions).chain(shown_mines) {
        if !totals.contains(&total) {
            totals.push(total);
        }
    }
    totals
}

/// A line's nodes, the nearest to its figure first.
fn from_figure(hint: &Hint, nodes: &[Node]) -> Vec<usize> {
    let mut sorted = hint.nodes.clone();
    if let Some([x, y]) = hint.figure_at {
        let distance = |node: usize| (nodes[node].at[0] - x).hypot(nodes[node].at[1] - y);
        sorted.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    }
    sorted
}
