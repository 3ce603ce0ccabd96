//! Draws the draft with its mines and its covered numbers showing, and shades where logic sticks.

use bevy::prelude::*;

use super::Editor;
use crate::{
    board::{BoardPainter, Depth, redraw_boards},
    frame_order::DrawSet,
    game::{CurrentGame, Mode},
    logic::{puzzle::LayoutMark, rules::Face},
    theme::{Tile, color},
};

pub fn plugin(app: &mut App) {
    let systems = (
        redraw_boards.run_if(resource_exists_and_changed::<Editor>).before(DrawSet::Invalidate),
        draw_draft.in_set(DrawSet::Assists),
    );
    app.add_systems(Update, systems.run_if(in_state(Mode::Editor)));
}

fn draw_draft(game: CurrentGame, editor: Res<Editor>, mut painter: BoardPainter) {
    let marks = &editor.draft.layout.marks;
    let Some(mut scene) = painter.overlay(game.entity).filter(|it| it.grid().span() as usize == marks.len()) else {
        return;
    };
    let colors = scene.colors();
    let [ink, muted, danger, stuck] = [colors.text, colors.muted, colors.danger, colors.exploded].map(color);
    scene.erase(Depth::Tile);
    for cell in scene.visible_cells() {
        match (marks[cell as usize], &editor.labels[cell as usize]) {
            (LayoutMark::Hole, _) => scene.put(cell, Tile::Ring, Depth::Tile).tint = muted.with_alpha(0.15),
            (LayoutMark::Mine, _) => _ = scene.put(cell, Tile::SketchedMine, Depth::Tile),
            (mark, label) if mark.is_open() && label.as_deref() == Some("0") => {
                scene.put(cell, Tile::Label("0".into()), Depth::Tile);
            }
            (mark, _) if mark.is_open() => _ = scene.put(cell, scene.tile_of(scene.face(cell)), Depth::Tile),
            (mark, label) => {
                let face = if editor.is_open[cell as usize] { Face::Open(0) } else { Face::Covered };
                scene.put(cell, Tile::Face(face), Depth::Tile);
                let figure = label.as_deref().filter(|&text| text != "0").or(mark.is_silent().then_some("·"));
                if let Some(text) = figure {
                    scene.put(cell, Tile::Figure(text.into()), Depth::Cover).tint = ink.with_alpha(0.35);
                }
            }
        }
    }
    let undecided = editor
        .verdict
        .assessment
        .iter()
        .filter(|_| editor.draft.has_clues())
        .flat_map(|assessment| &assessment.undecided);
    for &cell in undecided.filter(|&&cell| (cell as usize) < marks.len()) {
        scene.put(cell, Tile::Wash, Depth::Highlight).tint = stuck.with_alpha(0.3);
    }
    for &cell in editor.verdict.flaw.iter().flat_map(|(_, cells)| cells) {
        scene.put(cell, Tile::Ring, Depth::Ring).tint = danger;
    }
}
