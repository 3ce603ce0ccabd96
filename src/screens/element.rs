//! A piece of a screen as plain data, and the UI entities that are made from it.

use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures, LineHeight},
};

use super::{Intent, Wanted};
use crate::{
    content::mods::Rgb,
    skin::{Painter, Picture, Typesetter, ui_color},
    view::Screen,
};

#[derive(Clone, Default, PartialEq)]
pub struct El {
    pub node: Node,
    pub fill: Option<Color>,
    pub edges: Option<BorderColor>,
    pub content: Option<Content>,
    pub role: Option<Role>,
    /// What it says to somebody who cannot see it, in place of the words inside it.
    pub speech: Option<String>,
    pub children: Vec<El>,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Text {
        text: String,
        size: f32,
        bold: bool,
        ink: Rgb,
        wraps: bool,
    },
    /// With its height.
    Picture(Picture, f32),
}

/// What an element is to the pointer and the keyboard.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Role {
    /// Keeps presses from whatever is under it.
    Panel,
    /// The dimmed rest of the window behind a sheet.
    Scrim,
    Scroller,
    Control {
        intent: Intent,
        enabled: bool,
        name: Option<String>,
    },
}

#[derive(Component)]
pub struct Resting {
    /// The element's fill while it is left alone.
    pub fill: Option<Color>,
    /// The bar and a sheet may offer the same intent, and only one of them should light up.
    pub in_sheet: bool,
}

impl El {
    pub fn row(gap: f32) -> Self {
        Self::default()
            .styled(|node| (node.align_items, node.column_gap, node.row_gap) = (AlignItems::Center, px(gap), px(gap)))
    }

    pub fn column(gap: f32) -> Self {
        Self::default().styled(|node| (node.flex_direction, node.row_gap) = (FlexDirection::Column, px(gap)))
    }

    pub fn picture(picture: Picture, height: f32) -> Self {
        let width = height * picture.aspect();
        Self { content: Some(Content::Picture(picture, height)), ..default() }.sized(width, height)
    }

    pub fn styled(mut self, style: impl FnOnce(&mut Node)) -> Self {
        style(&mut self.node);
        self
    }

    pub fn sized(self, width: f32, height: f32) -> Self {
        self.styled(|node| (node.width, node.height, node.flex_shrink) = (px(width), px(height), 0.0))
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Takes the room that is left in a row, and gives it up first.
    pub fn growing(self) -> Self {
        self.styled(|node| {
            (node.flex_grow, node.flex_shrink, node.flex_basis, node.min_width) = (1.0, 1.0, px(0), px(0))
        })
    }

    /// Keeps its own size, and pushes what follows to the end of the row.
    pub fn pushing(self) -> Self {
        self.styled(|node| node.margin.right = auto())
    }

    pub fn wrapping(self) -> Self {
        self.styled(|node| node.flex_wrap = FlexWrap::Wrap)
    }

    pub fn justified(self, justify: JustifyContent) -> Self {
        self.styled(|node| node.justify_content = justify)
    }

    /// Pinned to the window by these distances from its left, right, top and bottom.
    pub fn pinned(self, [left, right, top, bottom]: [Val; 4]) -> Self {
        Self { node: Node { position_type: PositionType::Absolute, left, right, top, bottom, ..self.node }, ..self }
    }

    pub fn filled(self, fill: Rgb) -> Self {
        Self { fill: Some(ui_color(fill)), ..self }
    }

    pub fn acting_as(self, role: Role) -> Self {
        Self { role: Some(role), ..self }
    }

    pub fn with(mut self, child: impl Into<Option<El>>) -> Self {
        self.children.extend(child.into());
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = El>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn spoken(self, speech: impl Into<String>) -> Self {
        Self { speech: Some(speech.into()), ..self }
    }

    /// Text that must stay on one line.
    pub fn unbroken(mut self) -> Self {
        if let Some(Content::Text { wraps, .. }) = &mut self.content {
            *wraps = false;
        }
        self.styled(|node| node.flex_shrink = 0.0)
    }

    /// Greys out a control and all that is in it.
    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        if let Some(Role::Control { enabled, .. }) = &mut self.role {
            *enabled = is_enabled;
        }
        self
    }
}

/// So that no line ends between a time and its unit.
fn with_units_attached(text: &str) -> String {
    let is_time =
        |word: &str| word.rsplit_once('.').is_some_and(|(_, end)| end.len() == 3 && end.parse::<u16>().is_ok());
    let attach = |word: &str| match word.strip_suffix(' ') {
        Some(time) if is_time(time) => format!("{time}\u{a0}"),
        _ => word.to_owned(),
    };
    text.split_inclusive(' ').map(attach).collect()
}

struct Builder<'a, 'b, 'w, 's> {
    commands: Commands<'w, 's>,
    painter: Painter<'a>,
    typesetter: Typesetter<'b>,
    scale: f32,
    in_sheet: bool,
}

impl Builder<'_, '_, '_, '_> {
    fn spawn(&mut self, el: &El, opacity: f32) -> Entity {
        let opacity = if matches!(el.role, Some(Role::Control { enabled: false, .. })) { 0.4 } else { opacity };
        let children: Vec<_> = el.children.iter().map(|child| self.spawn(child, opacity)).collect();
        let fill = el.fill.map(|fill| fill.with_alpha(fill.alpha() * opacity));
        let mut entity = self.commands.spawn((el.node.clone(), BackgroundColor(fill.unwrap_or(Color::NONE))));
        entity.add_children(&children);
        if let Some(edges) = el.edges {
            entity.insert(edges);
        }
        if let Some(role) = &el.role {
            entity.insert((
                role.clone(),
                Resting { fill, in_sheet: self.in_sheet },
                Outline::new(px(2), px(1), Color::NONE),
            ));
        }
        match &el.content {
            Some(Content::Text { text, size, bold, ink, wraps }) => {
                let font = self.typesetter.font(text, *bold);
                let text = self.typesetter.showable(text, &font);
                // Figures of one width, so that a running clock does not jitter.
                let font_features =
                    FontFeatures::builder().set(FontFeatureTag::TABULAR_FIGURES, u32::from(!wraps)).build();
                entity.insert((
                    Text::new(if *wraps { with_units_attached(&text) } else { text.into() }),
                    LineHeight::RelativeToFont(1.3),
                    TextFont { font: font.into(), font_size: FontSize::Px(*size), font_features, ..default() },
                    TextColor(ui_color(*ink).with_alpha(opacity)),
                    TextLayout::new(Justify::Left, if *wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap }),
                ));
            }
            Some(Content::Picture(picture, height)) => {
                let image = self.painter.picture(picture, (height * self.scale).round() as u32);
                entity.insert(ImageNode { image, color: Color::WHITE.with_alpha(opacity), ..default() });
            }
            None => {}
        }
        entity.id()
    }
}

pub(super) fn spawn_changed(
    commands: Commands,
    painter: Painter,
    (mut typesetter, screen): (Typesetter, Res<Screen>),
    mut wanted: ResMut<Wanted>,
    mut shown: Local<[Option<(El, Entity)>; 4]>,
) {
    let all_stale = typesetter.has_news() || painter.skin.is_changed() || screen.is_changed();
    let mut builder = Builder { commands, painter, typesetter, scale: screen.scale, in_sheet: false };
    for (layer, (wanted, shown)) in (0..).zip(wanted.0.iter_mut().map(Option::take).zip(shown.iter_mut())) {
        if !all_stale && wanted.as_ref() == shown.as_ref().map(|(el, _)| el) {
            continue;
        }
        if let Some((_, root)) = shown.take() {
            builder.commands.entity(root).despawn();
        }
        *shown = wanted.map(|el| {
            builder.in_sheet = el.role == Some(Role::Scrim);
            let root = builder.spawn(&el, 1.0);
            builder.commands.entity(root).insert(GlobalZIndex(layer));
            (el, root)
        });
    }
}
