//! Fingers, on the board and on the interface.

use bevy::{input::touch::TouchPhase::*, prelude::*};

use crate::{
    app::testing::{FIELD, Player},
    board::{Pointing, Viewport},
    content::setup::Options,
    testing::board,
    ui::TapsFlag,
};

#[test]
fn a_tap_opens_or_chords_a_hold_flags_and_the_switch_swaps_them() {
    let mut player = Player::new(board(FIELD));
    let [corner, mine, far] = [(0, 0), (1, 1), (3, 2)].map(|(x, y)| player.centre_of(x, y));
    assert_eq!(player.tap(corner).touch(0, Started, mine).frame().wait(249).rows(), "1.../..../....");
    assert_eq!(player.wait(1).rows(), "1.../.F../....");
    assert!(player.main::<Pointing>().holding.is_some());
    assert_eq!(player.touch(0, Ended, mine).tap(corner).settle().rows(), "11../1F../....");
    let switch = player.place_of(TapsFlag(true)).unwrap().center();
    assert_eq!(player.tap(switch).tap(far).settle().rows(), "11../1F../...F");
    let below = player.centre_of(0, 2);
    assert_eq!(player.touch(0, Started, below).frame().wait(250).rows(), "11../1F../...F");
    assert_eq!(player.touch(0, Ended, below).frame().rows(), "11../1F../1..F");
}

#[test]
fn a_slow_pinch_changes_no_cell_whichever_way_the_switch_stands() {
    for taps_flag in [false, true] {
        let mut player = Player::new(board(FIELD));
        let (first, second) = (player.submit(TapsFlag(taps_flag)).centre_of(0, 0), player.centre_of(2, 0));
        player.touch(0, Started, first).frame().wait(350);
        player.touch(1, Started, second).touch(1, Moved, second + 40.0).touch(0, Ended, first).touch(
            1,
            Ended,
            second + 40.0,
        );
        assert_eq!(player.settle().rows(), "..../..../....");
    }
}

#[test]
fn the_switch_shows_wherever_a_tap_plays() {
    let mut player = Player::new(board(FIELD));
    let corner = player.centre_of(0, 0);
    player.tap(corner).settle();
    for keys in ["h", "Esc F3", "F2", "l Enter"] {
        keys.split(' ').for_each(|key| _ = player.keys(key).settle());
        assert!(player.place_of(TapsFlag(true)).is_some(), "{keys}");
    }
}

#[test]
fn a_slow_drag_a_pinch_and_a_cancelled_touch_change_no_cell() {
    let mut player = Player::new(board(FIELD));
    let (from, cell) = (player.centre_of(1, 1), player.main::<Viewport>().cell);
    let right = |by: f32| from + Vec2::X * by;
    player.touch(0, Started, from).frame().wait(100);
    for by in [12.0, 30.0, 60.0] {
        player.touch(0, Moved, right(by)).wait(200);
    }
    player.touch(0, Ended, right(60.0)).touch(0, Started, from).touch(0, Canceled, from).wait(500);
    player.touch(0, Started, from).touch(1, Started, right(40.0)).frame().wait(500);
    player.touch(1, Moved, right(60.0));
    player.touch(1, Ended, right(60.0)).frame().wait(500);
    player.touch(0, Ended, from).frame();
    assert_eq!((player.rows().as_str(), player.main::<Viewport>().cell), ("..../..../....", cell * 1.5));
}

#[test]
fn where_there_are_no_flags_there_is_no_switch_and_any_touch_opens() {
    for hold_ms in [0, 400] {
        let mut player = Player::new(Options { seed: Some(1), ..Options::of_preset("cube") });
        let step = player.submit(TapsFlag(true)).centre_of(1, 0);
        player.touch(0, Started, step).frame().wait(hold_ms).touch(0, Ended, step).settle();
        assert!(!player.cells()[1].covered && player.place_of(TapsFlag(true)).is_none());
    }
}
