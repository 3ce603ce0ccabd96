//! The controls as they are bound, and the binding of a key.

use bevy::{input::keyboard::Key, prelude::*};

use crate::{
    board::{InputQueue, Modifiers, TouchMode},
    commands::{Submit, player_commands},
    content::settings::KeyAction,
    frame_order::{InputSchedule, InputSet},
    game::Profile,
    logic::message::{Phrase, say},
    notices::Notices,
    platform::messages::PlatformTraits,
    ui::{
        AddDialog, AddMenuLine, Dialog, Element, GAP, MenuPlace, SMALL, SMALL_GAP, ShowDialog, Weight, Widgets,
        key_name, pressed_key,
    },
};

const WIDTH: f32 = 440.0;

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum BindingCommand {
    /// Waits for the key that is to do this.
    Await(KeyAction),
    Bind(KeyAction, String),
    Reset,
}

player_commands!(AtOnce: BindingCommand);

/// Any command ends both.
#[derive(Resource, Default)]
struct Rebinding {
    awaited: Option<KeyAction>,
    /// The action that was just bound, and the one that it took its key from.
    displaced: Option<(KeyAction, KeyAction)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Rebinding>()
        .add_dialog(Dialog::Controls, describe_controls)
        .add_menu_line(MenuPlace::Controls, say!("controls"), ShowDialog(Dialog::Controls), Some(KeyAction::Help))
        .add_observer(|_: On<Submit>, mut rebinding: ResMut<Rebinding>| *rebinding = default())
        .add_observer(carry_out)
        .add_systems(InputSchedule, capture_key.in_set(InputSet::Capture));
}

fn carry_out(
    command: On<BindingCommand>,
    mut rebinding: ResMut<Rebinding>,
    mut profile: ResMut<Profile>,
    mut notices: ResMut<Notices>,
) {
    match &*command {
        BindingCommand::Await(action) => rebinding.awaited = Some(*action),
        BindingCommand::Bind(action, key) => {
            rebinding.displaced =
                profile.settings.action_of(key).filter(|other| other != action).map(|other| (*action, other));
            profile.change(&mut notices, |settings| settings.bind(*action, key));
        }
        BindingCommand::Reset => profile.change(&mut notices, |settings| settings.keys.clear()),
    }
}

/// Escape keeps the old key.
fn capture_key(
    mut input: ResMut<InputQueue>,
    modifiers: Res<Modifiers>,
    rebinding: Res<Rebinding>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let (Some(action), Some(key)) = (rebinding.awaited, pressed_key(&input, &modifiers)) else { return };
    if !key.repeat {
        let name = if key.logical_key == Key::Escape { profile.settings.key(action).into() } else { key_name(key) };
        commands.trigger(Submit::new(BindingCommand::Bind(action, name)));
    }
    input.consume();
}

fn describe_controls(
    ui: Widgets,
    rebinding: Res<Rebinding>,
    touch: Res<TouchMode>,
    platform: Res<PlatformTraits>,
) -> Element {
    let heading = |text| ui.heading(text).padded(GAP, SMALL_GAP);
    let prose = |text: Phrase| {
        Element::column(GAP).padded(GAP, SMALL_GAP).with_all(text.to_string().lines().map(|line| ui.body(line)))
    };
    let [open, flag] = ui.mouse_buttons();
    let reset =
        ui.button(say!("reset-keys"), BindingCommand::Reset, Weight::Plain).enabled_if(!ui.settings().keys.is_empty());
    let body = Element::column(0.0)
        .with(touch.has_touch_screen.then(|| heading(say!("controls-touch"))))
        .with(touch.has_touch_screen.then(|| prose(say!("controls-touch-text"))))
        .with(heading(say!("controls-mouse")))
        .with(prose(say!(
            "controls-mouse-text",
            open = open,
            flag = flag,
            command = if platform.is_mac { "Command" } else { "Ctrl" }
        )))
        .with(platform.is_mac.then(|| prose(say!("controls-mac-text"))))
        .with(platform.is_wayland.then(|| heading(say!("controls-wayland"))))
        .with(platform.is_wayland.then(|| prose(say!("controls-wayland-text", key = ui.key_name(KeyAction::Pause)))))
        .with(heading(say!("controls-keyboard")))
        .with(ui.note(say!("controls-keyboard-note")).padded(GAP, GAP))
        .with_all(KeyAction::ALL.iter().map(|&action| key_line(&ui, action, &rebinding)))
        .with(reset.styled(|node| node.margin.top = px(GAP)));
    ui.dialog(say!("controls"), WIDTH, body)
}

fn key_line(ui: &Widgets, action: KeyAction, rebinding: &Rebinding) -> Element {
    let key = match rebinding.awaited == Some(action) {
        true => ui.bold(say!("press-a-key"), SMALL, ui.colors().accent),
        false => ui.bold(ui.key_name(action), SMALL, ui.colors().text),
    };
    let cap = Element::row(0.0).padded(GAP, SMALL_GAP).justified(JustifyContent::Center).with(key.unbroken());
    let cap = ui.surface(cap.styled(|node| node.min_width = px(32)), ui.colors().control, 6.0, true);
    let conflict = rebinding.displaced.filter(|&(bound, _)| bound == action).map(|(_, other)| {
        let text = say!("key-conflict", key = ui.key_name(action), other = other.label(), new = ui.key_name(other));
        ui.text(text, SMALL, ui.colors().danger)
    });
    ui.line(Element::column(0.0).with(ui.body(action.label())).with(conflict), BindingCommand::Await(action), cap)
}
