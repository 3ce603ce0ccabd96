//! The second half of a double click, tap or key press must not land on what the first has uncovered.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use super::Desk;
use crate::screens::{Intent, Sheet};

/// As most systems have it for a double click.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);
/// How far apart its two presses may be, in logical pixels.
const REACH: f32 = 32.0;

pub(super) enum Press {
    Pointer { intent: Intent, at: Vec2, sheet: Option<Sheet> },
    Key(Key),
}

/// The last press of a control, and when it was.
#[derive(Resource, Default)]
pub struct LastControl(Option<(Press, Duration)>);

impl LastControl {
    pub(super) fn set(&mut self, press: Press, now: Duration) {
        self.0 = Some((press, now));
    }

    /// Time in which no event is looked at does not count, or a slow change of board would let a second press through.
    pub fn hold(&mut self, now: Duration) {
        if let Some((_, since)) = self.0.as_mut().filter(|(_, since)| now < *since + DOUBLE_PRESS) {
            *since = now;
        }
    }

    fn recent(&self, now: Duration) -> Option<&Press> {
        self.0.as_ref().filter(|(_, since)| now < *since + DOUBLE_PRESS).map(|(press, _)| press)
    }
}

impl Desk<'_, '_> {
    /// Whether a press comes just where and just after a control has gone.
    pub(super) fn is_stray(&self, point: Vec2) -> bool {
        let Some(Press::Pointer { intent, at, sheet }) = self.last_control.recent(self.now.get()) else { return false };
        // A switch or a stepper stays where it is, and asks for another value each time.
        let steps = matches!(intent, Intent::Change(_) | Intent::Browse(_)) && *sheet == self.sheets.current();
        let has_gone = !steps && self.targets.at(*at).and_then(|target| target.intent()) != Some(intent);
        has_gone && at.distance(point) <= REACH * self.screen.scale
    }

    /// Whether this key has just closed a sheet. Any other key shows that the player has moved on.
    pub(super) fn is_stray_key(&mut self, key: &Key) -> bool {
        self.last_control.0.take_if(|(press, _)| matches!(press, Press::Key(last) if last != key));
        matches!(self.last_control.recent(self.now.get()), Some(Press::Key(_))) && self.sheets.current().is_none()
    }
}
