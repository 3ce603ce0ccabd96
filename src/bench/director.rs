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
    content::{mods::Mods, setup::Options},
    logic::problem::Problem,
    platform::storage::Store,
    play::{Archive, Launch, Profile, Request, Requests, Round, Waker},
    view::Viewport,
    window::{open_with, waker},
};

type Order = Box<dyn FnOnce(&mut World) + Send>;

/// When a frame began, and how long it took up to the end of rendering.
#[derive(Resource, Clone, Default)]
struct Frames(Arc<Mutex<Vec<(Instant, Duration)>>>);

pub struct Director {
    orders: mpsc::Sender<Order>,
    wake: Box<dyn Fn() + Send>,
    frames: Frames,
}

/// Opens the window, and closes it when `script` has run.
pub fn direct(store: Store, script: impl FnOnce(&Director) + Send + 'static) -> Result<(), Problem> {
    let launch = Launch { mods: Mods::new(store.clone()), store, options: default(), playlist: None, language: None };
    open_with(launch, |app| {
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
        let director = Director { orders, wake: Box::new(waker(app)), frames };
        thread::spawn(move || {
            sleep(Duration::from_secs(3));
            script(&director);
            director.order(|world| world.write_message(AppExit::Success));
        });
    })
}

pub fn click(world: &mut World, button: MouseButton) {
    let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
    let grid = world.resource::<Round>().rules().grid();
    let position = world.resource::<Viewport>().cell_rect(grid, grid.centre()).center();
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

    pub fn deal(&self, width: u64, height: u64, mines: u64) -> Duration {
        let options = Options { size: Some((width, height)), mines: Some(mines), seed: Some(1), ..default() };
        let (_, length) = self.order(|world| world.resource_mut::<Requests>().push_back(Request::Choose(options)));
        sleep(Duration::from_secs(1));
        length
    }

    pub fn frames_in(&self, seconds: u64) -> usize {
        sleep(Duration::from_secs(2));
        let before = self.frames.0.lock().unwrap().len();
        sleep(Duration::from_secs(seconds));
        self.frames.0.lock().unwrap().len() - before
    }

    /// Files the games from now on in another data folder.
    pub fn move_to(&self, store: Store) {
        self.order(|world| {
            world.insert_resource(Archive::open(store.clone(), world.resource::<Waker>().0.clone()));
            world.insert_resource(Profile::open(store));
        });
    }
}
