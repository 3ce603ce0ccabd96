//! What only another platform triggers, with that platform's events.

use bevy::{
    input::ButtonState,
    prelude::*,
    window::{WindowCloseRequested, WindowEvent, WindowResized},
    winit::RawWinitWindowEvent,
};
use winit::{
    event::{DeviceId, ElementState, WindowEvent as RawEvent},
    keyboard::ModifiersState,
    window::WindowId,
};

use crate::{
    app::testing::{FIELD, Player},
    board::{Phase, Viewport},
    platform::messages::PlatformTraits,
    testing::board,
};

fn on(platform: PlatformTraits) -> Player {
    let mut player = Player::new(board(FIELD));
    player.app.insert_resource(platform);
    player
}

fn mac() -> Player {
    on(PlatformTraits { is_mac: true, ..default() })
}

fn send_raw(player: &mut Player, event: RawEvent) {
    player.app.world_mut().write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
}

/// As winit and Bevy both report it.
fn click(player: &mut Player, x: u32, y: u32) {
    for state in [ElementState::Pressed, ElementState::Released] {
        let button = winit::event::MouseButton::Left;
        send_raw(player, RawEvent::MouseInput { device_id: DeviceId::dummy(), state, button });
    }
    player.mouse(x, y, "Ll");
}

#[test]
fn the_keys_of_a_screenshot_are_let_go_when_the_system_says_so_and_no_sooner() {
    let mut player = mac();
    player.key("Super", ButtonState::Pressed);
    player.settle();
    click(&mut player, 1, 0);
    send_raw(&mut player, RawEvent::ModifiersChanged(ModifiersState::empty().into()));
    click(&mut player, 0, 0);
    assert_eq!(player.settle().rows(), "1.../..../....");
    assert_eq!(player.keys("p").settle().phase(), Phase::Paused);
}

#[test]
fn a_click_with_ctrl_flags_on_a_mac_and_nowhere_else() {
    for (mut player, wanted) in [(mac(), "..../.F../...."), (on(default()), "..../..../....")] {
        player.key("Ctrl", ButtonState::Pressed);
        player.mouse(1, 1, "L").key("Ctrl", ButtonState::Released);
        assert_eq!(player.buttons("l").settle().rows(), wanted);
        assert!(player.mouse(0, 0, "Ll").settle().rows().starts_with('1'));
    }
}

#[test]
fn a_window_without_size_pauses_and_comes_back_as_it_was() {
    let mut player = on(default());
    let (viewport, window) = (*player.mouse(0, 0, "Ll").settle().main::<Viewport>(), player.window);
    player.pass(100).send(WindowEvent::WindowResized(WindowResized { window, width: 0.0, height: 0.0 })).resize(0, 0);
    assert_eq!((player.wait(5_000).phase(), player.ms()), (Phase::Paused, 100));
    assert!(*player.resize(1280, 720).keys("p").settle().main::<Viewport>() == viewport);
}

#[test]
fn the_last_move_is_saved_however_the_game_is_quit() {
    for is_closed in [true, false] {
        let mut player = on(default());
        let window = player.window;
        if is_closed {
            player.app.world_mut().write_message(WindowCloseRequested { window });
        }
        player.mouse(0, 0, "Ll").mouse(1, 1, "Rr").app.update();
        // All that Bevy does on a Mac's Command+Q.
        player.app.world_mut().clear_all();
        assert_eq!(player.relaunch(board(FIELD)).keys("p").settle().rows(), "1.../.F../....");
    }
}

#[test]
fn the_controls_say_what_differs_on_a_mac_and_on_wayland() {
    let help = |platform| on(platform).keys("F1").settle().words();
    assert!(help(PlatformTraits { is_mac: true, ..default() }).contains("Command and the wheel"));
    assert!(help(PlatformTraits { is_wayland: true, ..default() }).contains("Press P before"));
    assert!(!["Command", "Wayland"].iter().any(|word| help(default()).contains(word)));
}
