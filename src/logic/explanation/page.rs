//! A page of an explanation: one sentence, and all that is drawn on the board with it.

use serde::{Deserialize, Serialize};

use super::wording;
use crate::logic::{
    message::{Phrase, percent, say},
    rules::Cell,
    solver::{MineChances, Position},
};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Page {
    pub text: Phrase,
    /// The numbers that the sentence reasons from.
    pub clues: Vec<Cell>,
    /// Other cells to look at.
    pub focus: Vec<Cell>,
    /// What the cells that it names are called.
    pub letters: Vec<(Cell, Letter)>,
    /// What this page proves.
    pub safe: Vec<Cell>,
    pub mines: Vec<Cell>,
    /// What earlier pages have proven, and all that is in pencil.
    pub marks: Vec<Mark>,
    pub groups: Vec<Shading>,
    /// Flags that nothing proves, and that the page takes for covered cells.
    pub doubted_flags: Vec<Cell>,
    pub uses_counter: bool,
    /// The indices of the laws and of the totals that it reasons from.
    pub laws: Vec<usize>,
    pub totals: Vec<usize>,
    /// On a page that reads the counter, the mines that it finds are left.
    pub mines_left: Option<i32>,
    /// What is in pencil cannot be.
    pub is_contradiction: bool,
    pub odds: Option<Odds>,
}

/// A, B, C and so on. It also chooses a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Letter(u8);

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub struct Mark {
    pub cell: Cell,
    pub is_mine: bool,
    /// It is only supposed, or follows from what is.
    pub is_pencilled: bool,
    /// This page makes it.
    pub is_new: bool,
}

/// How many mines a group of cells holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub enum Bound {
    Exactly(i32),
    AtLeast(i32),
    AtMost(i32),
}

/// A group of cells, in the colour of the number that it comes from.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Shading {
    pub cells: Vec<Cell>,
    pub bound: Bound,
    pub letter: Letter,
    /// The sentence is not about it.
    pub is_faint: bool,
}

/// The chances of a mine, as they are shown.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Odds {
    /// The chance that most cells have, where those are many and it is no certainty.
    pub usual: Option<u8>,
    percents: Vec<u8>,
    pub exact: bool,
}

impl Page {
    pub fn new(text: Phrase, focus: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            text,
            clues: Vec::new(),
            focus: focus.into_iter().collect(),
            letters: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
            marks: Vec::new(),
            groups: Vec::new(),
            doubted_flags: Vec::new(),
            uses_counter: false,
            laws: Vec::new(),
            totals: Vec::new(),
            mines_left: None,
            is_contradiction: false,
            odds: None,
        }
    }

    /// The cells that the sentence is about, the most important first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let new_marks = self.marks.iter().filter(|mark| mark.is_new).map(|mark| &mark.cell);
        let shaded = self.groups.iter().filter(|group| !group.is_faint).flat_map(|group| &group.cells);
        let numbers_and_focus = self.clues.iter().chain(&self.focus);
        numbers_and_focus.chain(&self.safe).chain(&self.mines).chain(new_marks).chain(shaded).copied()
    }

    pub fn letter(&self, cell: Cell) -> Option<Letter> {
        self.letters.iter().find(|&&(lettered, _)| lettered == cell).map(|&(_, letter)| letter)
    }

    /// If this page reads the counter, words it for the counter and the flags as they now stand.
    pub fn read_counter(&mut self, counter: i32, is_flagged: impl Fn(Cell) -> bool) {
        let Some(left) = self.mines_left else { return };
        let marked = self.marks.iter().filter(|it| it.is_mine && (it.is_pencilled || !is_flagged(it.cell))).count();
        self.text = wording::counter(left, marked > 0, counter - marked as i32 != left);
    }

    /// Whether this page or an earlier one has proven a mine there.
    pub fn shows_mine(&self, cell: Cell) -> bool {
        self.mines.contains(&cell) || self.marks.iter().any(|it| it.cell == cell && it.is_mine && !it.is_pencilled)
    }
}

impl Letter {
    /// After Z comes A again.
    pub fn nth(index: usize) -> Self {
        Self((index % 26) as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn char(self) -> char {
        (b'A' + self.0).into()
    }
}

impl Bound {
    pub fn count(self) -> i32 {
        let (Self::Exactly(count) | Self::AtLeast(count) | Self::AtMost(count)) = self;
        count
    }

    pub fn least(self) -> Option<i32> {
        (!matches!(self, Self::AtMost(_))).then_some(self.count())
    }

    pub fn most(self) -> Option<i32> {
        (!matches!(self, Self::AtLeast(_))).then_some(self.count())
    }

    /// Such as "at least 1 mine".
    pub fn words(self) -> Phrase {
        match self {
            Self::Exactly(count) => say!("bound-exactly", count = count),
            Self::AtLeast(count) => say!("bound-at-least", count = count),
            Self::AtMost(count) => say!("bound-at-most", count = count),
        }
    }

    /// Such as `≥1`.
    pub fn label(self) -> String {
        match self {
            Self::Exactly(count) => format!("{count}"),
            Self::AtLeast(count) => format!("≥{count}"),
            Self::AtMost(count) => format!("≤{count}"),
        }
    }
}

const FEWEST_WITH_USUAL_ODDS: u32 = 12;

impl Odds {
    pub fn of(position: &Position, analysis: &MineChances) -> Self {
        let percents: Vec<_> = (0..position.faces.len() as Cell).map(|cell| percent(analysis.chance(cell))).collect();
        let mut cells_with = [0; 101];
        position.covered().for_each(|cell| cells_with[usize::from(percents[cell as usize])] += 1);
        let many = (1..100).filter(|&percent| cells_with[usize::from(percent)] >= FEWEST_WITH_USUAL_ODDS);
        Self { usual: many.max_by_key(|&percent| cells_with[usize::from(percent)]), percents, exact: analysis.exact }
    }

    pub fn percent(&self, cell: Cell) -> u8 {
        self.percents[cell as usize]
    }
}
