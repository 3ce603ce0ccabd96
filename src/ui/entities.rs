//! Brings the UI entities up to this frame's descriptions, changing only those that differ.

use std::{collections::VecDeque, mem::discriminant};

use bevy::{
    ecs::system::SystemParam,
    input_focus::tab_navigation::{TabGroup, TabIndex},
    prelude::*,
};

use super::{
    dialog::Dialog,
    element::{Content, Element, Role},
    fonts::{LINE_HEIGHT, Typesetter},
};
use crate::{
    board::Screen,
    frame_order::UiSet,
    theme::{Painter, ui_color},
};

/// This frame's descriptions, from the back to the front.
#[derive(Resource, Default)]
pub struct Layers {
    pub bar: Option<Element>,
    pub status_panel: Option<Element>,
    pub dialog: Option<Element>,
    pub floating: Option<Element>,
}

/// A control's fill while the pointer leaves it alone.
#[derive(Component)]
pub struct RestingFill(pub Option<Color>);

/// An entity, and what it shows.
struct Shown {
    entity: Entity,
    /// Without its children.
    element: Element,
    opacity: f32,
    children: Vec<Shown>,
}

#[derive(SystemParam)]
struct EntityWriter<'w, 's> {
    commands: Commands<'w, 's>,
    painter: Painter<'w>,
    typesetter: Typesetter<'w>,
    screen: Res<'w, Screen>,
}

/// The bringing up to date of one layer.
struct LayerUpdate<'a, 'w, 's> {
    writer: &'a mut EntityWriter<'w, 's>,
    /// The theme, the scale or a font has changed, so even an element that is the same looks different.
    is_all_stale: bool,
    /// The layer's old controls, wherever they were in it, until each is needed again.
    controls: Vec<Shown>,
    unused: Vec<Entity>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>()
        .add_systems(Update, (|mut layers: ResMut<Layers>| *layers = default()).in_set(UiSet::Clear))
        .add_systems(Update, update_entities.in_set(UiSet::Show));
}

fn update_entities(
    mut writer: EntityWriter,
    layers: Res<Layers>,
    dialog: Res<State<Dialog>>,
    mut all_shown: Local<[Option<(Element, Shown)>; 4]>,
) {
    let is_all_stale =
        writer.typesetter.has_new_font() || writer.painter.theme.is_changed() || writer.screen.is_changed();
    let trees = [&layers.bar, &layers.status_panel, &layers.dialog, &layers.floating];
    for (depth, (tree, shown)) in (0..).zip(trees.into_iter().zip(all_shown.iter_mut())) {
        // One dialog shares no entity with the next, so it opens unscrolled and with a focus of its own.
        let is_replaced =
            |(old, _): &mut (Element, Shown)| tree.is_none() || (dialog.is_changed() && old.role == Some(Role::Scrim));
        if let Some((_, old)) = shown.take_if(is_replaced) {
            writer.commands.entity(old.entity).despawn();
        }
        let Some(tree) =
            tree.as_ref().filter(|&tree| is_all_stale || shown.as_ref().is_none_or(|(old, _)| old != tree))
        else {
            continue;
        };
        let mut old = shown.take().map(|(_, root)| root);
        let mut update = LayerUpdate { writer: &mut writer, is_all_stale, controls: Vec::new(), unused: Vec::new() };
        if let Some(old) = &mut old {
            update.set_controls_aside(old);
        }
        let root = update.show(tree, old, 1.0);
        update.attach_children(&root);
        update.despawn_unused();
        writer.commands.entity(root.entity).insert(GlobalZIndex(depth));
        *shown = Some((tree.clone(), root));
    }
}

/// Whether one entity can show first the one and then the other, with no component left over.
fn is_same_kind(a: &Element, b: &Element) -> bool {
    let kind = |it: &Element| (it.role.as_ref().map(discriminant), it.content.as_ref().map(discriminant));
    kind(a) == kind(b)
}

impl LayerUpdate<'_, '_, '_> {
    fn set_controls_aside(&mut self, shown: &mut Shown) {
        self.controls.extend(shown.children.extract_if(.., |child| child.element.control().is_some()));
        shown.children.iter_mut().for_each(|child| self.set_controls_aside(child));
    }

    /// Makes `old` show `element`, or else a new entity.
    fn show(&mut self, element: &Element, old: Option<Shown>, opacity: f32) -> Shown {
        let opacity = if element.control().is_some_and(|control| !control.enabled) { 0.4 } else { opacity };
        let entity = old.as_ref().map_or_else(|| self.writer.commands.spawn_empty().id(), |old| old.entity);
        let own = Element {
            node: element.node.clone(),
            content: element.content.clone(),
            role: element.role.clone(),
            speech: None,
            children: Vec::new(),
            ..*element
        };
        if self.is_all_stale || old.as_ref().is_none_or(|old| old.element != own || old.opacity != opacity) {
            self.writer.write(entity, &own, opacity);
        }
        let mut old_children = VecDeque::from(old.map(|old| old.children).unwrap_or_default());
        let mut children = Vec::new();
        for child in &element.children {
            let old = self.take_match(child, &mut old_children);
            children.push(self.show(child, old, opacity));
        }
        self.unused.extend(old_children.iter().map(|child| child.entity));
        Shown { entity, element: own, opacity, children }
    }

    /// From the root down: when a control moves to a parent that is not attached yet, Bevy takes the camera from the
    /// control's children for a frame, and a new one is then left with no size.
    fn attach_children(&mut self, shown: &Shown) {
        let wanted: Vec<_> = shown.children.iter().map(|child| child.entity).collect();
        self.writer.commands.entity(shown.entity).queue(move |mut parent: EntityWorldMut| {
            if parent.get::<Children>().map_or(&[][..], |children| children) != wanted {
                parent.detach_all_children().add_children(&wanted);
            }
        });
        shown.children.iter().for_each(|child| self.attach_children(child));
    }

    /// A control is known by its intent, and anything else by its place among its siblings.
    fn take_match(&mut self, element: &Element, siblings: &mut VecDeque<Shown>) -> Option<Shown> {
        let Some(control) = element.control() else {
            return siblings.remove(siblings.iter().position(|old| is_same_kind(&old.element, element))?);
        };
        let is_same = |old: &Shown| {
            old.element.control().is_some_and(|old| old.intent == control.intent) && is_same_kind(&old.element, element)
        };
        Some(self.controls.remove(self.controls.iter().position(is_same)?))
    }

    /// An unused control may have gone already, with its unused parent.
    fn despawn_unused(self) {
        for entity in self.unused.into_iter().chain(self.controls.iter().map(|control| control.entity)) {
            self.writer.commands.entity(entity).try_despawn();
        }
    }
}

impl EntityWriter<'_, '_> {
    fn write(&mut self, entity: Entity, element: &Element, opacity: f32) {
        let fill = element.fill.map(|fill| fill.with_alpha(fill.alpha() * opacity));
        let mut edges = element.edges.unwrap_or_default();
        if opacity < 1.0 {
            edges.bottom = edges.bottom.with_alpha(edges.bottom.alpha() * opacity);
        }
        let mut entity = self.commands.entity(entity);
        entity.insert((element.node.clone(), BackgroundColor(fill.unwrap_or(Color::NONE)), edges));
        if let Some(role) = &element.role {
            entity.insert(role.clone()).insert_if(TabGroup::new(0), || *role == Role::Scrim);
        }
        if let Some(control) = element.control() {
            let tab_index = TabIndex(if control.enabled && control.is_tab_stop { 0 } else { -1 });
            entity.insert((RestingFill(fill), Outline::new(px(2), px(1), Color::NONE), tab_index));
        }
        match &element.content {
            Some(Content::Text(label)) => {
                let (text, font) = self.typesetter.typeset(label);
                let line_break = if label.wraps { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
                let color = TextColor(ui_color(label.ink).with_alpha(opacity));
                entity.insert((Text(text), font, LINE_HEIGHT, color, TextLayout::new(Justify::Left, line_break)));
            }
            Some(Content::Field(field)) => field.write(entity, &self.painter.theme.colors),
            Some(Content::Picture(picture, height)) => {
                let image = self.painter.picture(picture, (height * self.screen.scale).round() as u32);
                entity.insert(ImageNode { image, color: Color::WHITE.with_alpha(opacity), ..default() });
            }
            None => {}
        }
    }
}
