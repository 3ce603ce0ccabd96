//! Counts of layouts, which pass the range of `f64` on a 100×100 board.
//!
//! They are never negative and never underflow, so a count is zero only if there truly is no
//! layout. Only addition, multiplication and division are used, which every platform rounds alike.

use std::{
    iter::Sum,
    ops::{Add, Mul},
};

/// 2 to the 256th, and to the 128th.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);
const HALF_STEP: f64 = f64::from_bits((1023 + 128) << 52);

/// A number too large for a float, as `mantissa × STEP ^ steps`.
#[derive(Clone, Copy, Debug)]
pub struct Big {
    mantissa: f64,
    steps: i32,
}

impl Big {
    pub const ZERO: Self = Self { mantissa: 0.0, steps: 0 };
    pub const ONE: Self = Self { mantissa: 1.0, steps: 0 };

    #[inline]
    fn new(mut mantissa: f64, mut steps: i32) -> Self {
        while mantissa > HALF_STEP {
            (mantissa, steps) = (mantissa / STEP, steps + 1);
        }
        while mantissa < 1.0 / HALF_STEP && mantissa > 0.0 {
            (mantissa, steps) = (mantissa * STEP, steps - 1);
        }
        Self { mantissa, steps }
    }

    /// The ways to pick `some` out of `all`.
    pub fn choose(all: u32, some: u32) -> Self {
        (0..some.min(all - some)).fold(Self::ONE, |ways, at| ways * Self::from(f64::from(all - at) / f64::from(at + 1)))
    }

    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The ratio, kept finite, and above zero unless it is truly zero.
    pub fn over(self, other: Self) -> f64 {
        const TINY: f64 = 1e-300;
        if self.is_zero() {
            return 0.0;
        }
        let steps = (self.steps - other.steps).clamp(-6, 6);
        let scale = if steps < 0 { 1.0 / STEP } else { STEP };
        (0..steps.abs()).fold(self.mantissa / other.mantissa, |ratio, _| ratio * scale).clamp(TINY, 1.0 / TINY)
    }
}

impl From<f64> for Big {
    #[inline]
    fn from(value: f64) -> Self {
        Self::new(value, 0)
    }
}

impl Mul for Big {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.steps + other.steps)
    }
}

impl Add for Big {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let is_larger = other.is_zero() || (!self.is_zero() && self.steps >= other.steps);
        let (large, small) = if is_larger { (self, other) } else { (other, self) };
        match large.steps - small.steps {
            0 => Self::new(large.mantissa + small.mantissa, large.steps),
            1 => Self::new(large.mantissa + small.mantissa / STEP, large.steps),
            _ => large,
        }
    }
}

impl Sum for Big {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
