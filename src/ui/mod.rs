//! The interface around the board: the bar, the status panel under it, and the dialogs that open over it.
//!
//! In each frame, features describe what should show as trees of [`Element`]s, so no screen holds state that could go
//! stale. `entities.rs` then changes only the entities that differ, and a control keeps its entity, and so its focus.

mod bar;
mod board_tools;
mod dialog;
mod dialog_frame;
mod element;
mod entities;
mod fonts;
mod game_cards;
mod highlights;
mod input;
mod menu;
mod screen_space;
mod slots;
mod status_panel;
mod targets;
#[cfg(test)]
mod tests;
mod text_field;
mod widgets;

use bevy::prelude::*;

use crate::{frame_order::UiSet, game::GameInfo};

pub use self::{
    bar::BAR_HEIGHT,
    board_tools::{TapsFlag, Zoom},
    dialog::{AddDialog, CloseDialog, Dialog, ShowDialog},
    element::{Control, Element, Role},
    entities::Layers,
    fonts::{TEXT_FONT, language_of_font},
    game_cards::{CHOOSER_WIDTH, CardPicture, SUGGESTIONS},
    input::{AddShortcut, CursorUsed, Shortcuts, SliderMoved, key_name, pressed_key, pressed_with_command},
    menu::{AddMenuLine, Menu, MenuPlace},
    screen_space::{Claim, RoomBesideBoard, SidePanel, can_enlarge, leave_room_for_panels, status_panel_height},
    slots::{Slot, Slots},
    status_panel::{Cards, Urgency},
    targets::{Target, Targets},
    text_field::{FieldEdited, TextField},
    widgets::{BODY, CONTROL_SIZE, GAP, HUGE, LARGE, LARGE_GAP, SMALL, SMALL_GAP, TINY, Weight, Widgets, with_quotes},
};

#[cfg(test)]
pub use self::{dialog::KnownDialogs, input::LastPress};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        fonts::plugin,
        screen_space::plugin,
        entities::plugin,
        targets::plugin,
        highlights::plugin,
        slots::plugin,
    ))
    .add_plugins((
        input::plugin,
        text_field::plugin,
        dialog::plugin,
        dialog_frame::plugin,
        bar::plugin,
        board_tools::plugin,
        status_panel::plugin,
        menu::plugin,
    ));
    for set in [UiSet::Offer, UiSet::Describe, UiSet::Compose, UiSet::Speak, UiSet::Show] {
        app.configure_sets(Update, set.run_if(any_with_component::<GameInfo>));
    }
}
