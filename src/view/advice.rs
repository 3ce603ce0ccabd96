//! What the coach lays over the board: the odds, and a hint's numbers and cells.

use bevy::prelude::*;

use super::{
    Viewport,
    board::{Scene, Sight},
    sprites::Depth,
};
use crate::{
    logic::{
        hints::{Odds, Page},
        rules::{Cells, Clues, Face},
    },
    play::{Coach, Round},
    skin::{Tile, color},
};

impl Scene<'_, '_> {
    /// Only covered cells are written on, so every number stays as readable as it was.
    pub fn odds(&mut self, sight: &Sight, odds: &Odds) {
        for cell in self.viewport.visible_cells(self.grid) {
            let percent = odds.percent(cell);
            if matches!((sight.face(cell), percent), (Face::Covered | Face::Question, _) | (Face::Flag, 0)) {
                self.put(cell, Tile::Odds(percent), Depth::Cover);
            }
        }
    }

    pub fn page(&mut self, sight: &Sight, page: &Page) {
        let colors = &self.painter.skin.theme.colors;
        let [accent, safe, mine] = [colors.accent, colors.two, colors.danger].map(color);
        let is_covered = |cell| matches!(sight.face(cell), Face::Covered | Face::Question | Face::Flag);
        for &cell in &page.focus {
            // A walker has seen this number, and the sentence rests on it.
            if sight.round.rules().clues == Clues::Underfoot && sight.face(cell) == Face::Blank {
                self.put(cell, Tile::Face(Face::Open(sight.cells.get(cell).count)), Depth::Cover);
            }
            self.put(cell, Tile::Wash, Depth::Highlight).tint = accent.with_alpha(0.14);
            self.put(cell, Tile::Ring, Depth::Cursor).tint = accent;
        }
        for &cell in page.known_mines.iter().filter(|&&cell| sight.face(cell) == Face::Covered) {
            self.put(cell, Tile::Odds(100), Depth::Highlight);
        }
        for (cells, percent, ring) in [(&page.safe, 0, safe), (&page.mines, 100, mine)] {
            for &cell in cells {
                if is_covered(cell) {
                    self.put(cell, Tile::Odds(percent), Depth::Highlight);
                }
                self.put(cell, Tile::Ring, Depth::Cursor).tint = ring;
            }
        }
    }
}

/// On a board that is zoomed or far away, a hint's cells may be out of sight.
pub fn bring_hint_into_view(coach: Res<Coach>, round: Res<Round>, mut viewport: ResMut<Viewport>) {
    let Some(cell) = coach.page().and_then(|(page, ..)| page.cells().next()).filter(|_| coach.is_changed()) else {
        return;
    };
    viewport.close_in_on(round.rules().grid(), cell);
}
