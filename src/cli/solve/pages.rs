//! A hint's pages, as JSON and as small boards of text.

use serde::Serialize;

use super::JsonCell;
use crate::logic::{
    explanation::{Page, Shading},
    message::say,
    rules::{Cell, Face, Grid},
    solver::Position,
};

/// A drawing reaches at most this far from the page's first cell.
const REACH: u32 = 15;

#[derive(Serialize)]
pub struct PageReport {
    text: String,
    clues: Vec<JsonCell>,
    mine_count: bool,
    laws: Vec<usize>,
    totals: Vec<usize>,
    safe: Vec<JsonCell>,
    mines: Vec<JsonCell>,
    groups: Vec<GroupReport>,
    letters: Vec<(char, JsonCell)>,
    look: Vec<JsonCell>,
    pencilled_safe: Vec<JsonCell>,
    pencilled_mines: Vec<JsonCell>,
    #[serde(skip)]
    page: Page,
}

#[derive(Serialize)]
struct GroupReport {
    letter: char,
    cells: Vec<JsonCell>,
    least: i32,
    most: i32,
}

impl PageReport {
    pub fn new(grid: &Grid, page: Page) -> Self {
        let points = |cells: &[Cell]| cells.iter().map(|&cell| grid.position(cell)).collect();
        let pencilled = |is_mine| {
            let marks = page.marks.iter().filter(|mark| mark.is_pencilled && mark.is_mine == is_mine);
            marks.map(|mark| grid.position(mark.cell)).collect()
        };
        let group = |Shading { cells, bound, letter, .. }: &Shading| GroupReport {
            letter: letter.char(),
            cells: points(cells),
            least: bound.least().unwrap_or(0),
            most: bound.most().unwrap_or(cells.len() as i32),
        };
        Self {
            text: page.text.to_string(),
            clues: points(&page.clues),
            mine_count: page.uses_counter,
            laws: page.laws.clone(),
            totals: page.totals.clone(),
            safe: points(&page.safe),
            mines: points(&page.mines),
            groups: page.groups.iter().map(group).collect(),
            letters: page.letters.iter().map(|&(cell, letter)| (letter.char(), grid.position(cell))).collect(),
            look: points(&page.focus),
            pencilled_safe: pencilled(false),
            pencilled_mines: pencilled(true),
            page,
        }
    }

    /// The sentence, the part of the board that it is about, and the counts of its groups.
    pub fn drawn(&self, number: usize, position: &Position) -> Vec<String> {
        let (page, grid) = (&self.page, position.rules.grid());
        let mut lines = vec![format!("{number}. {}", self.text)];
        let shown: Vec<_> =
            page.cells().chain(page.marks.iter().filter(|it| it.is_pencilled).map(|it| it.cell)).collect();
        let Some(&first) = shown.first() else { return lines };
        let points = shown.iter().chain(page.letters.iter().map(|(cell, _)| cell));
        let points: Vec<_> =
            points.filter(|&&it| grid.distance(it, first) < REACH).map(|&it| grid.position(it)).collect();
        let span = |axis: fn(&JsonCell) -> u32, length: u32| {
            let (low, high) = (points.iter().map(axis).min(), points.iter().map(axis).max());
            low.unwrap_or(0).saturating_sub(1)..length.min(high.unwrap_or(0) + 2)
        };
        let columns = span(|point| point.0, grid.width);
        lines.push(columns.clone().fold(" ".repeat(8), |line, x| format!("{line}{x:>5}")));
        for y in span(|point| point.1, grid.rows()) {
            let signs =
                columns.clone().map(|x| grid.cell(x, y).map(|cell| sign(page, position, cell)).unwrap_or_default());
            lines.push(signs.fold(format!("{y:>6} │"), |line, sign| format!("{line} {sign:>4}")));
        }
        lines.extend(page.groups.iter().map(|group| {
            format!(
                "   {}",
                say!("solve-group", letter = group.letter.char().to_ascii_lowercase(), bound = group.bound.words())
            )
        }));
        lines
    }
}

fn sign(page: &Page, position: &Position, cell: Cell) -> String {
    let mark = page.marks.iter().find(|mark| mark.cell == cell).map(|mark| (mark.is_mine, mark.is_pencilled));
    let group = page.groups.iter().rfind(|group| group.cells.contains(&cell));
    let sign = match (position.faces[cell as usize], mark, group) {
        (face, ..) if face.is_clue() => position.rules.variant.text_of(face).unwrap_or_default(),
        (Face::Blank, ..) => "_".into(),
        _ if page.safe.contains(&cell) || mark == Some((false, false)) => "ok".into(),
        (face, ..) if face == Face::Exploded || page.shows_mine(cell) => "*".into(),
        (_, Some((is_mine, _)), _) => if is_mine { "*?" } else { "ok?" }.into(),
        (.., Some(group)) => group.letter.char().to_ascii_lowercase().into(),
        (Face::Flag, ..) => if page.doubted_flags.contains(&cell) { "F?" } else { "F" }.into(),
        _ => ".".into(),
    };
    match page.letter(cell) {
        Some(letter) => format!("{}={sign}", letter.char()),
        None if page.focus.contains(&cell) || page.clues.contains(&cell) => format!("[{sign}]"),
        None => sign,
    }
}
