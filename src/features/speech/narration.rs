//! The board in words, for a player who cannot see it. Columns and rows count from 1.

use bevy::prelude::*;

use crate::logic::{
    explanation::{Odds, Page},
    message::{Phrase, say},
    rules::{Cell, Cells, Clues, Effect, Face, GameState, Line, Mark, Tiling},
    variant::TotalPlace,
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
            (Face::Covered, _) if self.cells.get(cell).mark == Mark::PencilMine => say!("speech-pencil-mine"),
            (Face::Covered, _) if self.cells.get(cell).mark == Mark::PencilSafe => say!("speech-pencil-safe"),
            (Face::Covered, Some(odds)) if !odds.exact => say!("speech-odds-estimated", percent = odds.percent(cell)),
            (Face::Covered, Some(odds)) => say!("speech-odds", percent = odds.percent(cell)),
            (Face::Covered, None) => say!("speech-covered"),
            (Face::Flag, _) => say!("speech-flag"),
            (Face::Question, _) => say!("speech-question"),
            (Face::Open(count), _) => say!("speech-number", count = count),
            (face @ Face::Label(_), _) => {
                say!("speech-label", label = self.game.rules().variant.text_of(face).unwrap_or_default())
            }
            (Face::Blank, _) if self.game.rules().clues == Clues::Lasting => say!("speech-silent"),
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
        say!("speech-cell", face = self.marked_face(cell), place = self.place(cell))
    }

    /// With what a variant's rules say of that cell.
    fn marked_face(&self, cell: Cell) -> Phrase {
        let rules = self.game.rules();
        let weight = rules.weight(cell).map(|weight| say!("speech-weight", weight = weight));
        let notes = [weight, rules.tint(cell).is_singled_out.then(|| say!("speech-striped"))];
        notes.into_iter().flatten().fold(self.face(cell), |first, rest| say!("list", first = first, rest = rest))
    }

    /// A total, with how it stands. A region goes by its number, since its colour cannot be heard.
    fn total(&self, index: usize) -> Option<Phrase> {
        let (totals, count) = (&self.game.rules().variant.totals, *self.game.totals().get(index)?);
        let tally = |wanted| {
            totals[index].cells.iter().filter(|&&it| GameState::supposed(self.cells.get(it)) == wanted).count()
        };
        let name = match totals[index].place {
            TotalPlace::Line(line, first) => {
                let (x, y) = self.game.rules().grid().position(first);
                if line == Line::Row { say!("speech-row", row = y + 1) } else { say!("speech-column", column = x + 1) }
            }
            TotalPlace::Before([first, _]) => say!("speech-line", place = self.place(first)),
            TotalPlace::Region(_) => {
                say!(
                    "speech-region",
                    region = totals[..=index].iter().filter(|it| matches!(it.place, TotalPlace::Region(_))).count()
                )
            }
        };
        Some(say!("speech-total", name = name, count = count, flags = tally(Some(true)), covered = tally(None)))
    }

    /// What it shows, where it is, and for a number what it has around it.
    pub fn cell(&self, cell: Cell) -> Vec<Phrase> {
        let face = self.game.face(self.cells, cell);
        let around = (face.is_clue() && face != Face::Open(0)).then(|| {
            let supposed = |other| GameState::supposed(self.cells.get(other));
            let counted = self.game.rules().counted_cells(cell, |other| supposed(other) == Some(true));
            let tally = |wanted| counted.iter().filter(|&&other| supposed(other) == wanted).count();
            say!("speech-surroundings", flags = tally(Some(true)), covered = tally(None))
        });
        let totals =
            self.game.rules().variant.totals.iter().enumerate().filter(|(_, total)| total.cells.contains(&cell));
        let totals = totals.filter_map(|(index, _)| self.total(index));
        [say!("speech-sentence", text = self.located(cell))].into_iter().chain(around).chain(totals).collect()
    }

    /// By direction where they are the eight that it touches, and otherwise by place.
    pub fn neighbours(&self, cell: Cell) -> Phrase {
        let rules = self.game.rules();
        let (grid, (x, y)) = (rules.grid(), rules.grid().position(cell));
        let is_mine = |other| GameState::supposed(self.cells.get(other)) == Some(true);
        let each = rules.counted_cells(cell, is_mine).into_iter().map(|other| {
            let (column, row) = grid.position(other);
            let direction = match (row.cmp(&y) as i8, column.cmp(&x) as i8) {
                _ if !grid.is_self_evident() || grid.tiling == Tiling::Hex || grid.distance(cell, other) > 1 => {
                    return self.located(other);
                }
                (-1, -1) => say!("speech-up-left"),
                (-1, 0) => say!("speech-up"),
                (-1, _) => say!("speech-up-right"),
                (0, -1) => say!("speech-left"),
                (0, _) => say!("speech-right"),
                (_, -1) => say!("speech-down-left"),
                (_, 0) => say!("speech-down"),
                _ => say!("speech-down-right"),
            };
            say!("speech-neighbour", direction = direction, face = self.marked_face(other))
        });
        say!("speech-sentence", text = list(each))
    }

    /// The cells that are open at the start.
    pub fn given_cells(&self) -> Phrase {
        let open: Vec<_> = self.game.rules().grid().cells().filter(|&cell| !self.cells.get(cell).covered).collect();
        say!("speech-given", count = open.len(), cells = listed(&open, |cell| self.located(cell)))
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
                vec![
                    say!("speech-opened", count = opened.len()),
                    say!("speech-sentence", text = listed(opened, |cell| self.located(cell))),
                ]
            }
            Effect::Flooded => vec![say!("speech-opened", count = opened.len())],
            Effect::Opened => self.cell(cell),
            Effect::Nothing | Effect::Answered => Vec::new(),
        }
    }

    /// All that a page draws. A covered cell goes by its place alone, since after a loss the board shows more than the
    /// page.
    pub fn page(&self, page: &Page) -> Vec<Phrase> {
        let places = |cells: &[Cell]| listed(cells, |cell| self.place(cell));
        let number = |cell| match page.letter(cell) {
            Some(letter) => say!("speech-lettered", letter = letter.char(), cell = self.number_or_place(cell)),
            None => self.number_or_place(cell),
        };
        let looked_at: Vec<_> = page.clues.iter().chain(&page.focus).copied().collect();
        let mut said =
            Vec::from_iter((!looked_at.is_empty()).then(|| say!("speech-focus", cells = listed(&looked_at, number))));
        said.extend(page.groups.iter().filter(|group| !group.is_faint).map(|group| {
            say!(
                "speech-group",
                letter = group.letter.char(),
                bound = group.bound.words(),
                cells = places(&group.cells)
            )
        }));
        said.extend(page.totals.iter().filter_map(|&index| self.total(index)));
        // Pencil marks that an earlier page made have been spoken there.
        let are_old = page.is_contradiction || !page.clues.is_empty() || page.marks.iter().any(|mark| mark.is_new);
        let pencilled = |is_mine| -> Vec<_> {
            let marks = page.marks.iter().filter(|mark| mark.is_pencilled && (mark.is_new || !are_old));
            marks.filter(|mark| mark.is_mine == is_mine).map(|mark| mark.cell).collect()
        };
        let [safe, mines, pencilled_safe, pencilled_mines] =
            [&page.safe, &page.mines, &pencilled(false), &pencilled(true)]
                .map(|cells| (!cells.is_empty()).then(|| places(cells)));
        said.extend(safe.map(|cells| say!("speech-safe", cells = cells)));
        said.extend(mines.map(|cells| say!("speech-mines", cells = cells)));
        said.extend(pencilled_mines.map(|cells| say!("speech-pencilled-mines", cells = cells)));
        said.extend(pencilled_safe.map(|cells| say!("speech-pencilled-safe", cells = cells)));
        said
    }

    fn number_or_place(&self, cell: Cell) -> Phrase {
        if self.game.face(self.cells, cell).is_clue() { self.located(cell) } else { self.place(cell) }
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
}

fn listed(cells: &[Cell], describe: impl Fn(Cell) -> Phrase) -> String {
    let more =
        cells.len().checked_sub(MOST_LISTED).filter(|&more| more > 0).map(|more| say!("speech-more", count = more));
    list(cells.iter().take(MOST_LISTED).map(|&cell| describe(cell)).chain(more))
}
