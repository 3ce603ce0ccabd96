//! Lays the advice over the board: the odds, and a page's numbers, groups and marks.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::{
    advice::Advice,
    current::{CurrentGame, MainBoard},
};
use crate::{
    board::{BoardPainter, Depth, Scene, Screen, Viewport, redraw_boards},
    frame_order::DrawSet,
    logic::{
        explanation::{Mark, Odds, Page, Shading},
        rules::{Cell, Cells, Clues, Face, Status},
    },
    theme::{Tile, color},
};

/// On smaller cells than this, in logical pixels, letters and counts are drawn as if the cells were this wide.
const SMALLEST_LABELLED: f32 = 30.0;
/// How many of a page's cells are brought into view.
const MOST_REVEALED: usize = 50;
const FAINT: f32 = 0.45;
const FAINT_FLAG: f32 = 0.3;

pub fn plugin(app: &mut App) {
    let on_change = (bring_page_into_view, redraw_boards).run_if(resource_changed::<Advice>);
    app.add_systems(Update, on_change.before(DrawSet::Invalidate))
        .add_systems(Update, draw_advice.in_set(DrawSet::Advice));
}

/// On a board that is zoomed or far away, a page's cells may be out of sight.
fn bring_page_into_view(advice: Res<Advice>, game: CurrentGame, mut viewport: Single<&mut Viewport, With<MainBoard>>) {
    let cells: Vec<_> = advice.page().into_iter().flat_map(Page::cells).take(MOST_REVEALED).collect();
    viewport.show_cells(game.board.grid(), &cells);
}

fn draw_advice(advice: Res<Advice>, game: CurrentGame, screen: Res<Screen>, mut painter: BoardPainter) {
    let Some(mut scene) = painter.overlay(game.entity).filter(|scene| !scene.board.is_paused) else { return };
    if let Some(odds) = advice.shown_odds() {
        draw_odds(&mut scene, odds);
    }
    let Some(page) = advice.lit_page() else { return };
    let label_scale = (SMALLEST_LABELLED * screen.scale / scene.viewport.cell).max(1.0);
    let taken_back = advice.open_verdict().map(|verdict| &verdict.opened[..]);
    let mut painter = PagePainter { scene, page, taken_back, label_scale };
    painter.position_before_loss();
    page.groups.iter().for_each(|group| painter.group(group));
    let doubted = advice.doubted_flags();
    painter.flags(|cell| doubted.contains(&cell));
    painter.marks();
    page.totals.iter().for_each(|&total| painter.scene.light_total(total));
    painter.rings_and_letters();
}

/// Only covered cells are written on, so every number stays as readable as it was. The chance that most cells share is
/// written once in view, and beside numbers.
fn draw_odds(scene: &mut Scene, odds: &Odds) {
    let (in_view, mut is_usual_written) = (scene.viewport.part_in_view(), false);
    for cell in scene.visible_cells() {
        let percent = odds.percent(cell);
        if !matches!((scene.face(cell), percent), (Face::Covered | Face::Question, _) | (Face::Flag, 0)) {
            continue;
        }
        let is_in_view = || in_view.inflate(-0.4).contains(scene.viewport.plane(scene.grid()).centre(cell).into());
        let is_usual = odds.usual == Some(percent)
            && scene.board.rules().topology.counted_by(cell).all(|other| !scene.face(other).is_clue());
        let tile = match is_usual && (!is_in_view() || std::mem::replace(&mut is_usual_written, true)) {
            true => Tile::Risk(percent),
            false if odds.exact => Tile::Odds(percent),
            false => Tile::EstimatedOdds(percent),
        };
        scene.put(cell, tile, Depth::Cover);
    }
}

struct PagePainter<'a, 'w, 's> {
    scene: Scene<'a, 'w, 's>,
    page: &'a Page,
    /// While the page is about the position before a loss, the cells that the last move opened.
    taken_back: Option<&'a [Cell]>,
    label_scale: f32,
}

impl PagePainter<'_, '_, '_> {
    fn face(&self, cell: Cell) -> Face {
        match (self.taken_back, self.scene.face(cell)) {
            (Some(opened), _) if opened.binary_search(&cell).is_ok() => Face::Covered,
            (Some(_), Face::Mine | Face::WrongFlag) => self.scene.cells.get(cell).face(Status::Playing),
            (_, face) => face,
        }
    }

    fn position_before_loss(&mut self) {
        for cell in self.taken_back.map(|_| self.scene.visible_cells()).into_iter().flatten() {
            if self.face(cell) != self.scene.face(cell) {
                self.scene.put(cell, self.scene.tile_of(self.face(cell)), Depth::Pencil);
            }
        }
    }

    fn group(&mut self, group: &Shading) {
        let (depth, alpha) = if group.is_faint { (Depth::FaintShading, FAINT) } else { (Depth::Shading, 1.0) };
        for &cell in &group.cells {
            if group.is_faint {
                // Hides the odds, or a flag.
                self.scene.put(cell, Tile::Face(Face::Covered), Depth::Blanking);
            }
            self.scene.put(cell, Tile::Shaded(group.letter), depth).tint.set_alpha(alpha);
        }
        // A faint group that lies under another has no room for its count.
        let mut lit = self.page.groups.iter().filter(|other| !other.is_faint).flat_map(|other| &other.cells);
        if !(group.is_faint && lit.any(|cell| group.cells.contains(cell))) {
            self.label(self.middle_of(&group.cells), Tile::Count(group.bound));
        }
    }

    /// Where a group's count goes: near its middle, on the line between two of its cells, and clear of their letters.
    fn middle_of(&self, cells: &[Cell]) -> Vec2 {
        let centres: Vec<_> = cells.iter().map(|&cell| self.rect(cell).center()).collect();
        let (middle, reach) = (centres.iter().sum::<Vec2>() / centres.len() as f32, 1.1 * self.scene.viewport.cell);
        let pairs = centres.iter().flat_map(|&a| centres.iter().map(move |&b| (a, b)));
        let rank = |&(a, b): &(Vec2, Vec2)| (a == b, a.midpoint(b).distance_squared(middle) as u32);
        let (a, b) = pairs.filter(|(a, b)| a.distance(*b) < reach).min_by_key(rank).unwrap_or((middle, middle));
        a.midpoint(b) - Vec2::Y * if a.y == b.y { 0.29 * self.scene.viewport.cell } else { 0.0 }
    }

    /// Shows flags over the shading, and faintly those that the page leaves aside.
    fn flags(&mut self, is_doubted: impl Fn(Cell) -> bool) {
        for cell in self.scene.visible_cells() {
            let is_shaded = || self.page.groups.iter().any(|group| group.cells.contains(&cell));
            if self.face(cell) == Face::Flag && (is_doubted(cell) || is_shaded()) {
                self.scene.put(cell, Tile::Face(Face::Covered), Depth::Blanking);
                let alpha = if is_doubted(cell) { FAINT_FLAG } else { 1.0 };
                if is_shaded() || self.page.marks.iter().any(|mark| mark.cell == cell && mark.is_pencilled) {
                    // In a corner, clear of the letter or the pencil mark.
                    let Rect { min, max } = self.rect(cell);
                    let corner =
                        Rect::new(min.x.lerp(max.x, 0.45).round(), min.y, max.x, max.y.lerp(min.y, 0.45).round());
                    self.scene.put_label(corner, Tile::LooseFlag, Depth::Flag).tint.set_alpha(alpha.max(0.5));
                } else {
                    self.scene.put(cell, Tile::LooseFlag, Depth::Shading).tint.set_alpha(alpha);
                }
            }
        }
    }

    fn marks(&mut self) {
        let colors = self.scene.colors();
        let [safe, mine, pencil] = [colors.two, colors.danger, colors.text].map(color);
        let proven = [(&self.page.safe, false), (&self.page.mines, true)].into_iter().flat_map(|(cells, is_mine)| {
            cells.iter().map(move |&cell| Mark { cell, is_mine, is_pencilled: false, is_new: true })
        });
        let area = self.scene.viewport.area();
        for Mark { cell, is_mine, is_pencilled, is_new } in self.page.marks.iter().copied().chain(proven) {
            if self.rect(cell).intersect(area).is_empty() {
                continue;
            }
            let tile = match (self.face(cell), is_mine) {
                _ if is_pencilled => Some(Tile::Pencilled { is_mine }),
                (Face::Covered | Face::Question, true) => Some(Tile::Odds(100)),
                (Face::Covered | Face::Question | Face::Flag, false) => Some(Tile::Odds(0)),
                _ => None,
            };
            tile.map(|tile| self.scene.put(cell, tile, Depth::Mark));
            if is_new {
                let proven = if is_mine { mine } else { safe };
                self.scene.put(cell, Tile::Ring, Depth::Ring).tint = if is_pencilled { pencil } else { proven };
            }
        }
    }

    fn rings_and_letters(&mut self) {
        let (page, colors) = (self.page, self.scene.colors().clone());
        let rules = self.scene.board.rules();
        if !page.focus.is_empty() || !page.clues.is_empty() {
            // So that "the ringed cell" can mean no other.
            self.scene.erase(Depth::Neighbours);
        }
        // A label has no shaded group to show what it counts.
        for &(clue, letter) in page.letters.iter().filter(|_| !rules.variant.has_plain_numbers()) {
            for cell in
                rules.counted_cells(clue, |cell| self.face(cell) == Face::Flag && !page.doubted_flags.contains(&cell))
            {
                self.scene.put(cell, Tile::Wash, Depth::Highlight).tint = color(colors.shade(letter)).with_alpha(0.3);
            }
        }
        let lettered = page.letters.iter().map(|&(cell, _)| cell);
        for cell in BTreeSet::from_iter(page.clues.iter().chain(&page.focus).copied().chain(lettered)) {
            self.unwritten_number(cell);
            let ink = match page.letter(cell) {
                _ if page.is_contradiction && page.clues.last() == Some(&cell) => color(colors.danger),
                // A shade alone would be too pale for a line on a light board.
                Some(letter) => color(colors.shade(letter)).mix(&color(colors.text), 0.2),
                None => color(colors.accent),
            };
            if page.clues.contains(&cell) {
                self.scene.put(cell, Tile::Wash, Depth::Mark).tint = ink.with_alpha(0.16);
            }
            if page.clues.contains(&cell) || page.focus.contains(&cell) {
                self.scene.put(cell, Tile::Ring, Depth::Ring).tint = ink;
            }
        }
        for &(cell, letter) in &page.letters {
            let rect = self.rect(cell);
            self.label(rect.min + rect.size() * 0.14, Tile::Letter(letter));
        }
    }

    /// Writes a number that the sentence rests on and the board leaves out: a 0, or one that a walker has left behind.
    fn unwritten_number(&mut self, cell: Cell) {
        let is_left_behind = self.scene.board.rules().clues == Clues::Underfoot && self.face(cell) == Face::Blank;
        if is_left_behind || (self.face(cell) == Face::Open(0) && self.page.clues.contains(&cell)) {
            let (game, count) = (&self.scene.board.game, self.scene.cells.get(cell).count);
            if let Some(text) = game.rules().variant.text_of(game.face_when_open(cell, count)) {
                self.scene.put(cell, Tile::Label(text.into()), Depth::Cover);
            }
        }
    }

    fn rect(&self, cell: Cell) -> Rect {
        self.scene.viewport.inner_rect(self.scene.grid(), cell)
    }

    fn label(&mut self, centre: Vec2, tile: Tile) {
        let size = Vec2::splat(self.scene.viewport.cell * self.label_scale).round();
        let min = (centre - size / 2.0).round();
        self.scene.put_label(Rect { min, max: min + size }, tile, Depth::Label);
    }
}
