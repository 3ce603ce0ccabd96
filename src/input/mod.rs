//! Turns the window's events into moves and intents, one event at a time and in their order.

mod focus;
mod keyboard;
mod pointer;
mod second_press;
mod touch;

#[cfg(test)]
mod tests;

use std::collections::VecDeque;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    window::{AppLifecycle, WindowEvent},
};

pub use self::second_press::LastControl;
use crate::{
    logic::rules::{Action, Cell, Gesture, Marks},
    play::{Archive, Coach, Dealt, EcsCells, Filing, Now, Pace, Profile, Request, Requests, Round, Saves, Step},
    screens::{Ask, Attention, Errand, Form, Intent, Intents, Sheets, Targets},
    view::{Hand, Screen, Viewport},
};

/// Everything that an event may need to know or change.
#[derive(SystemParam)]
struct Desk<'w, 's> {
    now: Res<'w, Now>,
    cells: EcsCells<'w, 's>,
    round: Res<'w, Round>,
    profile: Res<'w, Profile>,
    coach: Res<'w, Coach>,
    screen: Res<'w, Screen>,
    targets: Res<'w, Targets>,
    sheets: Res<'w, Sheets>,
    viewport: ResMut<'w, Viewport>,
    attention: ResMut<'w, Attention>,
    form: ResMut<'w, Form>,
    requests: ResMut<'w, Requests>,
    intents: ResMut<'w, Intents>,
    pointer: ResMut<'w, pointer::Pointer>,
    keyboard: ResMut<'w, keyboard::Keyboard>,
    fingers: ResMut<'w, touch::Fingers>,
    last_control: ResMut<'w, LastControl>,
    hand: ResMut<'w, Hand>,
    errands: MessageWriter<'w, Errand>,
    questions: MessageWriter<'w, Ask>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<pointer::Pointer>()
        .init_resource::<keyboard::Keyboard>()
        .init_resource::<touch::Fingers>()
        .init_resource::<LastControl>()
        .add_systems(PreUpdate, route_input.in_set(Step::Input))
        .add_systems(
            PreUpdate,
            show_hand.after(Step::Record).run_if(resource_exists::<Round>.and_then(Viewport::is_laid_out)),
        );
}

/// Any number of moves fit in one frame. An intent may change the screen under the events that
/// follow it, so those wait for the next frame, and for any board that is coming.
fn route_input(
    mut events: MessageReader<WindowEvent>,
    mut waiting: Local<VecDeque<WindowEvent>>,
    mut desk: Desk,
    (saves, mut archive): (Res<Saves>, ResMut<Archive>),
    mut pace: ResMut<Pace>,
) {
    waiting.extend(events.read().cloned());
    if saves.is_switching() || desk.requests.will_change_board() {
        desk.last_control.hold(desk.now.get());
        // The store wakes the window when it answers, and the waiting events need the frame after that.
        if !waiting.is_empty() {
            pace.next_frame();
        }
        return;
    }
    desk.settle_focus();
    while desk.intents.is_empty()
        && let Some(event) = waiting.pop_front_if(|event| {
            desk.requests.is_settled() || desk.round.search.is_some() || !desk.depends_on_game(event)
        })
    {
        match event {
            WindowEvent::CursorMoved(moved) => desk.move_pointer(Some(moved.position * desk.screen.pixel_ratio)),
            WindowEvent::CursorLeft(_) => desk.move_pointer(None),
            WindowEvent::MouseButtonInput(input) => desk.press_button(input.button, input.state.is_pressed()),
            WindowEvent::MouseWheel(wheel) => desk.turn_wheel(&wheel),
            WindowEvent::PinchGesture(pinch) => desk.zoom_at_pointer(1.0 + pinch.0),
            WindowEvent::TouchInput(touch) => desk.touch(&touch),
            WindowEvent::KeyboardInput(input) => desk.press_key(&input),
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                desk.release_pointer();
                desk.keyboard.release_modifiers();
                *desk.fingers = default();
            }
            WindowEvent::WindowFocused(_) => archive.ask(Filing::Refresh, &desk.profile),
            WindowEvent::WindowOccluded(hidden) if hidden.occluded => desk.requests.push_back(Request::Pause(true)),
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => desk.requests.push_back(Request::Pause(true)),
            _ => {}
        }
    }
    if waiting.is_empty() {
        desk.watch_hold(&mut pace);
    }
    desk.find_hovered();
    if !waiting.is_empty() {
        pace.next_frame();
    }
}

impl Desk<'_, '_> {
    fn intend(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    /// For a key or a finger: with no other way to chord, they do so whatever the setting for clicks.
    fn open_or_chord(&mut self, cell: Cell) {
        self.requests.push_back(Request::Act(Action::OpenOrChord(cell)));
    }

    /// What a gesture means under the player's settings and the preset's rules.
    fn make_move(&mut self, gesture: Gesture, cell: Cell) {
        let settings = &self.profile.settings;
        let marks = self.round.rules().marks.unwrap_or(Marks::with_questions_if(settings.question_marks));
        self.requests.extend(gesture.action(cell, marks, settings.open_chords).map(Request::Act));
    }
}

/// Runs on the settled board, so that what sinks is what the next release would open.
fn show_hand(mut desk: Desk, mut dealt: MessageReader<Dealt>) {
    if dealt.read().count() > 0 {
        desk.release_pointer();
        desk.fingers.spend();
        desk.fingers.last_cell = None;
        let grid = desk.round.rules().grid();
        desk.keyboard.cursor.take_if(|cell| !grid.has(*cell));
    }
    let pressing = desk.pressing().or_else(|| desk.pressing_finger());
    let pointed = desk.keyboard.shown_cursor().or_else(|| desk.cell_under_pointer()).or(desk.fingers.last_cell);
    let pointing = pointed.filter(|_| !desk.round.rules().grid().is_self_evident());
    let hand = Hand {
        pressing,
        pointing,
        cursor: desk.keyboard.shown_cursor(),
        holding: desk.fingers.holding(),
        ..*desk.hand
    };
    desk.hand.set_if_neq(hand);
}
