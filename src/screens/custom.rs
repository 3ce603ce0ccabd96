//! The custom game: a form that is checked as it is typed.

use bevy::prelude::*;

use super::{
    Intent, Model,
    element::El,
    kit::{BODY, GAP, HAIR, Kit, SMALL, TARGET, Weight, shortened},
};
use crate::{
    content::settings::CustomGame,
    logic::{
        message::{Phrase, say},
        preset::{Fault, PresetFile},
    },
    skin::ui_color,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Width,
    Height,
    Mines,
    Name,
}

impl Field {
    pub fn label(self) -> Phrase {
        match self {
            Self::Width => say!("custom-width"),
            Self::Height => say!("custom-height"),
            Self::Mines => say!("custom-mines"),
            Self::Name => say!("custom-name-label"),
        }
    }

    fn accepts(self, text: &str, typed: char) -> bool {
        match self {
            Self::Name => !typed.is_control() && text.chars().count() < 32,
            _ => typed.is_ascii_digit() && text.len() < 7,
        }
    }
}

#[derive(Resource, Default)]
pub struct Form {
    texts: [String; 4],
    /// Typing replaces the field's text.
    all_selected: bool,
    /// Kept, since checking a large board is too slow for every frame.
    fault: Option<Fault>,
}

impl Form {
    pub fn new(CustomGame { width, height, mines }: CustomGame) -> Self {
        let texts = [width.to_string(), height.to_string(), mines.to_string(), String::new()];
        let mut form = Self { texts, ..default() };
        form.edit(Field::Name, |_| {});
        form.select_all();
        form
    }

    pub fn select_all(&mut self) {
        self.all_selected = true;
    }

    pub fn type_text(&mut self, field: Field, typed: &str) {
        for typed in typed.chars().filter(|&typed| field.accepts("", typed)) {
            self.edit(field, |text| text.extend(field.accepts(text, typed).then_some(typed)));
        }
    }

    pub fn erase(&mut self, field: Field) {
        self.edit(field, |text| _ = text.pop());
    }

    pub fn step(&mut self, field: Field, by: i64) {
        let stepped = self.number(field).saturating_add_signed(by);
        self.edit(field, |text| *text = stepped.to_string());
    }

    pub fn check(&self) -> Result<(CustomGame, PresetFile), Fault> {
        let [width, height, mines] = [Field::Width, Field::Height, Field::Mines].map(|field| self.number(field));
        let name = Some(self.texts[Field::Name as usize].trim().to_owned()).filter(|name| !name.is_empty());
        let file = PresetFile::plain(name.unwrap_or_else(|| self.usual_name()), width, height, mines);
        file.rules(None)?;
        Ok((CustomGame { width: width as u32, height: height as u32, mines: mines as u32 }, file))
    }

    fn edit(&mut self, field: Field, change: impl FnOnce(&mut String)) {
        let text = &mut self.texts[field as usize];
        if std::mem::take(&mut self.all_selected) {
            text.clear();
        }
        change(text);
        self.fault = self.check().err();
    }

    fn number(&self, field: Field) -> u64 {
        self.texts[field as usize].parse().unwrap_or(0)
    }

    fn usual_name(&self) -> String {
        say!("custom-name", width = self.number(Field::Width), height = self.number(Field::Height)).into()
    }
}

pub(super) fn custom(kit: Kit, model: &Model) -> El {
    let (form, colors) = (&*model.form, kit.colors());
    let number = |field: Field, name| {
        let is_wrong = form.fault.as_ref().is_some_and(|fault| fault.field == name);
        let entry = entry(kit, model, field, is_wrong).sized(96.0, TARGET).justified(JustifyContent::Center);
        let steps = [(Intent::Step(field, -1), form.number(field) > 0), (Intent::Step(field, 1), true)];
        kit.stepper(field.label(), entry, steps)
    };
    let verdict = match &form.fault {
        Some(fault) => kit.text(say!("custom-fault", cause = fault.cause.clone()), SMALL, colors.danger),
        None => {
            let cells = form.number(Field::Width) * form.number(Field::Height);
            kit.note(say!("custom-density", percent = (form.number(Field::Mines) * 100 + cells / 2) / cells.max(1)))
        }
    };
    let button = |label, intent, weight| kit.button(label, intent, weight).enabled_if(form.fault.is_none()).growing();
    let body = El::column(GAP)
        .with(number(Field::Width, "width"))
        .with(number(Field::Height, "height"))
        .with(number(Field::Mines, "mines"))
        .with(kit.labelled(Field::Name.label(), entry(kit, model, Field::Name, false).sized(192.0, TARGET)))
        // Room for two lines, so that nothing moves under the pointer as the verdict changes.
        .with(El::row(0.0).padded(GAP, 0.0).styled(|node| node.min_height = px(36)).with(verdict.growing()))
        .with(El::row(GAP).with(button(say!("custom-keep"), Intent::KeepCustom, Weight::Plain)).with(button(
            say!("custom-play"),
            Intent::PlayCustom,
            Weight::Strong,
        )));
    kit.sheet(say!("custom-game"), 380.0, model.sheets.can_go_back(), body)
}

fn entry(kit: Kit, model: &Model, field: Field, is_wrong: bool) -> El {
    let (form, colors) = (&*model.form, kit.colors());
    let (text, is_focused) = (&form.texts[field as usize], model.attention.focused == Some(Intent::Edit(field)));
    let is_selected = is_focused && form.all_selected && !text.is_empty();
    // The end of a long name is the part that is being typed.
    let backwards = |text: &str| text.chars().rev().collect::<String>();
    let shown = backwards(&shortened(&backwards(text), 164.0, BODY));
    let label = match () {
        _ if is_selected => kit.text(shown, BODY, colors.on_accent).filled(colors.accent),
        _ if text.is_empty() && field == Field::Name && !is_focused => kit.text(form.usual_name(), BODY, colors.muted),
        _ => kit.text(shown, BODY, if is_wrong { colors.danger } else { colors.text }),
    };
    let caret = (is_focused && !is_selected).then(|| El::default().sized(2.0, 18.0).filled(colors.accent));
    let entry =
        kit.control(Intent::Edit(field), Weight::Quiet).padded(GAP + HAIR, 0.0).with(label.unbroken()).with(caret);
    let entry = kit.surface(
        entry.styled(|node| node.column_gap = px(0)),
        if kit.is_bevelled() { colors.light } else { colors.background },
        10.0,
        false,
    );
    let edge = BorderColor::all(ui_color(if is_wrong { colors.danger } else { colors.control }));
    El { edges: entry.edges.or(Some(edge)), ..entry }
        .spoken(say!("speech-field", label = field.label(), text = text))
        .styled(|node| node.border = UiRect::all(px(2)))
}
