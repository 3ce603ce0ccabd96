//! Draws the pointer of a replay, and where it has just been.

use bevy::prelude::*;

use super::player::ReplayPlayer;
use crate::{
    board::{BoardPainter, Depth},
    frame_order::DrawSet,
    game::{Advice, CurrentGame, Mode},
    logic::rules::{LogEvent, Signal},
    theme::{Tile, color},
};

const LINGERS_MS: f32 = 600.0;
const MOST_DOTS: usize = 60;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_trail.run_if(in_state(Mode::Replay)).in_set(DrawSet::Trail));
}

/// An arrow, and behind it small dots for movement and large ones for clicks, fading with age.
fn draw_trail(player: Res<ReplayPlayer>, game: CurrentGame, advice: Res<Advice>, mut painter: BoardPainter) {
    // Among odds, the pointer would lie on the very figure that matters.
    let Some(mut scene) = painter.overlay(game.entity).filter(|_| advice.shown_odds().is_none()) else { return };
    let (viewport, [moved, clicked]) = (scene.viewport, [scene.colors().text, scene.colors().accent].map(color));
    let pointers =
        player.replay.log.events()[..player.moment.events].iter().rev().filter_map(|(ms, event)| match *event {
            LogEvent::Pointer { at, signal } => {
                Some((1.0 - (player.moment.ms as f32 - *ms as f32) / LINGERS_MS, at, signal))
            }
            _ => None,
        });
    for (index, (fresh, at, signal)) in pointers.take(MOST_DOTS).enumerate() {
        let Some(at) = at.filter(|_| index == 0 || fresh > 0.0) else { continue };
        let middle = Vec2::from(viewport.plane(scene.grid()).point_of(at));
        if index == 0 {
            scene.put_pointer(middle, scene.colors().text);
        }
        let (size, tint) = match signal {
            Signal::Move => (0.08, moved.with_alpha(0.22 * fresh.max(0.0))),
            _ => (0.3, clicked.with_alpha(0.3 * fresh.max(0.0))),
        };
        scene.put_label(viewport.place(middle - size / 2.0, Vec2::splat(size)), Tile::Dot, Depth::Cursor).tint = tint;
    }
}
