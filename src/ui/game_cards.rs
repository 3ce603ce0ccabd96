//! The cards from which a game is chosen: a picture, a name and a few lines.

use bevy::prelude::*;

use super::{
    element::Element,
    widgets::{BODY, GAP, HUGE, SMALL_GAP, Weight, Widgets},
};
use crate::{
    commands::Intent,
    theme::{Icon, Miniature, Picture},
};

/// The width of the dialog in which a game is chosen.
pub const CHOOSER_WIDTH: f32 = 820.0;
/// How many suggestions it begins with.
pub const SUGGESTIONS: usize = 3;
const PICTURE: Vec2 = Vec2::new(112.0, 78.0);
const SMALL_PICTURE: Vec2 = Vec2::new(72.0, 50.0);
const WIDE_PICTURE_HEIGHT: f32 = 96.0;

pub enum CardPicture {
    Position(Miniature),
    /// A leaf of a calendar, with the day of the month.
    Day(Icon, u32),
    /// For a position that has yet to come, or that is too large to show.
    Missing,
}

impl From<Option<Miniature>> for CardPicture {
    fn from(position: Option<Miniature>) -> Self {
        position.map_or(Self::Missing, Self::Position)
    }
}

impl Widgets<'_> {
    fn card_picture(&self, picture: CardPicture, size: Vec2) -> Element {
        let (colors, frame) =
            (self.colors(), Element::row(SMALL_GAP).sized(size.x, size.y).justified(JustifyContent::Center));
        match picture {
            CardPicture::Position(of) => Element::picture(Picture::Miniature { of, aspect: size.x / size.y }, size.y),
            CardPicture::Day(icon, day) => {
                let side = (size.y * 0.45).min(1.2 * HUGE).round();
                let leaf = frame
                    .with(Element::picture(Picture::Icon(icon, colors.on_accent), side))
                    .with(self.bold(day.to_string(), side, colors.on_accent).unbroken());
                self.surface(leaf, colors.accent, size.y / 10.0, false).spoken("")
            }
            CardPicture::Missing => {
                self.surface(frame.with(self.icon(Icon::Grid, colors.muted)), colors.board, size.y / 10.0, false)
            }
        }
    }

    fn card_frame(&self, intent: impl Into<Intent>, width: f32) -> Element {
        let card = self
            .control(intent, Weight::Plain)
            .padded(GAP, GAP)
            .styled(|node| (node.width, node.column_gap) = (px(width), px(12)));
        self.raised(card, self.colors().background, 14.0)
    }

    fn card_beside(
        &self,
        intent: impl Into<Intent>,
        (picture, size): (CardPicture, Vec2),
        width: f32,
        words: impl FnOnce(f32) -> Element,
    ) -> Element {
        let room = width - size.x - 2.0 * GAP - 16.0;
        self.card_frame(intent, width)
            .with(self.card_picture(picture, size))
            .with(words(room).styled(|node| node.width = px(room)))
    }

    /// `words` is given the width that is left for them.
    pub fn game_card(
        &self,
        intent: impl Into<Intent>,
        picture: CardPicture,
        width: f32,
        words: impl FnOnce(f32) -> Element,
    ) -> Element {
        let size = if width < 300.0 { SMALL_PICTURE } else { PICTURE };
        self.card_beside(intent, (picture, size), width, words)
    }

    /// A low card, for a long list of them.
    pub fn small_card(
        &self,
        intent: impl Into<Intent>,
        picture: CardPicture,
        width: f32,
        words: impl FnOnce(f32) -> Element,
    ) -> Element {
        self.card_beside(intent, (picture, SMALL_PICTURE), width, words).padded(GAP, 6.0)
    }

    /// One of the games that the dialog offers first.
    pub fn suggestion(
        &self,
        intent: impl Into<Intent>,
        picture: CardPicture,
        title: impl Into<String>,
        note: impl Into<String>,
    ) -> Element {
        let words = |room| {
            let lines = [self.bold(title, BODY, self.colors().text), self.note(note)];
            Element::column(0.0).with_all(lines.map(|line| line.fitted(room).unbroken()))
        };
        if self.screen.is_narrow() {
            return self.small_card(intent, picture, self.dialog_room(CHOOSER_WIDTH), words);
        }
        let width = self.column_width(CHOOSER_WIDTH, SUGGESTIONS);
        let inner = width - 2.0 * GAP - if self.is_bevelled() { 4.0 } else { 0.0 };
        let picture = self.card_picture(picture, Vec2::new(inner, WIDE_PICTURE_HEIGHT));
        let words = words(inner - GAP).padded(SMALL_GAP, 0.0);
        self.card_frame(intent, width).with(Element::column(GAP).with(picture).with(words))
    }
}
