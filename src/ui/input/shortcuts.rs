//! The keys as the player has bound them, and the command that each stands for just now.

use std::collections::BTreeMap;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocusVisible,
    prelude::*,
    window::WindowEvent,
};

use super::{focus::press_dialog_key, second_press::LastPress};
use crate::{
    board::{Board, InputQueue, Modifiers, MoveQueue},
    commands::{Intent, Submit},
    content::settings::KeyAction,
    frame_order::{InputSchedule, InputSet, UiSet},
    game::{MainBoard, Profile, Redo, Undo},
    platform::clock::Now,
    ui::{dialog::Dialog, menu::Menu, status_panel::Urgency},
};

/// These keys mean different things as the game stands, so they wait for earlier moves.
const DEPEND_ON_GAME: [KeyAction; 4] = [KeyAction::Pause, KeyAction::Accept, KeyAction::Decline, KeyAction::Details];
const WORK_IN_DIALOGS: [KeyAction; 3] = [KeyAction::NewGame, KeyAction::SameBoard, KeyAction::Mute];
const REPEAT: [KeyAction; 4] = [KeyAction::Left, KeyAction::Right, KeyAction::ZoomIn, KeyAction::ZoomOut];

#[derive(Resource, Default)]
pub struct Shortcuts {
    usual: BTreeMap<KeyAction, Intent>,
    /// Filled in `UiSet::Offer` and `UiSet::Describe`, anew in each frame.
    offered: Vec<(Urgency, KeyAction, Intent)>,
}

impl Shortcuts {
    /// Gives a key this meaning until the next frame, unless a more urgent card wants it too.
    pub fn offer(&mut self, urgency: Urgency, key: KeyAction, intent: impl Into<Intent>) {
        self.offered.push((urgency, key, intent.into()));
    }

    fn get(&self, key: KeyAction) -> Option<&Intent> {
        let offered = self.offered.iter().filter(|it| it.1 == key).min_by_key(|it| it.0);
        offered.map(|(.., intent)| intent).or(self.usual.get(&key))
    }
}

pub trait AddShortcut {
    /// Gives a key the meaning that it has while no card wants it.
    fn add_shortcut(&mut self, key: KeyAction, intent: impl Into<Intent>) -> &mut Self;
}

impl AddShortcut for App {
    fn add_shortcut(&mut self, key: KeyAction, intent: impl Into<Intent>) -> &mut Self {
        self.world_mut().get_resource_or_init::<Shortcuts>().usual.insert(key, intent.into());
        self
    }
}

/// The current event, if it is the press of a key by itself. Those with Ctrl or Alt belong to the desktop and the
/// browser.
pub fn pressed_key<'a>(input: &'a InputQueue, modifiers: &Modifiers) -> Option<&'a KeyboardInput> {
    let Some(WindowEvent::KeyboardInput(key)) = input.event() else { return None };
    (key.state.is_pressed() && !Modifiers::is_modifier(&key.logical_key) && !modifiers.make_a_shortcut()).then_some(key)
}

/// The name of the key that the current event presses together with Ctrl, or a Mac's Command.
pub fn pressed_with_command(input: &InputQueue, modifiers: &Modifiers) -> Option<String> {
    let Some(WindowEvent::KeyboardInput(key)) = input.event() else { return None };
    (key.state.is_pressed() && modifiers.holds_command() && modifiers.make_a_shortcut()).then(|| key_name(key))
}

/// The name under which a key is bound. A letter of another alphabet goes by its place instead.
pub fn key_name(key: &KeyboardInput) -> String {
    match &key.logical_key {
        Key::Character(text) if text == "=" => "+".into(),
        Key::Character(text) if text.is_ascii() => text.to_uppercase(),
        Key::Character(_) | Key::Dead(_) | Key::Unidentified(_) => {
            format!("{:?}", key.key_code).trim_start_matches("Key").trim_start_matches("Digit").into()
        }
        named => format!("{named:?}"),
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shortcuts>()
        .add_systems(InputSchedule, press_shortcut.after(press_dialog_key).in_set(InputSet::Interface))
        .add_systems(InputSchedule, undo_on_canvas.run_if(in_state(Dialog::Closed)).in_set(InputSet::Boards))
        .add_systems(Update, (|mut shortcuts: ResMut<Shortcuts>| shortcuts.offered.clear()).in_set(UiSet::Clear));
}

fn undo_on_canvas(
    input: Res<InputQueue>,
    modifiers: Res<Modifiers>,
    mut main: Single<(&Board, &mut MoveQueue), With<MainBoard>>,
) {
    match pressed_with_command(&input, &modifiers).filter(|_| main.0.canvas.is_some()).as_deref() {
        Some("Z") if !modifiers.holds(Key::Shift) => main.1.push(Undo),
        Some("Z" | "Y") => main.1.push(Redo),
        _ => {}
    }
}

/// Leaves only the keys of the board's cursor unconsumed.
fn press_shortcut(
    mut input: ResMut<InputQueue>,
    modifiers: Res<Modifiers>,
    main: Single<(&Board, &MoveQueue), With<MainBoard>>,
    profile: Res<Profile>,
    shortcuts: Res<Shortcuts>,
    menu: Res<Menu>,
    dialog: Res<State<Dialog>>,
    now: Res<Now>,
    mut last: ResMut<LastPress>,
    mut focus_visible: ResMut<InputFocusVisible>,
    mut commands: Commands,
) {
    let Some(key) = pressed_key(&input, &modifiers) else { return };
    let is_second_press = last.is_repeated_key(&key.logical_key, now.get());
    let Some(action) = profile.settings.action_of(&key_name(key)) else { return };
    let (board, queue) = *main;
    // A walker's arrows start from wherever the last one led.
    let depends_on_game = DEPEND_ON_GAME.contains(&action) || board.game.walker().is_some();
    let in_menu = menu.intent_of(action).filter(|_| *dialog == Dialog::Menu);
    match in_menu.or(shortcuts.get(action)) {
        _ if depends_on_game && !queue.is_settled() && board.dealing_for.is_none() => return input.put_back(),
        _ if *dialog != Dialog::Closed && !WORK_IN_DIALOGS.contains(&action) && in_menu.is_none() => {}
        _ if is_second_press && matches!(action, KeyAction::Open | KeyAction::Flag) => {}
        Some(_) if key.repeat && !REPEAT.contains(&action) => {}
        Some(intent) => {
            focus_visible.0 = true;
            commands.trigger(Submit(intent.clone()));
        }
        None => return,
    }
    input.consume();
}
