//! Picking: takes the window's events one at a time, and finds the cell at each event's own position.
//!
//! Bevy's own picking looks once a frame, and so loses or misplaces clicks that arrive together.

mod modifiers;
mod mouse;
mod painting;
mod pointing;
mod touch;

use std::collections::VecDeque;

use bevy::{ecs::query::QueryData, input::keyboard::Key, prelude::*, window::WindowEvent, winit::RawWinitWindowEvent};
use winit::keyboard::ModifiersState;

use super::{
    BoardSettings,
    component::{Board, CellSync},
    queue::{MoveQueue, Queued},
    screen::Screen,
    viewport::Viewport,
};
use crate::{
    frame_order::{FrameSet, InputSchedule, InputSet},
    logic::rules::{Cell, Gesture, LogEvent, Marks, Signal},
    platform::{messages::PlatformTraits, redraw::RedrawRequests},
};

pub(crate) use self::{
    modifiers::Modifiers,
    mouse::{MouseState, wheel_distance},
    painting::Paint,
    pointing::{KeyboardCursor, Pointing},
    touch::{Fingers, TAP_SLOP, TouchMode},
};

enum Waiting {
    Event(WindowEvent),
    /// The system has reported which modifier keys are down.
    Modifiers(ModifiersState),
}

/// The window's events on their way through [`InputSchedule`].
#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<Waiting>,
    current: Option<WindowEvent>,
    is_done_for_frame: bool,
    /// No event is looked at in this frame, because a board is about to be replaced.
    pub is_held: bool,
}

impl InputQueue {
    /// The event that the schedule is running for, unless it has been consumed.
    pub fn event(&self) -> Option<&WindowEvent> {
        self.current.as_ref()
    }

    pub fn consume(&mut self) {
        self.current = None;
    }

    /// Leaves the later events for the next frame, since the screen under them may change.
    pub fn stop_for_this_frame(&mut self) {
        self.is_done_for_frame = true;
    }

    /// Leaves this event for the next frame too.
    pub fn put_back(&mut self) {
        if let Some(event) = self.current.take() {
            self.waiting.push_front(Waiting::Event(event));
        }
        self.stop_for_this_frame();
    }
}

/// Where the mouse is, in physical pixels.
#[derive(Resource, Default)]
pub(crate) struct PointerPosition(pub Option<Vec2>);

/// Where an interface lies over the boards, in physical pixels. No cell is picked there.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct CoveredAreas(pub Vec<Rect>);

/// A board as a device sees it.
#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct PickedBoard {
    pub entity: Entity,
    pub board: &'static Board,
    pub viewport: &'static mut Viewport,
    pub queue: &'static mut MoveQueue,
    pub cursor: &'static mut KeyboardCursor,
}

impl PickedBoardItem<'_, '_> {
    pub fn pick(&self, point: Option<Vec2>, covered: &CoveredAreas) -> Option<Cell> {
        let point = point.filter(|&point| {
            self.viewport.area().contains(point) && !covered.0.iter().any(|area| area.contains(point))
        })?;
        let is_hidden = super::totals::is_on_band(self.board.rules(), &self.viewport, point);
        self.viewport.cell_at(self.board.grid(), point).filter(|_| !is_hidden)
    }

    /// Queues what a gesture means under the player's settings and the board's rules.
    pub fn make_move(&mut self, gesture: Gesture, cell: Cell, settings: &BoardSettings) {
        let marks = self.board.rules().marks.unwrap_or(Marks::with_questions_if(settings.question_marks));
        if let Some(action) = gesture.action(cell, marks, settings.open_chords) {
            self.queue.push(action);
        }
    }

    /// Queues what the hand did for the log, which keeps wasted clicks too.
    fn note(&mut self, point: Option<Vec2>, signal: Signal, covered: &CoveredAreas) {
        let plane = self.viewport.plane(self.board.grid());
        let at = self
            .pick(point, covered)
            .and(point)
            .and_then(|point| plane.spot_at(self.viewport.board_point(point).into()));
        self.queue.push(Queued::Note(LogEvent::Pointer { at, signal }));
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .add_message::<RawWinitWindowEvent>()
        .init_resource::<InputQueue>()
        .init_resource::<PointerPosition>()
        .init_resource::<Modifiers>()
        .init_resource::<CoveredAreas>()
        .add_plugins((mouse::plugin, painting::plugin, touch::plugin, pointing::plugin))
        .add_systems(PreUpdate, (queue_events, run_input, ask_for_frame).chain().in_set(FrameSet::Input))
        .add_systems(InputSchedule, (track_devices, make_right_click).chain().in_set(InputSet::Track));
}

/// Until a board that is coming has come, a click cannot be told which cell it is on.
fn queue_events(
    mut events: MessageReader<WindowEvent>,
    mut raw_events: MessageReader<RawWinitWindowEvent>,
    boards: Query<(Option<&Board>, &MoveQueue)>,
    mut input: ResMut<InputQueue>,
) {
    // A press on the blank window, before the first board, is meant for no cell.
    let is_blank = boards.iter().any(|(board, _)| board.is_none());
    let (mut reports, mut count) = (VecDeque::from(modifiers::reports(raw_events.read())), 0);
    for event in events.read() {
        if modifiers::depends_on_modifiers(event) {
            while let Some((_, state)) = reports.pop_front_if(|(after, _)| *after <= count) {
                input.waiting.push_back(Waiting::Modifiers(state));
            }
            count += 1;
        }
        if !(is_blank && is_key_button_or_touch(event)) {
            input.waiting.push_back(Waiting::Event(event.clone()));
        }
    }
    input.waiting.extend(reports.into_iter().map(|(_, state)| Waiting::Modifiers(state)));
    input.is_held = boards.iter().any(|(board, queue)| {
        queue.is_held || queue.will_replace_game() || board.is_some_and(|board| board.cell_sync == CellSync::NewGame)
    });
    input.is_done_for_frame = input.is_held;
}

fn is_key_button_or_touch(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(key) => !Modifiers::is_modifier(&key.logical_key),
        other => matches!(other, WindowEvent::MouseButtonInput(_) | WindowEvent::TouchInput(_)),
    }
}

fn run_input(world: &mut World) {
    loop {
        let mut input = world.resource_mut::<InputQueue>();
        input.current = None;
        match if input.is_done_for_frame { None } else { input.waiting.pop_front() } {
            Some(Waiting::Event(event)) => {
                input.current = Some(event);
                world.run_schedule(InputSchedule);
            }
            Some(Waiting::Modifiers(state)) => world.resource_mut::<Modifiers>().correct(state),
            None => return,
        }
    }
}

fn ask_for_frame(input: Res<InputQueue>, mut redraw: ResMut<RedrawRequests>) {
    if !input.waiting.is_empty() {
        redraw.next_frame();
    }
}

fn track_devices(
    input: Res<InputQueue>,
    screen: Res<Screen>,
    mut pointer: ResMut<PointerPosition>,
    mut modifiers: ResMut<Modifiers>,
) {
    match input.event() {
        Some(WindowEvent::CursorMoved(moved)) => pointer.0 = Some(moved.position * screen.pixel_ratio),
        Some(WindowEvent::CursorLeft(_) | WindowEvent::TouchInput(_)) => pointer.0 = None,
        Some(WindowEvent::KeyboardInput(key)) => modifiers.follow_key(key),
        Some(WindowEvent::WindowFocused(focus)) if !focus.focused => *modifiers = default(),
        _ => {}
    }
}

/// On a Mac, a left click with Ctrl is a right click until its release, however soon Ctrl is let go.
fn make_right_click(
    mut input: ResMut<InputQueue>,
    modifiers: Res<Modifiers>,
    platform: Res<PlatformTraits>,
    mut is_right: Local<bool>,
) {
    if let Some(WindowEvent::MouseButtonInput(click)) = &mut input.current
        && click.button == MouseButton::Left
    {
        if click.state.is_pressed() {
            *is_right = platform.is_mac && modifiers.holds(Key::Control);
        }
        if *is_right {
            click.button = MouseButton::Right;
        }
    }
}
