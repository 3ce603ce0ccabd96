//! Drives the tests' game with the events that a window would send.

use std::panic;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
    window::{WindowEvent, WindowResized},
};

use super::Player;
use crate::{
    board::{Modifiers, Viewport},
    commands::Intent,
    ui::{Element, LastPress, Layers, Targets},
};

fn intent_labelled(element: &Element, label: &str) -> Option<Intent> {
    let own = element.control().filter(|_| element.words().starts_with(label)).map(|control| control.intent.clone());
    own.or_else(|| element.children.iter().find_map(|child| intent_labelled(child, label)))
}

impl Player {
    /// Queues an event for the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let (window, world) = (self.window, self.app.world_mut());
        world.get_mut::<Window>(window).unwrap().resolution.set_physical_resolution(width, height);
        world.write_message(WindowResized { window, width: width as f32, height: height as f32 });
        self.frame().settle()
    }

    pub fn centre_of(&self, x: u32, y: u32) -> Vec2 {
        let grid = self.board().grid();
        self.main::<Viewport>().cell_rect(grid, grid.cell(x, y).unwrap()).center()
    }

    pub fn place_of(&self, intent: impl Into<Intent>) -> Option<Rect> {
        self.get::<Targets>().find(intent).map(|target| target.rect)
    }

    pub fn move_to(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position, delta: None })
    }

    /// Moves over a cell, and then works the [`buttons`](Self::buttons).
    pub fn mouse(&mut self, x: u32, y: u32, events: &str) -> &mut Self {
        self.move_to(self.centre_of(x, y)).buttons(events)
    }

    /// Capitals press and small letters release: `L`eft, `M`iddle, `R`ight, `B`ack.
    pub fn buttons(&mut self, events: &str) -> &mut Self {
        for event in events.chars() {
            let button = match event.to_ascii_lowercase() {
                'l' => MouseButton::Left,
                'm' => MouseButton::Middle,
                'r' => MouseButton::Right,
                _ => MouseButton::Back,
            };
            let state = if event.is_uppercase() { ButtonState::Pressed } else { ButtonState::Released };
            self.send(MouseButtonInput { button, state, window: self.window });
        }
        self
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn tap(&mut self, position: Vec2) -> &mut Self {
        self.touch(0, TouchPhase::Started, position).touch(0, TouchPhase::Ended, position)
    }

    /// The click is meant, however soon it follows the last.
    pub fn click_on(&mut self, intent: impl Into<Intent>) -> &mut Self {
        let intent = intent.into();
        let place = self.place_of(intent.clone()).unwrap_or_else(|| panic!("nothing offers {intent:?}"));
        self.app.insert_resource(LastPress::default());
        self.move_to(place.center()).buttons("Ll").settle()
    }

    /// The intent of the frontmost control whose words begin with `label`.
    #[track_caller]
    pub fn labelled(&self, label: &str) -> Intent {
        let Layers { dialog, status_panel, bar, .. } = self.get();
        let found = [dialog, status_panel, bar].into_iter().flatten().find_map(|tree| intent_labelled(tree, label));
        let Some(intent) = found else { panic!("nothing says {label}") };
        intent
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        self.click_on(self.labelled(label))
    }

    /// Presses the keys that `names` lists, with spaces between them. `Ctrl+a` holds the first while it presses the
    /// second.
    pub fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            let (held, name) = name
                .split_once('+')
                .filter(|(held, _)| !held.is_empty())
                .map_or((None, name), |(held, name)| (Some(held), name));
            held.into_iter().for_each(|held| self.key(held, ButtonState::Pressed));
            self.key(name, ButtonState::Pressed);
            self.key(name, ButtonState::Released);
            held.into_iter().for_each(|held| self.key(held, ButtonState::Released));
        }
        self
    }

    pub fn key(&mut self, name: &str, state: ButtonState) {
        let logical_key = match name {
            "Left" => Key::ArrowLeft,
            "Right" => Key::ArrowRight,
            "Up" => Key::ArrowUp,
            "Down" => Key::ArrowDown,
            "Home" => Key::Home,
            "Space" => Key::Space,
            "Enter" => Key::Enter,
            "Esc" => Key::Escape,
            "Tab" => Key::Tab,
            "Backspace" => Key::Backspace,
            "Delete" => Key::Delete,
            "Ctrl" => Key::Control,
            "Shift" => Key::Shift,
            "Super" => Key::Super,
            "F1" => Key::F1,
            "F2" => Key::F2,
            "F3" => Key::F3,
            text => Key::Character(text.into()),
        };
        let key_code = if Modifiers::is_modifier(&logical_key) {
            KeyCode::ShiftLeft
        } else {
            KeyCode::Unidentified(NativeKeyCode::Unidentified)
        };
        let text = Some(if name == "Space" { " " } else { name }.into());
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }
}
