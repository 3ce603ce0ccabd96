//! The widgets, and the one scale of spaces and of type that they share.

use bevy::prelude::*;

use super::{
    Intent,
    element::{Content, El, Role},
};
use crate::{
    content::{
        mods::{Colors, Rgb, Style, Theme},
        settings::{KeyAction, Settings},
    },
    logic::message::{Phrase, say},
    skin::{BLENDS_IN_SRGB, Icon, Picture, ui_color},
    view::Screen,
};

pub const HAIR: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const SPACE: f32 = 16.0;
/// The least size of anything that can be pressed.
pub const TARGET: f32 = 44.0;

pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const LARGE: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Kit<'a> {
    pub theme: &'a Theme,
    pub screen: Screen,
    pub settings: &'a Settings,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// No fill of its own.
    Quiet,
    Plain,
    /// The accent colour: the one thing to do next, or the one that is chosen.
    Strong,
}

impl Weight {
    pub fn strong_if(chosen: bool) -> Self {
        if chosen { Self::Strong } else { Self::Plain }
    }
}

/// A message written for a terminal, with its backticks made into quotation marks.
pub fn typeset(message: &impl ToString) -> String {
    let message = message.to_string();
    let parts = message.split('`').enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.into() }).collect()
}

/// Cuts `text` to about `width` logical pixels at `size`.
pub fn shortened(text: &str, width: f32, size: f32) -> String {
    let advance = |c: char| {
        size * if c.is_ascii_lowercase() || c == ' ' {
            0.53
        } else if c.is_ascii() {
            0.68
        } else {
            1.0
        }
    };
    let fitting = |room: f32| {
        text.chars().scan(room, move |room, c| {
            *room -= advance(c);
            (*room >= 0.0).then_some(c)
        })
    };
    match fitting(width).count() == text.chars().count() {
        true => text.into(),
        false => fitting(width - size).collect::<String>().trim_end().to_owned() + "…",
    }
}

/// A key's name as it is printed on the key.
pub fn key_name(settings: &Settings, control: KeyAction) -> String {
    match settings.key(control) {
        "ArrowLeft" => "←".into(),
        "ArrowUp" => "↑".into(),
        "ArrowRight" => "→".into(),
        "ArrowDown" => "↓".into(),
        "Escape" => say!("key-escape").into(),
        "Enter" => say!("key-enter").into(),
        "Space" => say!("key-space").into(),
        other => other.into(),
    }
}

impl<'a> Kit<'a> {
    pub fn colors(self) -> &'a Colors {
        &self.theme.colors
    }

    pub fn is_bevelled(self) -> bool {
        self.theme.style == Style::Bevel
    }

    pub fn text(self, text: impl Into<String>, size: f32, ink: Rgb) -> El {
        El { content: Some(Content::Text { text: text.into(), size, bold: false, ink, wraps: true }), ..default() }
    }

    pub fn bold(self, text: impl Into<String>, size: f32, ink: Rgb) -> El {
        El { content: Some(Content::Text { text: text.into(), size, bold: true, ink, wraps: true }), ..default() }
    }

    pub fn body(self, text: impl Into<String>) -> El {
        self.text(text, BODY, self.colors().text)
    }

    pub fn note(self, text: impl Into<String>) -> El {
        self.text(text, SMALL, self.colors().muted)
    }

    pub fn heading(self, text: impl Into<String>) -> El {
        self.bold(text, SMALL, self.colors().muted).styled(|node| node.margin.top = px(GAP))
    }

    pub fn rule_color(self) -> Rgb {
        if self.is_bevelled() { self.colors().shadow } else { self.colors().control }
    }

    /// A line between groups of lines.
    pub fn rule(self) -> El {
        El::default()
            .filled(self.rule_color())
            .styled(|node| (node.height, node.margin) = (px(1), UiRect::axes(px(GAP), px(HAIR))))
    }

    pub fn icon(self, icon: Icon, ink: Rgb) -> El {
        El::picture(Picture::Icon(icon, ink), 24.0)
    }

    pub fn key_name(self, control: KeyAction) -> String {
        key_name(self.settings, control)
    }

    pub fn named(self, label: Phrase, control: KeyAction) -> Phrase {
        say!("name-and-key", name = label, key = self.key_name(control))
    }

    /// Rounded in the flat style; raised or sunken in the bevelled one.
    pub fn surface(self, el: El, fill: Rgb, radius: f32, raised: bool) -> El {
        if !self.is_bevelled() {
            return el.filled(fill).styled(|node| node.border_radius = BorderRadius::all(px(radius)));
        }
        let (light, shadow) = (ui_color(self.colors().light), ui_color(self.colors().shadow));
        let (top, bottom) = if raised { (light, shadow) } else { (shadow, light) };
        let edges = Some(BorderColor { top, left: top, bottom, right: bottom });
        El { edges, ..el.filled(fill) }.styled(|node| node.border = UiRect::all(px(2)))
    }

    pub fn ink(self, weight: Weight) -> Rgb {
        if weight == Weight::Strong { self.colors().on_accent } else { self.colors().text }
    }

    /// An empty control, for the caller to fill.
    pub fn control(self, intent: Intent, weight: Weight) -> El {
        let el = El::row(GAP).acting_as(Role::Control { intent, enabled: true, name: None });
        let el = el.styled(|node| (node.min_width, node.min_height, node.flex_shrink) = (px(TARGET), px(TARGET), 0.0));
        match weight {
            Weight::Quiet => El { fill: None, edges: None, ..self.surface(el, self.colors().control, 10.0, true) },
            Weight::Plain => self.surface(el, self.colors().control, 10.0, true),
            Weight::Strong => self.surface(el, self.colors().accent, 10.0, true),
        }
    }

    pub fn button(self, label: impl Into<String>, intent: Intent, weight: Weight) -> El {
        let label = self.text(label, BODY, self.ink(weight)).unbroken();
        self.control(intent, weight).padded(14.0, 0.0).justified(JustifyContent::Center).with(label)
    }

    /// A button that shows its key, where there is room and so probably a keyboard.
    pub fn keyed_button(self, label: impl Into<String>, intent: Intent, weight: Weight, control: KeyAction) -> El {
        let ink = if weight == Weight::Strong { self.colors().on_accent } else { self.colors().muted };
        let key = self.text(self.key_name(control), SMALL, ink).unbroken();
        let button = self.button(label, intent, weight);
        let speech = say!("name-and-key", name = button.words(), key = self.key_name(control));
        button.with((!self.screen.is_narrow()).then_some(key)).spoken(speech)
    }

    /// A control that is only a picture, and gives its name on hover.
    pub fn picture_button(self, picture: El, name: impl Into<String>, intent: Intent, weight: Weight) -> El {
        let role = Role::Control { intent: intent.clone(), enabled: true, name: Some(name.into()) };
        self.control(intent, weight)
            .acting_as(role)
            .sized(TARGET, TARGET)
            .justified(JustifyContent::Center)
            .with(picture)
    }

    pub fn icon_button(self, icon: Icon, name: impl Into<String>, intent: Intent, weight: Weight) -> El {
        self.picture_button(self.icon(icon, self.ink(weight)), name, intent, weight)
    }

    /// A whole line that can be pressed: a label, and something at its end.
    pub fn line(self, label: El, intent: Intent, end: impl Into<Option<El>>) -> El {
        self.control(intent, Weight::Quiet).padded(GAP, HAIR).with(label.growing()).with(end)
    }

    /// A label with controls at its end, in step with [`line`](Self::line).
    pub fn labelled(self, label: impl Into<String>, controls: El) -> El {
        let inset = GAP + if self.is_bevelled() { 2.0 } else { 0.0 };
        El::row(GAP)
            .styled(|node| node.padding.left = px(inset))
            .with(self.body(label).growing().spoken(""))
            .with(controls)
    }

    pub fn switch(self, label: impl Into<String>, on: bool, intent: Intent) -> El {
        let colors = self.colors();
        let track = match self.is_bevelled() {
            true => self
                .surface(El::row(0.0).sized(24.0, 24.0), colors.light, 0.0, false)
                .with(on.then(|| El::picture(Picture::Icon(Icon::Check, colors.text), 20.0))),
            false => {
                let knob = self.surface(
                    El::default().sized(18.0, 18.0),
                    if on { colors.on_accent } else { colors.muted },
                    9.0,
                    true,
                );
                let track = El::row(0.0).sized(42.0, 24.0).padded(3.0, 0.0).with(knob);
                let track = track.justified(if on { JustifyContent::End } else { JustifyContent::Start });
                self.surface(track, if on { colors.accent } else { colors.control }, 12.0, false)
            }
        };
        self.line(self.body(label), intent, track.spoken(if on { say!("speech-on") } else { say!("speech-off") }))
    }

    /// A setting that steps up and down.
    pub fn dial(self, label: Phrase, value: Phrase, steps: [(Intent, bool); 2]) -> El {
        let middle =
            El::row(0.0).sized(72.0, TARGET).justified(JustifyContent::Center).with(self.body(value).unbroken());
        self.stepper(label, middle, steps)
    }

    /// A label, and less and more either side of `value`, each with whether it can be pressed.
    pub fn stepper(self, label: Phrase, value: El, [less, more]: [(Intent, bool); 2]) -> El {
        let (label, now) = (label.to_string(), value.words());
        let button = |icon, name: Phrase, (intent, enabled)| {
            let speech = say!("speech-step", step = name.clone(), label = &label, value = &now);
            self.icon_button(icon, name, intent, Weight::Plain).enabled_if(enabled).spoken(speech)
        };
        let controls = El::row(HAIR).with(button(Icon::Minus, say!("less"), less)).with(value).with(button(
            Icon::Plus,
            say!("more"),
            more,
        ));
        self.labelled(label.clone(), controls)
    }

    /// One of several, of which one is chosen.
    pub fn choice(self, label: impl Into<String>, intent: Intent, is_chosen: bool) -> El {
        let button = self.button(label, intent, Weight::strong_if(is_chosen));
        if is_chosen { button.clone().spoken(format!("{}, {}", button.words(), say!("speech-chosen"))) } else { button }
    }

    /// The mouse buttons that open and that flag.
    pub fn buttons(self) -> [Phrase; 2] {
        let (left, right) = (say!("button-left"), say!("button-right"));
        if self.settings.swapped_buttons { [right, left] } else { [left, right] }
    }

    fn sheet_limits(self) -> Vec2 {
        self.screen.logical() - 2.0 * if self.screen.is_narrow() { GAP } else { SPACE }
    }

    /// The width that the body gets in a sheet that asks for `width`.
    pub fn sheet_room(self, width: f32) -> f32 {
        width.min(self.sheet_limits().x) - if self.is_bevelled() { 28.0 } else { 24.0 }
    }

    /// A panel over the dimmed game, whose body scrolls.
    pub fn sheet(self, title: impl Into<String>, width: f32, can_go_back: bool, body: El) -> El {
        let back = can_go_back.then(|| self.icon_button(Icon::Back, say!("back"), Intent::Back, Weight::Quiet));
        // If it could wrap, the sheet would be measured as if it did so at every letter.
        let title = self.bold(title, LARGE, self.colors().text).unbroken().growing();
        let title = title.styled(|node| node.margin.left = px(if can_go_back { 0.0 } else { GAP }));
        let close = self.icon_button(Icon::Close, say!("close"), Intent::Close, Weight::Quiet);
        let header = El::row(HAIR).with(back).with(title).with(close).padded(12.0, GAP);

        let body =
            body.styled(|node| (node.flex_shrink, node.padding) = (0.0, UiRect::new(px(12), px(12), px(HAIR), px(12))));
        // Its height is measured at its own width only if that is given outright.
        let body = body.styled(|node| node.width = px(self.sheet_room(width) + 24.0));
        let scroller = El::column(0.0).acting_as(Role::Scroller).with(body);
        let scroller = scroller.styled(|node| (node.overflow, node.min_height) = (Overflow::scroll_y(), px(0)));

        let room = self.sheet_limits();
        let panel = El::column(0.0).acting_as(Role::Panel).with(header).with(scroller);
        let panel = panel.styled(|node| (node.width, node.max_height) = (px(width.min(room.x)), px(room.y)));
        let scrim = El::row(0.0).acting_as(Role::Scrim).pinned([px(0); 4]).justified(JustifyContent::Center);
        El { fill: Some(Color::BLACK.with_alpha(if BLENDS_IN_SRGB { 0.45 } else { 0.72 })), ..scrim }
            .with(self.surface(panel, self.colors().panel, SPACE, true))
    }
}
