//! The library's whole interface. All that is `pub` here is a promise, and is checked before it reaches the rest.

mod point;

pub use self::point::{Move, Point};
