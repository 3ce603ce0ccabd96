//! The mouse on a board: its buttons play, and its wheel pans and zooms.

use bevy::{
    input::{
        keyboard::Key,
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    },
    prelude::*,
    window::WindowEvent,
};

use super::{CoveredAreas, InputQueue, Modifiers, PickedBoard, PointerPosition};
use crate::{
    board::{
        BoardSettings,
        cells::BoardReset,
        queue::{MoveQueue, Queued},
        screen::Screen,
        viewport::Viewport,
    },
    frame_order::{InputSchedule, InputSet, Turn, TurnSet},
    logic::rules::{ClickButton, LogEvent, Mouse, Signal},
};

/// How far one notch of the wheel scrolls, in logical pixels, and how much that far zooms.
const NOTCH: f32 = 60.0;
const ZOOM_PER_NOTCH: f32 = 1.25;

#[derive(Component, Default)]
pub(crate) struct MouseState {
    pub buttons: Mouse,
    /// While Ctrl and a drag pan the board, where the pointer was last.
    pub panning_from: Option<Vec2>,
}

impl MouseState {
    pub fn is_idle(&self) -> bool {
        self.buttons.is_idle() && self.panning_from.is_none()
    }

    /// Forgets the buttons that are down, so that their release is no click.
    fn let_go(&mut self, queue: &mut MoveQueue) {
        if !self.buttons.is_idle() {
            queue.push(Queued::Note(LogEvent::Pointer { at: None, signal: Signal::LetGo }));
        }
        *self = default();
    }
}

/// How far the wheel has turned, in physical pixels.
pub(crate) fn wheel_distance(wheel: &MouseWheel, screen: &Screen) -> Vec2 {
    Vec2::new(wheel.x, wheel.y) * if wheel.unit == MouseScrollUnit::Line { NOTCH * screen.scale } else { 1.0 }
}

pub fn plugin(app: &mut App) {
    app.add_systems(InputSchedule, (follow_pointer, press_button, pan_and_zoom).in_set(InputSet::Boards))
        .add_systems(Turn, let_go_at_new_game.in_set(TurnSet::React));
}

fn follow_pointer(
    input: Res<InputQueue>,
    pointer: Res<PointerPosition>,
    covered: Res<CoveredAreas>,
    mut boards: Query<(PickedBoard, &mut MouseState)>,
) {
    for (mut picked, mut mouse) in &mut boards {
        match input.event() {
            Some(WindowEvent::CursorMoved(_) | WindowEvent::CursorLeft(_)) => {
                if let (Some(from), Some(to)) = (&mut mouse.panning_from, pointer.0) {
                    picked.viewport.pan(to - std::mem::replace(from, to));
                }
                if picked.board.clock.is_running() {
                    picked.note(pointer.0, Signal::Move, &covered);
                }
            }
            Some(WindowEvent::WindowFocused(focus)) if !focus.focused => mouse.let_go(&mut picked.queue),
            _ => {}
        }
    }
}

fn press_button(
    input: Res<InputQueue>,
    pointer: Res<PointerPosition>,
    covered: Res<CoveredAreas>,
    modifiers: Res<Modifiers>,
    settings: Res<BoardSettings>,
    mut boards: Query<(PickedBoard, &mut MouseState)>,
) {
    let Some(&WindowEvent::MouseButtonInput(MouseButtonInput { button, state, .. })) = input.event() else { return };
    let button = match button {
        MouseButton::Left => ClickButton::Left,
        MouseButton::Middle => ClickButton::Middle,
        MouseButton::Right => ClickButton::Right,
        _ => return,
    };
    for (mut picked, mut mouse) in &mut boards {
        let is_in_area = pointer.0.is_none_or(|point| picked.viewport.area().contains(point));
        match (button, state.is_pressed()) {
            (ClickButton::Left, false) if mouse.panning_from.is_some() => mouse.panning_from = None,
            _ if mouse.panning_from.is_some() => {}
            // A release whose press went elsewhere, or came before a new game, is no click.
            (_, is_down) if mouse.is_idle() && !(is_down && is_in_area) => {}
            (ClickButton::Left, true) if mouse.is_idle() && modifiers.holds_command() => mouse.panning_from = pointer.0,
            _ if picked.board.canvas.is_some() => {}
            (_, is_down) => {
                let button = if settings.swapped_buttons { button.swapped() } else { button };
                let signal = if is_down { Signal::Down(button) } else { Signal::Up(button) };
                picked.cursor.is_hidden = true;
                picked.note(pointer.0, signal, &covered);
                if let (Some(gesture), Some(cell)) = (mouse.buttons.take(signal), picked.pick(pointer.0, &covered)) {
                    picked.make_move(gesture, cell, &settings);
                }
            }
        }
    }
}

/// The wheel alone never zooms: it turns by accident under a middle click, and the board must stay still.
fn pan_and_zoom(
    input: Res<InputQueue>,
    pointer: Res<PointerPosition>,
    modifiers: Res<Modifiers>,
    screen: Res<Screen>,
    mut viewports: Query<&mut Viewport>,
) {
    for mut viewport in viewports.iter_mut().filter(|it| pointer.0.is_none_or(|point| it.area().contains(point))) {
        match input.event() {
            Some(WindowEvent::PinchGesture(pinch)) => viewport.zoom(1.0 + pinch.0, pointer.0),
            Some(WindowEvent::MouseWheel(wheel)) => {
                let turned = wheel_distance(wheel, &screen);
                if modifiers.holds_command() {
                    viewport.zoom(ZOOM_PER_NOTCH.powf(turned.y / (NOTCH * screen.scale)), pointer.0);
                } else {
                    viewport.pan(if modifiers.holds(Key::Shift) && turned.x == 0.0 { turned.yx() } else { turned });
                }
            }
            _ => {}
        }
    }
}

fn let_go_at_new_game(
    mut resets: MessageReader<BoardReset>,
    mut boards: Query<(&mut MouseState, &mut MoveQueue)>,
) -> Result {
    for reset in resets.read().filter(|reset| reset.is_new_game) {
        let (mut mouse, mut queue) = boards.get_mut(reset.board)?;
        mouse.let_go(&mut queue);
    }
    Ok(())
}
