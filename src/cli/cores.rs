//! Spreads seeds over the machine's cores. What a seed gives does not depend on how many there are.

use std::{
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

/// It stops at the first failure.
fn batch<T: Send, E: Send>(range: Range<u64>, work: impl Fn(u64) -> Result<T, E> + Sync) -> Vec<Result<T, E>> {
    let next = AtomicU64::new(range.start);
    let share = || {
        let numbers =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|number| range.contains(number));
        numbers
            .map(|number| (number, work(number).inspect_err(|_| next.store(range.end, Ordering::Relaxed))))
            .collect::<Vec<_>>()
    };
    let mut results: Vec<_> = thread::scope(|scope| {
        let threads: Vec<_> = (0..cores()).map(|_| scope.spawn(share)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_unstable_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}

fn cores() -> u64 {
    thread::available_parallelism().map_or(1, |cores| cores.get() as u64)
}

/// `work` for each number below `count`, in their order. Each core does `each` of them between pauses for the reader.
pub fn on_every_core<T: Send, E: Send>(
    count: u64,
    each: u64,
    work: impl Fn(u64) -> Result<T, E> + Sync,
) -> impl Iterator<Item = Result<T, E>> {
    let size = each * cores();
    (0..count).step_by(size as usize).flat_map(move |first| batch(first..count.min(first.saturating_add(size)), &work))
}
