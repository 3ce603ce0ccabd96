//! The font for a piece of text. Those for other scripts are large, and are loaded when first needed.

use std::{borrow::Cow, collections::HashMap};

use bevy::{ecs::system::SystemParam, prelude::*};
use skrifa::{FontRef, MetadataProvider};

use super::Lettering;
use crate::content::{builtin_assets, languages::Language};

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
            let load = || builtin_assets::has_or_fetch(path).then(|| builtin_assets::read(path).ok()).flatten();
            let add = || Some(self.fonts.add(Font::from_bytes(load()?.into())));
            self.loaded.0.entry(path).or_insert_with(add).clone()
        });
        own.unwrap_or_else(|| if bold { &self.lettering.bold } else { &self.lettering.regular }.clone())
    }

    /// A browser has no system fonts to fall back on, so there a letter that `font` lacks shows as a question mark.
    pub fn showable<'a>(&self, text: &'a str, font: &Handle<Font>) -> Cow<'a, str> {
        let font = self.fonts.get(font).filter(|_| cfg!(target_family = "wasm") && !text.is_ascii());
        font.map_or(text.into(), |font| with_stand_ins(text, font.data.as_ref()).into())
    }

    /// Whether a font that was still on its way has come, so that text must be set again.
    pub fn has_news(&mut self) -> bool {
        let before = self.loaded.0.len();
        self.loaded.0.retain(|path, font| font.is_some() || !builtin_assets::has_or_fetch(path));
        self.loaded.0.len() < before
    }
}

fn with_stand_ins(text: &str, font: &[u8]) -> String {
    let glyphs = FontRef::new(font).map(|font| font.charmap());
    let shows = |letter: char| letter.is_whitespace() || glyphs.as_ref().is_ok_and(|it| it.map(letter).is_some());
    text.chars().map(|letter| if shows(letter) { letter } else { '?' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_the_font_lacks_has_a_stand_in() {
        assert_eq!(
            with_stand_ins("Café Поле 9×9", builtin_assets::embedded(crate::skin::TEXT_FONT).unwrap()),
            "Café ???? 9×9"
        );
    }
}
