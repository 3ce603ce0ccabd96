//! Where a player's things are kept: small files in a [`Store`], and games in a [`Backend`].

mod backend;
mod document;
#[cfg(any(test, feature = "fuzz"))]
pub mod memory;
mod write_queue;

pub use self::{
    backend::{Backend, Write},
    document::{Document, Stored},
    write_queue::WriteQueue,
};
pub use super::current::{Download, GameFiles, Store, Upload};
