//! What keys do, and the usual key for each.

use serde::{Deserialize, Serialize};

use crate::logic::message::{Phrase, say};

macro_rules! key_actions {
    ($($name:ident: $key:literal, $label:expr;)*) => {
        /// Something that a key does.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
        pub enum KeyAction {
            $($name),*
        }

        impl KeyAction {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub fn label(self) -> Phrase {
                match self {
                    $(Self::$name => $label),*
                }
            }

            pub(super) fn usual_key(self) -> &'static str {
                match self {
                    $(Self::$name => $key),*
                }
            }
        }
    };
}

key_actions! {
    Left: "ArrowLeft", say!("control-left");
    Right: "ArrowRight", say!("control-right");
    Up: "ArrowUp", say!("control-up");
    Down: "ArrowDown", say!("control-down");
    Open: "Space", say!("control-open");
    Flag: "F", say!("control-flag");
    NewGame: "F2", say!("new-game");
    SameBoard: "F3", say!("same-board");
    Pause: "P", say!("pause");
    Hint: "H", say!("hint");
    HintBack: "Backspace", say!("control-hint-back");
    Odds: "O", say!("show-odds");
    Pencil: "C", say!("pencil");
    Rules: "I", say!("rules");
    Undo: "U", say!("undo");
    Presets: "D", say!("presets");
    Records: "R", say!("records");
    Details: "S", say!("details");
    Lessons: "L", say!("lessons");
    Puzzles: "Z", say!("puzzles");
    Help: "F1", say!("controls");
    Around: "N", say!("control-around");
    Status: "T", say!("control-status");
    Accept: "Enter", say!("control-accept");
    Decline: "Escape", say!("control-decline");
    ZoomIn: "+", say!("zoom-in");
    ZoomOut: "-", say!("zoom-out");
    ZoomToFit: "0", say!("zoom-to-fit");
    Mute: "M", say!("control-mute");
}
