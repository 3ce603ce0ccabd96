//! Fingers: a tap or a hold plays, and anything that moves pans, pinches or scrolls.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*};

use super::Desk;
use crate::{
    logic::rules::{Action, Cell, Cells, Gesture, Mark, Pressure, Signal},
    play::{Pace, Request},
    screens::Errand,
};

/// How far a finger may wander and still tap, in logical pixels.
const SLOP: f32 = 10.0;

#[derive(Resource, Default)]
pub struct Fingers {
    /// In physical pixels.
    down: Vec<(u64, Vec2)>,
    doing: Doing,
    /// The cell that a hold has marked, with its mark before, in case the hold turns out to begin a pinch.
    marked: Option<(Cell, Mark)>,
    pub last_cell: Option<Cell>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Doing {
    /// Nothing more will come of this touch.
    #[default]
    Nothing,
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
    pub fn holding(&self) -> Option<Vec2> {
        if let Doing::Held { at, .. } = self.doing { Some(at) } else { None }
    }

    pub fn spend(&mut self) {
        self.doing = Doing::Nothing;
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

impl Desk<'_, '_> {
    pub(super) fn touch(&mut self, touch: &TouchInput) {
        let point = touch.position * self.screen.pixel_ratio;
        if touch.phase == TouchPhase::Moved {
            return self.move_finger(touch.id, point);
        }
        self.fingers.down.retain(|&(id, _)| id != touch.id);
        let alone = self.fingers.down.is_empty();
        match (touch.phase, self.fingers.doing) {
            (TouchPhase::Started, _) if alone && self.is_stray(point) => {}
            (TouchPhase::Started, _) if alone => {
                self.hand.touches = true;
                self.keyboard.hide_cursor();
                self.move_pointer(None);
                self.press_control(self.targets.at(point).and_then(|target| target.intent()).cloned());
                self.scrub(Some(point));
                self.fingers.last_cell = self.pick(point);
                self.fingers.doing = Doing::Resting { at: point, since: self.now.get(), cell: self.fingers.last_cell };
            }
            (TouchPhase::Started, _) => self.start_moving(),
            (TouchPhase::Ended, Doing::Resting { at, cell: Some(cell), .. }) => {
                self.play_touch(at, cell, self.hand.taps_flag)
            }
            (TouchPhase::Ended, Doing::Held { at, opens: Some(cell) }) => self.play_touch(at, cell, false),
            (TouchPhase::Ended, Doing::Resting { at, .. }) => self.release_control(Some(at)),
            _ => self.attention.pressed = None,
        }
        if touch.phase == TouchPhase::Started {
            self.fingers.down.push((touch.id, point));
        } else if alone {
            self.fingers.spend();
        }
    }

    fn start_moving(&mut self) {
        self.fingers.doing = Doing::Moving;
        self.attention.pressed = None;
    }

    fn move_finger(&mut self, id: u64, to: Vec2) {
        if self.scrub(Some(to)) {
            return;
        }
        match self.fingers.doing {
            Doing::Resting { at, .. } | Doing::Held { at, opens: Some(_) }
                if at.distance(to) > SLOP * self.screen.scale =>
            {
                self.start_moving()
            }
            Doing::Moving => {}
            _ => return,
        }
        let has_moved = |&(finger, from): &(u64, Vec2)| finger == id && from.distance(to) > SLOP * self.screen.scale;
        if self.fingers.marked.is_some() {
            if self.fingers.down.len() < 2 || !self.fingers.down.iter().any(has_moved) {
                return;
            }
            self.take_back_mark();
        }
        let (from, old_distance) = self.fingers.span();
        self.fingers.down.iter_mut().filter(|finger| finger.0 == id).for_each(|finger| finger.1 = to);
        let (to, distance) = self.fingers.span();
        if self.sheets.current().is_some() {
            self.targets.scroll(&mut self.attention, from.y - to.y);
        } else {
            self.viewport.zoom(distance / old_distance, Some(from));
            self.viewport.pan(to - from);
        }
    }

    /// Holding an open cell stays a tap, so that a slow chord still chords.
    pub(super) fn watch_hold(&mut self, pace: &mut Pace) {
        let Doing::Resting { at, since, cell: Some(cell) } = self.fingers.doing else { return };
        let due = since + Duration::from_millis(self.profile.settings.hold_ms.into());
        if !self.round.takes_moves() || !self.cells.get(cell).covered {
            return;
        }
        if self.now.get() < due {
            return pace.frame_at(due);
        }
        self.fingers.doing = Doing::Held { at, opens: self.hand.taps_flag.then_some(cell) };
        if !self.hand.taps_flag {
            self.fingers.marked = Some((cell, self.cells.get(cell).mark));
            self.play_touch(at, cell, true);
        }
        self.errands.write(Errand::Vibrate);
    }

    fn take_back_mark(&mut self) {
        let Some((cell, before)) = self.fingers.marked.take() else { return };
        let actions: &[fn(Cell) -> Action] = match (self.cells.get(cell).mark, before) {
            (now, _) if now == before => &[],
            (Mark::Flag, Mark::Question) => &[Action::CycleMark],
            (_, Mark::Question) => &[Action::Flag, Action::CycleMark],
            _ => &[Action::Flag],
        };
        self.requests.extend(actions.iter().map(|action| Request::Act(action(cell))));
    }

    fn play_touch(&mut self, at: Vec2, cell: Cell, flags: bool) {
        self.note(Some(at), Signal::Direct(if flags { Gesture::Flag } else { Gesture::Open }));
        if flags {
            // The cell is either open or covered, so only one of these does anything.
            self.make_move(Gesture::Chord, cell);
            self.make_move(Gesture::Flag, cell);
        } else {
            self.open_or_chord(cell);
        }
    }

    pub(super) fn pressing_finger(&self) -> Option<(Cell, Pressure)> {
        let Doing::Resting { cell: Some(cell), .. } = self.fingers.doing else { return None };
        Some((cell, if self.cells.get(cell).covered { Pressure::Cell } else { Pressure::Neighbours }))
    }
}
