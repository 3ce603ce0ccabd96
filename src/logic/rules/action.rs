//! What a player can do, and what can come of it.

use serde::{Deserialize, Serialize};

use super::{Cell, Gesture, Marks};

/// Something that a player does. An action says all that it means, so a log reads the same under any settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Action {
    Open(Cell),
    Chord(Cell),
    OpenOrChord(Cell),
    Flag(Cell),
    /// Changes a covered cell's mark to the next of flag, question mark and none.
    CycleMark(Cell),
    GoOn,
    GiveUp,
    Forfeit(Forfeit),
    /// Pencils a mine into a covered cell that has no flag, or rubs it out.
    PencilMine(Cell),
    PencilSafe(Cell),
    ErasePencil,
}

/// A loss that no mine caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Forfeit {
    TimeUp,
    /// Every route is proven to be mined.
    Blocked,
}

impl Action {
    pub fn is_pencil(self) -> bool {
        matches!(self, Self::PencilMine(_) | Self::PencilSafe(_) | Self::ErasePencil)
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::OpenOrChord(cell) => Some(cell),
            Self::Flag(cell) | Self::CycleMark(cell) => Some(cell),
            Self::PencilMine(cell) | Self::PencilSafe(cell) => Some(cell),
            Self::ErasePencil | Self::GoOn | Self::GiveUp | Self::Forfeit(_) => None,
        }
    }
}

impl Gesture {
    /// The action that this gesture makes on `cell`, unless the rules allow no marks.
    pub fn action(self, cell: Cell, marks: Marks, opening_chords: bool) -> Option<Action> {
        match (self, marks) {
            (Self::Open, _) if opening_chords => Some(Action::OpenOrChord(cell)),
            (Self::Open, _) => Some(Action::Open(cell)),
            (Self::Chord, _) => Some(Action::Chord(cell)),
            (Self::Flag, Marks::Flags) => Some(Action::Flag(cell)),
            (Self::Flag, Marks::FlagsAndQuestions) => Some(Action::CycleMark(cell)),
            (Self::Flag, Marks::Nothing) => None,
        }
    }
}

/// The most notable thing that a turn did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub enum Effect {
    #[default]
    Nothing,
    Marked,
    Opened,
    Chorded,
    Flooded,
    Hit,
    Answered,
}
