//! Every screen fits, at any size and in any language.

use bevy::{prelude::*, text::TextLayoutInfo};

use crate::{
    app::testing::{FIELD, Player},
    board::{BoardArea, TouchMode, Viewport},
    commands::Timing,
    content::setup::Options,
    game::{ChooseGame, ReturnToGame, SameBoard},
    logic::{message::say, rules::Action},
    testing::board,
    ui::{CloseDialog, Dialog, KnownDialogs, Role, ShowDialog, Targets},
};

/// Controls are large enough, inside the window and apart, and no text spills from what holds it or
/// takes more room than its lines.
fn check_layout(player: &mut Player, window: Vec2) {
    let controls: Vec<_> =
        player.get::<Targets>().reachable().map(|(target, control)| (&control.intent, target)).collect();
    assert!(!controls.is_empty());
    for (index, (intent, target)) in controls.iter().enumerate() {
        let rect = target.rect;
        assert!(
            rect.size().min_element() >= 44.0 && rect.min.x >= 0.0 && rect.max.x <= window.x,
            "{intent:?} {rect:?}"
        );
        let overlapping =
            controls[..index].iter().find(|(_, other)| !other.visible.intersect(target.visible).is_empty());
        assert!(overlapping.is_none(), "{intent:?} and {overlapping:?} in {window}");
    }
    let world = player.app.world_mut();
    let rect = |world: &World, entity| {
        Rect::from_center_size(
            world.get::<UiGlobalTransform>(entity).unwrap().translation,
            world.get::<ComputedNode>(entity).unwrap().size,
        )
    };
    for (role, panel, children) in world.query::<(&Role, &ChildOf, &Children)>().iter(world) {
        let unused = rect(world, panel.parent()).max.y - rect(world, children[0]).max.y;
        assert!(*role != Role::Scroller || unused <= 3.0, "a dialog ends in {unused} empty pixels in {window}");
    }
    for (entity, text, lines, node) in world.query::<(Entity, &Text, &TextLayoutInfo, &ComputedNode)>().iter(world) {
        let unused = node.content_box().height() - lines.size.y;
        assert!(unused <= 3.0, "`{}` stands over {unused} empty pixels in {window}", text.0);
        let mut holders = std::iter::successors(Some(entity), |&child| Some(world.get::<ChildOf>(child)?.parent()));
        let holder = holders.find(|&it| matches!(world.get(it), Some(Role::Control(_) | Role::Panel)));
        let (inner, outer) = (rect(world, entity), rect(world, holder.unwrap()));
        assert!(inner.min.x >= outer.min.x && inner.max.x <= outer.max.x, "`{}` spills in {window}", text.0);
    }
}

#[test]
fn every_screen_fits_from_a_phone_to_a_wall() {
    let mut player = Player::new(Options { preset: Some("nostalgia".into()), ..board("*../..*") });
    player.save_preset("broken", "width: ").app.world_mut().resource_mut::<TouchMode>().has_touch_screen = true;
    for (theme, language, [width, height]) in [
        ("light", "en", [360, 640]),
        ("classic", "en", [360, 640]),
        ("classic", "zh", [360, 640]),
        ("high-contrast", "zh-TW", [640, 480]),
        ("dark", "en", [640, 480]),
        ("classic", "en", [3840, 2160]),
    ] {
        player.change_settings(|settings| settings.language = Some(language.into()));
        let window = UVec2::new(width, height).as_vec2();
        player.resize(width, height).change_settings(|settings| settings.theme = Some(theme.into()));
        for dialog in player.get::<KnownDialogs>().to_vec().into_iter().filter(|&dialog| dialog != Dialog::Details) {
            player.submit(ShowDialog(dialog));
            check_layout(&mut player, window);
        }
        for keys in ["F2", "Left Space", "Enter p", "p Space Esc", "h", "h", "u h", "h", "h", "l", "Enter"] {
            check_layout(player.keys(keys).settle(), window);
        }
        for label in [say!("editor-open"), say!("analyser-open")] {
            player.request(ReturnToGame).submit(ShowDialog(Dialog::Menu)).click(&label.to_string());
            for keys in ["Right Space", "s", "Esc"] {
                check_layout(player.keys(keys).settle(), window);
            }
        }
        player.request(ReturnToGame);
    }
}

#[test]
fn results_records_and_replays_fit_and_lead_to_one_another() {
    for (theme, width) in [("classic", 360), ("light", 360), ("dark", 640)] {
        let (mut player, window) = (Player::new(board("../*./../..")), Vec2::new(width as f32, 640.0));
        player.resize(width, 640).change_settings(|settings| settings.theme = Some(theme.into()));
        for _ in 0..12 {
            player.keys("F2").settle().mouse(0, 3, "Ll").frame().wait(2_000);
            player.mouse(1, 1, "Ll").mouse(0, 0, "Ll").mouse(1, 0, "Ll").settle();
        }
        check_layout(&mut player, window);
        check_layout(player.keys("s").settle(), window);
        assert!(player.words().contains("Clicks: left + right + chords\n4 + 0 + 0"), "{}", player.words());
        player.keys("Esc r").settle();
        check_layout(&mut player, window);
        assert!(player.words().contains("Won 12 of 12") && player.words().contains("2.000\u{a0}s"));
        player.keys("Esc s").settle().click(&say!("watch-replay").to_string()).click("Timeline");
        check_layout(&mut player, window);
        assert!(player.words().contains("Forced guess, 50% a mine") && player.ms() == 1_000);
        check_layout(player.keys("s").settle(), window);
        assert!(player.words().contains("the one guess came off, which happens 50% of the time"));
    }
}

#[test]
fn the_board_stays_where_it_is_when_the_game_ends() {
    let mut player = Player::new(Options { size: Some((9, 30)), mines: Some(0), ..default() });
    let before = *player.main::<Viewport>();
    let lowest = player.mouse(0, 0, "Ll").settle().centre_of(0, 29).y + before.cell / 2.0;
    assert!(*player.main::<Viewport>() == before && player.words().contains("New best time"));
    assert!(player.place_of(SameBoard).unwrap().min.y > lowest);
}

#[test]
fn a_zoomed_board_is_drawn_only_within_its_area() {
    let mut player = Player::new(Options::of_preset("expert"));
    let world = player.app.world_mut();
    world
        .query::<&mut BoardArea>()
        .single_mut(world)
        .unwrap()
        .set_if_neq(BoardArea::new(Rect::new(0.0, 0.0, 0.5, 1.0)));
    let world = player.settle().keys("+ + +").settle().app.world_mut();
    let mut sprites = world.query::<(&Sprite, &Transform)>();
    let right_edges = sprites.iter(world).map(|(sprite, at)| at.translation.x + sprite.custom_size.unwrap().x / 2.0);
    assert_eq!(right_edges.reduce(f32::max), Some(0.0));
}

#[test]
fn a_control_that_changes_its_dialog_stays_under_the_pointer() {
    let mut player = Player::new(board(FIELD));
    player.win().request(ChooseGame(Options::of_preset("expert"))).request(Action::Open(0));
    player.request(ChooseGame(Options::of_preset("intermediate"))).request(Action::Open(0));
    player.request(ChooseGame(Options::of_preset("beginner"))).resize(1120, 1000);
    let mut moved = Vec::new();
    for dialog in player.get::<KnownDialogs>().to_vec() {
        for index in 0..24 {
            player.submit(CloseDialog).submit(ShowDialog(dialog));
            let Some((target, control)) = player.get::<Targets>().reachable().nth(index) else { break };
            let (intent, pressed) = (control.intent.clone(), target.rect.center());
            if intent.timing() == Timing::AtOnce && player.submit(intent.clone()).dialog() == dialog {
                moved.extend(
                    player.place_of(intent.clone()).filter(|it| !it.contains(pressed)).map(|_| (dialog, intent)),
                );
            }
        }
    }
    assert_eq!(moved, []);
}
