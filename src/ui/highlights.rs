//! Shows what the pointer and the keyboard are on: shades, the focus ring, an icon's name, and the scroll bar.

use bevy::{
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
};

use super::{
    dialog::Dialog,
    element::{Element, Role},
    entities::{Layers, RestingFill},
    input::UiPointer,
    slots::{Slot, Slots},
    targets::{ScrollArea, Target, Targets},
    widgets::{GAP, SMALL, SMALL_GAP, Widgets},
};
use crate::{
    frame_order::UiSet,
    theme::{ActiveTheme, ui_color},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe_floating.in_set(UiSet::Compose))
        .add_systems(Update, shade_controls.after(UiSet::Show).run_if(any_with_component::<RestingFill>));
}

fn shade_controls(
    pointer: Res<UiPointer>,
    focus: Res<InputFocus>,
    focus_visible: Res<InputFocusVisible>,
    theme: Res<ActiveTheme>,
    mut controls: Query<(Entity, &Role, &RestingFill, &mut BackgroundColor, &mut Outline)>,
) {
    let (ink, accent) = (ui_color(theme.colors.text), ui_color(theme.colors.accent));
    for (entity, role, RestingFill(fill), mut background, mut outline) in &mut controls {
        let is = |other: Option<Entity>| other == Some(entity) && role.control().is_some_and(|control| control.enabled);
        let shade = match (is(pointer.hovered), is(pointer.pressed)) {
            (true, true) => 0.18,
            (true, false) => 0.08,
            _ => 0.0,
        };
        background.set_if_neq(BackgroundColor(fill.map_or(ink.with_alpha(shade), |fill| fill.mix(&ink, shade))));
        let color = if focus_visible.0 && is(focus.get()) { accent } else { Color::NONE };
        outline.set_if_neq(Outline { color, ..*outline });
    }
}

fn describe_floating(
    ui: Widgets,
    targets: Res<Targets>,
    pointer: Res<UiPointer>,
    dialog: Res<State<Dialog>>,
    positions: Query<&ScrollPosition>,
    mut slots: ResMut<Slots>,
    mut layers: ResMut<Layers>,
) {
    // The targets are those of the last frame, and so perhaps of the last dialog.
    let is_current = !dialog.is_changed();
    let area = targets.scroll_area.filter(|area| is_current && area.overflow >= 1.0);
    let thumb = area.and_then(|area| Some(scroll_thumb(&ui, area, positions.get(area.entity).ok()?.y)));
    // A name beside a resting pointer could cover what the keyboard is on.
    let hovered = pointer.hovered.filter(|_| is_current && pointer.pressed.is_none() && !pointer.is_resting);
    let tip = hovered.and_then(|entity| tooltip(&ui, targets.get(entity)?));
    layers.floating =
        Some(Element::default().pinned([px(0); 4]).with(thumb).with(tip).with(slots.take(Slot::Floating)));
}

/// `scrolled` is in logical pixels.
fn scroll_thumb(ui: &Widgets, ScrollArea { rect, overflow, .. }: ScrollArea, scrolled: f32) -> Element {
    let scale = ui.screen.scale;
    let share = (rect.height() / scale - 2.0 * GAP) / (rect.height() + overflow);
    let (left, top) = (rect.max.x / scale - GAP, rect.min.y / scale + (scrolled * scale).min(overflow) * share);
    let thumb = Element::default().sized(SMALL_GAP, rect.height() * share).pinned([px(left), auto(), px(top), auto()]);
    Element { fill: Some(ui_color(ui.colors().muted).with_alpha(0.5)), ..thumb }
        .styled(|node| node.border_radius = BorderRadius::MAX)
}

fn tooltip(ui: &Widgets, target: &Target) -> Option<Element> {
    let (name, window) = (target.control()?.name.as_ref()?, ui.screen.logical());
    let (min, max) = (target.rect.min / ui.screen.scale, target.rect.max / ui.screen.scale);
    let (left, right) = if max.x < window.x * 0.6 { (px(min.x), auto()) } else { (auto(), px(window.x - max.x)) };
    let (top, bottom) = if max.y < window.y * 0.6 {
        (px(max.y + SMALL_GAP), auto())
    } else {
        (auto(), px(window.y - min.y + SMALL_GAP))
    };
    let label = Element::row(0.0).padded(GAP, SMALL_GAP).with(ui.text(name, SMALL, ui.colors().background).unbroken());
    Some(
        label
            .filled(ui.colors().text)
            .styled(|node| node.border_radius = BorderRadius::all(px(6)))
            .pinned([left, right, top, bottom]),
    )
}
