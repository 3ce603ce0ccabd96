//! The limits of a variant's fields, and the combinations that make no sense.

use std::collections::BTreeSet;

use super::{
    fields::{Counts, Law, Shown, TotalField, VariantFields},
    laws::{forms, place_form},
    numbers::{MAX_RING, MAX_VALUES},
};
use crate::logic::{
    message::{Phrase, say},
    preset::{Fault, check_offsets, require},
    problem::excerpt,
    rules::{Grid, Neighbours, Tiling, Wrap},
};

/// The most cells of a board with tiles, givens, or any field of a variant.
pub const MAX_VARIANT_CELLS: u32 = 10_000;
const MAX_WEIGHT: i32 = 99;
/// The longest side of the rows of `weights` and `on`.
const MAX_REPEAT: usize = 100;
const MAX_LABEL: usize = 12;
const MAX_LABELS_OF_VALUE: usize = 16;
const MAX_LAWS: usize = 16;
const MAX_PATTERN: usize = 8;
const MAX_COUNTS: usize = 100;
/// The longest line that a law, or `Sight`, can read.
const MAX_LINE: u32 = 100;
/// The most cells that the places of all laws may look at, taken together. Likewise for all regions.
const MAX_LINKS: usize = 1_000_000;
pub const MAX_TOTALS: usize = 400;

pub fn check(fields: &VariantFields, grid: &Grid) -> Result<(), Fault> {
    let is_share = |share: f64| (0.0..=1.0).contains(&share);
    require(fields.silent.is_none_or(is_share), "silent", say!("preset-share"))?;
    check_counts(fields, grid)?;
    check_shown(fields)?;

    require(fields.laws.len() <= MAX_LAWS, "laws", say!("list-too-long", limit = MAX_LAWS))?;
    let mut links = 0;
    for (index, law) in fields.laws.iter().enumerate() {
        links += check_law(law, grid).map_err(|cause| Fault::new("laws", cause).at_item(index))? * grid.span() as usize;
        require(links <= MAX_LINKS, "laws", say!("laws-too-much", limit = MAX_LINKS))
            .map_err(|it| it.at_item(index))?;
    }

    require(fields.totals.len() <= MAX_TOTALS, "totals", say!("list-too-long", limit = MAX_TOTALS))?;
    for (index, total) in fields.totals.iter().enumerate() {
        let checked = match total {
            _ if fields.totals[..index].contains(total) => Err(say!("total-repeated")),
            TotalField::Region { cells, color } => check_cells(cells, grid).and_then(|()| {
                ensure(
                    crate::logic::formats::parse_color(color).is_some(),
                    say!("region-color", found = excerpt(color)),
                )
            }),
            TotalField::Line { cells } => check_cells(cells, grid),
            TotalField::Rows | TotalField::Columns => Ok(()),
        };
        checked.map_err(|cause| Fault::new("totals", cause).at_item(index))?;
    }
    Ok(())
}

fn ensure(holds: bool, cause: Phrase) -> Result<(), Phrase> {
    if holds { Ok(()) } else { Err(cause) }
}

fn check_rows(mut lengths: impl ExactSizeIterator<Item = usize> + Clone, limit: usize) -> Result<(), Phrase> {
    let (rows, first) = (lengths.len(), lengths.clone().next().unwrap_or(0));
    ensure(first > 0, say!("rows-empty"))?;
    ensure(rows.max(first) <= limit, say!("rows-too-large", limit = limit))?;
    lengths.position(|length| length != first).map_or(Ok(()), |row| Err(say!("rows-uneven", row = row + 1)))
}

fn check_counts(fields: &VariantFields, grid: &Grid) -> Result<(), Fault> {
    if let Some(rows) = &fields.weights {
        require(fields.counts == Counts::Sum, "weights", say!("weights-need-sum"))?;
        check_rows(rows.iter().map(Vec::len), MAX_REPEAT).map_err(|cause| Fault::new("weights", cause))?;
        let is_small = |weight: &i32| (-MAX_WEIGHT..=MAX_WEIGHT).contains(weight);
        require(rows.iter().flatten().all(is_small), "weights", say!("weights-range", limit = MAX_WEIGHT))?;
    }
    if fields.counts == Counts::Sum {
        return Ok(());
    }
    require(grid.neighbours == Neighbours::Adjacent, "neighbours", say!("counts-own-neighbours"))?;
    require(grid.layers == 1, "counts", say!("counts-one-layer"))?;
    if fields.counts == Counts::Sight {
        require(grid.patch().is_none(), "counts", say!("sight-on-tiles"))?;
        require(grid.tiling == Tiling::Square || grid.wrap == Wrap::None, "counts", say!("sight-on-wrapped-hexagons"))?;
        let longest = if grid.tiling == Tiling::Square && grid.wrap == Wrap::None { MAX_LINE } else { MAX_LINE / 4 };
        return require(
            grid.width.max(grid.height) <= longest,
            "counts",
            say!("straight-line-too-long", limit = longest),
        );
    }
    let is_short = grid.patch().is_none_or(|patch| patch.cells.iter().all(|cell| cell.ring.len() <= MAX_RING));
    require(is_short, "counts", say!("ring-too-long", limit = MAX_RING))
}

fn check_shown(fields: &VariantFields) -> Result<(), Fault> {
    let is_list = fields.counts == Counts::RunLengths;
    require(!is_list || fields.shown == Shown::Exact, "shown", say!("shown-run-lengths"))?;
    let checked = match &fields.shown {
        Shown::Exact | Shown::Absolute => Ok(()),
        Shown::Modulo(divisor) => {
            ensure((2..=MAX_VALUES as u32).contains(divisor), say!("shown-modulo", limit = MAX_VALUES))
        }
        Shown::OffBy(by) => ensure((1..=MAX_VALUES as u32).contains(by), say!("shown-off-by", limit = MAX_VALUES)),
        Shown::Table(table) if table.len() > MAX_VALUES => Err(say!("list-too-long", limit = MAX_VALUES)),
        Shown::Table(table) => table.values().try_for_each(|labels| {
            ensure(labels.len() <= MAX_LABELS_OF_VALUE, say!("table-too-many-labels", limit = MAX_LABELS_OF_VALUE))?;
            labels.iter().try_for_each(|label| {
                let is_writable = !label.contains(|mark: char| mark.is_control() || "[]".contains(mark));
                let is_sound = is_writable && label.trim() == label && (1..=MAX_LABEL).contains(&label.chars().count());
                ensure(is_sound, say!("table-bad-label", label = excerpt(label), limit = MAX_LABEL))
            })
        }),
    };
    checked.map_err(|cause| Fault::new("shown", cause))
}

fn check_list(name: &str, list: &[u32], least: u32) -> Result<(), Phrase> {
    let is_sound =
        (1..=MAX_COUNTS).contains(&list.len()) && list.iter().all(|it| (least..=MAX_VARIANT_CELLS).contains(it));
    ensure(is_sound, say!("law-bad-list", name = name, limit = MAX_COUNTS, least = least, most = MAX_VARIANT_CELLS))
}

fn check_marks(rows: &[String], marks: &str, cause: impl Fn(char) -> Phrase) -> Result<(), Phrase> {
    rows.iter().flat_map(|row| row.chars()).find(|&mark| !marks.contains(mark)).map_or(Ok(()), |mark| Err(cause(mark)))
}

/// Gives about how many cells the law looks at for each cell of the board.
fn check_law(law: &Law, grid: &Grid) -> Result<usize, Phrase> {
    let check_neighbours = |neighbours: &Neighbours| {
        check_offsets("laws", neighbours, grid).map_err(|fault| fault.cause)?;
        Ok::<_, Phrase>(grid.steps(neighbours).iter().map(Vec::len).max().unwrap_or(0))
    };
    match law {
        Law::Never { pattern, turned } => {
            ensure(grid.patch().is_none(), say!("pattern-on-tiles"))?;
            check_marks(pattern, "*.-", |mark| say!("pattern-mark", found = mark))?;
            ensure(pattern.iter().any(|row| row.contains(['*', '.'])), say!("pattern-empty"))?;
            let longest = pattern.iter().map(String::len).fold(pattern.len(), usize::max);
            ensure(longest <= MAX_PATTERN, say!("rows-too-large", limit = MAX_PATTERN))?;
            let forms = forms(pattern, *turned, &grid.tiling);
            let fits = grid.cells().any(|first| forms.iter().any(|form| place_form(grid, form, first).is_some()));
            Ok(if fits { forms.len() * forms[0].len() } else { 0 })
        }
        Law::EachMine { among, has, on } => {
            check_list("has", has, 0)?;
            if let Some(rows) = on {
                check_marks(rows, "#-. ", |mark| say!("law-on-mark", found = mark))?;
                check_rows(rows.iter().map(String::len), MAX_REPEAT)?;
                ensure(rows.iter().any(|row| row.contains('#')), say!("law-on-nothing"))?;
            }
            check_neighbours(among)
        }
        Law::EachRow { has, runs } | Law::EachColumn { has, runs } => {
            ensure(has.is_some() || runs.is_some(), say!("law-says-nothing", names = "`has`, `runs`"))?;
            has.iter().try_for_each(|list| check_list("has", list, 0))?;
            runs.iter().try_for_each(|list| check_list("runs", list, 0))?;
            let length = if matches!(law, Law::EachRow { .. }) { grid.width } else { grid.height };
            ensure(length <= MAX_LINE, say!("straight-line-too-long", limit = MAX_LINE)).map(|()| 1)
        }
        Law::Groups { joined, count, size, at_edge, .. } => {
            let says_something = count.is_some() || size.is_some() || *at_edge;
            ensure(says_something, say!("law-says-nothing", names = "`count`, `size`, `at_edge`"))?;
            count.iter().try_for_each(|list| check_list("count", list, 0))?;
            size.iter().try_for_each(|list| check_list("size", list, 1))?;
            ensure(!at_edge || grid.cells().any(|cell| grid.is_at_edge(cell)), say!("law-no-edge"))?;
            check_neighbours(joined)
        }
    }
}

fn check_cells(cells: &[(u32, u32)], grid: &Grid) -> Result<(), Phrase> {
    ensure(!cells.is_empty(), say!("region-empty"))?;
    let mut seen = BTreeSet::new();
    for &(x, y) in cells {
        let cell = grid.cell(x, y).ok_or_else(|| say!("preset-end-off-board", x = x, y = y))?;
        ensure(seen.insert(cell), say!("region-repeats", x = x, y = y))?;
    }
    Ok(())
}
