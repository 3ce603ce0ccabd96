//! What the player should be told, from any part of the game. The status panel shows them.

use bevy::prelude::*;

use crate::logic::message::Phrase;

/// The latest is the last. Each stays until the player dismisses it.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Notices(Vec<Phrase>);

impl Notices {
    /// Adds a notice, unless the same is waiting to be read already.
    pub fn tell(&mut self, notice: impl Into<Phrase>) {
        let notice = notice.into();
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }
}
