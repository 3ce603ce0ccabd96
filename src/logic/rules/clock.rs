//! A game's clock, on readings of any monotonic time.

use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    pub fn stopped_at(ms: u64) -> Self {
        Self { banked: Duration::from_millis(ms), running_since: None }
    }

    pub fn set_running(&mut self, running: bool, now: Duration) {
        *self = Self { banked: self.elapsed(now), running_since: running.then_some(now) };
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, now: Duration) -> Duration {
        self.banked + self.running_since.map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn ms(&self, now: Duration) -> u64 {
        self.elapsed(now).as_millis() as u64
    }
}
