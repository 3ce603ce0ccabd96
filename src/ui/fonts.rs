//! Sets text: finds its font, and cuts it to fit. The fonts for other scripts are large, and are loaded when first
//! needed.

use std::collections::HashMap;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{ComputedTextBlock, FontCx, FontFeatureTag, FontFeatures, LayoutCx, LineHeight, TextBounds, TextPipeline},
};
use bevy_asset_loader::prelude::*;
use skrifa::{FontRef, MetadataProvider};

use super::element::Label;
use crate::{
    content::{builtin_assets, languages::Language},
    game::AppState,
    platform::redraw::RedrawRequests,
};

pub const TEXT_FONT: &str = "fonts/Inter-Medium.otf";
pub const LINE_HEIGHT: LineHeight = LineHeight::RelativeToFont(1.3);
/// More letters than this are cut without being measured.
const MOST_LETTERS_FITTED: usize = 1_000;

#[derive(AssetCollection, Resource)]
struct FontAssets {
    #[asset(path = "fonts/Inter-Medium.otf")]
    regular: Handle<Font>,
    #[asset(path = "fonts/Inter-Bold.otf")]
    bold: Handle<Font>,
}

#[derive(Resource, Default)]
struct ScriptFonts {
    /// By path. `None` for one that the page has yet to fetch.
    fonts: HashMap<&'static str, Option<Handle<Font>>>,
    /// One was added in the last frame. Bevy can measure with it only from this one on.
    is_one_new: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<ScriptFonts>()
        .configure_loading_state(LoadingStateConfig::new(AppState::Loading).load_collection::<FontAssets>());
}

/// The language whose fonts set a text that is not all Latin: the current one, or for Chinese the first that has it.
pub fn language_of_font(text: &str) -> Option<&'static Language> {
    let mut foreign =
        text.chars().filter(|letter| !matches!(letter, '\0'..='\u{24f}' | '\u{2000}'..='\u{2bff}')).peekable();
    foreign.peek()?;
    let is_chinese = foreign.any(|letter| matches!(letter, '\u{3000}'..='\u{9fff}'));
    Some(Language::current()).filter(|it| it.font().is_some()).or_else(|| Language::find("zh").filter(|_| is_chinese))
}

#[derive(SystemParam)]
pub struct Typesetter<'w> {
    latin: Res<'w, FontAssets>,
    scripts: ResMut<'w, ScriptFonts>,
    fonts: ResMut<'w, Assets<Font>>,
    pipeline: ResMut<'w, TextPipeline>,
    font_context: ResMut<'w, FontCx>,
    layout_context: ResMut<'w, LayoutCx>,
    redraw: ResMut<'w, RedrawRequests>,
}

impl Typesetter<'_> {
    /// The label's text as it is to be shown, and its font.
    pub fn typeset(&mut self, label: &Label) -> (String, TextFont) {
        let handle = self.font(&label.text, label.bold);
        // Figures of one width, so that a running clock does not jitter.
        let font_features =
            FontFeatures::builder().set(FontFeatureTag::TABULAR_FIGURES, u32::from(!label.wraps)).build();
        let font =
            TextFont { font: handle.clone().into(), font_size: FontSize::Px(label.size), font_features, ..default() };
        let mut text = label.most_width.map_or_else(|| label.text.clone(), |width| self.fitted(label, &font, width));
        // A browser has no system fonts to fall back on.
        if let Some(font) = self.fonts.get(&handle).filter(|_| cfg!(target_family = "wasm") && !text.is_ascii()) {
            text = with_stand_ins(&text, font.data.as_ref());
        }
        (if label.wraps { with_units_attached(&text) } else { text }, font)
    }

    pub fn font(&mut self, text: &str, bold: bool) -> Handle<Font> {
        let own = language_of_font(text).and_then(|language| {
            let regular = self.script_font(language.font()?);
            let bold = language.bold_font().filter(|_| bold).and_then(|path| self.script_font(path));
            let has_letters = |font: &Font| with_stand_ins(text, font.data.as_ref()) == text;
            bold.filter(|font| self.fonts.get(font).is_some_and(has_letters)).or(regular)
        });
        own.unwrap_or_else(|| if bold { &self.latin.bold } else { &self.latin.regular }.clone())
    }

    fn script_font(&mut self, path: &'static str) -> Option<Handle<Font>> {
        let ScriptFonts { fonts, is_one_new } = &mut *self.scripts;
        let load = || {
            let bytes = builtin_assets::has_or_fetch(path).then(|| builtin_assets::read(path))?.ok()?;
            *is_one_new = true;
            self.redraw.next_frame();
            Some(self.fonts.add(Font::from_bytes(bytes.into())))
        };
        fonts.entry(path).or_insert_with(load).clone()
    }

    /// Whether a font has come since the last call, so that all text must be set again.
    pub fn has_new_font(&mut self) -> bool {
        let ScriptFonts { fonts, is_one_new } = &mut *self.scripts;
        let fetched = fonts.extract_if(|path, font| font.is_none() && builtin_assets::has_or_fetch(path)).count();
        std::mem::take(is_one_new) || fetched > 0
    }

    fn fitted(&mut self, label: &Label, font: &TextFont, width: f32) -> String {
        let mut fits = |text: &str| text.chars().nth(MOST_LETTERS_FITTED).is_none() && self.width(text, font) <= width;
        if fits(&label.text) {
            return label.text.clone();
        }
        let text = label.shorter.as_ref().unwrap_or(&label.text);
        if fits(text) {
            return text.clone();
        }
        let ends: Vec<_> = text.char_indices().take(MOST_LETTERS_FITTED).map(|(end, _)| end).collect();
        let cut = |end: usize| format!("{}…", text[..end].trim_end());
        cut(ends[..ends.partition_point(|&end| fits(&cut(end)))].last().copied().unwrap_or(0))
    }

    /// Of the text on one line, in logical pixels.
    fn width(&mut self, text: &str, font: &TextFont) -> f32 {
        let (line, mut block) = (text.replace('\n', " "), ComputedTextBlock::default());
        let span = (Entity::PLACEHOLDER, 0, line.as_str(), font, Color::WHITE, LINE_HEIGHT, default());
        let laid_out = self.pipeline.update_buffer(
            &self.fonts,
            std::iter::once(span),
            LineBreak::NoWrap,
            Justify::Left,
            TextBounds::UNBOUNDED,
            1.0,
            &mut block,
            &mut self.font_context,
            &mut self.layout_context,
            Vec2::ONE,
            1.0,
        );
        laid_out.map_or(0.0, |()| block.buffer().full_width())
    }
}

/// With a question mark for each letter that the font lacks.
fn with_stand_ins(text: &str, font: &[u8]) -> String {
    let glyphs = FontRef::new(font).map(|font| font.charmap());
    let shows = |letter: char| letter.is_whitespace() || glyphs.as_ref().is_ok_and(|it| it.map(letter).is_some());
    text.chars().map(|letter| if shows(letter) { letter } else { '?' }).collect()
}

/// With an unbreakable space between each time and its unit.
fn with_units_attached(text: &str) -> String {
    let is_time =
        |word: &str| word.rsplit_once('.').is_some_and(|(_, end)| end.len() == 3 && end.parse::<u16>().is_ok());
    let attach = |word: &str| match word.strip_suffix(' ') {
        Some(time) if is_time(time) => format!("{time}\u{a0}"),
        _ => word.to_owned(),
    };
    text.split_inclusive(' ').map(attach).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_the_font_lacks_has_a_stand_in() {
        assert_eq!(with_stand_ins("Café Поле 9×9", builtin_assets::embedded(TEXT_FONT).unwrap()), "Café ???? 9×9");
    }
}
