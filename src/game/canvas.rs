//! The main board as a canvas, for the editor and the analyser, and the history of what is painted on it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{CurrentGameMut, GameSwitch, Mode, NextGame, OldGame};
use crate::{
    content::setup::Setup,
    logic::{message::Phrase, rules::Rules, solver::Position},
};

const MOST_STEPS: usize = 200;

#[derive(SystemParam)]
pub struct Canvas<'w, 's> {
    pub game: CurrentGameMut<'w, 's>,
    switch: ResMut<'w, GameSwitch>,
    pub mode: Res<'w, State<Mode>>,
}

/// How many totals stand beside the board, and so need room.
fn totals_at_edge(rules: &Rules) -> usize {
    rules.variant.totals.iter().filter(|total| total.badge.is_none()).count()
}

impl Canvas<'_, '_> {
    /// A game under way is saved. Where the board keeps its shape, so do the view and the cursor.
    pub fn show(&mut self, position: Position, mode: Mode, title: Phrase) {
        let (old, new) = (self.game.board.rules(), &position.rules);
        let is_alike = old.grid() == new.grid() && totals_at_edge(old) == totals_at_edge(new);
        if *self.mode == mode && is_alike && self.switch.is_idle() {
            self.game.info.setup.rules = position.rules.clone();
            self.game.info.title = Some(title);
            return self.game.board.show(position);
        }
        let mut next = NextGame { mode, ..NextGame::new(Setup::nameless(position.rules.clone()), OldGame::Save) };
        next.info.title = Some(title);
        next.board.show(position);
        self.switch.start(next);
    }
}

/// A value, with those before it and those that were undone.
pub struct UndoHistory<T> {
    present: T,
    past: Vec<T>,
    undone: Vec<T>,
    /// Further changes belong to the step that the last one began.
    is_in_step: bool,
}

impl<T> std::ops::Deref for UndoHistory<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.present
    }
}

impl<T: PartialEq> UndoHistory<T> {
    pub fn new(present: T) -> Self {
        Self { present, past: Vec::new(), undone: Vec::new(), is_in_step: false }
    }

    /// The next change is undone apart from the last.
    pub fn end_step(&mut self) {
        self.is_in_step = false;
    }

    /// It says whether that is a change.
    pub fn set(&mut self, value: T) -> bool {
        if value == self.present {
            return false;
        }
        let old = std::mem::replace(&mut self.present, value);
        if !std::mem::replace(&mut self.is_in_step, true) {
            self.past.push(old);
            self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.undone.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Undoes a step, or with `false` makes it again. It says whether there was one.
    pub fn go_back(&mut self, is_back: bool) -> bool {
        let (from, to) = if is_back { (&mut self.past, &mut self.undone) } else { (&mut self.undone, &mut self.past) };
        self.is_in_step = false;
        from.pop().map(|value| to.push(std::mem::replace(&mut self.present, value))).is_some()
    }
}
