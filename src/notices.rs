//! What the player should be told, from any part of the game. The status panel shows them.

use bevy::prelude::*;

use crate::logic::message::Phrase;

/// The latest is the last. Each stays until the player dismisses it, or has had time to read it and begins another game.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notices {
    #[deref]
    waiting: Vec<Phrase>,
    told: usize,
}

impl Notices {
    /// Adds a notice. If the same is waiting to be read already, that becomes the latest.
    pub fn tell(&mut self, notice: impl Into<Phrase>) {
        let notice = notice.into();
        self.waiting.retain(|waiting| *waiting != notice);
        self.waiting.push(notice);
        self.told += 1;
    }

    /// How many have been told in all, with repeats.
    pub fn told(&self) -> usize {
        self.told
    }
}
