//! The editor's panel and its keys, and the card that leads back to it from a trial.

use bevy::prelude::*;

use super::{Editor, OpenEditor, Tool, TryPuzzle, verdict::Improve};
use crate::{
    board::{InputQueue, Modifiers, Pointing},
    commands::{Intent, Submit},
    content::{mods::Rgb, settings::KeyAction},
    frame_order::{InputSchedule, InputSet, UiSet},
    game::{CurrentGame, MainBoard, Mode, Profile, Redo, Undo},
    logic::{
        formats::parse_color,
        message::{Phrase, say},
        puzzle::{Brush, LayoutMark, REGION_COLORS},
        rules::{Cell, Face, Status},
    },
    solver_jobs::ClueTask,
    theme::{Icon, Picture, Tile},
    ui::{
        Cards, Dialog, Element, SMALL, Shortcuts, ShowDialog, Slot, Slots, Urgency, Weight, Widgets, key_name,
        pressed_key, with_quotes,
    },
};

/// Their keys are 1 to 5. The buttons for clues have 6 and 7.
const TOOLS: [Tool; 5] = [Tool::Mine, Tool::Open, Tool::Silent, Tool::Hole, Tool::Region];
const CLUE_TASKS: [ClueTask; 2] = [ClueTask::OpenFewest, ClueTask::RemoveSpare];

pub fn plugin(app: &mut App) {
    let takes_keys = in_state(Mode::Editor).and_then(in_state(Dialog::Closed));
    let offers = (offer_panel.run_if(in_state(Mode::Editor)), offer_way_back.run_if(in_state(Mode::Trial)));
    app.add_systems(InputSchedule, press_digit.run_if(takes_keys).in_set(InputSet::Capture))
        .add_systems(Update, offers.in_set(UiSet::Offer));
}

/// A digit that the player has bound to something else keeps that meaning.
fn press_digit(
    mut input: ResMut<InputQueue>,
    modifiers: Res<Modifiers>,
    profile: Res<Profile>,
    mut commands: Commands,
) {
    let name = pressed_key(&input, &modifiers).filter(|key| !key.repeat).map(key_name);
    let digit =
        name.filter(|name| profile.settings.action_of(name).is_none()).and_then(|name| name.parse::<usize>().ok());
    let mut intents = TOOLS.map(Intent::from).into_iter().chain(CLUE_TASKS.map(|task| Improve::Clues(task).into()));
    if let Some(intent) = digit.and_then(|digit| intents.nth(digit.checked_sub(1)?)) {
        commands.trigger(Submit(intent));
        input.consume();
    }
}

fn tool_name(tool: Tool, region: usize) -> Phrase {
    say!("editor-tool", tool = format!("{tool:?}"), number = region + 1)
}

fn tool_button(ui: &Widgets, editor: &Editor, (key, tool): (u32, Tool)) -> Element {
    let weight = Weight::strong_if(editor.tool == tool);
    let tile = |tile| Element::picture(Picture::Tile(tile), 28.0);
    let picture = match tool {
        Tool::Mine => tile(Tile::SketchedMine),
        Tool::Open => tile(Tile::Face(Face::Open(1))),
        Tool::Silent => tile(Tile::Silent),
        Tool::Hole => ui.icon(Icon::Fit, ui.ink(weight)),
        Tool::Region => {
            let fill = Rgb(parse_color(REGION_COLORS[editor.region]).unwrap_or_default());
            ui.surface(Element::default().sized(24.0, 24.0), fill, 5.0, true)
        }
    };
    let name = say!("name-and-key", name = tool_name(tool, editor.region), key = key);
    let short = say!("editor-tool-short", tool = format!("{tool:?}"));
    ui.tool_button(picture, name, short, tool, weight)
}

/// All that has been painted on a cell, for somebody who moves over it with the keys.
fn cell_in_words(editor: &Editor, cell: Cell) -> Option<Phrase> {
    let mark = editor.draft.layout.marks.get(cell as usize)?;
    let kind = match mark {
        LayoutMark::Hole => "hole",
        LayoutMark::Mine => "mine",
        LayoutMark::Safe { is_open: true, is_silent: true } => "open-silent",
        LayoutMark::Safe { is_open: true, .. } => "open",
        LayoutMark::Safe { is_silent: true, .. } => "silent",
        LayoutMark::Safe { .. } => "safe",
    };
    let regions = (0..REGION_COLORS.len()).filter(|&index| editor.draft.has(cell, Brush::Region(index)));
    let regions = regions.map(|index| say!("speech-region", region = index + 1));
    Some(regions.fold(say!("editor-cell", kind = kind), |first, rest| say!("list", first = first, rest = rest)))
}

fn offer_panel(
    ui: Widgets,
    editor: Res<Editor>,
    pointing: Single<&Pointing, With<MainBoard>>,
    mut slots: ResMut<Slots>,
    mut shortcuts: ResMut<Shortcuts>,
) {
    let (verdict, colors, is_narrow) = (&editor.verdict, ui.colors(), ui.screen.is_narrow());
    let has_begun = editor.draft.layout.marks.contains(&LayoutMark::Mine);
    let (text, ink) = match (&verdict.flaw, &verdict.assessment) {
        _ if verdict.is_improving() => (say!("thinking"), colors.muted),
        _ if !has_begun => (say!("editor-begin"), colors.text),
        (Some((flaw, _)), _) => (flaw.clone(), colors.danger),
        (None, Some(it)) if !it.is_solvable && !editor.draft.has_clues() => (say!("editor-open-some"), colors.text),
        (None, Some(assessment)) => (assessment.sentence(), colors.text),
        (None, None) => (say!("thinking"), colors.muted),
    };
    let room = ui.panel_width() - 76.0;
    let under_cursor = pointing.cursor.and_then(|cell| cell_in_words(&editor, cell));
    let note = verdict.outcome.clone().or(under_cursor).or((!is_narrow).then(|| tool_name(editor.tool, editor.region)));
    let words = Element::column(0.0)
        .with(ui.text(with_quotes(&text), SMALL, ink).fitted(1.8 * room))
        .with(note.map(|note| ui.note(with_quotes(&note)).fitted(room).unbroken()));
    let mut tools: Vec<_> = (1..).zip(TOOLS).map(|tool| tool_button(&ui, &editor, tool)).collect();
    tools.push(
        ui.keyed_icon(Icon::Undo, say!("undo"), Undo, Weight::Plain, KeyAction::Undo)
            .enabled_if(editor.draft.can_undo()),
    );
    tools.push(ui.icon_button(Icon::Redo, say!("redo"), Redo, Weight::Plain).enabled_if(editor.draft.can_redo()));
    let improve = |label: Phrase, task, key: u32| {
        let name = say!("name-and-key", name = label.clone(), key = key);
        let button = ui.button(label, Improve::Clues(task), Weight::Plain).enabled_if(verdict.is_playable());
        button.with_control(|control| control.name = Some(name.into()))
    };
    let mut buttons = match verdict.is_improving() {
        true => vec![ui.keyed_button(say!("cancel"), Improve::Cancel, Weight::Plain, KeyAction::Decline)],
        false => vec![
            improve(say!("editor-make-solvable"), ClueTask::OpenFewest, 6),
            improve(if is_narrow { say!("editor-trim-short") } else { say!("editor-trim") }, ClueTask::RemoveSpare, 7),
        ],
    };
    let more = ShowDialog(Dialog::Editor);
    buttons.push(match is_narrow {
        true => ui.keyed_icon(Icon::More, say!("editor-more"), more.clone(), Weight::Plain, KeyAction::Details),
        false => ui.keyed_button(say!("editor-more"), more.clone(), Weight::Plain, KeyAction::Details),
    });
    buttons.push(
        ui.keyed_button(say!("editor-try"), TryPuzzle, Weight::Strong, KeyAction::Accept)
            .enabled_if(verdict.is_playable()),
    );
    slots.fill(Slot::ModePanel, ui.canvas_panel(words, tools, buttons));
    if verdict.is_playable() {
        shortcuts.offer(Urgency::Canvas, KeyAction::Accept, TryPuzzle);
    }
    shortcuts.offer(Urgency::Canvas, KeyAction::Details, more);
    if verdict.is_improving() {
        shortcuts.offer(Urgency::Canvas, KeyAction::Decline, Improve::Cancel);
    }
}

fn offer_way_back(ui: Widgets, game: CurrentGame, mut cards: ResMut<Cards>, mut shortcuts: ResMut<Shortcuts>) {
    let title = match game.board.game.status() {
        Status::Won => say!("puzzle-solved"),
        Status::Lost => say!("result-lost"),
        _ => say!("editor-trial"),
    };
    let back = ui.keyed_button(say!("editor-back"), OpenEditor::Again, Weight::Strong, KeyAction::Accept);
    cards.offer(Urgency::Canvas, ui.card_title(title), [back]);
    shortcuts.offer(Urgency::Canvas, KeyAction::Accept, OpenEditor::Again);
    shortcuts.offer(Urgency::Canvas, KeyAction::NewGame, TryPuzzle);
}
