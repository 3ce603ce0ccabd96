//! The controls, as they are bound.

use bevy::prelude::*;

use super::{
    Change, Intent, Model,
    element::El,
    kit::{GAP, HAIR, Kit, SMALL, Weight},
};
use crate::{
    content::settings::KeyAction,
    logic::message::{Phrase, say},
};

const WIDTH: f32 = 440.0;

pub(super) fn controls(kit: Kit, model: &Model) -> El {
    let heading = |text| kit.heading(text).padded(GAP, HAIR);
    let prose =
        |text: Phrase| El::column(GAP).padded(GAP, HAIR).with_all(text.to_string().lines().map(|line| kit.body(line)));
    let keys = KeyAction::ALL.iter().map(|&control| {
        let key = match model.sheets.rebinding == Some(control) {
            true => kit.bold(say!("press-a-key"), SMALL, kit.colors().accent),
            false => kit.bold(kit.key_name(control), SMALL, kit.colors().text),
        };
        let cap = El::row(0.0).padded(GAP, HAIR).justified(JustifyContent::Center).with(key.unbroken());
        let cap = kit.surface(cap.styled(|node| node.min_width = px(32)), kit.colors().control, 6.0, true);
        let conflict = model.sheets.displaced.filter(|&(bound, _)| bound == control).map(|(_, other)| {
            let text =
                say!("key-conflict", key = kit.key_name(control), other = other.label(), new = kit.key_name(other));
            kit.text(text, SMALL, kit.colors().danger)
        });
        kit.line(El::column(0.0).with(kit.body(control.label())).with(conflict), Intent::Rebind(control), cap)
    });
    let [open, flag] = kit.buttons();
    let reset = kit.button(say!("reset-keys"), Intent::Change(Change::ResetKeys), Weight::Plain);
    let body = El::column(0.0)
        .with_all(
            [heading(say!("controls-touch")), prose(say!("controls-touch-text"))]
                .into_iter()
                .filter(|_| model.hand.touches),
        )
        .with(heading(say!("controls-mouse")))
        .with(prose(say!("controls-mouse-text", open = open, flag = flag)))
        .with(heading(say!("controls-keyboard")))
        .with(kit.note(say!("controls-keyboard-note")).padded(GAP, GAP))
        .with_all(keys)
        .with(reset.enabled_if(!kit.settings.keys.is_empty()).styled(|node| node.margin.top = px(GAP)));
    kit.sheet(say!("controls"), WIDTH, model.sheets.can_go_back(), body)
}
