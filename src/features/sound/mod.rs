//! One short sound for each move.

use std::collections::VecDeque;

use bevy::{audio::Volume, prelude::*};

use crate::{
    board::Phase,
    game::{GameMessages, Profile},
    logic::rules::Effect,
    theme::ActiveTheme,
};

/// Without an audio device no sound ever ends, so old ones are dropped.
const MOST_AT_ONCE: usize = 8;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sound);
}

fn play_sound(
    mut news: GameMessages,
    theme: Res<ActiveTheme>,
    profile: Res<Profile>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut playing: Local<VecDeque<Entity>>,
    mut commands: Commands,
) {
    // Moves in one frame would sound as one, only louder.
    let Some(turn) = news.last_turn() else { return };
    let (sounds, settings) = (&theme.sounds, &profile.settings);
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
    let sound = sources.add(AudioSource { bytes: file.contents().into() });
    // Squared, since the ear hears ratios.
    let volume = Volume::Linear((settings.volume.min(100) as f32 / 100.0).powi(2));
    playing.push_back(commands.spawn((AudioPlayer(sound), PlaybackSettings::DESPAWN.with_volume(volume))).id());
    if playing.len() > MOST_AT_ONCE
        && let Some(oldest) = playing.pop_front()
    {
        commands.entity(oldest).try_despawn();
    }
}
