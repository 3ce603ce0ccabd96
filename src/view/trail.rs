//! The pointer of a replay, and where it has just been.

use bevy::prelude::*;

use super::{board::Scene, sprites::Depth};
use crate::{
    logic::rules::{LogEvent, Signal},
    play::Viewer,
    skin::{Tile, color},
};

const LINGERS_MS: f32 = 600.0;
const MOST_DOTS: usize = 60;

impl Scene<'_, '_> {
    /// Small dots for movement and large ones for clicks, fading with age.
    pub fn trail(&mut self, viewer: &Viewer) {
        let (plane, colors) = (self.viewport.plane(self.grid), &self.painter.skin.theme.colors);
        let [moved, clicked] = [colors.text, colors.accent].map(color);
        let pointers =
            viewer.replay.log.events()[..viewer.played].iter().rev().filter_map(|(ms, event)| match *event {
                LogEvent::Pointer { at, signal } => {
                    Some((1.0 - (viewer.ms as f32 - *ms as f32) / LINGERS_MS, at, signal))
                }
                _ => None,
            });
        for (index, (fresh, at, signal)) in pointers.take(MOST_DOTS).enumerate() {
            let Some(at) = at.filter(|_| index == 0 || fresh > 0.0) else { continue };
            let (size, tint) = match signal {
                _ if index == 0 => (0.3, moved.with_alpha(0.8)),
                Signal::Move => (0.12, moved.with_alpha(0.45 * fresh)),
                _ => (0.42, clicked.with_alpha(0.45 * fresh)),
            };
            let rect = self.viewport.place(Vec2::from(plane.point_of(at)) - size / 2.0, Vec2::splat(size));
            let dot = self.put(at.cell, Tile::Dot, Depth::Cursor);
            (dot.rect, dot.tint) = (rect, tint);
        }
    }
}
