//! The interface, in the whole game.

mod entities;
mod mouse_and_keys;
mod notices;
mod touch;
