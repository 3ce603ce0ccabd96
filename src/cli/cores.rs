//! Spreads seeds over the machine's cores. What a seed gives does not depend on how many there are.

use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

/// `work` for each number below `count`, in their order and up to the first failure. Each core does `each` of
/// them between pauses for the reader.
pub fn on_every_core<T: Send, E: Send>(
    count: u64,
    each: u64,
    work: impl Fn(u64) -> Result<T, E> + Sync,
) -> impl Iterator<Item = Result<T, E>> {
    let (size, first_failure) = (each * rayon::current_num_threads() as u64, AtomicU64::new(u64::MAX));
    (0..count).step_by(size as usize).flat_map(move |first| {
        let numbers = (first..count.min(first.saturating_add(size))).into_par_iter();
        let wanted = numbers.filter(|&number| number < first_failure.load(Ordering::Relaxed));
        let failed = |number| _ = first_failure.fetch_min(number, Ordering::Relaxed);
        wanted.map(|number| work(number).inspect_err(|_| failed(number))).collect::<Vec<_>>()
    })
}
