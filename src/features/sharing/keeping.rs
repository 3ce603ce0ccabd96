//! The offer to keep, among the player's own presets, one that came in a link.

use bevy::prelude::*;

use crate::{
    commands::player_commands,
    content::{
        mods::{Mods, preset_key},
        settings::KeyAction,
    },
    frame_order::UiSet,
    game::{CurrentGame, GameInfo, Profile},
    logic::{message::say, preset::Preset},
    notices::Notices,
    theme::Icon,
    ui::{Cards, Menu, MenuPlace, Shortcuts, Slot, Slots, Urgency, Weight, Widgets},
};

/// It waits its turn, and so for a preset that has just been kept to be read.
#[derive(Event, Clone, Debug, PartialEq)]
struct Keep;

player_commands!(InTurn: Keep);

pub fn plugin(app: &mut App) {
    app.add_observer(keep).add_systems(Update, offer_keeping.in_set(UiSet::Offer));
}

/// The link's preset, unless the player has it.
fn unkept<'a>(info: &'a GameInfo, mods: &Mods) -> Option<&'a Preset> {
    let preset = &info.options.as_ref()?.link.as_ref().filter(|link| link.ghost.is_none())?.preset;
    let is_kept = mods.presets.iter().any(|(_, own)| own.file.name == preset.file.name && own.rules == preset.rules);
    (!is_kept).then_some(preset)
}

fn keep(_: On<Keep>, game: CurrentGame, profile: Res<Profile>, mut mods: ResMut<Mods>, mut notices: ResMut<Notices>) {
    let Some(Preset { file, .. }) = unkept(game.info, &mods) else { return };
    let saved = mods.save_new(&file.name, &file.file_text());
    notices.tell(saved.map_or_else(|cause| cause, |id| say!("kept", file = profile.store.locate(&preset_key(&id)))));
}

fn offer_keeping(
    ui: Widgets,
    game: CurrentGame,
    mods: Res<Mods>,
    mut cards: ResMut<Cards>,
    mut slots: ResMut<Slots>,
    mut menu: ResMut<Menu>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let Some(preset) = unkept(game.info, &mods) else { return };
    menu.offer(MenuPlace::Keep, say!("keep-long"), Keep);
    slots.fill(Slot::KeepButton, ui.button(say!("keep"), Keep, Weight::Plain));
    if game.board.game.is_untouched() {
        let words = ui.card_message(Icon::Info, ui.colors().accent, &say!("keep-offer", name = &preset.file.name));
        cards.offer(Urgency::Keep, words, [ui.keyed_button(say!("keep"), Keep, Weight::Plain, KeyAction::Accept)]);
        shortcuts.offer(Urgency::Keep, KeyAction::Accept, Keep);
    }
}
