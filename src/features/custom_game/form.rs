//! What has been typed into the form, and the game that it comes to.

use bevy::prelude::*;

use crate::{
    content::settings::CustomGame,
    logic::{
        message::{Phrase, say},
        preset::{Fault, PresetFile},
    },
    ui::TextField,
};

const MOST_DIGITS: usize = 7;
const MOST_LETTERS: usize = 32;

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

    /// As a preset's file, and so a `Fault`, names it.
    fn name_in_preset(self) -> &'static str {
        match self {
            Self::Width => "width",
            Self::Height => "height",
            Self::Mines => "mines",
            Self::Name => "name",
        }
    }
}

#[derive(Resource, Default)]
pub struct Form {
    texts: [String; 4],
    /// The result of the last check, which is too slow for every frame on a large board.
    pub fault: Option<Fault>,
}

impl Form {
    pub fn new(CustomGame { width, height, mines }: CustomGame) -> Self {
        let form =
            Self { texts: [width.to_string(), height.to_string(), mines.to_string(), String::new()], fault: None };
        Self { fault: form.check().err(), ..form }
    }

    pub fn set(&mut self, field: Field, text: String) {
        self.texts[field as usize] = text;
        self.fault = self.check().err();
    }

    pub fn step(&mut self, field: Field, by: i64) {
        self.set(field, self.number(field).saturating_add_signed(by).to_string());
    }

    pub fn number(&self, field: Field) -> u64 {
        self.texts[field as usize].parse().unwrap_or(0)
    }

    pub fn check(&self) -> Result<(CustomGame, PresetFile), Fault> {
        let [width, height, mines] = [Field::Width, Field::Height, Field::Mines].map(|field| self.number(field));
        let name = Some(self.texts[Field::Name as usize].trim().to_owned()).filter(|name| !name.is_empty());
        let file = PresetFile::plain(name.unwrap_or_else(|| self.usual_name()), width, height, mines);
        file.rules(None)?;
        Ok((CustomGame { width: width as u32, height: height as u32, mines: mines as u32 }, file))
    }

    pub fn describe(&self, field: Field) -> TextField {
        let is_number = field != Field::Name;
        TextField {
            label: field.label(),
            text: self.texts[field as usize].clone(),
            placeholder: if is_number { String::new() } else { self.usual_name() },
            is_number,
            is_wrong: self.fault.as_ref().is_some_and(|fault| fault.field == field.name_in_preset()),
            most_letters: if is_number { MOST_DIGITS } else { MOST_LETTERS },
        }
    }

    fn usual_name(&self) -> String {
        say!("custom-name", width = self.number(Field::Width), height = self.number(Field::Height)).into()
    }
}
