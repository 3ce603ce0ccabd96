//! Lays the advice over the board: the odds, and a page's numbers and cells.

use bevy::prelude::*;

use super::{
    advice::Advice,
    current::{CurrentGame, MainBoard},
};
use crate::{
    board::{BoardPainter, Depth, Scene, Viewport, redraw_boards},
    frame_order::DrawSet,
    logic::{
        hints::{Odds, Page},
        rules::{Cells, Clues, Face},
    },
    theme::{Tile, color},
};

pub fn plugin(app: &mut App) {
    let on_change = (bring_page_into_view, redraw_boards).run_if(resource_changed::<Advice>);
    app.add_systems(Update, on_change.before(DrawSet::Invalidate))
        .add_systems(Update, draw_advice.in_set(DrawSet::Advice));
}

/// On a board that is zoomed or far away, a page's cells may be out of sight.
fn bring_page_into_view(advice: Res<Advice>, game: CurrentGame, mut viewport: Single<&mut Viewport, With<MainBoard>>) {
    if let Some(cell) = advice.page().and_then(|page| page.cells().next()) {
        viewport.close_in_on(game.board.grid(), cell);
    }
}

fn draw_advice(advice: Res<Advice>, game: CurrentGame, mut painter: BoardPainter) {
    let Some(mut scene) = painter.overlay(game.entity).filter(|scene| !scene.board.is_paused) else { return };
    if let Some(odds) = advice.shown_odds() {
        draw_odds(&mut scene, odds);
    }
    if let Some(page) = advice.lit_page() {
        draw_page(&mut scene, page);
    }
}

/// Only covered cells are written on, so every number stays as readable as it was.
fn draw_odds(scene: &mut Scene, odds: &Odds) {
    for cell in scene.visible_cells() {
        let percent = odds.percent(cell);
        if matches!((scene.face(cell), percent), (Face::Covered | Face::Question, _) | (Face::Flag, 0)) {
            scene.put(cell, Tile::Odds(percent), Depth::Cover);
        }
    }
}

fn draw_page(scene: &mut Scene, page: &Page) {
    let [accent, safe, mine] = [scene.colors().accent, scene.colors().two, scene.colors().danger].map(color);
    for &cell in &page.focus {
        // A walker has seen this number, and the sentence rests on it.
        if scene.board.rules().clues == Clues::Underfoot && scene.face(cell) == Face::Blank {
            scene.put(cell, Tile::Face(Face::Open(scene.cells.get(cell).count)), Depth::Cover);
        }
        scene.put(cell, Tile::Wash, Depth::Highlight).tint = accent.with_alpha(0.14);
        scene.put(cell, Tile::Ring, Depth::Cursor).tint = accent;
    }
    for &cell in &page.known_mines {
        if scene.face(cell) == Face::Covered {
            scene.put(cell, Tile::Odds(100), Depth::Highlight);
        }
    }
    for (cells, percent, ring) in [(&page.safe, 0, safe), (&page.mines, 100, mine)] {
        for &cell in cells {
            if matches!(scene.face(cell), Face::Covered | Face::Question | Face::Flag) {
                scene.put(cell, Tile::Odds(percent), Depth::Highlight);
            }
            scene.put(cell, Tile::Ring, Depth::Cursor).tint = ring;
        }
    }
}
