//! Hands what is to be spoken to the desktop's screen reader, through AccessKit.
//!
//! For AccessKit the focus stays on one node, and that or a live one under it speaks. That works alike for a cell and a
//! menu, and costs the same on a board of any size.

use accesskit::{Live, Node, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::{InputFocus, InputFocusSystems},
    prelude::*,
};

use super::Speech;
use crate::logic::message::say;

/// Orca before version 45 ignores live nodes, and every version speaks a new name of the focused one.
const RENAMES_FOCUS: bool = cfg!(target_os = "linux");

#[derive(Resource)]
struct SpeakingNodes {
    announcement: Entity,
    screen: Entity,
    /// The focus on their parent, or while that is lent to AccessKit, the interface's own.
    other_focus: InputFocus,
}

pub fn plugin(app: &mut App) {
    let mut game = Node::new(Role::Application);
    game.set_label(say!("title").to_string());
    let world = app.world_mut();
    let screen = world.spawn(AccessibilityNode(Node::new(Role::Label))).id();
    let game = world.spawn(AccessibilityNode(game)).add_child(screen).id();
    let announcement = match RENAMES_FOCUS {
        true => game,
        false => world.spawn((AccessibilityNode(Node::new(Role::Status)), ChildOf(game))).id(),
    };
    let before_update = (pass_on.run_if(resource_changed::<Speech>), hide_pictures, swap_focus);
    app.insert_resource(SpeakingNodes { announcement, screen, other_focus: InputFocus::from_entity(game) })
        .add_systems(
            PostUpdate,
            before_update.after(InputFocusSystems::FocusChangeEvents).before(AccessibilitySystems::Update),
        )
        .add_systems(Last, swap_focus);
}

/// Bevy tells AccessKit of no change while the focus is on an entity that has no node, as our controls have none.
fn swap_focus(mut nodes: ResMut<SpeakingNodes>, mut focus: ResMut<InputFocus>) {
    std::mem::swap(focus.bypass_change_detection(), &mut nodes.other_focus);
}

fn pass_on(speech: Res<Speech>, nodes: Res<SpeakingNodes>, mut all: Query<&mut AccessibilityNode>) -> Result {
    let [mut announcement, mut screen] = all.get_many_mut([nodes.announcement, nodes.screen])?;
    // Only a change is announced, so the same words twice must differ by something silent.
    announcement.set_label(speech.latest.clone() + if speech.count.is_multiple_of(2) { "" } else { "\u{a0}" });
    announcement.set_live(if RENAMES_FOCUS { Live::Off } else { Live::Polite });
    screen.set_value(speech.screen.join("\n"));
    Ok(())
}

/// Bevy gives every icon a nameless node.
fn hide_pictures(mut pictures: Query<&mut AccessibilityNode, (With<ImageNode>, Added<AccessibilityNode>)>) {
    pictures.iter_mut().for_each(|mut node| node.set_hidden());
}
