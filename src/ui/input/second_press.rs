//! The second half of a double click, tap or key press must not land on what the first has uncovered.

use std::time::Duration;

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    board::{InputQueue, Screen},
    frame_order::FrameSet,
    platform::clock::Now,
    ui::targets::Targets,
};

/// As most systems have it for a double click.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);
/// How far apart its two presses may be, in logical pixels.
const MOST_DISTANCE: f32 = 32.0;

enum Press {
    Pointer { control: Entity, at: Vec2 },
    Key(Key),
}

/// The last press of a control, and when it was.
#[derive(Resource, Default)]
pub struct LastPress(Option<(Press, Duration)>);

impl LastPress {
    pub(super) fn note_pointer(&mut self, control: Entity, at: Vec2, now: Duration) {
        self.0 = Some((Press::Pointer { control, at }, now));
    }

    pub(super) fn note_key(&mut self, key: Key, now: Duration) {
        self.0 = Some((Press::Key(key), now));
    }

    fn recent(&self, now: Duration) -> Option<&Press> {
        self.0.as_ref().filter(|(_, since)| now < *since + DOUBLE_PRESS).map(|(press, _)| press)
    }

    /// Whether a press on `control` is the second of a double click.
    pub(super) fn is_double_click(&self, control: Entity, now: Duration) -> bool {
        matches!(self.recent(now), Some(Press::Pointer { control: last, .. }) if *last == control)
    }

    /// Whether a press comes just where and just after a control has gone.
    pub(super) fn is_stray_press(&self, point: Vec2, targets: &Targets, screen: &Screen, now: Duration) -> bool {
        let Some(&Press::Pointer { control, at }) = self.recent(now) else { return false };
        targets.at(at).is_none_or(|target| target.entity != control)
            && at.distance(point) <= MOST_DISTANCE * screen.scale
    }

    /// Whether this key has just pressed a control. Any other key shows that the player has moved on.
    pub(super) fn is_repeated_key(&mut self, key: &Key, now: Duration) -> bool {
        self.0.take_if(|(press, _)| matches!(press, Press::Key(last) if last != key));
        matches!(self.recent(now), Some(Press::Key(_)))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPress>().add_systems(PreUpdate, stop_time_while_held.in_set(FrameSet::Queue));
}

/// Time in which no event is looked at does not count, or a slow change of board would let a second press through.
fn stop_time_while_held(input: Res<InputQueue>, now: Res<Now>, mut last: ResMut<LastPress>) {
    if input.is_held
        && last.recent(now.get()).is_some()
        && let Some((_, since)) = &mut last.0
    {
        *since = now.get();
    }
}
