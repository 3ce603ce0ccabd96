use bevy::prelude::*;

use crate::{
    app::testing::Player,
    board::{TouchMode, Viewport},
    content::setup::Options,
    game::Advice,
    logic::rules::FirstClick,
};

fn large() -> Player {
    Player::new(Options { size: Some((300, 300)), mines: Some(25_000), seed: Some(1), ..default() })
}

#[test]
fn the_first_click_zooms_in_and_its_cell_stays_under_the_pointer() {
    for (x, y) in [(150, 150), (0, 299)] {
        let mut player = large();
        let before = player.centre_of(x, y);
        player.mouse(x, y, "Ll").settle();
        assert_eq!(player.main::<Viewport>().cell, 32.0);
        assert!(player.centre_of(x, y).distance(before) <= 2.0);
        let mut view = *player.main::<Viewport>();
        view.pan(Vec2::ONE);
        assert!(view.origin.distance(player.main::<Viewport>().origin) < 2.0);
        assert!(!player.keys("F2").settle().main::<Viewport>().is_zoomed());
    }
}

#[test]
fn expert_zooms_only_on_a_phone_and_only_once() {
    for (size, has_touch_screen) in [([1120, 720], true), ([360, 640], false), ([360, 640], true)] {
        let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("expert") });
        player.resize(size[0], size[1]).app.world_mut().resource_mut::<TouchMode>().has_touch_screen = has_touch_screen;
        player.mouse(3, 3, "Ll").settle();
        assert_eq!(player.main::<Viewport>().is_zoomed(), size[0] == 360 && has_touch_screen);
        assert!(!player.keys("0").settle().mouse(20, 9, "Ll").settle().main::<Viewport>().is_zoomed());
    }
}

#[test]
fn a_press_on_the_map_moves_the_view_there_and_opens_nothing() {
    let mut player = large();
    player.mouse(10, 10, "Ll").settle();
    let moves = |player: &Player| player.main::<crate::board::Board>().log.moves();
    let before = moves(&player);
    player.click("Map");
    assert!(player.main::<Viewport>().part_in_view().center().distance(Vec2::splat(150.0)) < 6.0);
    assert_eq!(moves(&player), before);
}

#[test]
fn a_saved_game_comes_back_at_its_last_move() {
    for side in [60, 300] {
        let mut player = Player::new(Options { size: Some((side, side)), mines: Some(side * side / 4), ..default() });
        assert_eq!(player.words().contains("Open any cell to begin"), side == 300);
        player.mouse(50, 55, "Ll").settle();
        let mut player = player.restart(default());
        let view = player.settle().main::<Viewport>();
        assert!(view.cell == 32.0 && view.part_in_view().contains(Vec2::new(50.5, 55.5)));
        assert!(!player.keys("F2").settle().main::<Viewport>().is_zoomed());
    }
}

#[test]
fn in_mid_game_a_tap_on_cells_too_far_to_show_zooms_and_opens_nothing() {
    let mut player = large();
    player.mouse(200, 100, "Ll").settle().keys("0").settle().wait(1_000);
    let (before, far) = (player.board().log.moves(), player.centre_of(20, 20));
    player.tap(far).settle();
    assert!(player.main::<Viewport>().shows_sprites() && player.board().log.moves() == before);
}

#[test]
fn a_hint_zooms_out_until_its_cells_show() {
    let expert = Options { seed: Some(7), first_click: Some(FirstClick::Opening), ..Options::of_preset("expert") };
    let mut player = Player::new(expert);
    player.resize(360, 640).mouse(15, 8, "Ll").settle().keys("+ + + + + + +").settle();
    assert_eq!(player.main::<Viewport>().cell, 128.0);
    for _ in 0..3 {
        let page = player.keys("h").settle().get::<Advice>().page().unwrap().clone();
        let (view, grid) = (player.main::<Viewport>(), player.board().grid());
        let places = page.cells().map(|cell| view.cell_rect(grid, cell));
        assert!(places.into_iter().all(|place| view.area().intersect(place) == place));
    }
    assert!((32.0..128.0).contains(&player.main::<Viewport>().cell));
}
