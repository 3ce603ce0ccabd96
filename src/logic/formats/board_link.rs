//! The links in which the community's calculators share a board: `…?b=SIZE&m=MINES`. They are read, and never fetched.

use super::{BoardFile, check_size};
use crate::logic::message::{Phrase, say};

const BITS_A_DIGIT: u32 = 5;

impl BoardFile {
    /// Reads the board in another program's link. `None` where `text` is no such link.
    pub fn from_link(text: &str) -> Option<Result<Self, Phrase>> {
        let parameter = |name| text.trim().split(['?', '&', '#']).find_map(|part| part.strip_prefix(name));
        Some(Self::from_link_parameters(parameter("b=")?, parameter("m=")?))
    }

    pub fn from_link_parameters(size: &str, mines: &str) -> Result<Self, Phrase> {
        let (width, height) = match size {
            "1" => (9, 9),
            "2" => (16, 16),
            "3" => (30, 16),
            _ => {
                let halves = size.split_at_checked(size.len() / 2).filter(|_| size.len().is_multiple_of(2));
                let sides = halves.and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
                sides.ok_or(say!("board-link-size"))?
            }
        };
        check_size(u64::from(width), u64::from(height), 1)?;
        let digits: Option<Vec<_>> = mines.chars().map(|digit| digit.to_digit(1 << BITS_A_DIGIT)).collect();
        let wanted = u32::div_ceil(width * height, BITS_A_DIGIT);
        let digits = digits.filter(|it| it.len() == wanted as usize).ok_or(say!("board-link-mines", count = wanted))?;
        let is_mine = |cell: &u32| digits[(cell / BITS_A_DIGIT) as usize] << (cell % BITS_A_DIGIT) & 0b10000 != 0;
        Self::with_mines(width, height, (0..width * height).filter(is_mine).map(|cell| (cell % width, cell / width)))
    }
}
