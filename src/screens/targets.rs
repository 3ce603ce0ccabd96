//! Where the controls are, which one has the player's attention, and how that shows.
//!
//! Input tests each event against these rectangles. Bevy's own picking looks once a frame, and so
//! loses or misplaces clicks that arrive together.

use bevy::{prelude::*, ui::UiStack};

use super::{
    Intent, Sheets,
    element::{El, Resting, Role},
    kit::{GAP, HAIR, Kit, SMALL},
};
use crate::{
    play::Pace,
    skin::{Skin, ui_color},
    view::Screen,
};

/// Controls are known by their intent, which outlives the entities that show them.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Attention {
    pub hovered: Option<Intent>,
    pub pressed: Option<Intent>,
    pub focused: Option<Intent>,
    /// Focus shows only to somebody who is using the keyboard.
    pub focus_shows: bool,
    /// How far the sheet is scrolled, in physical pixels.
    pub scroll: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    /// In physical pixels, as if nothing clipped it.
    pub rect: Rect,
    visible: Rect,
    role: Role,
}

impl Target {
    /// What pressing it does.
    pub fn intent(&self) -> Option<&Intent> {
        match &self.role {
            Role::Control { intent, enabled: true, .. } => Some(intent),
            Role::Scrim => Some(&Intent::Dismiss),
            _ => None,
        }
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct Targets {
    /// From the back to the front, and in reading order.
    all: Vec<Target>,
    /// The sheet's body, and how much taller than it its contents are.
    scroller: Option<(Rect, f32)>,
}

impl Targets {
    pub fn at(&self, point: Vec2) -> Option<&Target> {
        self.all.iter().rev().find(|target| !target.visible.is_empty() && target.visible.contains(point))
    }

    /// The controls that the keyboard can reach: those of the sheet, where one is open.
    pub fn reachable(&self) -> Vec<(&Intent, Rect)> {
        self.front().iter().filter_map(|target| Some((target.intent()?, target.rect))).collect()
    }

    pub fn place_of(&self, wanted: &Intent) -> Option<Rect> {
        self.front().iter().find(|target| target.intent() == Some(wanted)).map(|target| target.rect)
    }

    fn front(&self) -> &[Target] {
        &self.all[self.all.iter().rposition(|target| target.role == Role::Scrim).map_or(0, |scrim| scrim + 1)..]
    }

    /// The first control in the sheet's body.
    pub fn first_in_sheet(&self) -> Option<&Intent> {
        self.all.iter().skip_while(|target| target.role != Role::Scroller).find_map(Target::intent)
    }

    pub fn scroll(&self, attention: &mut Attention, by: f32) {
        attention.scroll = (attention.scroll + by).clamp(0.0, self.scroller.map_or(0.0, |(_, overflow)| overflow));
    }

    pub fn scroll_into_view(&self, attention: &mut Attention, rect: Rect) {
        if let Some((body, _)) = self.scroller {
            // With room to spare, so that a heading above it, and the fact that there is more, show too.
            let rect = rect.inflate(body.height() / 8.0);
            self.scroll(attention, (rect.min.y - body.min.y).min(0.0) + (rect.max.y - body.max.y).max(0.0));
        }
    }
}

pub fn collect(
    stack: Res<UiStack>,
    nodes: Query<(&Role, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>, Option<&Children>)>,
    sizes: Query<&ComputedNode>,
    mut targets: ResMut<Targets>,
    mut pace: ResMut<Pace>,
) {
    let mut found = Targets::default();
    for (role, node, transform, clip, children) in nodes.iter_many(&stack.uinodes) {
        let rect = Rect::from_center_size(transform.translation, node.size);
        if *role == Role::Scroller {
            let contents: f32 = sizes.iter_many(children.into_iter().flatten()).map(|child| child.size.y).sum();
            found.scroller = Some((rect, (contents - node.size.y).max(0.0)));
        }
        found.all.push(Target {
            rect,
            visible: clip.map_or(rect, |clip| clip.clip.intersect(rect)),
            role: role.clone(),
        });
    }
    // Hover, focus and the scroll bar follow from the layout, so they need one more frame.
    if targets.set_if_neq(found) {
        pace.next_frame();
    }
}

pub fn show_attention(
    (attention, sheets, skin, screen): (Res<Attention>, Res<Sheets>, Res<Skin>, Res<Screen>),
    mut controls: Query<(&Role, &Resting, &mut BackgroundColor, &mut Outline, &mut ScrollPosition)>,
) {
    let (ink, accent) = (ui_color(skin.theme.colors.text), ui_color(skin.theme.colors.accent));
    for (role, resting, mut background, mut outline, mut scroll) in &mut controls {
        if *role == Role::Scroller && scroll.y != attention.scroll / screen.scale {
            scroll.y = attention.scroll / screen.scale;
        }
        let Role::Control { intent, enabled: true, .. } = role else { continue };
        let is =
            |which: &Option<Intent>| which.as_ref() == Some(intent) && resting.in_sheet == sheets.current().is_some();
        let shade = match (is(&attention.hovered), is(&attention.pressed)) {
            (true, true) => 0.18,
            (true, false) => 0.08,
            _ => 0.0,
        };
        background
            .set_if_neq(BackgroundColor(resting.fill.map_or(ink.with_alpha(shade), |fill| fill.mix(&ink, shade))));
        let ring =
            if attention.focus_shows && resting.in_sheet && is(&attention.focused) { accent } else { Color::NONE };
        outline.set_if_neq(Outline { color: ring, ..*outline });
    }
}

/// What floats over everything else: a sheet's scroll bar, and the name of an icon under the pointer.
pub(super) fn floating(kit: Kit, targets: &Targets, attention: &Attention) -> El {
    let (scale, window, colors) = (kit.screen.scale, kit.screen.logical(), kit.colors());
    let thumb = targets.scroller.filter(|&(_, overflow)| overflow >= 1.0).map(|(body, overflow)| {
        let share = (body.height() / scale - 2.0 * GAP) / (body.height() + overflow);
        let (left, top) = (body.max.x / scale - GAP, body.min.y / scale + attention.scroll.min(overflow) * share);
        let thumb = El::default().sized(HAIR, body.height() * share).pinned([px(left), auto(), px(top), auto()]);
        El { fill: Some(ui_color(colors.muted).with_alpha(0.5)), ..thumb }
            .styled(|node| node.border_radius = BorderRadius::MAX)
    });
    let pointed_at = attention.hovered.as_ref().filter(|_| attention.pressed.is_none());
    let tip = targets.front().iter().find(|target| pointed_at.is_some() && target.intent() == pointed_at).and_then(
        |target| {
            let Role::Control { name: Some(name), .. } = &target.role else { return None };
            let (min, max) = (target.rect.min / scale, target.rect.max / scale);
            let (left, right) =
                if max.x < window.x * 0.6 { (px(min.x), auto()) } else { (auto(), px(window.x - max.x)) };
            let (top, bottom) =
                if max.y < window.y * 0.6 { (px(max.y + HAIR), auto()) } else { (auto(), px(window.y - min.y + HAIR)) };
            let label = El::row(0.0).padded(GAP, HAIR).with(kit.text(name, SMALL, colors.background).unbroken());
            Some(
                label
                    .filled(colors.text)
                    .styled(|node| node.border_radius = BorderRadius::all(px(6)))
                    .pinned([left, right, top, bottom]),
            )
        },
    );
    El::default().pinned([px(0); 4]).with(thumb).with(tip)
}
