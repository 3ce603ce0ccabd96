//! The widgets, and the one scale of spaces and of type that they share.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    dialog::DialogTrail,
    element::{Content, Control, Element, Label, Role},
    status_panel::ShownNotice,
    text_field::TextField,
};
use crate::{
    board::Screen,
    commands::{Intent, PlayerCommand},
    content::{
        mods::{Colors, Rgb, Style},
        settings::{KeyAction, Settings},
    },
    game::Profile,
    game_store::Solution,
    logic::message::{Phrase, say},
    theme::{ActiveTheme, Icon, Picture, ui_color},
};

pub const SMALL_GAP: f32 = 4.0;
pub const GAP: f32 = 8.0;
pub const LARGE_GAP: f32 = 16.0;
/// The least size of anything that can be pressed.
pub const CONTROL_SIZE: f32 = 44.0;

pub const TINY: f32 = 11.0;
pub const SMALL: f32 = 13.0;
pub const BODY: f32 = 15.0;
pub const LARGE: f32 = 20.0;
pub const HUGE: f32 = 30.0;

/// How much of its side shows under something that is raised, in the flat style.
const LIP: f32 = 2.0;

/// Makes elements in the present theme, for the present screen.
#[derive(SystemParam)]
pub struct Widgets<'w> {
    pub theme: Res<'w, ActiveTheme>,
    pub screen: Res<'w, Screen>,
    profile: Res<'w, Profile>,
    pub(super) trail: Res<'w, DialogTrail>,
    pub(super) notice: Res<'w, ShownNotice>,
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
pub fn with_quotes(message: &impl ToString) -> String {
    let message = message.to_string();
    let parts = message.split('`').enumerate();
    parts.map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.into() }).collect()
}

/// A key's name as it is printed on the key.
fn printed_name(key: &str) -> String {
    match key {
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

impl Widgets<'_> {
    pub fn settings(&self) -> &Settings {
        &self.profile.settings
    }

    pub fn colors(&self) -> &Colors {
        &self.theme.colors
    }

    pub fn is_bevelled(&self) -> bool {
        self.theme.style == Style::Bevel
    }

    pub fn text(&self, text: impl Into<String>, size: f32, ink: Rgb) -> Element {
        Element::text(Label { text: text.into(), size, bold: false, ink, wraps: true, most_width: None, shorter: None })
    }

    pub fn bold(&self, text: impl Into<String>, size: f32, ink: Rgb) -> Element {
        self.text(text, size, ink).with_label(|label| label.bold = true)
    }

    pub fn body(&self, text: impl Into<String>) -> Element {
        self.text(text, BODY, self.colors().text)
    }

    pub fn note(&self, text: impl Into<String>) -> Element {
        self.text(text, SMALL, self.colors().muted)
    }

    pub fn heading(&self, text: impl Into<String>) -> Element {
        self.bold(text, SMALL, self.colors().muted).styled(|node| node.margin.top = px(GAP))
    }

    pub fn rule_color(&self) -> Rgb {
        if self.is_bevelled() { self.colors().shadow } else { self.colors().control }
    }

    /// A line between groups of lines.
    pub fn rule(&self) -> Element {
        Element::default()
            .filled(self.rule_color())
            .styled(|node| (node.height, node.margin) = (px(1), UiRect::axes(px(GAP), px(SMALL_GAP))))
    }

    pub fn icon(&self, icon: Icon, ink: Rgb) -> Element {
        Element::picture(Picture::Icon(icon, ink), 24.0)
    }

    pub fn key_name(&self, key: KeyAction) -> String {
        printed_name(self.settings().key(key))
    }

    /// A control's name, with its key after it.
    pub fn named(&self, label: Phrase, key: KeyAction) -> Phrase {
        say!("name-and-key", name = label, key = self.key_name(key))
    }

    /// Rounded in the flat style; raised or sunken in the bevelled one.
    pub fn surface(&self, element: Element, fill: Rgb, radius: f32, raised: bool) -> Element {
        if !self.is_bevelled() {
            return element.filled(fill).styled(|node| node.border_radius = BorderRadius::all(px(radius)));
        }
        let (light, shadow) = (ui_color(self.colors().light), ui_color(self.colors().shadow));
        let (top, bottom) = if raised { (light, shadow) } else { (shadow, light) };
        let edges = Some(BorderColor { top, left: top, bottom, right: bottom });
        Element { edges, ..element.filled(fill) }.styled(|node| node.border = UiRect::all(px(2)))
    }

    /// A surface that stands on the one behind it, as a covered tile does.
    pub fn raised(&self, element: Element, fill: Rgb, radius: f32) -> Element {
        let surface = self.surface(element, fill, radius, true);
        if self.is_bevelled() {
            return surface;
        }
        let side = ui_color(fill.mix(Rgb::BLACK, if self.theme.is_dark() { 0.35 } else { 0.14 }));
        Element { edges: Some(BorderColor::all(side)), ..surface }.styled(|node| node.border = UiRect::bottom(px(LIP)))
    }

    pub fn ink(&self, weight: Weight) -> Rgb {
        if weight == Weight::Strong { self.colors().on_accent } else { self.colors().text }
    }

    /// An empty control, for the caller to fill.
    pub fn control(&self, intent: impl Into<Intent>, weight: Weight) -> Element {
        let element = Element::row(GAP).acting_as(Role::Control(Control::new(intent)));
        let element = element.styled(|node| {
            (node.min_width, node.min_height, node.flex_shrink) = (px(CONTROL_SIZE), px(CONTROL_SIZE), 0.0)
        });
        match weight {
            Weight::Quiet => {
                Element { fill: None, edges: None, ..self.surface(element, self.colors().control, 10.0, true) }
            }
            Weight::Plain => self.raised(element, self.colors().control, 10.0),
            Weight::Strong => self.raised(element, self.colors().accent, 10.0),
        }
    }

    pub fn button(&self, label: impl Into<String>, intent: impl Into<Intent>, weight: Weight) -> Element {
        let label = self.text(label, BODY, self.ink(weight)).unbroken();
        self.control(intent, weight).padded(14.0, 0.0).justified(JustifyContent::Center).with(label)
    }

    /// A button that shows its key, where there is room and so probably a keyboard.
    pub fn keyed_button(
        &self,
        label: impl Into<String>,
        intent: impl Into<Intent>,
        weight: Weight,
        key: KeyAction,
    ) -> Element {
        let button = self.button(label, intent, weight);
        if key == KeyAction::Accept && self.notice.has_accept_key { button } else { self.with_key(button, weight, key) }
    }

    pub(super) fn with_key(&self, button: Element, weight: Weight, key: KeyAction) -> Element {
        let ink = if weight == Weight::Strong { self.colors().on_accent } else { self.colors().muted };
        let key_label = self.text(self.key_name(key), SMALL, ink).unbroken();
        let speech = say!("name-and-key", name = button.words(), key = self.key_name(key));
        button.with((!self.screen.is_narrow()).then_some(key_label)).spoken(speech)
    }

    /// A control that is only a picture, and gives its name on hover.
    pub fn picture_button(
        &self,
        picture: Element,
        name: impl Into<String>,
        intent: impl Into<Intent>,
        weight: Weight,
    ) -> Element {
        self.control(intent, weight)
            .with_control(|control| control.name = Some(name.into()))
            .sized(CONTROL_SIZE, CONTROL_SIZE)
            .justified(JustifyContent::Center)
            .with(picture)
    }

    pub fn icon_button(
        &self,
        icon: Icon,
        name: impl Into<String>,
        intent: impl Into<Intent>,
        weight: Weight,
    ) -> Element {
        self.picture_button(self.icon(icon, self.ink(weight)), name, intent, weight)
    }

    /// A whole line that can be pressed: a label, and something at its end.
    pub fn line(&self, label: Element, intent: impl Into<Intent>, end: impl Into<Option<Element>>) -> Element {
        self.control(intent, Weight::Quiet).padded(GAP, SMALL_GAP).with(label.growing()).with(end)
    }

    /// A label with controls at its end, in step with [`line`](Self::line).
    pub fn labelled(&self, label: Element, controls: Element) -> Element {
        let inset = GAP + if self.is_bevelled() { 2.0 } else { 0.0 };
        Element::row(GAP).styled(|node| node.padding.left = px(inset)).with(label.growing().spoken("")).with(controls)
    }

    pub fn switch(&self, label: impl Into<String>, on: bool, intent: impl Into<Intent>) -> Element {
        let colors = self.colors();
        let track = match self.is_bevelled() {
            true => self
                .surface(Element::row(0.0).sized(24.0, 24.0), colors.light, 0.0, false)
                .with(on.then(|| Element::picture(Picture::Icon(Icon::Check, colors.text), 20.0))),
            false => {
                let knob = self.surface(
                    Element::default().sized(18.0, 18.0),
                    if on { colors.on_accent } else { colors.panel },
                    9.0,
                    true,
                );
                let track = Element::row(0.0).sized(42.0, 24.0).padded(3.0, 0.0).with(knob);
                let track = track.justified(if on { JustifyContent::End } else { JustifyContent::Start });
                self.surface(track, if on { colors.accent } else { colors.muted.mix(colors.panel, 0.35) }, 12.0, false)
            }
        };
        self.line(self.body(label), intent, track.spoken(if on { say!("speech-on") } else { say!("speech-off") }))
    }

    /// A setting that steps up and down.
    pub fn dial(&self, label: Phrase, value: Phrase, steps: [(impl PlayerCommand, bool); 2]) -> Element {
        let middle = Element::row(0.0)
            .sized(72.0, CONTROL_SIZE)
            .justified(JustifyContent::Center)
            .with(self.body(value).unbroken());
        self.stepper(label, middle, steps)
    }

    /// A label, and less and more either side of `value`, each with whether it can be pressed.
    pub fn stepper(&self, label: Phrase, value: Element, [less, more]: [(impl PlayerCommand, bool); 2]) -> Element {
        // Tab goes from field to field, and the arrows reach the buttons beside them.
        let is_tab_stop = !matches!(value.content, Some(Content::Field(_)));
        let (label, now) = (label.to_string(), value.words());
        let button = |icon, name: Phrase, (intent, enabled)| {
            let speech = say!("speech-step", step = name.clone(), label = &label, value = &now);
            self.icon_button(icon, name, intent, Weight::Plain)
                .enabled_if(enabled)
                .spoken(speech)
                .with_control(|control| control.is_tab_stop = is_tab_stop)
        };
        let controls = Element::row(SMALL_GAP).with(button(Icon::Minus, say!("less"), less)).with(value).with(button(
            Icon::Plus,
            say!("more"),
            more,
        ));
        self.labelled(self.body(&label), controls)
    }

    /// One of several, of which one is chosen.
    pub fn choice(&self, label: impl Into<String>, intent: impl Into<Intent>, is_chosen: bool) -> Element {
        let button = self.button(label, intent, Weight::strong_if(is_chosen));
        if is_chosen { button.clone().spoken(format!("{}, {}", button.words(), say!("speech-chosen"))) } else { button }
    }

    /// An icon that stands for a command with a key, and names both on hover.
    pub fn keyed_icon(
        &self,
        icon: Icon,
        label: Phrase,
        intent: impl Into<Intent>,
        weight: Weight,
        key: KeyAction,
    ) -> Element {
        self.icon_button(icon, self.named(label, key), intent, weight)
    }

    /// As [`keyed_icon`](Self::keyed_icon), with its name under the icon.
    pub fn captioned_icon(
        &self,
        icon: Icon,
        label: Phrase,
        intent: impl Into<Intent>,
        weight: Weight,
        key: KeyAction,
    ) -> Element {
        let ink = self.ink(weight);
        let content = Element::column(0.0)
            .styled(|node| node.align_items = AlignItems::Center)
            .with(Element::picture(Picture::Icon(icon, ink), 20.0))
            .with(self.text(label.clone(), TINY, ink).unbroken());
        let button = self.picture_button(content, self.named(label, key), intent, weight);
        button.padded(if self.screen.is_narrow() { 2.0 } else { GAP }, 0.0).styled(|node| node.width = auto())
    }

    /// A box to type in. Enter submits `intent`, and every edit triggers [`FieldEdited`] with it.
    pub fn text_field(&self, field: TextField, intent: impl Into<Intent>, width: f32) -> Element {
        let colors = self.colors();
        let edges = BorderColor::all(ui_color(if field.is_wrong { colors.danger } else { colors.control }));
        let speech = say!("speech-field", label = field.label.clone(), text = &field.text);
        let placeholder = self.text(&field.placeholder, BODY, colors.muted).unbroken().spoken("");
        let entry = self.control(intent, Weight::Quiet).sized(width, CONTROL_SIZE).padded(GAP + SMALL_GAP, 10.0);
        let entry = self.surface(entry, if self.is_bevelled() { colors.light } else { colors.background }, 10.0, false);
        let entry = entry.with(field.text.is_empty().then_some(placeholder)).spoken(speech);
        Element { edges: entry.edges.or(Some(edges)), content: Some(Content::Field(field)), ..entry }
            .styled(|node| node.border = UiRect::all(px(2)))
    }

    /// A tick that says that something is chosen, or done.
    pub fn tick(&self, speech: Phrase) -> Element {
        Element::picture(Picture::Icon(Icon::Check, self.colors().accent), 20.0).spoken(speech)
    }

    /// A tick for a puzzle that is solved, or a star where that took no mistake and no hint.
    pub fn solution_mark(&self, solution: Solution, ink: Rgb) -> Element {
        let (icon, speech) = match solution {
            Solution::WithHelp => (Icon::Check, say!("puzzle-solved")),
            Solution::Flawless => (Icon::Star, say!("puzzle-flawless")),
        };
        Element::picture(Picture::Icon(icon, ink), 14.0).spoken(speech)
    }

    /// A small square for one of many puzzles or days, with how it has been solved.
    pub fn numbered(
        &self,
        number: u32,
        solution: Option<Solution>,
        intent: impl Into<Intent>,
        is_current: bool,
    ) -> Element {
        let weight = Weight::strong_if(is_current);
        let mark =
            solution.map(|it| self.solution_mark(it, if is_current { self.ink(weight) } else { self.colors().accent }));
        let content = Element::column(0.0).styled(|node| node.align_items = AlignItems::Center);
        let content = content.with(self.text(number.to_string(), BODY, self.ink(weight)).unbroken()).with(mark);
        self.control(intent, weight).justified(JustifyContent::Center).with(content).focused_first_if(is_current)
    }

    /// `share` runs from 0 to 1.
    pub fn progress_bar(&self, share: f32, ink: Rgb) -> Element {
        let done = Element::default().styled(|node| node.width = percent((share * 100.0).ceil())).filled(ink);
        let rounded =
            |node: &mut Node| node.border_radius = BorderRadius::all(px(if self.is_bevelled() { 0 } else { 2 }));
        let track = Element::default().styled(|node| node.height = px(SMALL_GAP)).styled(rounded);
        track.filled(self.colors().panel.mix(self.colors().muted, 0.3)).with(done.styled(rounded))
    }

    /// A name, and its value at the end of the line.
    pub fn figure(&self, name: impl Into<String>, value: impl Into<String>) -> Element {
        self.marked_figure(name, None, value)
    }

    /// The same, with a mark before the value.
    pub fn marked_figure(&self, name: impl Into<String>, mark: Option<Element>, value: impl Into<String>) -> Element {
        let value = self.bold(value, BODY, self.colors().text).unbroken();
        Element::row(GAP).padded(GAP, SMALL_GAP).with(self.body(name).growing()).with(mark).with(value)
    }

    /// The star of a personal best.
    pub fn star(&self) -> Element {
        Element::picture(Picture::Icon(Icon::Star, self.colors().accent), 14.0)
    }

    /// The names of the mouse buttons that open and that flag.
    pub fn mouse_buttons(&self) -> [Phrase; 2] {
        let (left, right) = (say!("button-left"), say!("button-right"));
        if self.settings().swapped_buttons { [right, left] } else { [left, right] }
    }
}
