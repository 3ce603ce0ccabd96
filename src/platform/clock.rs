//! The time, as the game's clocks read it.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};

/// The time since launch. Bevy's own is that of an earlier frame, and stale after an idle wait.
#[derive(Resource)]
pub enum Now {
    Running {
        launch: Instant,
        /// How much of that time does not count. A hidden tab gets no frames, so its pause may come only when it is
        /// back.
        time_hidden: fn() -> Duration,
    },
    #[cfg(test)]
    Fixed(Duration),
}

impl Default for Now {
    fn default() -> Self {
        Self::without(|| Duration::ZERO)
    }
}

impl Now {
    pub fn without(time_hidden: fn() -> Duration) -> Self {
        Self::Running { launch: Instant::now(), time_hidden }
    }

    pub fn get(&self) -> Duration {
        match self {
            Self::Running { launch, time_hidden } => launch.elapsed().saturating_sub(time_hidden()),
            #[cfg(test)]
            Self::Fixed(now) => *now,
        }
    }
}
