//! What the solver's findings mean to a player: hints, and moves. No Bevy here.

pub mod autoplay;
pub mod hints;
