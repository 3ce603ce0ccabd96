//! MBF, the community's board file, and the lists of mines that its replays also hold.

use super::{BoardFile, Bytes, check_size};
use crate::logic::{
    message::{Phrase, say},
    problem::Problem,
    rules::{Cell, Grid},
};

impl BoardFile {
    /// Plain squares, with the mines at these columns and rows.
    pub fn with_mines(width: u32, height: u32, places: impl IntoIterator<Item = (u32, u32)>) -> Result<Self, Phrase> {
        check_size(width.into(), height.into(), 1)?;
        let grid = Grid::square(width, height);
        let cell = |(x, y)| grid.cell(x, y).ok_or_else(|| say!("mine-off-board"));
        let mut mines = places.into_iter().map(cell).collect::<Result<Vec<Cell>, _>>()?;
        mines.sort_unstable();
        match mines.windows(2).any(|pair| pair[0] == pair[1]) {
            true => Err(say!("mine-repeated")),
            false if mines.len() as u32 >= grid.span() => Err(say!("text-no-safe-cell")),
            false => Ok(Self { grid, mines, start: None }),
        }
    }

    /// A width, a height, a count, and a column and a row for each mine, counted from `first`.
    pub fn read_listed(bytes: &mut Bytes, first: u8) -> Result<Self, Problem> {
        let (width, height, count) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
        let places = bytes.take(2 * count as usize)?.as_chunks().0.iter();
        let places = places.map(|place: &[u8; 2]| place.map(|it| u32::from(it).wrapping_sub(first.into())).into());
        Self::with_mines(width, height, places).map_err(|cause| bytes.fault(cause))
    }

    pub fn from_mbf(file: &[u8]) -> Result<Self, Problem> {
        let mut bytes = Bytes::new(file);
        let board = Self::read_listed(&mut bytes, 0)?;
        if bytes.rest().is_empty() { Ok(board) } else { Err(bytes.fault(say!("file-runs-on"))) }
    }

    pub fn mbf(&self) -> Result<Vec<u8>, Problem> {
        let size = byte_sized(&self.grid).ok_or(say!("format-cannot-hold-board", format = "MBF"))?;
        let places = self.mines.iter().map(|&mine| self.grid.position(mine)).flat_map(|(x, y)| [x as u8, y as u8]);
        Ok(size.into_iter().chain((self.mines.len() as u16).to_be_bytes()).chain(places).collect())
    }
}

/// The width and the height, of a grid that the community's files can hold.
pub fn byte_sized(grid: &Grid) -> Option<[u8; 2]> {
    grid.is_plain().then_some([grid.width.try_into().ok()?, grid.height.try_into().ok()?])
}
