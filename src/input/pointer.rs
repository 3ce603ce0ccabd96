//! Picking: the cell or control under the pointer at each event, and what the buttons do to it.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
};

use super::{Desk, second_press::Press};
use crate::{
    logic::rules::{Cell, Cells, ClickButton, LogEvent, Mouse, Pressure, Signal},
    play::{Request, Transport},
    screens::{Attention, Intent},
};

/// How far one notch of the wheel scrolls, in logical pixels, and how much that far zooms.
const NOTCH: f32 = 60.0;
const ZOOM_PER_NOTCH: f32 = 1.25;

#[derive(Resource, Default)]
pub struct Pointer {
    /// In physical pixels.
    position: Option<Vec2>,
    mouse: Mouse,
    /// What the left button is doing, when it is not playing.
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq)]
enum Drag {
    /// It went down on a control or a panel.
    Interface,
    Pan,
}

impl Desk<'_, '_> {
    pub(super) fn cell_under_pointer(&self) -> Option<Cell> {
        self.pick(self.pointer.position?)
    }

    pub(super) fn pick(&self, point: Vec2) -> Option<Cell> {
        self.viewport.cell_at(self.round.rules().grid(), point).filter(|_| self.targets.at(point).is_none())
    }

    pub(super) fn press_control(&mut self, intent: Option<Intent>) {
        let focused = intent.clone().or(self.attention.focused.take());
        *self.attention = Attention { pressed: intent, focused, focus_shows: false, ..self.attention.clone() };
    }

    /// A control acts when it is released where it was pressed.
    pub(super) fn release_control(&mut self, point: Option<Vec2>) {
        let released = point.and_then(|point| self.targets.at(point)?.intent());
        let intent =
            self.attention.pressed.take().filter(|pressed| Some(pressed) == released || *pressed == Intent::Scrub);
        if let Some((intent, at)) = intent.clone().zip(point) {
            self.last_control.set(Press::Pointer { intent, at, sheet: self.sheets.current() }, self.now.get());
        }
        self.intents.extend(intent);
    }

    pub(super) fn pressing(&self) -> Option<(Cell, Pressure)> {
        let (cell, pressure) = self.cell_under_pointer().zip(self.pointer.mouse.pressure())?;
        let would_chord = self.profile.settings.open_chords && !self.cells.get(cell).covered;
        Some((cell, if would_chord { Pressure::Neighbours } else { pressure }))
    }

    pub(super) fn move_pointer(&mut self, to: Option<Vec2>) {
        if let (Some(Drag::Pan), Some(from), Some(to)) = (self.pointer.drag, self.pointer.position, to) {
            self.viewport.pan(to - from);
        }
        self.pointer.position = to;
        self.scrub(to);
        if self.round.clock.is_running() {
            self.note(to, Signal::Move);
        }
    }

    pub(super) fn press_button(&mut self, button: MouseButton, down: bool) {
        let button = match button {
            MouseButton::Left => ClickButton::Left,
            MouseButton::Middle => ClickButton::Middle,
            MouseButton::Right => ClickButton::Right,
            _ => return,
        };
        let target = self.pointer.position.and_then(|point| self.targets.at(point));
        let (on_interface, intent) = (target.is_some(), target.and_then(|target| target.intent()).cloned());
        match (self.pointer.drag, button, down) {
            (Some(_), ClickButton::Left, false) => {
                self.pointer.drag = None;
                self.release_control(self.pointer.position);
            }
            (Some(_), ..) => {}
            (None, _, true)
                if self.pointer.mouse.is_idle() && self.pointer.position.is_some_and(|it| self.is_stray(it)) => {}
            (None, ClickButton::Left, true) if on_interface && self.pointer.mouse.is_idle() => {
                self.pointer.drag = Some(Drag::Interface);
                self.press_control(intent);
                self.scrub(self.pointer.position);
            }
            (None, _, true) if on_interface && self.pointer.mouse.is_idle() => {}
            (None, ClickButton::Left, true) if self.keyboard.holds_command() && self.pointer.mouse.is_idle() => {
                self.pointer.drag = Some(Drag::Pan);
            }
            (None, ..) => {
                self.play_button(if self.profile.settings.swapped_buttons { button.swapped() } else { button }, down)
            }
        }
    }

    fn play_button(&mut self, button: ClickButton, down: bool) {
        // A release whose press went elsewhere, or came before a new game, is no click.
        if !down && self.pointer.mouse.is_idle() {
            return;
        }
        self.keyboard.hide_cursor();
        let signal = if down { Signal::Down(button) } else { Signal::Up(button) };
        self.note(self.pointer.position, signal);
        if let Some((gesture, cell)) = self.pointer.mouse.take(signal).zip(self.cell_under_pointer()) {
            self.make_move(gesture, cell);
        }
    }

    /// For the log, which keeps wasted clicks too.
    pub(super) fn note(&mut self, point: Option<Vec2>, signal: Signal) {
        let (plane, point) =
            (self.viewport.plane(self.round.rules().grid()), point.filter(|&it| self.pick(it).is_some()));
        let at = point.and_then(|point| plane.spot_at(self.viewport.board_point(point).into()));
        self.requests.push_back(Request::Note(LogEvent::Pointer { at, signal }));
    }

    /// Follows a pointer or a finger that went down on a replay's timeline.
    pub(super) fn scrub(&mut self, point: Option<Vec2>) -> bool {
        let timeline = self.targets.place_of(&Intent::Scrub).filter(|_| self.attention.pressed == Some(Intent::Scrub));
        let share = timeline.zip(point).map(|(timeline, point)| (point.x - timeline.min.x) / timeline.width());
        // Only the latest place matters.
        self.requests.pop_back_if(|it| share.is_some() && matches!(it, Request::Transport(Transport::Scrub(_))));
        self.requests.extend(share.map(|share| Request::Transport(Transport::Scrub(share.into()))));
        share.is_some()
    }

    pub(super) fn release_pointer(&mut self) {
        if !self.pointer.mouse.is_idle() {
            self.note(None, Signal::LetGo);
        }
        *self.pointer = Pointer { position: self.pointer.position, ..default() };
        self.attention.pressed = None;
    }

    /// The wheel alone never zooms: it turns by accident under a middle click, and the board must stay still.
    pub(super) fn turn_wheel(&mut self, wheel: &MouseWheel) {
        let notch = NOTCH * self.screen.scale;
        let turned = Vec2::new(wheel.x, wheel.y) * if wheel.unit == MouseScrollUnit::Line { notch } else { 1.0 };
        if self.sheets.current().is_some() {
            self.targets.scroll(&mut self.attention, -turned.y);
        } else if self.keyboard.holds_command() {
            self.zoom_at_pointer(ZOOM_PER_NOTCH.powf(turned.y / notch));
        } else {
            self.viewport.pan(if self.keyboard.holds_shift() && turned.x == 0.0 { turned.yx() } else { turned });
        }
    }

    pub(super) fn zoom_at_pointer(&mut self, factor: f32) {
        self.viewport.zoom(factor, self.pointer.position);
    }

    pub(super) fn find_hovered(&mut self) {
        let point = self.pointer.position.filter(|_| self.pointer.mouse.is_idle());
        self.attention.hovered = point.and_then(|point| self.targets.at(point)?.intent()).cloned();
    }
}
