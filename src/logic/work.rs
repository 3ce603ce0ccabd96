//! Counts the work that this thread does, so that a job can keep to an allowance, and stop once nobody wants it.
//!
//! Work is counted in steps of a few nanoseconds, and not in time, so that a result is the same on any machine.

use std::cell::{Cell, RefCell};

/// How often a job asks whether it is still wanted: well within a millisecond.
const STEPS_BETWEEN_CHECKS: u64 = 1 << 16;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
    static IS_UNWANTED: RefCell<Option<Box<dyn Fn() -> bool>>> = const { RefCell::new(None) };
}

/// What a cancelled job unwinds with.
struct Cancelled;

/// Counts work. Within [`cancellable`], this is where the job may be stopped.
#[inline]
pub fn charge(steps: usize) {
    let before = SPENT.replace(SPENT.get() + steps as u64);
    if before / STEPS_BETWEEN_CHECKS != SPENT.get() / STEPS_BETWEEN_CHECKS {
        stop_if_unwanted();
    }
}

#[cold]
fn stop_if_unwanted() {
    if IS_UNWANTED.with_borrow(|check| check.as_ref().is_some_and(|is_unwanted| is_unwanted())) {
        std::panic::resume_unwind(Box::new(Cancelled));
    }
}

/// All the steps of work that this thread has done.
pub fn spent() -> u64 {
    SPENT.get()
}

/// Runs `job`, and gives `None` if `is_unwanted` became true before it was done. A browser cannot unwind, and ends its
/// worker instead.
#[cfg(not(target_family = "wasm"))]
pub fn cancellable<T>(is_unwanted: impl Fn() -> bool + 'static, job: impl FnOnce() -> T) -> Option<T> {
    use std::panic;
    let outer = IS_UNWANTED.replace(Some(Box::new(is_unwanted)));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        stop_if_unwanted();
        job()
    }));
    IS_UNWANTED.set(outer);
    match result {
        Ok(value) => Some(value),
        Err(cause) if cause.is::<Cancelled>() => None,
        Err(cause) => panic::resume_unwind(cause),
    }
}

/// An amount of work from now on. A job asks between its parts whether any is left.
#[derive(Clone, Copy)]
pub struct Allowance {
    until: u64,
}

impl Allowance {
    pub const UNLIMITED: Self = Self { until: u64::MAX };

    pub fn of(steps: u64) -> Self {
        Self { until: spent() + steps }
    }

    /// As much of it as is left, but no more than `steps`.
    pub fn at_most(self, steps: u64) -> Self {
        Self { until: self.until.min(spent() + steps) }
    }

    pub fn is_used_up(self) -> bool {
        spent() >= self.until
    }
}

/// The steps that one search has left. Other work of its thread takes none of them.
pub struct StepsLeft(pub u64);

impl StepsLeft {
    /// Counts work, and gives `None` where it is more than is left.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        charge(steps);
        self.0 = self.0.checked_sub(steps as u64)?;
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_job_stops_soon_after_it_is_no_longer_wanted_and_the_next_runs() {
        let wanted = Allowance::of(1_000_000);
        let long = || (0..1_000_000).for_each(|_| charge(100));
        assert_eq!(cancellable(move || wanted.is_used_up(), long), None);
        assert!(spent() <= wanted.until + STEPS_BETWEEN_CHECKS + 100);
        assert_eq!(cancellable(|| false, long), Some(()));
    }
}
