//! Plays sounds on a thread of their own. The device is open only while it is in use, so that a computer can sleep, and
//! is opened again after it has been unplugged. Bevy's audio opens it once, and keeps it.

use std::{
    io::Cursor,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source, cpal::StreamError};

use crate::platform::messages::PlaySound;

/// Opening a device takes a moment, so it stays open through the pauses of a game.
const KEPT_OPEN: Duration = Duration::from_secs(20);
/// A sound that has waited longer than this for a device would belong to no move.
const LATEST: Duration = Duration::from_millis(500);

enum Job {
    Play(PlaySound, Instant),
    /// The open device may have failed.
    Check,
}

struct Device {
    sink: MixerDeviceSink,
    has_failed: Arc<AtomicBool>,
}

pub fn plugin(app: &mut App) {
    let (sender, jobs) = mpsc::channel();
    let own_sender = sender.clone();
    thread::spawn(move || play_all(&jobs, &own_sender));
    app.add_systems(PostUpdate, move |mut sounds: MessageReader<PlaySound>| {
        for sound in sounds.read() {
            _ = sender.send(Job::Play(sound.clone(), Instant::now()));
        }
    });
}

fn play_all(jobs: &Receiver<Job>, sender: &Sender<Job>) {
    let mut device: Option<Device> = None;
    loop {
        let job = jobs.recv_timeout(if device.is_some() { KEPT_OPEN } else { Duration::MAX });
        device.take_if(|device| device.has_failed.load(Ordering::Relaxed));
        match job {
            Ok(Job::Play(sound, asked)) if asked.elapsed() < LATEST => {
                device = device.or_else(|| open(sender.clone()));
                if let (Some(device), Ok(samples)) = (&device, Decoder::new(Cursor::new(sound.wav))) {
                    device.sink.mixer().add(samples.amplify(sound.volume));
                }
            }
            Ok(_) => {}
            Err(_) => device = None,
        }
    }
}

fn open(sender: Sender<Job>) -> Option<Device> {
    // ALSA would print a page for each try at a device that is not there.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let has_failed = Arc::new(AtomicBool::new(false));
    let failed = has_failed.clone();
    let on_error = move |error| {
        if error != StreamError::BufferUnderrun && !failed.swap(true, Ordering::Relaxed) {
            _ = sender.send(Job::Check);
        }
    };
    let mut sink =
        DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(Device { sink, has_failed })
}
