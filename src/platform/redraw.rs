//! Lets the window sleep until an event comes, or until a frame that some system asked for is due.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::platform::{background::Wake, clock::Now};

/// When the next frame is needed. A still game asks for none.
#[derive(Resource, Default)]
pub struct RedrawRequests {
    /// The earliest, as a reading of [`Now`].
    pub due: Option<Duration>,
}

impl RedrawRequests {
    pub fn next_frame(&mut self) {
        self.frame_at(Duration::ZERO);
    }

    /// Holds for this frame only: whoever still needs a frame asks again in the next.
    pub fn frame_at(&mut self, time: Duration) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }
}

/// Asks for a frame from any thread.
#[derive(Resource)]
pub struct Waker(pub Wake);

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            if let Some(proxy) = &proxy {
                // It fails only once the window has closed.
                _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        }))
    }
}

/// Wakes the window after a delay, in place of any earlier request. `None` only cancels.
#[derive(Resource)]
struct Alarm(Box<dyn Fn(Option<Duration>) + Send + Sync>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Now>()
        .init_resource::<RedrawRequests>()
        .init_resource::<Waker>()
        .add_message::<RequestRedraw>()
        .add_systems(First, |mut requests: ResMut<RedrawRequests>| requests.due = None)
        .add_systems(
            Last,
            (set_alarm.run_if(resource_exists::<Alarm>), redraw_until_due.run_if(not(resource_exists::<Alarm>)))
                .in_set(AfterRedrawRequests),
        );
}

/// Where in `Last` the requests are read.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterRedrawRequests;

pub fn sleep_between_frames(app: &mut App, alarm: impl Fn(Option<Duration>) + Send + Sync + 'static) {
    // One long, constant wait: changing it forces a frame, and an endless one spins.
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(24 * 60 * 60));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(Alarm(Box::new(alarm)));
}

fn set_alarm(
    requests: Res<RedrawRequests>,
    now: Res<Now>,
    alarm: Res<Alarm>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
) {
    // The runner redraws for as long as an old request lingers.
    redraws.clear();
    match requests.due.map(|due| due.saturating_sub(now.get())) {
        Some(Duration::ZERO) => _ = redraws.write(RequestRedraw),
        delay => alarm.0(delay),
    }
}

/// For somebody else's app, which may sleep and has no alarm.
fn redraw_until_due(requests: Res<RedrawRequests>, mut redraws: MessageWriter<RequestRedraw>) {
    if requests.due.is_some() {
        redraws.write(RequestRedraw);
    }
}
