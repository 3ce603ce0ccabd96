//! The main board as a canvas, for the editor and the analyser.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{CurrentGameMut, GameSwitch, Mode, NextGame, OldGame};
use crate::{
    content::setup::Setup,
    logic::{message::Phrase, rules::Rules, solver::Position},
};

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
