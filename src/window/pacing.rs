//! Lets the window sleep until an event comes, or until a frame that [`Pace`] asked for is due.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::play::{Now, Pace, Pacing, Stage, Waker};

/// Shaders and glyphs take a few frames to reach the graphics card.
const WARM_UP_FRAMES: u32 = 12;

/// Wakes the window after a delay, in place of any earlier request. `None` only cancels.
#[derive(Resource)]
pub struct Alarm(pub Box<dyn Fn(Option<Duration>) + Send + Sync>);

pub fn plugin(app: &mut App) {
    // One long, constant wait: changing it forces a frame, and an endless one spins.
    let mode = UpdateMode::reactive_low_power(Duration::from_secs(24 * 60 * 60));
    let wake = Waker(std::sync::Arc::new(waker(app)));
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode })
        .insert_resource(wake)
        .add_systems(Last, schedule_next_frame.in_set(Pacing));
}

/// Wakes the window from any thread.
pub fn waker(app: &App) -> impl Fn() + Clone + Send + Sync + 'static {
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    move || _ = proxy.send_event(WinitUserEvent::WakeUp)
}

fn schedule_next_frame(
    (now, stage, alarm): (Res<Now>, Res<State<Stage>>, Res<Alarm>),
    mut pace: ResMut<Pace>,
    mut redraws: ResMut<Messages<RequestRedraw>>,
    mut frames_since_loading: Local<u32>,
) {
    *frames_since_loading = if *stage == Stage::Loading { 0 } else { frames_since_loading.saturating_add(1) };
    if *frames_since_loading < WARM_UP_FRAMES {
        pace.next_frame();
    }
    // The runner redraws for as long as an old request lingers.
    redraws.clear();
    match pace.take_due().map(|due| due.saturating_sub(now.get())) {
        Some(Duration::ZERO) => _ = redraws.write(RequestRedraw),
        delay => alarm.0(delay),
    }
}
