//! One short sound for each action.

use std::collections::VecDeque;

use bevy::{audio::Volume, prelude::*};

use super::{Media, Skin};
use crate::{
    logic::rules::Effect,
    play::{Phase, Profile, Stage, TurnEnded},
};

/// Without an audio device no sound ever ends, so old ones are dropped.
const MOST_AT_ONCE: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sound.run_if(in_state(Stage::Running)));
}

fn play_sound(
    mut turns: MessageReader<TurnEnded>,
    (skin, media, profile): (Res<Skin>, Res<Media>, Res<Profile>),
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    // Actions in one frame would sound as one, only louder.
    let Some(turn) = turns.read().last() else { return };
    let (sounds, settings) = (&skin.theme.sounds, &profile.settings);
    let file = match turn.effect {
        _ if settings.muted || settings.volume == 0 => return,
        _ if turn.phase == Phase::Won => &sounds.win,
        Effect::Hit => &sounds.explosion,
        Effect::Flooded => &sounds.flood,
        Effect::Chorded => &sounds.chord,
        Effect::Opened => &sounds.open,
        Effect::Marked => &sounds.flag,
        Effect::Nothing | Effect::Answered => return,
    };
    let own = file.bytes.clone().map(|bytes| sources.add(AudioSource { bytes }));
    let Some(sound) = own.or_else(|| media.sounds.get(&file.path).cloned()) else { return };
    // Squared, since the ear hears ratios.
    let volume = Volume::Linear((settings.volume.min(100) as f32 / 100.0).powi(2));
    playing.push_back(commands.spawn((AudioPlayer(sound), PlaybackSettings::DESPAWN.with_volume(volume))).id());
    if playing.len() > MOST_AT_ONCE
        && let Some(oldest) = playing.pop_front()
    {
        commands.entity(oldest).try_despawn();
    }
}
