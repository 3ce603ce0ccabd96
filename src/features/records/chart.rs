//! Small bar charts.

use bevy::prelude::*;

use crate::ui::{Element, SMALL_GAP, Widgets};

const HEIGHT: f32 = 72.0;

/// Bars from zero, with a note under each end. The bar `picked` has the accent colour.
pub fn bars(ui: &Widgets, values: &[f64], picked: Option<usize>, ends: [String; 2]) -> Element {
    let (colors, tallest) = (ui.colors(), values.iter().copied().fold(f64::MIN_POSITIVE, f64::max));
    let bar = |(index, &value): (usize, &f64)| {
        let height = (value / tallest) as f32 * HEIGHT;
        let bar = Element::default().growing().filled(if picked == Some(index) {
            colors.accent
        } else {
            ui.theme.solid_color()
        });
        bar.styled(|node| node.height = px(height.ceil()))
    };
    let plot = Element::row(2.0).with_all(values.iter().enumerate().map(bar));
    let plot = plot.styled(|node| (node.height, node.align_items) = (px(HEIGHT), AlignItems::End));
    let axis = Element::default().filled(colors.muted).styled(|node| node.height = px(1));
    let ends =
        Element::row(0.0).justified(JustifyContent::SpaceBetween).with_all(ends.map(|end| ui.note(end).unbroken()));
    Element::column(0.0).with(plot).with(axis).with(ends.padded(0.0, SMALL_GAP))
}
