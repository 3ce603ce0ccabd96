//! Text fields, on Bevy's `EditableText`. Edits are made at each event, so that they keep their order with Tab and
//! Enter.

use std::{ops::Range, time::Duration};

use bevy::{
    clipboard::Clipboard,
    ecs::system::SystemParam,
    input::keyboard::Key,
    input_focus::InputFocus,
    prelude::*,
    text::{EditableText, FontCx, LayoutCx, PreeditCursor, TextCursorStyle, TextEdit},
    ui::widget::TextScroll,
    window::WindowEvent,
};

use super::{
    element::Role,
    fonts::{LINE_HEIGHT, Typesetter},
    input::{focus_opened_dialog, key_name, press_dialog_key},
    targets::{AfterLayout, Targets},
    widgets::BODY,
};
use crate::{
    board::{InputQueue, Modifiers, Screen},
    commands::Intent,
    content::mods::Colors,
    frame_order::{InputSchedule, InputSet, UiSet},
    logic::message::Phrase,
    platform::messages::PlatformRequest,
    theme::ui_color,
};

/// A field as its feature describes it.
#[derive(Component, Clone, PartialEq)]
pub struct TextField {
    pub label: Phrase,
    pub text: String,
    /// Shown while it is empty.
    pub placeholder: String,
    pub is_number: bool,
    pub is_wrong: bool,
    pub most_letters: usize,
}

/// The player has changed the text of the field with this intent.
#[derive(Event)]
pub struct FieldEdited {
    pub intent: Intent,
    pub text: String,
}

impl TextField {
    pub(super) fn write(&self, mut entity: EntityCommands, colors: &Colors) {
        let [accent, on_accent] = [colors.accent, colors.on_accent].map(ui_color);
        let cursor = TextCursorStyle {
            color: accent,
            selection_color: accent,
            unfocused_selection_color: Color::NONE,
            selected_text_color: Some(on_accent),
        };
        let layout = TextLayout::new(if self.is_number { Justify::Center } else { Justify::Left }, LineBreak::NoWrap);
        entity.insert((
            self.clone(),
            cursor,
            layout,
            LINE_HEIGHT,
            TextColor(ui_color(if self.is_wrong { colors.danger } else { colors.text })),
        ));
        // The caret does not blink, so that a still window draws no frames.
        entity.insert_if_new((
            EditableText { cursor_blink_period: Duration::MAX, cursor_width: 0.13, ..default() },
            TextScroll::default(),
        ));
    }

    /// As much of `typed` as may go into this field, which has `kept` letters besides.
    fn acceptable(&self, typed: &str, kept: usize) -> String {
        let letters = typed.chars().map(|letter| if letter.is_whitespace() { ' ' } else { letter });
        let is_allowed = |letter: &char| if self.is_number { letter.is_ascii_digit() } else { !letter.is_control() };
        letters.filter(is_allowed).take(self.most_letters.saturating_sub(kept)).collect()
    }
}

/// Edits the field that has the focus.
#[derive(SystemParam)]
pub struct FieldEditor<'w, 's> {
    fields: Query<'w, 's, (&'static TextField, &'static Role, &'static mut EditableText)>,
    font_context: ResMut<'w, FontCx>,
    layout_context: ResMut<'w, LayoutCx>,
    clipboard: ResMut<'w, Clipboard>,
    commands: Commands<'w, 's>,
}

impl FieldEditor<'_, '_> {
    pub fn field(&self, entity: Entity) -> Option<&TextField> {
        self.fields.get(entity).ok().map(|(field, ..)| field)
    }

    /// Does nothing if `entity` is no field.
    pub fn edit(&mut self, entity: Entity, edit: TextEdit) {
        let Ok((_, role, mut editable)) = self.fields.get_mut(entity) else { return };
        let before = editable.value().to_string();
        editable.queue_edit(edit);
        editable.apply_pending_edits(&mut self.font_context, &mut self.layout_context.0, &mut self.clipboard, |_| true);
        let text = editable.value().to_string();
        if let Some(control) = role.control().filter(|_| text != before) {
            self.commands.trigger(FieldEdited { intent: control.intent.clone(), text });
        }
    }

    /// Bevy would refuse a whole paste for one line break in it, or one letter too many.
    fn insert(&mut self, entity: Entity, typed: &str) {
        if self.is_composing(entity) {
            self.edit(entity, TextEdit::clear_ime_compose());
        }
        let Ok((field, _, editable)) = self.fields.get(entity) else { return };
        let selected = editable.editor.selected_text().map_or(0, |text| text.chars().count());
        let text = field.acceptable(typed, editable.value().chars().count() - selected);
        if !text.is_empty() {
            self.edit(entity, TextEdit::Insert(text.into()));
        }
    }

    fn is_composing(&self, entity: Entity) -> bool {
        self.fields.get(entity).is_ok_and(|(.., editable)| editable.is_composing())
    }

    fn selection(&self, entity: Entity) -> Option<Range<usize>> {
        Some(self.fields.get(entity).ok()?.2.editor.raw_selection().text_range())
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(InputSchedule, (type_key, compose).before(press_dialog_key).in_set(InputSet::Interface))
        .add_systems(
            Update,
            (follow_descriptions, hide_placeholders, deselect_unfocused)
                .chain()
                .after(UiSet::Show)
                .run_if(any_with_component::<TextField>),
        )
        .add_systems(PostUpdate, place_input_method.after(focus_opened_dialog).in_set(AfterLayout));
}

fn type_key(
    mut input: ResMut<InputQueue>,
    focus: Res<InputFocus>,
    modifiers: Res<Modifiers>,
    mut editor: FieldEditor,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Some(WindowEvent::KeyboardInput(key)) = input.event() else { return };
    let Some(field) = focus.get().filter(|&entity| key.state.is_pressed() && editor.field(entity).is_some()) else {
        return;
    };
    let shortcut = (modifiers.holds_command() && modifiers.make_a_shortcut()).then(|| key_name(key));
    match (shortcut.as_deref(), edit_for(&key.logical_key, &modifiers)) {
        // The input method has its own uses for Enter, Escape and the arrows.
        _ if editor.is_composing(field) => {}
        (Some("A"), _) => editor.edit(field, TextEdit::SelectAll),
        (Some(letter @ ("C" | "X")), _) => {
            if let Some(text) = editor.fields.get(field).ok().and_then(|(.., editable)| editable.editor.selected_text())
            {
                requests.write(PlatformRequest::CopyText(text.into()));
                if letter == "X" {
                    editor.edit(field, TextEdit::Delete);
                }
            }
        }
        // A page hands over what is pasted as composed text.
        (Some("V"), _) if cfg!(not(target_family = "wasm")) => {
            if let Some(Ok(text)) = editor.clipboard.fetch_text().poll_result() {
                editor.insert(field, text.trim());
            }
        }
        (_, Some(edit)) => {
            let (is_arrow, before) =
                (matches!(edit, TextEdit::Left(false) | TextEdit::Right(false)), editor.selection(field));
            editor.edit(field, edit);
            // From the end of the text, an arrow goes on to the next control.
            if is_arrow && editor.selection(field) == before {
                return;
            }
        }
        _ if modifiers.make_a_shortcut() || !matches!(key.logical_key, Key::Character(_) | Key::Space) => return,
        _ => editor.insert(field, key.text.as_deref().unwrap_or_default()),
    }
    input.consume();
}

/// The edit that a key which types nothing stands for. Words go by Ctrl, or by a Mac's Option.
fn edit_for(key: &Key, modifiers: &Modifiers) -> Option<TextEdit> {
    let (selects, by_word) = (modifiers.holds(Key::Shift), modifiers.holds(Key::Control) || modifiers.holds(Key::Alt));
    Some(match key {
        Key::Backspace if by_word => TextEdit::BackspaceWord,
        Key::Backspace => TextEdit::Backspace,
        Key::Delete if by_word => TextEdit::DeleteWord,
        Key::Delete => TextEdit::Delete,
        Key::ArrowLeft if modifiers.holds(Key::Super) => TextEdit::TextStart(selects),
        Key::ArrowLeft if by_word => TextEdit::WordLeft(selects),
        Key::ArrowLeft => TextEdit::Left(selects),
        Key::ArrowRight if modifiers.holds(Key::Super) => TextEdit::TextEnd(selects),
        Key::ArrowRight if by_word => TextEdit::WordRight(selects),
        Key::ArrowRight => TextEdit::Right(selects),
        Key::Home => TextEdit::TextStart(selects),
        Key::End => TextEdit::TextEnd(selects),
        _ => return None,
    })
}

/// Takes what an input method is composing, and what it has finished.
fn compose(input: Res<InputQueue>, focus: Res<InputFocus>, mut editor: FieldEditor) {
    let (Some(WindowEvent::Ime(ime)), Some(field)) = (input.event(), focus.get()) else { return };
    match ime {
        Ime::Preedit { value, cursor, .. } if !value.is_empty() => {
            let cursor = cursor.map(|(anchor, focus)| PreeditCursor { anchor, focus });
            editor.edit(field, TextEdit::ImeSetCompose { value: value.into(), cursor });
        }
        Ime::Commit { value, .. } => editor.insert(field, value),
        Ime::Preedit { .. } | Ime::Disabled { .. } if editor.is_composing(field) => {
            editor.edit(field, TextEdit::clear_ime_compose())
        }
        _ => {}
    }
}

/// Gives each field the text that its feature describes, and a font that has its letters.
fn follow_descriptions(
    mut fields: Query<(Ref<TextField>, &mut EditableText, &mut TextFont)>,
    mut typesetter: Typesetter,
) {
    for (field, mut editable, mut font) in &mut fields {
        if field.is_changed() && editable.value() != field.text.as_str() {
            editable.editor.set_text(&field.text);
            editable.queue_edit(TextEdit::TextEnd(false));
        }
        let wanted = typesetter.font(editable.editor.raw_text(), false);
        font.set_if_neq(TextFont { font: wanted.into(), font_size: FontSize::Px(BODY), ..default() });
    }
}

/// Text that is being composed is not yet the field's, but it takes the placeholder's room.
fn hide_placeholders(fields: Query<(&EditableText, &Children)>, mut placeholders: Query<&mut Visibility>) -> Result {
    for (editable, children) in &fields {
        let visibility = if editable.is_composing() { Visibility::Hidden } else { Visibility::Inherited };
        for &placeholder in children {
            placeholders.get_mut(placeholder)?.set_if_neq(visibility);
        }
    }
    Ok(())
}

/// A selection would be drawn in ink that shows only on the focused field's highlight.
fn deselect_unfocused(focus: Res<InputFocus>, mut fields: Query<(Entity, &mut EditableText)>) {
    for (_, mut editable) in fields.iter_mut().filter(|(entity, _)| focus.get() != Some(*entity)) {
        if editable.is_composing() || editable.editor.selected_text().is_some() {
            editable.queue_edit(TextEdit::clear_ime_compose());
            editable.queue_edit(TextEdit::TextStart(false));
        }
    }
}

/// Turns the input method on while a field for words has the focus, and puts its list of candidates under that.
fn place_input_method(
    focus: Res<InputFocus>,
    fields: Query<&TextField>,
    targets: Res<Targets>,
    screen: Res<Screen>,
    mut window: Single<&mut Window>,
) {
    let takes_text =
        |&entity: &Entity| fields.get(entity).is_ok_and(|field| !field.is_number || cfg!(target_family = "wasm"));
    let target = focus.get().filter(takes_text).and_then(|entity| targets.get(entity));
    let position =
        target.map_or(window.ime_position, |it| Vec2::new(it.rect.min.x, it.rect.max.y) / screen.pixel_ratio);
    if (window.ime_enabled, window.ime_position) != (target.is_some(), position) {
        window.ime_enabled = target.is_some();
        window.ime_position = position;
    }
}
