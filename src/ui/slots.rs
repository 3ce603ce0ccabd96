//! Places in one feature's screen that another feature fills, without either naming the other.

use std::collections::HashMap;

use bevy::prelude::*;

use super::element::Element;
use crate::frame_order::UiSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    /// In the dialog of presets.
    GameToContinue,
    DailyBoard,
    NextPuzzle,
    CalendarButton,
    PuzzlesButton,
    ForgetPresetButton,
    UnfinishedGames,
    /// There, and in the dialog of puzzles.
    DailyPuzzle,
    /// In the dialog of puzzles.
    MakingButtons,
    /// On a puzzle's card.
    KeepButton,
    /// In a result, and in its details.
    ShareButton,
    /// In the details.
    Review,
    Race,
    SaveButtons,
    /// The panel of rules, and a place in it.
    RulesPanel,
    PencilButton,
    /// Also beside the board.
    Figures,
    GhostCaption,
    /// Among the tools for zoom.
    Map,
    /// Takes the place of the status panel's cards, but for notices.
    ModePanel,
    /// Lies over everything else.
    Floating,
}

/// Filled in `UiSet::Offer` and `UiSet::Describe`, anew in each frame.
#[derive(Resource, Default)]
pub struct Slots(HashMap<Slot, Element>);

impl Slots {
    pub fn fill(&mut self, slot: Slot, element: Element) {
        self.0.insert(slot, element);
    }

    pub fn get(&self, slot: Slot) -> Option<Element> {
        self.0.get(&slot).cloned()
    }

    pub fn take(&mut self, slot: Slot) -> Option<Element> {
        self.0.remove(&slot)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Slots>().add_systems(Update, (|mut slots: ResMut<Slots>| slots.0.clear()).in_set(UiSet::Clear));
}
