//! Where the panels and controls lie after Bevy's layout. Input tests each event against these rectangles.

use bevy::{
    ecs::system::SystemParam,
    input_focus::InputFocusSystems,
    prelude::*,
    ui::{UiStack, UiSystems},
};

use super::{
    dialog::CloseDialog,
    element::{Control, Role},
};
use crate::{
    board::{CoveredAreas, Screen},
    commands::Intent,
    platform::redraw::RedrawRequests,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub entity: Entity,
    /// In physical pixels, as if nothing clipped it.
    pub rect: Rect,
    pub visible: Rect,
    pub role: Role,
}

impl Target {
    /// Its control, unless that is greyed out.
    pub fn control(&self) -> Option<&Control> {
        self.role.control().filter(|control| control.enabled)
    }

    /// What pressing it asks for.
    pub fn intent(&self) -> Option<Intent> {
        if self.role == Role::Scrim { Some(CloseDialog.into()) } else { Some(self.control()?.intent.clone()) }
    }
}

/// The part of the open dialog that scrolls.
#[derive(Clone, Copy, PartialEq)]
pub struct ScrollArea {
    pub entity: Entity,
    pub rect: Rect,
    /// How much taller than it its contents are, in physical pixels.
    pub overflow: f32,
}

#[derive(Resource, Default, PartialEq)]
pub struct Targets {
    /// From the back to the front, and in reading order.
    all: Vec<Target>,
    pub scroll_area: Option<ScrollArea>,
}

impl Targets {
    pub fn at(&self, point: Vec2) -> Option<&Target> {
        self.all.iter().rev().find(|target| !target.visible.is_empty() && target.visible.contains(point))
    }

    pub fn get(&self, entity: Entity) -> Option<&Target> {
        self.all.iter().find(|target| target.entity == entity)
    }

    /// The controls that can be used: those of the dialog, where one is open.
    pub fn reachable(&self) -> impl Iterator<Item = (&Target, &Control)> {
        let front = self.all.iter().rposition(|target| target.role == Role::Scrim).unwrap_or(0);
        self.all[front..].iter().filter_map(|target| Some((target, target.control()?)))
    }

    /// The reachable control that asks for `intent`.
    pub fn find(&self, intent: impl Into<Intent>) -> Option<&Target> {
        let intent = intent.into();
        self.reachable().find(|(_, control)| control.intent == intent).map(|(target, _)| target)
    }

    pub fn first_in_scroll_area(&self) -> Option<&Target> {
        self.all.iter().skip_while(|target| target.role != Role::Scroller).find(|target| target.control().is_some())
    }
}

/// Scrolls the open dialog.
#[derive(SystemParam)]
pub struct DialogScroll<'w, 's> {
    targets: Res<'w, Targets>,
    screen: Res<'w, Screen>,
    positions: Query<'w, 's, &'static mut ScrollPosition>,
}

impl DialogScroll<'_, '_> {
    /// `by` is in physical pixels.
    pub fn scroll(&mut self, by: f32) {
        if let Some(area) = self.targets.scroll_area
            && let Ok(mut position) = self.positions.get_mut(area.entity)
        {
            position.y = (position.y * self.screen.scale + by).clamp(0.0, area.overflow) / self.screen.scale;
        }
    }

    /// Leaves room to spare, so that a heading above `rect`, and the fact that there is more, show too.
    pub fn bring_into_view(&mut self, rect: Rect) {
        if let Some(area) = self.targets.scroll_area {
            let rect = rect.inflate(area.rect.height() / 8.0);
            self.scroll((rect.min.y - area.rect.min.y).min(0.0) + (rect.max.y - area.rect.max.y).max(0.0));
        }
    }
}

/// Where in `PostUpdate` the targets are found, and what depends on them is done.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterLayout;

pub fn plugin(app: &mut App) {
    let after_layout =
        AfterLayout.after(UiSystems::PostLayout).after(UiSystems::Stack).before(InputFocusSystems::FocusChangeEvents);
    app.init_resource::<Targets>()
        .configure_sets(PostUpdate, after_layout)
        .add_systems(PostUpdate, find_targets.in_set(AfterLayout));
}

pub(super) fn find_targets(
    stack: Res<UiStack>,
    nodes: Query<(Entity, &Role, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>, Option<&Children>)>,
    sizes: Query<&ComputedNode>,
    mut targets: ResMut<Targets>,
    mut covered: ResMut<CoveredAreas>,
    mut redraw: ResMut<RedrawRequests>,
) {
    let mut found = Targets::default();
    for (entity, role, node, transform, clip, children) in nodes.iter_many(&stack.uinodes) {
        let rect = Rect::from_center_size(transform.translation, node.size);
        if *role == Role::Scroller {
            let contents: f32 = sizes.iter_many(children.into_iter().flatten()).map(|child| child.size.y).sum();
            found.scroll_area = Some(ScrollArea { entity, rect, overflow: (contents - node.size.y).max(0.0) });
        }
        found.all.push(Target {
            entity,
            rect,
            visible: clip.map_or(rect, |clip| clip.clip.intersect(rect)),
            role: role.clone(),
        });
    }
    // Hover, focus and the scroll bar follow from the layout, so they need one more frame.
    if targets.set_if_neq(found) {
        covered.0 = targets.all.iter().map(|target| target.visible).filter(|rect| !rect.is_empty()).collect();
        redraw.next_frame();
    }
}
