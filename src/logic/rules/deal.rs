//! A board as it is dealt.

use super::Cell;

#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, serde::Serialize)]
pub struct Deal {
    pub mines: Vec<Cell>,
    /// The cells that start open. `None` where the player chooses where to begin.
    pub given: Option<Vec<Cell>>,
    /// The safe cells that show no number.
    pub silent: Vec<Cell>,
}

impl Deal {
    pub fn has_only_mines(&self) -> bool {
        self.given.is_none() && self.silent.is_empty()
    }

    /// Whether each of `span` cells is a mine.
    pub fn mined(&self, span: u32) -> Vec<bool> {
        let mut mined = vec![false; span as usize];
        self.mines.iter().for_each(|&mine| mined[mine as usize] = true);
        mined
    }
}

impl From<Vec<Cell>> for Deal {
    fn from(mines: Vec<Cell>) -> Self {
        Self { mines, given: None, silent: Vec::new() }
    }
}
