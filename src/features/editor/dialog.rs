//! The editor's dialog: a puzzle's words, its size and its totals, and the ways to keep or leave it.

use bevy::prelude::*;

use super::{Editing, Editor, OpenEditor, storing::Keep, verdict::Improve};
use crate::{
    commands::player_commands,
    game::{Mode, ReturnToGame},
    logic::{
        message::{Phrase, say},
        preset::{MAX_DESCRIPTION, MAX_NAME},
        puzzle::{Draft, MAX_DRAFT_CELLS},
        rules::Reasoning,
        variant::TotalField,
    },
    platform::messages::JustCopied,
    ui::{AddDialog, Dialog, Element, FieldEdited, GAP, SMALL_GAP, TextField, Weight, Widgets},
};

const WIDTH: f32 = 440.0;

#[derive(Event, Clone, Copy, Debug, PartialEq)]
enum Words {
    Name,
    Author,
    Description,
}

#[derive(Event, Clone, Debug, PartialEq)]
enum Adjust {
    /// By so many columns and rows.
    Size(i32, i32),
    Total(TotalField),
    Limit(Reasoning),
}

player_commands!(AtOnce: Words, Adjust);

pub fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Editor, describe_dialog)
        .add_observer(take_edit)
        .add_observer(adjust)
        .add_systems(OnEnter(Dialog::Editor), |mut editor: If<ResMut<Editor>>| editor.draft.end_step());
}

/// The board stays as it is, and so does its verdict.
fn take_edit(edit: On<FieldEdited>, mut editor: If<ResMut<Editor>>) {
    let (mut draft, text) = (Draft::clone(&editor.draft), Some(edit.text.clone()).filter(|text| !text.is_empty()));
    match edit.intent.get() {
        Some(Words::Name) => draft.file.name = text.unwrap_or_default(),
        Some(Words::Author) => draft.file.author = text,
        Some(Words::Description) => draft.file.description = text,
        None => return,
    }
    editor.draft.set(draft);
}

/// The draft's size after so many steps. `None` where it would be too small or too large.
fn stepped(draft: &Draft, columns: i32, rows: i32) -> Option<(u32, u32)> {
    let width = draft.layout.width.checked_add_signed(columns * draft.width_step() as i32)?;
    let height = draft.height().checked_add_signed(rows * draft.height_step() as i32)?;
    (1..=MAX_DRAFT_CELLS).contains(&(width * height * draft.layers())).then_some((width, height))
}

fn adjust(adjust: On<Adjust>, editing: If<Editing>) {
    let mut editing = editing.0;
    match adjust.clone() {
        Adjust::Limit(limit) => editing.editor.limit = limit,
        Adjust::Total(total) => editing.change(true, |draft| draft.toggle_total(total)),
        Adjust::Size(columns, rows) => editing.change(true, |draft| {
            if let Some((width, height)) = stepped(draft, columns, rows) {
                draft.resize(width, height);
            }
        }),
    }
    editing.editor.draft.end_step();
}

fn describe_dialog(
    ui: Widgets,
    editor: Option<Res<Editor>>,
    mode: Res<State<Mode>>,
    copied: Res<JustCopied>,
) -> Element {
    let Some(editor) = editor.filter(|_| *mode == Mode::Editor) else {
        let open = ui.button(say!("editor-open"), OpenEditor::Again, Weight::Strong);
        return ui.dialog(say!("editor"), WIDTH, Element::column(0.0).with(open));
    };
    let draft: &Draft = &editor.draft;
    let field = |words: Words, label: Phrase, text: Option<&String>, most_letters| {
        let placeholder = if words == Words::Name { say!("editor-usual-name").into() } else { String::new() };
        let text = text.cloned().unwrap_or_default();
        let field =
            TextField { label: label.clone(), text, placeholder, is_number: false, is_wrong: false, most_letters };
        ui.labelled(ui.body(label), ui.text_field(field, words, ui.dialog_room(WIDTH) - 100.0))
    };
    let size = |label, value: u32, [columns, rows]: [i32; 2]| {
        let step = |by: i32| (Adjust::Size(by * columns, by * rows), stepped(draft, by * columns, by * rows).is_some());
        ui.dial(label, say!("number", value = value), [step(-1), step(1)])
    };
    let total = |label, total: TotalField| ui.switch(label, draft.file.totals.contains(&total), Adjust::Total(total));
    let limits = Reasoning::ALL.map(|limit| {
        let choice =
            ui.choice(say!("editor-limit-name", grade = limit.word()), Adjust::Limit(limit), editor.limit == limit);
        choice.padded(SMALL_GAP, 0.0).stretched()
    });
    let pair = |first: Element, second: Element| Element::row(SMALL_GAP).with(first.growing()).with(second.growing());
    let link = copied.label(Keep::AsLink, say!("copy-link"));
    // The columns of tiles overlap, and their figures would hide the board.
    let has_columns = draft.width_step() == 1 || draft.file.totals.contains(&TotalField::Columns);
    let is_playable = editor.verdict.is_playable();
    let body = Element::column(SMALL_GAP)
        .with(field(Words::Name, say!("custom-name-label"), Some(&draft.file.name), MAX_NAME))
        .with(field(Words::Author, say!("editor-author"), draft.file.author.as_ref(), MAX_NAME))
        .with(field(Words::Description, say!("editor-word"), draft.file.description.as_ref(), MAX_DESCRIPTION))
        .with(pair(
            ui.button(link, Keep::AsLink, Weight::Plain).enabled_if(is_playable),
            ui.button(say!("editor-save"), Keep::AsFile, Weight::Strong).enabled_if(is_playable),
        ))
        .with(ui.rule())
        .with(size(say!("custom-width"), draft.layout.width / draft.width_step(), [1, 0]))
        .with(size(say!("custom-height"), draft.height(), [0, 1]))
        .with(total(say!("editor-row-totals"), TotalField::Rows))
        .with(has_columns.then(|| total(say!("editor-column-totals"), TotalField::Columns)))
        .with(ui.button(say!("editor-scatter"), Improve::Scatter, Weight::Plain))
        .with(ui.heading(say!("editor-limit")).padded(GAP, 0.0))
        .with(Element::row(SMALL_GAP).with_all(limits))
        .with(ui.rule())
        .with(pair(
            ui.button(say!("editor-new-short"), OpenEditor::New, Weight::Plain),
            ui.button(say!("leave"), ReturnToGame, Weight::Plain),
        ));
    ui.dialog(say!("editor"), WIDTH, body)
}
