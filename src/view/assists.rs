//! The assists that change how a number looks.

use std::collections::BTreeSet;

use super::{
    board::{Scene, Sight},
    sprites::Depth,
};
use crate::{
    content::settings::Assist,
    logic::rules::{Face, Surroundings},
    skin::{Tile, color},
};

impl Scene<'_, '_> {
    pub fn assists(&mut self, sight: &Sight, assists: &BTreeSet<Assist>) {
        if assists.is_empty() || sight.round.paused || sight.round.game.status().is_over() {
            return;
        }
        let colors = &self.painter.skin.theme.colors;
        let [ground, danger] = [colors.open, colors.danger].map(color);
        for cell in self.viewport.visible_cells(self.grid) {
            let Some(Surroundings { count: count @ 1.., flags, unflagged }) =
                sight.round.game.surroundings(&sight.cells, cell)
            else {
                continue;
            };
            let is_reduced = assists.contains(&Assist::Reduce) && flags > 0;
            if is_reduced {
                self.put(cell, Tile::Face(Face::Open(count.saturating_sub(flags))), Depth::Cover);
            }
            if assists.contains(&Assist::DimFinished) && flags == count && unflagged == 0 && !is_reduced {
                self.put(cell, Tile::Wash, Depth::Highlight).tint = bevy::color::Alpha::with_alpha(&ground, 0.7);
            }
            // A reduced number has no way to show that it is below zero.
            if flags > count && (is_reduced || assists.contains(&Assist::MarkOverflagged)) {
                self.put(cell, Tile::Ring, Depth::Cursor).tint = danger;
            }
        }
    }
}
