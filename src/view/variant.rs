//! What variants add to the board: wrapped edges, the cells that a number counts, and the walker.

use bevy::prelude::*;

use super::{
    Hand,
    board::{Scene, Sight},
    sprites::{Depth, Quad},
};
use crate::{
    logic::rules::Face,
    skin::{Tile, color},
};

impl Scene<'_, '_> {
    pub fn variant(&mut self, sight: &Sight, hand: &Hand) {
        self.echoes(sight);
        if sight.round.paused {
            return;
        }
        let accent = color(self.painter.skin.theme.colors.accent);
        if let Some(number) = hand.pointing.filter(|&cell| matches!(sight.face(cell), Face::Open(_))) {
            for cell in sight.round.rules().topology.around(number) {
                self.put(cell, Tile::Wash, Depth::Highlight).tint = accent.with_alpha(0.16);
                self.put(cell, Tile::Ring, Depth::Cursor).tint = accent.with_alpha(0.55);
            }
        }
        self.walk(sight, accent);
    }

    /// A faded row of the far side's cells all round, to show that the board wraps.
    fn echoes(&mut self, sight: &Sight) {
        let plane = self.viewport.plane(self.grid);
        let fade = color(self.painter.skin.theme.colors.background).with_alpha(0.66);
        for (cell, corner) in plane.echoes() {
            let rect = self.viewport.place(corner.into(), plane.cell_size().into());
            if !self.viewport.window().intersect(rect).is_empty() {
                for (tile, tint, depth) in
                    [(Tile::Face(sight.face(cell)), Color::WHITE, Depth::Tile), (Tile::Wash, fade, Depth::Cover)]
                {
                    let image = self.painter.tile(tile, self.grid.tiling, rect.size().as_uvec2());
                    self.quads.push(Quad { image, rect, tint, depth });
                }
            }
        }
    }

    fn walk(&mut self, sight: &Sight, accent: Color) {
        let game = &sight.round.game;
        let Some((walk, walker)) = game.rules().walk.as_ref().zip(game.walker()) else { return };
        if sight.face(walk.to) == Face::Covered {
            self.put(walk.to, Tile::Goal, Depth::Highlight);
        }
        for step in walk.steps.around(walker).filter(|&step| game.can_step(&sight.cells, step)) {
            self.put(step, Tile::Ring, Depth::Cursor).tint = accent.with_alpha(0.4);
        }
        let count = if let Face::Open(count) = sight.face(walker) { Some(count) } else { None };
        self.put(walker, Tile::Walker(count), Depth::Highlight);
    }
}
