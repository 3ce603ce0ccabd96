//! Small charts with axes: times in order with their trend, and bars.

use bevy::prelude::*;

use crate::{
    logic::message::say,
    theme::{Picture, ui_color},
    ui::{Element, SMALL_GAP, TINY, Widgets},
};

const HEIGHT: f32 = 112.0;
/// The room for the figures of the upright axis.
const AXIS_WIDTH: f32 = 44.0;
const POINT: f32 = 7.0;
/// About how many steps the upright axis has.
const STEPS: f64 = 4.0;
/// The trend at a point is the mean of this share of the points around it.
const TREND_SHARE: usize = 4;

/// An upright axis that runs between round values.
#[derive(Debug, PartialEq)]
struct Axis {
    least: f64,
    step: f64,
    steps: u32,
}

impl Axis {
    /// Its step is 1, 2 or 5 times a power of ten, and at least `least_step`.
    fn over(low: f64, high: f64, least_step: f64) -> Self {
        let rough = ((high - low) / STEPS).max(least_step);
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= rough).unwrap_or(10.0) * power;
        let least = (low / step).floor() * step;
        Self { least, step, steps: (((high - least) / step).ceil() as u32).max(1) }
    }

    /// From 0 at the top to 1 at the bottom.
    fn depth(&self, value: f64) -> f32 {
        1.0 - ((value - self.least) / (self.step * f64::from(self.steps))) as f32
    }
}

/// `plot` lies over the axis's lines, and `ends` are written under it.
fn framed(ui: &Widgets, axis: &Axis, label: impl Fn(f64) -> String, plot: Vec<Element>, ends: [String; 2]) -> Element {
    let colors = ui.colors();
    let levels = (0..=axis.steps).flat_map(|index| {
        let value = axis.least + f64::from(index) * axis.step;
        let top = (axis.depth(value) * HEIGHT).round();
        let line = Element::default().filled(if index == 0 { colors.muted } else { ui.rule_color() });
        let figure =
            Element::row(0.0).justified(JustifyContent::End).with(ui.text(label(value), TINY, colors.muted).unbroken());
        [
            line.styled(|node| node.height = px(1)).pinned([px(0), px(0), px(top), auto()]),
            figure.sized(AXIS_WIDTH - 6.0, 16.0).pinned([px(-AXIS_WIDTH), auto(), px(top - 8.0), auto()]),
        ]
    });
    let area = Element::default().styled(|node| node.height = px(HEIGHT)).with_all(levels).with_all(plot).spoken("");
    let ends =
        Element::row(0.0).justified(JustifyContent::SpaceBetween).with_all(ends.map(|end| ui.note(end).unbroken()));
    Element::column(SMALL_GAP)
        .styled(|node| node.padding = UiRect::new(px(AXIS_WIDTH), px(0), px(8), px(0)))
        .with(area)
        .with(ends)
}

fn trend(values: &[f64]) -> impl Iterator<Item = f64> {
    let reach = (values.len() / TREND_SHARE / 2).max(1);
    (0..values.len()).map(move |index| {
        let around = &values[index.saturating_sub(reach)..(index + reach + 1).min(values.len())];
        around.iter().sum::<f64>() / around.len() as f64
    })
}

/// A point for each of `seconds`, with the least picked out, and a line for their trend.
pub fn times(ui: &Widgets, seconds: &[f64], width: f32, ends: [String; 2]) -> Element {
    let (least, most) = seconds.iter().fold((f64::MAX, 0.0), |(least, most), &it| (it.min(least), it.max(most)));
    let (axis, size) = (Axis::over(least, most, 0.1), Vec2::new(width - AXIS_WIDTH, HEIGHT));
    let place =
        |(index, value): (usize, f64)| Vec2::new((index as f32 + 0.5) / seconds.len() as f32, axis.depth(value));
    let curve = Picture::Curve { points: trend(seconds).enumerate().map(place).collect(), aspect: size.x / size.y };
    let points = seconds.iter().copied().enumerate().map(|(index, value)| {
        let (side, ink) =
            if value == least { (1.6 * POINT, ui.colors().reward) } else { (POINT, ui.theme.solid_color()) };
        let corner = (place((index, value)) * size - side / 2.0).round();
        let point = Element::default().sized(side.round(), side.round()).filled(ink);
        let point = Element { edges: Some(BorderColor::all(ui_color(ink.mix(ui.colors().text, 0.4)))), ..point };
        let point = point.styled(|node| (node.border, node.border_radius) = (UiRect::all(px(1)), BorderRadius::MAX));
        point.pinned([px(corner.x), auto(), px(corner.y), auto()])
    });
    let plot = [Element::picture(curve, HEIGHT)].into_iter().chain(points).collect();
    let label = |value: f64| say!("seconds", seconds = format!("{value:.*}", usize::from(axis.step < 1.0))).into();
    framed(ui, &axis, label, plot, ends)
}

pub fn bars(ui: &Widgets, counts: &[usize], ends: [String; 2]) -> Element {
    let axis = Axis::over(0.0, counts.iter().copied().max().unwrap_or(0) as f64, 1.0);
    let bar = |&count: &usize| {
        let height = ((1.0 - axis.depth(count as f64)) * HEIGHT).round();
        let bar = Element::default().growing().filled(ui.theme.solid_color());
        bar.styled(|node| (node.height, node.border_radius) = (px(height), BorderRadius::top(px(3))))
    };
    let bars =
        Element::row(2.0).growing().styled(|node| node.align_items = AlignItems::End).with_all(counts.iter().map(bar));
    framed(ui, &axis, |count| count.to_string(), vec![bars], ends)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_steps_and_holds_its_values_even_where_they_are_equal() {
        assert_eq!(Axis::over(43.2, 71.9, 0.1), Axis { least: 40.0, step: 10.0, steps: 4 });
        assert_eq!(Axis::over(0.0, 2.0, 1.0), Axis { least: 0.0, step: 1.0, steps: 2 });
        for (low, high) in [(2.0, 2.0), (0.0, 0.0), (0.001, 86_400.0), (9.95, 10.05)] {
            let axis = Axis::over(low, high, 0.1);
            assert!([low, high].iter().all(|&value| (-1e-4..=1.0001).contains(&axis.depth(value))) && axis.steps <= 6);
        }
    }
}
