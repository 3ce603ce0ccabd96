//! One short sound for each move.

use bevy::prelude::*;

use crate::{
    board::Phase,
    game::{GameMessages, Profile},
    logic::rules::Effect,
    platform::messages::PlaySound,
    theme::ActiveTheme,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play_sound);
}

fn play_sound(
    mut news: GameMessages,
    theme: Res<ActiveTheme>,
    profile: Res<Profile>,
    mut to_play: MessageWriter<PlaySound>,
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
    // Squared, since the ear hears ratios.
    let volume = (settings.volume.min(100) as f32 / 100.0).powi(2);
    to_play.write(PlaySound { wav: file.contents().into(), volume });
}
