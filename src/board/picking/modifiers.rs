//! The modifier keys, as of each event.

use bevy::{
    input::keyboard::{Key, KeyboardInput, NativeKeyCode},
    prelude::*,
    window::WindowEvent,
    winit::RawWinitWindowEvent,
};
use winit::{event::WindowEvent as RawEvent, keyboard::ModifiersState};

/// The modifier keys that are down as of the current event. `ButtonInput` knows only how the frame ends.
#[derive(Resource, Default)]
pub(crate) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    pub fn is_modifier(key: &Key) -> bool {
        matches!(key, Key::Control | Key::Super | Key::Alt | Key::AltGraph | Key::Shift)
    }

    pub fn holds(&self, modifier: Key) -> bool {
        self.0.iter().any(|(_, held)| *held == modifier)
    }

    /// Ctrl, or a Mac's Command.
    pub fn holds_command(&self) -> bool {
        self.holds(Key::Control) || self.holds(Key::Super)
    }

    /// Whether a key pressed now is a shortcut, and types nothing. Windows reports AltGr as Ctrl too.
    pub fn make_a_shortcut(&self) -> bool {
        (self.holds_command() || self.holds(Key::Alt)) && !self.holds(Key::AltGraph)
    }

    pub(super) fn follow_key(&mut self, key: &KeyboardInput) {
        if Self::is_modifier(&key.logical_key) || !matches!(key.key_code, KeyCode::Unidentified(_)) {
            self.0.retain(|(code, _)| *code != key.key_code);
        }
        if key.state.is_pressed() && Self::is_modifier(&key.logical_key) {
            self.0.push((key.key_code, key.logical_key.clone()));
        }
    }

    /// Takes the system's word for what is down. A Mac sends no release for the keys of a screenshot, and Bevy 0.19.1
    /// reads only presses and releases.
    pub(super) fn correct(&mut self, state: ModifiersState) {
        let keys = [Key::Shift, Key::Control, Key::Alt, Key::Super];
        for (key, is_down) in
            keys.into_iter().zip([state.shift_key(), state.control_key(), state.alt_key(), state.super_key()])
        {
            if !is_down {
                self.0.retain(|(_, held)| *held != key);
            } else if !self.holds(key.clone()) {
                self.0.push((KeyCode::Unidentified(NativeKeyCode::Unidentified), key));
            }
        }
    }
}

/// Whether the modifiers change what an event means. Bevy makes exactly one such event of each of winit's.
pub(super) fn depends_on_modifiers(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(_) | WindowEvent::MouseButtonInput(_) | WindowEvent::MouseWheel(_) => true,
        // A page's text has taken the place of a key.
        other => cfg!(target_family = "wasm") && matches!(other, WindowEvent::Ime(_)),
    }
}

/// The system's reports of a frame, each after the number of events that [depend on them](depends_on_modifiers) and
/// come before it.
pub(super) fn reports<'a>(events: impl Iterator<Item = &'a RawWinitWindowEvent>) -> Vec<(usize, ModifiersState)> {
    let (mut reports, mut count, mut follows_key) = (Vec::new(), 0, false);
    for RawWinitWindowEvent { event, .. } in events {
        let is_key = matches!(event, RawEvent::KeyboardInput { is_synthetic: false, .. });
        match event {
            // A page reports the modifiers of a key after that key.
            RawEvent::ModifiersChanged(now) => {
                reports.push((count - usize::from(follows_key && cfg!(target_family = "wasm")), now.state()))
            }
            RawEvent::MouseInput { .. } | RawEvent::MouseWheel { .. } => count += 1,
            _ => count += usize::from(is_key),
        }
        follows_key = is_key;
    }
    reports
}
