//! Drives the real window from a second thread, and times its frames.

use std::{
    sync::{Arc, Mutex, mpsc},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput},
    prelude::*,
    render::{Render, RenderApp, RenderSystems},
    window::WindowEvent,
};

use crate::{
    app,
    board::{Board, Viewport},
    commands::{PlayerCommand, Submit},
    content::{mods::Mods, setup::Options},
    game::{ChooseGame, GameStoreClient, MainBoard, Profile},
    logic::{problem::Problem, rules::FirstClick},
    platform::redraw::Waker,
    platform::storage::Store,
};

type Order = Box<dyn FnOnce(&mut World) + Send>;

/// When a frame began, and how long it took up to the end of rendering.
#[derive(Resource, Clone, Default)]
struct Frames(Arc<Mutex<Vec<(Instant, Duration)>>>);

pub struct Director {
    orders: mpsc::Sender<Order>,
    wake: crate::platform::background::Wake,
    frames: Frames,
    deals: std::cell::Cell<u64>,
}

/// Opens the window, and closes it when `script` has run.
pub fn direct(store: Store, script: impl FnOnce(&Director) + Send + 'static) -> Result<(), Problem> {
    app::open(store.clone(), Mods::without_presets(store), default(), |app| {
        let ((orders, inbox), frames) = (mpsc::channel::<Order>(), Frames::default());
        let inbox = Mutex::new(inbox);
        app.insert_resource(frames.clone()).add_systems(First, move |world: &mut World| {
            world.resource::<Frames>().0.lock().unwrap().push((Instant::now(), Duration::ZERO));
            inbox.lock().unwrap().try_iter().take(1).for_each(|order| order(world));
        });
        let end_frame = |frames: Res<Frames>| {
            frames.0.lock().unwrap().last_mut().into_iter().for_each(|(start, length)| *length = start.elapsed());
        };
        app.sub_app_mut(RenderApp)
            .insert_resource(frames.clone())
            .add_systems(Render, end_frame.after(RenderSystems::Cleanup));
        let director = Director { orders, wake: app.world().resource::<Waker>().0.clone(), frames, deals: default() };
        thread::spawn(move || {
            sleep(Duration::from_secs(3));
            script(&director);
            director.order(|world| world.write_message(AppExit::Success));
        });
    })
}

/// A component of the main board.
pub fn on_board<C: Component<Mutability = bevy::ecs::component::Mutable>>(world: &mut World) -> Mut<'_, C> {
    world.query_filtered::<&mut C, With<MainBoard>>().single_mut(world).unwrap()
}

pub fn submit(world: &mut World, command: impl PlayerCommand) {
    world.trigger(Submit::new(command));
    world.flush();
}

pub fn click(world: &mut World, button: MouseButton) {
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    let (board, viewport) = world.query::<(&Board, &Viewport)>().single(world).unwrap();
    let position = viewport.cell_rect(board.grid(), board.grid().centre()).center();
    world.write_message(WindowEvent::from(CursorMoved { window, position, delta: None }));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        world.write_message(WindowEvent::from(MouseButtonInput { button, state, window }));
    }
}

impl Director {
    /// Runs `order` as a frame begins. Returns its result and the length of that frame.
    pub fn order<T: Send + 'static>(&self, order: impl FnOnce(&mut World) -> T + Send + 'static) -> (T, Duration) {
        let (reply, replies) = mpsc::channel();
        let numbered = move |world: &mut World| {
            let frame = world.resource::<Frames>().0.lock().unwrap().len() - 1;
            _ = reply.send((order(world), frame));
        };
        _ = self.orders.send(Box::new(numbered));
        (self.wake)();
        let (result, frame) = replies.recv().unwrap();
        loop {
            sleep(Duration::from_millis(5));
            if let (_, length) = self.frames.0.lock().unwrap()[frame]
                && !length.is_zero()
            {
                return (result, length);
            }
        }
    }

    /// Gives the longest frame of the change. Each deal has a new seed, or the last game would go on.
    pub fn deal(&self, width: u64, height: u64, mines: u64) -> Duration {
        self.deals.set(self.deals.get() + 1);
        let first_frame = self.frames.0.lock().unwrap().len();
        let options = Options {
            size: Some((width, height)),
            mines: Some(mines),
            seed: Some(self.deals.get()),
            first_click: Some(FirstClick::Opening),
            ..default()
        };
        self.order(|world| submit(world, ChooseGame(options)));
        sleep(Duration::from_secs(1));
        self.frames.0.lock().unwrap()[first_frame..].iter().map(|(_, length)| *length).max().unwrap()
    }

    pub fn frames_in(&self, seconds: u64) -> usize {
        sleep(Duration::from_secs(2));
        let before = self.frames.0.lock().unwrap().len();
        sleep(Duration::from_secs(seconds));
        self.frames.0.lock().unwrap().len() - before
    }

    /// Stores the games from now on in another data folder.
    pub fn move_to(&self, store: Store) {
        self.order(|world| {
            world.insert_resource(GameStoreClient::open(store.clone(), world.resource::<Waker>().0.clone()));
            world.insert_resource(Profile::open(store, None, &mut default()));
        });
    }
}

pub fn press_key(world: &mut World, letter: &str) {
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    let (key_code, logical_key) = (KeyCode::KeyA, bevy::input::keyboard::Key::Character(letter.into()));
    let press = bevy::input::keyboard::KeyboardInput {
        key_code,
        logical_key,
        state: ButtonState::Pressed,
        text: None,
        repeat: false,
        window,
    };
    world.write_message(WindowEvent::from(press));
}
