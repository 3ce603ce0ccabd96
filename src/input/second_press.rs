//! The second half of a double click or tap must not land on what the first has uncovered.

use std::time::Duration;

use bevy::prelude::*;

use super::Desk;
use crate::screens::Intent;

/// As most systems have it for a double click.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);
/// How far apart its two presses may be, in logical pixels.
const REACH: f32 = 32.0;

/// The control that was pressed last: what it asked for, where, and when.
#[derive(Resource, Default)]
pub struct LastControl(Option<(Intent, Vec2, Duration)>);

impl LastControl {
    pub fn set(&mut self, intent: Intent, point: Vec2, now: Duration) {
        self.0 = Some((intent, point, now));
    }

    /// Time in which no event is looked at does not count, or a slow change of board would let a second press through.
    pub fn hold(&mut self, now: Duration) {
        if let Some((.., since)) = self.0.as_mut().filter(|(.., since)| now < *since + DOUBLE_PRESS) {
            *since = now;
        }
    }
}

impl Desk<'_, '_> {
    /// Whether a press comes just where and just after a control has gone. Within a sheet nothing can be lost by one.
    pub(super) fn is_stray(&self, point: Vec2) -> bool {
        let Some((intent, at, since)) = &self.last_control.0 else { return false };
        let is_double = self.now.get() < *since + DOUBLE_PRESS && at.distance(point) <= REACH * self.screen.scale;
        let has_gone = self.targets.at(*at).and_then(|target| target.intent()) != Some(intent);
        is_double && has_gone && self.sheets.current().is_none()
    }
}
