//! Fingers on a board: a tap or a hold plays, and anything that moves pans or pinches.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, window::WindowEvent};

use super::{CoveredAreas, InputQueue, PickedBoard, PickedBoardItem};
use crate::{
    board::{
        Board, BoardSettings,
        cells::{BoardReset, CellReader},
        screen::Screen,
    },
    frame_order::{FrameSet, InputSchedule, InputSet, Turn, TurnSet},
    logic::rules::{Action, Cell, Cells, Gesture, Mark, Signal},
    platform::{clock::Now, messages::PlatformRequest, redraw::RedrawRequests},
};

/// How far a finger may wander and still tap, in logical pixels.
pub(crate) const TAP_SLOP: f32 = 10.0;

#[derive(Resource, Default)]
pub(crate) struct TouchMode {
    pub has_touch_screen: bool,
    /// A tap flags, and holding opens.
    pub taps_flag: bool,
}

impl TouchMode {
    /// Whether a finger can both open and flag on this board.
    pub fn has_switch_for(&self, board: &Board) -> bool {
        self.has_touch_screen && board.canvas.is_none() && board.rules().has_flags()
    }

    fn taps_flag_on(&self, board: &Board) -> bool {
        self.taps_flag && self.has_switch_for(board)
    }
}

#[derive(Component, Default)]
pub(crate) struct Fingers {
    /// Each finger's id, and where it is in physical pixels.
    down: Vec<(u64, Vec2)>,
    gesture: TouchGesture,
    /// The cell that a hold has marked, with its mark before, in case the hold turns out to begin a pinch.
    marked: Option<(Cell, Mark)>,
    pub(super) last_cell: Option<Cell>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum TouchGesture {
    /// Nothing more will come of this touch.
    #[default]
    Over,
    /// One finger, which has not moved yet. The cell is the one that it came down on.
    Resting {
        at: Vec2,
        since: Duration,
        cell: Option<Cell>,
    },
    /// It has rested long enough to act. A flag is placed then, but a cell opens only on release.
    Held {
        at: Vec2,
        opens: Option<Cell>,
    },
    Moving,
}

impl Fingers {
    pub fn is_idle(&self) -> bool {
        self.down.is_empty()
    }
    pub(super) fn held_at(&self) -> Option<Vec2> {
        if let TouchGesture::Held { at, .. } = self.gesture { Some(at) } else { None }
    }

    pub(super) fn resting_on(&self) -> Option<Cell> {
        if let TouchGesture::Resting { cell, .. } = self.gesture { cell } else { None }
    }

    fn end_gesture(&mut self) {
        self.gesture = TouchGesture::Over;
        self.marked = None;
    }

    /// The point between the first two fingers, and their distance.
    fn span(&self) -> (Vec2, f32) {
        match self.down[..] {
            [(_, a), (_, b), ..] => (a.midpoint(b), a.distance(b).max(1.0)),
            [(_, only)] => (only, 1.0),
            [] => (Vec2::ZERO, 1.0),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<TouchMode>()
        .add_systems(InputSchedule, (touch_or_lift, move_finger).in_set(InputSet::Boards))
        .add_systems(PreUpdate, act_on_hold.in_set(FrameSet::Queue))
        .add_systems(Turn, end_gestures_at_new_game.in_set(TurnSet::React));
}

fn touch_or_lift(
    input: Res<InputQueue>,
    screen: Res<Screen>,
    covered: Res<CoveredAreas>,
    settings: Res<BoardSettings>,
    now: Res<Now>,
    mut mode: ResMut<TouchMode>,
    mut boards: Query<(PickedBoard, &mut Fingers)>,
) {
    let touch = match input.event() {
        Some(WindowEvent::TouchInput(touch)) if touch.phase != TouchPhase::Moved => touch,
        Some(WindowEvent::WindowFocused(focus)) if !focus.focused => {
            return boards.iter_mut().for_each(|(_, mut fingers)| *fingers = default());
        }
        _ => return,
    };
    mode.has_touch_screen = true;
    let at = touch.position * screen.pixel_ratio;
    for (mut picked, mut fingers) in &mut boards {
        let was_down = fingers.down.extract_if(.., |(id, _)| *id == touch.id).count() > 0;
        let is_alone = fingers.down.is_empty();
        match (touch.phase, fingers.gesture) {
            (TouchPhase::Started, _) if !picked.viewport.area().contains(at) => continue,
            (TouchPhase::Started, _) if is_alone => {
                picked.cursor.is_hidden = true;
                fingers.last_cell = picked.pick(Some(at), &covered);
                fingers.gesture = TouchGesture::Resting { at, since: now.get(), cell: fingers.last_cell };
            }
            (TouchPhase::Started, _) => fingers.gesture = TouchGesture::Moving,
            _ if !was_down => continue,
            (TouchPhase::Ended, TouchGesture::Resting { at, cell: Some(cell), .. }) => {
                let flags = mode.taps_flag_on(picked.board);
                play(&mut picked, at, cell, flags, &covered, &settings)
            }
            (TouchPhase::Ended, TouchGesture::Held { at, opens: Some(cell) }) => {
                play(&mut picked, at, cell, false, &covered, &settings)
            }
            _ => {}
        }
        if touch.phase == TouchPhase::Started {
            fingers.down.push((touch.id, at));
        } else if is_alone {
            fingers.end_gesture();
        }
    }
}

fn move_finger(
    input: Res<InputQueue>,
    screen: Res<Screen>,
    cells: CellReader,
    mut boards: Query<(PickedBoard, &mut Fingers)>,
) {
    let Some(&WindowEvent::TouchInput(TouchInput { phase: TouchPhase::Moved, id, position, .. })) = input.event()
    else {
        return;
    };
    let (to, slop) = (position * screen.pixel_ratio, TAP_SLOP * screen.scale);
    for (mut picked, mut fingers) in &mut boards {
        let Some(index) = fingers.down.iter().position(|&(finger, _)| finger == id) else { continue };
        match fingers.gesture {
            TouchGesture::Resting { at, .. } | TouchGesture::Held { at, opens: Some(_) } if at.distance(to) > slop => {
                fingers.gesture = TouchGesture::Moving;
            }
            TouchGesture::Moving => {}
            _ => continue,
        }
        if let Some((cell, before)) = fingers.marked {
            if fingers.down.len() < 2 || fingers.down[index].1.distance(to) <= slop {
                continue;
            }
            fingers.marked = None;
            for action in actions_between(cells.of(picked.entity).get(cell).mark, before) {
                picked.queue.push(action(cell));
            }
        }
        let (from, old_distance) = fingers.span();
        fingers.down[index].1 = to;
        let (middle, distance) = fingers.span();
        picked.viewport.zoom(distance / old_distance, Some(from));
        picked.viewport.pan(middle - from);
    }
}

/// The actions that turn one mark into another.
fn actions_between(from: Mark, to: Mark) -> &'static [fn(Cell) -> Action] {
    match (from, to) {
        _ if from == to => &[],
        (Mark::Flag, Mark::PencilMine) => &[Action::Flag, Action::PencilMine],
        (Mark::Flag, Mark::PencilSafe) => &[Action::Flag, Action::PencilSafe],
        (_, Mark::PencilMine) | (Mark::PencilMine, Mark::None) => &[Action::PencilMine],
        (_, Mark::PencilSafe) => &[Action::PencilSafe],
        (Mark::Flag, Mark::Question) => &[Action::CycleMark],
        (_, Mark::Question) => &[Action::Flag, Action::CycleMark],
        _ => &[Action::Flag],
    }
}

/// Holding a cell that takes no flag stays a tap, so that a slow chord still chords.
fn act_on_hold(
    mut boards: Query<(PickedBoard, &mut Fingers)>,
    cells: CellReader,
    input: Res<InputQueue>,
    covered: Res<CoveredAreas>,
    settings: Res<BoardSettings>,
    mode: Res<TouchMode>,
    now: Res<Now>,
    mut redraw: ResMut<RedrawRequests>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    // The finger's release may be among the events that wait.
    if input.is_held || !input.waiting.is_empty() {
        return;
    }
    for (mut picked, mut fingers) in &mut boards {
        let TouchGesture::Resting { at, since, cell: Some(cell) } = fingers.gesture else { continue };
        let (state, due) = (cells.of(picked.entity).get(cell), since + Duration::from_millis(settings.hold_ms.into()));
        let is_canvas = picked.board.canvas.is_some();
        if !picked.board.takes_moves() || !(is_canvas || state.covered && picked.board.rules().has_flags()) {
            continue;
        }
        if now.get() < due {
            redraw.frame_at(due);
            continue;
        }
        let opens = mode.taps_flag_on(picked.board);
        fingers.gesture = TouchGesture::Held { at, opens: opens.then_some(cell) };
        if !opens {
            fingers.marked = (!is_canvas).then_some((cell, state.mark));
            play(&mut picked, at, cell, true, &covered, &settings);
        }
        requests.write(PlatformRequest::Vibrate);
    }
}

/// With no other way to chord, a finger does so whatever the setting for clicks.
fn play(
    picked: &mut PickedBoardItem,
    at: Vec2,
    cell: Cell,
    flags: bool,
    covered: &CoveredAreas,
    settings: &BoardSettings,
) {
    picked.note(Some(at), Signal::Direct(if flags { Gesture::Flag } else { Gesture::Open }), covered);
    if flags {
        // The cell is either open or covered, so only one of these does anything.
        picked.make_move(Gesture::Chord, cell, settings);
        picked.make_move(Gesture::Flag, cell, settings);
    } else {
        picked.queue.push(Action::OpenOrChord(cell));
    }
}

fn end_gestures_at_new_game(mut resets: MessageReader<BoardReset>, mut boards: Query<&mut Fingers>) -> Result {
    for reset in resets.read().filter(|reset| reset.is_new_game) {
        let mut fingers = boards.get_mut(reset.board)?;
        fingers.end_gesture();
        fingers.last_cell = None;
    }
    Ok(())
}
