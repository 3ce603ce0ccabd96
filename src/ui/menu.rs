//! The menu: a new game, the places to go, and then the rest in three groups.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::{
    dialog::{AddDialog, Dialog, ShowDialog},
    element::Element,
    input::AddShortcut,
    widgets::{BODY, GAP, LARGE, SMALL, SMALL_GAP, Weight, Widgets},
};
use crate::{
    commands::{Intent, player_commands},
    content::settings::KeyAction,
    frame_order::UiSet,
    game::{CurrentGame, NewGame, Pause, SameBoard, Undo},
    logic::message::{Phrase, say},
    theme::{Icon, Picture},
};

const WIDTH: f32 = 700.0;

/// The menu's lines, in their order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MenuPlace {
    NewGame,
    // Places to go.
    Presets,
    Puzzles,
    Lessons,
    Records,
    // This game.
    SameBoard,
    Pause,
    Undo,
    Pencil,
    Odds,
    Autoplay,
    Rules,
    // Making and sharing.
    Editor,
    Analyse,
    CopyLink,
    Keep,
    Paste,
    OpenFile,
    Mods,
    // The program.
    Settings,
    Controls,
    Language,
    Problems,
    UnwrittenGames,
    Quit,
}

impl MenuPlace {
    fn icon(self) -> Icon {
        match self {
            Self::NewGame | Self::Autoplay => Icon::Play,
            Self::Presets => Icon::Grid,
            Self::Puzzles => Icon::Puzzle,
            Self::Lessons => Icon::Book,
            Self::Records => Icon::Chart,
            Self::SameBoard => Icon::Repeat,
            Self::Pause => Icon::Pause,
            Self::Undo => Icon::Undo,
            Self::Pencil => Icon::Pencil,
            Self::Odds => Icon::Percent,
            Self::Rules => Icon::Info,
            Self::Editor => Icon::NewTile,
            Self::Analyse => Icon::Lens,
            Self::CopyLink => Icon::Link,
            Self::Keep => Icon::Bookmark,
            Self::Paste => Icon::Clipboard,
            Self::OpenFile => Icon::Folder,
            Self::Mods => Icon::Brackets,
            Self::Settings => Icon::Sliders,
            Self::Controls => Icon::Keyboard,
            Self::Language => Icon::Globe,
            Self::Problems | Self::UnwrittenGames => Icon::Warning,
            Self::Quit => Icon::Power,
        }
    }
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
    /// What the line that shows this key does, if it can be chosen.
    pub fn intent_of(&self, key: KeyAction) -> Option<&Intent> {
        self.0.values().find(|line| line.key == Some(key) && line.enabled).map(|line| &line.intent)
    }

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
    use MenuPlace::{Editor, NewGame, Presets, SameBoard, Settings};
    let (colors, is_narrow) = (ui.colors(), ui.screen.is_narrow());
    let new_game = menu
        .0
        .get(&NewGame)
        .map(|it| ui.keyed_button(it.label.clone(), it.intent.clone(), Weight::Strong, KeyAction::NewGame));
    let places = menu.0.range(Presets..SameBoard).map(|(&place, line)| place_tile(&ui, place, line));
    let mut groups = [
        (say!("menu-this-game"), menu.0.range(SameBoard..Editor)),
        (say!("menu-make"), menu.0.range(Editor..Settings)),
        (say!("menu-set-up"), menu.0.range(Settings..)),
    ];
    if is_narrow {
        // Somebody in the wrong language should not have to scroll for the globe.
        groups.swap(1, 2);
    }
    let width = ui.column_width(WIDTH, if is_narrow { 2 } else { 3 });
    let groups = groups.map(|(heading, lines)| {
        let lines: Vec<_> = lines.map(|(&place, line)| list_line(&ui, place, line, width)).collect();
        let rows =
            lines.chunks(if is_narrow { 2 } else { 1 }).map(|row| Element::row(GAP).with_all(row.iter().cloned()));
        Element::column(0.0).with(ui.heading(heading).unbroken().padded(GAP, 2.0)).with_all(rows)
    });
    let all = if is_narrow {
        Element::column(0.0)
    } else {
        Element::row(GAP).styled(|node| node.align_items = AlignItems::Start)
    };
    let body = Element::column(GAP).with(new_game).with(Element::row(GAP).with_all(places)).with(all.with_all(groups));
    let head = Element::row(10.0)
        .with(Element::picture(Picture::Icon(Icon::Mark, colors.accent), 32.0))
        .with(ui.bold(say!("title"), LARGE, colors.text).unbroken())
        .with((!is_narrow).then(|| ui.note(say!("motto")).unbroken().spoken("")));
    ui.dialog_with_head(head, WIDTH, body)
}

/// A phone has no keys to show.
fn key_of(ui: &Widgets, line: &MenuLine) -> Option<Element> {
    line.key.filter(|_| !ui.screen.is_narrow()).map(|key| ui.note(ui.key_name(key)).unbroken())
}

fn place_tile(ui: &Widgets, place: MenuPlace, line: &MenuLine) -> Element {
    let label = ui.bold(line.label.clone(), if ui.screen.is_narrow() { SMALL } else { BODY }, ui.colors().text);
    let content = Element::column(SMALL_GAP)
        .styled(|node| node.align_items = AlignItems::Center)
        .with(Element::picture(Picture::Icon(place.icon(), ui.colors().accent), 28.0))
        .with(Element::row(6.0).with(label.unbroken()).with(key_of(ui, line)));
    let tile = ui.control(line.intent.clone(), Weight::Plain).growing().padded(0.0, 10.0);
    tile.justified(JustifyContent::Center).with(content).enabled_if(line.enabled)
}

fn list_line(ui: &Widgets, place: MenuPlace, line: &MenuLine, width: f32) -> Element {
    let (colors, key) = (ui.colors(), key_of(ui, line));
    let ink = if place.icon() == Icon::Warning { colors.danger } else { colors.muted };
    let label = ui.text(line.label.clone(), if ui.screen.is_narrow() { SMALL } else { BODY }, colors.text);
    let control = ui.control(line.intent.clone(), Weight::Quiet).padded(GAP, 0.0).styled(|node| node.width = px(width));
    control
        .with(Element::picture(Picture::Icon(place.icon(), ink), 20.0))
        .with(label.growing())
        .with(key)
        .enabled_if(line.enabled)
}
