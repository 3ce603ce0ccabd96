//! The font for a piece of text. Those for other scripts are large, and are loaded when first needed.

use std::collections::HashMap;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Lettering;
use crate::{locale::Language, shipped};

#[derive(Resource, Default)]
pub(super) struct Fonts(HashMap<&'static str, Option<Handle<Font>>>);

/// The current language's font where the text is not all Latin. Chinese in another language gets the first that there is.
pub fn own_font_for(text: &str) -> Option<&'static str> {
    let mut foreign =
        text.chars().filter(|letter| !matches!(letter, '\0'..='\u{24f}' | '\u{2000}'..='\u{2bff}')).peekable();
    foreign.peek()?;
    let is_chinese = foreign.any(|letter| matches!(letter, '\u{3000}'..='\u{9fff}'));
    Language::current().font().or_else(|| Language::find("zh").filter(|_| is_chinese)?.font())
}

#[derive(SystemParam)]
pub struct Typesetter<'w> {
    lettering: Res<'w, Lettering>,
    loaded: ResMut<'w, Fonts>,
    fonts: ResMut<'w, Assets<Font>>,
}

impl Typesetter<'_> {
    pub fn font(&mut self, text: &str, bold: bool) -> Handle<Font> {
        let own = own_font_for(text).and_then(|path| {
            self.loaded
                .0
                .entry(path)
                .or_insert_with(|| Some(self.fonts.add(Font::from_bytes(shipped::read_or_fetch(path)?))))
                .clone()
        });
        own.unwrap_or_else(|| if bold { &self.lettering.bold } else { &self.lettering.regular }.clone())
    }

    /// Whether a font that was still on its way has come, so that text must be set again.
    pub fn has_news(&mut self) -> bool {
        let before = self.loaded.0.len();
        self.loaded.0.retain(|path, font| font.is_some() || shipped::read(path).is_err());
        self.loaded.0.len() < before
    }
}
