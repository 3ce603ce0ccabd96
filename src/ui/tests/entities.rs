//! Controls keep their entities, and text is cut to its measured width.

use bevy::{input_focus::InputFocus, prelude::*, text::TextLayoutInfo};

use crate::{
    app::testing::{FIELD, Player},
    content::{mods::Mods, setup::Options},
    testing::board,
    ui::{
        Zoom,
        dialog::{Dialog, ShowDialog},
        targets::Targets,
    },
};

#[test]
fn a_control_keeps_its_entity_and_its_focus_while_all_around_it_changes() {
    let mut player = Player::new(default());
    let plus = player.submit(ShowDialog(Dialog::Settings)).labelled("Classic");
    let entity = player.get::<Targets>().find(plus.clone()).unwrap().entity;
    player.click_on(plus.clone()).change_settings(|settings| settings.language = Some("zh".into())).resize(400, 700);
    assert_eq!(
        (player.get::<Targets>().find(plus).unwrap().entity, player.get::<InputFocus>().get()),
        (entity, Some(entity))
    );
}

#[test]
fn screens_that_come_and_go_leave_no_entity_behind() {
    let mut player = Player::new(board(FIELD));
    let mut nodes_after_a_tour = || {
        for key in "F2 Right Space h h Esc p p d Esc r Esc l Enter Esc F2".split(' ') {
            player.keys(key).settle();
        }
        let world = player.app.world_mut();
        (
            world.query::<&Node>().iter(world).count(),
            world.query_filtered::<(), (With<Node>, Without<ChildOf>)>().iter(world).count(),
        )
    };
    let first = nodes_after_a_tour();
    assert_eq!((nodes_after_a_tour(), first.1), (first, 3));
}

#[test]
fn wide_and_narrow_letters_are_cut_to_the_same_width() {
    let mut player = Player::new(Options::of_preset("long"));
    let widths = ["W", "i"].map(|letter| {
        player
            .store
            .write("presets/long.ron", format!("(name: \"{}\", width: 9, height: 9, mines: 9)", letter.repeat(40)))
            .unwrap();
        player.app.world_mut().resource_mut::<Mods>().reload();
        let world = player.wait(0).resize(360, 640).app.world_mut();
        let mut texts = world.query::<(&Text, &TextLayoutInfo)>();
        texts.iter(world).find(|(text, _)| text.starts_with(letter) && text.ends_with('…')).unwrap().1.size.x
    });
    assert!((widths[0] - widths[1]).abs() < 15.0 && widths[0] > 60.0, "{widths:?}");
}

#[test]
fn a_control_that_moves_to_a_new_parent_shows_its_new_icon() {
    let mut player = Player::new(Options { size: Some((100, 100)), mines: Some(1_600), seed: Some(4), ..default() });
    let on_card = player.resize(800, 600).get::<Targets>().find(Zoom::In).unwrap().entity;
    let among_tools = player.mouse(50, 50, "Ll").settle().get::<Targets>().find(Zoom::In).unwrap().entity;
    let icon = player.app.world().get::<Children>(among_tools).unwrap()[0];
    assert_eq!(on_card, among_tools);
    assert!(player.app.world().get::<ComputedNode>(icon).unwrap().size.min_element() > 0.0);
}
