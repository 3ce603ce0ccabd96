//! When the next frame is needed. A still game asks for none.

use std::time::Duration;

use bevy::prelude::*;

use crate::platform::background::Wake;

#[derive(Resource, Default)]
pub struct Pace {
    /// As a reading of [`Now`](super::Now).
    due: Option<Duration>,
}

/// Where in `Last` the window acts on what has been asked for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pacing;

/// Asks for a frame from any thread. Present where the window sleeps between frames.
#[derive(Resource)]
pub struct Waker(pub Wake);

impl Pace {
    pub fn next_frame(&mut self) {
        self.frame_at(Duration::ZERO);
    }

    /// Holds for this frame only: whoever still needs a frame asks again in the next.
    pub fn frame_at(&mut self, time: Duration) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    pub fn take_due(&mut self) -> Option<Duration> {
        self.due.take()
    }
}
