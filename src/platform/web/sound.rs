//! Plays sounds through Bevy's audio. `assets/web/sound.js` has the browser allow them.

use std::collections::VecDeque;

use bevy::{
    audio::{AudioPlugin, Volume},
    prelude::*,
};

use crate::platform::messages::PlaySound;

/// Without an audio device no sound ever ends, so old ones are dropped.
const MOST_AT_ONCE: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin::default()).add_systems(PostUpdate, play.before(TransformSystems::Propagate));
}

fn play(
    mut sounds: MessageReader<PlaySound>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    for PlaySound { wav, volume } in sounds.read().cloned() {
        let settings = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(volume));
        playing.push_back(commands.spawn((AudioPlayer(sources.add(AudioSource { bytes: wav })), settings)).id());
        if playing.len() > MOST_AT_ONCE
            && let Some(oldest) = playing.pop_front()
        {
            commands.entity(oldest).try_despawn();
        }
    }
}
