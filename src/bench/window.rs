//! Measures the real window. A second thread plays the part of the player.

use std::{
    fs,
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

use super::{percentile, report};
use crate::{
    mods::Library,
    play::{Launch, Phase, Profile, Request, Requests, Round},
    problem::Problem,
    setup::Options,
    storage::Store,
    view::Viewport,
    window::{open_with, waker},
};

type Order = Box<dyn FnOnce(&mut World) + Send>;

/// When a frame began, and how long it took up to the end of rendering.
#[derive(Resource, Clone, Default)]
struct Frames(Arc<Mutex<Vec<(Instant, Duration)>>>);

struct Director {
    orders: mpsc::Sender<Order>,
    wake: Box<dyn Fn() + Send>,
    frames: Frames,
}

pub fn run() -> Result<(), Problem> {
    let home = tempfile::tempdir().expect("a temporary folder");
    let store = Store::at(home.path().into());
    let launch = Launch { library: Library::complete(store.clone()), store, options: default() };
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
        thread::spawn(move || director.measure());
    })
}

fn resident_bytes() -> f64 {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap_or_default();
    line.trim_end_matches("kB").trim().parse().unwrap_or(f64::NAN) * 1024.0
}

fn click(world: &mut World, button: MouseButton) {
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
    fn order<T: Send + 'static>(&self, order: impl FnOnce(&mut World) -> T + Send + 'static) -> (T, Duration) {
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

    fn deal(&self, width: u64, height: u64, mines: u64) -> Duration {
        let options = Options { size: Some((width, height)), mines: Some(mines), seed: Some(1), ..default() };
        let (_, length) = self.order(|world| world.resource_mut::<Requests>().push_back(Request::Choose(options)));
        sleep(Duration::from_secs(1));
        length
    }

    fn frames_in(&self, seconds: u64) -> usize {
        sleep(Duration::from_secs(2));
        let before = self.frames.0.lock().unwrap().len();
        sleep(Duration::from_secs(seconds));
        self.frames.0.lock().unwrap().len() - before
    }

    /// Each frame changes a flag, and so refreshes all that is in view.
    fn median_frame(&self) -> String {
        let frame = |_| self.order(|world| click(world, MouseButton::Right)).1;
        percentile(&mut (0..100).map(frame).collect::<Vec<_>>(), 0.5)
    }

    fn measure(self) {
        sleep(Duration::from_secs(3));
        self.deal(30, 16, 200);
        report("Frames in 10 s of a still board", self.frames_in(10));
        self.order(|world| click(world, MouseButton::Left));
        report("Frames in 10 s of a running clock", self.frames_in(10));

        self.order(|world| world.resource_mut::<Profile>().change(|settings| settings.reduced_motion = true));
        self.deal(30, 16, 200);
        let images =
            |world: &mut World| world.query::<&Sprite>().iter(world).map(|it| it.image.id()).collect::<Vec<_>>();
        let (before, _) = self.order(move |world| (images(world), click(world, MouseButton::Left)).0);
        // This order runs as the next frame begins, before anything in it is drawn.
        report("A click changes the sprites in its own frame", self.order(images).0 != before);

        self.deal(31, 16, 0);
        let (small, cell) = (self.median_frame(), self.order(|world| world.resource::<Viewport>().cell).0);
        self.deal(33, 21, 0);
        self.order(move |world| zoom_to(world, cell));
        let (filling, memory_before) = (self.median_frame(), resident_bytes());
        report("Frame: 31×16, fitted", small);
        report(&format!("Frame: 33×21, filling the window with {cell} px cells"), filling);

        report("Frame that creates the cells of 1000×1000", format!("{:.0?}", self.deal(1000, 1000, 1)));
        report("Bytes a cell, once dealt", format!("{:.0}", (resident_bytes() - memory_before) / 1e6));
        report("Frame: 1000×1000, fitted", self.median_frame());
        self.order(move |world| zoom_to(world, cell));
        report(&format!("Frame: 1000×1000, at {cell} px"), self.median_frame());
        let flood = |_| {
            self.deal(1000, 1000, 1);
            self.order(|world| world.resource_mut::<Viewport>().zoom(0.0, None));
            let (_, length) = self.order(|world| click(world, MouseButton::Left));
            assert_eq!(self.order(|world| world.resource::<Round>().phase()).0, Phase::Won);
            length
        };
        let mut floods: Vec<_> = (0..5).map(flood).collect();
        report("Frame that deals, floods, wins and draws 1000×1000", percentile(&mut floods, 0.5));
        report("Bytes a cell, after those floods", format!("{:.0}", (resident_bytes() - memory_before) / 1e6));
        self.order(|world| world.write_message(AppExit::Success));
    }
}

fn zoom_to(world: &mut World, cell: f32) {
    let mut viewport = world.resource_mut::<Viewport>();
    let factor = (cell + 0.1) / viewport.cell;
    viewport.zoom(factor, None);
}
