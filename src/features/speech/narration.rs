//! The board in words, for a player who cannot see it. Columns and rows count from 1.

use bevy::prelude::*;

use crate::logic::{
    hints::{Odds, Page},
    message::{Phrase, say},
    rules::{Cell, Cells, Effect, Face, GameState, Tiling},
};

/// More cells than this are only counted.
const MOST_LISTED: usize = 26;

pub struct Narrator<'a, C> {
    pub game: &'a GameState,
    pub cells: &'a C,
    pub odds: Option<&'a Odds>,
}

fn list(items: impl IntoIterator<Item = Phrase>) -> String {
    items.into_iter().map(String::from).collect::<Vec<_>>().join(&say!("speech-separator").to_string())
}

impl<C: Cells> Narrator<'_, C> {
    fn face(&self, cell: Cell) -> Phrase {
        match (self.game.face(self.cells, cell), self.odds) {
            (Face::Covered, _) if self.game.rules().walk.as_ref().is_some_and(|walk| walk.to == cell) => {
                say!("speech-goal")
            }
            (Face::Covered, Some(odds)) => say!("speech-odds", percent = odds.percent(cell)),
            (Face::Covered, None) => say!("speech-covered"),
            (Face::Flag, _) => say!("speech-flag"),
            (Face::Question, _) => say!("speech-question"),
            (Face::Open(count), _) => say!("speech-number", count = count),
            (Face::Blank, _) => say!("speech-visited"),
            (Face::Exploded, _) => say!("speech-exploded"),
            (Face::Mine, _) => say!("speech-mine"),
            (Face::WrongFlag, _) => say!("speech-wrong-flag"),
        }
    }

    pub fn place(&self, cell: Cell) -> Phrase {
        let grid = self.game.rules().grid();
        let (x, y) = grid.position(cell);
        let place = say!("speech-place", column = x + 1, row = y % grid.height + 1);
        if grid.layers > 1 { say!("speech-layer", place = place, layer = y / grid.height + 1) } else { place }
    }

    fn located(&self, cell: Cell) -> Phrase {
        say!("speech-cell", face = self.face(cell), place = self.place(cell))
    }

    /// What it shows, where it is, and for a number what it has around it.
    pub fn cell(&self, cell: Cell) -> Vec<Phrase> {
        let around = self.game.surroundings(self.cells, cell).filter(|it| it.count > 0);
        let around = around.map(|it| say!("speech-surroundings", flags = it.flags, covered = it.unflagged));
        [say!("speech-sentence", text = self.located(cell))].into_iter().chain(around).collect()
    }

    /// By direction where they are the eight that it touches, and otherwise by place.
    pub fn neighbours(&self, cell: Cell) -> Phrase {
        let rules = self.game.rules();
        let (grid, (x, y)) = (rules.grid(), rules.grid().position(cell));
        let each = rules.topology.around(cell).map(|other| {
            let (column, row) = grid.position(other);
            let direction = match (row.cmp(&y) as i8, column.cmp(&x) as i8) {
                _ if !grid.is_self_evident() || grid.tiling == Tiling::Hex => return self.located(other),
                (-1, -1) => say!("speech-up-left"),
                (-1, 0) => say!("speech-up"),
                (-1, _) => say!("speech-up-right"),
                (0, -1) => say!("speech-left"),
                (0, _) => say!("speech-right"),
                (_, -1) => say!("speech-down-left"),
                (_, 0) => say!("speech-down"),
                _ => say!("speech-down-right"),
            };
            say!("speech-neighbour", direction = direction, face = self.face(other))
        });
        say!("speech-sentence", text = list(each))
    }

    /// `opened` is all that the turn opened, floods included.
    pub fn outcome(&self, effect: Effect, cell: Cell, opened: &[Cell]) -> Vec<Phrase> {
        match effect {
            Effect::Marked => vec![say!("speech-marked", face = self.face(cell), left = self.game.mines_left())],
            Effect::Hit => [say!("speech-hit")]
                .into_iter()
                .chain(self.game.lives().map(|lives| say!("speech-lives", count = lives)))
                .collect(),
            Effect::Chorded => {
                vec![say!("speech-opened", count = opened.len()), say!("speech-sentence", text = self.some(opened))]
            }
            Effect::Flooded => vec![say!("speech-opened", count = opened.len())],
            Effect::Opened => self.cell(cell),
            Effect::Nothing | Effect::Answered => Vec::new(),
        }
    }

    /// The cells that a page lights.
    pub fn page(&self, page: &Page) -> Vec<Phrase> {
        let [focus, safe, mines] =
            [&page.focus, &page.safe, &page.mines].map(|cells| (!cells.is_empty()).then(|| self.some(cells)));
        let parts = [
            focus.map(|cells| say!("speech-focus", cells = cells)),
            safe.map(|cells| say!("speech-safe", cells = cells)),
            mines.map(|cells| say!("speech-mines", cells = cells)),
        ];
        parts.into_iter().flatten().collect()
    }

    pub fn status(&self, ms: u64) -> Vec<Phrase> {
        let (game, seconds) = (self.game, ms / 1_000);
        let goal = game.rules().walk.as_ref().zip(game.walker());
        let parts = [
            Some(say!("speech-status", mines = game.mines_left(), safe = game.safe_left(), seconds = seconds)),
            game.lives().map(|lives| say!("speech-lives", count = lives)),
            game.rules()
                .time_limit
                .map(|limit| say!("speech-time-left", seconds = limit.as_secs().saturating_sub(seconds))),
            goal.map(|(walk, walker)| say!("speech-walk", from = self.place(walker), to = self.place(walk.to))),
        ];
        parts.into_iter().flatten().collect()
    }

    fn some(&self, cells: &[Cell]) -> String {
        let more =
            cells.len().checked_sub(MOST_LISTED).filter(|&more| more > 0).map(|more| say!("speech-more", count = more));
        list(cells.iter().take(MOST_LISTED).map(|&cell| self.located(cell)).chain(more))
    }
}
