//! Painting on a board that shows a canvas. The mouse drags strokes, and a tap or a key paints one cell.

use bevy::{input::mouse::MouseButtonInput, prelude::*, window::WindowEvent};

use super::{CoveredAreas, InputQueue, Modifiers, PickedBoard, PointerPosition};
use crate::{
    board::BoardSettings,
    commands::player_commands,
    frame_order::{InputSchedule, InputSet},
    logic::rules::{Action, Cell},
};

/// A fast drag is followed in steps of this share of a cell.
const STEP: f32 = 0.25;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub cell: Cell,
    /// It is the first cell of its stroke.
    pub begins: bool,
    /// It was made as a flag would be, and not as an open.
    pub is_secondary: bool,
}

player_commands!(InTurn: Paint);

impl Paint {
    pub fn of(action: Action) -> Option<Self> {
        let is_secondary = matches!(action, Action::Flag(_) | Action::CycleMark(_));
        let cell = action.cell().filter(|_| !matches!(action, Action::Chord(_)))?;
        Some(Self { cell, begins: true, is_secondary })
    }
}

/// The button that is down, where the pointer was last, and what was painted there.
struct Stroke(MouseButton, Vec2, Paint);

#[derive(Resource, Default)]
struct CurrentStroke(Option<Stroke>);

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentStroke>()
        .add_systems(InputSchedule, (end_stroke.in_set(InputSet::Track), drag_stroke.in_set(InputSet::Boards)));
}

/// It sees a release even where that is over a panel.
fn end_stroke(input: Res<InputQueue>, mut stroke: ResMut<CurrentStroke>) {
    stroke.0.take_if(|Stroke(held, ..)| match input.event() {
        Some(WindowEvent::MouseButtonInput(click)) => click.button == *held,
        Some(WindowEvent::WindowFocused(focus)) => !focus.focused,
        _ => false,
    });
}

fn drag_stroke(
    input: Res<InputQueue>,
    pointer: Res<PointerPosition>,
    covered: Res<CoveredAreas>,
    modifiers: Res<Modifiers>,
    settings: Res<BoardSettings>,
    mut boards: Query<PickedBoard>,
    mut stroke: ResMut<CurrentStroke>,
) {
    let stroke = &mut stroke.0;
    let Some(mut picked) = boards.iter_mut().find(|it| it.board.canvas.is_some()) else { return *stroke = None };
    match (input.event(), &mut *stroke, pointer.0) {
        (Some(&WindowEvent::MouseButtonInput(MouseButtonInput { button, state, .. })), None, Some(at)) => {
            let paints = state.is_pressed() && matches!(button, MouseButton::Left | MouseButton::Right);
            let is_secondary = (button == MouseButton::Right) != settings.swapped_buttons;
            if let Some(cell) = picked.pick(Some(at), &covered).filter(|_| paints && !modifiers.holds_command()) {
                let paint = Paint { cell, begins: true, is_secondary };
                picked.cursor.is_hidden = true;
                picked.queue.push(paint);
                *stroke = Some(Stroke(button, at, paint));
            }
        }
        (Some(WindowEvent::CursorMoved(_)), Some(Stroke(_, from, last)), Some(to)) => {
            let steps = (from.distance(to) / (STEP * picked.viewport.cell)).ceil().max(1.0);
            for point in (1..=steps as u32).map(|step| from.lerp(to, step as f32 / steps)) {
                if let Some(cell) = picked.pick(Some(point), &covered).filter(|&cell| cell != last.cell) {
                    *last = Paint { cell, begins: false, ..*last };
                    picked.queue.push(*last);
                }
            }
            *from = to;
        }
        _ => {}
    }
}
