//! Hands what is to be spoken to the desktop's screen reader, through AccessKit.
//!
//! Focus stays on one node, and a live one under it speaks. That works alike for a cell and a menu,
//! and costs the same on a board of any size.

use accesskit::{Live, Node, Role};
use bevy::{a11y::AccessibilityNode, input_focus::InputFocus, prelude::*};

use crate::{logic::message::say, screens::Speech};

#[derive(Resource)]
struct Nodes {
    announcement: Entity,
    screen: Entity,
}

pub fn plugin(app: &mut App) {
    let mut game = Node::new(Role::Application);
    game.set_label(say!("title").to_string());
    let world = app.world_mut();
    let [announcement, screen] =
        [Role::Status, Role::Label].map(|role| world.spawn(AccessibilityNode(Node::new(role))).id());
    let game = world.spawn(AccessibilityNode(game)).add_children(&[announcement, screen]).id();
    app.insert_resource(InputFocus::from_entity(game)).insert_resource(Nodes { announcement, screen }).add_systems(
        PostUpdate,
        (pass_on.run_if(resource_changed::<Speech>), hide_pictures).before(bevy::a11y::AccessibilitySystems::Update),
    );
}

fn pass_on(speech: Res<Speech>, nodes: Res<Nodes>, mut all: Query<&mut AccessibilityNode>) {
    if let Ok(mut node) = all.get_mut(nodes.announcement) {
        // Only a change is announced, so the same words twice must differ by something silent.
        node.set_label(speech.latest.clone() + if speech.count.is_multiple_of(2) { "" } else { "\u{a0}" });
        node.set_live(Live::Polite);
    }
    if let Ok(mut node) = all.get_mut(nodes.screen) {
        node.set_value(speech.screen.join("\n"));
    }
}

/// Bevy gives every icon a nameless node.
fn hide_pictures(mut pictures: Query<&mut AccessibilityNode, (With<ImageNode>, Added<AccessibilityNode>)>) {
    pictures.iter_mut().for_each(|mut node| node.set_hidden());
}
