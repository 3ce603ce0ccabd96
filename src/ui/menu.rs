//! The menu: what to do to the game on the left, and where to go on the right.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    dialog::{AddDialog, Dialog, ShowDialog},
    element::Element,
    input::AddShortcut,
    widgets::{GAP, Widgets},
};
use crate::{
    commands::{Intent, player_commands},
    content::settings::KeyAction,
    frame_order::UiSet,
    game::{CurrentGame, NewGame, Pause, SameBoard, Undo},
    logic::message::{Phrase, say},
};

const WIDTH: f32 = 520.0;

/// The menu's lines, in their order. The right column begins with `Presets`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuPlace {
    NewGame,
    SameBoard,
    Pause,
    Undo,
    Pencil,
    Odds,
    Autoplay,
    Analyse,
    CopyLink,
    Keep,
    Paste,
    OpenFile,
    Presets,
    Puzzles,
    Editor,
    Rules,
    Lessons,
    Records,
    Mods,
    Settings,
    Controls,
    Language,
    Problems,
    UnwrittenGames,
    Quit,
}

pub struct MenuLine {
    label: Phrase,
    intent: Intent,
    pub key: Option<KeyAction>,
    pub enabled: bool,
}

/// Filled in `UiSet::Offer`, anew in each frame.
#[derive(Resource, Default)]
pub struct Menu(BTreeMap<MenuPlace, MenuLine>);

impl Menu {
    pub fn offer(&mut self, place: MenuPlace, label: Phrase, intent: impl Into<Intent>) -> &mut MenuLine {
        self.0.entry(place).or_insert(MenuLine { label, intent: intent.into(), key: None, enabled: true })
    }
}

impl MenuLine {
    /// Shows the key that does the same.
    pub fn with_key(&mut self, key: KeyAction) -> &mut Self {
        self.key = Some(key);
        self
    }
}

pub trait AddMenuLine {
    /// Adds a line that is always there and always the same. Its key, if it has one, is made to do the same.
    fn add_menu_line(
        &mut self,
        place: MenuPlace,
        label: Phrase,
        intent: impl Into<Intent>,
        key: Option<KeyAction>,
    ) -> &mut Self;
}

impl AddMenuLine for App {
    fn add_menu_line(
        &mut self,
        place: MenuPlace,
        label: Phrase,
        intent: impl Into<Intent>,
        key: Option<KeyAction>,
    ) -> &mut Self {
        let intent = intent.into();
        if let Some(key) = key {
            self.add_shortcut(key, intent.clone());
        }
        let offer = move |mut menu: ResMut<Menu>| menu.offer(place, label.clone(), intent.clone()).key = key;
        self.add_systems(Update, offer.run_if(in_state(Dialog::Menu)).in_set(UiSet::Offer))
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub struct Quit;

player_commands!(AtOnce: Quit);

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_dialog(Dialog::Menu, describe_menu)
        .add_shortcut(KeyAction::Decline, ShowDialog(Dialog::Menu))
        .add_shortcut(KeyAction::SameBoard, SameBoard)
        .add_shortcut(KeyAction::Undo, Undo)
        .add_shortcut(KeyAction::Pause, Pause(true))
        .add_menu_line(MenuPlace::NewGame, say!("new-game"), NewGame, Some(KeyAction::NewGame))
        .add_observer(|_: On<Quit>, mut exit: MessageWriter<AppExit>| _ = exit.write(AppExit::Success))
        .add_systems(Update, (|mut menu: ResMut<Menu>| menu.0.clear()).in_set(UiSet::Clear))
        .add_systems(Update, offer_game_lines.run_if(in_state(Dialog::Menu)).in_set(UiSet::Offer));
    if cfg!(not(target_family = "wasm")) {
        app.add_menu_line(MenuPlace::Quit, say!("quit"), Quit, None);
    }
}

fn offer_game_lines(game: CurrentGame, mut menu: ResMut<Menu>) {
    let board = game.board;
    menu.offer(MenuPlace::SameBoard, say!("same-board"), SameBoard).with_key(KeyAction::SameBoard).enabled =
        board.is_dealt();
    menu.offer(MenuPlace::Undo, say!("undo"), Undo).with_key(KeyAction::Undo).enabled =
        game.can_undo() || board.canvas.is_some();
    let label = if board.is_paused { say!("resume") } else { say!("pause") };
    menu.offer(MenuPlace::Pause, label, Pause(!board.is_paused)).with_key(KeyAction::Pause).enabled = board.can_pause();
}

fn describe_menu(ui: Widgets, menu: Res<Menu>) -> Element {
    let line = |(_, line): (&MenuPlace, &MenuLine)| {
        let key = line.key.filter(|_| !ui.screen.is_narrow()).map(|key| ui.note(ui.key_name(key)).unbroken());
        ui.line(ui.body(line.label.clone()).unbroken(), line.intent.clone(), key).enabled_if(line.enabled)
    };
    let width = px(((ui.dialog_room(WIDTH) - 1.0) / 2.0 - GAP).floor());
    let column = Element::column(0.0).styled(|node| node.width = width);
    let body = Element::row(GAP)
        .styled(|node| node.align_items = AlignItems::Stretch)
        .with(column.clone().with_all(menu.0.range(..MenuPlace::Presets).map(line)))
        .with(Element::default().filled(ui.rule_color()).styled(|node| node.width = px(1)))
        .with(column.with_all(menu.0.range(MenuPlace::Presets..).map(line)));
    ui.dialog(say!("title"), WIDTH, body)
}
