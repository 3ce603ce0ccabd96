//! A piece of a screen as plain data. Features describe their screens with these, and `entities.rs` shows them.

use bevy::prelude::*;

use super::text_field::TextField;
use crate::{
    commands::Intent,
    content::mods::Rgb,
    theme::{Picture, ui_color},
};

#[derive(Clone, Default, PartialEq)]
pub struct Element {
    pub node: Node,
    pub fill: Option<Color>,
    pub edges: Option<BorderColor>,
    pub content: Option<Content>,
    pub role: Option<Role>,
    /// What it says to somebody who cannot see it, in place of the words inside it.
    pub speech: Option<String>,
    pub children: Vec<Element>,
}

#[derive(Clone, PartialEq)]
pub enum Content {
    Text(Label),
    Field(TextField),
    /// With its height.
    Picture(Picture, f32),
}

#[derive(Clone, PartialEq)]
pub struct Label {
    pub text: String,
    pub size: f32,
    pub bold: bool,
    pub ink: Rgb,
    pub wraps: bool,
    /// Text that would be wider than this on one line is cut, with an ellipsis. In logical pixels.
    pub most_width: Option<f32>,
    /// What to show in place of text that is too wide, before anything is cut.
    pub shorter: Option<String>,
}

/// What an element is to the pointer and the keyboard.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum Role {
    /// Keeps presses from whatever is under it.
    Panel,
    /// The dimmed rest of the window behind a dialog.
    Scrim,
    /// The part of a dialog that scrolls.
    Scroller,
    Control(Control),
}

/// Something that can be pressed. It keeps its entity for as long as its screen has a control with the same intent.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub intent: Intent,
    pub enabled: bool,
    /// Shown on hover, for a control that has no words of its own.
    pub name: Option<String>,
    pub is_tab_stop: bool,
    /// It has the focus when its dialog opens.
    pub is_first_focus: bool,
    /// A press on it follows the pointer and triggers [`SliderMoved`]. Its intent is submitted at the release.
    pub is_slider: bool,
}

impl Control {
    pub fn new(intent: impl Into<Intent>) -> Self {
        Self {
            intent: intent.into(),
            enabled: true,
            name: None,
            is_tab_stop: true,
            is_first_focus: false,
            is_slider: false,
        }
    }
}

impl Role {
    pub fn control(&self) -> Option<&Control> {
        if let Self::Control(control) = self { Some(control) } else { None }
    }
}

impl Element {
    pub fn text(label: Label) -> Self {
        Self { content: Some(Content::Text(label)), ..default() }
    }
    pub fn row(gap: f32) -> Self {
        Self {
            node: Node { align_items: AlignItems::Center, column_gap: px(gap), row_gap: px(gap), ..default() },
            ..default()
        }
    }

    pub fn column(gap: f32) -> Self {
        Self { node: Node { flex_direction: FlexDirection::Column, row_gap: px(gap), ..default() }, ..default() }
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
        Self { node: Node { width: px(width), height: px(height), flex_shrink: 0.0, ..self.node }, ..self }
    }

    pub fn padded(self, across: f32, down: f32) -> Self {
        self.styled(|node| node.padding = UiRect::axes(px(across), px(down)))
    }

    /// Takes the room that is left in a row, and gives it up first.
    pub fn growing(self) -> Self {
        Self {
            node: Node { flex_grow: 1.0, flex_shrink: 1.0, flex_basis: px(0), min_width: px(0), ..self.node },
            ..self
        }
    }

    /// Keeps at least its own size, and takes a share of the room that is left in a row.
    pub fn stretched(self) -> Self {
        self.styled(|node| node.flex_grow = 1.0)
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

    pub fn with(mut self, child: impl Into<Option<Element>>) -> Self {
        self.children.extend(child.into());
        self
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Element>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn spoken(self, speech: impl Into<String>) -> Self {
        Self { speech: Some(speech.into()), ..self }
    }

    /// Changes its label, if it is a piece of text.
    pub fn with_label(mut self, change: impl FnOnce(&mut Label)) -> Self {
        if let Some(Content::Text(label)) = &mut self.content {
            change(label);
        }
        self
    }

    /// Text that must stay on one line.
    pub fn unbroken(self) -> Self {
        self.with_label(|label| label.wraps = false).styled(|node| node.flex_shrink = 0.0)
    }

    /// Text that is cut where it would be wider than this on one line.
    pub fn fitted(self, width: f32) -> Self {
        self.with_label(|label| label.most_width = Some(width))
    }

    /// What [`fitted`](Self::fitted) text gives way to, before it is cut.
    pub fn or_shorter(self, shorter: impl Into<String>) -> Self {
        self.with_label(|label| label.shorter = Some(shorter.into()))
    }

    pub fn control(&self) -> Option<&Control> {
        self.role.as_ref()?.control()
    }

    /// Changes its control, if it is one.
    pub fn with_control(mut self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(Role::Control(control)) = &mut self.role {
            change(control);
        }
        self
    }

    /// Greys out a control and all that is in it.
    pub fn enabled_if(self, is_enabled: bool) -> Self {
        self.with_control(|control| control.enabled = is_enabled)
    }

    pub fn focused_first_if(self, is_first: bool) -> Self {
        self.with_control(|control| control.is_first_focus = is_first)
    }

    /// What it says to somebody who cannot see it.
    pub fn words(&self) -> String {
        let name = self.control().and_then(|control| control.name.as_ref());
        match (self.speech.as_ref().or(name), &self.content) {
            (Some(speech), _) => speech.clone(),
            (_, Some(Content::Text(label))) => label.text.clone(),
            _ => self.children.iter().map(Self::words).filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", "),
        }
    }
}
