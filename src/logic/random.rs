//! Random numbers that a seed gives on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

/// ChaCha8 with its own range and shuffle, since `rand` may change those between versions.
pub struct Random(ChaCha8Rng);

impl Random {
    /// The random numbers of a seed. Each `stream` of it is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..16].copy_from_slice(&stream.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// What a rescue or a punishment draws from, after this many moves.
    pub fn for_rulings(seed: u64, moves: u64) -> Self {
        Self::new(seed, u64::MAX - moves)
    }

    /// What chooses among a value's labels, on the layout with this hash.
    pub fn for_labels(layout: u64) -> Self {
        Self::new(layout, 1 << 62)
    }

    /// The seed to try where this one has given a board that will not do.
    pub fn next_seed(seed: u64) -> u64 {
        Self::new(seed, 1 << 61).0.next_u64()
    }

    /// Draws an index, in proportion to its weight. One with no weight never comes.
    pub fn weighted(&mut self, weights: &[f64]) -> usize {
        let mut left = (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64 * weights.iter().sum::<f64>();
        let reached = weights.iter().position(|weight| {
            left -= weight;
            left < 0.0
        });
        reached.or_else(|| weights.iter().rposition(|&weight| weight > 0.0)).unwrap_or(0)
    }

    /// Exactly uniform below `bound`, by Lemire's multiply and reject.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Moves a uniform choice of `count` items to the front, and returns them.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        for index in 0..count {
            items.swap(index, index + self.below((items.len() - index) as u32) as usize);
        }
        &items[..count]
    }
}

/// A seed that nobody could know, short enough for a script in any language to hold.
pub fn fresh_seed() -> u64 {
    let from_hasher = |_| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0);
    getrandom::u64().unwrap_or_else(from_hasher) >> 16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fresh_seeds_differ() {
        assert_ne!(fresh_seed(), fresh_seed());
    }
}
