//! Input to the interface, and keys for the game. What is not consumed here goes on to the board's own picking.

mod cursor;
mod focus;
mod pointer;
mod second_press;
mod shortcuts;

use bevy::prelude::*;

use crate::{board::InputQueue, commands::Submit, platform::redraw::RedrawRequests};

pub use self::{
    cursor::CursorUsed,
    focus::{focus_opened_dialog, press_dialog_key},
    pointer::{SliderMoved, UiPointer},
    shortcuts::{AddShortcut, Shortcuts, key_name, pressed_key, pressed_with_command},
};

#[cfg(test)]
pub use self::second_press::LastPress;

pub fn plugin(app: &mut App) {
    app.add_plugins((second_press::plugin, pointer::plugin, focus::plugin, shortcuts::plugin, cursor::plugin))
        .add_observer(end_input_for_frame);
}

/// A command may change the screen under the events that follow it, so those wait for the next frame.
fn end_input_for_frame(_: On<Submit>, mut input: ResMut<InputQueue>, mut redraw: ResMut<RedrawRequests>) {
    input.stop_for_this_frame();
    redraw.next_frame();
}
